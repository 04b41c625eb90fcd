//! A search over the rest of one seat's turn, or over the rest of the set-up.
//!
//! Steps of one kind are ranked at a glance. The best few of each kind are followed, averaged over chance, with half
//! the breadth at each level. In Cities & Knights only the best few of all kinds are followed after the first step.

mod ahead;
mod effort;
mod follow;
mod fortune;
mod habits;
mod knights;
mod robbery;
mod slip;
mod step;
mod steps;

use skerry_engine::knights::{Deed, Play};
use skerry_engine::{Action, Move, Phase, Role, Seat};

use crate::greatest::greatest;
use crate::judge::network::Network;
use crate::judge::{Chances, Judge};
use crate::purchase::Purchase;
use crate::world::World;
pub use effort::Effort;
pub(crate) use effort::scaled;
pub(crate) use slip::Slip;
pub(crate) use step::Step;
pub(crate) use steps::discards;

/// Each step costs a little, so that the shortest way to a win is taken and an idle move is not.
const STEP_COST: f32 = 0.99999;
const MEMO_SIZE: usize = 256;

/// A step with what it leads to.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub step: Step,
    pub chances: Chances,
    /// The aim of the best step after it.
    pub then: Option<Action>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Line {
    pub chances: Chances,
    /// The aim of its first step.
    pub aim: Option<Action>,
}

pub(crate) struct Search<'a> {
    judge: Judge<'a>,
    /// Whose moves are chosen, for the best of its own chance.
    actor: Seat,
    pub slip: Slip,
    is_opening: bool,
    /// Whether this is the actor's own turn in Cities & Knights, which has too many kinds of step to follow them all.
    is_crowded: bool,
    budget: u32,
    /// The work that had been done when the budget was given.
    began: u32,
    /// The lines already found, by the key of their path and their breadth.
    memo: Vec<(u64, Line)>,
    moves: Vec<Move>,
}

impl<'a> Search<'a> {
    /// A search of `root` and of worlds that are played on from it.
    pub(crate) fn new(root: &World<'_>, network: Option<&'a Network>, actor: Seat, budget: u32) -> Self {
        let mut search = Self {
            judge: Judge::new(network, actor),
            actor,
            slip: Slip::default(),
            is_opening: false,
            is_crowded: false,
            budget: 0,
            began: 0,
            memo: vec![Default::default(); MEMO_SIZE],
            moves: Vec::new(),
        };
        search.turn_to(root, actor, budget);
        search
    }

    /// Begins another search with a fresh budget. `world` must be played on from the root, or from another guess at it.
    pub(crate) fn turn_to(&mut self, world: &World<'_>, actor: Seat, budget: u32) {
        let view = world.view();
        (self.actor, self.judge.actor) = (actor, actor);
        self.is_opening = view.role() == Role::Opening;
        self.is_crowded = view.rules().has_knights() && !self.is_opening && view.active() == actor;
        (self.began, self.budget) = (self.judge.work, effort::scaled(budget, view));
    }

    /// All the work so far, in seats weighed or surveyed.
    pub(crate) fn work(&self) -> u32 {
        self.judge.work
    }

    fn spent(&self) -> u32 {
        self.judge.work - self.began
    }

    /// The actor's choices, from the widest search up to `breadth` that the budget lets finish.
    pub(crate) fn widening(&mut self, world: &World<'_>, breadth: usize) -> Vec<Choice> {
        let mut width = breadth.min(2);
        if let [step] = self.steps(world, width)[..] {
            return vec![Choice { step, chances: Chances::default(), then: None }];
        }
        let mut choices = self.choices(world, width, false);
        while width < breadth && self.spent() < self.budget / 3 {
            width *= 2;
            let wider = self.choices(world, width, false);
            if self.spent() < self.budget {
                choices = wider;
            }
        }
        choices
    }

    fn steps(&mut self, world: &World<'_>, breadth: usize) -> Vec<Step> {
        steps::list(world, self.actor, breadth, self.slip, &mut self.moves)
    }

    /// The most promising steps of each kind, each followed to the end of the turn unless `is_brief`.
    fn choices(&mut self, world: &World<'_>, breadth: usize, is_brief: bool) -> Vec<Choice> {
        let steps = self.steps(world, breadth);
        let mut counts = [0; step::KINDS];
        steps.iter().for_each(|step| counts[step.kind()] += 1);
        // Half a set-up cannot be judged, so there every step is followed. So is every roll of an Alchemist.
        let is_alchemy =
            |step: &Step| matches!(step.aim, Action::Knights(Deed::Play(Play::Alchemist { .. })));
        let room = if self.is_opening || steps.last().is_some_and(is_alchemy) { usize::MAX } else { breadth };
        let promise = |&step: &Step| if counts[step.kind()] > room { self.glance(world, step) } else { 0.0 };
        let mut promises: Vec<f32> = steps.iter().map(promise).collect();
        let (mut choices, mut followed) = (Vec::new(), [0; step::KINDS]);
        while let Some(next) =
            greatest(&mut promises.iter().copied()).filter(|&next| promises[next] > f32::MIN)
        {
            let step = steps[next];
            (promises[next], followed[step.kind()]) = (f32::MIN, followed[step.kind()] + 1);
            if followed[step.kind()] <= room {
                let is_last = is_brief || (breadth == 1 && step.can_come_last());
                choices.push(self.weigh(world, step, if is_last { 0 } else { (breadth / 2).max(1) }));
            }
        }
        choices
    }

