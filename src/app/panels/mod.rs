//! The parts of the game's screen. Each reads the flow through a [`GameHandle`] and sends it commands.

mod announcer;
mod bots;
mod development;
mod dice;
mod dock;
mod facts;
mod fingerprint;
mod foresight;
mod lesson;
mod log;
mod menu;
mod motion;
mod seats;
mod stage;

use leptos::ev::{self, KeyboardEvent};

use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::html::*;
use crate::parts::{self, NOT_LOADED, when_loaded};
use crate::platform::{find, focus, listen, site};
use crate::ui::Dialog;
use crate::words::game_title;
pub use fingerprint::Fingerprint;
pub use menu::board_link;

/// The dialogs that can lie over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sheet {
    Menu,
    Log,
    Scores,
    Cards,
    Forecast,
    Luck,
}

type OpenSheet = RwSignal<Option<Sheet>>;

/// When the control that had the focus has left the page, the focus goes to whatever is asked for next.
fn keep_focus(game: GameHandle) {
    let asked = game.memo(|flow| (flow.beat(), flow.step(), flow.intent(), flow.is_asking_for_place()));
    after_paint(|| _ = focus("h1"));
    effect(move || {
        let (.., wants_place) = asked.get();
        after_paint(move || {
            let is_lost = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
            // Someone who picks a tool by keyboard wants its places next.
            let is_lost = is_lost || (wants_place && find(".tool:not(.option):focus-visible").is_some());
            if is_lost && !(wants_place && focus(".target[tabindex='0']")) {
                focus(".main-action");
            }
        });
    });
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
    keep_focus(game);
    listen(ev::storage, move |_| {
        game.catch_up();
    });
    listen(ev::keydown, move |event: KeyboardEvent| match event.key().as_str() {
        _ if find("dialog[open]").is_some() => {}
        "Escape" => game.run(Command::Cancel),
        "z" if event.ctrl_key() || event.meta_key() => game.run(Command::Undo),
        _ => {}
    });
    // Where the style sheet hides the side panels, nothing is spent on them.
    let is_wide = RwSignal::new(false);
    let measure = move || _ = is_wide.try_set(find(".side-log").is_some_and(|side| side.client_width() > 0));
    after_paint(measure);
    listen(ev::resize, move |_| measure());
    let close = move || sheet.set(None);
    let dialog = move |open: Sheet| match open {
        Sheet::Menu => html! { <Dialog title="Menu" on_close=close><menu::Menu game sheet /></Dialog> },
        Sheet::Log => html! { <Dialog title="Log" on_close=close><log::Log game /></Dialog> },
        Sheet::Luck => html! {
            <Dialog title="The game so far" on_close=close>{when_loaded(parts::luck_so_far(), game, || NOT_LOADED.into_html())}</Dialog>
        },
        Sheet::Scores => html! {
            <Dialog title="Scores and supplies" on_close=close>
                <facts::Standings game />
                <facts::Supplies game />
                {game.glance(menu::fingerprint)}
            </Dialog>
        },
        Sheet::Forecast => html! {
            <Dialog title="Forecast" on_close=close><foresight::ForecastChart game /><foresight::Progress game /></Dialog>
        },
        Sheet::Cards => html! {
            <Dialog title="Development cards" on_close=close><development::HeldCards game on_play=close /><development::OpenRow game /></Dialog>
        },
    };
    html! {
        <main class="game">
            <h1 class="unseen" tabindex="-1">{title}</h1>
            <seats::Seats game sheet />
            <stage::Stage game sheet strip />
            <dock::Dock game sheet />
            <section class="side side-log" aria-label="Log">
                <Show when=move || is_wide.get()>
                    {game.glance(Flow::is_steady).then(|| html! { <div class="side-forecast"><foresight::ForecastChart game /></div> })}
                    <h2>"Log"</h2>
                    <log::Log game />
                </Show>
            </section>
            <section class="side side-facts" aria-label="Supplies" tabindex="0"><Show when=move || is_wide.get()><facts::Supplies game /></Show></section>
            <motion::Motion game />
            <announcer::Announcer game />
            <For each=move || sheet.get() key=|&open| open as u8 children=dialog />
        </main>
    }
}
