//! `/review/`: a saved game by `#game=ID`, a shared one by `#r=CODE`, or else the one played last.

use leptos::prelude::*;
use skerry_engine::Game;
use skerry_review::{Mistake, link};
use skerry_screen::t;
use skerry_screen::words::record_error_words;
use skerry_screen::words::{game_title, sentence};

use super::origin::Origin;
use super::past::Past;
use super::state::{Review, Tab};
use super::{dice, hands, ledger, luck, moves, plot, replay, retry, skill, verdict};
use crate::faults::game_link_words;
use crate::platform::{chance, find, focus, site};
use crate::saves::{Save, Sitting, Slot};
use crate::ui::{Afresh, Notice, Segments, arrive};

fn tabs() -> Vec<(Tab, String)> {
    vec![
        (Tab::Verdict, t!("review-verdict")),
        (Tab::Skill, t!("review-skill")),
        (Tab::Replay, t!("review-replay")),
        (Tab::Charts, t!("review-charts")),
        (Tab::Luck, t!("review-luck")),
        (Tab::Share, t!("ui-share")),
    ]
}

/// It stands below the findings, and stays put as they come in.
fn rematch(start: Callback<()>) -> impl IntoView {
    view! { <button type="button" class="button rematch" on:click=move |_| start.run(())>{t!("rematch")}</button> }
}

fn screen(review: Review) -> impl IntoView {
    let Origin { way_back, news, on_rematch, .. } = review.origin.get_value();
    let (tab, lists_moves) = (review.tab, RwSignal::new(false));
    let panel = move |tab: Tab| {
        let past = review.past();
        let content = match tab {
            Tab::Verdict => view! { <verdict::Verdict review /> }.into_any(),
            Tab::Replay => view! {
                <div class="charts at-the-table"><hands::Hands review /></div>
                <Afresh key=move || lists_moves.get()><moves::Moves review /></Afresh>
            }
            .into_any(),
            Tab::Charts => {
                view! { {plot::points(&past)}{luck::rolls(&past)}{ledger::ledger(&past)} }.into_any()
            }
            Tab::Luck => view! { {luck::luck(&past)}{dice::check(&past)} }.into_any(),
            Tab::Skill => view! { <skill::Skill review /> }.into_any(),
            Tab::Share => dice::share(&past, review.sitting.get_value()),
        };
        view! { <div class="charts review-tab" class:lists-moves=lists_moves tabindex="0" role="region" aria-label=t!("ui-chosen-tab")>{content}</div> }
    };
    let change_tab = move |next| {
        review.go_to(review.position.get_untracked());
        tab.set(next);
    };
    let needs_board =
        move || tab.get() == Tab::Replay || (tab.get() == Tab::Skill && review.marks.read().is_some());
    view! {
        <main class="review" class:with-board=needs_board>
            <header class="page-bar">
                {way_back.run()}
                <h1 tabindex="-1">{t!("review")}</h1>
                <bdi class="quiet">{game_title(review.past().timeline.record())}</bdi>
                <Show when=move || tab.get() == Tab::Replay>
                    <button type="button" class="button show-moves" on:click=move |_| lists_moves.update(|is_on| *is_on = !*is_on)>
                        {move || t!(if lists_moves.get() { "review-hands" } else { "review-moves" })}
                    </button>
                </Show>
            </header>
            <replay::Board review />
            <replay::Transport review />
            <section class="review-panel" aria-label=t!("review-findings")>
                {news.run()}
                <Segments label=t!("review-part-of-the-review") options=tabs() value=move || tab.get() on_change=change_tab />
                <Afresh key=move || tab.get()>{panel(tab.get())}</Afresh>
                {move || on_rematch.filter(|_| tab.get() == Tab::Verdict).map(rematch)}
            </section>
        </main>
    }
}

fn review(game: &Game, sitting: Sitting, origin: Origin) -> impl IntoView + use<> {
    let (review, tried) = (Review::new(Past::of(game), sitting, origin), StoredValue::new(None));
    review.study();
    let view = move |mistake: Option<Mistake>| {
        if let Some(screen) = mistake.and_then(|mistake| retry::retry(review, mistake)) {
            tried.set_value(
                mistake
                    .map(|mistake| format!("[data-decision='{}-{}']", mistake.made.seat, mistake.position)),
            );
            return screen;
        }
        arrive(t!("review"));
        if let Some(item) = tried.get_value() {
            request_animation_frame(move || {
                focus(&format!("{item} button"));
                find(&item).inspect(|item| item.scroll_into_view());
            });
        }
        screen(review).into_any()
    };
    view! { <Afresh key=move || review.retry.read().is_some()>{view(review.retry.get())}</Afresh> }
}

fn nothing_to_review(why: String) -> AnyView {
    view! { <Notice title=t!("review-nothing-to-review")>{why}</Notice> }.into_any()
}

fn open_link(code: &str) -> Result<AnyView, String> {
    let record = link::decode(code).map_err(game_link_words)?;
    let game = Game::new(record, chance::seed()).map_err(|error| sentence(record_error_words(error)))?;
    Ok(review(&game, Sitting::default(), Origin::at("/")).into_any())
}

fn open_save(slot: Option<&Slot>, origin: Option<Origin>) -> Result<AnyView, String> {
    let (text, slot) = slot.and_then(|slot| Some((slot.text()?, slot))).ok_or(t!("review-no-such-game"))?;
    let save = Save::parse(&text).map_err(sentence)?;
    if !save.is_over() && !save.sitting.arrangements.conduct.allows_early_review() {
        return Err(t!("review-barred"));
    }
    let origin = origin.unwrap_or_else(|| Origin::of_save(slot, &save));
    Ok(review(&save.game, save.sitting.clone(), origin).into_any())
}

pub fn of_save(slot: &Slot, origin: Origin) -> AnyView {
    open_save(Some(slot), Some(origin)).unwrap_or_else(nothing_to_review)
}

fn open(hash: String) -> AnyView {
    let (fragment, slot) = (site::fragment(&hash), Slot::from_fragment(&hash));
    let opened = match fragment.strip_prefix("r=") {
        Some(code) => open_link(code),
        None if !fragment.is_empty() && slot.is_none() => Err(game_link_words(link::LinkError::Altered)),
        None => open_save(slot.or_else(Slot::latest).as_ref(), None),
    };
    opened.unwrap_or_else(nothing_to_review)
}

#[component]
pub fn ReviewPage() -> impl IntoView {
    let fragment = site::use_hash();
    view! { <Afresh key=move || fragment.get()>{open(fragment.get())}</Afresh> }
}
