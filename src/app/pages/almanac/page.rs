//! `/almanac`: the overview and the index, one entry by its fragment, or with `#all` the whole book.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use skerry_almanac::{Almanac, Entry};
use skerry_screen::t;

use super::body::Body;
use super::sheet::WayBack;
use crate::platform::{focus, site};
use crate::ui::{Icon, Keyed, arrive};

const WHOLE_BOOK: &str = "all";

/// Where the index was left: how far down, and for which entry.
type Bookmark = StoredValue<Option<(f64, &'static str)>>;

fn link(entry: &'static Entry, bookmark: Bookmark) -> impl IntoView {
    let mark = move |_| bookmark.set_value(window().scroll_y().ok().map(|y| (y, entry.slug.as_str())));
    view! {
        <li>
            <a href=site::href(&format!("/almanac/#{}", entry.slug)) on:click=mark>
                <b>{entry.title.as_str()}</b>
                {(!entry.also.is_empty()).then(|| view! { <small class="also">{entry.also.join(", ")}</small> })}
                <small>{entry.summary.as_str()}</small>
            </a>
        </li>
    }
}

fn article(entry: &'static Entry) -> impl IntoView {
    view! { <article class="entry"><h2 tabindex="-1">{entry.title.as_str()}</h2><Body entry /></article> }
}

#[component]
fn Index(
    almanac: &'static Almanac,
    query: RwSignal<String>,
    bookmark: Bookmark,
    is_lost: bool,
) -> impl IntoView {
    if let Some((y, slug)) = bookmark.write_value().take() {
        request_animation_frame(move || {
            focus(&format!(".index a[href$='#{slug}']"));
            window().scroll_to_with_x_and_y(0.0, y);
        });
    }
    let is_searching = Memo::new(move |_| !query.read().trim().is_empty());
    let found = move || almanac.search(&query.read());
    let go = site::navigator();
    let open_first = move |event: KeyboardEvent| {
        if let Some(entry) = found().first().filter(|_| event.key() == "Enter" && is_searching.get()) {
            go(&format!("/almanac/#{}", entry.slug));
        }
    };
    let heading = move || {
        if is_searching.get() { t!("almanac-found", count = found().len()) } else { t!("almanac-a-to-z") }
    };
    view! {
        {is_lost.then(|| view! { <p class="problem" role="alert">{t!("almanac-no-entry")}</p> })}
        <input type="search" on:keydown=open_first class="search" aria-label=t!("almanac-search-the-almanac") placeholder=t!("almanac-search-example") prop:value=query on:input=move |event| query.set(event_target_value(&event)) />
        <Show when=move || !is_searching.get()>
            {article(&almanac.overview)}
            <a class="button primary" href=site::href(&format!("/almanac/#{}", almanac.short_rules.slug))>{t!("almanac-read-the-short-rules")}</a>
        </Show>
        <h2 aria-live="polite">{heading}</h2>
        <Show when=move || found().is_empty()><p>{t!("almanac-search-advice")}</p></Show>
        <ul class="index"><Keyed each=found key=|entry| entry.slug.clone() children=move |entry| link(entry, bookmark) /></ul>
        <a class="button" href=site::href(&format!("/almanac/#{WHOLE_BOOK}"))><Icon name="print" />{t!("almanac-the-whole-almanac-to-print")}</a>
    }
}

pub fn page(almanac: &'static Almanac) -> impl IntoView {
    let hash = site::use_hash();
    let slug = Memo::new(move |_| site::fragment(&hash.get()));
    let entry = move || almanac.entry(&slug.read());
    let (query, bookmark) = (RwSignal::new(String::new()), Bookmark::default());
    let content = move || {
        arrive(entry().map_or(t!("ui-almanac"), |entry| entry.title.to_owned()));
        match entry() {
            Some(entry) => {
                request_animation_frame(|| _ = focus(".entry h2"));
                article(entry).into_any()
            }
            None if slug.get() == WHOLE_BOOK => view! {
                <button type="button" class="button primary" on:click=|_| _ = window().print()><Icon name="print" />{t!("ui-print")}</button>
                <div class="book">{[&almanac.overview, &almanac.short_rules].into_iter().chain(&almanac.entries).map(article).collect_view()}</div>
            }.into_any(),
            None => view! { <Index almanac query bookmark is_lost=!slug.read().is_empty() /> }.into_any(),
        }
    };
    let WayBack(way_back) = use_context().unwrap_or_default();
    let way_back = way_back.write_value().take();
    let up = Memo::new(move |_| match &way_back {
        _ if !slug.read().is_empty() => ("/almanac/".to_owned(), t!("almanac-back-to-the-index")),
        Some(route) => (route.clone(), t!("almanac-back-to-the-game")),
        None => ("/".to_owned(), t!("ui-to-front-page")),
    });
    view! {
        <main class="page almanac">
            <header class="page-bar">
                <a class="icon-button" href=move || site::href(&up.read().0) aria-label=move || up.get().1><Icon name="back" /></a>
                <h1 tabindex="-1">{t!("ui-almanac")}</h1>
            </header>
            <div class="column">{content}</div>
        </main>
    }
}
