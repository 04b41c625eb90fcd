//! The board, and what floats over it.

use leptos::prelude::*;

use super::dice::Dice;
use super::{OpenSheet, Sheet};
use crate::board::{LiveBoard, Scene, Tap};
use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::platform::files;
use crate::platform::storage::StorageFault;
use crate::ui::{Icon, IconButton};
use crate::words::game_title;

pub(super) fn export(game: GameHandle) {
    game.glance(|flow| files::download(&game_title(flow.record()), &flow.record().to_json()));
}

#[component]
fn NotSaved(game: GameHandle) -> impl IntoView {
    let notice = move |fault: StorageFault| {
        let cause = match fault {
            StorageFault::Blocked => "this browser blocks storage",
            StorageFault::Full => "the browser's storage is full",
        };
        view! {
            <p class="not-saved" role="alert">
                <Icon name="warning" />
                <span><b>"Not being saved: "</b>{cause}"."</span>
                <button type="button" on:click=move |_| export(game)>"Export"</button>
            </p>
        }
    };
    let fault = Memo::new(move |_| game.fault());
    move || fault.get().map(notice)
}

#[component]
pub fn Stage(game: GameHandle, sheet: OpenSheet) -> impl IntoView {
    let board = std::sync::Arc::new(game.glance(|flow| flow.table().board().clone()));
    let on_tap = move |tap: Tap| {
        game.run(match tap {
            Tap::Target(spot) => Command::Tap(spot),
            Tap::Miss(spot) => Command::Miss(spot),
        });
    };
    view! {
        <div class="stage">
            <NotSaved game />
            <super::lesson::LessonStrip game />
            <div class="sea">
                <IconButton class="float menu" icon="menu" label="Menu" on_press=move || sheet.set(Some(Sheet::Menu)) />
                <IconButton class="float open-log" icon="log" label="Log" on_press=move || sheet.set(Some(Sheet::Log)) />
                <LiveBoard
                    board
                    scene=game.memo(|flow| Scene::of(flow.table()))
                    guide=game.memo(Flow::guide)
                    spotlight=game.memo(Flow::spotlight)
                    pulses=game.memo(Flow::pulses)
                    on_tap
                />
                <Dice game />
                {game.glance(Flow::is_steady).then(|| view! {
                    <IconButton class="float open-forecast" icon="chart" label="Forecast" on_press=move || sheet.set(Some(Sheet::Forecast)) />
                })}
            </div>
        </div>
    }
}
