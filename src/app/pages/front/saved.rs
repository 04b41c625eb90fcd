//! The list of saved games.

use leptos::ev::SubmitEvent;
use skerry_engine::Seat;
use skerry_engine::record::MAX_NAME_CHARS;
use wasm_bindgen::JsValue;

use super::entry::{Entries, Entry};
use crate::html::*;
use crate::platform::{focus, site};
use crate::ui::{Dialog, Icon, IconButton, Mark};

fn day(time: f64) -> String {
    let options = js_sys::JSON::parse(r#"{"day":"numeric","month":"short"}"#).unwrap_or(JsValue::UNDEFINED);
    js_sys::Date::new(&time.into()).to_locale_date_string("en-GB", &options).into()
}

fn row(entry: Entry, editing: RwSignal<Option<Entry>>) -> Html {
    let title = entry.title();
    let score = |(seat, points): (Seat, u8)| html! { <span class="stat"><Mark seat />{points}</span> };
    let body = match entry.summary.clone() {
        Ok(summary) => html! {
            <a href=site::href(&entry.slot.route())>
                <b>{summary.title}</b>
                <small>{summary.status}</small>
                {entry.slot.fault().map(|_| html! { <small class="why-not">"Not saved. Export it before you close this page."</small> })}
                <span class="stats">{summary.scores.into_iter().map(score).collect_html()}<small>{day(summary.played)}</small></span>
            </a>
        },
        Err(why) => html! { <div><b>{title.clone()}</b><small>"It is kept, but "{why}"."</small></div> },
    };
    let review = entry.summary.as_ref().is_ok_and(|summary| summary.is_over).then(|| {
        html! { <a class="icon-button" href=site::href(&entry.slot.review_route()) aria-label=format!("Review: {title}") title="Review"><Icon name="chart" /></a> }
    });
    html! {
        <li>
            {body}
            {review}
            <IconButton icon="more" label=format!("Rename, export or delete: {title}") on_press=move || editing.set(Some(entry.clone())) />
        </li>
    }
}

#[component]
pub fn SavedGames(entries: Entries) -> Html {
    let editing = RwSignal::new(None::<Entry>);
    // The game deleted last, with the text that would bring it back.
    let deleted = RwSignal::new(None::<(Entry, String)>);
    let refresh = move |then_focus: &'static str| {
        editing.set(None);
        Entry::list(entries);
        on_next_frame(move || _ = focus(then_focus));
    };
    let editor = move |entry: Entry| {
        let (title, can_rename, entry) =
            (RwSignal::new(entry.title()), entry.summary.is_ok(), StoredValue::new(entry));
        let rename = move |event: SubmitEvent| {
            event.prevent_default();
            entry.read_value().slot.rename(&title.get_untracked());
            refresh(".saved a");
        };
        let delete = move |_| {
            let entry = entry.get_value();
            deleted.set(entry.slot.text().map(|text| (entry.clone(), text)));
            entry.slot.delete();
            refresh(".deleted button");
        };
        html! {
            <Dialog title="Saved game" on_close=move || editing.set(None)>
                <Show when=move || can_rename>
                    <form class="rename" on:submit=rename>
                        <input type="text" aria-label="Name of the game" maxlength=MAX_NAME_CHARS prop:value=title on:input=move |event| title.set(event_target_value(&event)) />
                        <button type="submit" class="button"><Icon name="rename" />"Rename"</button>
                    </form>
                </Show>
                <div class="button-row">
                    <button type="button" class="button" on:click=move |_| entry.read_value().export()><Icon name="export" />"Export"</button>
                    <button type="button" class="button danger" on:click=delete><Icon name="delete" />"Delete"</button>
                </div>
            </Dialog>
        }
    };
    let way_back = move |(entry, text): (Entry, String)| {
        let title = entry.title();
        let restore = move |_| {
            entry.slot.restore(&text);
            deleted.set(None);
            refresh(".saved a");
        };
        html! {
            <p class="deleted" role="status">
                <span>"Deleted: "<bdi>{title}</bdi></span>
                <button type="button" class="button" on:click=restore><Icon name="undo" />"Undo"</button>
            </p>
        }
    };
    html! {
        {move || deleted.get().map(way_back)}
        <Show when=move || entries.read().iter().any(|entries| !entries.is_empty())>
            <h2>"Saved games"</h2>
            <ul class="saved">{move || entries.get().unwrap_or_default().into_iter().map(|entry| row(entry, editing)).collect_html()}</ul>
        </Show>
        {move || editing.get().map(editor)}
    }
}
