//! Picking several rows of a list, to delete them at once.

use leptos::prelude::*;
use skerry_screen::t;

use super::{Deleted, delete};
use crate::ui::Icon;

/// The keys that are ticked, while rows are being picked.
#[derive(Clone, Copy, Default)]
pub struct Selection(RwSignal<Option<Vec<String>>>);

impl Selection {
    /// A row's checkbox, which lies over the whole row.
    pub fn tick(self, key: String, name: String) -> impl IntoView {
        let (is_picking, key) = (Memo::new(move |_| self.0.read().is_some()), StoredValue::new(key));
        let is_ticked = move || self.0.read().as_ref().is_some_and(|keys| keys.contains(&key.read_value()));
        let toggle = move |event| {
            if let Some(keys) = &mut *self.0.write() {
                keys.retain(|other| *other != *key.read_value());
                keys.extend(event_target_checked(&event).then(|| key.get_value()));
            }
        };
        move || {
            is_picking.get().then(|| view! {
                <label class="tick"><input type="checkbox" aria-label=t!("bin-select-named", name = &name) prop:checked=is_ticked on:change=toggle /></label>
            })
        }
    }
}

/// A list's heading, with the buttons that pick its rows and delete them.
#[component]
pub fn SelectBar(
    heading: String,
    /// The message that counts its rows.
    counted_as: &'static str,
    selection: Selection,
    /// The keys of all rows, and of any groups among them, each with its button's name.
    groups: Memo<Vec<(String, Vec<String>)>>,
    last: RwSignal<Option<(String, Vec<Deleted>)>>,
) -> impl IntoView {
    let Selection(ticked) = selection;
    let is_picking = Memo::new(move |_| ticked.read().is_some());
    let count = move || ticked.read().as_ref().map_or(0, Vec::len);
    let group = move |(name, keys): (String, Vec<String>)| {
        (!keys.is_empty()).then(|| view! { <button type="button" class="button" on:click=move |_| ticked.set(Some(keys.clone()))>{name}</button> })
    };
    let delete_all = move |_| {
        let deleted: Vec<Deleted> =
            ticked.write().take().iter().flatten().filter_map(|key| delete(key)).collect();
        last.set(Some((t!(counted_as, count = deleted.len()), deleted)));
    };
    view! {
        <div class="list-bar">
            <h2>{heading}</h2>
            <button type="button" class="button" on:click=move |_| ticked.set((!is_picking.get_untracked()).then(Vec::new))>
                {move || if is_picking.get() { t!("cancel") } else { t!("bin-select") }}
            </button>
        </div>
        <Show when=move || is_picking.get()>
            <div class="button-row picking">
                {move || groups.get().into_iter().map(group).collect_view()}
                <button type="button" class="button danger" disabled=move || count() == 0 on:click=delete_all><Icon name="delete" />{move || t!("bin-delete-count", count = count())}</button>
            </div>
        </Show>
    }
}
