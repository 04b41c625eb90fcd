//! The designs that are saved by name.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use skerry_screen::t;
use skerry_screen::words::tidy_name;

use super::handle::BenchHandle;
use crate::bin::{self, Deleted, JustDeleted, RecentlyDeleted, SelectBar, Selection};
use crate::platform::storage;
use crate::saves::designs::{KEY_PREFIX, Shelved};
use crate::ui::{IconButton, Keyed};

fn name_of(deleted: &Deleted) -> String {
    deleted.key.strip_prefix(KEY_PREFIX).unwrap_or_default().to_owned()
}

#[component]
pub fn Shelf(bench: BenchHandle) -> impl IntoView {
    let (name, news) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (last, selection) = (RwSignal::new(None), Selection::default());
    let shelf = Memo::new(move |_| {
        storage::track();
        Shelved::all()
    });
    Effect::watch(move || last.track(), move |_, _, _| news.set(String::new()), false);
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(place) = tidy_name(&name.get_untracked()).map(Shelved) else {
            return news.set(t!("designer-name-first"));
        };
        let replaced = bin::delete(&place.key());
        news.set(match place.save(&bench.design.get_untracked()) {
            Ok(()) if replaced.is_some() => {
                t!("designer-saved-over", name = place.0)
            }
            Ok(()) => t!("designer-saved-as", name = place.0),
            Err(fault) => t!("designer-not-stored", why = fault.cause()),
        });
        storage::announce_change();
    };
    let row = move |place: Shelved| {
        let (name, key, place) = (place.0.clone(), place.key(), StoredValue::new(place));
        let open = move |_| match place.read_value().load() {
            Some(design) => bench.start_afresh(|bench| bench.open(design)),
            None => news.set(t!("designer-unreadable")),
        };
        let delete = move || {
            let place = place.get_value();
            last.set(bin::delete(&place.key()).map(|deleted| (place.0, vec![deleted])));
        };
        view! {
            <li>
                <button type="button" on:click=open><b>{name.clone()}</b></button>
                <IconButton icon="delete" label=t!("designer-delete-named", name = &name) on_press=delete />
                {selection.tick(key, name)}
            </li>
        }
    };
    let is_taken = move || tidy_name(&name.read()).is_some_and(|name| shelf.read().contains(&Shelved(name)));
    let groups = Memo::new(move |_| vec![(t!("ui-all"), shelf.read().iter().map(Shelved::key).collect())]);
    view! {
        <form class="rename" on:submit=save>
            <input type="text" aria-label=t!("designer-name-of-the-design") placeholder=t!("designer-a-name-for-this-design") maxlength="60" autocomplete="off" prop:value=name on:input=move |event| name.set(event_target_value(&event)) />
            <button type="submit" class="button">{move || if is_taken() { t!("designer-replace") } else { t!("designer-save") }}</button>
        </form>
        <p class="deleted" role="status" hidden=move || news.read().is_empty()><span>{news}</span></p>
        <JustDeleted last />
        <Show when=move || !shelf.read().is_empty()>
            <SelectBar heading=t!("designer-saved-designs") counted_as="count-designs" selection groups last />
            <ul class="saved shelf"><Keyed each=move || shelf.get() key=Shelved::clone children=row /></ul>
        </Show>
        <p class="quiet">{t!("designer-saved-note")}</p>
        <RecentlyDeleted prefix=KEY_PREFIX name=name_of />
    }
}
