//! The game that will be played on the design.

use leptos::prelude::*;
use skerry_design::Edit;
use skerry_engine::{Preset, RulesDraft};
use skerry_screen::t;
use skerry_screen::words::{colour_name, player_kind, preset_name, rules_summary};

use super::handle::BenchHandle;
use crate::faults::problem_words;
use crate::pages::new_game::{Choice, Player, Rivals, remembered_choice};
use crate::platform::{chance, site};
use crate::saves::Slot;
use crate::ui::{SeatName, Segments, Switch, TargetStepper, seat_counts};

/// Starts a new game at once, with the players of the last one. No other game is touched.
#[component]
pub fn PlayButton(bench: BenchHandle) -> impl IntoView {
    let go = site::navigator();
    let play = move |_| {
        let design = bench.design.get_untracked();
        let Ok(mut record) = design.record(design.rules().preset) else { return };
        let choice = Choice::remembered().seated_at(&record.seats);
        let first = chance::seed().stream(0).below(record.seats.len());
        record.seats.rotate_left(first);
        record.names = choice.names();
        if let Ok(slot) = Slot::create(record, choice.sitting()) {
            go(&slot.route());
        }
    };
    view! { <button type="button" class="button primary" disabled=move || !bench.check.read().errors.is_empty() on:click=play>{t!("designer-play")}</button> }
}

#[component]
pub fn SeatCount(bench: BenchHandle) -> impl IntoView {
    view! {
        <div class="setting">
            <b>{t!("players")}</b>
            <Segments
                label=t!("ui-number-of-players")
                options=seat_counts()
                value=move || bench.design.read().seats().len()
                on_change=move |count| bench.change(|bench| bench.edit(Edit::Seats(count)))
            />
        </div>
    }
}

#[component]
pub fn GamePanel(bench: BenchHandle) -> impl IntoView {
    let chosen = Memo::new(move |_| bench.design.read().rules().preset);
    let preset = move |preset: Preset| {
        let why_not = bench.why_not(preset);
        view! {
            <label class="preset">
                <input
                    type="radio"
                    class="unseen"
                    name="preset"
                    disabled=move || why_not.read().is_some() && chosen.get() != preset
                    prop:checked=move || chosen.get() == preset
                    on:change=move |_| bench.change(|bench| bench.edit(Edit::Preset(preset)))
                />
                <span class="setting-text"><b>{preset_name(preset)}</b><small>{move || why_not.get().filter(|why| bench.check.read().errors.iter().all(|error| problem_words(error) != *why))}</small></span>
            </label>
        }
    };
    let rules = Memo::new(move |_| {
        bench.design.with(|design| design.written_rules().resolve(design.seats().len()).ok())
    });
    let set_rule = move |change: &dyn Fn(&mut RulesDraft)| {
        let mut rules = bench.design.read_untracked().rules().clone();
        change(&mut rules);
        bench.change(|bench| bench.edit(Edit::Rules(rules)));
    };
    let switch = move |label: String, key: fn(&mut RulesDraft) -> &mut Option<bool>| {
        let is_on = Signal::derive(move || key(&mut bench.design.read().rules().clone()).unwrap_or(false));
        view! { <Switch label is_on on_change=move |is_on: bool| set_rule(&|rules| *key(rules) = is_on.then_some(true)) /> }
    };
    let choice = remembered_choice();
    let player = |player: Player| {
        let Player { seat, bot, .. } = player;
        view! { <li><SeatName seat name=player.called().unwrap_or_else(|| colour_name(seat)) /><small>{player_kind(bot)}</small></li> }
    };
    let has_robber = Memo::new(move |_| rules.get().is_none_or(|rules| rules.has_robber()));
    view! {
        <p class="quiet">{move || rules.get().map(|rules| rules_summary(chosen.get(), &rules))}</p>
        <SeatCount bench />
        <Rivals choice />
        <ul class="seating" aria-label=t!("designer-who-plays")>{move || choice.get().seated_at(bench.design.read().seats()).players.into_iter().map(player).collect_view()}</ul>
        <div class="presets-short" role="radiogroup" aria-label=t!("ui-game")>{Preset::ALL.map(preset).collect_view()}</div>
        <TargetStepper rules on_change=move |target| set_rule(&|rules| rules.target = Some(target)) />
        <Show when=move || has_robber.get()>{switch(t!("ui-friendly-robber"), |rules| &mut rules.friendly_robber)}</Show>
        {move || (!bench.design.read().rules().has_knights()).then(|| switch(t!("ui-tournament-start"), |rules| &mut rules.tournament_start))}
        {switch(t!("award-harbourmaster"), |rules| &mut rules.harbourmaster)}
        {switch(t!("ui-turn-order-auction"), |rules| &mut rules.auction)}
    }
}
