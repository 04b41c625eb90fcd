//! The voice that speaks the turns (A2).

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use skerry_screen::t;

use super::use_settings;
use crate::platform::speech;
use crate::ui::{Icon, IconButton};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Voice {
    /// Whichever the browser picks.
    #[default]
    Usual,
    Named(String),
    Silent,
}

impl Voice {
    pub fn say(&self, words: &str) {
        match self {
            Self::Usual => speech::say(words, None),
            Self::Named(name) => speech::say(words, Some(name)),
            Self::Silent => speech::stop(),
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Usual => t!("settings-usual-voice"),
            Self::Named(name) => name.clone(),
            Self::Silent => t!("settings-no-voice"),
        }
    }
}

/// Its arrows step through the voices, and its middle plays a sample.
#[component]
pub fn VoicePicker() -> impl IntoView {
    let (settings, named) = (use_settings(), speech::voices());
    let step = move |is_forward: bool| {
        let voices: Vec<Voice> = [Voice::Usual]
            .into_iter()
            .chain(named.get_untracked().into_iter().map(Voice::Named))
            .chain([Voice::Silent])
            .collect();
        let here = voices.iter().position(|voice| *voice == settings.read_untracked().voice).unwrap_or(0);
        settings.write().voice =
            voices[(here + if is_forward { 1 } else { voices.len() - 1 }) % voices.len()].clone();
    };
    let name = move || settings.read().voice.name();
    view! {
        <div class="strip" role="group" aria-label=t!("settings-voice")>
            <IconButton icon="back" label=t!("settings-previous-voice") repeats=true on_press=move || step(false) />
            <button type="button" aria-live="polite" aria-label=move || t!("settings-hear-a-sample", voice = name()) on:click=move |_| settings.read_untracked().voice.say(&t!("settings-sample"))>
                <Icon name="sound" /><span>{name}</span>
            </button>
            <IconButton icon="next" label=t!("settings-next-voice") repeats=true on_press=move || step(true) />
        </div>
    }
}
