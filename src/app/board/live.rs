//! A board that can be tapped, panned and zoomed.

use std::sync::Arc;

use leptos::ev::{self, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use leptos::prelude::*;
use leptos::svg::Svg;
use skerry_engine::board::{Board, HexId};
use skerry_screen::t;
use web_sys::Element;

use super::Located;
use super::aim::{Aim, aim};
use super::camera::{Camera, Lens};
use super::chart::{Flags, Fog, Parting};
use super::geometry::{Point, Rect, bounds, hex_point};
use super::gestures::{Drag, Gestures};
use super::highlights::Highlights;
use super::island::Island;
use super::pieces::Pieces;
use super::placing::Drawing;
use super::targets::{Targets, arrow_direction};
use super::tokens::Tokens;
use super::{Guide, Scene, Spot, Spotlight, Tap};
use crate::platform::listen;
use crate::ui::{IconButton, Keyed};

const FINGER_PIXELS: f64 = 20.0;

/// Keeps the view from one [`LiveBoard`] to the next, where a board is redrawn as it is edited.
#[derive(Clone, Copy, Default)]
pub struct Viewpoint(StoredValue<Option<Camera>>);

/// The camera is a CSS transform of the whole board, so a glide is a transition and needs no script or layout.
#[derive(Clone, Copy)]
struct Viewport {
    svg: NodeRef<Svg>,
    bounds: Rect,
    camera: RwSignal<Camera>,
    /// Whether the view is following a finger or a wheel, and so must not lag.
    is_held: RwSignal<bool>,
}

impl Viewport {
    fn lens_of(self, element: &Element) -> Lens {
        let area = element.get_bounding_client_rect();
        let size = Point::new(area.width(), area.height());
        Lens {
            bounds: self.bounds,
            screen: Rect { centre: Point::new(area.x(), area.y()) + size * 0.5, size },
        }
    }

    fn lens(self) -> Option<Lens> {
        Some(self.lens_of(&self.svg.get_untracked()?.parent_element()?))
    }

    /// The point of the board under a pixel, and the pixels to a unit, as they are shown even in mid-glide.
    fn under(self, pixel: Point) -> Option<(Point, f64)> {
        let (lens, whole) = (self.lens_of(&*self.svg.get_untracked()?), Camera::fitting(self.bounds));
        Some((lens.to_board(whole, pixel), lens.scale(whole)))
    }

    /// Says whether the view changed.
    fn aim_camera(self, is_held: bool, goal: &dyn Fn(Lens, Camera) -> Camera) -> bool {
        let before = self.camera.get_untracked();
        let after = self.lens().map_or(before, |lens| goal(lens, before));
        if after != before {
            self.is_held.set(is_held);
            self.camera.set(after);
        }
        after != before
    }

    fn drag(self, Drag { from, to, factor }: Drag) -> bool {
        self.aim_camera(true, &|lens, camera| lens.dragged(camera, from, to, factor))
    }

    fn glide_to(self, goal: impl Fn(Lens, Camera) -> Camera) {
        self.aim_camera(false, &goal);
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
    /// It is kept at the target under the mouse.
    #[prop(optional)]
    hovered: Option<RwSignal<Option<Spot>>>,
    /// What a screen reader says of the board before the keys.
    #[prop(into, default = t!("board-name"))]
    name: String,
) -> impl IntoView {
    let bounds = bounds(&board);
    let camera = RwSignal::new(viewpoint.0.get_value().unwrap_or(Camera::fitting(bounds)));
    Effect::new(move || viewpoint.0.set_value(Some(camera.get()).filter(|camera| camera.zoom > 1.0)));
    let viewport = Viewport { svg: NodeRef::new(), bounds, camera, is_held: RwSignal::new(false) };
    let gestures = StoredValue::new(Gestures::default());
    let stored = StoredValue::new(board.clone());

    // The place that was tapped last, if it was one, and whether that tap confirmed it.
    let tapped = RwSignal::new(None::<(Spot, bool)>);
    let on_tap = Callback::new(move |tap: Tap| {
        let chosen = guide.read_untracked().chosen;
        tapped.set(if let Tap::Target(spot) = tap { Some((spot, chosen == Some(spot))) } else { None });
        on_tap.run(tap);
    });
    // A second tap may confirm a preview or zoom. After anything else it would be a second deed.
    let invites_a_second_tap = move || {
        tapped.get().is_none_or(|(spot, has_confirmed)| !has_confirmed && guide.read().chosen == Some(spot))
    };

    // It waits for the frame, so that a move does not lay the page out twice.
    let follow = move || {
        let points =
            |spots: &[Spot]| spots.iter().map(|spot| spot.point(&stored.read_value())).collect::<Vec<_>>();
        let show = |spots: &[Spot], closer: bool| {
            viewport.glide_to(|lens, camera| lens.showing(camera, &points(spots), closer));
        };
        let is_whole = camera.get_untracked() == Camera::fitting(bounds);
        match spotlight.try_get_untracked().unwrap_or_default() {
            Spotlight::Anywhere => {}
            // Measuring the screen would lay it out early.
            Spotlight::Show(_) if is_whole => {}
            Spotlight::Frame(_) if is_whole && Lens::is_small(bounds) => {}
            Spotlight::Frame(spots) => viewport.glide_to(|lens, _| lens.framing(&points(&spots))),
            Spotlight::Show(spots) => show(&spots, false),
            Spotlight::Choose(spots) => show(&spots, true),
        }
    };
    Effect::new(move || {
        spotlight.with(|_| ());
        request_animation_frame(move || {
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
    let hover = move |spot: Option<Spot>| {
        hovered.filter(|it| it.get_untracked() != spot).into_iter().for_each(|it| it.set(spot))
    };
    let on_press = move |event: PointerEvent| {
        if event.pointer_type() != "mouse" {
            hover(None);
        }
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
        let (at, camera, guide) = (pixel(&event), camera.get_untracked(), guide.get_untracked());
        let Some((point, scale)) = viewport.under(at).filter(|_| !gestures.read_value().has_moved) else {
            return;
        };
        let is_double = gestures.write_value().is_double_tap(at, event.time_stamp());
        tapped.set(None);
        match aim(&stored.get_value(), &guide, point, FINGER_PIXELS / scale) {
            Aim::On(spot) => on_tap.run(Tap::Target(spot)),
            _ if is_double && camera.zoom > 1.0 => viewport.fit(),
            _ if is_double => viewport.zoom(2.0, Some(at)),
            // A tap from afar may choose, but never confirm.
            Aim::Toward(spot) if guide.chosen != Some(spot) => on_tap.run(Tap::Target(spot)),
            Aim::Beside(spot) => on_tap.run(Tap::Miss(spot)),
            Aim::Toward(_) | Aim::Nowhere => {}
        }
    };

    let on_move = move |event: PointerEvent| {
        let is_pointing = hovered.is_some() && event.pointer_type() == "mouse" && event.buttons() == 0;
        let aimed = is_pointing.then(|| viewport.under(pixel(&event))).flatten();
        match aimed.map(|(point, scale)| {
            aim(&stored.get_value(), &guide.read_untracked(), point, FINGER_PIXELS / scale)
        }) {
            Some(Aim::On(spot)) => hover(Some(spot)),
            Some(_) => hover(None),
            None => {}
        }
    };
    let on_focus = Callback::new(move |point: Point| {
        viewport.glide_to(|lens, camera| lens.showing(camera, &[point], false))
    });
    let pulse = move |(_, hex): (u32, HexId)| {
        view! { <use class="pulse" href="#tile" transform=hex_point(stored.read_value()[hex].at).translate() /> }
    };
    let (is_zoomed, drawing) = (Memo::new(move |_| camera.get().zoom > 1.01), Drawing::Live);

    view! {
        <div class="viewport" data-repeats=move || invites_a_second_tap().to_string() on:pointerdown=on_press on:pointermove=on_move on:pointerleave=move |_| hover(None) on:wheel=on_wheel on:click=on_click>
            <svg
                node_ref=viewport.svg
                class="board live"
                class:held=viewport.is_held
                viewBox=bounds.to_string()
                style=move || camera.get().style(bounds)
                role="group"
                aria-label=t!("board-keys", name)
                tabindex="0"
                on:keydown=move |event| viewport.press_key(&event)
            >
                <Island board=board.clone() scene drawing />
                <g aria-hidden="true"><Keyed each=move || pulses.get() key=|&pulse| pulse children=pulse /></g>
                <Fog board=board.clone() scene drawing />
                <Flags board=board.clone() scene drawing />
                <Highlights board=board.clone() guide />
                <Pieces board=board.clone() scene drawing />
                <Tokens board=board.clone() scene drawing />
                <Parting board=board.clone() scene />
                <Targets board guide on_tap on_focus />
            </svg>
        </div>
        <IconButton
            class="float zoom"
            icon=Signal::derive(move || if is_zoomed.get() { "fit" } else { "zoom" })
            label=Signal::derive(move || if is_zoomed.get() { t!("board-show-the-whole-board") } else { t!("board-zoom-in") })
            on_press=move || if is_zoomed.get_untracked() { viewport.fit() } else { viewport.zoom(2.0, None) }
        />
    }
}
