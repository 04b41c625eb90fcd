//! Preferences that hold for every game.

mod language;
mod voice;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use skerry_screen::t;

use crate::platform::{prefers_dark, storage};
use crate::ui::{Icon, Segments, Switch};
pub use language::{Language, LanguageChoice, Offer, reworded};
pub use voice::{Voice, VoicePicker};

pub const KEY: &str = "settings";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

/// How quickly the bots' moves are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Slow,
    #[default]
    Steady,
    Quick,
    Instant,
}

impl Pace {
    /// How long an ordinary move is left to be seen.
    pub fn milliseconds(self) -> u32 {
        match self {
            Self::Slow => 1800,
            Self::Steady => 900,
            Self::Quick => 350,
            Self::Instant => 0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub muted: bool,
    /// Whether a game with steady production says each turn aloud.
    pub speaks_turns: bool,
    pub voice: Voice,
    pub pace: Pace,
    /// Whether the bots keep their offers to themselves.
    pub mutes_offers: bool,
    /// Whether a room's messages stay in their sheet.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub mutes_chat: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub shows_dots: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub tracks_cards: bool,
    /// Whether letters and digits are no shortcuts, which speech input could set off.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub mutes_keys: bool,
    /// Relays and STUN or TURN servers in place of the site's, as they were typed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub servers: String,
    /// The code of the language to use in place of the browser's. `boot.js` reads it too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

pub fn provide() {
    let stored = || storage::read_preferences::<Settings>(KEY).unwrap_or_default();
    let (settings, prefers_dark) = (RwSignal::new(stored()), prefers_dark());
    provide_context(settings);
    let is_as_stored = move || *settings.read_untracked() == stored();
    Effect::watch(
        move || settings.track(),
        move |_, _, _| {
            if !is_as_stored() {
                storage::remember(KEY, &settings.get_untracked())
            }
        },
        false,
    );
    // A backup or another tab has brought others.
    Effect::watch(
        storage::track,
        move |_, _, _| {
            if !is_as_stored() {
                settings.set(stored())
            }
        },
        false,
    );
    Effect::new(move || {
        let (theme, is_dark) = match settings.read().theme {
            Theme::Auto => ("auto", prefers_dark.get()),
            Theme::Light => ("light", false),
            Theme::Dark => ("dark", true),
        };
        if let Some(page) = document().document_element() {
            page.set_attribute("data-theme", theme).ok();
            page.set_attribute("data-shade", if is_dark { "dark" } else { "light" }).ok();
        }
    });
}

pub fn use_settings() -> RwSignal<Settings> {
    use_context().unwrap_or_default()
}

fn for_the_bots(settings: RwSignal<Settings>) -> impl IntoView {
    let paces = vec![
        (Pace::Slow, t!("settings-slow")),
        (Pace::Steady, t!("settings-steady")),
        (Pace::Quick, t!("settings-quick")),
        (Pace::Instant, t!("settings-instant")),
    ];
    view! {
        <Switch
            label=t!("settings-offers-from-bots")
            note=t!("settings-offers-note")
            is_on=Signal::derive(move || !settings.read().mutes_offers)
            on_change=move |is_on: bool| settings.write().mutes_offers = !is_on
        />
        <div class="setting stacked">
            <b>{t!("settings-the-bots-pace")}</b>
            <Segments label=t!("settings-the-bots-pace") options=paces value=move || settings.read().pace on_change=move |pace| settings.write().pace = pace />
        </div>
    }
}

/// The controls for these settings.
#[component]
pub fn Preferences(
    /// Whether the bots are another device's, whose settings hold for them.
    #[prop(optional)]
    is_a_guest: bool,
) -> impl IntoView {
    let settings = use_settings();

    let themes = vec![
        (Theme::Auto, t!("settings-auto")),
        (Theme::Light, t!("settings-light")),
        (Theme::Dark, t!("settings-dark")),
    ];
    view! {
        <language::DeviceLanguage />
        <Switch
            label=t!("settings-sound")
            is_on=Signal::derive(move || !settings.read().muted)
            on_change=move |is_on: bool| settings.write().muted = !is_on
        />

        <Switch
            label=t!("corner-dots")
            note=t!("corner-dots-note")
            is_on=Signal::derive(move || settings.read().shows_dots)
            on_change=move |is_on| settings.write().shows_dots = is_on
        />
        {(!is_a_guest).then(|| for_the_bots(settings))}
        <div class="setting">
            <b>{t!("settings-theme")}</b>
            <Segments
                label=t!("settings-theme")
                options=themes
                value=move || settings.read().theme
                on_change=move |theme| settings.write().theme = theme
            />
        </div>
        <details class="options servers">
            <summary><span class="setting-text"><b>{t!("room-servers")}</b><small>{t!("room-servers-note")}</small></span><Icon name="next" /></summary>
            <label>
                <span class="quiet">{t!("room-servers-how")}</span>
                <textarea rows="3" maxlength="1500" autocapitalize="off" spellcheck="false" prop:value=move || settings.read().servers.clone() on:input=move |event| settings.write().servers = event_target_value(&event)></textarea>
            </label>
        </details>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_settings_open_whole() {
        let settings: Settings = serde_json::from_str(
            r#"{"theme":"dark","muted":true,"speaks_turns":true,"voice":{"named":"Kate"},"pace":"quick","mutes_offers":true}"#,
        )
        .unwrap();
        let voice = Voice::Named("Kate".into());
        assert_eq!(
            settings,
            Settings {
                theme: Theme::Dark,
                muted: true,
                speaks_turns: true,
                voice,
                pace: Pace::Quick,
                mutes_offers: true,
                ..Settings::default()
            }
        );
    }
}
