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
use super::spectacle::Scenes;
use super::ticker::Ticker;
use super::tip::TipStrip;
use crate::board::{Guide, LiveBoard, Spotlight, Tap, Viewpoint};
use crate::handle::GameHandle;
use crate::platform::files::Way;
use crate::platform::lead::has_the_lead;
use crate::platform::storage::StorageFault;
use crate::saves::{self, Sitting, Slot};
use crate::settings::use_settings;
use crate::ui::{Icon, IconButton, Picture, fetched, on_arrival};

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
        <button type="button" class="barbarians" class:losing=it.would_win class:near=it.is_near on:click=move |_| game.run(Command::open(Sheet::Barbarians))>
            <span class="unseen">{it.label}</span>
            <span class="voyage" aria-hidden="true"><b>{it.distance}</b>{each(it.voyage, |is_passed| view! { <i class:passed=is_passed></i> })}</span>
            <Picture name="barbarians" /><b class="attack" aria-hidden="true">{it.attack}</b>
            <Picture name="defence" /><b class="defence" aria-hidden="true">{it.defence}</b>
            <span class="exposed">{marks(it.exposed.iter())}</span>
        </button>
    }
}

fetched!(pages, fn rating_news(slot: Slot) => crate::league::rating_news(slot));

/// What a game has, and a position that is only being tried has not: bots, clocks and a result.
fn in_earnest(game: GameHandle) -> AnyView {
    // The game may be open in several windows, of which one moves the bots and runs the clocks.
    let leads = match use_context::<Company>() {
        Some(_) => true.into(),
        None => has_the_lead(&game.slot().map(|slot| slot.key()).unwrap_or_default()),
    };
    let finished = game.shown(move |now| now.public.is_over().then(|| game.slot()).flatten());
    let result = move || finished.get().map(|slot| on_arrival(Box::pin(rating_news(slot)), || ().into_any()));
    let has_stakes = game.glance(|now| now.conduct().is_rated || now.conduct().clock.is_some());
    let stakes = has_stakes.then(|| super::clocks::strip(game, leads));
    view! { <Bots game leads />{stakes}{result} }.into_any()
}

#[component]
pub fn Stage(
    game: GameHandle,
    frame: Frame,
    strip: Option<ViewFn>,
    has_side_log: Memo<bool>,
    viewpoint: Viewpoint,
) -> impl IntoView {
    let company = use_context::<Company>();
    let (has_hints, approach) =
        (strip.is_none() && company.is_none(), game.part(|screen| &screen.barbarians));
    let on_tap = move |tap: Tap| {
        game.run(match tap {
            Tap::Target(spot) if game.hovered.get_untracked() == Some(spot) => Command::Click(spot),
            Tap::Target(spot) => Command::Tap(spot),
            Tap::Miss(spot) => Command::Miss(spot),
        })
    };
    let (settings, board) = (use_settings(), game.part(|screen| &screen.board));
    let guide = Memo::new(move |_| {
        let (board, shows_dots) = (board.read(), settings.read().shows_dots);
        Guide {
            ghost: game.hover.get().and_then(|hover| hover.ghost).or(board.guide.ghost),
            pointed: game.pointed.get(),
            heat: if shows_dots { board.dots.clone() } else { Vec::new() },
            ..board.guide.clone()
        }
    });
    let spotlight = Memo::new(move |_| {
        game.pointed.get().map_or_else(|| board.read().spotlight.clone(), |spot| Spotlight::Show(vec![spot]))
    });
    let is_setting_up = game.part(|screen| &screen.is_setting_up);
    let opener = move |class: &'static str, icon: &'static str, sheet: Sheet| {
        view! { <IconButton class icon label=sheet.title() on_press=move || game.run(Command::open(sheet)) /> }
    };
    view! {
        <div class="stage">
            <Warnings game />
            {strip.map_or_else(|| in_earnest(game), |strip| strip.run())}
            {company.as_ref().map(|company| company.strip.run())}
            <TipStrip game />
            <div class="sea">
                {opener("float menu", "menu", Sheet::Menu)}
                {opener("float open-log", "log", Sheet::Log)}
                {move || match is_setting_up.get() {
                    true => view! {
                        <button type="button" class="icon-button float counts" aria-label=t!("corner-dots") title=t!("corner-dots") aria-pressed=move || settings.read().shows_dots.to_string()
                            on:click=move |_| settings.update(|it| it.shows_dots = !it.shows_dots)><Icon name="dots" /></button>
                    }.into_any(),
                    false => opener("float counts", "counts", Sheet::Counts).into_any(),
                }}
                {move || approach.get().map(|approach| barbarians(game, approach))}
                <LiveBoard
                    board=Arc::new(frame.board)
                    name=t!("board")
                    scene=game.part(|screen| &screen.board.scene)
                    guide
                    spotlight
                    hovered=game.hovered
                    pulses=game.part(|screen| &screen.board.pulses)
                    on_tap
                    viewpoint
                />
                {has_hints.then(|| view! { <HintButton game /> })}
                {company.map(|company| company.float.run())}
                <Dice game />
                {frame.has_forecast.then(|| opener("float open-forecast", "chart", Sheet::Forecast))}
            </div>
            {move || (!has_side_log.get()).then(|| view! { <Ticker game /> })}
            <Scenes game />
        </div>
    }
}
