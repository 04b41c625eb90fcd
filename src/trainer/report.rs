//! What a duel came to.

use serde_json::json;

use crate::tally::Tally;

/// What the lone bot made of its chance as it ended a turn.
pub struct Estimate {
    pub chance: f64,
    pub luck_so_far: f64,
}

/// One game, from the lone bot's seat.
#[derive(Default)]
pub struct Outcome {
    /// 1 or 0, and `None` after a deadlock.
    pub won: Option<f64>,
    /// What chance added to its chance of winning.
    pub luck: f64,
    /// The trades made in its own turns.
    pub deals: u32,
    pub estimates: Vec<Estimate>,
    /// Of its decisions, in milliseconds.
    pub times: Vec<f64>,
    pub tally: Tally,
}

fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}

/// With the margin of its 95% interval.
fn mean(values: impl Iterator<Item = f64> + Clone) -> [f64; 2] {
    let count = values.clone().count() as f64;
    let mean = values.clone().sum::<f64>() / count;
    let squares: f64 = values.map(|value| (value - mean).powi(2)).sum();
    [mean, 1.96 * squares.sqrt() / count].map(rounded)
}

pub fn print(outcomes: &[Outcome]) {
    let mut times: Vec<f64> = outcomes.iter().flat_map(|game| game.times.iter().copied()).collect();
    times.sort_by(f64::total_cmp);
    let slowest = |share: f64| times.get(((times.len() as f64 - 1.0) * share) as usize).copied().map(rounded);
    let mut tally = Tally::default();
    outcomes.iter().for_each(|game| tally.add(&game.tally));
    let report = json!({
        "share": mean(outcomes.iter().map(|game| game.won.unwrap_or(0.0))),
        "share_without_luck": mean(outcomes.iter().map(|game| game.won.unwrap_or(0.0) - game.luck)),
        "deadlocked": outcomes.iter().filter(|game| game.won.is_none()).count(),
        "own_deals": mean(outcomes.iter().map(|game| game.deals.into()))[0],
        "in_a_game": tally.means(outcomes.len() as f64),
        "ms": { "mean": mean(times.iter().copied())[0], "95 in 100": slowest(0.95), "slowest": slowest(1.0) },
    });
    println!("{report}");
}
