//! A game as people play it round one device: who may see what, what is half-chosen, and what is on offer.
//!
//! It is plain data, with no signals and no browser. It knows no rules either: it asks the engine. The game is
//! private to this module, so the screen can reach a secret only through [`Flow::view`] and [`Flow::hand_of`].

mod aside;
mod asks;
mod bank;
mod bots;
mod command;
mod foresight;
mod half_done;
mod hint;
mod knights;
mod lessons;
mod main_action;
mod marks;
mod news;
mod offer;
mod passing;
mod places;
mod preview;
mod prompt;
mod recap;
mod secrecy;
mod side_actions;
mod stand_in;
mod step;
mod trade;
mod undo;

use skerry_engine::{Action, Event, Game, Hand, Record, Refusal, Seat, View};

use crate::board::Spot;
use crate::expansion::{self, Expansion};
use crate::words::{Names, sentence};
pub use aside::Aside;
pub use command::Command;
use half_done::HalfDone;
pub use knights::{Control, Errand};
pub use main_action::MainAction;
pub use marks::protection_icon;
pub use offer::Offer;
pub use preview::Bit;
pub use side_actions::Middle;
pub use skerry_worker::{Answer, Terms};
pub use step::{Intent, Step};

pub struct Flow {
    game: Game,
    names: Names,
    aside: Aside,
    /// The seat that has lifted the cover.
    holder: Option<Seat>,
    /// The seat that is holding its peek button.
    peeking: Option<Seat>,
    intent: Intent,
    /// The place that was tapped once, and the move previewed there.
    spot: Option<Spot>,
    choice: Option<Action>,
    /// The trade that is being composed.
    draft: Terms,
    /// What was half-chosen before a reload, until its seat has the device again.
    put_by: Option<HalfDone>,
    /// The offer that was taken back since the last move, to be amended.
    withdrawn: Option<Terms>,
    /// What went wrong with the last command, and the rule that it broke, if it broke one.
    warning: Option<(String, Option<Refusal>)>,
    /// A hint's reason, or what was undone. It is shown until the next command.
    remark: Option<String>,
    /// Whether the bots are to play without pauses until a person is next asked for something.
    is_hurried: bool,
    /// Whether the last answer for a bot had to be made up.
    has_stand_in: bool,
    /// Whether the actor rolled from under the cover, and has yet to be told what it missed.
    owes_recap: bool,
    /// Where the events of the last command begin.
    fresh: usize,
    /// Counts the commands that changed the game, so that the same event twice is still news.
    beat: u32,
    is_unsaved: bool,
}

impl Flow {
    pub fn new(game: Game, aside: Aside) -> Self {
        let fresh = game.events(None).len();
        let mut flow = Self {
            names: Names::of(game.record()),
            fresh,
            game,
            aside,
            holder: None,
            peeking: None,
            intent: Intent::None,
            spot: None,
            choice: None,
            draft: Terms::default(),
            put_by: None,
            withdrawn: None,
            owes_recap: false,
            warning: None,
            remark: None,
            is_hurried: false,
            has_stand_in: false,
            beat: 0,
            is_unsaved: false,
        };
        flow.resume();
        flow.play_automatic_moves();
        flow.take_up_half_done();
        flow
    }

    /// A position for one seat to try, with the device already in its hands.
    pub fn posed(game: Game, seat: Seat) -> Self {
        Self { holder: Some(seat), ..Self::new(game, Aside::default()) }
    }

    /// Goes on from a later state of the same game, which another tab saved.
    pub fn take_up(&mut self, game: Game, aside: Aside) {
        *self = Self { beat: self.beat + 1, ..Self::new(game, aside) };
        self.warn("This game went on in another tab. This is where it stands now.".into());
    }

    /// Cities & Knights, if this is a game of it.
    pub fn expansion(&self) -> Option<&'static Expansion> {
        expansion::installed().filter(|_| self.table().rules().has_knights())
    }

    pub fn warn(&mut self, warning: String) {
        self.warning = Some((warning, None));
    }

    /// The game as the whole table knows it.
    pub fn table(&self) -> View<'_> {
        self.game.view(None)
    }

    /// The game as whoever is looking at the screen may know it.
    pub fn view(&self) -> View<'_> {
        self.game.view(self.viewer())
    }

    /// All that has happened, as whoever is looking at the screen may know it.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = Event> + ExactSizeIterator {
        self.game.events(self.viewer())
    }

    /// What the last command brought about.
    pub fn fresh_events(&self) -> impl Iterator<Item = Event> {
        let mut fresh: Vec<Event> = self.events().rev().take(self.events().len() - self.fresh).collect();
        fresh.reverse();
        fresh.into_iter()
    }

    pub fn beat(&self) -> u32 {
        self.beat
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    /// For saving and exporting, never for showing: it holds every secret.
    pub fn record(&self) -> &Record {
        self.game.record()
    }

    pub fn aside(&self) -> Aside {
        self.aside.clone()
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    pub fn mark_saved(&mut self) {
        self.is_unsaved = false;
    }

    /// Whether this is the guided game, with its tips on or off.
    pub fn has_lessons(&self) -> bool {
        self.aside.lessons.is_some()
    }

    pub fn is_guided(&self) -> bool {
        self.has_lessons() && !self.aside.hides_tips
    }

    /// Why the game cannot be played to a win, if it cannot.
    pub fn dead_end(&self) -> Option<String> {
        let table = self.table();
        match table.rules().out_of_reach(table.board()).filter(|_| !table.is_over()) {
            _ if self.game.is_full() => Some(sentence(Refusal::RecordFull)),
            reach => reach.map(|why| format!("The target is {}, but {why}.", table.rules().target)),
        }
    }

    pub fn is_hurried(&self) -> bool {
        self.is_hurried
    }

    pub fn intent(&self) -> Intent {
        self.intent
    }

    pub fn choice(&self) -> Option<Action> {
        self.choice
    }

    pub fn draft(&self) -> Terms {
        self.draft
    }

    /// The cards set aside for a discard, or asked of the bank.
    pub fn picked(&self) -> Hand {
        if self.step().picks_cards() { self.aside.picked } else { Hand::default() }
    }
}

#[cfg(test)]
mod bot_tests;
#[cfg(test)]
mod tests;
