//! The line to the Web Worker that the bots think in. Its files lie beside the page's own, in a folder that is named
//! for the build, so it is always the same build.
//!
//! `gloo-worker` would panic where a worker cannot be made, and can neither hear that one failed nor stop it.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;
use skerry_worker::READY;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::events::listener;
use super::{now, site};

/// How long a reply may take. The first one has to wait for the bots' code, on any network.
const PATIENCE: Duration = Duration::from_secs(20);
/// How many milliseconds a worker that has failed is left alone, so that each move does not wait for it again.
const REST: f64 = 60_000.0;

type Listener = Box<dyn FnOnce(Option<String>)>;

#[derive(Default)]
struct Line {
    worker: Option<Worker>,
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

fn start() -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&site::build_file("worker.js")?, &options).ok()?;
    worker.set_onmessage(Some(&listener(|event: MessageEvent| {
        receive(event.data().as_string().unwrap_or_default())
    })));
    worker.set_onerror(Some(&listener(|event: Event| {
        event.prevent_default();
        fail();
    })));
    Some(worker)
}

/// Fails the worker if the message with this number is not answered in time.
fn wait_for(number: usize) {
    let asked = now();
    set_timeout(
        move || {
            // A timer that comes late was frozen with the page, and so was the worker.
            let was_frozen = document().hidden() || now() - asked > 1000.0 * (PATIENCE.as_secs_f64() + 2.0);
            match LINE.with_borrow(|line| line.answered <= number) {
                true if was_frozen => wait_for(number),
                true => fail(),
                false => {}
            }
        },
        PATIENCE,
    );
}

/// Sends a message, and calls `listener` once with the reply, or with `None` if there will be none.
pub fn ask(message: String, listener: impl FnOnce(Option<String>) + 'static) {
    let has_worker = LINE.with_borrow_mut(|line| {
        let (failures, since) = line.failures;
        if line.worker.is_none() && (failures < 2 || now() - since > REST) {
            line.worker = start();
        }
        if let Some(worker) = line.worker.as_ref().filter(|_| line.is_ready) {
            worker.post_message(&message.as_str().into()).ok();
        }
        wait_for(line.answered + line.unanswered.len());
        line.unanswered.push((message, Box::new(listener)));
        line.worker.is_some()
    });
    if !has_worker {
        set_timeout(give_up, Duration::ZERO);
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
                line.worker.as_ref()?.post_message(&message.into()).ok();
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
        line.worker.take().inspect(Worker::terminate);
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
