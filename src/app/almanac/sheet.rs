//! An entry in a sheet. Its cross-links stay inside it, so the page beneath is never left.

use leptos::ev::MouseEvent;
use skerry_almanac::{Entry, SHORT_RULES, entry, for_card, for_progress, for_refusal};
use skerry_engine::Preset;

use super::{Body, Topic, WayBack, close_entry};
use crate::html::*;
use crate::platform::{focus, site};
use crate::ui::{Dialog, Icon};
use crate::words::counted;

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

pub fn sheet(topic: Topic) -> Html {
    let first = match topic {
        Topic::Slug(slug) => entry(slug).unwrap_or(&SHORT_RULES),
        Topic::Game(preset, _) => rules_of(preset),
        Topic::Refusal(refusal) => for_refusal(refusal),
        Topic::Card(card) => for_card(card),
        Topic::Progress(card) => for_progress(card),
    };
    // The entries that were followed from the first one.
    let (trail, close) = (RwSignal::new(Vec::<&'static Entry>::new()), close_entry());
    let shown = move || trail.read().last().copied().unwrap_or(first);
    let turn_to = move |change: &dyn Fn(&mut Vec<&'static Entry>)| {
        trail.update(change);
        on_next_frame(|| _ = focus(".entry-sheet"));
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
        close();
    };
    let target = if let Topic::Game(_, target) = topic { Some(target) } else { None };
    let page = move |entry: &'static Entry| {
        html! {
            <div class="entry-sheet" tabindex="-1" on:click=follow>
                {target.map(|target| html! { <p class="deleted"><b>"This game is played to "{counted(target, "point")}"."</b></p> })}
                <Body entry />
                <div class="button-row">
                    {(!trail.read_untracked().is_empty()).then(|| html! {
                        <button type="button" class="button" on:click=move |_| turn_to(&|trail| _ = trail.pop())><Icon name="back" />"Back"</button>
                    })}
                    <a class="button" href=site::href("/almanac/") on:click=leave><Icon name="book" />"All entries"</a>
                </div>
            </div>
        }
    };
    html! {
        <Dialog title=Signal::derive(move || shown().title.to_owned()) on_close=close>
            <For each=move || [shown()] key=|entry| entry.slug children=page />
        </Dialog>
    }
}
