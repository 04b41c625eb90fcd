//! Harbours: a sign at sea, with a pier to each corner that it serves.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::board::{Board, Harbour, SideId};

use super::geometry::{corner_point, harbour_point};
use super::placing::Drawing;

fn harbour(board: &Board, side: SideId, trade: Harbour, drawing: Drawing) -> impl IntoView + use<> {
    let sign = harbour_point(board, side);
    let piers: String = board[side].at.corners().map(|end| format!("M{}L{sign}", corner_point(end))).concat();
    let face = || match trade.resource() {
        Some(resource) => view! {
            <use href=format!("#{resource}") x="-12.5" y="-19.5" width="25" height="25" />
            <text class="harbour-rate" y="17">"2:1"</text>
        }
        .into_any(),
        None => view! { <text class="harbour-rate any" y="7">"3:1"</text> }.into_any(),
    };
    view! {
        <g data-harbour=format!("{trade} {}", board[side].at)>
            {["pier-edge", "pier", "pier-planks"].map(|layer| view! { <path class=layer d=piers.clone() /> }).collect_view()}
            {drawing.place(sign, &format!("harbour-{trade}"), || view! {
                <use class="drop-shadow" href="#harbour-sign" y="3" />
                <use class=format!("harbour-sign of-{trade}") href="#harbour-sign" />
                {face()}
            })}
        </g>
    }
}

#[component]
pub fn Harbours(board: Arc<Board>, drawing: Drawing) -> impl IntoView {
    board.harbours().iter().map(|&(side, trade)| harbour(&board, side, trade, drawing)).collect_view()
}
