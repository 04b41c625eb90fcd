//! A bot at one level, and how it picks its move.

use skerry_engine::{Action, Move, Seat, Seed, View};

use crate::auction;
use crate::greatest::greatest;
use crate::guess::Guess;
use crate::judge::network::Network;
use crate::judge::{UNFINISHED, odds};
use crate::leaning::Leaning;
use crate::level::{Level, Style};
use crate::memory::Memory;
use crate::mixer::Mixer;
use crate::purchase::Purchase;
use crate::search::{Choice, Search, Slip, Step};
use crate::second_thoughts::weigh_again;
use crate::world::World;

/// How much better any purchase looks to an impulsive player, as a share of its odds.
const ITCH: f32 = 0.06;

/// A bot. It keeps nothing between questions, so one can play any seat of any game.
///
/// The lifetime is that of its weights, which are built in: store a `Player<'static>`.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub(crate) style: Style,
    /// In place of the shipped ones.
    weights: Option<&'a Network>,
    pub(crate) whim: Mixer,
    pub(crate) leaning: Option<Leaning>,
}

/// A move, and what it is for.
pub(crate) struct Plan {
    pub step: Step,
    /// The aim of the step after it.
    pub then: Option<Action>,
    /// The best other step of its kind.
    pub runner_up: Option<Step>,
    pub is_forced: bool,
    pub is_sure_win: bool,
}

impl Player<'static> {
    /// A bot whose whims follow from `seed`. Never give it the seed of the game's chance.
    pub fn new(level: Level, seed: Seed) -> Self {
        Self::with_style(level.style(), None, seed)
    }
}

impl<'a> Player<'a> {
    pub(crate) fn with_style(style: Style, weights: Option<&'a Network>, seed: Seed) -> Self {
        Self { style, weights, whim: Mixer::of(seed), leaning: None }
    }

    /// The same bot with a slight preference.
    pub fn leaning(self, leaning: Leaning) -> Self {
        Self { leaning: Some(leaning), ..self }
    }

    pub(crate) fn network(&self) -> Option<&'a Network> {
        self.style.is_trained.then(|| self.weights.unwrap_or_else(|| Network::shipped()))
    }

    /// Its move for the seat whose view and memory these are, never a trade with a player. `None` if that seat is
    /// not awaited.
    pub fn decide(&self, view: View<'_>, memory: &Memory) -> Option<Move> {
        Some(view.viewer()?.does(self.plan(view, memory)?.step.first))
    }

    pub(crate) fn guess(&self, view: View<'_>, memory: &Memory, number: u8) -> Guess {
        let blank = Memory::default();
        Guess::new(view, if self.style.counts_cards { memory } else { &blank }, number)
    }

    /// It stays the same through a turn, so that a plan of several moves is kept to.
    pub(crate) fn mood(&self, seat: Seat, memory: &Memory) -> Mixer {
        self.whim.with(seat as u64).with(memory.turns[seat].into())
    }

    pub(crate) fn plan(&self, view: View<'_>, memory: &Memory) -> Option<Plan> {
        let seat = view.viewer().filter(|&seat| view.waiting().contains(seat))?;
        let simply = |action, is_forced| Plan {
            step: Step::plain(action),
            then: None,
            runner_up: None,
            is_forced,
            is_sure_win: false,
        };
        let mut legal = Vec::new();
        view.legal(&mut legal);
        if let [only] = legal[..] {
            return Some(simply(only.action, true));
        }
        let mood = self.mood(seat, memory);
        if auction::is_on(view) {
            let best = greatest(&mut auction::values(view, &legal, mood).into_iter())?;
            return Some(simply(legal[best].action, false));
        }
        let world = World::new(view, &self.guess(view, memory, 0));
        let effort = self.style.effort.suited_to(view);
        let mut search = Search::new(&world, self.network(), seat, effort.budget);
        let size = if view.rules().has_knights() {
            self.style.knights_carelessness
        } else {
            self.style.carelessness
        };
        search.slip = Slip { size, mood };
        let all = search.widening(&world, effort.breadth);
        let mut choices = weigh_again(&mut search, view, memory, effort, all.clone());
        if self.style.is_impulsive && view.hand_size(seat) <= view.hand_limit(seat) {
            choices
                .retain(|it| !matches!(it.step.first, Action::Bank { .. }) || it.chances[seat] > UNFINISHED);
        }
        let Some(choice) = self.pick(&choices, seat, search.slip) else {
            return legal.first().map(|mv| simply(mv.action, false));
        };
        let is_sure_win = choice.chances[seat] > UNFINISHED;
        let is_akin =
            |other: &Choice| other.step.kind() == choice.step.kind() && other.step.aim != choice.step.aim;
        let others: Vec<Choice> = all.into_iter().filter(is_akin).collect();
        let runner_up = greatest(&mut others.iter().map(|it| it.chances[seat])).map(|best| others[best].step);
        Some(Plan { step: choice.step, then: choice.then, runner_up, is_forced: false, is_sure_win })
    }

    /// Settles on a kind of move first and on its place second, so that carelessness is never a senseless move.
    fn pick(&self, choices: &[Choice], seat: Seat, slip: Slip) -> Option<Choice> {
        let odds = |choice: &Choice| odds(choice.chances[seat]);
        let by_kind = |choice: &Choice| {
            let is_itching = self.style.is_impulsive && Purchase::of(choice.step.first).is_some();
            let whim = self.style.daring * slip.mood.with(choice.step.kind() as u64).jitter();
            let fondness = self.leaning.map_or(0.0, |leaning| leaning.toward(choice.step.aim));
            odds(choice) * (1.0 + whim + fondness + if is_itching { ITCH } else { 0.0 })
        };
        let best = choices[greatest(&mut choices.iter().map(by_kind))?];
        if best.chances[seat] > UNFINISHED {
            return Some(best);
        }
        let by_place = |choice: &Choice| {
            if choice.step.kind() == best.step.kind() {
                odds(choice) * slip.factor(choice.step)
            } else {
                -1.0
            }
        };
        Some(choices[greatest(&mut choices.iter().map(by_place))?])
    }
}
