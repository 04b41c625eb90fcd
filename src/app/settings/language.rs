//! The language in use: a seat's own, or else the one in the settings, or else the browser's.

use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::Deserialize;
use skerry_engine::record::Pairs;
use skerry_screen::t;
use skerry_screen::words::Catalogue;

use super::use_settings;
use crate::platform::{after_frame, crash, focus, language, offline};
use crate::ui::{Afresh, Fetch};

/// What `boot.js` has found out.
#[derive(Clone, Default, Deserialize)]
pub struct Offer {
    /// Each language's code and its own name.
    names: Pairs<String, String>,
    /// The one that suits the browser best.
    browser: String,
}

#[derive(Clone, Copy, Default)]
pub struct Language {
    offer: StoredValue<Offer>,
    /// Its code. Words are looked up when a view is made, so whatever outlives a change is made again by this.
    pub in_use: RwSignal<String>,
    /// That of the seat that has this device.
    pub of_seat: RwSignal<Option<String>>,
    /// The id of the control that asked for the change, which gets the focus back.
    asked_by: StoredValue<Option<String>>,
}

impl Language {
    pub fn provide(offer: Offer) {
        let (this, settings, code) = (Self::default(), use_settings(), language::code());
        provide_context(this);
        this.offer.set_value(offer);
        offline::keep_language(&code);
        this.in_use.set(code);
        let wanted = Memo::new(move |_| {
            let mut wishes = this.of_seat.get().into_iter().chain(settings.read().language.clone());
            let offer = this.offer.read_value();
            wishes.find(|code| offer.names.get(code).is_some()).unwrap_or_else(|| offer.browser.clone())
        });
        Effect::new(move || {
            let code = wanted.get();
            if *this.in_use.read_untracked() == code {
                return;
            }
            spawn_local(async move {
                if let Some(catalogue) = fetch(&code).await.filter(|_| wanted.get_untracked() == code) {
                    this.change_to(&code, &catalogue);
                }
            });
        });
    }

    pub fn get() -> Self {
        use_context().unwrap_or_default()
    }

    fn change_to(self, code: &str, catalogue: &Catalogue) {
        if *self.in_use.read_untracked() != code {
            catalogue.speak();
            language::set_code(code);
            crash::reword();
            self.in_use.set(code.to_owned());
        }
    }
}

async fn fetch(code: &str) -> Option<Catalogue> {
    let _fetch = Fetch::begin();
    language::catalogue(code).await
}

/// Makes `page` again whenever the language changes.
pub fn reworded(page: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let in_use = Language::get().in_use;
    view! { <Afresh key=move || in_use.get()>{page()}</Afresh> }.into_any()
}

/// A choice among the languages, or `otherwise`. One that cannot be fetched is not taken.
#[component]
pub fn LanguageChoice(
    id: String,
    label: String,
    otherwise: String,
    value: RwSignal<Option<String>>,
    #[prop(into)] on_change: Callback<Option<String>>,
) -> impl IntoView {
    let (this, selector, has_failed) = (Language::get(), format!("#{id}"), RwSignal::new(false));
    if this.asked_by.write_value().take_if(|asker| *asker == id).is_some() {
        request_animation_frame(move || _ = focus(&selector));
    }
    let asker = id.clone();
    let choose = move |event| {
        let (code, asker) = (Some(event_target_value(&event)).filter(|code| !code.is_empty()), asker.clone());
        spawn_local(async move {
            let has_it = match &code {
                Some(code) => fetch(code).await.is_some(),
                None => true,
            };
            // The sheet may have been closed meanwhile.
            if has_failed.try_set(!has_it).is_none() && has_it {
                this.asked_by.set_value(Some(asker));
                after_frame(move || this.asked_by.set_value(None));
                value.set(code.clone());
                on_change.run(code);
            }
        });
    };
    let option = move |code: Option<String>, name: String| {
        let (written, lang) = (code.clone().unwrap_or_default(), code.clone());
        let is_chosen = move || {
            has_failed.track();
            value.get() == code
        };
        view! { <option value=written lang=lang prop:selected=is_chosen>{name}</option> }
    };
    let names = this.offer.read_value().names.to_vec();
    let options =
        [(None, otherwise)].into_iter().chain(names.into_iter().map(|(code, name)| (Some(code), name)));
    view! {
        <label class="setting">
            <b>{label}</b>
            <select id=id on:change=choose>{options.map(|(code, name)| option(code, name)).collect_view()}</select>
        </label>
        {move || has_failed.get().then(|| view! { <p class="problem" role="alert">{t!("language-not-fetched")}</p> })}
    }
}

/// The device's language, and what is to be said of the translations.
#[component]
pub fn DeviceLanguage() -> impl IntoView {
    let (this, settings) = (Language::get(), use_settings());
    let (code, value) =
        (this.in_use.get_untracked(), RwSignal::new(settings.read_untracked().language.clone()));
    view! {
        <LanguageChoice id="language".into() label=t!("language") otherwise=t!("language-automatic") value
            on_change=move |code| settings.write().language = code />
        {(code != "en").then(|| view! { <p class="quiet">{t!("language-note", folder = format!("languages/{code}"))}</p> })}
    }
}
