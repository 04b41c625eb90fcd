//! The game's menu.

use skerry_design::Design;
use skerry_engine::{Seat, Turns};

use super::stage::export;
use super::{Fingerprint, OpenSheet, Sheet};
use crate::almanac::{Topic, open_entry};
use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::html::*;
use crate::parts::{self, when_loaded};
use crate::platform::site;
use crate::settings::{Preferences, VoicePicker, use_settings};
use crate::share::{ShareLink, address};
use crate::ui::{FileButtons, Icon, SeatName, Switch, UpdateOffer, WhoPlays};
use crate::words::{preset_credit, rules_summary};

fn fingerprint(flow: &Flow) -> Option<Html> {
    flow.record().seed.map(|seed| html! { <Fingerprint seed is_over=flow.table().is_over() /> })
}

#[component]
pub fn Menu(game: GameHandle, sheet: OpenSheet) -> Html {
    let passing = move |seat: Seat| {
        html! {
            <Switch
                label=format!("Pass for {}", game.glance(|flow| flow.names().get(seat)))
                note="Skips your special building chance when you can afford nothing, which the others will notice."
                is_on=game.memo(move |flow| flow.passes_automatically(seat))
                on_change=move |passes| game.run(Command::AutoPass(seat, passes))
            />
        }
    };
    let player = move |seat: Seat| {
        let (name, level) =
            (game.glance(|flow| flow.names().get(seat)), game.memo(move |flow| flow.level_of(seat)));
        html! {
            <div class="setting">
                <SeatName seat name=name.clone() />
                <WhoPlays label=format!("Who plays {name}") level on_change=move |level| game.run(Command::SeatBot(seat, level)) />
            </div>
        }
    };
    let (settings, open) = (use_settings(), open_entry());
    let rules = game.glance(|flow| Topic::Game(flow.record().rules.preset, flow.table().rules().target));
    // It is each player's own setting (F20), so only the one who holds the device is offered it.
    let passer = game.memo(|flow| {
        flow.viewer()
            .filter(|_| flow.table().rules().turns == Turns::SpecialBuild && flow.lone_person().is_none())
    });
    html! {
        <UpdateOffer />
        <p class="quiet">{game.glance(|flow| rules_summary(flow.record().rules.preset, flow.table().rules()))}</p>
        {game.glance(|flow| preset_credit(flow.record().rules.preset)).map(|credit| html! { <p class="quiet">{credit}</p> })}
        <div class="button-row">
            <button type="button" class="button" on:click=move |_| open(rules)><Icon name="book" />"How to play"</button>
            <button type="button" class="button" on:click=move |_| sheet.set(Some(Sheet::Board))><Icon name="hex" />"Board in words"</button>
        </div>
        <div class="button-row">
            <a class="button" href=site::href("/")><Icon name="home" />"Front page"</a>
            <FileButtons label="Export game" hand_over=move |way| export(game, way) />
        </div>
        <p class="quiet">"An exported game holds everyone's cards and the dice to come."</p>
        <div class="button-row">
            <button type="button" class="button" on:click=move |_| sheet.set(Some(Sheet::Luck))><Icon name="dice" />"Luck so far"</button>
            {game.review_route().map(|route| html! { <a class="button" href=site::href(&route)><Icon name="chart" />"Review"</a> })}
        </div>
        <h3>"Players"</h3>
        {game.glance(|flow| flow.table().order()).iter().copied().map(player).collect_html()}
        <Switch
            label="Open hands"
            note="No cover between seats, and no secrets."
            is_on=game.memo(Flow::has_open_hands)
            on_change=move |is_open| game.run(Command::OpenHands(is_open))
        />
        {game.glance(Flow::has_lessons).then(|| html! {
            <Switch label="Tips" is_on=game.memo(Flow::is_guided) on_change=move |is_on| game.run(Command::ShowTips(is_on)) />
        })}
        {game.glance(Flow::is_steady).then(|| html! {
            <Switch
                label="Speak each turn"
                is_on=Signal::derive(move || settings.read().speaks_turns)
                on_change=move |speaks| settings.write().speaks_turns = speaks
            />
            <Show when=move || settings.read().speaks_turns><VoicePicker /></Show>
        })}
        <Preferences />
        {move || passer.get().map(passing)}
        <h3>"Fair dice"</h3>
        <p class="quiet">"This code fixes every roll and draw still to come. At the end, the review checks them against it."</p>
        {game.glance(fingerprint)}
        {when_loaded(parts::board_link(), game, Html::nothing)}
    }
}

pub fn board_link(game: GameHandle) -> Html {
    let Ok(design) = game.glance(|flow| Design::from_record(flow.record())) else { return Html::nothing() };
    let link = design.link();
    html! {
        <h3>"Share this board"</h3>
        <ShareLink address=address("/design/", &link) of="board" />
        <a class="button" href=site::href(&format!("/design/#{link}"))><Icon name="hex" />"Open it in the designer"</a>
    }
}
