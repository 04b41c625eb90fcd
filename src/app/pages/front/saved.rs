//! The list of saved games.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_engine::record::MAX_NAME_CHARS;
use skerry_screen::t;

use super::entry::{Entries, Entry};
use crate::bin::{self, Deleted, JustDeleted, RecentlyDeleted, SelectBar, Selection};
use crate::platform::{focus, site, written_time};
use crate::saves::rooms::{End, StoredRoom};
use crate::saves::summary::Summary;
use crate::ui::{Dialog, FileButtons, Icon, IconButton, Keyed, Mark};

fn row(entry: Entry, editing: RwSignal<Option<Entry>>, selection: Selection) -> impl IntoView {
    let (title, slot) = (entry.title(), entry.slot.clone());
    let score = |(seat, points): (Seat, u8)| view! { <span class="stat"><Mark seat />{points}</span> };
    let tick = entry.can_be_deleted().then(|| selection.tick(slot.key(), title.clone()));
    let body = match entry.summary.clone() {
        Ok(summary) => view! {
            <a href=site::href(&entry.slot.route())>
                <b>{summary.title}</b>
                <small>{if summary.is_rated { t!("saves-status", game = t!("rated"), state = summary.status) } else { summary.status }}</small>
                {slot.is_restored_copy().then(|| view! { <small><b>{t!("front-restored-copy", count = summary.moves)}</b></small> })}
                {move || slot.fault().map(|_| view! { <small class="why-not">{t!("front-not-saved")}</small> })}
                <span class="stats">{summary.scores.into_iter().map(score).collect_view()}<small>{written_time(summary.played)}</small></span>
            </a>
        }.into_any(),
        Err(why) => view! { <div><b>{title.clone()}</b><small>{t!("front-kept-unopened", why)}</small></div> }.into_any(),
    };
    let review = (entry.is_over() == Some(true)).then(|| {
        view! { <a class="icon-button" href=site::href(&entry.slot.review_route()) aria-label=t!("front-review-of", title = &title) title=t!("review")><Icon name="chart" /></a> }
    });
    view! {
        <li>
            {body}
            {review}
            <IconButton icon="more" label=t!("front-edit-game", title) on_press=move || editing.set(Some(entry.clone())) />
            {tick}
        </li>
    }
}

fn name_of(deleted: &Deleted) -> String {
    match deleted.key.split_once('.') {
        Some(("game", _)) => deleted
            .text()
            .and_then(|text| Summary::unchecked(&text))
            .map_or(t!("front-a-game"), |it| it.title),
        Some(("room", _)) => {
            (deleted.text().and_then(|text| serde_json::from_str::<StoredRoom<End>>(&text).ok()))
                .map_or(t!("room-deleted"), |room| room.title())
        }
        Some((_, name)) => t!("front-design", name),
        None if deleted.key == "draft" => t!("front-an-unsaved-design"),
        None => t!("front-a-table-companion-game"),
    }
}

#[component]
pub fn SavedGames(entries: Entries) -> impl IntoView {
    let (editing, last, selection) =
        (RwSignal::new(None::<Entry>), RwSignal::new(None), Selection::default());
    let editor = move |entry: Entry| {
        let (title, can_rename, entry) =
            (RwSignal::new(entry.title()), entry.summary.is_ok(), StoredValue::new(entry));
        let (is_at_stake, can_delete) = entry.with_value(|it| (it.is_at_stake(), it.can_be_deleted()));
        let rename = move |event: SubmitEvent| {
            event.prevent_default();
            entry.read_value().slot.rename(&title.get_untracked());
            editing.set(None);
            entries.refresh();
            request_animation_frame(|| _ = focus(".saved a"));
        };
        let delete = move |_| {
            let entry = entry.get_value();
            last.set(bin::delete(&entry.slot.key()).map(|deleted| (entry.title(), vec![deleted])));
            editing.set(None);
        };
        view! {
            <Dialog title=t!("front-saved-game") on_close=move || editing.set(None)>
                <Show when=move || can_rename>
                    <form class="rename" on:submit=rename>
                        <input type="text" aria-label=t!("front-name-of-the-game") maxlength=MAX_NAME_CHARS prop:value=title on:input=move |event| title.set(event_target_value(&event)) />
                        <button type="submit" class="button"><Icon name="rename" />{t!("front-rename")}</button>
                    </form>
                </Show>
                {is_at_stake.then(|| view! { <p class="quiet">{t!(if can_delete { "front-delete-rated" } else { "room-close-rated" })}</p> })}
                <div class="button-row">
                    {(!is_at_stake).then(|| view! { <FileButtons label=t!("export") hand_over=move |way| entry.read_value().export(way) /> })}
                    {can_delete.then(|| view! { <button type="button" class="button danger" on:click=delete><Icon name="delete" />{t!("front-delete")}</button> })}
                </div>
            </Dialog>
        }
    };
    let groups = Memo::new(move |_| {
        let keys = |only_over: bool| {
            let all = entries.all.read();
            all.iter()
                .filter(|it| if only_over { it.is_over() == Some(true) } else { it.can_be_deleted() })
                .map(|it| it.slot.key())
                .collect()
        };
        vec![(t!("ui-all"), keys(false)), (t!("front-finished"), keys(true))]
    });
    view! {
        <JustDeleted last />
        <Show when=move || !entries.all.read().is_empty()>
            <SelectBar heading=t!("front-saved-games") counted_as="count-games" selection groups last />
            <ul class="saved">
                <Keyed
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
