//! A modal sheet. The browser traps the focus in it and hands it back afterwards.

use leptos::ev::MouseEvent;

use super::IconButton;
use crate::html::*;
use crate::platform::back::on_back;

/// Open for as long as it is in the page.
#[component]
pub fn Dialog(#[prop(into)] title: Signal<String>, #[prop(into)] on_close: Task, children: Html) -> Html {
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
    html! {
        <dialog node_ref=dialog class="dialog" aria-label=title on:close=move |_| on_close.run() on:click=on_click>
            <header>
                <h2>{title}</h2>
                <IconButton icon="close" label="Close" on_press=close />
            </header>
            <div class="dialog-body" tabindex="0">{children}</div>
        </dialog>
    }
}
