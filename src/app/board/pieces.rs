//! Roads, ships and buildings, the robber and the pirate. Their motion comes from comparing before with after.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::board::{Board, HexId, Terrain};
use skerry_engine::{Piece, Placed, Seat};

use super::Located;
use super::geometry::{Point, hex_point, pirate_berth, side_angle};
use super::placing::{Drawing, Motion};
use super::{Figurine, Scene, Spot};
use crate::ui::{Afresh, Keyed, PieceArt};

/// How a thing came to be where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrival<T> {
    WasThere,
    Dropped,
    /// It is this thing, moved.
    From(T),
}

impl<T> Arrival<T> {
    /// The class and style that animate it into place at `point`.
    pub fn motion(self, point: Point, point_of: impl Fn(T) -> Point) -> Motion {
        match self {
            Self::WasThere => (None, None),
            Self::Dropped => (Some("drop-in"), None),
            Self::From(origin) => {
                let way = point_of(origin) - point;
                (Some("glide-in"), Some(format!("--from-x:{:.1}px;--from-y:{:.1}px", way.x, way.y)))
            }
        }
    }
}

/// Each item with its arrival. A new item has moved if one that `is_same` has just gone.
pub(super) fn with_arrivals<T: Copy + PartialEq + Send + Sync + 'static>(
    items: impl Fn() -> Vec<T> + Send + Sync + 'static,
    is_same: fn(T, T) -> bool,
) -> Memo<Vec<(T, Arrival<T>)>> {
    Memo::new(move |before: Option<&Vec<(T, Arrival<T>)>>| {
        let now = items();
        let arrival = |item: T| {
            let Some(before) = before else { return Arrival::WasThere };
            let moved = || before.iter().find(|&&(old, _)| is_same(old, item) && !now.contains(&old));
            let stayed = before.iter().find(|&&(old, _)| old == item).map(|&(_, arrival)| arrival);
            stayed.unwrap_or_else(|| moved().map_or(Arrival::Dropped, |&(old, _)| Arrival::From(old)))
        };
        now.iter().map(|&item| (item, arrival(item))).collect()
    })
}

/// A figurine standing round 0,0.
pub fn figurine_art(seat: Seat, sprite: &'static str, has_mark: bool) -> impl IntoView {
    view! {
        // Those that stand alone are drawn smaller than a city.
        <g class=seat_class(Some(seat)) transform=has_mark.then_some(if sprite == "piece-merchant" { "scale(.7)" } else { "scale(.9)" })>
            <use href=format!("#{sprite}") />
            {has_mark.then(|| view! { <use class="piece-mark" href=format!("#mark-{seat}") y="10.5" /> })}
        </g>
    }
}

/// On a hex it stands opposite the robber.
pub(super) fn figurine_point(board: &Board, at: Spot) -> Point {
    at.point(board) + if let Spot::Hex(_) = at { Point::new(18.0, -17.0) } else { Point::default() }
}

#[component]
fn Figurines(
    board: StoredValue<Arc<Board>>,
    scene: Signal<Scene>,
    drawing: Drawing,
    is_under: bool,
) -> impl IntoView {
    let layer = move || scene.read().figurines.iter().copied().filter(|it| it.is_under == is_under).collect();
    // A knight keeps its rank as it moves, but not its readiness.
    let is_same = |old: Figurine, new: Figurine| old.seat == new.seat && old.sprite.starts_with(new.sprite);
    let figurines = with_arrivals(layer, is_same);
    let draw = move |(figurine, arrival): (Figurine, Arrival<Figurine>)| {
        let (board, Figurine { seat, sprite, at, .. }) = (board.get_value(), figurine);
        let point = figurine_point(&board, at);
        let (class, style) = arrival.motion(point, |from| figurine_point(&board, from.at));
        let art = drawing.place(point, &format!("{seat}-{sprite}"), || {
            figurine_art(figurine.seat, figurine.sprite, figurine.has_mark)
        });
        view! { <g class=class style=style data-figurine=format!("{seat} {sprite} {}", at.written(&board))>{art}</g> }
    };
    view! { <g><Keyed each=move || figurines.get() key=|&(figurine, _)| figurine children=draw /></g> }
}

