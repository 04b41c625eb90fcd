//! The ways to bring something back: at once, or days later.

use leptos::prelude::*;
use skerry_screen::t;

use super::{DAYS, Deleted};
use crate::platform::{focus, storage, written_time};
use crate::ui::{Icon, Keyed};

/// What the last press deleted, and its name, with an Undo.
#[component]
pub fn JustDeleted(last: RwSignal<Option<(String, Vec<Deleted>)>>) -> impl IntoView {
    let line = move |(name, deleted): (String, Vec<Deleted>)| {
        let undo = move |_| {
            deleted.iter().for_each(Deleted::bring_back);
            last.set(None);
            request_animation_frame(|| _ = focus(".saved :is(a, button)"));
        };
        request_animation_frame(|| _ = focus(".just-deleted button"));
        view! {
            <p class="deleted just-deleted" role="status">
                <span>{t!("bin-deleted")}" "<bdi>{name}</bdi></span>
                <button type="button" class="button" on:click=undo><Icon name="undo" />{t!("undo")}</button>
            </p>
        }
    };
    move || last.get().map(line)
}

/// Everything in the bin whose key begins with `prefix`, folded away.
#[component]
pub fn RecentlyDeleted(prefix: &'static str, name: fn(&Deleted) -> String) -> impl IntoView {
    let all = Memo::new(move |_| {
        storage::track();
        Deleted::all().into_iter().filter(|deleted| deleted.key.starts_with(prefix)).collect::<Vec<_>>()
    });
    let is_open = RwSignal::new(false);
    let row = move |deleted: Deleted| {
        let (name, time) = (name(&deleted), written_time(deleted.time as f64));
        let bring_back = move |_| {
            deleted.bring_back();
            request_animation_frame(|| _ = focus(".bin summary") || focus("h1"));
        };
        view! {
            <li class="setting">
                <span class="setting-text"><b><bdi>{name.clone()}</bdi></b><small>{time}</small></span>
                <button type="button" class="button" aria-label=t!("bin-bring-back-named", name) on:click=bring_back>{t!("bin-bring-back")}</button>
            </li>
        }
    };
    view! {
        <Show when=move || !all.read().is_empty()>
            <details class="options bin" on:toggle=move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))>
                <summary>
                    <span class="setting-text">
                        <b>{move || t!("bin-recently-deleted", count = all.read().len())}</b>
                        <small>{t!("bin-kept-for", days = DAYS)}</small>
                    </span>
                    <Icon name="next" />
                </summary>
                // Naming a game means reading it, so that waits until it is asked for.
                <ul><Keyed each=move || if is_open.get() { all.get() } else { Vec::new() } key=Deleted::clone children=row /></ul>
            </details>
        </Show>
    }
}
