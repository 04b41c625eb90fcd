//! The one place where hexes become coordinates. `art/` is drawn to the same scale.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use skerry_engine::board::{Board, Corner, Hex, Side, SideId, Terrain};
use skerry_screen::board::Spot;

/// From a hex's centre to its corners.
pub const RADIUS: f64 = 60.0;
/// From a hex's centre to its sides.
pub const APOTHEM: f64 = RADIUS * 0.866_025_403_784_438_6;
/// From a hex's centre to its number token.
pub const TOKEN_OFFSET: Point = Point { x: 0.0, y: 13.0 };
const HARBOUR_DISTANCE: f64 = 39.0;
const HARBOUR_RADIUS: f64 = 22.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// As an SVG `transform`.
    pub fn translate(self) -> String {
        format!("translate({self})")
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} {:.1}", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub centre: Point,
    pub size: Point,
}

impl Rect {
    /// The smallest rectangle that holds a square of each radius round each point.
    pub fn round(points: impl Iterator<Item = (Point, f64)>) -> Option<Self> {
        let (low, high) = points
            .map(|(point, radius)| (point - Point::new(radius, radius), point + Point::new(radius, radius)))
            .reduce(|a, b| {
                (
                    Point::new(a.0.x.min(b.0.x), a.0.y.min(b.0.y)),
                    Point::new(a.1.x.max(b.1.x), a.1.y.max(b.1.y)),
                )
            })?;
        Some(Self { centre: low.toward(high, 0.5), size: high - low })
    }

    pub fn holds(self, other: Self) -> bool {
        let gap = self.centre - other.centre;
        2.0 * gap.x.abs() + other.size.x <= self.size.x + 0.5
            && 2.0 * gap.y.abs() + other.size.y <= self.size.y + 0.5
    }
}

/// As an SVG `viewBox`.
impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.centre - self.size * 0.5, self.size)
    }
}

/// Where a place is drawn.
pub trait Located {
    fn point(self, board: &Board) -> Point;
}

impl Located for Spot {
    fn point(self, board: &Board) -> Point {
        match self {
            Self::Hex(hex) => hex_point(board[hex].at),
            Self::Side(side) => side_point(board[side].at),
            Self::Corner(corner) => corner_point(board[corner].at),
        }
    }
}

pub fn hex_point(hex: Hex) -> Point {
    let (q, r) = (f64::from(hex.q), f64::from(hex.r));
    Point::new(APOTHEM * (2.0 * q + r), RADIUS * 1.5 * r)
}

pub fn corner_point(corner: Corner) -> Point {
    corner.hexes().into_iter().map(hex_point).fold(Point::default(), Add::add) * (1.0 / 3.0)
}

pub fn side_point(side: Side) -> Point {
    let [one, other] = side.hexes().map(hex_point);
    one.toward(other, 0.5)
}

/// The slope of a side in degrees, turned so that a road's lit edge is uppermost.
pub fn side_angle(side: Side) -> f64 {
    let [one, other] = side.corners().map(corner_point);
    let angle = (other.y - one.y).atan2(other.x - one.x).to_degrees().round();
    if angle > 90.0 { angle - 180.0 } else { angle }
}

pub fn is_land(board: &Board, at: Hex) -> bool {
    board.hex(at).is_some_and(|hex| board[hex].terrain != Terrain::Sea)
}

/// Where a harbour's sign floats, off its side of coast.
pub fn harbour_point(board: &Board, side: SideId) -> Point {
    let [one, other] = board[side].at.hexes();
    let water = hex_point(if is_land(board, one) { other } else { one });
    side_point(board[side].at).toward(water, HARBOUR_DISTANCE / APOTHEM)
}

/// All that is drawn of a board, with a little sea round it.
pub fn bounds(board: &Board) -> Rect {
    let corners = board.corners().map(|corner| (corner_point(board[corner].at), 28.0));
    let harbours =
        board.harbours().iter().map(|&(side, _)| (harbour_point(board, side), HARBOUR_RADIUS + 6.0));
    let has_sea = board.hexes().any(|hex| board[hex].terrain == Terrain::Sea);
    let berth = has_sea.then(|| (pirate_berth(board), 36.0));
    Rect::round(corners.chain(harbours).chain(berth)).unwrap_or_default()
}

/// Where the pirate waits while it is on the frame.
pub fn pirate_berth(board: &Board) -> Point {
    let map =
        Rect::round(board.corners().map(|corner| (corner_point(board[corner].at), 0.0))).unwrap_or_default();
    map.centre - Point::new(0.0, map.size.y / 2.0 + 36.0)
}
