//! The board, and what floats over it.

use super::bots::{Bots, HintButton};
use super::dice::Dice;
use super::{OpenSheet, Panel, Sheet, expansion_panel};
use crate::board::{LiveBoard, Scene, Tap};
use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::html::*;
use crate::platform::files::Way;
use crate::platform::storage::StorageFault;
use crate::saves;
use crate::ui::{Icon, IconButton};

pub(super) fn export(game: GameHandle, way: Way) {
    game.glance(|flow| saves::export::export(way, flow.record(), &flow.aside()));
}

#[component]
fn NotSaved(game: GameHandle) -> Html {
    let notice = move |fault: StorageFault| {
        html! {
            <p class="not-saved" role="alert">
                <Icon name="warning" />
                <span><b>"Not being saved: "</b>{fault.cause()}"."</span>
                <button type="button" on:click=move |_| export(game, Way::Download)>"Export"</button>
            </p>
        }
    };
    let fault = memo(move || game.fault());
    Html::live(move || fault.get().map(notice))
}

#[component]
pub fn Stage(game: GameHandle, sheet: OpenSheet, strip: Option<Html>) -> Html {
    let board = std::sync::Arc::new(game.glance(|flow| flow.table().board().clone()));
    let (has_hints, dead_end) = (strip.is_none(), game.memo(Flow::dead_end));
    let on_tap = move |tap: Tap| {
        game.run(match tap {
            Tap::Target(spot) => Command::Tap(spot),
            Tap::Miss(spot) => Command::Miss(spot),
        });
    };
    html! {
        <div class="stage">
            <NotSaved game />
            {move || dead_end.get().map(|why| html! { <p class="not-saved stand-in" role="alert"><Icon name="warning" /><span>{why}</span></p> })}
            {strip.unwrap_or_else(|| html! { <Bots game /> })}
            <super::lesson::LessonStrip game />
            <div class="sea">
                <IconButton class="float menu" icon="menu" label="Menu" on_press=move || sheet.set(Some(Sheet::Menu)) />
                <IconButton class="float open-log" icon="log" label="Log" on_press=move || sheet.set(Some(Sheet::Log)) />
                {expansion_panel(game, Panel::Barbarians(sheet))}
                <LiveBoard
                    board
                    name="Board. The menu has it in words."
                    scene=game.memo(|flow| Scene::of(flow.table()))
                    guide=game.memo(Flow::guide)
                    spotlight=game.memo(Flow::spotlight)
                    pulses=game.memo(Flow::pulses)
                    on_tap
                />
                {has_hints.then(|| html! { <HintButton game /> })}
                {game.glance(Flow::expansion).is_none().then(|| html! { <Dice game /> })}
                {expansion_panel(game, Panel::Dice)}
                {game.glance(Flow::is_steady).then(|| html! {
                    <IconButton class="float open-forecast" icon="chart" label="Forecast" on_press=move || sheet.set(Some(Sheet::Forecast)) />
                })}
            </div>
        </div>
    }
}
