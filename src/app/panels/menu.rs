//! The game's menu.

use leptos::prelude::*;
use skerry_engine::{Seat, Turns};

use super::stage::export;
use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::platform::site;
use crate::settings::Preferences;
use crate::ui::{Icon, Switch};
use crate::words::rules_summary;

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
    let (order, turns) = game.glance(|flow| (flow.table().order(), flow.table().rules().turns));
    view! {
        <p class="quiet">{game.glance(|flow| rules_summary(flow.record().rules.preset, flow.table().rules()))}</p>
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
        <Preferences />
        {(turns == Turns::SpecialBuild).then(|| view! {
            <h3>"Pass when nothing can be built"</h3>
            <p class="quiet">"It skips your special building chance, which tells the others that you cannot afford anything."</p>
            {order.iter().copied().map(passing).collect_view()}
        })}
    }
}
