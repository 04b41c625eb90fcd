//! The board, in SVG. It knows no rules: it is given a scene and targets, and reports taps.

mod aim;
mod camera;
mod geometry;
mod gestures;
mod harbours;
mod island;
mod live;
mod pieces;
mod scene;
mod targets;
mod tokens;

use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::board::Board;

pub use aim::Tap;
pub use camera::Spotlight;
pub use geometry::Spot;
pub use live::LiveBoard;
pub use pieces::PieceArt;
pub use scene::{Badge, Ghost, Guide, Scene, Target};

/// A board that is only looked at.
#[component]
pub fn StillBoard(board: Arc<Board>, scene: Scene, #[prop(into)] label: String) -> impl IntoView {
    let scene = Signal::stored(scene);
    let view_box = geometry::bounds(&board).to_string();
    view! {
        <svg class="board" viewBox=view_box role="img" aria-label=label>
            <island::Island board=board.clone() scene />
            <tokens::Tokens board=board.clone() scene />
            <pieces::Pieces board scene />
        </svg>
    }
}
