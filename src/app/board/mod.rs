//! The board, in SVG. It knows no rules: it is given a scene and targets, and reports taps.

mod aim;
mod camera;
mod chart;
mod export;
mod geometry;
mod gestures;
mod harbours;
mod highlights;
mod island;

mod live;
mod pieces;
mod placing;

mod sketch;
mod targets;
mod tiles;
mod tokens;

use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::View;
use skerry_engine::board::Board;

pub use aim::Tap;

pub use export::picture;
pub use geometry::Located;
pub use live::{LiveBoard, Viewpoint};
pub use pieces::figurine_art;
pub use skerry_screen::board::{Badge, Charted, Figurine, Ghost, Guide, Scene, Spot, Spotlight, Target};
pub use sketch::Sketch;

/// Draws a game's board and throws it away. Its stamps and images are then ready when the game is opened.
pub fn rehearse(view: View<'_>) {
    let (board, drawing) = (Arc::new(view.board().clone()), placing::Drawing::Live);
    Owner::new().with(|| {
        let scene = Signal::stored(Scene::of(view));
        let layers = view! {
            <island::Island board=board.clone() scene drawing />
            <tokens::Tokens board=board.clone() scene drawing />
            <pieces::Pieces board scene drawing />
        };
        layers.build();
    });
}

/// A board that is only looked at.
#[component]
pub fn StillBoard(
    board: Arc<Board>,
    scene: Scene,
    #[prop(into)] label: String,
    /// Places to tick, or with `false` to cross.
    #[prop(optional)]
    marks: Vec<(Spot, bool)>,
) -> impl IntoView {
    let mark = |(spot, is_allowed): (Spot, bool)| {
        // Beside whatever stands there, so as not to hide it.
        let is_taken = matches!(spot, Spot::Hex(_)) || scene.has_piece_at(spot);
        let offset = if is_taken { geometry::Point::new(19.0, -22.0) } else { Default::default() };
        view! {
            <g class="verdict" class:refused=!is_allowed transform=(spot.point(&board) + offset).translate()>
                <circle r="13" />
                <use class="badge-icon" href=if is_allowed { "#icon-check" } else { "#icon-close" } x="-12" y="-12" transform="scale(.75)" />
            </g>
        }
    };
    let marks = marks.into_iter().map(mark).collect_view();
    let (scene, drawing) = (Signal::stored(scene), placing::Drawing::Still);
    let view_box = geometry::bounds(&board).to_string();
    view! {
        <svg class="board" viewBox=view_box role="img" aria-label=label>
            <island::Island board=board.clone() scene drawing />
            <chart::Fog board=board.clone() scene drawing />
            <chart::Flags board=board.clone() scene drawing />
            <pieces::Pieces board=board.clone() scene drawing />
            <tokens::Tokens board scene drawing />
            {marks}
        </svg>
    }
}
