//! What has happened, turn by turn.

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use skerry_screen::show::log::{Line, Log, Turn};
use skerry_screen::t;
use web_sys::Element;

use crate::handle::GameHandle;
use crate::panels::parts::{line, marks};
use crate::ui::Keyed;

/// How many events are told at first.
const PAGE: usize = 80;

fn entry(game: GameHandle, close: Callback<()>, Line { text, pictures, place }: Line) -> AnyView {
    let face = view! { <span class="unseen">{text.clone()}</span><span class="event" aria-hidden="true">{line(pictures)}</span> };
    let point = move || game.pointed.set(place);
    // A tap's ring stays, as the sheet that was tapped has gone.
    let leave = move |event: PointerEvent| {
        if event.pointer_type() == "mouse"
            && event_target::<Element>(&event).closest("dialog").is_ok_and(|it| it.is_none())
        {
            game.pointed.set(None);
        }
    };
    match place {
        None => view! { <li title=text>{face}</li> }.into_any(),
        Some(_) => view! {
            <li title=text>
                <button type="button" on:click=move |_| { point(); close.run(()); } on:pointerenter=move |_| point() on:pointerleave=leave>{face}</button>
            </li>
        }.into_any(),
    }
}

#[component]
pub fn LogList(game: GameHandle, close: Callback<()>) -> impl IntoView {
    let count = RwSignal::new(PAGE);
    let log = game.shown(move |now| Log::of(now, count.get()));
    let turn = move |Turn { index, heading, .. }: Turn| {
        let lines = Memo::new(move |_| {
            log.read()
                .turns
                .iter()
                .find(|turn| turn.index == index)
                .map(|turn| turn.lines.clone())
                .unwrap_or_default()
        });
        let class = heading.as_ref().map(|(who, _)| format!("seat-{}", who.seat));
        view! {
            <li class=class>
                {heading.map(|(who, words)| view! { <h3>{marks([who.seat])}{words}</h3> })}
                <ol><Keyed each=move || lines.get().into_iter().enumerate() key=Clone::clone let:((_, it))>{entry(game, close, it)}</Keyed></ol>
            </li>
        }
    };
    view! {
        <div class="log" tabindex="0" role="region" aria-label=t!("log")>
            <ol><Keyed each=move || log.get().turns key=|turn| (turn.index, turn.heading.clone()) children=turn /></ol>
            <Show when=move || log.read().turns.is_empty()><p class="quiet">{t!("log-empty")}</p></Show>
            <Show when=move || log.read().has_earlier>
                <button type="button" class="button" on:click=move |_| count.update(|count| *count *= 4)>{t!("log-earlier")}</button>
            </Show>
        </div>
    }
}
