//! The game that will be played on the design.

use leptos_router::hooks::use_navigate;
use skerry_design::Edit;
use skerry_engine::{Preset, RulesDraft, Seat};

use super::BenchHandle;
use crate::html::*;
use crate::new_game::Choice;
use crate::pages::new_game::{Rivals, remembered_choice};
use crate::platform::chance;
use crate::saves::Slot;
use crate::ui::{SEAT_COUNTS, Segments, Switch, TargetStepper};
use crate::words::{preset_name, rules_summary};

/// Starts a new game at once, with the names and bots that these colours had last. No other game is touched.
#[component]
pub fn PlayButton(bench: BenchHandle) -> Html {
    let navigate = use_navigate();
    let play = move |_| {
        let design = bench.design.get_untracked();
        let Ok(mut record) = design.record(design.rules().preset) else { return };
        let (mut choice, first) = (Choice::remembered(), chance::seed().stream(0).below(record.seats.len()));
        record.seats.rotate_left(first);
        record.names = choice.names();
        record.names.retain(|seat, _| record.seats.contains(seat));
        // The colours that the last game did not have are played like its last seat.
        choice.set_count(Seat::ALL.len());
        let mut aside = choice.aside();
        aside.bots.retain(|(seat, _)| record.seats.contains(seat));
        if aside.bots.len() == record.seats.len() {
            aside.bots.remove(0);
        }
        if let Ok(slot) = Slot::create(record, aside) {
            navigate(&slot.route(), Default::default());
        }
    };
    html! { <button type="button" class="button primary" disabled=move || !bench.check.read().errors.is_empty() on:click=play>"Play"</button> }
}

#[component]
pub fn SeatCount(bench: BenchHandle) -> Html {
    html! {
        <div class="setting">
            <b>"Players"</b>
            <Segments
                label="Number of players"
                options=SEAT_COUNTS
                value=move || bench.design.read().seats().len()
                on_change=move |count| bench.change(|bench| bench.edit(Edit::Seats(count)))
            />
        </div>
    }
}

#[component]
pub fn GamePanel(bench: BenchHandle) -> Html {
    let chosen = memo(move || bench.design.read().rules().preset);
    let preset = move |preset: Preset| {
        let why_not = bench.why_not(preset);
        html! {
            <label class="preset">
                <input
                    type="radio"
                    class="unseen"
                    name="preset"
                    disabled=move || why_not.read().is_some() && chosen.get() != preset
                    prop:checked=move || chosen.get() == preset
                    on:change=move |_| bench.change(|bench| bench.edit(Edit::Preset(preset)))
                />
                <span class="setting-text"><b>{preset_name(preset)}</b><small>{move || why_not.get().filter(|why| bench.check.read().errors.iter().all(|error| error.text != *why))}</small></span>
            </label>
        }
    };
    let rules =
        memo(move || bench.design.with(|design| design.written_rules().resolve(design.seats().len()).ok()));
    let set_rule = move |change: &dyn Fn(&mut RulesDraft)| {
        let mut rules = bench.design.read_untracked().rules().clone();
        change(&mut rules);
        bench.change(|bench| bench.edit(Edit::Rules(rules)));
    };
    let switch = move |label: &'static str, key: fn(&mut RulesDraft) -> &mut Option<bool>| {
        let is_on = Signal::derive(move || key(&mut bench.design.read().rules().clone()).unwrap_or(false));
        html! { <Switch label is_on on_change=move |is_on: bool| set_rule(&|rules| *key(rules) = is_on.then_some(true)) /> }
    };
    html! {
        <p class="quiet">{move || rules.get().map(|rules| rules_summary(chosen.get(), &rules))}</p>
        <SeatCount bench />
        <Rivals choice=remembered_choice() />
        <div class="presets-short" role="radiogroup" aria-label="Game">{Preset::ALL.map(preset).collect_html()}</div>
        <TargetStepper rules on_change=move |target| set_rule(&|rules| rules.target = Some(target)) />
        {switch("Friendly robber", |rules| &mut rules.friendly_robber)}
        {move || (chosen.get() != Preset::Knights).then(|| switch("Tournament start", |rules| &mut rules.tournament_start))}
        {switch("Turn-order auction", |rules| &mut rules.auction)}
    }
}
