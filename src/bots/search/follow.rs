//! Following a step as a narrow search would.

use skerry_engine::{Action, Phase};

use super::Search;
use super::step::Step;
use crate::greatest::greatest;
use crate::world::World;

/// More than any turn takes.
const MOST_STEPS: usize = 40;

impl Search<'_> {
    /// Where a step most likely leads by the end of the actor's turn, or of the set-up. It stops short of a roll.
    pub(crate) fn follow<'w>(&mut self, world: &World<'w>, mut step: Step) -> World<'w> {
        let mut world = *world;
        for _ in 0..MOST_STEPS {
            if matches!(step.aim, Action::End | Action::Roll) {
                break;
            }
            world = self.funded(&world, step);
            self.began = self.judge.work;
            if !world.play_likeliest(self.actor.does(step.aim)) || !self.play_to_actor(&mut world) {
                break;
            }
            let Some(next) = self.quick_step(&world) else { break };
            step = next;
        }
        world
    }

    pub(crate) fn quick_step(&mut self, world: &World<'_>) -> Option<Step> {
        if matches!(world.view().phase(), Phase::Discard { .. } | Phase::Knights(_) | Phase::Linking { .. }) {
            return self.habit(world, self.actor).map(|mv| Step::plain(mv.action));
        }
        let choices = self.widening(world, 1);
        greatest(&mut choices.iter().map(|choice| choice.chances[self.actor])).map(|best| choices[best].step)
    }
}
