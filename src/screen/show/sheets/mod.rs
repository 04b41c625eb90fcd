//! What fills the sheets that lie over the game, and the panels beside it on a large screen.

mod board_words;
mod cards;
mod counts;
mod menu;
mod standings;
mod supplies;
mod tracks;

use crate::command::Sheet;
use crate::t;
pub use board_words::board_in_words;
pub use cards::{HeldCard, RowCard, development_cards, open_row, progress_cards};
pub use counts::{Played, Rolls, Tracked, played_cards, tracked};
pub use menu::Menu;
pub use standings::{OpenCards, Standings, saved_dots};
pub use supplies::{Cost, Supplies};
pub use tracks::{NextLevel, Rung, TrackRow, tracks};

impl Sheet {
    pub fn title(self) -> String {
        t!(match self {
            Self::Menu => "sheet-menu",
            Self::Log => "sheet-log",
            Self::Scores => "sheet-scores",
            Self::Cards => "sheet-cards",
            Self::Forecast => "sheet-forecast",
            Self::Board => "sheet-board",
            Self::Luck => "sheet-luck",
            Self::Barbarians => "sheet-barbarians",
            Self::Tracks => "sheet-tracks",
            Self::Progress => "sheet-progress",
            Self::Counts => "sheet-counts",
            Self::Keys => "sheet-keys",
        })
    }
}
