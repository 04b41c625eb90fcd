//! An entry in a sheet. Its cross-links stay inside it, so the page beneath is never left.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use skerry_almanac::{Entry, SHORT_RULES, entry, for_card, for_progress, for_refusal};
use skerry_engine::{Map, Preset};
use skerry_screen::t;

use super::body::Body;
use crate::platform::{focus, site};
use crate::ui::{Afresh, Dialog, Icon, Topic};

/// The route that a sheet was left from for the whole almanac.
#[derive(Clone, Copy, Default)]
pub struct WayBack(pub StoredValue<Option<String>>);

fn rules_of(preset: Preset) -> &'static Entry {
    let own = match preset {
        Preset::Simple | Preset::Advanced => None,
        Preset::Greater => entry("greater-catan"),
        Preset::Strategy => entry("strategy-settlers"),
        Preset::Crucible => entry("clay-crucible"),
        Preset::Knights => entry("cities-and-knights"),
    };
    own.unwrap_or(&SHORT_RULES)
}

pub fn sheet(topic: Topic, close: Callback<()>) -> impl IntoView {
    let first = match topic {
        Topic::Slug(slug) => entry(slug).unwrap_or(&SHORT_RULES),
        Topic::Game(preset, _) => rules_of(preset),
        Topic::Scenario(map, _) => entry(map.map_or("scenarios", Map::word)).unwrap_or(&SHORT_RULES),
        Topic::Refusal(refusal) => for_refusal(refusal),
        Topic::Card(card) => for_card(card),
        Topic::Progress(card) => for_progress(card),
    };
    // The entries that were followed from the first one.
    let trail = RwSignal::new(Vec::<&'static Entry>::new());
    let shown = move || trail.read().last().copied().unwrap_or(first);
    let turn_to = move |change: &dyn Fn(&mut Vec<&'static Entry>)| {
        trail.update(change);
        request_animation_frame(|| _ = focus(".entry-sheet"));
    };
    let follow = move |event: MouseEvent| {
        let link = event_target::<web_sys::Element>(&event).closest("a[href^='#']").ok().flatten();
        if let Some(entry) = link.and_then(|link| entry(link.get_attribute("href")?.trim_start_matches('#')))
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
            <Afresh key=move || shown().slug>{page(shown())}</Afresh>
        </Dialog>
    }
}
