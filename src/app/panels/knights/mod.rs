//! The parts of the screen that Cities & Knights adds.

mod barbarians;
mod cards;
mod dice;
mod facts;
mod tracks;
mod tray;

use skerry_engine::knights::News;

use super::{GameScreen, Panel};
use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::html::*;
use crate::words::Teller;
use crate::words::knights::{picture_of, progress_name, tell};

pub fn screen(game: GameHandle) -> Html {
    crate::expansion::install();
    game.run(Command::Resume);
    html! { <GameScreen game /> }
}

pub fn panel(game: GameHandle, panel: Panel) -> Html {
    match panel {
        Panel::Barbarians(sheet) => barbarians::approach(game, sheet),
        Panel::Outlook => barbarians::in_full(game),
        Panel::Dice => dice::dice(game),
        Panel::Seat(seat) => facts::seat(game, seat),
        Panel::Hand(sheet) => cards::stack(game, sheet),
        Panel::Tools(sheet) => tray::tools(game, sheet),
        Panel::Tray => tray::choices(game),
        Panel::Tracks(sheet) => tracks::chart(game, sheet),
        Panel::HeldCards(sheet) => cards::held(game, sheet),
        Panel::Standings => game.see(facts::standings),
        Panel::Supplies => facts::supplies(game),
        Panel::Points(seat) => game.glance(|flow| facts::points(flow.table(), seat)),
    }
}

pub fn banner(flow: &Flow, news: News) -> Option<(&'static str, String)> {
    let picture = match news {
        News::Played { play, .. } => {
            return Some((picture_of(play.card()), progress_name(play.card()).into()));
        }
        News::Drew { card: Some(card), .. } => picture_of(card),
        News::Attacked { .. } => "barbarians",
        News::Defended(_) => "defender",
        News::Metropolis { .. } => "metropolis",
        _ => return None,
    };
    let teller = Teller::new(flow.names(), flow.view()).addressing(flow.viewer());
    Some((picture, tell(teller, news)? + "."))
}
