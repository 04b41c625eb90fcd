//! Estimated chances against the outcomes of games between four hard bots.

use skerry_bots::Level;
use skerry_engine::{Phase, Preset};
use skerry_review::{CERTAIN, Timeline, chances};

use crate::games::{fresh, of_preset, played_by};

const BANDS: usize = 10;

/// One game's estimates in one band.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: f64,
    chances: f64,
    wins: f64,
}

pub fn print(games: usize) {
    let (mut tallies, mut squares) = (vec![[Tally::default(); BANDS]; games], 0.0);
    for (index, bands) in tallies.iter_mut().enumerate() {
        let name = format!("chances {index}");
        let game = played_by(Level::Hard, fresh(&of_preset(Preset::Advanced, 4), &name), &name);
        let Phase::Over { winners, .. } = game.view(None).phase() else { continue };
        let timeline = Timeline::new(&game);
        for &position in timeline.turn_starts().iter().filter(|&&start| start < timeline.last()) {
            let estimates = chances(&timeline, position);
            for &seat in timeline.scenario().seats.iter() {
                let chance = f64::from(estimates[seat as usize]) / f64::from(CERTAIN);
                let won = f64::from(u8::from(winners.contains(seat))) / winners.len() as f64;
                let tally = &mut bands[((chance * BANDS as f64) as usize).min(BANDS - 1)];
                *tally = Tally {
                    count: tally.count + 1.0,
                    chances: tally.chances + chance,
                    wins: tally.wins + won,
                };
                squares += (chance - won).powi(2);
            }
        }
    }
    println!("| estimate | count | mean estimate | won |");
    for band in 0..BANDS {
        let sum = |part: &dyn Fn(Tally) -> f64| tallies.iter().map(|bands| part(bands[band])).sum::<f64>();
        let count = sum(&|it| it.count);
        let (mean, won) = (sum(&|it| it.chances) / count, sum(&|it| it.wins) / count);
        // The turns of one game share its outcome, so the error is reckoned from whole games.
        let error = sum(&|it| (it.wins - won * it.count).powi(2)).sqrt() / count;
        let [mean, won, error] = [mean, won, error].map(|share| 100.0 * share);
        println!("| {}–{}% | {count} | {mean:.1}% | {won:.1}% ± {error:.1} |", 10 * band, 10 * band + 10);
    }
    let count: f64 = tallies.iter().flatten().map(|it| it.count).sum();
    println!("Brier score {:.4}, against {:.4} for even chances", squares / count, 3.0 / 16.0);
}
