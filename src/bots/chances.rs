//! Chances of winning, for looking back over a game.

use skerry_engine::{Action, BySeat, Move, Phase, Role, View};

use crate::auction;
use crate::guess::Guess;
use crate::judge::network::Network;
use crate::judge::share_out;
use crate::memory::Memory;
use crate::mixer::Mixer;
use crate::search::{Effort, Search, Step, discards};
use crate::world::World;

const WORK_FOR_ALL_MOVES: u32 = 160_000;
/// The most discards that are listed in full.
const MOST_DISCARDS: usize = 200;

/// Each seat's chance of winning, on what the viewer knows, if the turn is played out well. They add up to 1.
pub fn chances(view: View<'_>, memory: &Memory) -> BySeat<f32> {
    let order = view.order();
    let is_unseated = matches!(view.phase(), Phase::Reveal { .. }) && view.role() == Role::Opening;
    if auction::is_on(view) || is_unseated {
        return share_out(&order, &BySeat::default(), 1.0);
    }
    // The network is at its best on a position between two turns, so that is not searched.
    let is_between_turns = view.phase() == Phase::Turn && !view.produced();
    let (breadth, guesses) = if is_between_turns { (0, 8) } else { (Effort::QUICK.breadth, 2) };
    let world = |number| World::new(view, &Guess::new(view, memory, number));
    let mut search = Search::new(&world(0), Some(Network::shipped()), view.active(), 0);
    let mut chances = BySeat::<f32>::default();
    for world in (0..guesses).map(world) {
        search.turn_to(&world, view.active(), Effort::QUICK.budget);
        search.best(&world, breadth).chances.iter().for_each(|(seat, chance)| chances[seat] += chance);
    }
    let total: f32 = chances.values().sum();
    chances.values_mut().for_each(|chance| *chance /= total);
    chances
}

/// Each of the viewer's legal moves with its chance of winning, on what the viewer knows, if it plays on well.
///
/// Discards are listed too: all of them, or from a very large hand those near the obvious one. `also` adds a move
/// that may not be listed, such as a discard or a trade with a player that was really made.
pub fn move_values(view: View<'_>, memory: &Memory, also: Option<Action>) -> Vec<(Move, f32)> {
    let Some(seat) = view.viewer().filter(|&seat| view.waiting().contains(seat)) else { return Vec::new() };
    let mut moves = Vec::new();
    view.legal(&mut moves);
    if view.discard_owed(seat) > 0 {
        let within = |leeway| discards(view.hand(seat).unwrap_or_default(), view.discard_owed(seat), leeway);
        // With eight kinds of card, even counting the discards of a large hand takes too long.
        let is_countable = !view.rules().has_knights() || view.hand_size(seat) <= 16;
        let all = is_countable.then(|| within(8));
        let steps = all.filter(|all| all.len() <= MOST_DISCARDS).unwrap_or_else(|| within(1));
        moves.extend(steps.iter().map(|step| seat.does(step.aim)));
    }
    let extra = also.filter(|&action| is_possible(view, action)).map(|action| seat.does(action));
    moves.extend(extra.filter(|mv| !moves.contains(mv)));
    let mut values = Vec::new();
    if auction::is_on(view) {
        for (&mv, edge) in moves.iter().zip(auction::values(view, &moves, Mixer(0))) {
            let strengths = BySeat::from_fn(|other| if other == seat { edge } else { 0.0 });
            values.push((mv, share_out(&view.order(), &strengths, 1.0)[seat]));
        }
        return values;
    }
    if let ([only], Phase::Reveal { .. } | Phase::Fog { .. }) = (&moves[..], view.phase()) {
        return vec![(*only, chances(view, memory)[seat])];
    }
    let world = World::new(
        view,
        &extra.into_iter().fold(Guess::likeliest(view, memory), |guess, mv| guess.allowing(mv.action)),
    );
    let budget = (WORK_FOR_ALL_MOVES / moves.len().max(1) as u32).min(Effort::QUICK.budget);
    let mut search = Search::new(&world, Some(Network::shipped()), seat, budget);
    for mv in moves {
        search.turn_to(&world, seat, budget);
        values.push((mv, search.weigh(&world, Step::plain(mv.action), Effort::QUICK.breadth).chances[seat]));
    }
    values
}

fn is_possible(view: View<'_>, action: Action) -> bool {
    let asks_too_much =
        matches!(action, Action::Trade { with, take, .. } if take.total() > view.hand_size(with));
    view.check(action).is_ok() && !asks_too_much
}
