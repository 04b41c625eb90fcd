//! The table's house rules, folded away.

use leptos::prelude::*;
use skerry_engine::{Production, Rules};
use skerry_screen::t;
use skerry_screen::words::rules_summary;

use super::choice::Choice;
use super::signals::field;
use crate::ui::{Icon, Segments, Stepper, Switch, TargetStepper};

/// A switch for one flag of the choice. `barred` says why it has no effect, when it has none.
pub(super) fn switch(
    choice: RwSignal<Choice>,
    label: String,
    note: String,
    flag: fn(&mut Choice) -> &mut bool,
    barred: fn(&Choice) -> Option<String>,
) -> impl IntoView + use<> {
    let barred = field(choice, barred);
    let is_on = field(choice, move |choice| *flag(&mut choice.clone()));
    view! {
        <Switch
            label
            note=Signal::derive(move || barred.get().unwrap_or_else(|| note.clone()))
            is_on=Signal::derive(move || is_on.get() && barred.get().is_none())
            is_barred=Signal::derive(move || barred.get().is_some())
            on_change=move |is_on| *flag(&mut choice.write()) = is_on
        />
    }
}

#[component]
fn DiceChoice(choice: RwSignal<Choice>) -> impl IntoView {
    let dice = field(choice, Choice::rolls);
    let has_knights = field(choice, Choice::has_knights);
    let kinds = || {
        vec![
            (Production::Dice, t!("new-dice")),
            (Production::Deck, t!("new-deck")),
            (Production::WholeDeck, t!("new-whole-deck")),
            (Production::Cards, t!("ui-cards")),
        ]
    };
    let about = move || match dice.get() {
        Production::Deck => t!("new-deck-note"),
        Production::WholeDeck => {
            t!("new-whole-deck-note")
        }
        Production::Cards => t!("new-cards-note"),
        _ => t!("new-dice-note"),
    };
    view! {
        <div class="setting stacked">
            <span class="setting-text"><b>{t!("ui-rolls")}</b><small>{about}</small></span>
            {move || {
                let mut options = kinds();
                options.retain(|&(kind, _)| kind != Production::Cards || has_knights.get());
                view! { <Segments label=t!("ui-rolls") options value=move || dice.get() on_change=move |kind| choice.write().dice = kind /> }
            }}
        </div>
    }
}

#[component]
fn TurnsChoice(choice: RwSignal<Choice>) -> impl IntoView {
    let is_special = field(choice, |choice| choice.special_build);
    let about = move || match is_special.get() {
        true => t!("new-special-building-note"),
        false => t!("new-paired-players-note"),
    };
    view! {
        <div class="setting stacked">
            <span class="setting-text"><b>{t!("new-turns-for-five-or-six")}</b><small>{about}</small></span>
            <Segments
                label=t!("new-turns-for-five-or-six")
                options=vec![(false, t!("new-paired-players")), (true, t!("new-special-building"))]
                value=move || is_special.get()
                on_change=move |is_special| choice.write().special_build = is_special
            />
        </div>
    }
}

#[component]
pub fn Options(choice: RwSignal<Choice>) -> impl IntoView {
    let rules = field(choice, Choice::rules);
    let summary = move || rules.get().map(|rules| rules_summary(choice.read().preset, &rules));
    let (has_dice, is_large) = (field(choice, Choice::has_dice), field(choice, Choice::is_large_table));
    let has_robber = field(choice, Choice::has_robber);
    let never = |_: &Choice| None;
    view! {
        <details class="options">
            <summary><span class="setting-text"><b>{t!("new-options")}</b><small>{summary}</small></span><Icon name="next" /></summary>
            <TargetStepper rules on_change=move |target| choice.write().target = Some(target) />
            <Stepper
                label=t!("new-hand-limit")
                note=t!("new-hand-limit-note")
                least=3
                most=30u8
                value=Signal::derive(move || choice.read().hand_limit.unwrap_or(Rules::USUAL_HAND_LIMIT))
                on_change=move |limit| choice.write().hand_limit = Some(limit).filter(|&limit| limit != Rules::USUAL_HAND_LIMIT)
            />
            {switch(choice, t!("open-hands"), t!("new-open-hands-note"), |choice| &mut choice.open_hands, |choice| choice.conduct.is_rated.then(|| t!("conduct-not-when-rated")))}
            {switch(choice, t!("new-bank-only"), t!("new-bank-only-note"), |choice| &mut choice.bank_only, never)}
            <Show when=move || has_dice.get()><DiceChoice choice /></Show>
            <Show when=move || is_large.get()><TurnsChoice choice /></Show>
            {switch(choice, t!("award-harbourmaster"), t!("maps-harbourmaster-note"), |choice| &mut choice.harbourmaster, never)}
            {switch(choice, t!("ui-friendly-robber"), t!("new-friendly-robber-note"), |choice| &mut choice.friendly_robber, |choice| (!choice.has_robber()).then_some(t!("new-no-robber")))}
            {switch(choice, t!("ui-tournament-start"), t!("new-tournament-start-note"), |choice| &mut choice.tournament_start, |choice| choice.has_knights().then_some(t!("new-always-a-city")))}
            {switch(choice, t!("open-row"), t!("new-open-row-note"), |choice| &mut choice.open_row, |choice| (!choice.has_cards()).then_some(t!("new-no-development")))}
            {switch(choice, t!("ui-turn-order-auction"), t!("new-auction-note"), |choice| &mut choice.auction, never)}
            <Show when=move || !has_robber.get()>
                {switch(choice, t!("new-soldier-timing"), t!("new-soldier-timing-note"), |choice| &mut choice.soldier_timing, never)}
            </Show>
        </details>
    }
}
