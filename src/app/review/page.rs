//! `/review/`: a saved game by `#game=ID`, a shared one by `#r=CODE`, or else the one played last.

use std::sync::Arc;

use leptos_router::hooks::use_location;
use skerry_engine::Game;
use skerry_review::{Mistake, link};

use super::retry::Verdict;
use super::study::Progress;
use super::{Past, dice, ledger, luck, plot, replay, retry, skill};
use crate::board::Spot;
use crate::flow::Aside;
use crate::html::*;
use crate::pages::{Notice, arrive};
use crate::platform::{chance, find, focus, site};
use crate::saves::{Save, Slot};
use crate::ui::{Icon, Segments};
use crate::words::{game_title, sentence};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Tab {
    Replay,
    Charts,
    Luck,
    Skill,
    Share,
}

const TABS: &[(Tab, &str)] = &[
    (Tab::Replay, "Replay"),
    (Tab::Charts, "Charts"),
    (Tab::Luck, "Luck"),
    (Tab::Skill, "Skill"),
    (Tab::Share, "Share"),
];

/// The places of a move that was made, and of a better one.
type Rings = (Vec<Spot>, Vec<Spot>);

#[derive(Clone, Copy)]
pub struct Review {
    past: StoredValue<Arc<Past>>,
    /// The bots and the habits that a game played on from here keeps.
    pub(super) habits: StoredValue<Aside>,
    pub(super) position: RwSignal<usize>,
    pub(super) rings: RwSignal<Option<Rings>>,
    pub(super) progress: RwSignal<Progress>,
    pub(super) retry: RwSignal<Option<Mistake>>,
    /// The position of the last retry, and what was said of it.
    pub(super) verdict: RwSignal<Option<(usize, Verdict)>>,
}

impl Review {
    pub(super) fn past(self) -> Arc<Past> {
        self.past.get_value()
    }

    pub(super) fn go_to(self, position: usize) {
        self.position.set(position.min(self.past().timeline.last()));
        self.rings.set(None);
    }
}

fn screen(review: Review, tab: RwSignal<Tab>, way_back: String) -> Html {
    let panel = move |tab: Tab| {
        let past = review.past();
        let content = match tab {
            Tab::Replay => html! { <replay::Hands review /> },
            Tab::Charts => html! { {plot::points(&past)}{luck::rolls(&past)}{ledger::ledger(&past)} },
            Tab::Luck => html! { {luck::luck(&past)}{dice::check(&past)} },
            Tab::Skill => html! { <skill::Skill review /> },
            Tab::Share => dice::share(&past, review.habits.get_value()),
        };
        html! { <div class="charts review-tab" tabindex="0">{content}</div> }
    };
    let needs_board =
        move || tab.get() == Tab::Replay || (tab.get() == Tab::Skill && review.rings.read().is_some());
    html! {
        <main class="review" class:with-board=needs_board>
            <header class="page-bar">
                <a class="icon-button" href=site::href(&way_back) aria-label="Back"><Icon name="back" /></a>
                <h1 tabindex="-1">"Review"</h1>
                <bdi class="quiet">{game_title(review.past().timeline.record())}</bdi>
            </header>
            <replay::Board review />
            <replay::Transport review />
            <section class="review-panel" aria-label="Findings">
                <Segments label="Part of the review" options=TABS value=move || tab.get() on_change=move |next| tab.set(next) />
                <For each=move || [tab.get()] key=|&tab| tab children=panel />
            </section>
        </main>
    }
}

fn review(game: &Game, habits: Aside, way_back: String) -> Html {
    let past = Past::of(game);
    let review = Review {
        position: RwSignal::new(past.timeline.last()),
        past: StoredValue::new(past),
        habits: StoredValue::new(habits),
        rings: RwSignal::default(),
        progress: RwSignal::default(),
        retry: RwSignal::default(),
        verdict: RwSignal::default(),
    };
    let (tab, tried) = (RwSignal::new(Tab::Replay), StoredValue::new(None));
    let view = move |mistake: Option<Mistake>| {
        if let Some(screen) = mistake.and_then(|mistake| retry::retry(review, mistake)) {
            tried.set_value(mistake.map(|mistake| format!("[data-mistake='{}']", mistake.position)));
            return screen;
        }
        arrive("Review");
        if let Some(item) = tried.get_value() {
            on_next_frame(move || {
                focus(&format!("{item} button"));
                find(&item).inspect(|item| item.scroll_into_view());
            });
        }
        screen(review, tab, way_back.clone())
    };
    html! { <For each=move || [review.retry.get()] key=Option::is_some children=view /> }
}

fn open(hash: String) -> Html {
    let fragment = site::fragment(&hash);
    let opened = match fragment.strip_prefix("r=") {
        Some(code) => (link::decode(code).map_err(|error| error.to_string()))
            .and_then(|record| Game::new(record, chance::seed()).map_err(sentence))
            .map(|game| review(&game, Aside::default(), "/".into())),
        None if !fragment.is_empty() && Slot::from_fragment(&hash).is_none() => {
            Err(link::LinkError::Altered.to_string())
        }
        None => (Slot::from_fragment(&hash).or_else(Slot::latest))
            .and_then(|slot| Some((slot.text()?, slot)))
            .ok_or(
                "This browser has no such game. To pass a finished game on, use the link under Share."
                    .to_owned(),
            )
            .and_then(|(text, slot)| Ok((Save::parse(&text).map_err(sentence)?, slot)))
            .map(|(save, slot)| review(&save.game, save.aside.habits(), slot.route())),
    };
    opened.unwrap_or_else(|why| html! { <Notice title="Nothing to review">{why}</Notice> })
}

#[component]
pub fn ReviewPage() -> Html {
    crate::expansion::install();
    let fragment = use_location().hash;
    html! { <For each=move || [fragment.get()] key=String::clone children=open /> }
}
