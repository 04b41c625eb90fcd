//! The parts of the game's screen. Each reads the flow through a [`GameHandle`] and sends it commands.

mod announcer;
mod board_words;
mod bots;
mod development;
mod dice;
mod dock;
mod facts;
mod fingerprint;
mod focus;
mod foresight;
mod held_card;
pub mod knights;
mod lesson;
mod log;
mod menu;
mod motion;
mod seats;
pub mod sheets;
mod stage;

use std::time::Duration;

use leptos::ev::{self, KeyboardEvent};

use skerry_engine::Seat;

use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::html::*;
use crate::parts::{self, NOT_LOADED, when_loaded};
use crate::platform::{find, listen, screen_is, site, storage};
use crate::ui::Dialog;
use crate::words::game_title;
pub use fingerprint::Fingerprint;
pub use menu::board_link;

/// These are the style sheets' own queries.
const DESKTOP: &str = "(orientation: landscape) and (width >= 1180px) and (height >= 640px)";
const TABLET: &str = "(orientation: portrait) and (width >= 700px)";

const FETCH_SHEETS_AFTER: Duration = Duration::from_secs(3);

/// The dialogs that can lie over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    Log,
    Scores,
    Cards,
    Forecast,
    Board,
    Luck,
    Barbarians,
    Tracks,
    Progress,
}

impl Sheet {
    fn title(self) -> &'static str {
        match self {
            Self::Menu => "Menu",
            Self::Log => "Log",
            Self::Scores => "Scores and supplies",
            Self::Cards => "Development cards",
            Self::Forecast => "Forecast",
            Self::Board => "The board in words",
            Self::Luck => "The game so far",
            Self::Barbarians => "The barbarians",
            Self::Tracks => "City improvements",
            Self::Progress => "Progress cards",
        }
    }
}

pub type OpenSheet = RwSignal<Option<Sheet>>;

/// The parts of the screen that an expansion fills.
#[derive(Clone, Copy)]
pub enum Panel {
    Barbarians(OpenSheet),
    Outlook,
    Dice,
    Seat(Seat),
    /// The last card of the hand.
    Hand(OpenSheet),
    Tools(OpenSheet),
    /// The tray, while the expansion asks for something.
    Tray,
    Tracks(OpenSheet),
    HeldCards(OpenSheet),
    Standings,
    Supplies,
    Points(Seat),
}

/// Nothing, in a game without an expansion.
fn expansion_panel(game: GameHandle, panel: Panel) -> Html {
    game.glance(Flow::expansion).map(|expansion| (expansion.panel)(game, panel)).into_html()
}

#[component]
pub fn GameScreen(
    game: GameHandle,
    /// What stands above the board of a position that is only being tried. It has no bots and no hints.
    #[prop(optional)]
    strip: Option<Html>,
) -> Html {
    let sheet: OpenSheet = RwSignal::new(None);
    let title = game.memo(|flow| game_title(flow.record()));
    effect(move || site::set_title(&title.get()));
    focus::keep_focus(game);
    // Without a service worker, the sheets would be out of reach once the network or this build had gone.
    later(FETCH_SHEETS_AFTER, || leptos::task::spawn_local(async { _ = parts::sheet().await }));
    watch(storage::track, move || _ = game.catch_up());
    listen(ev::keydown, move |event: KeyboardEvent| match event.key().as_str() {
        _ if find("dialog[open]").is_some() => {}
        "Escape" => game.run(Command::Cancel),
        "z" if event.ctrl_key() || event.meta_key() => game.run(Command::Undo),
        _ => {}
    });
    // Nothing is spent on what a phone has no room for.
    let (is_wide, is_tablet) = (screen_is(DESKTOP), screen_is(TABLET));
    let dialog = move |open: Sheet| {
        let body = match open {
            Sheet::Luck => when_loaded(parts::luck_so_far(), game, || NOT_LOADED.into_html()),
            Sheet::Barbarians => expansion_panel(game, Panel::Outlook),
            Sheet::Tracks => expansion_panel(game, Panel::Tracks(sheet)),
            Sheet::Progress => expansion_panel(game, Panel::HeldCards(sheet)),
            _ => when_loaded(parts::sheet(), (game, sheet, open), || NOT_LOADED.into_html()),
        };
        html! { <Dialog title=open.title() on_close=move || sheet.set(None)>{body}</Dialog> }
    };
    let side =
        move |of: Sheet| move || is_wide.get().then(|| when_loaded(parts::side(), (game, of), Html::nothing));
    html! {
        <main class="game" class:guided=game.memo(Flow::is_guided) class:with-knights=game.glance(|flow| flow.expansion().is_some())>
            <h1 class="unseen" tabindex="-1">{title}</h1>
            <seats::Seats game sheet is_roomy=memo(move || is_wide.get() || is_tablet.get()) />
            <stage::Stage game sheet strip />
            <dock::Dock game sheet />
            <section class="side side-log" aria-label="Log">{side(Sheet::Log)}</section>
            <section class="side side-facts" aria-label="Supplies" tabindex="0">{side(Sheet::Scores)}</section>
            <motion::Motion game />
            <announcer::Announcer game />
            <For each=move || sheet.get() key=|&open| open as u8 children=dialog />
        </main>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_style_sheet_has_the_same_shapes_of_screen() {
        let styles = include_str!("../../../style/game.css");
        for query in [super::DESKTOP, super::TABLET] {
            assert!(styles.contains(&format!("@media {query} {{")), "{query}");
        }
    }
}
