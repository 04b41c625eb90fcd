//! Speech synthesis. The words are always on the screen too, so nothing waits for it or minds if it fails.

use std::cell::Cell;
use std::time::Duration;

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

use super::now;
use super::script::{call, get, on, set};
use crate::html::*;

/// How long an utterance may take before it counts as stalled: a base, and so much for each letter.
const PATIENCE: Duration = Duration::from_secs(5);
const PATIENCE_PER_LETTER: Duration = Duration::from_millis(150);

/// Safari drops what it is told to say within moments of being told to stop.
const BREATH: Duration = Duration::from_millis(150);

thread_local! {
    /// The timer that will begin the next utterance, or cut off a stalled one.
    static TIMER: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
    static CANCELLED_AT: Cell<f64> = const { Cell::new(0.0) };
}

fn synthesis() -> Option<JsValue> {
    get(&window(), "speechSynthesis")
}

/// Each with a name of its own: iOS lists some names several times, for their accents and qualities.
fn english_voices() -> Vec<(String, JsValue)> {
    let all = synthesis().and_then(|synthesis| call(&synthesis, "getVoices", &[])?.dyn_into::<Array>().ok());
    let text = |voice: &JsValue, key: &str| get(voice, key).and_then(|it| it.as_string()).unwrap_or_default();
    let mut voices: Vec<(String, JsValue)> = Vec::new();
    for voice in all.into_iter().flatten().filter(|voice| text(voice, "lang").starts_with("en")) {
        let name = text(&voice, "name");
        let namesakes = voices.iter().filter(|(_, other)| text(other, "name") == name).count();
        voices.push((if namesakes == 0 { name } else { format!("{name} {}", namesakes + 1) }, voice));
    }
    voices
}

/// The names of the voices. Browsers load them late, so the list may be empty at first.
pub fn voices() -> Signal<Vec<String>> {
    let names = || english_voices().into_iter().map(|(name, _)| name).collect::<Vec<_>>();
    let voices = RwSignal::new(names());

    if let Some(synthesis) = synthesis() {
        on(&synthesis, "voiceschanged", move |_| _ = voices.try_set(names()));
    }
    voices.into()
}

pub fn stop() {
    TIMER.take().inspect(|timer| timer.clear());
    let is_busy = |it: &JsValue| {
        ["speaking", "pending"].iter().any(|key| get(it, key).is_some_and(|is| is.is_truthy()))
    };
    if let Some(synthesis) = synthesis().filter(is_busy) {
        call(&synthesis, "cancel", &[]);
        CANCELLED_AT.set(now());
    }
}

fn speak(words: &str, voice: Option<&str>) -> Option<JsValue> {
    TIMER.set(set_timeout_with_handle(stop, PATIENCE + PATIENCE_PER_LETTER * words.len() as u32).ok());
    let class = get(&window(), "SpeechSynthesisUtterance")?.dyn_into::<js_sys::Function>().ok()?;
    let utterance = js_sys::Reflect::construct(&class, &Array::of1(&words.into())).ok()?;
    set(&utterance, "lang", &"en-GB".into());
    if let Some((_, voice)) = english_voices().into_iter().find(|(name, _)| Some(name.as_str()) == voice) {
        get(&voice, "lang").inspect(|lang| set(&utterance, "lang", lang));
        set(&utterance, "voice", &voice);
    }
    call(&synthesis()?, "speak", &[utterance])
}

/// Cuts off whatever is being said, and says `words`. Call it from a tap: phones allow speech only after one.
pub fn say(words: &str, voice: Option<&str>) {
    stop();
    let (words, voice) = (words.to_owned(), voice.map(str::to_owned));
    let begin = move || _ = speak(&words, voice.as_deref());
    if now() - CANCELLED_AT.get() < 1000.0 * BREATH.as_secs_f64() {
        TIMER.set(set_timeout_with_handle(begin, BREATH).ok());
    } else {
        begin();
    }
}
