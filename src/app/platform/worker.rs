//! The Web Worker that the bots think in. It runs the page's own script and WASM, so it is always the same build.

use std::cell::RefCell;
use std::time::Duration;

use wasm_bindgen::JsValue;

use wasm_bindgen_futures::spawn_local;

use super::script::{call, get, on, set};
use super::{find, now};
use crate::html::*;

const READY: &str = "ready";
/// How long a reply may take. The first one has to wait for the bots' code, on any network.
const PATIENCE: Duration = Duration::from_secs(20);
/// How many milliseconds a worker that has failed is left alone, so that each move does not wait for it again.
const REST: f64 = 60_000.0;

type Listener = Box<dyn FnOnce(Option<String>)>;

#[derive(Default)]
struct Line {
    worker: Option<JsValue>,
    is_ready: bool,
    /// The messages that have no reply yet, the oldest first.
    unanswered: Vec<(String, Listener)>,
    /// Counts the messages, so that an old timer does not judge a later one.
    answered: usize,
    /// How often it has failed since it last replied, and when.
    failures: (u32, f64),
}

thread_local! {
    static LINE: RefCell<Line> = RefCell::default();
}

fn text_of(event: &JsValue) -> String {
    get(event, "data").and_then(|data| data.as_string()).unwrap_or_default()
}

fn start() -> Option<JsValue> {
    let script = get(&find(super::site::SCRIPT)?.into(), "src")?;
    let options = js_sys::Object::new();
    set(&options, "type", &"module".into());
    let class = get(&window(), "Worker")?;
    let worker = js_sys::Reflect::construct(&class.into(), &js_sys::Array::of2(&script, &options)).ok()?;
    on(&worker, "message", |event| receive(text_of(&event)));
    on(&worker, "error", |event| {
        call(&event, "preventDefault", &[]);
        fail();
    });
    Some(worker)
}

/// Fails the worker if the message with this number is not answered in time.
fn wait_for(number: usize) {
    let asked = now();
    later(PATIENCE, move || {
        // A timer that comes late was frozen with the page, and so was the worker.
        let was_frozen = document().hidden() || now() - asked > 1000.0 * (PATIENCE.as_secs_f64() + 2.0);
        match LINE.with_borrow(|line| line.answered <= number) {
            true if was_frozen => wait_for(number),
            true => fail(),
            false => {}
        }
    });
}

/// Sends a message, and calls `listener` once with the reply, or with `None` if there will be none.
pub fn ask(message: String, listener: impl FnOnce(Option<String>) + 'static) {
    let has_worker = LINE.with_borrow_mut(|line| {
        let (failures, since) = line.failures;
        if line.worker.is_none() && (failures < 2 || now() - since > REST) {
            line.worker = start();
        }
        if let Some(worker) = line.worker.as_ref().filter(|_| line.is_ready) {
            call(worker, "postMessage", &[message.as_str().into()]);
        }
        wait_for(line.answered + line.unanswered.len());
        line.unanswered.push((message, Box::new(listener)));
        line.worker.is_some()
    });
    if !has_worker {
        later(Duration::ZERO, give_up);
    }
}

fn receive(text: String) {
    if text.is_empty() {
        return fail();
    }
    let listener = LINE.with_borrow_mut(|line| {
        if text == READY {
            line.is_ready = true;
            for (message, _) in &line.unanswered {
                call(line.worker.as_ref()?, "postMessage", &[message.into()]);
            }
            return None;
        }
        line.unanswered.first()?;
        (line.answered, line.failures) = (line.answered + 1, (0, 0.0));
        Some(line.unanswered.remove(0).1)
    });
    if let Some(listener) = listener {
        listener(Some(text));
    }
}

/// Stops the worker. The next message starts another.
fn fail() {
    LINE.with_borrow_mut(|line| {
        line.worker.take().and_then(|worker| call(&worker, "terminate", &[]));
        (line.is_ready, line.failures) = (false, (line.failures.0 + 1, now()));
    });
    give_up();
}

fn give_up() {
    let unanswered = LINE.with_borrow_mut(|line| {
        line.answered += line.unanswered.len();
        std::mem::take(&mut line.unanswered)
    });
    unanswered.into_iter().for_each(|(_, listener)| listener(None));
}

pub fn is_worker() -> bool {
    get(&js_sys::global(), "document").is_none()
}

/// The worker's side: it fetches the bots, and then replies to each message.
pub fn serve() {
    let post = |text: &str| _ = call(&js_sys::global(), "postMessage", &[text.into()]);
    console_error_panic_hook::set_once();
    spawn_local(async move {
        let Ok(respond) = crate::parts::bots().await else { return post("") };
        on(&js_sys::global(), "message", move |event| post(&respond(&text_of(&event))));
        post(READY);
    });
}
