//! Entering buildings and the robber, by a tap on the board.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::board::CornerId;
use skerry_engine::{Seat, View};
use skerry_screen::t;
use skerry_screen::words::place_name;

use super::game::Entry;
use super::handle::NightHandle;
use crate::board::{Guide, LiveBoard, Scene, Spot, Spotlight, Tap, Target};
use crate::ui::{Dialog, Mark, Segments};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Build,
    Robber,
    Rolls,
}

fn guide(view: View<'_>, tab: Tab, seat: Seat, total: Option<u8>) -> Guide {
    let target = |spot: Spot| Target {
        spot,
        label: place_name(view, spot),
        is_occupied: matches!(spot, Spot::Corner(corner) if view.occupied().contains(corner)),
    };
    let spots: Vec<Spot> = match tab {
        Tab::Robber => view.land().iter().filter(|&hex| view.robber() != Some(hex)).map(Spot::Hex).collect(),
        _ => (view.sites() | (view.occupied() - view.cities())).iter().map(Spot::Corner).collect(),
    };
    let lit = view.land().iter().filter(|&hex| {
        tab == Tab::Build && total.is_some() && view.number(hex) == total && view.robber() != Some(hex)
    });
    Guide {
        targets: spots.into_iter().map(target).collect(),
        seat: Some(seat),
        is_asked: tab == Tab::Robber,
        lit: lit.map(Spot::Hex).collect(),
        ..Guide::default()
    }
}

/// A free corner asks who settles there, and a settlement whether it has become a city.
fn building(
    night: NightHandle,
    corner: CornerId,
    chosen: RwSignal<Option<CornerId>>,
) -> Option<impl IntoView> {
    let (game, books) = (night.game.get_untracked(), night.books.get_untracked()?);
    let (view, at) = (books.view(), books.board()[corner].at);
    let owner = game.seats.iter().copied().find(|&seat| view.buildings(seat).contains(corner));
    let likeliest = match game.rolls().len() {
        0 => game.seats.iter().chain(game.seats.iter().rev()).nth(view.occupied().len()).copied(),
        turn => Some(game.roller(turn - 1)),
    };
    let button = |seat: Seat| {
        let (entry, label) = if owner.is_some() {
            (Entry::City(seat, at), t!("night-city-for", name = game.name(seat)))
        } else {
            (Entry::Settlement(seat, at), game.name(seat))
        };
        view! { <button class="button" class:primary=owner.or(likeliest) == Some(seat) on:click=move |_| _ = night.enter(entry)><Mark seat /><bdi>{label}</bdi></button> }
    };
    let buttons = game
        .seats
        .iter()
        .copied()
        .filter(|&seat| owner.is_none_or(|owner| owner == seat))
        .map(button)
        .collect_view();
    let place = skerry_screen::words::capitalised(&place_name(view, Spot::Corner(corner)));
    Some(view! {
        <Dialog title=t!(if owner.is_some() { "night-a-city" } else { "night-who-settles" }) on_close=move || _ = chosen.try_set(None)>
            <p class="quiet">{place}</p>
            <form method="dialog" class=if owner.is_some() { "button-row" } else { "palette" }>{buttons}</form>
        </Dialog>
    })
}

/// The board if there is one, and the dice's `histogram`.
#[component]
pub fn Tabs(night: NightHandle, histogram: ViewFn) -> AnyView {
    let board = Memo::new(move |_| night.books.read().as_ref().map(|books| Arc::new(books.board().clone())));
    let (tab, chosen) = (RwSignal::new(Tab::Build), RwSignal::new(None));
    let last_roll = night.memo(|game| (game.rolls().len(), game.rolls().pop()));
    Effect::watch(
        move || last_roll.get(),
        move |&(_, total), _, _| match tab.get_untracked() {
            _ if total == Some(7) => tab.set(Tab::Robber),
            Tab::Robber => tab.set(Tab::Build),
            _ => {}
        },
        false,
    );
    let on_turn = night.memo(|game| game.roller(game.rolls().len().saturating_sub(1)));
    let scene = Memo::new(move |_| {
        night
            .books
            .read()
            .as_ref()
            .map(|books| Scene { pirate: None, ..Scene::of(books.view()) })
            .unwrap_or_default()
    });
    let guide = Memo::new(move |_| {
        night
            .books
            .read()
            .as_ref()
            .map(|books| guide(books.view(), tab.get(), on_turn.get(), last_roll.get().1))
            .unwrap_or_default()
    });
    let on_tap = move |tap: Tap| match (tap, board.get_untracked()) {
        (Tap::Target(Spot::Corner(corner)), _) => chosen.set(Some(corner)),
        (Tap::Target(Spot::Hex(hex)), Some(board)) => {
            night.enter(Entry::Robber(board[hex].at));
            tab.set(Tab::Build);
        }
        _ => {}
    };
    let tabs = || {
        vec![
            (Tab::Build, t!("companion-build")),
            (Tab::Robber, t!("puzzle-kind-robber")),
            (Tab::Rolls, t!("ui-rolls")),
        ]
    };
    let shown_board = Memo::new(move |_| board.get().filter(|_| tab.get() != Tab::Rolls));
    view! {
        {move || match shown_board.get() {
            Some(board) => view! { <div class="sea table-board"><LiveBoard board scene guide spotlight=Spotlight::Anywhere pulses=Vec::new() on_tap /></div> }.into_any(),
            None => histogram.run(),
        }}
        <Show when=move || board.read().is_some()>
            <Segments label=t!("ui-board") options=tabs() value=move || tab.get() on_change=move |chosen| tab.set(chosen) />
        </Show>
        {move || chosen.get().and_then(|corner| building(night, corner, chosen))}
    }.into_any()
}
