//! What a scenario draws over the land: fog and its lifting, the flags of bonuses, and the designer's letters.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::Region;
use skerry_engine::board::{Board, HexId};

use super::Scene;
use super::geometry::{Point, hex_point};
use super::pieces::{Arrival, with_arrivals};
use super::placing::Drawing;
use crate::ui::Keyed;

/// From a hex's centre to its flag, clear of its token and of the robber.
const FLAG_OFFSET: Point = Point::new(19.0, -27.0);

#[component]
pub fn Fog(board: Arc<Board>, scene: Signal<Scene>, drawing: Drawing) -> impl IntoView {
    let board = StoredValue::new(board);
    let hidden = Memo::new(move |_| scene.read().chart.fog.clone());
    let cloud = move |hex: HexId| {
        let at = board.read_value()[hex].at;
        view! { <g data-fog=at.to_string()>{drawing.place(hex_point(at), "fog", || view! { <use href="#fog" /> })}</g> }
    };
    view! { <g aria-hidden="true"><Keyed each=move || hidden.get() key=|&hex| hex children=cloud /></g> }
}

/// The fog as it lifts. It lies over the new land's token.
#[component]
pub fn Parting(board: Arc<Board>, scene: Signal<Scene>) -> impl IntoView {
    let board = StoredValue::new(board);
    let found =
        with_arrivals(move || scene.read().chart.found.iter().map(|&(hex, _)| hex).collect(), |_, _| false);
    let just_found = move || {
        found.get().into_iter().filter(|&(_, arrival)| arrival != Arrival::WasThere).map(|(hex, _)| hex)
    };
    let parting = move |hex: HexId| {
        view! {
            <g class="parting" transform=hex_point(board.read_value()[hex].at).translate()>
                <use href="#fog-bank" /><use class="west" href="#fog-west" /><use class="east" href="#fog-east" />
            </g>
        }
    };
    view! { <g aria-hidden="true"><Keyed each=just_found key=|&hex| hex children=parting /></g> }
}

#[component]
pub fn Flags(board: Arc<Board>, scene: Signal<Scene>, drawing: Drawing) -> impl IntoView {
    let board = StoredValue::new(board);
    let (flags, letters) = (
        Memo::new(move |_| scene.read().chart.flags.clone()),
        Memo::new(move |_| scene.read().chart.letters.clone()),
    );
    let flag = move |(hex, bonus): (HexId, u8)| {
        let at = board.read_value()[hex].at;
        let art = || view! { <use href="#pennant" /><text class="flag-ink" x="-1" y="7">"+"{bonus}</text> };
        view! { <g data-flag=at.to_string()>{drawing.place(hex_point(at) + FLAG_OFFSET, &format!("flag-{bonus}"), art)}</g> }
    };
    let letter = move |(hex, region, is_start): (HexId, Region, bool)| {
        let at = board.read_value()[hex].at;
        view! {
            <g class="letter" class:start-letter=is_start transform=(hex_point(at) + FLAG_OFFSET).translate() data-region=format!("{region} {at}")>
                <circle r="17" /><text y="8">{region.to_string()}</text>
            </g>
        }
    };
    view! {
        <g aria-hidden="true">
            <g><Keyed each=move || flags.get() key=|&flag| flag children=flag /></g>
            <g><Keyed each=move || letters.get() key=|&letter| letter children=letter /></g>
        </g>
    }
}
