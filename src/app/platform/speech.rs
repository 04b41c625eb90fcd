//! Speech synthesis. The words are always on the screen too, so nothing waits for it or minds if it fails.

use std::cell::Cell;
use std::time::Duration;

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

use super::script::{call, get, set};
use crate::html::*;

/// How long an utterance may take before it counts as stalled: a base, and so much for each letter.
const PATIENCE: Duration = Duration::from_secs(5);
const PATIENCE_PER_LETTER: Duration = Duration::from_millis(150);

thread_local! {
    static WATCHDOG: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
}

fn synthesis() -> Option<JsValue> {
    get(&window(), "speechSynthesis")
}

fn english_voices() -> Vec<(String, JsValue)> {
    let all = synthesis().and_then(|synthesis| call(&synthesis, "getVoices", &[]));
    let is_english = |voice: &JsValue| {
        get(voice, "lang").and_then(|lang| lang.as_string()).is_some_and(|lang| lang.starts_with("en"))
    };
    let named = |voice: JsValue| Some((get(&voice, "name")?.as_string()?, voice));
    all.and_then(|all| all.dyn_into::<Array>().ok())
        .into_iter()
        .flatten()
        .filter(is_english)
        .filter_map(named)
        .collect()
}

/// The names of the voices. Browsers load them late, so the list may be empty at first.
pub fn voices() -> Signal<Vec<String>> {
    let names = || english_voices().into_iter().map(|(name, _)| name).collect::<Vec<_>>();
    let voices = RwSignal::new(names());
    let refresh = wasm_bindgen::closure::Closure::<dyn Fn()>::new(move || _ = voices.try_set(names()));
    if let Some(synthesis) = synthesis() {
        set(&synthesis, "onvoiceschanged", &refresh.into_js_value());
    }
    voices.into()
}

pub fn stop() {
    WATCHDOG.take().inspect(|watchdog| watchdog.clear());
    synthesis().and_then(|synthesis| call(&synthesis, "cancel", &[]));
}

/// Cuts off whatever is being said, and says `words`. Call it from a tap: phones allow speech only after one.
pub fn say(words: &str, voice: Option<&str>) {
    stop();
    let speak = || {
        let class = get(&window(), "SpeechSynthesisUtterance")?.dyn_into::<js_sys::Function>().ok()?;
        let utterance = js_sys::Reflect::construct(&class, &Array::of1(&words.into())).ok()?;
        set(&utterance, "lang", &"en-GB".into());
        if let Some((_, voice)) = english_voices().into_iter().find(|(name, _)| Some(name.as_str()) == voice)
        {
            get(&voice, "lang").inspect(|lang| set(&utterance, "lang", lang));
            set(&utterance, "voice", &voice);
        }
        call(&synthesis()?, "speak", &[utterance])
    };
    speak();
    WATCHDOG.set(set_timeout_with_handle(stop, PATIENCE + PATIENCE_PER_LETTER * words.len() as u32).ok());
}
