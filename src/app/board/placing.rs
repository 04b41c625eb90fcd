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

/// The class and style of an animation.
pub(super) type Motion = (Option<&'static str>, Option<String>);

/// An unpainted square, which gives an element about the size of the stamp that it shows.
fn footprint(at: Point) -> String {
    format!("M{at}h18v18h-36v-36h36")
}

impl Drawing {
    /// What `draw` makes round 0,0, put `at` a point. Equal names must stand for equal drawings.
    pub fn place(self, at: Point, name: &str, draw: &dyn Fn() -> Html) -> Html {
        match self {
            Self::Live => self.stand(at, name, draw, (None, None), None),
            Self::Still => html! { <g transform=at.translate()>{draw()}</g> },
        }
    }

    /// As [`Drawing::place`], for a thing that arrives with a `motion`, and may be a piece with a `hook`. There are
    /// hundreds, so on a live board each is a single element.
    pub fn stand(
        self,
        at: Point,
        name: &str,
        draw: &dyn Fn() -> Html,
        motion: Motion,
        hook: Option<String>,
    ) -> Html {
        let (class, style) = motion;
        match self {
            Self::Live => {
                html! { <path d=footprint(at) fill="none" marker-start=stamp(name, draw) class=class style=style data-piece=hook /> }
            }
            Self::Still => {
                html! { <g class=class style=style data-piece=hook>{self.place(at, name, draw)}</g> }
            }
        }
    }
}
