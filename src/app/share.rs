//! Handing a link to others: by copying, by the system's share sheet, or as a QR code.

use leptos::prelude::*;
use leptos::task::spawn_local;
use skerry_screen::t;

use crate::platform::{sharing, site};
use crate::ui::{Dialog, Icon};

/// The blank modules that a scanner needs round a code.
const QUIET_ZONE: i32 = 4;

pub fn address(route: &str, fragment: &str) -> String {
    format!("{}{}#{fragment}", window().location().origin().unwrap_or_default(), site::href(route))
}

#[component]
pub fn QrCode(text: String) -> impl IntoView {
    let Ok(code) = qrcodegen::QrCode::encode_binary(text.as_bytes(), qrcodegen::QrCodeEcc::Low) else {
        return view! { <p class="quiet">{t!("share-too-long-for-a-code")}</p> }.into_any();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE);
    view! { <svg class="qr" viewBox=view_box role="img" aria-label=t!("share-qr-code-of-the-link")><path d=dark /></svg> }.into_any()
}

#[component]
pub fn ShareLink(#[prop(into)] address: Signal<String>, of: &'static str) -> impl IntoView {
    // The address that was copied last, and whether that worked.
    let copied = RwSignal::new(None::<(String, bool)>);
    let copy = move |_| {
        let address = address.get_untracked();
        let copying = sharing::copy(&address);
        spawn_local(async move { _ = copied.try_set(Some((address, copying.await))) });
    };
    let news = move || match copied.get().filter(|(copied, _)| *copied == address.get()) {
        Some((_, true)) => t!("share-copied"),
        Some((_, false)) => t!("share-not-copied"),
        None => String::new(),
    };
    let select_all =
        |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let shows_code = RwSignal::new(false);
    view! {
        <input type="text" class="link" aria-label=t!("share-link", of) readonly prop:value=address on:focus=select_all />
        <div class="button-row">
            <button type="button" class="button" on:click=copy><Icon name="copy" />{t!("share-copy")}</button>
            {sharing::has_share_sheet().then(|| view! {
                <button type="button" class="button" on:click=move |_| sharing::share(&t!("share-title", of), &address.get_untracked())><Icon name="import" />{t!("ui-send")}</button>
            })}
            <button type="button" class="button" on:click=move |_| shows_code.set(true)><Icon name="qr" />{t!("share-qr-code")}</button>
        </div>
        <p class="quiet copied" role="status">{news}</p>
        <Show when=move || shows_code.get()>
            <Dialog title=t!("share-scan", of) on_close=move || shows_code.set(false)><QrCode text=address.get_untracked() /></Dialog>
        </Show>
    }
}
