//! The table's house rules, folded away.

use skerry_engine::{Preset, Production};

use super::field;
use crate::html::*;
use crate::new_game::Choice;
use crate::ui::{Icon, Segments, Stepper, Switch, TargetStepper};
use crate::words::rules_summary;

/// A switch for one flag of the choice. `barred` says why it has no effect, when it has none.
pub(super) fn switch(
    choice: RwSignal<Choice>,
    label: &'static str,
    note: &'static str,
    flag: fn(&mut Choice) -> &mut bool,
    barred: fn(&Choice) -> Option<&'static str>,
) -> Html {
    let barred = field(choice, barred);
    let is_on = field(choice, move |choice| *flag(&mut choice.clone()));
    html! {
        <Switch
            label
            note=Signal::derive(move || barred.get().unwrap_or(note).to_owned())
            is_on=Signal::derive(move || is_on.get() && barred.get().is_none())
            is_barred=Signal::derive(move || barred.get().is_some())
            on_change=move |is_on| *flag(&mut choice.write()) = is_on
        />
    }
}

#[component]
fn DiceChoice(choice: RwSignal<Choice>) -> Html {
    let dice = field(choice, Choice::rolls);
    let has_knights = field(choice, |choice| choice.preset == Preset::Knights);
    let kinds = &[
        (Production::Dice, "Dice"),
        (Production::Deck, "Deck"),
        (Production::WholeDeck, "Whole deck"),
        (Production::Cards, "Cards"),
    ];
    let about = move || match dice.get() {
        Production::Deck => "36 cards replace the dice, for an even spread. The last 5 stay unseen.",
        Production::WholeDeck => {
            "All 36 cards are drawn: an exact spread, but the last rolls can be foreseen."
        }
        Production::Cards => "Clay Crucible's number cards: you choose the number that produces.",
        _ => "Two dice, with all their luck.",
    };
    html! {
        <div class="setting stacked">
            <span class="setting-text"><b>"Rolls"</b><small>{about}</small></span>
            {move || {
                let options = &kinds[..3 + usize::from(has_knights.get())];
                html! { <Segments label="Rolls" options value=move || dice.get() on_change=move |kind| choice.write().dice = kind /> }
            }}
        </div>
    }
}

#[component]
fn TurnsChoice(choice: RwSignal<Choice>) -> Html {
    let is_special = field(choice, |choice| choice.special_build);
    let about = move || match is_special.get() {
        true => "After each turn, everyone else may build.",
        false => "After each turn, the player three seats on may build and trade with the bank.",
    };
    html! {
        <div class="setting stacked">
            <span class="setting-text"><b>"Turns for five or six"</b><small>{about}</small></span>
            <Segments
                label="Turns for five or six"
                options=&[(false, "Paired players"), (true, "Special building")]
                value=move || is_special.get()
                on_change=move |is_special| choice.write().special_build = is_special
            />
        </div>
    }
}

#[component]
pub fn Options(choice: RwSignal<Choice>) -> Html {
    let rules = field(choice, Choice::rules);
    let summary = move || rules.get().map(|rules| rules_summary(choice.read().preset, &rules));
    let (has_dice, is_large) =
        (field(choice, Choice::has_dice), field(choice, |choice| choice.players.len() >= 5));
    let has_robber = field(choice, Choice::has_robber);
    let never = |_: &Choice| None;
    html! {
        <details class="options">
            <summary><span class="setting-text"><b>"Options"</b><small>{summary}</small></span><Icon name="next" /></summary>
            <TargetStepper rules on_change=move |target| choice.write().target = Some(target) />
            <Stepper
                label="Hand limit"
                note="With more cards than this, you risk losing half."
                least=3
                most=30u8
                value=Signal::derive(move || choice.read().hand_limit.unwrap_or(7))
                on_change=move |limit| choice.write().hand_limit = Some(limit).filter(|&limit| limit != 7)
            />
            {switch(choice, "Open hands", "No cover between seats, and no secrets.", |choice| &mut choice.open_hands, never)}
            <Show when=move || has_dice.get()><DiceChoice choice /></Show>
            <Show when=move || is_large.get()><TurnsChoice choice /></Show>
            {switch(choice, "Friendly robber", "Players who are still on their starting score are spared.", |choice| &mut choice.friendly_robber, |choice| (!choice.has_robber()).then_some("This game has no robber."))}
            {switch(choice, "Tournament start", "Your second starting piece is a city.", |choice| &mut choice.tournament_start, |choice| (choice.preset == Preset::Knights).then_some("Cities & Knights always starts with a city."))}
            {switch(choice, "Open row", "Five development cards lie face up, and you buy the front one.", |choice| &mut choice.open_row, |choice| (!choice.has_cards()).then_some("This game has no development cards."))}
            {switch(choice, "Turn-order auction", "Pick your place in secret, then move or bribe until nobody shares.", |choice| &mut choice.auction, never)}
            <Show when=move || !has_robber.get()>
                {switch(choice, "Soldier timing", "A soldier may come after trading and building, not only before.", |choice| &mut choice.soldier_timing, never)}
            </Show>
        </details>
    }
}
