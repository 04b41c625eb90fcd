//! One press does one thing. The second touch of a double tap, and a held key, never reach the page.
//!
//! A touch elsewhere is taken at once, so a fast player is not held up. A control that is meant to be pressed again
//! and again says so with `data-repeats`, and may take that back by setting it to `false`.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{DomRect, Element, Event, KeyboardEvent, MouseEvent};

/// For how many milliseconds after a change is drawn a press cannot yet be an answer to it.
const TIME_TO_SEE: f64 = 400.0;
/// How many pixels apart the touches of a double tap may fall: anywhere, and within one button.
const WOBBLE: f64 = 30.0;
const WOBBLE_ON_A_BUTTON: f64 = 100.0;

const BUTTONS: &str = "button, a, label, summary, select";
const REPEATERS: &str = "[data-repeats]:not([data-repeats=false])";
const TEXT_FIELDS: &str = "textarea, input:is([type=text], [type=search])";
const UNSEEN: &str = "data-unseen";

/// What a press was aimed at.
enum Aim {
    /// A pixel, and the area of the button there.
    Pixel((f64, f64), Option<DomRect>),
    /// Whatever has the focus.
    Focus,
    /// One control, by a screen reader.
    Control(Element),
    /// No control: it was Escape or a shortcut.
    Nothing,
}

/// A press that was taken.
struct Press {
    aim: Aim,
    repeater: Option<Element>,
    /// When its result was drawn.
    drawn: Option<f64>,
}

#[derive(Default)]
struct Guard {
    last: Option<Press>,
    /// Whether the touch that is under way is being kept from the page.
    is_ignoring: bool,
    /// Whether the next click with no count is that of a key which has been taken.
    awaits_key_click: bool,
}

thread_local! {
    static GUARD: RefCell<Guard> = RefCell::default();
}

fn clock() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

fn place(event: &Event) -> Option<(f64, f64)> {
    event.dyn_ref::<MouseEvent>().map(|event| (event.client_x().into(), event.client_y().into()))
}

impl Press {
    fn is_near(&self, event: &Event) -> bool {
        let (first, button, (x, y)) = match (&self.aim, place(event)) {
            (Aim::Pixel(first, button), Some(at)) => (first, button, at),
            (Aim::Focus, at) => return at.is_none(),
            (Aim::Control(control), _) => {
                return self.drawn.is_none() || within(event, BUTTONS).as_ref() == Some(control);
            }
            _ => return false,
        };
        let holds = |area: &DomRect| {
            (area.left()..=area.right()).contains(&x) && (area.top()..=area.bottom()).contains(&y)
        };
        let reach = if button.as_ref().is_some_and(holds) { WOBBLE_ON_A_BUTTON } else { WOBBLE };
        (first.0 - x).hypot(first.1 - y) <= reach
    }

    fn is_echoed_by(&self, event: &Event) -> bool {
        let still_repeats = |it: &Element| it.is_connected() && it.matches(REPEATERS).unwrap_or(false);
        let is_invited =
            self.repeater.as_ref().is_some_and(still_repeats) && within(event, REPEATERS).is_some();
        self.drawn.is_none_or(|drawn| event.time_stamp() < drawn + TIME_TO_SEE)
            && self.is_near(event)
            && !is_invited
    }
}

impl Guard {
    fn is_too_soon(&self, event: &Event) -> bool {
        within(event, &format!("[{UNSEEN}]")).is_some()
            || self.last.as_ref().is_some_and(|last| last.is_echoed_by(event))
    }

    fn take(&mut self, event: &Event, aim: Aim) {
        self.last = Some(Press { aim, repeater: within(event, "[data-repeats]"), drawn: None });
        request_animation_frame(|| {
            GUARD.with_borrow_mut(|guard| guard.last.iter_mut().for_each(|last| last.drawn = Some(clock())))
        });
    }

