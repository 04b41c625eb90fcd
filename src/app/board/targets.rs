//! The marks that guide a choice. Each target is a button too, for keyboards and screen readers.

use std::sync::Arc;

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_engine::board::{Board, CornerId};
use skerry_screen::t;

use super::Located;
use super::aim::next_toward;
use super::geometry::{Point, TOKEN_OFFSET, hex_point, side_angle};
use super::pieces::{figurine_art, figurine_point, lie, robber_point, seat_class};
use super::tokens::token_point;
use super::{Badge, Ghost, Guide, Spot, Tap, Target};
use crate::platform::focus;
use crate::ui::{Keyed, PieceArt};

pub(super) fn arrow_direction(key: &str) -> Option<Point> {
    match key {
        "ArrowLeft" => Some(Point::new(-1.0, 0.0)),
        "ArrowRight" => Some(Point::new(1.0, 0.0)),
        "ArrowUp" => Some(Point::new(0.0, -1.0)),
        "ArrowDown" => Some(Point::new(0.0, 1.0)),
        _ => None,
    }
}

fn ring(board: &Board, spot: Spot, is_wide: bool) -> AnyView {
    // A hex is ringed at its token, clear of the pieces on its rim.
    let (class, y, radius) = match spot {
        Spot::Hex(_) => ("ring token-ring", TOKEN_OFFSET.y, 25.5),
        _ if is_wide => ("ring", 0.0, 27.0),
        Spot::Corner(_) => ("ring filled", 0.0, 6.5),
        Spot::Side(side) => {
            let bar = |class: &'static str| view! { <rect class=class x="-9" y="-4" width="18" height="8" rx="4" /> };
            return view! { <g transform=format!("rotate({:.1})", side_angle(board[side].at))>{bar("ring-edge")}{bar("ring filled")}</g> }.into_any();
        }
    };
    view! {
        <circle class="ring-edge" cy=y r=radius />
        <circle class=class cy=y r=radius />
    }
    .into_any()
}

fn ghost(board: &Board, ghost: Ghost, seat: Option<Seat>) -> AnyView {
    let (point, art) = match ghost {
        Ghost::Piece(placed) => (
            Spot::from(placed).point(board),
            view! { <PieceArt piece=placed.piece() seat turn=lie(board, placed) /> }.into_any(),
        ),
        Ghost::Figurine(figurine) => (
            figurine_point(board, figurine.at),
            figurine_art(figurine.seat, figurine.sprite, figurine.has_mark).into_any(),
        ),
        Ghost::Robber(hex) => (robber_point(board, hex), view! { <use href="#small-robber" /> }.into_any()),
        Ghost::Pirate(hex) => (hex_point(board[hex].at), view! { <use href="#pirate" /> }.into_any()),
        Ghost::Chit(from, to) => {
            let (start, end) = (token_point(board, from), token_point(board, to));
            let clearance = 32.0 / start.distance(end);
            let way = format!("M{}L{}", start.toward(end, clearance), end.toward(start, clearance));
            return view! { <path class="chit-way edge" d=way.clone() /> <path class="chit-way" d=way /> }
                .into_any();
        }
    };
    view! { <g transform=point.translate()><g class="ghost">{art}</g></g> }.into_any()
}

