//! The almanac's entries, on their own page or in a sheet over any other.

mod figure;

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use skerry_almanac::{Block, Entry};

use crate::platform::{focus, site};
use crate::ui::{Dialog, Icon};

/// The entries that were followed to reach the one in the sheet, which is the last.
#[derive(Clone, Copy, Default)]
struct Trail(RwSignal<Vec<&'static str>>);

/// A function that opens an entry over the present page, by its slug.
pub fn open_entry() -> impl Fn(&'static str) + Copy + Send + Sync {
    let Trail(trail) = use_context().unwrap_or_default();
    move |slug| trail.set(vec![slug])
}

pub fn provide() {
    provide_context(Trail::default());
}

#[component]
pub fn Body(entry: &'static Entry) -> impl IntoView {
    let block = |block: &'static Block| match block {
        // The HTML is made from the project's own Markdown when the app is built.
        Block::Html(html) => view! { <div inner_html=*html></div> }.into_any(),
        Block::Figure(figure) => view! { <figure::Example figure /> }.into_any(),
    };
    view! {
        <div class="entry-body">
            {(!entry.also.is_empty()).then(|| view! { <p class="quiet">"Also: "{entry.also.join(", ")}</p> })}
            <p>{entry.summary}</p>
            {entry.body.iter().map(block).collect_view()}
        </div>
    }
}

/// The sheet that [`open_entry`] opens. Its cross-links stay inside it, so the page beneath is never left.
#[component]
pub fn Sheet() -> impl IntoView {
    let Trail(trail) = use_context().unwrap_or_default();
    let entry = move || trail.read().last().and_then(|slug| skerry_almanac::entry(slug));
    let turn_to = move |change: &dyn Fn(&mut Vec<&'static str>)| {
        trail.update(change);
        request_animation_frame(|| _ = focus(".entry-sheet"));
    };
    let follow = move |event: MouseEvent| {
        let link = event_target::<web_sys::Element>(&event).closest("a[href^='#']").ok().flatten();
        if let Some(entry) =
            link.and_then(|link| skerry_almanac::entry(link.get_attribute("href")?.trim_start_matches('#')))
        {
            event.prevent_default();
            turn_to(&|trail| trail.push(entry.slug));
        }
    };
    let page = move |entry: &'static Entry| {
        view! {
            <div class="entry-sheet" tabindex="-1" on:click=follow>
                <Body entry />
                <div class="button-row">
                    {(trail.read().len() > 1).then(|| view! {
                        <button type="button" class="button" on:click=move |_| turn_to(&|trail| _ = trail.pop())><Icon name="back" />"Back"</button>
                    })}
                    <a class="button" href=site::href("/almanac") on:click=move |_| trail.set(Vec::new())><Icon name="book" />"All entries"</a>
                </div>
            </div>
        }
    };
    view! {
        <Show when=move || entry().is_some()>
            <Dialog title=Signal::derive(move || entry().map_or("", |entry| entry.title).to_owned()) on_close=move || trail.set(Vec::new())>
                <For each=entry key=|entry| entry.slug children=page />
            </Dialog>
        </Show>
    }
}
