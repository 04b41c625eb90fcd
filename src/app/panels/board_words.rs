//! All that the board shows, for those who cannot see it.

use skerry_engine::board::HexId;
use skerry_engine::{Seat, View};

use crate::board::{Scene, Spot};
use crate::flow::Flow;
use crate::html::*;
use crate::words::{capitalised, harbour_name, place_name};

fn section(title: String, lines: Vec<String>) -> Html {
    let items = lines.iter().map(|line| html! { <li>{capitalised(line)}"."</li> }).collect_html();
    (!lines.is_empty()).then(|| html! { <h3>{title}</h3><ul class="board-words">{items}</ul> }).into_html()
}

fn standing(table: View<'_>, what: &str, spot: Spot) -> String {
    format!("{what}: {}", place_name(table, spot))
}

pub fn board_in_words(flow: &Flow) -> Html {
    let (table, scene) = (flow.table(), Scene::of(flow.table()));
    let figures = [("robber", scene.robber), ("pirate", scene.pirate.flatten())];
    let figures = figures.into_iter().filter_map(|(name, hex)| Some(standing(table, name, Spot::Hex(hex?))));
    let of_seat = |&seat: &Seat| {
        // Buildings matter most, and the scene has them last.
        let pieces = scene.pieces.iter().rev().filter(|&&(owner, _)| owner == Some(seat));
        let pieces = pieces.map(|&(_, placed)| standing(table, placed.piece().word(), placed.into()));
        let figurines = scene.figurines.iter().filter(|figurine| figurine.seat == seat);
        let figurines = figurines
            .map(|it| standing(table, &it.sprite.trim_start_matches("piece-").replace('-', ", "), it.at));
        section(flow.names().get(seat), figurines.chain(pieces).collect())
    };
    let land: Vec<HexId> = table.board().land().iter().collect();
    let rows = land.chunk_by(|&one, &other| table.board()[one].at.r == table.board()[other].at.r);
    let row = |row: &[HexId]| row.iter().map(|&hex| flow.hex_with_owners(hex)).collect::<Vec<_>>().join("; ");
    let harbours = table
        .board()
        .harbours()
        .iter()
        .map(|&(side, trade)| standing(table, &harbour_name(trade), Spot::Side(side)));
    html! {
        {section("Figures".into(), figures.collect())}
        {table.order().iter().map(of_seat).collect_html()}
        {section("Rows, from the top".into(), rows.map(row).collect())}
        {section("Harbours".into(), harbours.collect())}
    }
}
