//! The insides that the trainer needs. Nothing else should use them.

use skerry_engine::knights::{Deed, Fate};
use skerry_engine::{Action, BySeat, Outcome, Played, Scenario, Seed, State, View};

use crate::judge::causes;
pub use crate::judge::features::{FEATURES, Features, THUMB_SCALE};
pub use crate::judge::network::{Activity, GRAIN, NARROW, Network, OUTPUT, SECOND, THUMB, WEIGHTS, WIDE};
pub use crate::level::Style;
pub use crate::search::Effort;
use crate::search::Search;
use crate::world::World;
use crate::{Level, Memory, Player, Terms};

/// The settings of a level.
pub fn style(level: Level) -> Style {
    level.style()
}

/// A bot with any settings and any weights, or else the shipped ones.
pub fn player(style: Style, network: Option<&Network>, seed: Seed) -> Player<'_> {
    Player::with_style(style, network, seed)
}

/// How much the active seat would gain by these terms, as a share of its odds. `None` if nobody is thought able to pay.
pub fn gain(player: &Player<'_>, view: View<'_>, memory: &Memory, terms: Terms) -> Option<f32> {
    player.gain(view, memory, terms)
}

/// Every seat's features with its true cards, in turn order.
pub fn features(sc: &Scenario, state: &State) -> Vec<Features> {
    causes::features(&World::of(sc, *state))
}

/// What the outcome of a roll, a purchase or a theft did to each seat's chance, beside the average outcome.
///
/// It is 0 on average whatever the weights, so taking it from a game's result leaves a truer measure of the play.
pub fn luck(sc: &Scenario, before: &State, played: Played, network: Option<&Network>) -> BySeat<f32> {
    let (mv, mut luck) = (played.mv, BySeat::default());
    let is_counted = matches!(mv.action, Action::Roll | Action::Buy | Action::Knights(Deed::Event));
    if !is_counted && mv.action.victim().is_none() {
        return luck;
    }
    // Of the dice, only the total is told apart, and of an event only the face.
    let is_alike = |outcome: Option<Outcome>| match (outcome, played.outcome) {
        (Some(Outcome::Dice([a, b])), Some(Outcome::Dice([c, d]))) => a + b == c + d,
        (
            Some(Outcome::Knights(Fate::Event { face, .. })),
            Some(Outcome::Knights(Fate::Event { face: rolled, .. })),
        ) => face == rolled,
        _ => outcome == played.outcome,
    };
    let world = World { is_mid_turn: true, ..World::of(sc, *before) };
    let (mut search, outcomes) = (Search::new(&world, network, mv.seat, 0), world.outcomes(mv.action));
    let total: f32 = outcomes.iter().map(|&(weight, _)| f32::from(weight)).sum();
    for &(weight, outcome) in outcomes.iter().filter(|(weight, _)| *weight > 0) {
        let mut next = world;
        next.play(mv, outcome);
        search.settle(&mut next);
        let share = f32::from(is_alike(outcome)) - f32::from(weight) / total;
        search.best(&next, 0).chances.iter().for_each(|(seat, chance)| luck[seat] += share * chance);
    }
    luck
}
