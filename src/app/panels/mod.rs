//! The parts of the game's screen. Each reads the flow through a [`GameHandle`] and sends it commands.

mod announcer;
mod development;
mod dice;
mod dock;
mod facts;
mod foresight;
mod lesson;
mod log;
mod menu;
mod motion;
mod seats;
mod stage;

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;

use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::platform::{find, focus, listen, site};
use crate::ui::Dialog;
use crate::words::game_title;

/// The dialogs that can lie over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sheet {
    Menu,
    Log,
    Scores,
    Cards,
    Forecast,
}

type OpenSheet = RwSignal<Option<Sheet>>;

/// When the control that had the focus has left the page, the focus goes to whatever is asked for next.
fn keep_focus(game: GameHandle) {
    let asked = game.memo(|flow| (flow.beat(), flow.step(), flow.intent(), flow.is_asking_for_place()));
    request_animation_frame(|| _ = focus("h1"));
    Effect::new(move || {
        let (.., wants_place) = asked.get();
        request_animation_frame(move || {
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
pub fn GameScreen(game: GameHandle) -> impl IntoView {
    let sheet: OpenSheet = RwSignal::new(None);
    let title = game.memo(|flow| game_title(flow.record()));
    Effect::new(move || site::set_title(&title.get()));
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
    let close = move || sheet.set(None);
    let dialog = move |open: Sheet| {
        match open {
        Sheet::Menu => view! { <Dialog title="Menu" on_close=close><menu::Menu game /></Dialog> }.into_any(),
        Sheet::Log => view! { <Dialog title="Log" on_close=close><log::Log game /></Dialog> }.into_any(),
        Sheet::Scores => view! {
            <Dialog title="Scores and supplies" on_close=close>
                <facts::Standings game />
                <facts::Supplies game />
            </Dialog>
        }
        .into_any(),
        Sheet::Forecast => view! {
            <Dialog title="Forecast" on_close=close><foresight::ForecastChart game /><foresight::Progress game /></Dialog>
        }
        .into_any(),
        Sheet::Cards => view! {
            <Dialog title="Development cards" on_close=close><development::HeldCards game on_play=close /><development::OpenRow game /></Dialog>
        }
        .into_any(),
    }
    };
    view! {
        <main class="game">
            <h1 class="unseen" tabindex="-1">{title}</h1>
            <seats::Seats game sheet />
            <stage::Stage game sheet />
            <dock::Dock game sheet />
            <section class="side side-log" aria-label="Log">
                {game.glance(Flow::is_steady).then(|| view! { <div class="side-forecast"><foresight::ForecastChart game /></div> })}
                <h2>"Log"</h2><log::Log game /></section>
            <section class="side side-facts" aria-label="Supplies" tabindex="0"><facts::Supplies game /></section>
            <motion::Motion game />
            <announcer::Announcer game />
            {move || sheet.get().map(dialog)}
        </main>
    }
}
