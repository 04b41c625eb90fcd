//! The two buttons beside the main one.

use skerry_engine::knights::Deed;
use skerry_engine::{Action, Phase, Role};

use super::undo::CANNOT_UNDO;
use super::{Command, Flow, Step};

/// What stands between the way back and the main button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Middle {
    Trade,
    /// To the other market, by its name.
    Market(&'static str),
    /// A move that lets a chance go by.
    Skip(Action),
    /// The ways out of a finished game.
    Exits,
}

impl Flow {
    /// The left button: its icon, its name and its command.
    pub fn way_back(&self) -> (&'static str, &'static str, Command) {
        match (self.can_cancel(), self.can_undo()) {
            (true, _) => ("close", "Cancel", Command::Cancel),
            (_, true) => ("undo", "Undo", Command::Undo),
            _ if self.record().moves.is_empty() => {
                ("undo", "Undo", Command::Warn("There is no move to undo.".into()))
            }
            _ => ("undo", "Undo", Command::Warn(CANNOT_UNDO.into())),
        }
    }

    pub fn middle(&self) -> Option<Middle> {
        let table = self.table();
        Some(match self.step() {
            Step::Act if table.role() != Role::Builder => Middle::Trade,
            Step::Roll | Step::NumberCard => Middle::Trade,
            Step::Cover if table.role() == Role::Partner && table.phase() == Phase::Turn => {
                Middle::Skip(Action::End)
            }
            Step::Trade => Middle::Market("Bank"),
            Step::Bank => Middle::Market("Players"),
            Step::Over => Middle::Exits,
            _ if self.view().check(Deed::Decline.into()).is_ok() => Middle::Skip(Deed::Decline.into()),
            _ => return None,
        })
    }
}
