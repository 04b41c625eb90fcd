//! How a design differs from the box.

use std::fmt::Display;

use skerry_engine::board::{BoardDraft, Harbour, Terrain};
use skerry_engine::{Layout, NewGame, Preset, sentence};

use super::{Place, Problem, Problems, room};
use crate::Design;
use crate::grid::{Grid, Tiles};
use crate::shuffle::NumberRules;

pub(super) fn notices(design: &Design) -> Vec<Problem> {
    let mut notices = Problems::default();
    match design.chart() {
        Some(chart) => super::chart::add_notices(design, chart, &mut notices),
        None => compare_with_box(design, &mut notices),
    }

    let (grid, tiles) = (Grid::new(design), Tiles::new(design));
    let rules = NumberRules::usual(grid.cards);
    let clash =
        if grid.cards { "Three equal numbers meet at a corner." } else { "Red numbers lie side by side." };
    for (index, hex) in design.land().enumerate() {
        let place = [Place::Hex(hex.at)];
        if rules.faults(&grid, &tiles, index) > 0 {
            notices.add(clash, &place);
        }
        if !hex.outer && hex.terrain.produces() && hex.number.is_none() {
            notices.add("A hex has no number, and will never produce.", &place);
        }
        if hex.outer && hex.number.is_some() {
            notices.add("An outer hex starts with a number, and will take none from the bag.", &place);
        }
    }
    for terrain in Terrain::ALL {
        let produces = design.land().any(|hex| hex.terrain == terrain && (hex.outer || hex.number.is_some()));
        let produces = produces || design.chart().is_some_and(|chart| chart.fog.terrain.contains(&terrain));
        if let Some(resource) = terrain.resource().filter(|_| !produces) {
            notices.add(&format!("No hex produces {resource}."), &[]);
        }
    }
    let BoardDraft { harbours, pieces, .. } = &design.board;
    for harbour in harbours {
        let ends = harbour.at.corners();
        if harbours
            .iter()
            .any(|other| other != harbour && other.at.corners().iter().any(|end| ends.contains(end)))
        {
            notices.add("Two harbours serve one corner.", &[Place::Side(harbour.at)]);
        }
    }
    // At a table of five they stay, as obstacles (F8).
    for piece in pieces.iter().filter(|piece| design.seats.len() < 5 && !design.seats.contains(&piece.seat)) {
        notices
            .add("Pieces of a colour that is not playing are left out.", &[Place::Corner(piece.settlement)]);
    }
    let Some(board) = design.drawing() else { return notices.0 };
    let played = design.written_rules().resolve(design.seats.len()).ok();
    if let Some(fault) = played
        .filter(|rules| {
            rules.target <= rules.most_points() && (design.chart.is_none() || rules.has_knights())
        })
        .and_then(|rules| rules.out_of_reach(&board))
    {
        notices.add(&sentence(&fault), &[]);
    }
    if pieces.is_empty() && room::is_tight(&board, design.start_corners(&board), design.seats.len()) {
        notices.add("The island is tight: the last starting settlements might find no room.", &[]);
    }
    notices.0
}

fn compare_with_box(design: &Design, notices: &mut Problems) {
    let has_outer = design.has_outer_islands();
    let preset = if design.has_crucible_tokens() { Preset::Crucible } else { Preset::Advanced };
    let layout = if has_outer { Layout::Greater } else { Layout::Variable };
    // Any deal has all the tiles of the box.
    let Ok(dealt) = NewGame::new(preset, layout, design.seats.len().max(4)).record("") else { return };
    let mut compare = |subject: &str, kinds: &mut dyn Iterator<Item = (String, [usize; 2])>| {
        let differing = kinds.filter(|(_, [own, boxed])| own != boxed);
        let list: Vec<String> =
            differing.map(|(kind, [own, boxed])| format!("{own} {kind} instead of {boxed}")).collect();
        if !list.is_empty() {
            notices.add(&format!("{subject} from the box: {}.", list.join(", ")), &[]);
        }
    };
    let counts = |kind: &dyn Display, count: &dyn Fn(&BoardDraft) -> usize| {
        (kind.to_string(), [count(&design.board), count(&dealt.board)])
    };
    for (subject, outer) in [("The terrain differs", false), ("The outer islands differ", true)] {
        let mut kinds = Terrain::ALL.into_iter().filter(|&kind| kind != Terrain::Sea).map(|kind| {
            counts(&kind, &|board| {
                board.hexes.iter().filter(|hex| hex.terrain == kind && hex.outer == outer).count()
            })
        });
        compare(subject, &mut kinds);
    }
    let mut tokens = (2..=12).map(|number| {
        let count = |board: &BoardDraft| board.hexes.iter().filter(|hex| hex.number == Some(number)).count();
        counts(&format_args!("numbered {number}"), &count)
    });
    compare("The tokens differ", &mut tokens);
    let mut trades = Harbour::ALL.into_iter().map(|trade| {
        let count =
            |board: &BoardDraft| board.harbours.iter().filter(|harbour| harbour.trade == trade).count();
        counts(&format_args!("for {}", trade.resource().map_or("anything", |kind| kind.word())), &count)
    });
    compare("The harbours differ", &mut trades);
    if !has_outer && design.written_rules().ships == Some(true) {
        notices.add("The game will have ships and a pirate.", &[]);
    }
}
