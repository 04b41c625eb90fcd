//! Marks that lie under the pieces, so that they hide none.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::board::Board;

use super::geometry::side_angle;
use super::{Guide, Located, Spot};
use crate::ui::Keyed;

#[component]
pub fn Highlights(board: Arc<Board>, guide: Signal<Guide>) -> impl IntoView {
    let recent = Memo::new(move |_| guide.read().recent.clone());
    let burst = move |spot: Spot| {
        let (shape, turn) = match spot {
            Spot::Corner(_) => ("#burst", 0.0),
            Spot::Side(side) => ("#long-burst", side_angle(board[side].at)),
            Spot::Hex(_) => ("#hex-burst", 0.0),
        };
        view! { <use class="recent" href=shape transform=format!("{} rotate({turn})", spot.point(&board).translate()) data-recent=spot.written(&board) /> }
    };
    view! { <g aria-hidden="true"><Keyed each=move || recent.get() key=|&spot| spot children=burst /></g> }
}
