//! Buttons, switches and steppers.

use leptos::prelude::*;
use skerry_engine::Rules;

use super::Icon;

#[component]
pub fn IconButton(
    #[prop(into)] icon: Signal<&'static str>,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] class: &'static str,
    /// It stays focusable and can still be pressed, so that it can say why it is off.
    #[prop(into, optional)]
    is_off: Signal<bool>,
    on_press: impl Fn() + 'static,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("icon-button {class}")
            aria-label=label
            title=label
            aria-disabled=move || is_off.get().then_some("true")
            on:click=move |_| on_press()
        >
            <Icon name=icon />
        </button>
    }
}

#[component]
pub fn Switch(
    #[prop(into)] label: String,
    #[prop(into, optional)] note: Signal<String>,
    #[prop(into)] is_on: Signal<bool>,
    /// Whether it has no effect now. The note says why.
    #[prop(into, optional)]
    is_barred: Signal<bool>,
    on_change: impl Fn(bool) + 'static,
) -> impl IntoView {
    view! {
        <label class="setting">
            <span class="setting-text"><b>{label}</b><small>{note}</small></span>
            <input
                type="checkbox"
                role="switch"
                class="switch"
                prop:checked=is_on
                disabled=is_barred
                on:change=move |event| on_change(event_target_checked(&event))
            />
        </label>
    }
}

/// One of a few choices, side by side.
#[component]
pub fn Segments<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: Vec<(T, String)>,
    #[prop(into)] value: Signal<T>,
    on_change: impl Fn(T) + Copy + 'static,
) -> impl IntoView {
    let segment = move |(option, name): (T, String)| {
        view! {
            <button type="button" aria-pressed=move || (value.get() == option).to_string() on:click=move |_| on_change(option)>
                {name}
            </button>
        }
    };
    view! { <div class="segments" role="group" aria-label=label>{options.into_iter().map(segment).collect_view()}</div> }
}

#[component]
pub fn Stepper(
    label: &'static str,
    note: &'static str,
    least: u8,
    #[prop(into)] most: Signal<u8>,
    #[prop(into)] value: Signal<u8>,
    on_change: impl Fn(u8) + Copy + 'static,
) -> impl IntoView {
    let step = move |by: i8| {
        on_change(value.get_untracked().saturating_add_signed(by).min(most.get_untracked()).max(least))
    };
    view! {
        <div class="setting" role="group" aria-label=label>
            <span class="setting-text"><b>{label}</b><small>{note}</small></span>
            <span class="stepper">
                <IconButton icon="minus" label=format!("{label}: less") is_off=Signal::derive(move || value.get() <= least) on_press=move || step(-1) />
                <output>{value}</output>
                <IconButton icon="plus" label=format!("{label}: more") is_off=Signal::derive(move || value.get() >= most.get()) on_press=move || step(1) />
            </span>
        </div>
    }
}

/// The points needed to win, up to the most that anyone can score under `rules`.
#[component]
pub fn TargetStepper(rules: Memo<Option<Rules>>, on_change: impl Fn(u8) + Copy + 'static) -> impl IntoView {
    view! {
        <Stepper
            label="Target"
            note="The points needed to win."
            least=3
            most=Signal::derive(move || rules.get().map_or(10, |rules| rules.most_points()))
            value=Signal::derive(move || rules.get().map_or(10, |rules| rules.target))
            on_change
        />
    }
}
