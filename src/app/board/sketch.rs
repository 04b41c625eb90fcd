//! A board as a thumbnail: a flat colour for each hex.

use leptos::prelude::*;
use skerry_engine::Record;
use skerry_engine::board::{Hex, Terrain};

use super::geometry::{RADIUS, Rect, corner_point, hex_point};

#[component]
pub fn Sketch(record: Record) -> impl IntoView {
    let (hexes, fog) = (record.board.hexes, record.rules.chart.unwrap_or_default().fog.hexes);
    let outline =
        |at: Hex| format!("M{}Z", at.corners().map(|corner| corner_point(corner).to_string()).join("L"));
    let layer = |kind: &str, places: Vec<Hex>| {
        let outlines: String = places.into_iter().map(outline).collect();
        view! { <path class=format!("sketch-{kind}") d=outlines /> }
    };
    let land = |terrain: Terrain| {
        layer(terrain.word(), hexes.iter().filter(|hex| hex.terrain == terrain).map(|hex| hex.at).collect())
    };
    let bounds = Rect::round(hexes.iter().map(|hex| (hex_point(hex.at), 1.5 * RADIUS))).unwrap_or_default();
    view! {
        <svg class="sketch" viewBox=bounds.to_string() aria-hidden="true">
            {Terrain::ALL.into_iter().filter(|&terrain| terrain != Terrain::Sea).map(land).collect_view()}
            {layer("fog", fog)}
        </svg>
    }
}
