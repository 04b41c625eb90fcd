//! The controls under the thumb: what is asked, the means to answer it, and the main button.

mod auction;
mod bar;
mod cover;
mod ending;
mod hand;
mod market;
mod offer;
mod realm_tray;
mod tray;

use super::Prompt;
use crate::moment::{Moment, Step};
pub use auction::{Auction, Position};
pub use bar::{Bar, Middle};
pub use cover::{Builder, Cover, Peek};
pub use ending::{Standing, point_sources};
pub use hand::{HandRow, Opening, Stack};
pub use market::{Column, Market, Means};
pub use offer::{Answering, Rival, Tabled};
pub use tray::{Choice, Face, Pile, Tool, Tray};

#[derive(Clone, Debug, PartialEq)]
pub struct Dock {
    pub prompt: Prompt,
    pub body: Body,
    pub bar: Bar,
}

/// What fills the dock between the prompt and the bar.
#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    Cover(Cover),
    Builders(Vec<Builder>),
    Auction(Auction),
    Market(Market),
    Offer(Tabled),
    Results(Vec<Standing>),
    Opening(Opening, Tray),
    Hand(HandRow, Tray),
}

impl Dock {
    pub(super) fn of(now: &Moment<'_>) -> Self {
        let body = match now.step {
            Step::Cover => Body::Cover(Cover::of(now)),
            Step::Builders => Body::Builders(cover::builders(now)),
            Step::Auction | Step::Waiting if now.is_bidding() => Body::Auction(Auction::of(now)),
            Step::Trade | Step::Counter(_) => Body::Market(Market::of(now)),

            Step::Offer => Body::Offer(Tabled::of(now)),
            Step::Over => Body::Results(ending::results(now)),
            _ if now.is_opening() => Body::Opening(Opening::of(now), Tray::of(now)),
            _ => now.viewer.map_or_else(
                || Body::Cover(Cover::of(now)),
                |seat| Body::Hand(HandRow::of(now, seat), Tray::of(now)),
            ),
        };
        Self { prompt: Prompt::of(now), body, bar: Bar::of(now) }
    }
}
