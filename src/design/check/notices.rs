//! How a design differs from the box.

use skerry_engine::board::{BoardDraft, Harbour, Terrain};
use skerry_engine::{Layout, NewGame, Preset};

use super::{Cause, Difference, Item, Place, Problem, Problems, Stock, room};
use crate::Design;
use crate::grid::{Grid, Tiles};
use crate::number_rules::NumberRules;

pub(super) fn notices(design: &Design) -> Vec<Problem> {
    let mut notices = Problems::default();
    match design.chart() {
        Some(chart) => super::chart::add_notices(design, chart, &mut notices),
        None => compare_with_box(design, &mut notices),
    }

    let (grid, tiles) = (Grid::new(design), Tiles::new(design));
    let rules = NumberRules::usual(grid.cards);
    let clash = if grid.cards { Cause::ThreeAlike } else { Cause::RedsTogether };
    for (index, hex) in design.land().enumerate() {
        let place = [Place::Hex(hex.at)];
        if rules.faults(&grid, &tiles, index) > 0 {
            notices.add(clash.clone(), &place);
        }
        if !hex.outer && hex.terrain.produces() && hex.number.is_none() {
            notices.add(Cause::NoNumber, &place);
        }
        if hex.outer && hex.number.is_some() {
            notices.add(Cause::NumberedOuterHex, &place);
        }
    }
    for terrain in Terrain::ALL {
        let produces = design.land().any(|hex| hex.terrain == terrain && (hex.outer || hex.number.is_some()));
        let produces = produces || design.chart().is_some_and(|chart| chart.fog.terrain.contains(&terrain));
        if let Some(resource) = terrain.resource().filter(|_| !produces) {
            notices.add(Cause::NotProduced(resource), &[]);
        }
    }
    let BoardDraft { harbours, pieces, .. } = &design.board;
    for harbour in harbours {
        let ends = harbour.at.corners();
        if harbours
            .iter()
            .any(|other| other != harbour && other.at.corners().iter().any(|end| ends.contains(end)))
        {
            notices.add(Cause::SharedCorner, &[Place::Side(harbour.at)]);
        }
    }
    // At a table of five they stay, as obstacles (F8).
    for piece in pieces.iter().filter(|piece| design.seats.len() < 5 && !design.seats.contains(&piece.seat)) {
        notices.add(Cause::AbsentColour, &[Place::Corner(piece.settlement)]);
    }
    let Some(board) = design.drawing() else { return notices.0 };
    let played = design.written_rules().resolve(design.seats.len()).ok();
    if let Some(fault) = played
        .filter(|rules| {
            rules.target <= rules.most_points() && (design.chart.is_none() || rules.has_knights())
        })
        .and_then(|rules| rules.out_of_reach(&board))
    {
        notices.add(Cause::Target(fault), &[]);
    }
    if pieces.is_empty() && room::is_tight(&board, design.start_corners(&board), design.seats.len()) {
        notices.add(Cause::Tight, &[]);
    }
    notices.0
}

fn compare_with_box(design: &Design, notices: &mut Problems) {
    let has_outer = design.has_outer_islands();
    let preset = if design.has_crucible_tokens() { Preset::Crucible } else { Preset::Advanced };
    let layout = if has_outer { Layout::Greater } else { Layout::Variable };
    // Any deal has all the tiles of the box.
    let Ok(dealt) = NewGame::new(preset, layout, design.seats.len().max(4)).record("") else { return };
    let mut compare = |stock: Stock, items: Vec<Item>| {
        let [own, boxed] = [&design.board, &dealt.board].map(|board| move |item| count(board, stock, item));
        let all = items.into_iter().map(|item| Difference { item, own: own(item), boxed: boxed(item) });
        let differences: Vec<Difference> = all.filter(|it| it.own != it.boxed).collect();
        if !differences.is_empty() {
            notices.add(Cause::UnlikeBox(stock, differences), &[]);
        }
    };
    for stock in [Stock::Terrain, Stock::OuterIslands] {
        compare(
            stock,
            Terrain::ALL.into_iter().filter(|&kind| kind != Terrain::Sea).map(Item::Tile).collect(),
        );
    }
    compare(Stock::Tokens, (2..=12).map(Item::Token).collect());
    compare(Stock::Harbours, Harbour::ALL.map(Item::Harbour).into());
    if !has_outer && design.written_rules().ships == Some(true) {
        notices.add(Cause::Ships, &[]);
    }
}

fn count(board: &BoardDraft, stock: Stock, item: Item) -> usize {
    let (hexes, is_outer) = (board.hexes.iter(), stock == Stock::OuterIslands);
    match item {
        Item::Tile(terrain) => hexes.filter(|hex| hex.terrain == terrain && hex.outer == is_outer).count(),
        Item::Token(number) => hexes.filter(|hex| hex.number == Some(number)).count(),
        Item::Harbour(trade) => board.harbours.iter().filter(|harbour| harbour.trade == trade).count(),
    }
}
