//! The game's menu.

use leptos::prelude::*;
use skerry_design::Design;
use skerry_engine::{Preset, Seat, Turns};

use super::stage::export;
use crate::almanac::open_entry;
use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::platform::site;
use crate::settings::{Preferences, VoicePicker, use_settings};
use crate::share::ShareLink;
use crate::ui::{Icon, Switch, UpdateOffer};
use crate::words::{preset_credit, rules_summary};

#[component]
pub fn Menu(game: GameHandle) -> impl IntoView {
    let passing = move |seat: Seat| {
        view! {
            <Switch
                label=format!("Pass for {}", game.glance(|flow| flow.names().get(seat)))
                note="Skips your special building chance when you can afford nothing, which the others will notice."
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
    // It is each player's own setting (F20), so only the one who holds the device is offered it.
    let passer =
        game.memo(|flow| flow.viewer().filter(|_| flow.table().rules().turns == Turns::SpecialBuild));
    let link = game.glance(|flow| Design::from_record(flow.record()).ok()).map(|design| design.link());
    let share = |link: String| {
        view! {
            <h3>"Share this board"</h3>
            <ShareLink fragment=link.clone() />
            <a class="button" href=site::href(&format!("/design#{link}"))><Icon name="hex" />"Open it in the designer"</a>
        }
    };
    view! {
        // An update reloads the page, which would lose a game that is only in memory.
        {move || game.fault().is_none().then(|| view! { <UpdateOffer /> })}
        <p class="quiet">{game.glance(|flow| rules_summary(flow.record().rules.preset, flow.table().rules()))}</p>
        {game.glance(|flow| preset_credit(flow.record().rules.preset)).map(|credit| view! { <p class="quiet">{credit}</p> })}
        <button type="button" class="button" on:click=move |_| open(rules)><Icon name="book" />"How to play"</button>
        <div class="button-row">
            <a class="button" href=site::href("/")><Icon name="home" />"Front page"</a>
            <button type="button" class="button" on:click=move |_| export(game)><Icon name="export" />"Export game"</button>
        </div>
        <p class="quiet">"An exported game holds everyone's cards and the dice to come."</p>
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
        {move || passer.get().map(passing)}
        {link.map(share)}
    }
}
