//! What stands in for a hand while the device is between seats.

use std::time::Duration;

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_screen::show::dock::{Builder, Cover, Peek};
use skerry_screen::{Command, t};

use crate::handle::GameHandle;
use crate::panels::parts::{CommandButton, each, name};
use crate::ui::{Icon, Picture};

/// A screen reader cannot hold a button, so its click peeks for this long.
const GLIMPSE: Duration = Duration::from_secs(5);

pub fn peek(game: GameHandle, peek: Option<Peek>) -> Option<AnyView> {
    let Peek { seat, label } = peek?;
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
            set_timeout(hide, GLIMPSE);
        }
    };
    Some(
        view! {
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
                on:blur=move |_| if game.is_open() && game.glance(|now| now.is_peeking(seat)) { hide() }
                on:click=on_click
                on:contextmenu=|event| event.prevent_default()
            >
                <Icon name="eye" />
            </button>
        }
        .into_any(),
    )
}

pub fn cover(game: GameHandle, cover: Cover) -> AnyView {
    let (is_empty, middle) = (cover.backs.is_empty(), (cover.backs.len() as f64 - 1.0) / 2.0);
    let back = |(index, name): (usize, &'static str)| view! { <span style=format!("--turn:{:.1}", index as f64 - middle)><Picture name /></span> };
    view! {
        <div class="cover" data-cover=cover.awaited.map(Seat::word)>
            <div class="fan" aria-hidden="true">{each(cover.backs.into_iter().enumerate(), back)}</div>
            {is_empty.then(|| view! { <p>{t!("no-cards-yet")}</p> })}
            {peek(game, cover.peek)}
        </div>
    }
    .into_any()
}

pub fn builders(game: GameHandle, builders: Vec<Builder>) -> AnyView {
    let builder = |Builder { who, button, peek: eye }: Builder| {
        view! {
            <li><CommandButton game class="button" button>{name(who)}</CommandButton>{peek(game, eye)}</li>
        }
    };
    view! { <ul class="builders">{each(builders, builder)}</ul> }.into_any()
}
