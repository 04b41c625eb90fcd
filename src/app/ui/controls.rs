//! Buttons, switches and steppers. Each boxes its closure at once, so that its markup is compiled only once.

use skerry_engine::Rules;

use super::Icon;
use crate::html::*;

#[component]
pub fn IconButton(
    #[prop(into)] icon: Signal<&'static str>,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] class: &'static str,
    /// It stays focusable and can still be pressed, so that it can say why it is off.
    #[prop(into, optional)]
    is_off: Signal<bool>,
    /// Whether it steps through values, and so takes quick taps.
    #[prop(optional)]
    repeats: bool,
    #[prop(into)] on_press: Task,
) -> Html {
    html! {
        <button
            type="button"
            class=format!("icon-button {class}")
            aria-label=label
            title=label
            data-repeats=repeats
            aria-disabled=move || is_off.get().then_some("true")
            on:click=move |_| on_press.run()
        >
            {move || html! { <Icon name=icon.get() /> }}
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
    #[prop(into)] on_change: Handler<bool>,
) -> Html {
    html! {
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
    label: &'static str,
    options: &'static [(T, &'static str)],
    value: impl Fn() -> T + 'static,
    on_change: impl Fn(T) + 'static,
) -> Html {
    let names = options.iter().map(|&(_, name)| name).collect();
    let is_chosen = Handler::new(move |index: usize| options[index].0 == value());
    segments(label, names, is_chosen, Handler::new(move |index: usize| on_change(options[index].0)))
}

#[inline(never)]
fn segments(
    label: &'static str,
    names: Vec<&str>,
    is_chosen: Handler<usize, bool>,
    choose: Handler<usize>,
) -> Html {
    let segment = |(index, name): (usize, &str)| {
        let (is_chosen, choose) = (is_chosen.clone(), choose.clone());
        html! {
            <button type="button" aria-pressed=move || is_chosen.run(index).to_string() on:click=move |_| choose.run(index)>
                {name}
            </button>
        }
    };
    html! { <div class="segments" role="group" aria-label=label>{names.into_iter().enumerate().map(segment).collect_html()}</div> }
}

pub const SEAT_COUNTS: &[(usize, &str)] = &[(2, "2"), (3, "3"), (4, "4"), (5, "5"), (6, "6")];

#[component]
pub fn Stepper(
    label: &'static str,
    note: &'static str,
    least: u8,
    #[prop(into)] most: Signal<u8>,
    #[prop(into)] value: Signal<u8>,
    #[prop(into)] on_change: Handler<u8>,
) -> Html {
    let step = |by: i8| {
        let on_change = on_change.clone();
        move || {
            on_change
                .run(value.get_untracked().saturating_add_signed(by).min(most.get_untracked()).max(least))
        }
    };
    html! {
        <div class="setting" role="group" aria-label=label>
            <span class="setting-text"><b>{label}</b><small>{note}</small></span>
            <span class="stepper">
                <IconButton icon="minus" label=format!("{label}: less") is_off=Signal::derive(move || value.get() <= least) repeats=true on_press=step(-1) />
                <output>{value}</output>
                <IconButton icon="plus" label=format!("{label}: more") is_off=Signal::derive(move || value.get() >= most.get()) repeats=true on_press=step(1) />
            </span>
        </div>
    }
}

/// The points needed to win, up to the most that anyone can score under `rules`.
#[component]
pub fn TargetStepper(rules: Memo<Option<Rules>>, #[prop(into)] on_change: Handler<u8>) -> Html {
    html! {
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
