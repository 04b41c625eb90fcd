//! Where Cities & Knights joins the screen. Its code, art and styles are fetched only for a page that shows it, so the
//! rest of the app reaches them through this table and never by name.

use std::sync::OnceLock;

use skerry_engine::knights::{Deed, News};
use skerry_engine::{Action, Seat, View};

use crate::board::{Figurine, Guide, Spot};
use crate::flow::{Bit, Flow, MainAction};
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::{self, Panel};
use crate::words::{self, Teller};

/// An ask, and the smaller line under it.
type Ask = (String, String);

pub struct Expansion {
    /// The expansion's moves that can be chosen on the board now.
    pub places: fn(&Flow) -> Vec<(Spot, Action)>,
    /// Takes a tap that leads to a further choice, and says whether it was one.
    pub advance: fn(&mut Flow, Spot) -> bool,
    /// The move that a tap on a place that is not open most likely meant.
    pub meant: fn(&Flow, Spot) -> Option<Action>,
    /// Sets out on the way to a move, as if its first taps had been made.
    pub lead_to: fn(&mut Flow, Deed),
    /// After a move, takes up a card or a knight that is not finished with.
    pub carry_on: fn(&mut Flow),
    /// Previews the only answer, where there is no other.
    pub preselect: fn(&mut Flow),
    pub ask: fn(&Flow) -> Option<Ask>,
    pub label: fn(&Flow, Deed) -> String,
    pub preview: fn(&Flow) -> Option<Vec<Bit>>,
    pub main_action: fn(&Flow) -> Option<MainAction>,
    pub guide: fn(&Flow, &mut Guide),
    pub tell: fn(Teller, News) -> Option<String>,
    pub subject: fn(News) -> Option<Seat>,
    /// Whether a seat that was away should be told.
    pub concerns: fn(News, Seat) -> bool,
    pub spots: fn(News) -> Vec<Spot>,
    /// A picture and words.
    pub banner: fn(&Flow, News) -> Option<(&'static str, String)>,
    pub figurines: fn(View) -> Vec<Figurine>,
    pub panel: fn(GameHandle, Panel) -> Html,
}

static INSTALLED: OnceLock<Expansion> = OnceLock::new();

/// `None` until [`install`] has been called.
pub fn installed() -> Option<&'static Expansion> {
    INSTALLED.get()
}

pub fn install() {
    INSTALLED.get_or_init(|| {
        #[cfg(target_family = "wasm")]
        add_art_and_styles();
        Expansion {
            places: Flow::errand_places,
            advance: Flow::advance_errand,
            meant: Flow::errand_meant,
            lead_to: Flow::lead_to,
            carry_on: Flow::carry_on,
            preselect: Flow::preselect,
            ask: Flow::errand_ask,
            label: Flow::deed_label,
            preview: Flow::deed_preview,
            main_action: Flow::errand_action,
            guide: Flow::errand_guide,
            tell: words::knights::tell,
            subject: words::knights::subject,
            concerns: words::knights::concerns,
            spots: crate::board::knights::spots,
            banner: panels::knights::banner,
            figurines: crate::board::knights::figurines,
            panel: panels::knights::panel,
        }
    });
}

#[cfg(target_family = "wasm")]
fn add_art_and_styles() {
    const MARKUP: &str = concat!(
        include_str!("../../art/knights.svg"),
        "<style>",
        include_str!("../../style/knights.css"),
        "</style>"
    );
    crate::platform::find("#stamps").map(|stamps| stamps.insert_adjacent_html("beforebegin", MARKUP));
}
