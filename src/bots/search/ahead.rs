//! Playing on past the end of the turn, with every seat searching narrowly.

use skerry_engine::{Role, Seat};

use super::fortune::Fortune;
use super::{Search, Step};
use crate::world::World;

/// The work for each move on the way.
const BUDGET: u32 = 300;
const MOST_STEPS: usize = 120;

impl Search<'_> {
    /// What one future adds to `seat`'s chance, from the end of the turn in which it takes `step` to the end of its next.
    ///
    /// The rest of the present turn is left out, since the search has already averaged over its luck.
    pub(crate) fn surprise(&mut self, world: &World<'_>, seat: Seat, step: Step, future: u8) -> f32 {
        let (mut world, mut fortune) = (*world, Fortune::of(future));
        self.take(&mut world, seat, step, &mut fortune);
        self.play_until(&mut world, &mut fortune, |world| world.view().active() != seat);
        let before = self.judge.chances(&world)[seat];
        self.play_until(&mut world, &mut fortune, |world| {
            world.view().active() == seat && world.is_at_rest() && world.view().role() != Role::Builder
        });
        world.viewer = Some(seat);
        self.turn_to(&world, seat, BUDGET);
        self.best(&world, 1).chances[seat] - before
    }

    /// How the set-up ends, if `seat` takes `step` now.
    pub(crate) fn play_set_up<'w>(&mut self, world: &World<'w>, seat: Seat, step: Step) -> World<'w> {
        let (mut world, mut fortune) = (*world, Fortune::of(0));
        self.take(&mut world, seat, step, &mut fortune);
        self.play_until(&mut world, &mut fortune, |world| world.view().role() != Role::Opening);
        World { viewer: Some(seat), ..world }
    }

    fn play_until(
        &mut self,
        world: &mut World<'_>,
        fortune: &mut Fortune,
        is_enough: impl Fn(&World<'_>) -> bool,
    ) {
        for _ in 0..MOST_STEPS {
            let Some(mover) = world.view().waiting().iter().next().filter(|_| !is_enough(world)) else {
                return;
            };
            world.viewer = Some(mover);
            self.turn_to(world, mover, BUDGET);
            if !self.quick_step(world).is_some_and(|step| self.take(world, mover, step, fortune)) {
                return;
            }
        }
    }

    /// Says whether the step was possible.
    fn take(&mut self, world: &mut World<'_>, mover: Seat, step: Step, fortune: &mut Fortune) -> bool {
        self.turn_to(world, mover, BUDGET);
        *world = self.funded(world, step);
        world.play_by_lot(mover.does(step.aim), fortune.lot(step.aim))
    }
}
