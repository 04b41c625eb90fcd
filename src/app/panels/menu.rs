//! The game's menu.

use leptos::prelude::*;
use skerry_engine::{Preset, Seat, Turns};

use super::stage::export;
use crate::almanac::open_entry;
use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::platform::site;
use crate::settings::{Preferences, VoicePicker, use_settings};
use crate::ui::{Icon, Switch};
use crate::words::{preset_credit, rules_summary};

#[component]
pub fn Menu(game: GameHandle) -> impl IntoView {
    let passing = move |seat: Seat| {
        view! {
            <Switch
                label=game.glance(|flow| flow.names().get(seat))
                is_on=game.memo(move |flow| flow.passes_automatically(seat))
                on_change=move |passes| game.run(Command::AutoPass(seat, passes))
            />
        }
    };
    let (settings, open) = (use_settings(), open_entry());
    let rules = match game.glance(|flow| flow.record().rules.preset) {
        Preset::Simple | Preset::Advanced => skerry_almanac::SHORT_RULES.slug,
        Preset::Greater => "greater-catan",
        Preset::Strategy => "strategy-settlers",
        Preset::Crucible => "clay-crucible",
    };
    let (order, turns) = game.glance(|flow| (flow.table().order(), flow.table().rules().turns));
    view! {
        <p class="quiet">{game.glance(|flow| rules_summary(flow.record().rules.preset, flow.table().rules()))}</p>
        {game.glance(|flow| preset_credit(flow.record().rules.preset)).map(|credit| view! { <p class="quiet">{credit}</p> })}
        <button type="button" class="button" on:click=move |_| open(rules)><Icon name="book" />"How to play"</button>
        <div class="button-row">
            <a class="button" href=site::href("/")><Icon name="home" />"Front page"</a>
            <button type="button" class="button" on:click=move |_| export(game)><Icon name="export" />"Export game"</button>
        </div>
        <Switch
            label="Open hands"
            note="No cover between seats, and no secrets."
            is_on=game.memo(Flow::has_open_hands)
            on_change=move |is_open| game.run(Command::OpenHands(is_open))
        />
        {game.glance(Flow::is_steady).then(|| view! {
            <Switch
                label="Speak each turn"
                is_on=Signal::derive(move || settings.read().speaks_turns)
                on_change=move |speaks| settings.write().speaks_turns = speaks
            />
            <Show when=move || settings.read().speaks_turns><VoicePicker /></Show>
        })}
        <Preferences />
        {(turns == Turns::SpecialBuild).then(|| view! {
            <h3>"Pass when nothing can be built"</h3>
            <p class="quiet">"It skips your special building chance, which tells the others that you cannot afford anything."</p>
            {order.iter().copied().map(passing).collect_view()}
        })}
    }
}
