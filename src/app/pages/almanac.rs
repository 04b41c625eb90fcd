//! `/almanac`: the overview and the index, one entry by its fragment, or with `#all` the whole book.

use leptos::ev::KeyboardEvent;
use leptos_router::hooks::use_location;
use skerry_almanac::{ENTRIES, Entry, OVERVIEW, SHORT_RULES, search};

use crate::almanac::{Body, WayBack};
use crate::html::*;
use crate::platform::{focus, site};
use crate::ui::Icon;

const WHOLE_BOOK: &str = "all";

/// Where the index was left: how far down, and for which entry.
type Bookmark = StoredValue<Option<(f64, &'static str)>>;

fn link(entry: &'static Entry, bookmark: Bookmark) -> Html {
    let mark = move |_| bookmark.set_value(window().scroll_y().ok().map(|y| (y, entry.slug)));
    html! {
        <li>
            <a href=site::href(&format!("/almanac/#{}", entry.slug)) on:click=mark>
                <b>{entry.title}</b>
                {(!entry.also.is_empty()).then(|| html! { <small class="also">{entry.also.join(", ")}</small> })}
                <small>{entry.summary}</small>
            </a>
        </li>
    }
}

fn article(entry: &'static Entry) -> Html {
    html! { <article class="entry"><h2 tabindex="-1">{entry.title}</h2><Body entry /></article> }
}

#[component]
fn Index(query: RwSignal<String>, bookmark: Bookmark, is_lost: bool) -> Html {
    if let Some((y, slug)) = bookmark.write_value().take() {
        on_next_frame(move || {
            focus(&format!(".index a[href$='#{slug}']"));
            window().scroll_to_with_x_and_y(0.0, y);
        });
    }
    let is_searching = memo(move || !query.read().trim().is_empty());
    let found = move || search(&query.read());
    let go = site::navigator();
    let open_first = move |event: KeyboardEvent| {
        if let Some(entry) = found().first().filter(|_| event.key() == "Enter" && is_searching.get()) {
            go(&format!("/almanac/#{}", entry.slug));
        }
    };
    let heading =
        move || if is_searching.get() { format!("{} found", found().len()) } else { "A to Z".into() };
    html! {
        {is_lost.then(|| html! { <p class="problem" role="alert">"The almanac has no entry at that address."</p> })}
        <input type="search" on:keydown=open_first class="search" aria-label="Search the almanac" placeholder="Search: robber, port, longest road…" prop:value=query on:input=move |event| query.set(event_target_value(&event)) />
        <Show when=move || !is_searching.get()>
            {article(&OVERVIEW)}
            <a class="button primary" href=site::href(&format!("/almanac/#{}", SHORT_RULES.slug))>"Read the short rules"</a>
        </Show>
        <h2 aria-live="polite">{heading}</h2>
        <Show when=move || found().is_empty()><p>"Try a single word, or its first few letters, such as win or rob."</p></Show>
        <ul class="index"><For each=found key=|entry| entry.slug children=move |entry| link(entry, bookmark) /></ul>
        <a class="button" href=site::href(&format!("/almanac/#{WHOLE_BOOK}"))><Icon name="print" />"The whole almanac, to print"</a>
    }
}

#[component]
pub fn AlmanacPage() -> Html {
    let location = use_location();
    let slug = memo(move || site::fragment(&location.hash.get()));
    let entry = move || skerry_almanac::entry(&slug.read());
    let (query, bookmark) = (RwSignal::new(String::new()), Bookmark::default());
    let content = move || {
        super::arrive(entry().map_or("Almanac", |entry| entry.title));
        match entry() {
            Some(entry) => {
                on_next_frame(|| _ = focus(".entry h2"));
                article(entry)
            }
            None if slug.get() == WHOLE_BOOK => html! {
                <button type="button" class="button primary" on:click=|_| _ = window().print()><Icon name="print" />"Print"</button>
                <div class="book">{[&OVERVIEW, &SHORT_RULES].into_iter().chain(ENTRIES).map(article).collect_html()}</div>
            },
            None => html! { <Index query bookmark is_lost=!slug.read().is_empty() /> },
        }
    };
    let WayBack(way_back) = use_context().unwrap_or_default();
    let way_back = way_back.write_value().take();
    let up = memo(move || match &way_back {
        _ if !slug.read().is_empty() => ("/almanac/".to_owned(), "Back to the index"),
        Some(route) => (route.clone(), "Back to the game"),
        None => ("/".to_owned(), "Back to the front page"),
    });
    html! {
        <main class="page almanac">
            <header class="page-bar">
                <a class="icon-button" href=move || site::href(&up.read().0) aria-label=move || up.read().1><Icon name="back" /></a>
                <h1 tabindex="-1">"Almanac"</h1>
            </header>
            <div class="column">{content}</div>
        </main>
    }
}
