//! Keeping the saves safe: backing up, installing, and what this browser would do to them.

use leptos::prelude::*;
use leptos::task::spawn_local;
use skerry_screen::t;

use crate::platform::offline::Offline;
use crate::platform::storage::{self, CACHE_PREFIX};
use crate::platform::{browser, files, lasting};
use crate::saves::backup::Backup;
use crate::ui::FileButtons;

/// The browser prompts for this, so it is explained first and asked only on a press.
#[component]
fn LastingStorage() -> impl IntoView {
    let is_offered = RwSignal::new(false);
    spawn_local(async move { _ = is_offered.try_set(lasting::needs_consent().await) });
    let ask = move |_| spawn_local(async move { _ = is_offered.try_set(!lasting::ask().await) });
    view! {
        <Show when=move || is_offered.get()>
            <p class="deleted wordy">
                <span class="quiet">{t!("front-lasting-storage-note")}</span>
                <button type="button" class="button" on:click=ask>{t!("front-keep-them")}</button>
            </p>
        </Show>
    }
}

#[component]
pub fn Keeping(has_saves: Memo<bool>) -> impl IntoView {
    let offline = Offline::get();
    let has_anything = move || {
        storage::track();
        has_saves.get() || storage::names("").any(|key| !key.starts_with(CACHE_PREFIX))
    };
    view! {
        <div class="button-row" hidden=move || !has_anything()>
            <FileButtons label=t!("front-back-up-everything") hand_over=|way| files::save_json(way, "backup", &Backup::of_everything()) />
        </div>
        {move || offline.can_install().then(|| view! { <button type="button" class="button" on:click=move |_| offline.install()>{t!("front-install")}</button> })}
        <Show when=move || has_saves.get()><LastingStorage /></Show>
        {browser::erases_after_a_week().then(|| view! {
            <p class="quiet"><b>{t!("front-seven-days")}</b>" "{t!("front-a-backup-keeps-them")}</p>
        })}
        {browser::way_to_install().map(|way| view! {
            <p class="quiet">
                {t!("front-install-by-hand", way)}
            </p>
        })}
    }
}
