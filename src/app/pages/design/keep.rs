//! Sharing the design, and saving it by name.

use leptos::ev::SubmitEvent;
use skerry_engine::Preset;

use super::BenchHandle;
use crate::designer::Shelved;
use crate::html::*;
use crate::platform::site;
use crate::platform::storage::StorageFault;
use crate::share::{ShareLink, address};
use crate::ui::{Icon, IconButton};
use crate::words::tidy_name;

#[component]
fn Shelf(bench: BenchHandle) -> Html {
    let (name, shelf) = (RwSignal::new(String::new()), RwSignal::new(Shelved::all()));
    // The design that was deleted or replaced last, with the text that would bring it back.
    let (news, deleted) = (RwSignal::new(String::new()), RwSignal::new(None::<(Shelved, String)>));
    let report = move |place: &Shelved, written: Result<(), StorageFault>| {
        news.set(
            written.map_or("Kept only until this page closes: storage is blocked or full.".into(), |()| {
                format!("Saved: {}", place.0)
            }),
        );
        shelf.set(Shelved::all());
    };
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(place) = tidy_name(&name.get_untracked()).map(Shelved) else {
            return news.set("Give the design a name first.".into());
        };
        deleted.set(place.text().map(|text| (place.clone(), text)));
        report(&place, place.save(&bench.design.get_untracked()));
    };
    let way_back = move |(place, text): (Shelved, String)| {
        let restore = move |_| {
            report(&place, place.restore(&text));
            deleted.set(None);
        };
        html! { <button type="button" class="button" on:click=restore>"Bring back"</button> }
    };
    let row = move |place: Shelved| {
        let place = StoredValue::new(place);
        let open = move |_| match place.read_value().load() {
            Some(design) => bench.change(|bench| bench.open(design)),
            None => news.set("That design cannot be read by this version of Skerry. It is kept.".into()),
        };
        let delete = move || {
            let place = place.get_value();
            deleted.set(place.text().map(|text| (place.clone(), text)));
            news.set(format!("Deleted: {}", place.0));
            place.delete();
            shelf.set(Shelved::all());
        };
        html! {
            <li>
                <button type="button" on:click=open><b>{place.get_value().0}</b></button>
                <IconButton icon="delete" label=format!("Delete {}", place.get_value().0) on_press=delete />
            </li>
        }
    };
    let is_taken = move || tidy_name(&name.read()).is_some_and(|name| shelf.read().contains(&Shelved(name)));
    html! {
        <h2>"Saved designs"</h2>
        <form class="rename" on:submit=save>
            <input type="text" aria-label="Name of the design" placeholder="A name" maxlength="60" autocomplete="off" prop:value=name on:input=move |event| name.set(event_target_value(&event)) />
            <button type="submit" class="button">{move || if is_taken() { "Replace" } else { "Save" }}</button>
        </form>
        <p class="deleted" role="status" hidden=move || news.read().is_empty()>
            <span>{news}</span>
            {move || deleted.get().map(way_back)}
        </p>
        <ul class="saved shelf"><For each=move || shelf.get() key=Shelved::clone children=row /></ul>
    }
}

#[component]
pub fn SharePanel(bench: BenchHandle, shows_sheet: RwSignal<bool>) -> Html {
    let no_companion = bench.why_not(Preset::Strategy);
    html! {
        <ShareLink address=Signal::derive(move || address("/design/", &bench.design.read().link())) of="board" />
        <button type="button" class="button" on:click=move |_| shows_sheet.set(true)><Icon name="print" />"Lay-out sheet and pictures"</button>
        {move || match no_companion.get() {
            None => html! {
                <a class="button" href=site::href(&format!("/table/#{}", bench.design.read().link()))><Icon name="sound" />"Open in the table companion"</a>
            },
            Some(why) => html! { <p class="quiet">"The table companion cannot use this board. "{why}</p> },
        }}
        <Shelf bench />
    }
}
