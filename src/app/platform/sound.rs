//! Quiet sounds, made with Web Audio.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Turn,
    Cards,
    Build,
    Dice,
    Robber,
    Award,
    Win,
}

/// A note's start and length in seconds, and its pitch in hertz.
type Note = (f64, f64, f32);

impl Sound {
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Turn => &[(0.0, 0.16, 392.0), (0.09, 0.22, 523.0)],
            Self::Cards => &[(0.0, 0.07, 784.0), (0.06, 0.1, 988.0)],
            Self::Build => &[(0.0, 0.08, 196.0), (0.07, 0.12, 294.0)],
            Self::Dice => &[
                (0.0, 0.04, 420.0),
                (0.08, 0.04, 330.0),
                (0.14, 0.04, 470.0),
                (0.24, 0.04, 360.0),
                (0.37, 0.06, 280.0),
            ],
            Self::Robber => &[(0.0, 0.18, 165.0), (0.17, 0.18, 156.0), (0.34, 0.34, 123.0)],
            Self::Award => &[(0.0, 0.14, 523.0), (0.12, 0.14, 659.0), (0.24, 0.36, 784.0)],
            Self::Win => &[
                (0.0, 0.16, 392.0),
                (0.15, 0.16, 523.0),
                (0.3, 0.16, 659.0),
                (0.45, 0.9, 784.0),
                (0.45, 0.9, 523.0),
            ],
        }
    }

    /// Plays the sound if the browser will.
    pub fn play(self) {
        thread_local! {
            static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
        }
        CONTEXT.with(|context| {
            if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
                // A phone suspends the context whenever the page is hidden.
                context.resume().ok();
                self.notes().iter().try_for_each(|&note| strike(context, note)).ok();
            }
        });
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
