//! The bottom row. Its buttons stay in the page and in their places, whatever they do.

use std::time::Duration;

use leptos_router::hooks::use_navigate;

use super::CommandButton;
use crate::flow::{Command, Flow, Middle, Step};
use crate::handle::GameHandle;
use crate::html::*;
use crate::new_game::{Choice, rematch};
use crate::platform::site;
use crate::saves::Slot;
use crate::ui::Icon;

/// The buttons that make moves rest this long after a press, so that a double tap does not make the next move too, or
/// lift the next cover.
const REST: Duration = Duration::from_millis(500);

#[component]
pub fn Bar(game: GameHandle) -> Html {
    let (back, middle, main) =
        (game.memo(Flow::way_back), game.memo(Flow::middle), game.memo(Flow::main_action));
    let (is_resting, rests) = (RwSignal::new(false), StoredValue::new(0u32));
    let icon = memo(move || back.read().0);
    let navigate = use_navigate();
    let press = move || match main.get_untracked().command {
        Command::NewGame => {
            Choice::after_the_guide().remember();
            navigate("/#new", Default::default());
        }
        Command::Rematch => {
            match game.glance(|flow| Slot::create(rematch(flow.record()), flow.aside().habits())) {
                Ok(slot) => navigate(&slot.route(), Default::default()),
                Err(error) => game.run(Command::Warn(format!("There can be no rematch: {error}."))),
            }
        }
        command => game.run(command),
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
    let unless_resting = move |act: &dyn Fn()| {
        if !is_resting.get_untracked() {
            rest();
            act();
        }
    };
    let resting = move || is_resting.get().then_some("true");
    let middle = move || match middle.get()? {
        Middle::Trade => Some(
            html! { <CommandButton game class="button" command=game.memo(Flow::open_trade)><Icon name="trade" />"Trade"</CommandButton> },
        ),
        Middle::Market(name) => Some(
            html! { <CommandButton game class="button" command=game.memo(Flow::change_market)><Icon name="trade" />{name}</CommandButton> },
        ),
        Middle::Skip(action) => Some(
            html! { <button type="button" class="button" aria-disabled=resting on:click=move |_| unless_resting(&|| game.run(Command::Play(action)))>"Skip"</button> },
        ),
        Middle::Exits => Some(html! {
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
                aria-disabled=resting
                on:click=move |_| unless_resting(&press)
            >
                <span>{move || main.get().label}</span>
            </button>
        </div>
    }
}
