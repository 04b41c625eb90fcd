//! Whether luck averages zero, and is as rare as it says, in games of four random bots.

use skerry_engine::{Preset, Production};
use skerry_review::{Fortune, Timeline, luck};

use crate::games::{fresh, of_preset, played_at_random};

pub fn print(games: usize) {
    // The deck's odds take longer to work out.
    for (production, games) in [(Production::Dice, games), (Production::Deck, games.div_ceil(10))] {
        let mut new_game = of_preset(Preset::Advanced, 4);
        new_game.rules.production = Some(production);
        let (mut fortunes, mut means) = (Vec::<Fortune>::new(), Vec::new());
        for name in (0..games).map(|index| format!("luck {production} {index}")) {
            let game = played_at_random(fresh(&new_game, &name), &name);
            let luck = luck(&Timeline::new(&game)).unwrap();
            let table: Vec<_> = game.view(None).order().iter().map(|&seat| luck.seats[seat]).collect();
            means.push(table.iter().map(|&it| cards(it)).sum::<f64>() / 4.0);
            fortunes.extend(table);
        }
        // Seats at one table share their dice, so the error is reckoned from whole games.
        let (mean, error) =
            (means.iter().sum::<f64>() / games as f64, root_mean_square(&means) / (games as f64).sqrt());
        let typical = root_mean_square(&fortunes.iter().map(|&it| cards(it)).collect::<Vec<_>>());
        println!("{production}, {games} games: mean {mean:+.2} ± {error:.2} cards, deviation {typical:.1}");
        for rarity in [5, 10, 20, 100, 1_000] {
            let [lucky, unlucky] = [1, -1].map(|sign| {
                let is_rare = |it: &&Fortune| it.surplus_tenths().signum() == sign && it.one_in >= rarity;
                100.0 * fortunes.iter().filter(is_rare).count() as f64 / fortunes.len() as f64
            });
            // The odds are rounded, so "1 in 5" begins at 1 in 4.5.
            let due = 100.0 / (f64::from(rarity) - 0.5);
            println!("| 1 in {rarity} or rarer | {due:.2}% | {lucky:.2}% | {unlucky:.2}% |");
        }
    }
}

fn cards(fortune: Fortune) -> f64 {
    f64::from(fortune.surplus_tenths()) / 10.0
}

fn root_mean_square(values: &[f64]) -> f64 {
    (values.iter().map(|value| value * value).sum::<f64>() / values.len() as f64).sqrt()
}
