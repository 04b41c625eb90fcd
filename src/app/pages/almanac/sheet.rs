//! An entry in a sheet. Its cross-links stay inside it, so the page beneath is never left.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use skerry_almanac::{Almanac, Entry};
use skerry_engine::{Map, Preset};
use skerry_screen::t;

use super::body::Body;
use crate::platform::{focus, site};
use crate::ui::{Afresh, Dialog, Icon, Topic};

/// The route that a sheet was left from for the whole almanac.
#[derive(Clone, Copy, Default)]
pub struct WayBack(pub StoredValue<Option<String>>);

fn rules_of(preset: Preset) -> &'static str {
    match preset {
        Preset::Simple | Preset::Advanced => "short-rules",
        Preset::Greater => "greater-catan",
        Preset::Strategy => "strategy-settlers",
        Preset::Crucible => "clay-crucible",
        Preset::Knights => "cities-and-knights",
    }
}

fn entry_on(almanac: &Almanac, topic: Topic) -> &Entry {
    let slug = match topic {
        Topic::Slug(slug) => slug,
        Topic::Game(preset, _) => rules_of(preset),
        Topic::Scenario(map, _) => map.map_or("scenarios", Map::word),
        Topic::Refusal(refusal) => return almanac.for_refusal(refusal),
        Topic::Card(card) => return almanac.for_card(card),
        Topic::Progress(card) => return almanac.for_progress(card),
    };
    almanac.entry(slug).unwrap_or(&almanac.short_rules)
}

pub fn sheet(almanac: &'static Almanac, topic: Topic, close: Callback<()>) -> impl IntoView {
    let first = entry_on(almanac, topic);
    // The entries that were followed from the first one.
    let trail = RwSignal::new(Vec::<&'static Entry>::new());
    let shown = move || trail.read().last().copied().unwrap_or(first);
    let turn_to = move |change: &dyn Fn(&mut Vec<&'static Entry>)| {
        trail.update(change);
        request_animation_frame(|| _ = focus(".entry-sheet"));
    };
    let follow = move |event: MouseEvent| {
        let link = event_target::<web_sys::Element>(&event).closest("a[href^='#']").ok().flatten();
        if let Some(entry) =
            link.and_then(|link| almanac.entry(link.get_attribute("href")?.trim_start_matches('#')))
        {
            event.prevent_default();
            turn_to(&|trail| trail.push(entry));
        }
    };
    let WayBack(way_back) = use_context().unwrap_or_default();
    let leave = move |_| {
        way_back.set_value(Some(site::present_route()));
        close.run(());
    };
    let target =
        if let Topic::Game(_, target) | Topic::Scenario(_, target) = topic { Some(target) } else { None };
    let page = move |entry: &'static Entry| {
        view! {
            <div class="entry-sheet" tabindex="-1" on:click=follow>
                {target.map(|target| view! { <p class="deleted"><b>{t!("almanac-target", count = target)}</b></p> })}
                <Body entry />
                <div class="button-row">
                    {(!trail.read_untracked().is_empty()).then(|| view! {
                        <button type="button" class="button" on:click=move |_| turn_to(&|trail| _ = trail.pop())><Icon name="back" />{t!("ui-back")}</button>
                    })}
                    <a class="button" href=site::href("/almanac/") on:click=leave><Icon name="book" />{t!("almanac-all-entries")}</a>
                </div>
            </div>
        }
    };
    view! {
        <Dialog title=Signal::derive(move || shown().title.to_owned()) on_close=close>
            <Afresh key=move || shown().slug.as_str()>{page(shown())}</Afresh>
        </Dialog>
    }
}
