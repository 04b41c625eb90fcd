//! The sea, the shore and the terrain, which are drawn again only where fog lifts.

use std::fmt::Write;
use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::board::{Board, Hex, HexId, Terrain};

use super::Scene;
use super::geometry::{APOTHEM, Point, corner_point, hex_point, is_land, side_point};
use super::harbours::Harbours;
use super::placing::Drawing;
use crate::ui::Keyed;

/// A number from 0 to 1 that is always the same for a place, so that the coast is uneven but never changes.
fn wobble(point: Point) -> f64 {
    let mixed = (point.x.round() as i32).wrapping_mul(7919).wrapping_add(point.y.round() as i32) as u32;
    let mixed = mixed.wrapping_mul(0x9e37_79b9);
    f64::from((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b)) / f64::from(u32::MAX)
}

/// Every land hex as one path, with its coasts bulging out to sea.
fn land_outline(board: &Board) -> String {
    let mut path = String::new();
    for at in board.land().iter().map(|hex| board[hex].at) {
        let corners = at.corners().map(corner_point);
        write!(path, "M{}", corners[0]).ok();
        for (way, (side, neighbour)) in at.sides().into_iter().zip(at.neighbours()).enumerate() {
            let middle = side_point(side);
            let bulge = if is_land(board, neighbour) { 0.0 } else { 3.0 + 13.0 * wobble(middle) };
            write!(
                path,
                "Q{} {}",
                middle.toward(hex_point(neighbour), bulge / APOTHEM),
                corners[(way + 1) % 6]
            )
            .ok();
        }
        path.push('Z');
    }
    path
}

fn outline(at: Hex) -> String {
    at.corners().map(|corner| corner_point(corner).to_string()).join(" ")
}

/// A wave on some of the open water, out to two hexes from the map.
fn waves(board: &Board) -> Vec<Point> {
    let mut water: Vec<Hex> = Vec::new();
    for at in board.hexes().flat_map(|hex| board[hex].at.neighbours()).flat_map(Hex::neighbours) {
        if !water.contains(&at) {
            water.push(at);
        }
    }

    let is_open = |at: &Hex| {
        !is_land(board, *at) && at.neighbours().into_iter().filter(|&other| is_land(board, other)).count() < 2
    };
    let drift = |point: Point| {
        point + Point::new(30.0 * wobble(point * 2.0) - 15.0, 30.0 * wobble(point * 3.0) - 15.0)
    };
    water.into_iter().filter(is_open).map(hex_point).filter(|&point| wobble(point) < 0.6).map(drift).collect()
}

/// Whether a hex's scene is shown mirrored, so that neighbours differ.
fn is_mirrored(board: &Board, hex: HexId) -> bool {
    wobble(hex_point(board[hex].at)) < 0.5 && board[hex].terrain != Terrain::Desert
}

/// A mirrored tile lies in a mirrored group, as a transform of its own would cost time in every frame.
#[component]
fn Tile(board: Arc<Board>, hex: HexId, numbers: Memo<Vec<(HexId, u8)>>, drawing: Drawing) -> impl IntoView {
    let (at, terrain, is_outer) = (board[hex].at, board[hex].terrain, board[hex].outer);
    let number =
        Memo::new(move |_| numbers.read().iter().find(|&&(at, _)| at == hex).map(|&(_, number)| number));
    let is_blank = move || terrain.produces() && number.get().is_none();
    let Point { x, y } = hex_point(at);
    let centre = Point::new(if is_mirrored(&board, hex) { -x } else { x }, y);
    let (veil, unmirror) = (if is_outer { "uncharted" } else { "worn" }, is_mirrored(&board, hex));
    let veil = move || {
        let art = || view! { <use href=format!("#{veil}") transform=unmirror.then_some("scale(-1 1)") /> };
        view! { <g class="fade-in" data-blank=veil>{drawing.place(centre, &format!("{veil}-{unmirror}"), art)}</g> }
    };
    view! {
        <g data-hex=at.to_string() data-terrain=terrain.word() data-number=move || number.get()>
            {match (drawing == Drawing::Live).then(|| super::tiles::address(terrain)).flatten() {
                Some(address) => view! { <image href=address x=centre.x - 52.0 y=centre.y - 58.0 width="104" height="116" /> }.into_any(),
                None => view! { <use href=format!("#terrain-{terrain}") x=centre.x y=centre.y /> }.into_any(),
            }}
            {move || is_blank().then(veil)}
        </g>
    }
}

#[component]
pub fn Island(board: Arc<Board>, scene: Signal<Scene>, drawing: Drawing) -> impl IntoView {
    let numbers = Memo::new(move |_| scene.read().numbers.clone());
    let (found, printed) = (Memo::new(move |_| scene.read().chart.found.clone()), board.clone());
    let charted = Memo::new(move |_| Arc::new(printed.with_land(&found.read())));
    let tiles = move |mirrored: bool| {
        let each = move || {
            let board = charted.get();
            let hexes = board.land().iter().filter(|&hex| is_mirrored(&board, hex) == mirrored);
            hexes.map(|hex| (hex, board[hex].terrain)).collect::<Vec<_>>()
        };
        view! { <Keyed each key=|&tile| tile let:tile><Tile board=charted.get_untracked() hex=tile.0 numbers drawing /></Keyed> }
    };
    let land = Memo::new(move |_| land_outline(&charted.read()));
    let waves: String =
        waves(&board).into_iter().map(|point| format!("M{point}m-14 0{}", "q3.5 4 7 0".repeat(4))).collect();
    let sea = board.hexes().filter(|&hex| board[hex].terrain == Terrain::Sea).map(|hex| board[hex].at);
    view! {
        <g aria-hidden="true">
            <path class="waves" d=waves />
            {["deep-shelf", "shelf", "foam"].map(|layer| view! { <path class=format!("shore {layer}") d=land /> }).collect_view()}
            {sea.map(|at| view! { <polygon class="sea-hex" data-sea=at.to_string() points=outline(at) /> }).collect_view()}
            <path class="shore sand" d=land />
            <Harbours board=board.clone() drawing />
            {tiles(false)}
            <g transform="scale(-1 1)">{tiles(true)}</g>
        </g>
    }
}
