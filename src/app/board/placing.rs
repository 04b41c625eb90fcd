//! Putting a drawing at a point of the board.

use super::geometry::Point;
use crate::html::*;
use crate::ui::stamp;

/// How a board shows what it has many of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Drawing {
    /// As stamps and images, which keep a frame quick.
    Live,
    /// As shapes, which can be printed and exported.
    Still,
}

impl Drawing {
    /// What `draw` makes round 0,0, put `at` a point. Equal names must stand for equal drawings.
    pub fn place(self, at: Point, name: &str, draw: &dyn Fn() -> Html) -> Html {
        match self {
            // The unpainted square gives the element about the size of what it shows.
            Self::Live => {
                html! { <path d=format!("M{at}h18v18h-36v-36h36") fill="none" marker-start=stamp(name, draw) /> }
            }
            Self::Still => html! { <g transform=at.translate()>{draw()}</g> },
        }
    }
}
