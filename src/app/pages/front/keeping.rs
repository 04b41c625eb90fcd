//! Keeping the saves safe: backing up, installing, and what this browser would do to them.

use leptos::task::spawn_local;

use crate::html::*;
use crate::platform::offline::Offline;
use crate::platform::{browser, files, lasting};
use crate::saves::backup::Backup;
use crate::ui::FileButtons;

/// The browser prompts for this, so it is explained first and asked only on a press.
#[component]
fn LastingStorage() -> Html {
    let is_offered = RwSignal::new(false);
    spawn_local(async move { _ = is_offered.try_set(lasting::needs_consent().await) });
    let ask = move |_| spawn_local(async move { _ = is_offered.try_set(!lasting::ask().await) });
    html! {
        <Show when=move || is_offered.get()>
            <p class="deleted wordy">
                <span class="quiet">"Firefox may erase saved games when space is short. It will ask whether Skerry may keep them."</span>
                <button type="button" class="button" on:click=ask>"Keep them"</button>
            </p>
        </Show>
    }
}

#[component]
pub fn Keeping(has_saves: Memo<bool>) -> Html {
    let offline = Offline::get();
    html! {
        <div class="button-row">
            <FileButtons label="Back up everything" hand_over=|way| files::save_json(way, "backup", &Backup::of_everything()) />
        </div>
        {move || offline.can_install().then(|| html! { <button type="button" class="button" on:click=move |_| offline.install()>"Install"</button> })}
        <Show when=move || has_saves.get()><LastingStorage /></Show>
        {browser::erases_after_a_week().then(|| html! {
            <p class="quiet"><b>"This browser erases your games if you use it for seven days without opening Skerry."</b>" A backup keeps them."</p>
        })}
        {browser::way_to_install().map(|way| html! {
            <p class="quiet">
                "Installed, Skerry is spared that: "{way}". It starts there with no saved games, so back up here first and import the file there."
            </p>
        })}
    }
}
