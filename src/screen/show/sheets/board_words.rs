//! All that the board shows, for those who cannot see it.

use skerry_engine::Seat;
use skerry_engine::board::HexId;

use crate::board::{Scene, Spot};
use crate::moment::Moment;
use crate::show::marks::hex_with_owners;
use crate::show::voyage::regions_in_words;
use crate::t;
use crate::words::{capitalised, harbour_name, named, place_name};

/// Headings, each with its sentences.
pub fn board_in_words(now: &Moment<'_>) -> Vec<(String, Vec<String>)> {
    let (board, scene) = (now.public.board(), Scene::of(now.public));
    let standing = |thing: String, spot: Spot| t!("thing-at", thing, place = place_name(now.public, spot));
    let figures = [("figure-robber", scene.robber), ("figure-pirate", scene.pirate.flatten())];
    let figures = figures.into_iter().filter_map(|(id, hex)| Some(standing(t!(id), Spot::Hex(hex?))));
    let of_seat = |&seat: &Seat| {
        // Buildings matter most, and the scene has them last.
        let pieces = scene.pieces.iter().rev().filter(|&&(owner, _)| owner == Some(seat));
        let pieces = pieces.map(|&(_, placed)| standing(named("piece", placed.piece()), placed.into()));
        let figurines = scene.figurines.iter().filter(|figurine| figurine.seat == seat);
        (
            now.name(seat),
            figurines
                .map(|it| standing(named("figure", it.sprite.trim_start_matches("piece-")), it.at))
                .chain(pieces)
                .collect(),
        )
    };
    let land: Vec<HexId> = (now.public.land() | now.public.fog()).iter().collect();
    let rows = land.chunk_by(|&one, &other| board[one].at.r == board[other].at.r);
    let row = |row: &[HexId]| row.iter().map(|&hex| hex_with_owners(now, hex)).collect::<Vec<_>>().join("; ");
    let harbours =
        board.harbours().iter().map(|&(side, trade)| standing(harbour_name(trade), Spot::Side(side)));

    let mut sections: Vec<(String, Vec<String>)> = vec![(t!("words-figures"), figures.collect())];
    sections.extend(now.public.order().iter().map(of_seat));
    sections.extend([
        (t!("words-rows"), rows.map(row).collect()),
        (t!("words-regions"), regions_in_words(now)),
        (t!("words-harbours"), harbours.collect()),
    ]);
    sections.retain(|(_, lines)| !lines.is_empty());
    sections.iter_mut().flat_map(|(_, lines)| lines).for_each(|line| *line = capitalised(line) + ".");
    sections
}
