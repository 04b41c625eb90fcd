//! What a deal would lead to.

use skerry_engine::{Hand, Seat, View};

use super::terms::Terms;
use crate::greatest::greatest;
use crate::guess::Guess;
use crate::judge::{Chances, UNFINISHED};
use crate::memory::Memory;
use crate::player::Player;
use crate::purchase::Purchase;
use crate::search::Search;
use crate::world::World;

/// The work for the search after one deal.
const BUDGET: u32 = 500;
const MOST_GUESSES: u8 = 4;

/// How carefully a deal is weighed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    /// In the likeliest guess at the hidden cards.
    Glance,
    /// In several.
    Study,
}

/// What a deal does.
#[derive(Clone, Copy, Default)]
pub(super) struct Effect {
    /// The chances without it, and with it.
    pub before: Chances,
    pub after: Chances,
    /// Whether the active seat would go on to buy something.
    pub has_purpose: bool,
    /// The active seat, if it would win this turn.
    pub winner: Option<Seat>,
}

impl Effect {
    /// How much it raises a seat's odds, as a share of them.
    pub(super) fn gain(&self, seat: Seat) -> f32 {
        let before = self.before[seat];
        (self.after[seat] - before) / (before * (1.0 - before)).max(1e-20)
    }
}

/// The active seat's turn as a bot imagines it, with a deal or without.
pub(super) struct Market<'a> {
    search: Search<'a>,
    /// Each guess, with the chances that it gives without a deal.
    worlds: Vec<(World<'a>, Chances)>,
}

impl<'a> Market<'a> {
    /// `shown` are cards that seats are taken to hold. `None` if no deal can be made now.
    pub(super) fn new(
        player: &Player<'a>,
        view: View<'a>,
        memory: &Memory,
        shown: &[(Seat, Hand)],
    ) -> Option<Self> {
        let world = |number| {
            let guess = player.guess(view, memory, number);
            let guess: Guess = shown.iter().fold(guess, |guess, &(seat, cards)| guess.showing(seat, cards));
            World::new(view, &guess)
        };
        let likeliest = Some(world(0)).filter(World::is_at_rest)?;
        let mut search = Search::new(&likeliest, player.network(), view.active(), BUDGET);
        let with_chances = |world: World<'a>| {
            search.turn_to(&world, view.active(), BUDGET);
            (world, search.best(&world, 1).chances)
        };
        let worlds =
            (0..player.style.effort.guesses.clamp(1, MOST_GUESSES)).map(world).map(with_chances).collect();
        Some(Self { search, worlds })
    }

    /// `None` if the deal cannot be made in the likeliest guess.
    pub(super) fn effect(&mut self, rival: Seat, terms: Terms, look: Look) -> Option<Effect> {
        let (mut effect, mut count) = (Effect::default(), 0.0);
        for (number, &(mut world, without)) in self.worlds.iter().enumerate() {
            let active = world.view().active();
            if number > 0 && look == Look::Glance {
                break;
            } else if !world.play(active.does(terms.with(rival)), None) {
                (number > 0).then_some(())?;
                continue;
            }
            self.search.turn_to(&world, active, BUDGET);
            let line = self.search.best(&world, 1);
            if number == 0 {
                effect.has_purpose = line.aim.and_then(Purchase::of).is_some();
                effect.winner = (line.chances[active] > UNFINISHED).then_some(active);
            }
            for seat in Seat::ALL {
                effect.before[seat] += without[seat];
                effect.after[seat] += line.chances[seat];
            }
            count += 1.0;
        }
        effect.before.values_mut().chain(effect.after.values_mut()).for_each(|chance| *chance /= count);
        Some(effect)
    }
}

/// The item with the most appeal at a glance, if it still has any on study.
pub(super) fn best_of<T: Copy>(items: &[T], appeal: &mut dyn FnMut(&T, Look) -> Option<f32>) -> Option<T> {
    let appeals: Vec<Option<f32>> = items.iter().map(|item| appeal(item, Look::Glance)).collect();
    let best = greatest(&mut appeals.iter().map(|appeal| appeal.unwrap_or(f32::MIN)))?;
    appeals[best].and_then(|_| appeal(&items[best], Look::Study)).map(|_| items[best])
}
