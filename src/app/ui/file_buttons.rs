//! The ways to take a file out of the app.

use super::Icon;
use crate::html::*;
use crate::platform::files::Way;
use crate::platform::sharing::can_send_files;

/// A button that downloads a file, and where the system has a share sheet for files, one that sends it.
#[component]
pub fn FileButtons(label: &'static str, #[prop(into)] hand_over: Handler<Way>) -> Html {
    let send = hand_over.clone();
    html! {
        <button type="button" class="button" on:click=move |_| hand_over.run(Way::Download)><Icon name="export" />{label}</button>
        {can_send_files().then(|| html! {
            <button type="button" class="button send" aria-label=format!("{label}: send the file") on:click=move |_| send.run(Way::Send)><Icon name="import" />"Send"</button>
        })}
    }
}
