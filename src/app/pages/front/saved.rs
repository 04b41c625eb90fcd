//! The list of saved games.

use leptos::ev::SubmitEvent;
use skerry_engine::Seat;
use skerry_engine::record::MAX_NAME_CHARS;

use super::entry::{Entries, Entry};
use crate::bin::{self, Deleted, JustDeleted, RecentlyDeleted, SelectBar, Selection};
use crate::html::*;
use crate::platform::{focus, site, written_time};
use crate::saves::summary::Summary;
use crate::ui::{Dialog, FileButtons, Icon, IconButton, Mark};
use crate::words::counted;

fn row(entry: Entry, editing: RwSignal<Option<Entry>>, selection: Selection) -> Html {
    let (title, slot) = (entry.title(), entry.slot.clone());
    let score = |(seat, points): (Seat, u8)| html! { <span class="stat"><Mark seat />{points}</span> };
    let tick = selection.tick(slot.key(), title.clone());
    let body = match entry.summary.clone() {
        Ok(summary) => html! {
            <a href=site::href(&slot.route())>
                <b>{summary.title}</b>
                <small>{summary.status}</small>
                {slot.is_restored_copy().then(|| html! { <small><b>"Copy from a backup, at "{counted(summary.moves as u32, "move")}</b></small> })}
                {move || slot.fault().map(|_| html! { <small class="why-not">"Not saved. Make room, or export it."</small> })}
                <span class="stats">{summary.scores.into_iter().map(score).collect_html()}<small>{written_time(summary.played)}</small></span>
            </a>
        },
        Err(why) => html! { <div><b>{title.clone()}</b><small>"It is kept, but "{why}"."</small></div> },
    };
    let review = (entry.is_over() == Some(true)).then(|| {
        html! { <a class="icon-button" href=site::href(&entry.slot.review_route()) aria-label=format!("Review: {title}") title="Review"><Icon name="chart" /></a> }
    });
    html! {
        <li>
            {body}
            {review}
            <IconButton icon="more" label=format!("Rename, export or delete: {title}") on_press=move || editing.set(Some(entry.clone())) />
            {tick}
        </li>
    }
}

fn name_of(deleted: &Deleted) -> String {
    match deleted.key.split_once('.') {
        Some(("game", _)) => {
            deleted.text().and_then(|text| Summary::unchecked(&text)).map_or("A game".into(), |it| it.title)
        }
        Some((_, name)) => format!("Design: {name}"),
        None if deleted.key == "draft" => "An unsaved design".into(),
        None => "A table companion game".into(),
    }
}

#[component]
pub fn SavedGames(entries: Entries) -> Html {
    let (editing, last, selection) =
        (RwSignal::new(None::<Entry>), RwSignal::new(None), Selection::default());
    let editor = move |entry: Entry| {
        let (title, can_rename, entry) =
            (RwSignal::new(entry.title()), entry.summary.is_ok(), StoredValue::new(entry));
        let rename = move |event: SubmitEvent| {
            event.prevent_default();
            entry.read_value().slot.rename(&title.get_untracked());
            editing.set(None);
            entries.refresh();
            on_next_frame(|| _ = focus(".saved a"));
        };
        let delete = move |_| {
            let entry = entry.get_value();
            last.set(bin::delete(&entry.slot.key()).map(|deleted| (entry.title(), vec![deleted])));
            editing.set(None);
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
                    <FileButtons label="Export" hand_over=move |way| entry.read_value().export(way) />
                    <button type="button" class="button danger" on:click=delete><Icon name="delete" />"Delete"</button>
                </div>
            </Dialog>
        }
    };
    let groups = memo(move || {
        let keys = |only_over: bool| {
            let all = entries.all.read();
            all.iter().filter(|it| !only_over || it.is_over() == Some(true)).map(|it| it.slot.key()).collect()
        };
        vec![("All", keys(false)), ("Finished", keys(true))]
    });
    html! {
        <JustDeleted last />
        <Show when=move || !entries.all.read().is_empty()>
            <SelectBar heading="Saved games" noun="game" selection groups last />
            <ul class="saved">
                <For
                    each=move || entries.all.get()
                    key=|entry| (entry.slot.clone(), entry.stamp.clone(), entry.title(), entry.is_checked)
                    children=move |entry| row(entry, editing, selection)
                />
            </ul>
        </Show>
        <RecentlyDeleted prefix="" name=name_of />
        {move || editing.get().map(editor)}
    }
}
