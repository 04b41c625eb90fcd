//! Games to learn from.

use skerry_bots::training::{self, Effort, Network, Style};
use skerry_bots::{Level, Player};
use skerry_engine::{Action, Move, Role, Seed};

use crate::bargaining::Talks;
use crate::lesson::{Lesson, Sample, Shares};
use crate::syllabus::draw_game;
use crate::table::Table;

/// A game that lasts longer teaches little and costs much.
const MOST_MOVES: usize = 3_000;
/// Bargaining takes far longer than the moves, so only one game in this many has it.
const GAMES_PER_MARKET: usize = 40;

/// A narrow search with some noise, so that the network meets the positions that it would avoid.
fn pupil(network: Option<&Network>, carelessness: f32, seed: Seed) -> Player<'_> {
    let style = Style {
        is_trained: network.is_some(),
        effort: Effort { budget: 400, ..Effort::LEAST },
        carelessness,
        knights_carelessness: carelessness,
        daring: 0.06,
        ..training::style(Level::Hard)
    };
    training::player(style, network, seed)
}

/// Plays the game called `name`, with no network by the rules of thumb. `None` if nobody won.
pub fn play(name: &str, network: Option<&Network>) -> anyhow::Result<Option<Lesson>> {
    let seed = Seed::from_text(&format!("{name} variant"));
    let mut stream = seed.stream(0);
    let mut table = Table::new(&draw_game(&mut stream), name)?;
    let placer = pupil(network, stream.pick(&[0.1, 0.1, 0.3, 0.8]).unwrap_or(0.1), seed);
    let player = pupil(network, 0.06, seed);
    let mut talks = (stream.below(GAMES_PER_MARKET) == 0).then(Talks::default);
    let mut samples: Vec<Sample> = Vec::new();
    for _ in 0..MOST_MOVES {
        let Some(seat) = table.awaited() else { break };
        let is_opening = table.view(seat).role() == Role::Opening;
        let deal: Option<Move> = talks.as_mut().and_then(|talks| talks.bargain(&table, seat, &|_| &player));
        let mv = deal.map_or_else(|| table.ask(if is_opening { &placer } else { &player }, seat), Ok)?;
        if mv.action == Action::End {
            samples.push(Sample::new(&table.features()));
        }
        let luck = table.play_noting_luck(mv, network)?.1;
        if let Some(sample) = samples.last_mut() {
            sample.luck.iter_mut().zip(table.in_turn_order(luck)).for_each(|(sum, luck)| *sum += luck);
        }
        if is_opening && table.view(seat).role() != Role::Opening {
            samples.push(Sample::new(&table.features()));
        }
    }
    let result: Option<Shares> = table.result().map(|result| table.in_turn_order(result));
    Ok(result.filter(|_| !samples.is_empty()).map(|result| Lesson { samples, result }))
}
