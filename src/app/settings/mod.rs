//! Preferences that hold for every game.

mod voice;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::platform::storage;
use crate::ui::{Segments, Switch};

pub use voice::{Voice, VoicePicker};

const KEY: &str = "settings";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub muted: bool,
    /// Whether a game with steady production says each turn aloud.
    pub speaks_turns: bool,
    pub voice: Voice,
}

pub fn provide() {
    let settings = RwSignal::new(storage::read::<Settings>(KEY).unwrap_or_default());
    provide_context(settings);
    Effect::watch(move || settings.get(), |settings, _, _| storage::remember(KEY, settings), false);
    Effect::new(move || {
        let theme = match settings.read().theme {
            Theme::Auto => "auto",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        document().document_element().map(|page| page.set_attribute("data-theme", theme));
    });
}

pub fn use_settings() -> RwSignal<Settings> {
    use_context().unwrap_or_default()
}

/// The controls for these settings.
#[component]
pub fn Preferences() -> impl IntoView {
    let settings = use_settings();
    let themes = [(Theme::Auto, "Auto"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    view! {
        <Switch
            label="Sound"
            is_on=Signal::derive(move || !settings.read().muted)
            on_change=move |is_on| settings.write().muted = !is_on
        />
        <div class="setting">
            <b>"Theme"</b>
            <Segments
                label="Theme"
                options=themes.map(|(theme, name)| (theme, name.to_owned())).to_vec()
                value=Signal::derive(move || settings.read().theme)
                on_change=move |theme| settings.write().theme = theme
            />
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_settings_open_whole() {
        let settings: Settings = serde_json::from_str(
            r#"{"theme":"dark","muted":true,"speaks_turns":true,"voice":{"named":"Kate"}}"#,
        )
        .unwrap();
        let voice = Voice::Named("Kate".into());
        assert_eq!(settings, Settings { theme: Theme::Dark, muted: true, speaks_turns: true, voice });
    }
}
