//! A board that can be tapped, panned and zoomed.

use std::sync::Arc;

use leptos::ev::{self, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use leptos::svg::Svg;
use skerry_engine::board::{Board, HexId};

use super::aim::{Aim, aim};
use super::camera::{Camera, Lens};
use super::geometry::{Point, Rect, bounds, hex_point};
use super::gestures::{Drag, Gestures};
use super::island::Island;
use super::pieces::Pieces;
use super::targets::{Targets, arrow_direction};
use super::tokens::Tokens;
use super::{Guide, Scene, Spot, Spotlight, Tap};
use crate::html::*;
use crate::platform::{listen, now, prefers_reduced_motion};
use crate::ui::IconButton;

const GLIDE_MILLISECONDS: f64 = 320.0;
const FINGER_PIXELS: f64 = 20.0;

/// Keeps the view from one [`LiveBoard`] to the next, where a board is redrawn as it is edited.
#[derive(Clone, Copy, Default)]
pub struct Viewpoint(StoredValue<Option<Camera>>);

#[derive(Clone, Copy)]
struct Viewport {
    svg: NodeRef<Svg>,
    bounds: Rect,
    camera: RwSignal<Camera>,
    /// Where the camera is gliding from and to, and since when.
    glide: StoredValue<Option<(Camera, Camera, f64)>>,
}

impl Viewport {
    fn lens(self) -> Option<Lens> {
        let area = self.svg.get_untracked()?.get_bounding_client_rect();
        let size = Point::new(area.width(), area.height());
        Some(Lens {
            bounds: self.bounds,
            screen: Rect { centre: Point::new(area.x(), area.y()) + size * 0.5, size },
        })
    }

    /// Says whether the view changed.
    fn drag(self, Drag { from, to, factor }: Drag) -> bool {
        let before = self.camera.get_untracked();
        let after = self.lens().map_or(before, |lens| lens.dragged(before, from, to, factor));
        self.glide.set_value(None);
        self.camera.set(after);
        after != before
    }

    fn glide_to(self, goal: impl FnOnce(Lens, Camera) -> Camera) {
        let Some(lens) = self.lens() else { return };
        let (here, gliding) = (self.camera.get_untracked(), self.glide.get_value());
        let goal = goal(lens, gliding.map_or(here, |(_, goal, _)| goal));
        if prefers_reduced_motion() || goal == here {
            self.glide.set_value(None);
            return self.camera.set(goal);
        }
        self.glide.set_value(Some((here, goal, now())));
        if gliding.is_none() {
            self.step();
        }
    }

    fn step(self) {
        let Some(Some((from, goal, since))) = self.glide.try_get_value() else { return };
        let share = (now() - since) / GLIDE_MILLISECONDS;
        if (0.0..1.0).contains(&share) {
            self.camera.set(from.toward(goal, 1.0 - (1.0 - share).powi(3)));
            after_paint(move || self.step());
        } else {
            self.glide.set_value(None);
            self.camera.set(goal);
        }
    }

    fn fit(self) {
        self.glide_to(|lens, _| Camera::fitting(lens.bounds));
    }

    fn zoom(self, factor: f64, at: Option<Point>) {
        self.glide_to(|lens, camera| {
            lens.dragged(camera, at.unwrap_or(lens.screen.centre), lens.screen.centre, factor)
        });
    }

    fn press_key(self, event: &KeyboardEvent) {
        match (event.key().as_str(), arrow_direction(&event.key())) {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            ("+" | "=", _) => self.zoom(1.5, None),
            ("-", _) => self.zoom(1.0 / 1.5, None),
            ("0", _) => self.fit(),
            (_, Some(direction)) => {
                self.glide_to(|lens, camera| lens.dragged(camera, direction * 70.0, Point::default(), 1.0))
            }
            _ => return,
        }
        event.prevent_default();
    }
}

fn pixel(event: &MouseEvent) -> Point {
    Point::new(event.client_x().into(), event.client_y().into())
}

#[component]
pub fn LiveBoard(
    board: Arc<Board>,
    #[prop(into)] scene: Signal<Scene>,
    #[prop(into)] guide: Signal<Guide>,
    #[prop(into)] spotlight: Signal<Spotlight>,
    /// Hexes that pulse once, each with a number that tells one pulse from the next.
    #[prop(into)]
    pulses: Signal<Vec<(u32, HexId)>>,
    #[prop(into)] on_tap: Callback<Tap>,
    #[prop(optional)] viewpoint: Viewpoint,
) -> Html {
    let bounds = bounds(&board);
    let camera = RwSignal::new(viewpoint.0.get_value().unwrap_or(Camera::fitting(bounds)));
    effect(move || viewpoint.0.set_value(Some(camera.get()).filter(|camera| camera.zoom > 1.0)));
    let viewport = Viewport { svg: NodeRef::new(), bounds, camera, glide: StoredValue::new(None) };
    let gestures = StoredValue::new(Gestures::default());
    let stored = StoredValue::new(board.clone());

    // It waits for the frame, so that a move does not lay the page out twice.
    let follow = move || {
        let show = |spots: &[Spot], closer: bool| {
            let points: Vec<Point> = spots.iter().map(|spot| spot.point(&stored.read_value())).collect();
            viewport.glide_to(|lens, camera| lens.showing(camera, &points, closer));
        };
        match spotlight.try_get_untracked().unwrap_or_default() {
            Spotlight::Anywhere => {}
            Spotlight::Whole => viewport.fit(),
            Spotlight::Show(spots) => show(&spots, false),
            Spotlight::Choose(spots) => show(&spots, true),
        }
    };
    effect(move || {
        spotlight.with(|_| ());
        after_paint(move || {
            if !camera.is_disposed() {
                follow()
            }
        });
    });
    // A drag goes on, and ends, even outside the board.
    listen(ev::pointermove, move |event| {
        let drag = gestures.write_value().slide(event.pointer_id(), pixel(&event));
        if drag.is_some_and(|drag| viewport.drag(drag)) {
            gestures.write_value().has_moved = true;
        }
    });
    listen(ev::pointerup, move |event| gestures.write_value().release(event.pointer_id()));
    listen(ev::pointercancel, move |event| gestures.write_value().release(event.pointer_id()));
    let on_press = move |event: PointerEvent| {
        if event.button() == 0 {
            gestures.write_value().press(event.pointer_id(), pixel(&event), event.is_primary());
        }
    };
    let on_wheel = move |event: WheelEvent| {
        event.prevent_default();
        let lines = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
        let speed = if event.ctrl_key() { 0.01 } else { 0.002 };
        let factor = (-event.delta_y() * lines * speed).exp().clamp(0.5, 2.0);
        viewport.drag(Drag { from: pixel(&event), to: pixel(&event), factor });
    };
    let on_click = move |event: MouseEvent| {
        let Some(lens) = viewport.lens().filter(|_| !gestures.read_value().has_moved) else { return };
        let (at, camera, guide) = (pixel(&event), camera.get_untracked(), guide.get_untracked());
        let is_double = gestures.write_value().is_double_tap(at, event.time_stamp());
        match aim(&stored.get_value(), &guide, lens.to_board(camera, at), FINGER_PIXELS / lens.scale(camera))
        {
            Aim::On(spot) => on_tap.run(Tap::Target(spot)),
            _ if is_double && camera.zoom > 1.0 => viewport.fit(),
            _ if is_double => viewport.zoom(2.0, Some(at)),
            // A tap from afar may choose, but never confirm.
            Aim::Toward(spot) if guide.chosen != Some(spot) => on_tap.run(Tap::Target(spot)),
            Aim::Beside(spot) => on_tap.run(Tap::Miss(spot)),
            Aim::Toward(_) | Aim::Nowhere => {}
        }
    };
    let on_focus = Callback::new(move |point: Point| {
        viewport.glide_to(|lens, camera| lens.showing(camera, &[point], false))
    });
    let pulse = move |(_, hex): (u32, HexId)| {
        html! { <use class="pulse" href="#tile" transform=hex_point(stored.read_value()[hex].at).translate() /> }
    };
    let is_zoomed = memo(move || camera.get().zoom > 1.01);

    html! {
        <svg
            node_ref=viewport.svg
            class="board live"
            viewBox=move || camera.get().view_box(bounds).to_string()
            role="group"
            aria-label="Board. Plus and minus zoom, the arrows pan, and 0 shows it all."
            tabindex="0"
            on:pointerdown=on_press
            on:wheel=on_wheel
            on:click=on_click
            on:keydown=move |event| viewport.press_key(&event)
        >
            <Island board=board.clone() scene is_live=true />
            <g aria-hidden="true"><For each=move || pulses.get() key=|&pulse| pulse children=pulse /></g>
            <Tokens board=board.clone() scene />
            <Pieces board=board.clone() scene />
            <Targets board guide on_tap on_focus />
        </svg>
        <IconButton
            class="float zoom"
            icon=Signal::derive(move || if is_zoomed.get() { "fit" } else { "zoom" })
            label=Signal::derive(move || if is_zoomed.get() { "Show the whole board" } else { "Zoom in" }.to_owned())
            on_press=move || if is_zoomed.get_untracked() { viewport.fit() } else { viewport.zoom(2.0, None) }
        />
    }
}
