//! An example, drawn by the board that games are played on.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_almanac::{Figure, Mark};
use skerry_screen::t;

use crate::board::{Scene, Spot, StillBoard};

#[component]
pub fn Example(figure: &'static Figure) -> impl IntoView {
    let spot = |(mark, is_allowed): (Mark, bool)| match mark {
        Mark::Hex(hex) => (Spot::Hex(hex), is_allowed),
        Mark::Corner(corner) => (Spot::Corner(corner), is_allowed),
        Mark::Side(side) => (Spot::Side(side), is_allowed),
    };
    figure.game().map(|game| {
        let board = Arc::new(game.scenario().board.clone());
        let marks: Vec<(Spot, bool)> = figure.marks(&board).into_iter().flatten().map(spot).collect();
        let is_large = board.hexes().count() > 12;
        view! {
            <figure>
                <div class="sea" class:large=is_large><StillBoard board scene=Scene::of(game.view(None)) label=t!("almanac-an-example-on-the-board") marks /></div>
                <figcaption>{figure.caption.as_str()}</figcaption>
            </figure>
        }
    })
}