    /// How good a step looks beside others of its kind.
    fn glance(&mut self, world: &World<'_>, step: Step) -> f32 {
        let (slip, is_piece) =
            (self.slip.of(step), matches!(step.aim, Action::Build(_) | Action::Sail { .. }));
        if let Some(strength) = is_piece.then(|| self.judge.sketched(world, step.aim)).flatten() {
            return strength + slip;
        }
        let mut after = self.funded(world, step);
        after.play_likeliest(self.actor.does(step.aim));
        if after.view().is_over() {
            f32::MAX
        } else if is_piece {
            self.judge.sketch(world, step.aim, &after) + slip
        } else {
            self.best(&after, 0).chances[self.actor] * self.slip.factor(step)
        }
    }

    fn funded<'w>(&self, world: &World<'w>, step: Step) -> World<'w> {
        let mut funded = *world;
        if let Some(purchase) = Purchase::of(step.aim).filter(|_| step.first != step.aim) {
            steps::fund(&mut funded, self.actor, purchase);
        }
        funded
    }

    /// Where a step leads, on average. With no breadth, nothing follows it.
    pub(crate) fn weigh(&mut self, world: &World<'_>, step: Step, breadth: usize) -> Choice {
        let mut choice = Choice { step, chances: Chances::default(), then: None };
        if step.aim == Action::End {
            choice.chances = self.best(world, 0).chances;
            return choice;
        }
        // What a Spy finds cannot be planned on.
        let breadth = if matches!(step.aim, Action::Knights(Deed::Play(Play::Spy(_)))) { 0 } else { breadth };
        let funded = self.funded(world, step);
        let outcomes = funded.outcomes(step.aim);
        let total: f32 = outcomes.iter().map(|&(weight, _)| f32::from(weight)).sum();
        for &(weight, outcome) in outcomes.iter().filter(|(weight, _)| *weight > 0) {
            let mut next = funded;
            if next.play(self.actor.does(step.aim), outcome) {
                let line = self.best(&next, breadth);
                let share = STEP_COST * f32::from(weight) / total;
                line.chances.iter().for_each(|(seat, chance)| choice.chances[seat] += share * chance);
                choice.then = line.aim;
            }
        }
        choice
    }

    /// The best that the actor can make of a world.
    pub(crate) fn best(&mut self, world: &World<'_>, breadth: usize) -> Line {
        let breadth = if self.spent() < self.budget || self.is_opening { breadth } else { 0 };
        let key = world.keys.path.wrapping_add(8 * breadth as u64 + self.actor as u64);
        let place = key as usize % MEMO_SIZE;
        if self.memo[place].0 != key {
            self.memo[place] = (key, self.find_best(world, breadth));
        }
        self.memo[place].1
    }

    fn find_best(&mut self, world: &World<'_>, breadth: usize) -> Line {
        // What fog hides cannot be planned on, so the line ends with the find.
        if let Phase::Fog { hex, .. } = world.view().phase()
            && !self.is_opening
            && world.view().active() == self.actor
        {
            return Line {
                chances: self.weigh(world, Step::plain(Action::Explore(hex)), 0).chances,
                aim: None,
            };
        }
        let is_owed_a_find =
            !world.sc.chart.fog.is_empty() && matches!(world.view().phase(), Phase::Gold { .. });
        if breadth == 0 && (self.is_crowded || is_owed_a_find) && world.view().phase() != Phase::Turn {
            let mut settled = *world;
            self.settle(&mut settled);
            return Line { chances: self.judge.chances(&settled), aim: None };
        }
        if breadth == 0 {
            return Line { chances: self.judge.chances(world), aim: None };
        }
        let mut world = *world;
        let has_say = self.play_to_actor(&mut world);
        let choices = if has_say { self.choices(&world, breadth, self.is_crowded) } else { Vec::new() };
        let mut promises: Vec<f32> = choices.iter().map(|choice| choice.chances[self.actor]).collect();
        let mut line: Option<Line> = None;
        for _ in 0..if self.is_crowded { breadth } else { 1 } {
            let Some(next) =
                greatest(&mut promises.iter().copied()).filter(|&next| promises[next] > f32::MIN)
            else {
                break;
            };
            let Choice { step, mut chances, .. } = choices[next];
            promises[next] = f32::MIN;
            if self.is_crowded {
                chances = self.weigh(&world, step, (breadth / 2).max(1)).chances;
            }
            if line.is_none_or(|line| chances[self.actor] > line.chances[self.actor]) {
                line = Some(Line { chances, aim: Some(step.aim) });
            }
        }
        line.unwrap_or_else(|| self.best(&world, 0))
    }
}
