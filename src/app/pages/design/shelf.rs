//! The designs that are saved by name.

use leptos::ev::SubmitEvent;

use super::BenchHandle;
use crate::bin::{self, Deleted, JustDeleted, RecentlyDeleted, SelectBar, Selection};
use crate::designer::{KEY_PREFIX, Shelved};
use crate::html::*;
use crate::platform::storage;
use crate::ui::IconButton;
use crate::words::tidy_name;

fn name_of(deleted: &Deleted) -> String {
    deleted.key.strip_prefix(KEY_PREFIX).unwrap_or_default().to_owned()
}

#[component]
pub fn Shelf(bench: BenchHandle) -> Html {
    let (name, news) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (last, selection) = (RwSignal::new(None), Selection::default());
    let shelf = memo(move || {
        storage::track();
        Shelved::all()
    });
    watch(move || last.read(), move || news.set(String::new()));
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(place) = tidy_name(&name.get_untracked()).map(Shelved) else {
            return news.set("Give the design a name first.".into());
        };
        let replaced = bin::delete(&place.key());
        news.set(match place.save(&bench.design.get_untracked()) {
            Ok(()) if replaced.is_some() => {
                format!("Saved: {}. The old one is under Recently deleted.", place.0)
            }
            Ok(()) => format!("Saved: {}", place.0),
            Err(fault) => format!("Kept only until this page closes: {}.", fault.cause()),
        });
        storage::announce_change();
    };
    let row = move |place: Shelved| {
        let (name, key, place) = (place.0.clone(), place.key(), StoredValue::new(place));
        let open = move |_| match place.read_value().load() {
            Some(design) => bench.start_afresh(|bench| bench.open(design)),
            None => news.set("That design cannot be read by this version of Skerry. It is kept.".into()),
        };
        let delete = move || {
            let place = place.get_value();
            last.set(bin::delete(&place.key()).map(|deleted| (place.0, vec![deleted])));
        };
        html! {
            <li>
                <button type="button" on:click=open><b>{name.clone()}</b></button>
                <IconButton icon="delete" label=format!("Delete {name}") on_press=delete />
                {selection.tick(key, name)}
            </li>
        }
    };
    let is_taken = move || tidy_name(&name.read()).is_some_and(|name| shelf.read().contains(&Shelved(name)));
    let groups = memo(move || vec![("All", shelf.read().iter().map(Shelved::key).collect())]);
    html! {
        <form class="rename" on:submit=save>
            <input type="text" aria-label="Name of the design" placeholder="A name for this design" maxlength="60" autocomplete="off" prop:value=name on:input=move |event| name.set(event_target_value(&event)) />
            <button type="submit" class="button">{move || if is_taken() { "Replace" } else { "Save" }}</button>
        </form>
        <p class="deleted" role="status" hidden=move || news.read().is_empty()><span>{news}</span></p>
        <JustDeleted last />
        <Show when=move || !shelf.read().is_empty()>
            <SelectBar heading="Saved designs" noun="design" selection groups last />
            <ul class="saved shelf"><For each=move || shelf.get() key=Shelved::clone children=row /></ul>
        </Show>
        <p class="quiet">"Saved designs are on offer in New game and in the table companion."</p>
        <RecentlyDeleted prefix=KEY_PREFIX name=name_of />
    }
}
