//! The hard bot's advice to a person, shown as a move that one tap confirms.

use skerry_engine::Action;
use skerry_engine::knights::Deed;
use skerry_worker::{Level, Matter, Question, Reply};

use super::{Flow, Intent, Step, Terms};

impl Flow {
    /// The error says why no hint can be given now.
    pub fn hint_question(&self) -> Result<Question, &'static str> {
        match self.step() {
            Step::Over => Err("The game is over."),
            Step::Waiting => Err("A hint is for your own move."),
            Step::Cover | Step::Builders => Err("Take the device first: a hint would give your cards away."),
            Step::Offer | Step::Counter(_) => Err("Settle the offer first."),
            _ if self.viewer().is_none() && !self.is_opening() => Err("A hint could give your cards away."),
            _ => Ok(Question { seat: self.actor(), level: Level::Hard, matter: Matter::Hint }),
        }
    }

    pub(super) fn show_hint(&mut self, reply: Option<Reply>) {
        if self.hint_question().is_ok() && self.preview_hint(reply).is_none() {
            self.warn("The bots could not be reached, so there is no hint.".into());
        }
    }

    /// Whether cards have been chosen that a preview would sweep away.
    fn is_composing(&self) -> bool {
        match self.intent {
            Intent::Trade | Intent::Bank => self.draft != Terms::default(),
            Intent::Plenty | Intent::Monopoly => !self.picked().is_empty(),
            _ => false,
        }
    }

    fn preview_hint(&mut self, reply: Option<Reply>) -> Option<()> {
        let Reply::Hint(written, reason, named) = reply? else { return None };
        let action = self.read_move(self.actor(), &written)?.action;
        self.actor_view().check(action).ok()?;
        let reason = reason.replacen("{}", &named.map(|seat| self.names.get(seat)).unwrap_or_default(), 1);
        if self.is_composing() {
            self.remark = Some(format!("Hint: {}. {reason}", self.describe(action).0));
            return Some(());
        }
        self.put_down();
        self.intent = match action {
            Action::Sail { from, .. } => Intent::Sail(Some(from)),
            Action::Chit { hex, from: Some(_) } => Intent::Number(hex),
            _ => Intent::None,
        };
        if let (Action::Knights(deed), Some(expansion)) = (action, self.expansion()) {
            (expansion.lead_to)(self, deed);
        }
        self.spot = self.placed_moves().into_iter().find(|&(_, other)| other == action).map(|(spot, _)| spot);
        if let (Action::Discard(cards) | Action::Knights(Deed::Give(cards) | Deed::Take(cards)), true) =
            (action, self.step().picks_cards())
        {
            (self.aside.picked, self.aside.picker) = (cards, Some(self.actor()));
        } else {
            self.choice = Some(action);
        }
        self.remark = Some(format!("Hint: {}. {reason}", self.label(action)));
        Some(())
    }
}
