//! `/room/` with nothing after it: hosting, and joining by a pasted link.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use skerry_screen::t;

use super::frame::Frame;
use crate::platform::site;

#[component]
pub fn Entrance() -> impl IntoView {
    let (typed, go) = (RwSignal::new(String::new()), site::navigator());
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        let text = site::fragment(typed.get_untracked().trim());
        let code = text.split_once("join=").map_or(text.as_str(), |(_, code)| code);
        go(&format!("/room/#join={}", code.split_whitespace().next().unwrap_or_default()));
    };
    view! {
        <Frame title=t!("room-title")>
            <div class="form">
                <section>
                    <h2>{t!("room-join-title")}</h2>
                    <p class="quiet">{t!("room-join-note")}</p>
                    <form class="rename" on:submit=join>
                        <input type="text" aria-label=t!("room-link") placeholder=t!("room-link") required autocomplete="off" autocapitalize="off" prop:value=typed on:input=move |event| typed.set(event_target_value(&event)) />
                        <button type="submit" class="button primary">{t!("room-join")}</button>
                    </form>
                </section>
                <section>
                    <h2>{t!("room-host-title")}</h2>
                    <p class="quiet">{t!("room-host-note")}</p>
                    <a class="button large" href=site::href("/#new")>{t!("room-choose")}</a>
                </section>
            </div>
        </Frame>
    }
}
