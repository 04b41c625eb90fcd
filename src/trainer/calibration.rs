//! Estimates of a seat's chance, set against how its games ended.

use crate::report::Outcome;

/// Where each band of estimates ends.
const BANDS: [f64; 6] = [0.1, 0.2, 0.35, 0.5, 0.75, 1.01];

/// One game's estimates in one band.
#[derive(Clone, Copy, Default)]
struct Sums {
    count: f64,
    chances: f64,
    /// The result less the luck that was still to come, which has the same mean and a smaller margin.
    wins: f64,
}

fn sums(game: &Outcome) -> [Sums; BANDS.len()] {
    let mut bands = [Sums::default(); BANDS.len()];
    for estimate in &game.estimates {
        let sums = &mut bands[BANDS.partition_point(|&end| end <= estimate.chance)];
        sums.count += 1.0;
        sums.chances += estimate.chance;
        sums.wins += game.won.unwrap_or(0.0) - (game.luck - estimate.luck_so_far);
    }
    bands
}

/// For each band, in percent: the mean estimate, the share won, and that share's 95% margin.
pub fn row(games: &[Outcome]) -> String {
    let games: Vec<_> = games.iter().map(sums).collect();
    let cell = |band: usize| {
        let sum = |part: &dyn Fn(Sums) -> f64| games.iter().map(|bands| part(bands[band])).sum::<f64>();
        let count = sum(&|it| it.count);
        let (mean, won) = (sum(&|it| it.chances) / count, sum(&|it| it.wins) / count);
        // The turns of one game share its result, so the margin is reckoned from whole games.
        let margin = 1.96 * sum(&|it| (it.wins - won * it.count).powi(2)).sqrt() / count;
        format!("{:.0}, {:.0} ± {:.0}", 100.0 * mean, 100.0 * won, 100.0 * margin)
    };
    (0..BANDS.len()).map(cell).collect::<Vec<_>>().join(" | ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::Estimate;

    #[test]
    fn only_the_luck_after_an_estimate_is_taken_from_the_result() {
        let game = |won, luck| Outcome {
            won: Some(won),
            luck,
            estimates: vec![Estimate { chance: 0.05, luck_so_far: -0.2 }],
            ..Outcome::default()
        };
        assert!(row(&[game(1.0, 0.7), game(0.0, -0.3)]).starts_with("5, 10 ± 0 | "));
    }
}