    /// On a busy page the second touch begins before the first one's click arrives, and is found out only by its own click.
    fn is_a_late_echo(&self, click: &Event) -> bool {
        // A label passes its click on to its input, and a list's choice is a click of its own.
        within(click, "input, select").is_none()
            && self.last.as_ref().is_some_and(|last| last.is_echoed_by(click))
    }

    fn admits_key(&mut self, event: &KeyboardEvent) -> bool {
        let key = event.key().to_ascii_lowercase();
        let is_typing = within(event, TEXT_FIELDS).is_some();
        let is_shortcut = (event.ctrl_key() || event.meta_key()) && matches!(key.as_str(), "y" | "z");
        let clicks = key == "enter" || (key == " " && !is_typing);
        // A second E could end the next turn too.
        let activates = clicks || (key == "e" && !is_typing);
        if !(activates || key == "escape" || (is_shortcut && !is_typing)) {
            // Whoever moves on by Tab or an arrow means the next press.
            self.take(event, Aim::Nothing);
            return true;
        }
        let is_admitted = !(event.repeat() || (activates && self.is_too_soon(event)));
        if is_admitted {
            self.awaits_key_click = clicks;
            self.take(event, if activates { Aim::Focus } else { Aim::Nothing });
        }
        is_admitted
    }

    fn admits_click_without_touch(&mut self, event: &Event) -> bool {
        // A label passes its click on to its input.
        let button = within(event, "button, a");
        let Some(control) = button.filter(|_| !std::mem::take(&mut self.awaits_key_click)) else {
            return true;
        };
        let is_admitted = !self.is_too_soon(event);
        if is_admitted {
            self.take(event, Aim::Control(control));
        }
        is_admitted
    }

    fn admits(&mut self, event: &Event) -> bool {
        // A click with no count comes from a key or a screen reader, and belongs to no touch.
        let is_touch = || event.dyn_ref::<MouseEvent>().is_none_or(|event| event.detail() > 0);
        match event.type_().as_str() {
            "keydown" => return event.dyn_ref().is_none_or(|event| self.admits_key(event)),
            "pointerdown" => self.is_ignoring = self.is_too_soon(event),
            "click" if !is_touch() => return self.admits_click_without_touch(event),
            "click" if self.is_a_late_echo(event) => return false,
            // A double click on words selects them, and on a sheet's backdrop it must not reach what lies beneath.
            "click" if !self.is_ignoring => {
                let is_backdrop =
                    event.target().is_some_and(|it| it.has_type::<web_sys::HtmlDialogElement>());
                let button = within(event, BUTTONS).map(|button| button.get_bounding_client_rect());
                let acts = button.is_some() || is_backdrop || within(event, "[data-repeats]").is_some();
                match place(event).filter(|_| acts) {
                    Some(at) => self.take(event, Aim::Pixel(at, button)),
                    None => self.last = None,
                }
            }
            _ => {}
        }
        !self.is_ignoring
    }
}

/// Puts the guard in front of every listener of the page.
pub fn guard() {
    let filter = Closure::<dyn Fn(Event)>::new(|event: Event| {
        if !GUARD.with_borrow_mut(|guard| guard.admits(&event)) {
            event.stop_immediate_propagation();
            if event.cancelable() {
                event.prevent_default();
            }
        }
    })
    .into_js_value();
    for kind in ["keydown", "pointerdown", "mousedown", "touchend", "click"] {
        window().add_event_listener_with_callback_and_bool(kind, filter.unchecked_ref(), true).ok();
    }
}

/// Has `region` take no press until its change can have been seen, unless a press brought that change about.
pub fn note_change(region: Element) {
    if GUARD.with_borrow(|guard| guard.last.as_ref().is_some_and(|last| last.drawn.is_none())) {
        return;
    }
    let moment = clock().to_string();
    region.set_attribute(UNSEEN, &moment).ok();
    set_timeout(
        move || {
            if region.get_attribute(UNSEEN).as_ref() == Some(&moment) {
                region.remove_attribute(UNSEEN).ok();
            }
        },
        Duration::from_millis(TIME_TO_SEE as u64),
    );
}
