//! Estimated chances against the outcomes of games between four medium bots, in every preset.

use skerry_bots::Level;
use skerry_engine::{Phase, Preset};
use skerry_review::coach::course;
use skerry_review::{CERTAIN, Timeline};

use crate::games::{fresh, of_preset, played_by};

/// Where each band of estimates ends.
const BANDS: [f64; 5] = [0.1, 0.25, 0.45, 0.7, 1.01];

/// One game's estimates in one band.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: f64,
    chances: f64,
    wins: f64,
}

fn tally(preset: Preset, name: &str) -> [Tally; BANDS.len()] {
    let (game, mut bands) =
        (played_by(Level::Medium, fresh(&of_preset(preset, 4), name), name), [Tally::default(); 5]);
    let Phase::Over { winners, .. } = game.view(None).phase() else { return bands };
    let timeline = Timeline::new(&game);
    for (_, estimates) in course(&timeline, 0..timeline.last()) {
        for &seat in timeline.scenario().seats.iter() {
            let chance = f64::from(estimates[seat as usize]) / f64::from(CERTAIN);
            let tally = &mut bands[BANDS.partition_point(|&end| end <= chance)];
            tally.count += 1.0;
            tally.chances += chance;
            tally.wins += f64::from(u8::from(winners.contains(seat))) / winners.len() as f64;
        }
    }
    bands
}

pub fn print(games: usize) {
    println!("| preset | under 10% | 10 to 25% | 25 to 45% | 45 to 70% | over 70% |");
    for preset in Preset::ALL {
        let tallies: Vec<_> = (0..games).map(|index| tally(preset, &format!("chances {index}"))).collect();
        let cell = |band: usize| {
            let sum =
                |part: &dyn Fn(Tally) -> f64| tallies.iter().map(|bands| part(bands[band])).sum::<f64>();
            let count = sum(&|it| it.count);
            let (mean, won) = (sum(&|it| it.chances) / count, sum(&|it| it.wins) / count);
            // The turns of one game share its outcome, so the error is reckoned from whole games.
            let error = sum(&|it| (it.wins - won * it.count).powi(2)).sqrt() / count;
            format!("{:.0}, {:.0} ± {:.0}", 100.0 * mean, 100.0 * won, 100.0 * error)
        };
        println!("| `{preset}` | {} |", [0, 1, 2, 3, 4].map(cell).join(" | "));
    }
}
