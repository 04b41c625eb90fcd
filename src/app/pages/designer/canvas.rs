//! The design on the board, with the places that the brush can be used on and the faults to mend.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_design::{CornerValue, Design, Place};
use skerry_engine::board::{Board, BoardDraft, HarbourDraft, HexDraft, HexId, Terrain};
use skerry_engine::{Arrange, Placed};
use skerry_screen::t;
use skerry_screen::words::printed_place_name;

use super::handle::BenchHandle;
use super::workbench::{Brush, Marker, Workbench};
use crate::board::{Badge, Charted, Guide, LiveBoard, Scene, Spot, Spotlight, Tap, Target, Viewpoint};
use crate::platform::{find, focus};
use crate::ui::Afresh;

fn spot_of(board: &Board, place: Place) -> Option<Spot> {
    match place {
        Place::Hex(at) => board.hex(at).map(Spot::Hex),
        Place::Corner(at) => board.corner(at).map(Spot::Corner),
        Place::Side(at) => board.side(at).map(Spot::Side),
    }
}

fn place_of(board: &Board, spot: Spot) -> Place {
    match spot {
        Spot::Hex(hex) => Place::Hex(board[hex].at),
        Spot::Corner(corner) => Place::Corner(board[corner].at),
        Spot::Side(side) => Place::Side(board[side].at),
    }
}

/// The board with its rim as sea, so that the rim can be tapped. `None` if that would be too large.
fn with_rim(design: &Design, board: &Board) -> Option<Board> {
    let own = board.hexes().map(|hex| &board[hex]).map(|hex| HexDraft {
        at: hex.at,
        terrain: hex.terrain,
        number: hex.number,
        outer: hex.outer,
    });
    let rim =
        design.rim().into_iter().map(|at| HexDraft { at, terrain: Terrain::Sea, number: None, outer: false });
    let harbours =
        board.harbours().iter().map(|&(side, trade)| HarbourDraft { at: board[side].at, trade }).collect();
    Board::new(&BoardDraft { hexes: own.chain(rim).collect(), harbours, pieces: Vec::new() }).ok()
}

/// The design's numbers, scenario and starting pieces, faulty ones included. Regions' letters take the place of flags.
pub(super) fn scene(design: &Design, board: &Board, has_letters: bool) -> Scene {
    let pieces = &design.board().pieces;
    let roads =
        pieces.iter().filter_map(|piece| Some((Some(piece.seat), Placed::Road(board.side(piece.road)?))));
    let settlements = pieces
        .iter()
        .filter_map(|piece| Some((Some(piece.seat), Placed::Settlement(board.corner(piece.settlement)?))));
    let mut pieces: Vec<_> = roads.chain(settlements).collect();
    pieces.dedup();
    let mut scene = Scene { pieces, has_dots: !design.has_crucible_tokens(), ..Scene::bare(board) };
    if let Some((draft, chart)) = design.chart().zip(design.chart_on(board)) {
        (scene.robber, scene.pirate) = (chart.robber, chart.pirate.map(Some));
        scene.chart = Charted::bare(board, &chart, if has_letters { 0 } else { draft.bonus });
        let letter =
            |hex: HexId| design.region_of(board[hex].at).map(|(letter, region)| (hex, letter, region.start));
        scene.chart.letters = board.hexes().filter(|_| has_letters).filter_map(letter).collect();
    }
    scene
}

fn label(design: &Design, board: &Board, spot: Spot) -> String {
    let place = printed_place_name(board, spot);
    let Place::Hex(at) = place_of(board, spot) else { return place };
    match design.region_of(at) {
        _ if design.is_fog(at) => t!("place-fog", at = at.to_string()),
        Some((letter, region)) => t!(
            if region.start { "chart-in-start" } else { "chart-in-region" },
            place,
            letter = letter.to_string()
        ),
        None => place,
    }
}

