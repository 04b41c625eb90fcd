//! Buttons, switches and steppers.

use leptos::prelude::*;
use skerry_engine::Rules;
use skerry_screen::t;

use super::Icon;

#[component]
pub fn IconButton(
    #[prop(into)] icon: Signal<&'static str>,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] class: &'static str,
    /// It stays focusable and can still be pressed, so that it can say why it is off.
    #[prop(into, optional)]
    is_off: Signal<bool>,
    /// Whether what a press asked for is still on its way.
    #[prop(into, optional)]
    is_busy: Signal<bool>,
    /// Whether it steps through values, and so takes quick taps.
    #[prop(optional)]
    repeats: bool,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("icon-button {class}")
            aria-label=label
            title=label
            data-repeats=repeats
            aria-disabled=move || is_off.get().then_some("true")
            aria-busy=move || is_busy.get().then_some("true")
            on:click=move |_| on_press.run(())
        >
            {move || view! { <Icon name=icon.get() /> }}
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
    #[prop(into)] on_change: Callback<bool>,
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
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
        </label>
    }
}

/// One of a few choices, side by side.
#[component]
pub fn Segments<T: Copy + PartialEq + Send + Sync + 'static>(
    label: String,
    options: Vec<(T, String)>,
    value: impl Fn() -> T + Send + Sync + 'static,
    on_change: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let choices = values.clone();
    let chosen = Signal::derive(move || values.iter().position(|&option| option == value()));
    segments(label, names, chosen, Callback::new(move |index: usize| on_change(choices[index])))
}

fn segments(
    label: String,
    names: Vec<String>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> AnyView {
    // A row of tabs shrinks to fit by these.
    let letters: usize = names.iter().map(|name| name.chars().count().max(6)).sum();
    let style = format!("--letters:{letters};--count:{}", names.len());
    let segment = |(index, name): (usize, String)| {
        view! {
            <button type="button" aria-pressed=move || (chosen.get() == Some(index)).to_string() on:click=move |_| choose.run(index)>
                {name}
            </button>
        }
    };
    view! { <div class="segments" style=style role="group" aria-label=label>{names.into_iter().enumerate().map(segment).collect_view()}</div> }.into_any()
}

pub fn seat_counts() -> Vec<(usize, String)> {
    (2..=6).map(|count| (count, count.to_string())).collect()
}

#[component]
pub fn Stepper(
    label: String,
    note: String,
    least: u8,
    #[prop(into)] most: Signal<u8>,
    #[prop(into)] value: Signal<u8>,
    #[prop(into)] on_change: Callback<u8>,
) -> impl IntoView {
    let step = |by: i8| {
        move || {
            on_change
                .run(value.get_untracked().saturating_add_signed(by).min(most.get_untracked()).max(least))
        }
    };
    view! {
        <div class="setting" role="group" aria-label=label.clone()>
            <span class="setting-text"><b>{label.clone()}</b><small>{note}</small></span>
            <span class="stepper">
                <IconButton icon="minus" label=t!("ui-less", label = &label) is_off=Signal::derive(move || value.get() <= least) repeats=true on_press=step(-1) />
                <output>{value}</output>
                <IconButton icon="plus" label=t!("ui-more", label = &label) is_off=Signal::derive(move || value.get() >= most.get()) repeats=true on_press=step(1) />
            </span>
        </div>
    }
}

/// The points needed to win, up to the most that anyone can score under `rules`.
#[component]
pub fn TargetStepper(rules: Memo<Option<Rules>>, #[prop(into)] on_change: Callback<u8>) -> impl IntoView {
    view! {
        <Stepper
            label=t!("ui-target")
            note=t!("ui-target-note")
            least=3
            most=Signal::derive(move || rules.get().map_or(10, |rules| rules.most_points()))
            value=Signal::derive(move || rules.get().map_or(10, |rules| rules.target))
            on_change
        />
    }
}

/// A button that asks before it acts.
#[component]
pub fn SureButton(label: String, question: String, #[prop(into)] on_sure: Callback<()>) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let press = move |_| if is_asking.get_untracked() { on_sure.run(()) } else { is_asking.set(true) };
    view! { <button type="button" class="button danger" on:click=press>{move || if is_asking.get() { question.clone() } else { label.clone() }}</button> }
}
