//! Speech synthesis. The words are always on the screen too, so nothing waits for it or minds if it fails.

use std::cell::Cell;
use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::events::listener;
use super::{language, now};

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

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| synthesis.is_object())
}

/// Those of the language in use, each with a name of its own: iOS lists some names several times, for their accents and qualities.
fn fitting_voices() -> Vec<(String, SpeechSynthesisVoice)> {
    let all = synthesis()
        .into_iter()
        .flat_map(|synthesis| synthesis.get_voices())
        .map(SpeechSynthesisVoice::unchecked_from_js);
    let mut voices: Vec<(String, SpeechSynthesisVoice)> = Vec::new();
    for voice in all.filter(|voice| language::is_in_use(&voice.lang())) {
        let name = voice.name();
        let namesakes = voices.iter().filter(|(_, other)| other.name() == name).count();
        voices.push((if namesakes == 0 { name } else { format!("{name} {}", namesakes + 1) }, voice));
    }
    voices
}

/// The names of the voices. Browsers load them late, so the list may be empty at first.
pub fn voices() -> Signal<Vec<String>> {
    let names = || fitting_voices().into_iter().map(|(name, _)| name).collect::<Vec<_>>();
    let voices = RwSignal::new(names());

    if let Some(synthesis) = synthesis() {
        synthesis.set_onvoiceschanged(Some(&listener(move |_: Event| _ = voices.try_set(names()))));
    }
    voices.into()
}

pub fn stop() {
    TIMER.take().inspect(|timer| timer.clear());
    if let Some(synthesis) = synthesis().filter(|it| it.speaking() || it.pending()) {
        synthesis.cancel();
        CANCELLED_AT.set(now());
    }
}

fn speak(words: &str, voice: Option<&str>) -> Option<()> {
    TIMER.set(set_timeout_with_handle(stop, PATIENCE + PATIENCE_PER_LETTER * words.len() as u32).ok());
    let utterance = SpeechSynthesisUtterance::new_with_text(words).ok()?;
    utterance.set_lang(&language::regional_tag());
    if let Some((_, voice)) = fitting_voices().into_iter().find(|(name, _)| Some(name.as_str()) == voice) {
        utterance.set_lang(&voice.lang());
        utterance.set_voice(Some(&voice));
    }
    synthesis().map(|synthesis| synthesis.speak(&utterance))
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
