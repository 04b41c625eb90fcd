//! Handing a link to others: by copying, by the system's share sheet, or as a QR code.

use leptos::task::spawn_local;

use crate::html::*;
use crate::platform::{sharing, site};
use crate::ui::{Dialog, Icon};

/// The blank modules that a scanner needs round a code.
const QUIET_ZONE: i32 = 4;

pub fn address(route: &str, fragment: &str) -> String {
    format!("{}{}#{fragment}", window().location().origin().unwrap_or_default(), site::href(route))
}

#[component]
pub fn QrCode(text: String) -> Html {
    let Ok(code) = qrcodegen::QrCode::encode_binary(text.as_bytes(), qrcodegen::QrCodeEcc::Low) else {
        return html! { <p class="quiet">"This link is too long for a QR code."</p> };
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE);
    html! { <svg class="qr" viewBox=view_box role="img" aria-label="QR code of the link"><path d=dark /></svg> }
}

#[component]
pub fn ShareLink(#[prop(into)] address: Signal<String>, of: &'static str) -> Html {
    // The address that was copied last, and whether that worked.
    let copied = RwSignal::new(None::<(String, bool)>);
    let copy = move |_| {
        let address = address.get_untracked();
        let copying = sharing::copy(&address);
        spawn_local(async move { _ = copied.try_set(Some((address, copying.await))) });
    };
    let news = move || match copied.get().filter(|(copied, _)| *copied == address.get()) {
        Some((_, true)) => "Copied.",
        Some((_, false)) => "The browser would not copy it. Select the link and copy it yourself.",
        None => "",
    };
    let select_all =
        |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let shows_code = RwSignal::new(false);
    html! {
        <input type="text" class="link" aria-label=format!("The {of}'s link") readonly prop:value=address on:focus=select_all />
        <div class="button-row">
            <button type="button" class="button" on:click=copy><Icon name="copy" />"Copy"</button>
            {sharing::has_share_sheet().then(|| html! {
                <button type="button" class="button" on:click=move |_| sharing::share(&format!("A Skerry {of}"), &address.get_untracked())><Icon name="import" />"Send"</button>
            })}
            <button type="button" class="button" on:click=move |_| shows_code.set(true)><Icon name="qr" />"QR code"</button>
        </div>
        <p class="quiet copied" role="status">{news}</p>
        <Show when=move || shows_code.get()>
            <Dialog title=format!("Scan for this {of}") on_close=move || shows_code.set(false)><QrCode text=address.get_untracked() /></Dialog>
        </Show>
    }
}
