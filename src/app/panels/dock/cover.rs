//! What stands in for a hand while the device is between seats.

use std::time::Duration;

use leptos::ev::{KeyboardEvent, MouseEvent};
use skerry_engine::knights::Track;
use skerry_engine::{Role, Seat};

use super::CommandButton;
use crate::flow::{Command, Flow, Step};
use crate::handle::GameHandle;
use crate::html::*;
use crate::ui::{Icon, Picture, SeatName};
use crate::words::Tenths;
use crate::words::knights::back_of;

/// A screen reader cannot hold a button, so its click peeks for this long.
const GLIMPSE: Duration = Duration::from_secs(5);
const MOST_BACKS: u32 = 12;

/// Shows a seat's hand for as long as it is held, unless it is a bot's or on the screen already.
#[component]
pub fn Peek(game: GameHandle, seat: Seat) -> Html {
    if game.glance(|flow| flow.is_bot(seat) || flow.viewer() == Some(seat)) {
        return Html::nothing();
    }
    let (show, hide) = (move || game.run(Command::Peek(Some(seat))), move || game.run(Command::Peek(None)));
    let on_key = move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | " ") {
            event.prevent_default();
            if event.type_() == "keydown" { show() } else { hide() }
        }
    };
    let on_click = move |event: MouseEvent| {
        if event.detail() == 0 {
            show();
            later(GLIMPSE, hide);
        }
    };
    let label = format!("Hold to see {}'s cards", game.glance(|flow| flow.names().get(seat)));
    html! {
        <button
            type="button"
            class="icon-button peek"
            aria-label=label.clone()
            title=label
            on:pointerdown=move |_| show()
            on:pointerup=move |_| hide()
            on:pointerleave=move |_| hide()
            on:pointercancel=move |_| hide()
            on:keydown=on_key
            on:keyup=on_key
            on:blur=move |_| if game.is_open() && game.glance(|flow| flow.is_peeking(seat)) { hide() }
            on:click=on_click
            on:contextmenu=|event| event.prevent_default()
        >
            <Icon name="eye" />
        </button>
    }
}

#[component]
pub fn Cover(game: GameHandle) -> Html {
    let next = game.memo(|flow| {
        let (table, seat) = (flow.table(), flow.actor());
        (
            seat,
            table.hand_size(seat),
            table.card_count(seat),
            table.progress_counts(seat),
            table.role() == Role::Partner && !flow.is_bot(seat),
            flow.step() == Step::Cover,
        )
    });
    Html::live(move || {
        let (seat, resources, cards, progress, is_partner, is_cover) = next.get();
        let backs = (0..resources.min(MOST_BACKS))
            .map(|_| "resource-back")
            .chain((0..cards.min(4)).map(|_| "development-back"))
            .chain(
                Track::ALL
                    .into_iter()
                    .flat_map(|track| std::iter::repeat_n(back_of(track), progress[track].into())),
            );
        let is_empty = backs.clone().next().is_none();
        let middle = (backs.clone().count() as f64 - 1.0) / 2.0;
        let back = |(index, name): (usize, &'static str)| html! { <span style=format!("--turn:{}", Tenths(index as f64 - middle))><Picture name /></span> };
        html! {
            <div class="cover" data-cover=is_cover.then_some(seat.word())>
                <div class="fan" aria-hidden="true">{backs.enumerate().map(back).collect_html()}</div>
                {is_empty.then(|| html! { <p>"No cards yet"</p> })}
                {is_partner.then(|| html! { <Peek game seat /> })}
            </div>
        }
    })
}

/// The special building phase, asked of the whole table at once (F16).
#[component]
pub fn Builders(game: GameHandle) -> Html {
    let builders = game.memo(Flow::builders);
    let builder = move |seat: Seat| {
        let name = game.glance(|flow| flow.names().get(seat));
        html! {
            <li>
                <CommandButton game class="button" label=format!("{name} builds") command=Command::PassUntil(Some(seat))>
                    <SeatName seat name />
                </CommandButton>
                <Peek game seat />
            </li>
        }
    };
    html! { <ul class="builders"><For each=move || builders.get() key=|&seat| seat children=builder /></ul> }
}