#[component]
pub fn Targets(
    board: Arc<Board>,
    guide: Signal<Guide>,
    on_tap: Callback<Tap>,
    on_focus: Callback<Point>,
) -> impl IntoView {
    let board = StoredValue::new(board);
    let point_of = move |spot: Spot| spot.point(&board.read_value());
    let targets = Memo::new(move |_| guide.read().targets.clone());
    let chosen = Memo::new(move |_| guide.read().chosen);
    let focused = RwSignal::new(None::<Spot>);
    // The targets are one stop for the Tab key, and the arrows move among them.
    let tab_stop = Memo::new(move |_| {
        let targets = targets.read();
        let mut spots = targets.iter().map(|target| target.spot);
        spots.clone().find(|&spot| Some(spot) == focused.get()).or_else(|| spots.next())
    });

    let target = move |Target { spot, label, is_occupied }: Target| {
        let on_key = move |event: KeyboardEvent| {
            if let Some(direction) = arrow_direction(&event.key()) {
                let (board, spots) = (
                    board.get_value(),
                    targets.read_untracked().iter().map(|target| target.spot).collect::<Vec<_>>(),
                );
                next_toward(&board, spot, direction, &spots)
                    .map(|next| focus(&format!("[data-target='{}']", next.written(&board))));
            } else if matches!(event.key().as_str(), "Enter" | " ") {
                on_tap.run(Tap::Target(spot));
            } else {
                return;
            }
            event.prevent_default();
            event.stop_propagation();
        };
        // A screen reader's click has no position, so the board cannot aim it.
        let on_click = move |event: MouseEvent| {
            if event.detail() == 0 {
                event.stop_propagation();
                on_tap.run(Tap::Target(spot));
            }
        };
        view! {
            <g
                class="target"
                class:occupied=is_occupied
                class:chosen=move || chosen.get() == Some(spot)
                transform=point_of(spot).translate()
                data-target=spot.written(&board.read_value())
                role="button"
                aria-label=label
                aria-pressed=move || (chosen.get() == Some(spot)).to_string()
                tabindex=move || if tab_stop.get() == Some(spot) { "0" } else { "-1" }
                on:keydown=on_key
                on:click=on_click
                on:keyup=move |_| on_focus.run(point_of(spot))
                on:focus=move |_| focused.set(Some(spot))
            >
                <circle class="focus-ring" r=if matches!(spot, Spot::Hex(_)) { 40 } else if is_occupied { 33 } else { 21 } />
                <g class="mark">{ring(&board.read_value(), spot, is_occupied)}</g>
            </g>
        }
    };
    let lit = move |spot: Spot| view! { <g class="lit" transform=point_of(spot).translate()>{matches!(spot, Spot::Hex(_)).then(|| view! { <use class="glow" href="#tile" transform="scale(.84)" /> })}{ring(&board.read_value(), spot, true)}</g> };
    let badge = move |Badge { hex, icon, label }: Badge| {
        let point = token_point(&board.read_value(), hex);
        view! {
            <g class="badge" transform=point.translate() role="img" aria-label=label data-badge=icon>
                <circle class="badge-veil" r="21" />
                <circle class="badge-disc" cx="24" cy="-26" r="15" />
                <use class="badge-icon" href=format!("#icon-{icon}") x="12" y="-38" />
            </g>
        }
    };
    let fault = move |spot: Spot| view! { <g class="fault" transform=point_of(spot).translate()>{ring(&board.read_value(), spot, true)}</g> };
    let heat = move |(corner, dots, heat): (CornerId, u8, u8)| {
        view! {
            <g class="heat" class:hot={heat >= 70} style=format!("--heat:{heat}%") transform=point_of(Spot::Corner(corner)).translate()>
                <circle r=11.0 + f64::from(heat) / 18.0 />
                <text y="6">{dots}</text>
            </g>
        }
    };
    let (faults, heats) =
        (Memo::new(move |_| guide.read().faults.clone()), Memo::new(move |_| guide.read().heat.clone()));
    // One value, since a new `class` would wipe out a `class:`.
    let class = Memo::new(move |_| {
        guide.with(|guide| {
            format!("guide {}{}", seat_class(guide.seat), if guide.is_asked { " asked" } else { "" })
        })
    });
    let pointed = Memo::new(move |_| guide.read().pointed);
    let shown_ghost = Memo::new(move |_| guide.with(|guide| Some((guide.ghost?, guide.seat))));
    view! {
        <g class=class>
            <g><Keyed each=move || guide.read().lit.clone() key=|&spot| spot children=lit /></g>
            <g><Keyed each=move || guide.read().badges.clone() key=Badge::clone children=badge /></g>
            <g>{move || faults.get().into_iter().map(fault).collect_view()}</g>

            <g role="group" aria-label=move || tab_stop.read().map(|_| t!("board-places"))><Keyed each=move || targets.get() key=Target::clone children=target /></g>
            <g aria-hidden="true">{move || heats.get().into_iter().map(heat).collect_view()}</g>
            {move || pointed.get().map(|spot| view! { <g class="pointed" transform=point_of(spot).translate()><circle r=if matches!(spot, Spot::Hex(_)) { 46 } else { 36 } /></g> })}
            {move || shown_ghost.get().map(|(shown, seat)| ghost(&board.read_value(), shown, seat))}
        </g>
    }
}
