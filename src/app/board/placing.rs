//! Putting a drawing at a point of the board.

use leptos::prelude::*;

use super::geometry::Point;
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
    pub fn place<V: IntoView + 'static>(self, at: Point, name: &str, draw: impl FnOnce() -> V) -> AnyView {
        match self {
            Self::Live => self.stand(at, name, draw, (None, None), None),
            Self::Still => view! { <g transform=at.translate()>{draw()}</g> }.into_any(),
        }
    }

    /// As [`Drawing::place`], for a thing that arrives with a `motion`, and may be a piece with a `hook`. There are
    /// hundreds, so on a live board each is a single element.
    pub fn stand<V: IntoView + 'static>(
        self,
        at: Point,
        name: &str,
        draw: impl FnOnce() -> V,
        motion: Motion,
        hook: Option<String>,
    ) -> AnyView {
        let (class, style) = motion;
        match self {
            Self::Live => {
                view! { <path d=footprint(at) fill="none" marker-start=stamp(name, draw) class=class style=style data-piece=hook /> }.into_any()
            }
            Self::Still => {
                view! { <g class=class style=style data-piece=hook><g transform=at.translate()>{draw()}</g></g> }.into_any()
            }
        }
    }
}
