//! The marks that each level of bot gets at one table, and how long they take to work out.

use std::time::Instant;

use skerry_bots::Level;
use skerry_engine::{Preset, Seat};
use skerry_review::Timeline;
use skerry_review::coach::{Report, judge, reports};

use crate::games::{fresh, of_preset, played_by_each};

pub fn print(games: usize) {
    let (mut marks, mut seconds, mut in_order) = (Level::ALL.map(|_| Vec::<Report>::new()), 0.0, 0);
    for index in 0..games {
        let (name, place) = (format!("skill {index}"), |seat: Seat| (seat as usize + index) % 3);
        let game = played_by_each(
            &|seat| Level::ALL[place(seat)],
            fresh(&of_preset(Preset::Advanced, 3), &name),
            &name,
        );
        let (began, timeline) = (Instant::now(), Timeline::new(&game));
        let reports = reports(&timeline, &judge(&timeline, 0..timeline.last()));
        seconds += began.elapsed().as_secs_f64();
        timeline.scenario().seats.iter().for_each(|&seat| marks[place(seat)].push(reports[seat].clone()));
        in_order +=
            usize::from(marks.each_ref().map(|it| it[index].accuracy).is_sorted_by(|one, other| one < other));
    }
    println!("| bot | accuracy: mean | least | most | openings A to E | clear mistakes among its three |");
    for (level, reports) in Level::ALL.into_iter().zip(marks) {
        let accuracies = || reports.iter().filter_map(|report| report.accuracy);
        let graded = |grade| {
            reports
                .iter()
                .filter(|it| it.opening.as_ref().is_some_and(|it| it.grade as usize == grade))
                .count()
        };
        let mistakes =
            reports.iter().flat_map(|report| &report.highlights).filter(|it| it.is_clear()).count();
        println!(
            "| {} | {:.0} | {} | {} | {:?} | {:.1} |",
            level.word(),
            accuracies().map(f64::from).sum::<f64>() / games as f64,
            accuracies().min().unwrap(),
            accuracies().max().unwrap(),
            [0, 1, 2, 3, 4].map(graded),
            mistakes as f64 / games as f64,
        );
    }
    println!(
        "{in_order} of {games} games have the three in order. Judging one took {:.2} s.",
        seconds / games as f64
    );
}
