//! The bottom row. Its buttons stay in the page and in their places, whatever they do.

use super::CommandButton;
use crate::flow::{Command, Flow, Middle};
use crate::handle::GameHandle;
use crate::html::*;
use crate::new_game::{Choice, rematch};
use crate::platform::site;
use crate::saves::Slot;
use crate::ui::Icon;

#[component]
pub fn Bar(game: GameHandle) -> Html {
    let (back, middle, main) =
        (game.memo(Flow::way_back), game.memo(Flow::middle), game.memo(Flow::main_action));

    let icon = memo(move || back.read().0);
    let go = site::navigator();
    let press = move || match main.get_untracked().command {
        Command::NewGame => {
            Choice::after_the_guide().remember();
            go("/#new");
        }
        Command::Rematch => {
            match game.glance(|flow| Slot::create(rematch(flow.record()), flow.aside().habits())) {
                Ok(slot) => go(&slot.route()),
                Err(error) => game.run(Command::Warn(format!("There can be no rematch: {error}."))),
            }
        }
        command => game.run(command),
    };

    let middle = move || match middle.get()? {
        Middle::Trade => Some(
            html! { <CommandButton game class="button" command=game.memo(Flow::open_trade)><Icon name="trade" />"Trade"</CommandButton> },
        ),
        Middle::Market(name) => Some(
            html! { <CommandButton game class="button" command=game.memo(Flow::change_market)><Icon name="trade" />{name}</CommandButton> },
        ),
        Middle::Skip(action) => Some(
            html! { <CommandButton game class="button" command=Command::Play(action)>"Skip"</CommandButton> },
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
                on:click=move |_| press()
            >
                <span>{move || main.get().label}</span>
            </button>
        </div>
    }
}
