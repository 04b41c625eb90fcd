//! Quiet sounds, made with Web Audio.

use std::cell::{Cell, OnceCell};

use skerry_screen::show::effects::Sound;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::events::{let_run, settled};
use super::now;

/// A sound that had to wait for more milliseconds than this no longer belongs to its move.
const LATEST: f64 = 400.0;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    /// The one sound that waits for the audio to wake, and since when.
    static WAITING: Cell<Option<(Sound, f64)>> = const { Cell::new(None) };
}

/// A note's start and length in seconds, and its pitch in hertz.
type Note = (f64, f64, f32);

fn notes(sound: Sound) -> &'static [Note] {
    match sound {
        Sound::Turn => &[(0.0, 0.16, 392.0), (0.09, 0.22, 523.0)],
        Sound::Call => &[(0.3, 0.2, 880.0), (0.45, 0.2, 1175.0), (0.6, 0.4, 880.0)],
        Sound::Cards => &[(0.0, 0.07, 784.0), (0.06, 0.1, 988.0)],
        Sound::Build => &[(0.0, 0.08, 196.0), (0.07, 0.12, 294.0)],
        Sound::Find => &[(0.0, 0.1, 294.0), (0.3, 0.25, 587.0), (0.42, 0.25, 740.0), (0.54, 0.5, 1175.0)],
        Sound::Dice => &[
            (0.0, 0.04, 420.0),
            (0.08, 0.04, 330.0),
            (0.14, 0.04, 470.0),
            (0.24, 0.04, 360.0),
            (0.37, 0.06, 280.0),
        ],
        Sound::Robber => &[(0.0, 0.18, 165.0), (0.17, 0.18, 156.0), (0.34, 0.34, 123.0)],
        Sound::Award => &[(0.0, 0.14, 523.0), (0.12, 0.14, 659.0), (0.24, 0.36, 784.0)],
        Sound::Win => &[
            (0.0, 0.16, 392.0),
            (0.15, 0.16, 523.0),
            (0.3, 0.16, 659.0),
            (0.45, 0.9, 784.0),
            (0.45, 0.9, 523.0),
        ],
    }
}

fn strike_all(sound: Sound, context: &AudioContext) {
    notes(sound).iter().try_for_each(|&note| strike(context, note)).ok();
}

/// Plays the sound if the browser will. Notes struck while the audio sleeps would all sound when it woke.
pub fn play(sound: Sound) {
    let Some(context) = CONTEXT.with(|it| it.get_or_init(|| AudioContext::new().ok()).clone()) else {
        return;
    };
    if context.state() == AudioContextState::Running {
        return strike_all(sound, &context);
    }
    WAITING.set(Some((sound, now())));
    leptos::task::spawn_local(async move {
        settled(context.resume().ok()).await;
        let is_due = |&(_, since): &(Sound, f64)| {
            now() - since < LATEST && context.state() == AudioContextState::Running
        };
        if let Some((sound, _)) = WAITING.take().filter(is_due) {
            strike_all(sound, &context);
        }
    });
}

/// A phone suspends the audio whenever the page is hidden, and iOS lets it wake only during a tap.
pub fn wake() {
    let context = CONTEXT.with(|context| context.get().cloned().flatten());
    if let Some(asleep) = context.filter(|context| context.state() != AudioContextState::Running) {
        let_run(asleep.resume().ok());
    }
}

fn strike(context: &AudioContext, (delay, length, pitch): Note) -> Result<(), JsValue> {
    let start = context.current_time() + delay;
    let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(pitch);
    volume.gain().set_value_at_time(0.0001, start)?;
    volume.gain().exponential_ramp_to_value_at_time(0.1, start + 0.008)?;
    volume.gain().exponential_ramp_to_value_at_time(0.0001, start + length)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + length)
}