pub(super) fn seat_class(seat: Option<Seat>) -> String {
    format!("seat-{}", seat.map_or("none", Seat::word))
}

fn slope(board: &Board, placed: Placed) -> Option<f64> {
    if let Placed::Road(side) = placed { Some(side_angle(board[side].at)) } else { None }
}

/// The turn that lays a road along its side.
pub(super) fn lie(board: &Board, placed: Placed) -> Option<String> {
    slope(board, placed).map(|angle| format!("rotate({:.1})", angle))
}

/// The robber stands beside a hex's token, never on it.
pub(super) fn robber_point(board: &Board, hex: HexId) -> Point {
    hex_point(board[hex].at)
        + if board[hex].terrain == Terrain::Desert { Point::new(-4.0, 2.0) } else { Point::new(-13.0, -21.0) }
}

#[component]
fn Figure(name: &'static str, sprite: &'static str, place: Memo<Option<(String, Point)>>) -> impl IntoView {
    let is_on_board = Memo::new(move |_| place.read().is_some());
    let style =
        move || place.get().map(|(_, at)| format!("transform:translate({:.1}px,{:.1}px)", at.x, at.y));
    view! {
        <Show when=move || is_on_board.get()>
            <g class="figure" style=style data-figure=move || place.get().map(|(at, _)| format!("{name} {at}"))>
                // Made anew at each place, which starts its steps again.
                <Afresh key=move || place.get().map(|(at, _)| at)><use class="walk" href=sprite /></Afresh>
            </g>
        </Show>
    }
}

#[component]
pub fn Pieces(board: Arc<Board>, scene: Signal<Scene>, drawing: Drawing) -> impl IntoView {
    type Owned = (Option<Seat>, Placed);
    let board = StoredValue::new(board);
    let sails = |old: Owned, new: Owned| {
        old.0 == new.0 && old.1.piece() == Piece::Ship && new.1.piece() == Piece::Ship
    };
    let pieces = with_arrivals(move || scene.read().pieces.clone(), sails);
    let piece = move |((seat, placed), arrival): (Owned, Arrival<Owned>)| {
        let board = board.get_value();
        let point = Spot::from(placed).point(&board);
        let motion = arrival.motion(point, |(_, from)| Spot::from(from).point(&board));
        let hook =
            format!("{} {} {}", seat.map_or("neutral", Seat::word), placed.piece(), placed.place(&board));
        let (piece, paint) = (placed.piece(), seat_class(seat));
        let name = format!("{paint}-{piece}{:.1}", slope(&board, placed).unwrap_or_default());
        let art = || view! { <g class=paint.clone()><PieceArt piece seat turn=lie(&board, placed) /></g> };
        drawing.stand(point, &name, art, motion, Some(hook))
    };
    let layer = move |is_building: bool| {
        let each = move || {
            let mut pieces = pieces.get();
            pieces.retain(|&((_, placed), _)| matches!(Spot::from(placed), Spot::Corner(_)) == is_building);
            pieces
        };
        view! { <g><Keyed each key=|&(piece, _)| piece children=piece /></g> }
    };
    let robbed = Memo::new(move |_| scene.read().robber);
    let robber = Memo::new(move |_| {
        let board = board.read_value();
        robbed.get().map(|hex| (board[hex].at.to_string(), robber_point(&board, hex)))
    });
    let pirate = Memo::new(move |_| {
        let board = board.read_value();
        scene.read().pirate.map(|place| match place {
            Some(hex) => (board[hex].at.to_string(), hex_point(board[hex].at)),
            None => ("frame".to_owned(), pirate_berth(&board)),
        })
    });
    let shade = move || {
        let board = board.read_value();
        let hex = robbed.get().filter(|&hex| board[hex].terrain != Terrain::Desert)?;
        Some(view! { <use class="robbed" href="#tile" transform=hex_point(board[hex].at).translate() /> })
    };
    view! {
        <g aria-hidden="true">
            {shade}
            <Figure name="robber" sprite="#small-robber" place=robber />
            <Figure name="pirate" sprite="#pirate" place=pirate />
            {layer(false)}
            <Figurines board scene drawing is_under=true />
            {layer(true)}
            <Figurines board scene drawing is_under=false />
        </g>
    }
}