fn guide(bench: &Workbench, board: &Board, faults: Vec<Place>, heat: &[CornerValue]) -> Guide {
    let (design, brush) = (bench.design(), bench.brush());
    let spots = |places: Vec<Place>| {
        let mut spots: Vec<Spot> = places.into_iter().filter_map(|place| spot_of(board, place)).collect();
        spots.arrange();
        spots.dedup();
        spots
    };
    let target = |spot: Spot| match place_of(board, spot) {
        Place::Hex(at) if design.hex(at).is_none() => {
            Target { spot, label: t!("designer-empty-place-at", at = at.to_string()), is_occupied: false }
        }
        place => Target {
            spot,
            label: label(design, board, spot),
            is_occupied: matches!(place, Place::Hex(_))
                || design.board().pieces.iter().any(|piece| place == Place::Corner(piece.settlement)),
        },
    };
    let badge = |hex: &HexDraft| {
        let (icon, id) = match brush {
            Some(Brush::Outer) => hex.outer.then_some(("sail", "designer-is-outer"))?,
            _ => design.locks().contains(&hex.at).then_some(("lock", "designer-is-locked"))?,
        };
        let hex = board.hex(hex.at)?;
        Some(Badge { hex, icon, label: t!(id, place = printed_place_name(board, Spot::Hex(hex))) })
    };
    Guide {
        seat: if let Some(Brush::Piece(seat)) = brush { seat } else { None },
        targets: spots(brush.map(|brush| brush.places(design)).unwrap_or_default())
            .into_iter()
            .map(target)
            .collect(),
        chosen: bench.held().and_then(|place| spot_of(board, place)),
        badges: design.board().hexes.iter().filter_map(badge).collect(),
        faults: spots(faults),
        heat: heat
            .iter()
            .filter_map(|corner| Some((board.corner(corner.at)?, corner.dots, corner.heat)))
            .collect(),
        ..Guide::default()
    }
}

#[component]
pub fn Canvas(bench: BenchHandle, heat: Signal<Vec<CornerValue>>) -> impl IntoView {
    let needs_rim = bench.memo(|bench| bench.brush().is_some_and(Brush::reaches_the_rim));
    let has_letters =
        bench.memo(|bench| matches!(bench.brush(), Some(Brush::Chart(Marker::Region(_) | Marker::Start))));
    let viewpoint = Viewpoint::default();
    // A board's ids mean nothing on the next one, so each is drawn afresh.
    let drawn = Memo::new(move |before: Option<&Option<(u32, Arc<Board>, Scene)>>| {
        let design = bench.design.read();
        let plain = design.drawing()?;
        let board = needs_rim.get().then(|| with_rim(&design, &plain)).flatten().unwrap_or(plain);
        let (scene, before) = (scene(&design, &board, has_letters.get()), before.cloned().flatten());
        let count = before.as_ref().map_or(0, |(count, ..)| count + 1);
        before.filter(|(_, old, old_scene)| **old == board && *old_scene == scene).or(Some((
            count,
            Arc::new(board),
            scene,
        )))
    });
    let draw = move |(_, board, scene): (u32, Arc<Board>, Scene)| {
        let stored = StoredValue::new(board.clone());
        let guide = Memo::new(move |_| {
            let faults = bench.check.read().errors.iter().flat_map(|error| error.places.clone()).collect();
            guide(&bench.bench.read(), &stored.read_value(), faults, &heat.read())
        });
        let on_tap = move |tap: Tap| {
            let Tap::Target(spot) = tap else { return };
            let (board, has_focus) = (stored.get_value(), find(".target:focus-visible").is_some());
            bench.change(|bench| bench.tap(place_of(&board, spot)));
            if has_focus {
                request_animation_frame(move || {
                    _ = focus(&format!("[data-target='{}']", spot.written(&board))) || focus(".board.live")
                });
            }
        };
        view! { <LiveBoard board scene guide spotlight=Spotlight::Anywhere pulses=Vec::new() on_tap viewpoint /> }
    };
    view! { <div class="sea design-board"><Afresh key=move || drawn.read().as_ref().map(|drawn| drawn.0)>{drawn.get().map(draw)}</Afresh></div> }
}
