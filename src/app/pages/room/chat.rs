//! Quick phrases and short messages.

use std::time::Duration;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use skerry_remote::{Said, limits};
use skerry_screen::t;
use skerry_screen::words::name_or_colour;

use super::presence::Presence;
use crate::settings::use_settings;
use crate::ui::{Dialog, IconButton, Keyed, Mark, Switch};

const SHOWN_FOR: Duration = Duration::from_secs(7);

/// A phrase travels as its key, so that each device shows it in its own words.
const PHRASES: [(&str, &str); 6] = [
    (":hello", "room-phrase-hello"),
    (":well-played", "room-phrase-well-played"),
    (":ouch", "room-phrase-ouch"),
    (":your-turn", "room-phrase-your-turn"),
    (":moment", "room-phrase-moment"),
    (":again", "room-phrase-again"),
];

fn line(Said { name, seat, text, .. }: Said) -> impl IntoView {
    let text = PHRASES.iter().find(|(key, _)| *key == text).map_or(text, |(_, id)| t!(id));
    let name = match seat {
        Some(seat) => name_or_colour(&name, seat),
        None if name.is_empty() => t!("room-host"),
        None => name,
    };
    view! { <li>{seat.map(|seat| view! { <Mark seat /> })}<b><bdi>{name}</bdi></b>" "<bdi>{text}</bdi></li> }
}

/// The last of what is said from now on, for a page that has no chat.
pub fn newest_message(presence: Presence) -> ViewFn {
    let (settings, before) = (use_settings(), presence.said.read_untracked().last().cloned());
    let newest = Memo::new(move |_| {
        presence
            .said
            .read()
            .last()
            .filter(|&said| Some(said) != before.as_ref() && !settings.read().mutes_chat)
            .cloned()
    });
    (move || view! { <div class="room-strip news" role="log"><ul>{move || newest.get().map(line)}</ul></div> }).into()
}

#[component]
pub fn Chat(presence: Presence, say: Callback<String>) -> impl IntoView {
    let (settings, is_open, typed) = (use_settings(), RwSignal::new(false), RwSignal::new(String::new()));
    let latest = move || presence.said.read().last().map_or(0, |said| said.number);
    // What was said before this screen opened, or while its sheet was open, is not shown over the board.
    let read = RwSignal::new(untrack(latest));
    Effect::watch(
        latest,
        move |&number, _, _| {
            set_timeout(move || _ = read.try_update(|read| *read = number.max(*read)), SHOWN_FOR)
        },
        false,
    );
    let opened_at = RwSignal::new(untrack(latest));
    let close = move || {
        opened_at.set(untrack(latest));
        read.set(untrack(latest));
        is_open.set(false);
    };
    let fresh = move || {
        let is_shown = |said: &Said| {
            said.number > read.get().max(latest().saturating_sub(2))
                && !settings.read().mutes_chat
                && !is_open.get()
        };
        presence.said.get().into_iter().filter(is_shown).collect::<Vec<_>>()
    };
    let has_unread = move || {
        let roster = presence.roster.read();
        let is_own = |said: &Said| {
            roster
                .iter()
                .flat_map(|it| &it.places)
                .any(|place| place.is_yours && Some(place.seat) == said.seat)
        };
        !settings.read().mutes_chat
            && presence.said.read().iter().any(|said| said.number > opened_at.get() && !is_own(said))
    };
    let phrase = move |(key, id): (&'static str, &'static str)| {
        let send = move |_| {
            close();
            say.run(key.into());
        };
        view! { <button type="button" class="button" on:click=send>{t!(id)}</button> }
    };
    let send = move |event: SubmitEvent| {
        event.prevent_default();
        say.run(std::mem::take(&mut *typed.write()));
    };
    view! {
        <div class:unread=has_unread>
            <IconButton class="float hint" icon="chat" label=t!("room-chat") on_press=move || is_open.set(true) />
        </div>
        <div class="bubbles" role="log"><ul><Keyed each=fresh key=Said::clone children=line /></ul></div>
        <Show when=move || is_open.get()>
            <Dialog title=t!("room-chat") on_close=close>
                <div class="phrases">{PHRASES.map(phrase).collect_view()}</div>
                <form class="rename" on:submit=send>
                    <input type="text" aria-label=t!("room-message") placeholder=t!("room-message") maxlength=limits::MESSAGE_CHARS autocomplete="off" enterkeyhint="send" prop:value=typed on:input=move |event| typed.set(event_target_value(&event)) />
                    <button type="submit" class="button">{t!("ui-send")}</button>
                </form>
                <div class="said" role="log"><ul><Keyed each=move || presence.said.get().into_iter().rev() key=Said::clone children=line /></ul></div>
                <Switch label=t!("room-show-chat") is_on=Signal::derive(move || !settings.read().mutes_chat) on_change=move |is_on: bool| settings.write().mutes_chat = !is_on />
            </Dialog>
        </Show>
    }
}
