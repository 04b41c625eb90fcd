//! Which part of the board is in view.

use super::geometry::{Point, RADIUS, Rect};

/// Pixels to a unit at which places are easy to hit, and at which they can only just be told apart.
const EASY_SCALE: f64 = 0.7;
const CRAMPED_SCALE: f64 = 0.48;
const CLOSEST_SCALE: f64 = 1.6;
/// A board no wider than this, such as the standard island, is never enlarged unasked.
const SMALL_BOARD: f64 = 700.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Camera {
    pub centre: Point,
    /// 1 fits the whole board.
    pub zoom: f64,
}

impl Camera {
    pub fn fitting(bounds: Rect) -> Self {
        Self { centre: bounds.centre, zoom: 1.0 }
    }

    /// The transform of a board that fills its container. The units are the container's, so it holds through a resize.
    pub fn style(self, bounds: Rect) -> Option<String> {
        let unit = format!("min(100cqw/{:.1},100cqh/{:.1})", bounds.size.x, bounds.size.y);
        let [x, y] = [bounds.centre.x - self.centre.x, bounds.centre.y - self.centre.y];
        let zoom = 100.0 * self.zoom;
        (self.zoom > 1.0).then(|| {
            format!("transform:scale({zoom:.1}%) translate(calc({x:.1}*{unit}),calc({y:.1}*{unit}))")
        })
    }
}

/// A board in a part of the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lens {
    pub bounds: Rect,
    pub screen: Rect,
}

impl Lens {
    fn scale_to_fit(self, area: Rect) -> f64 {
        (self.screen.size.x / area.size.x).min(self.screen.size.y / area.size.y).max(0.001)
    }

    /// Pixels to a unit of the board.
    pub fn scale(self, camera: Camera) -> f64 {
        self.scale_to_fit(self.bounds) * camera.zoom
    }

    pub fn to_board(self, camera: Camera, pixel: Point) -> Point {
        camera.centre + (pixel - self.screen.centre) * (1.0 / self.scale(camera))
    }

    fn visible(self, camera: Camera) -> Rect {
        Rect { centre: camera.centre, size: self.screen.size * (1.0 / self.scale(camera)) }
    }

    /// Keeps the board on the screen.
    fn limited(self, camera: Camera) -> Camera {
        let closest = (CLOSEST_SCALE / self.scale_to_fit(self.bounds)).max(2.0);
        let zoom = camera.zoom.clamp(1.0, closest);
        let room = (self.bounds.size - self.visible(Camera { zoom, ..camera }).size) * 0.5;
        // Close up, the edge of the board can be drawn out from under the buttons in the corners.
        let slack = (zoom - 1.0).min(1.0) * RADIUS;
        let (off, limit) = (
            camera.centre - self.bounds.centre,
            Point::new((room.x + slack).max(0.0), (room.y + slack).max(0.0)),
        );
        Camera {
            centre: self.bounds.centre
                + Point::new(off.x.clamp(-limit.x, limit.x), off.y.clamp(-limit.y, limit.y)),
            zoom,
        }
    }

    /// Zooms by `factor`, and brings what was under the pixel `from` to the pixel `to`.
    pub fn dragged(self, camera: Camera, from: Point, to: Point, factor: f64) -> Camera {
        let held = self.to_board(camera, from);
        let zoomed = self.limited(Camera { zoom: camera.zoom * factor, ..camera });
        self.limited(Camera { centre: zoomed.centre + held - self.to_board(zoomed, to), ..zoomed })
    }

    /// Whether the board is small enough to be shown whole on any screen.
    pub fn is_small(bounds: Rect) -> bool {
        bounds.size.x <= SMALL_BOARD
    }

    pub fn framing(self, points: &[Point]) -> Camera {
        let whole = Camera::fitting(self.bounds);
        match Rect::round(points.iter().map(|&point| (point, 2.1 * RADIUS))) {
            Some(area) if self.scale(whole) < CRAMPED_SCALE && !Self::is_small(self.bounds) => {
                let zoom = self.scale_to_fit(area) / self.scale(whole);
                if zoom < 1.1 { whole } else { self.limited(Camera { centre: area.centre, zoom }) }
            }
            _ => whole,
        }
    }

    /// The view that has `points` in it, moved no more than it need be. With `closer`, a cramped board is enlarged.
    pub fn showing(self, camera: Camera, points: &[Point], closer: bool) -> Camera {
        let Some(area) = Rect::round(points.iter().map(|&point| (point, if closer { RADIUS } else { 26.0 })))
        else {
            return camera;
        };
        let is_cramped = closer && self.scale(camera) < CRAMPED_SCALE && !Self::is_small(self.bounds);
        let tight = Rect::round(points.iter().map(|&point| (point, 20.0))).unwrap_or(area);
        if self.visible(camera).holds(tight) && !is_cramped {
            return camera;
        }
        let scale = self.scale_to_fit(area).min(if is_cramped { EASY_SCALE } else { self.scale(camera) });
        self.limited(Camera { centre: area.centre, zoom: scale / self.scale_to_fit(self.bounds) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LENS: Lens = Lens {
        bounds: Rect { centre: Point::new(0.0, 0.0), size: Point::new(1200.0, 800.0) },
        screen: Rect { centre: Point::new(180.0, 200.0), size: Point::new(360.0, 300.0) },
    };

    #[test]
    fn a_pinch_keeps_the_board_under_the_fingers() {
        let (whole, pixel) = (Camera::fitting(LENS.bounds), Point::new(250.0, 220.0));
        let close = LENS.dragged(whole, pixel, pixel, 3.0);
        assert_eq!(close.zoom, 3.0);
        assert!(LENS.to_board(close, pixel).distance(LENS.to_board(whole, pixel)) < 1e-6);
    }

    #[test]
    fn the_whole_board_cannot_be_dragged_or_shrunk() {
        let whole = Camera::fitting(LENS.bounds);
        assert_eq!(LENS.dragged(whole, Point::new(0.0, 0.0), Point::new(300.0, 300.0), 0.2), whole);
    }

    #[test]
    fn a_cramped_board_rests_on_its_settled_part_until_that_has_spread() {
        let near = LENS.framing(&[Point::new(-150.0, -100.0), Point::new(250.0, 100.0)]);
        assert!(near.zoom > 1.5);
        assert_eq!(near.centre, Point::new(50.0, 0.0));
        assert_eq!(
            LENS.framing(&[Point::new(-500.0, 0.0), Point::new(500.0, 0.0)]),
            Camera::fitting(LENS.bounds)
        );
    }

    #[test]
    fn a_cramped_board_is_enlarged_for_a_choice_but_not_for_news() {
        let (whole, points) =
            (Camera::fitting(LENS.bounds), [Point::new(300.0, 100.0), Point::new(360.0, 40.0)]);
        assert_eq!(LENS.showing(whole, &points, false), whole);
        let close = LENS.showing(whole, &points, true);
        assert!((LENS.scale(close) - EASY_SCALE).abs() < 1e-6);
        assert_eq!(close.centre, Point::new(330.0, 70.0));
    }
}
