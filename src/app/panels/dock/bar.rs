//! The bottom row. Its buttons stay in the page and in their places, whatever they do.

use std::time::Duration;

use leptos::prelude::*;
use leptos_router::hooks::use_navigate;
use skerry_engine::{Action, Phase, Role};

use super::CommandButton;
use crate::flow::{Command, Flow, Step};
use crate::handle::GameHandle;
use crate::new_game::rematch;
use crate::platform::site;
use crate::saves::Slot;
use crate::ui::Icon;

/// The cover's button waits this long, so that a double tap on "End turn" does not show the next player's cards.
const COVER_DELAY: Duration = Duration::from_millis(300);

/// The left button: its icon, its name and its command.
fn way_back(flow: &Flow) -> (&'static str, &'static str, Command) {
    match (flow.can_cancel(), flow.can_undo()) {
        (true, _) => ("close", "Cancel", Command::Cancel),
        (_, true) => ("undo", "Undo", Command::Undo),
        _ if flow.record().moves.is_empty() => {
            ("undo", "Undo", Command::Warn("There is no move to undo.".into()))
        }
        _ => (
            "undo",
            "Undo",
            Command::Warn("The last move revealed something, so it cannot be undone.".into()),
        ),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Middle {
    Trade,
    Pass,
    Home,
}

fn middle(flow: &Flow) -> Option<Middle> {
    match flow.step() {
        Step::Act if flow.table().role() != Role::Builder => Some(Middle::Trade),
        Step::Roll | Step::NumberCard => Some(Middle::Trade),
        Step::Cover if flow.table().role() == Role::Partner && flow.table().phase() == Phase::Turn => {
            Some(Middle::Pass)
        }
        Step::Over => Some(Middle::Home),
        _ => None,
    }
}

#[component]
pub fn Bar(game: GameHandle) -> impl IntoView {
    let (back, middle, main) = (game.memo(way_back), game.memo(middle), game.memo(Flow::main_action));
    let covered = game.memo(|flow| (flow.step() == Step::Cover).then(|| flow.actor()));
    let is_waiting = RwSignal::new(false);
    Effect::watch(
        move || covered.get(),
        move |covered, _, _| {
            is_waiting.set(covered.is_some());
            if covered.is_some() {
                set_timeout(move || _ = is_waiting.try_set(false), COVER_DELAY);
            }
        },
        false,
    );
    let navigate = use_navigate();
    let on_main = move |_| match game.glance(Flow::step) {
        _ if is_waiting.get_untracked() => {}
        Step::Over => match game.glance(|flow| Slot::create(rematch(flow.record()), flow.aside().habits())) {
            Ok(slot) => navigate(&slot.route(), Default::default()),
            Err(error) => game.run(Command::Warn(format!("There can be no rematch: {error}."))),
        },
        _ => game.run(main.get_untracked().command),
    };
    let middle = move || {
        match middle.get()? {
        Middle::Trade => Some(view! { <CommandButton game class="button" command=game.memo(Flow::open_trade)><Icon name="trade" />"Trade"</CommandButton> }.into_any()),
        Middle::Pass => Some(view! { <CommandButton game class="button" command=Command::Play(Action::End)>"Pass"</CommandButton> }.into_any()),
        Middle::Home => Some(view! { <a class="button" href=site::href("/")><Icon name="home" />"Home"</a> }.into_any()),
    }
    };
    view! {
        <div class="bar">
            <CommandButton game class="button square" label=Signal::derive(move || back.read().1.to_owned()) command=Signal::derive(move || back.get().2)>
                <Icon name=Signal::derive(move || back.read().0) />
            </CommandButton>
            {middle}
            <button
                type="button"
                class="button primary main-action"
                class:off=move || main.read().command.why_not().is_some()
                aria-disabled=move || is_waiting.get().then_some("true")
                on:click=on_main
            >
                <span>{move || main.get().label}</span>
            </button>
        </div>
    }
}
