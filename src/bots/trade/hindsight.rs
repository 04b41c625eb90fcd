//! Looking back at a trade from the seat that agreed to it.

use skerry_engine::{Seed, View};

use super::market::{Look, Market};
use super::terms::Terms;
use crate::judge::network::Network;
use crate::level::Level;
use crate::memory::Memory;
use crate::merit::{Merit, between};
use crate::player::Player;
use crate::search::{Effort, Search};
use crate::world::World;

/// The viewer's chance of winning if it agrees to the active seat's terms, and then if it declines. With each is what
/// that answer has over the other. `None` if the trade cannot be made.
pub fn answer_values(view: View<'_>, memory: &Memory, terms: Terms) -> Option<[(f32, Merit); 2]> {
    let (seat, active, judge) = (view.viewer()?, view.active(), Player::new(Level::Hard, Seed([0; 32])));
    let effect =
        Market::new(&judge, view, memory, &[(active, terms.give)])?.effect(seat, terms, Look::Study)?;

    let without = World::new(view, &judge.guess(view, memory, 0).showing(active, terms.give));
    let mut with = without;
    with.play(active.does(terms.with(seat)), None);
    let mut search = Search::new(&without, Some(Network::shipped()), active, Effort::LEAST.budget);
    let [with, without] = [with, without]
        .map(|world| search.quick_step(&world).map_or(world, |step| search.follow(&world, step)));
    let [agreeing, declining] = match (with.view().is_over(), without.view().is_over()) {
        (true, false) => [Merit::Overall, Merit::SetsBack(active)],
        _ => [between(&with, &without, seat), between(&without, &with, seat)],
    };
    Some([(effect.after[seat], agreeing), (effect.before[seat], declining)])
}
