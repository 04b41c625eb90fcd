//! A modal sheet. The browser traps the focus in it and hands it back afterwards.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use skerry_screen::t;

use super::IconButton;
use crate::platform::back::on_back;

/// A context with news that must be heard through a sheet, which silences the page behind it.
#[derive(Clone, Copy)]
pub struct Interruption(pub Signal<Option<String>>);

/// Open for as long as it is in the page.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<leptos::html::Dialog>::new();
    dialog.on_load(|dialog| _ = dialog.show_modal());
    let close = move || dialog.get_untracked().map_or((), |dialog| dialog.close());
    on_back(close);
    // Only a click on the backdrop has the dialog itself as its target.
    let on_click = move |event: MouseEvent| {
        if event.target() == dialog.get_untracked().map(Into::into) {
            close();
        }
    };
    view! {
        <dialog node_ref=dialog class="dialog" aria-label=title on:close=move |_| _ = on_close.try_run(()) on:click=on_click>
            <header>
                <h2>{title}</h2>
                <IconButton icon="close" label=t!("ui-close") on_press=close />
            </header>
            {use_context().map(|Interruption(news)| view! { <p class="unseen" aria-live="polite">{news}</p> })}
            <div class="dialog-body" tabindex="0" role="region" aria-label=title>{children()}</div>
        </dialog>
    }
}
