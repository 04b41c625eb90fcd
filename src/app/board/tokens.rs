//! Number tokens.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::board::{Board, HexId, dots, is_red};

use super::Scene;
use super::geometry::{Point, TOKEN_OFFSET, hex_point};
use super::pieces::{Arrival, with_arrivals};
use super::placing::Drawing;
use crate::ui::Keyed;

pub(super) fn token_point(board: &Board, hex: HexId) -> Point {
    hex_point(board[hex].at) + TOKEN_OFFSET
}

#[component]
fn Face(number: u8, has_dots: bool) -> impl IntoView {
    let count = if has_dots { dots(number) } else { 0 };
    let dot = |index: u8| {
        let x = 5.4 * (f64::from(index) - f64::from(count - 1) / 2.0);
        format!("M{:.1} 11.5a2.1 2.1 0 0 0 4.2 0a2.1 2.1 0 0 0-4.2 0", x - 2.1)
    };
    let dots: String = (0..count).map(dot).collect();
    view! {
        <circle class="drop-shadow" cy="2.5" r="21.5" />
        <circle class="token-disc" r="21" />
        <g class="token-ink" class:red=has_dots && is_red(number)>
            <text y=if has_dots { 5.5 } else { 10.0 } class:plain=!has_dots>{number}</text>
            {(count > 0).then(|| view! { <path d=dots /> })}
        </g>
    }
}

#[component]
pub fn Tokens(board: Arc<Board>, scene: Signal<Scene>, drawing: Drawing) -> impl IntoView {
    let has_dots = scene.read_untracked().has_dots;
    let tokens = with_arrivals(move || scene.read().numbers.clone(), |one, other| one.1 == other.1);
    let token = move |((hex, number), arrival): ((HexId, u8), Arrival<(HexId, u8)>)| {
        let point = token_point(&board, hex);
        let motion = arrival.motion(point, |(from, _)| token_point(&board, from));
        let face = || view! { <Face number has_dots /> };
        drawing.stand(point, &format!("token-{number}-{has_dots}"), face, motion, None)
    };
    view! {
        <g aria-hidden="true">
            <Keyed each=move || tokens.get() key=|&(token, _)| token children=token />
        </g>
    }
}
