//! An example, drawn by the board that games are played on.

use std::sync::Arc;

use skerry_almanac::{Figure, Mark};

use crate::board::{Scene, Spot, StillBoard};
use crate::html::*;

#[component]
pub fn Example(figure: &'static Figure) -> Html {
    let spot = |(mark, is_allowed): (Mark, bool)| match mark {
        Mark::Hex(hex) => (Spot::Hex(hex), is_allowed),
        Mark::Corner(corner) => (Spot::Corner(corner), is_allowed),
        Mark::Side(side) => (Spot::Side(side), is_allowed),
    };
    crate::expansion::install();
    figure.game().map(|game| {
        let board = Arc::new(game.scenario().board.clone());
        let marks: Vec<(Spot, bool)> = figure.marks(&board).into_iter().map(spot).collect();
        let is_large = board.hexes().count() > 12;
        html! {
            <figure>
                <div class="sea" class:large=is_large><StillBoard board scene=Scene::of(game.view(None)) label="An example on the board" marks /></div>
                <figcaption>{figure.caption()}</figcaption>
            </figure>
        }
    }).into_html()
}
