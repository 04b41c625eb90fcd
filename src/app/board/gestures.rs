//! Telling drags and pinches from taps.

use super::geometry::Point;

/// A finger that strays no further than this many pixels is still tapping.
const SLOP: f64 = 9.0;
const DOUBLE_TAP_MILLISECONDS: f64 = 380.0;
const DOUBLE_TAP_PIXELS: f64 = 36.0;

/// A drag or a pinch: from one pixel to another, zooming by a factor.
pub(super) struct Drag {
    pub from: Point,
    pub to: Point,
    pub factor: f64,
}

#[derive(Default)]
pub(super) struct Gestures {
    /// Each pointer that is down, and where it last moved the board.
    pointers: Vec<(i32, Point)>,
    /// Whether the board has moved since the first pointer came down.
    pub has_moved: bool,
    last_tap: Option<(Point, f64)>,
}

impl Gestures {
    pub fn press(&mut self, pointer: i32, at: Point, is_first: bool) {
        if is_first {
            self.pointers.clear();
            self.has_moved = false;
        }
        self.pointers.push((pointer, at));
    }

    pub fn release(&mut self, pointer: i32) {
        self.pointers.retain(|&(other, _)| other != pointer);
    }

    pub fn slide(&mut self, pointer: i32, to: Point) -> Option<Drag> {
        let other = self.pointers.iter().find(|&&(other, _)| other != pointer).map(|&(_, at)| at);
        let (_, last) = self.pointers.iter_mut().find(|(other, _)| *other == pointer)?;
        if other.is_none() && !self.has_moved && last.distance(to) < SLOP {
            return None;
        }
        let from = std::mem::replace(last, to);
        Some(match other {
            Some(other) => Drag {
                from: from.toward(other, 0.5),
                to: to.toward(other, 0.5),
                factor: to.distance(other).max(1.0) / from.distance(other).max(1.0),
            },
            None => Drag { from, to, factor: 1.0 },
        })
    }

    /// Notes a tap, and says whether it is the second of a pair.
    pub fn is_double_tap(&mut self, at: Point, time: f64) -> bool {
        let follows = |(last, then): (Point, f64)| {
            time - then < DOUBLE_TAP_MILLISECONDS && last.distance(at) < DOUBLE_TAP_PIXELS
        };
        let is_double = self.last_tap.is_some_and(follows);
        self.last_tap = (!is_double).then_some((at, time));
        is_double
    }
}
