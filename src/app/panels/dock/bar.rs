//! The bottom row. Its buttons stay in the page and in their places, whatever they do.

use std::time::Duration;

use leptos_router::hooks::use_navigate;
use skerry_engine::knights::Deed;
use skerry_engine::{Action, Phase, Role};

use super::CommandButton;
use crate::flow::{CANNOT_UNDO, Command, Flow, Step};
use crate::handle::GameHandle;
use crate::html::*;
use crate::new_game::rematch;
use crate::platform::site;
use crate::saves::Slot;
use crate::ui::Icon;

/// The main button rests this long after a press, so that a double tap does not make the next move too, or lift
/// the next cover.
const REST: Duration = Duration::from_millis(500);

/// The left button: its icon, its name and its command.
fn way_back(flow: &Flow) -> (&'static str, &'static str, Command) {
    match (flow.can_cancel(), flow.can_undo()) {
        (true, _) => ("close", "Cancel", Command::Cancel),
        (_, true) => ("undo", "Undo", Command::Undo),
        _ if flow.record().moves.is_empty() => {
            ("undo", "Undo", Command::Warn("There is no move to undo.".into()))
        }
        _ => ("undo", "Undo", Command::Warn(CANNOT_UNDO.into())),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Middle {
    Trade,
    /// To the other market, by its name.
    Market(&'static str),
    /// A move that needs no look at the cards, by its name.
    Pass(&'static str, Action),
    Home,
}

fn middle(flow: &Flow) -> Option<Middle> {
    match flow.step() {
        Step::Act if flow.table().role() != Role::Builder => Some(Middle::Trade),
        Step::Roll | Step::NumberCard => Some(Middle::Trade),
        Step::Cover if flow.table().role() == Role::Partner && flow.table().phase() == Phase::Turn => {
            Some(Middle::Pass("Skip", Action::End))
        }
        Step::Cover if flow.is_back_from_an_offer() => Some(Middle::Pass("End turn", Action::End)),
        Step::Trade => Some(Middle::Market("Bank")),
        Step::Bank => Some(Middle::Market("Players")),
        Step::Over => Some(Middle::Home),
        _ if flow.view().check(Deed::Decline.into()).is_ok() => {
            Some(Middle::Pass("Skip", Deed::Decline.into()))
        }
        _ => None,
    }
}

#[component]
pub fn Bar(game: GameHandle) -> Html {
    let (back, middle, main) = (game.memo(way_back), game.memo(middle), game.memo(Flow::main_action));
    let (is_resting, rests) = (RwSignal::new(false), StoredValue::new(0u32));
    let icon = memo(move || back.read().0);
    let navigate = use_navigate();
    let press = move || match game.glance(Flow::step) {
        Step::Over if game.glance(Flow::is_guided) => navigate("/#new", Default::default()),
        Step::Over => match game.glance(|flow| Slot::create(rematch(flow.record()), flow.aside().habits())) {
            Ok(slot) => navigate(&slot.route(), Default::default()),
            Err(error) => game.run(Command::Warn(format!("There can be no rematch: {error}."))),
        },
        _ => game.run(main.get_untracked().command),
    };
    let rest = move || {
        let count = rests.get_value() + 1;
        rests.set_value(count);
        is_resting.set(true);
        later(REST, move || {
            if rests.try_get_value() == Some(count) {
                is_resting.set(false);
            }
        });
    };
    // A tap that was meant to skip ahead must not make the person's move.
    let is_waiting = game.memo(|flow| flow.step() == Step::Waiting);
    watch(
        move || is_waiting.get(),
        move || {
            if !is_waiting.get() {
                rest()
            }
        },
    );
    let on_main = move |_| {
        if !is_resting.get_untracked() {
            rest();
            press();
        }
    };
    let middle = move || match middle.get()? {
        Middle::Trade => Some(
            html! { <CommandButton game class="button" command=game.memo(Flow::open_trade)><Icon name="trade" />"Trade"</CommandButton> },
        ),
        Middle::Market(name) => Some(
            html! { <CommandButton game class="button" command=game.memo(Flow::change_market)><Icon name="trade" />{name}</CommandButton> },
        ),
        Middle::Pass(name, action) => Some(
            html! { <CommandButton game class="button" command=Command::Play(action)>{name}</CommandButton> },
        ),
        Middle::Home => Some(html! {
            <a class="button square" href=site::href("/") aria-label="Front page"><Icon name="home" /></a>
            {game.review_route().map(|route| html! { <a class="button" href=site::href(&route)><Icon name="chart" />"Review"</a> })}
        }),
    };
    html! {
        <div class="bar">
            <CommandButton game class="button square" label=Signal::derive(move || back.read().1.to_owned()) command=Signal::derive(move || back.get().2)>
                {move || html! { <Icon name=icon.get() /> }}
            </CommandButton>
            {middle}
            <button
                type="button"
                class="button primary main-action"
                class:off=move || main.read().command.why_not().is_some()
                aria-disabled=move || is_resting.get().then_some("true")
                on:click=on_main
            >
                <span>{move || main.get().label}</span>
            </button>
        </div>
    }
}
