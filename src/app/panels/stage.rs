//! The board, and what floats over it.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_screen::show::Frame;
use skerry_screen::show::barbarians::Approach;
use skerry_screen::{Command, Sheet, t};

use super::Company;
use super::bots::{Bots, HintButton};
use super::dice::Dice;
use super::parts::{each, marks};
use super::tip::TipStrip;
use crate::board::{LiveBoard, Tap};
use crate::handle::GameHandle;
use crate::platform::files::Way;
use crate::platform::storage::StorageFault;
use crate::saves::{self, Sitting};
use crate::ui::{Icon, IconButton, Picture};

pub fn export(game: GameHandle, way: Way) {
    game.with_host(|host| saves::export::export(way, host.table().record(), &Sitting::of(host)));
}

#[component]
fn Warnings(game: GameHandle) -> impl IntoView {
    let not_saved = move |fault: StorageFault| {
        view! {
            <p class="not-saved" role="alert">
                <Icon name="warning" />
                <span><b>{t!("not-saved")}" "</b>{fault.cause()}"."</span>
                <button type="button" on:click=move |_| export(game, Way::Download)>{t!("export")}</button>
            </p>
        }
    };
    let (fault, dead_end) = (Memo::new(move |_| game.fault()), game.part(|screen| &screen.dead_end));
    view! {
        {move || fault.get().map(not_saved)}
        {move || dead_end.get().map(|why| view! { <p class="not-saved stand-in" role="alert"><Icon name="warning" /><span>{why}</span></p> })}
    }
}

fn barbarians(game: GameHandle, it: Approach) -> impl IntoView {
    view! {
        <button type="button" class="barbarians" class:losing=it.would_win class:near=it.is_near aria-label=it.label.clone() title=it.label on:click=move |_| game.run(Command::open(Sheet::Barbarians))>
            <span class="voyage"><b>{it.distance}</b>{each(it.voyage, |is_passed| view! { <i class:passed=is_passed></i> })}</span>
            <Picture name="barbarians" /><b class="attack">{it.attack}</b>
            <Picture name="defence" /><b class="defence">{it.defence}</b>
            <span class="exposed">{marks(it.exposed.iter())}</span>
        </button>
    }
}

#[component]
pub fn Stage(game: GameHandle, frame: Frame, strip: Option<ViewFn>) -> impl IntoView {
    let company = use_context::<Company>();
    let (has_hints, approach) =
        (strip.is_none() && company.is_none(), game.part(|screen| &screen.barbarians));
    let on_tap = move |tap: Tap| {
        game.run(match tap {
            Tap::Target(spot) => Command::Tap(spot),
            Tap::Miss(spot) => Command::Miss(spot),
        })
    };
    let opener = move |class: &'static str, icon: &'static str, sheet: Sheet| {
        view! { <IconButton class icon label=sheet.title() on_press=move || game.run(Command::open(sheet)) /> }
    };
    view! {
        <div class="stage">
            <Warnings game />
            {strip.map_or_else(|| view! { <Bots game /> }.into_any(), |strip| strip.run())}
            {company.as_ref().map(|company| company.strip.run())}
            <TipStrip game />
            <div class="sea">
                {opener("float menu", "menu", Sheet::Menu)}
                {opener("float open-log", "log", Sheet::Log)}
                {move || approach.get().map(|approach| barbarians(game, approach))}
                <LiveBoard
                    board=Arc::new(frame.board)
                    name=t!("board")
                    scene=game.part(|screen| &screen.board.scene)
                    guide=game.part(|screen| &screen.board.guide)
                    spotlight=game.part(|screen| &screen.board.spotlight)
                    pulses=game.part(|screen| &screen.board.pulses)
                    on_tap
                />
                {has_hints.then(|| view! { <HintButton game /> })}
                {company.map(|company| company.float.run())}
                <Dice game />
                {frame.has_forecast.then(|| opener("float open-forecast", "chart", Sheet::Forecast))}
            </div>
        </div>
    }
}
