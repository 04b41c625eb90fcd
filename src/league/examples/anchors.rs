//! Measures the bots' ratings: `anchors GAMES`. Neighbouring levels play that many duels, and as many games for four with
//! two seats each. The odds that one finishes ahead of the other give the gap between them.

use std::error::Error;

use skerry_bots::{Level, Memory, Player};
use skerry_engine::{Game, Layout, NewGame, Preset, RulesDraft, Seed};
use skerry_league::GameResult;
use skerry_league::rating::SCALE;
use skerry_table::Arrangements;

/// The share of a game's meetings in which the second level finished ahead of the first.
fn score(levels: [Level; 2], seats: usize, number: usize) -> Result<f64, Box<dyn Error>> {
    let (name, mut new) =
        (format!("anchors {seats} {number}"), NewGame::new(Preset::Advanced, Layout::Variable, seats));
    if seats == 2 {
        new.rules = RulesDraft::duel();
    }
    let mut game = Game::new(new.record(&name)?, Seed::from_text(&format!("chance of {name}")))?;
    let table = Arrangements::with_bots(
        game.record().seats.iter().copied().zip(levels.into_iter().cycle().skip(number)).collect(),
    );
    while let Some(seat) = game.view(None).waiting().iter().next() {
        let bot = Player::new(table.level_of(seat).ok_or("no bot")?, Seed::from_text(&name));
        game.play(
            bot.decide(game.view(Some(seat)), &game.events(Some(seat)).collect::<Memory>())
                .ok_or("no move")?,
        )?;
    }
    let result = GameResult::of(&game, &table, 0);
    let places =
        |level: Level| result.seats.iter().filter(move |it| it.bot == Some(level)).map(|it| it.place);
    let meetings: Vec<f64> = places(levels[0])
        .flat_map(|weak| {
            places(levels[1]).map(move |strong| (f64::from(weak.cmp(&strong) as i8) + 1.0) / 2.0)
        })
        .collect();
    Ok(meetings.iter().sum::<f64>() / meetings.len() as f64)
}

fn report(name: &str, scores: &[f64]) {
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    let error = (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / count / count).sqrt();
    let (gap, margin) = (SCALE * (mean / (1.0 - mean)).ln(), 1.96 * SCALE * error / (mean * (1.0 - mean)));
    println!("  {name}: ahead in {:.1}%, a gap of {gap:.0} ± {margin:.0}", 100.0 * mean);
}

fn main() -> Result<(), Box<dyn Error>> {
    let games: usize = std::env::args().nth(1).ok_or("how many games?")?.parse()?;
    for levels in [[Level::Easy, Level::Medium], [Level::Medium, Level::Hard]] {
        println!("{} over {}", levels[1].word(), levels[0].word());
        let scores = |seats: usize| {
            (0..games).map(|number| score(levels, seats, number)).collect::<Result<Vec<f64>, _>>()
        };
        let (duels, fours) = (scores(2)?, scores(4)?);
        report("duels", &duels);
        report("four seats", &fours);
        report("both", &[duels, fours].concat());
    }
    Ok(())
}
