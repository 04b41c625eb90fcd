//! The ways to take a file out of the app.

use leptos::prelude::*;
use skerry_screen::t;

use super::Icon;
use crate::platform::files::Way;
use crate::platform::sharing::can_send_files;

/// A button that downloads a file, and where the system has a share sheet for files, one that sends it.
#[component]
pub fn FileButtons(#[prop(into)] label: String, #[prop(into)] hand_over: Callback<Way>) -> impl IntoView {
    view! {
        <button type="button" class="button" on:click=move |_| hand_over.run(Way::Download)><Icon name="export" />{label.clone()}</button>
        {can_send_files().then(|| view! {
            <button type="button" class="button send" aria-label=t!("ui-send-the-file", label) on:click=move |_| hand_over.run(Way::Send)><Icon name="import" />{t!("ui-send")}</button>
        })}
    }
}
