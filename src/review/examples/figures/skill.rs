//! How long it takes to assess a game of four, and how many mistakes each level of bot is found to make.

use std::time::Instant;

use skerry_bots::Level;
use skerry_engine::Preset;
use skerry_review::{Timeline, assess, ledger, luck, mistakes};

use crate::games::{fresh, of_preset, played_by};

pub fn print(games: usize) {
    println!(
        "| bots | decisions | near the best | mistakes listed | their cost | assess | ledger and luck |"
    );
    for level in Level::ALL {
        let (mut decisions, mut near, mut costs, mut slow, mut quick) = (0, 0, Vec::new(), 0.0, 0.0);
        for name in (0..games).map(|index| format!("skill {index}")) {
            let game = played_by(level, fresh(&of_preset(Preset::Advanced, 4), &name), &name);
            let began = Instant::now();
            let timeline = Timeline::new(&game);
            std::hint::black_box((ledger(&timeline), luck(&timeline).unwrap()));
            quick += began.elapsed().as_secs_f64();
            let assessments = assess(&timeline, 0..timeline.last());
            slow += began.elapsed().as_secs_f64();
            for decision in assessments.iter().filter_map(|it| it.decision.as_ref()) {
                (decisions, near) = (decisions + 1, near + usize::from(decision.is_near_best()));
            }
            costs.extend(mistakes(&timeline, &assessments).values().flatten().map(|it| f64::from(it.cost())));
        }
        println!(
            "| {} | {} | {:.0}% | {:.1} | {:.1}% | {:.2} s | {:.1} ms |",
            level.word(),
            decisions / games,
            100.0 * near as f64 / decisions as f64,
            costs.len() as f64 / games as f64,
            costs.iter().sum::<f64>() / costs.len().max(1) as f64 / 10.0,
            (slow - quick) / games as f64,
            1e3 * quick / games as f64,
        );
    }
}
