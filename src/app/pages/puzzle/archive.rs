//! Every day's puzzle, a month at a time.

use leptos::prelude::*;
use skerry_puzzle::Day;
use skerry_screen::t;

use super::kind_words;
use super::progress::{Progress, State, streak, today};
use crate::platform::{DayStyle, site, storage, written_day};
use crate::ui::{Icon, IconButton, PageBar, arrive};

fn square(day: Day, progress: Progress, today: Day) -> AnyView {
    let (column, number) = (format!("grid-column:{}", day.weekday() + 1), day.parts().2);
    if day > today {
        return view! { <li style=column><span>{number}</span></li> }.into_any();
    }
    let (state, icon) = match progress.state {
        State::Open => ("open", None),
        State::Failed => ("failed", Some("close")),
        _ => ("solved", Some("check")),
    };
    let label =
        t!("puzzle-day", day = written_day(day.parts(), DayStyle::Whole), kind = kind_words(day), state);
    view! {
        <li style=column>
            <a class=state href=site::href(&format!("/puzzle/#date={day}")) aria-label=label aria-current=(day == today).then_some("date")>{number}{icon.map(|name| view! { <Icon name /> })}</a>
        </li>
    }.into_any()
}

pub fn page() -> AnyView {
    arrive(t!("puzzle-archive"));
    let (today, first_of) = (today(), |day: Day| day.month().next().unwrap_or(day));
    let month = RwSignal::new(first_of(today));
    let turn =
        move |days: i32| month.set(first_of(month.get_untracked().plus(days).min(today).max(Day::EARLIEST)));
    let weekday = |index: i32| view! { <li aria-hidden="true"><small>{written_day(today.plus(index - i32::from(today.weekday())).parts(), DayStyle::Weekday)}</small></li> };
    let days = move || {
        storage::track();
        let progress = Progress::reader();
        month.get().month().map(|day| square(day, progress(day), today)).collect_view()
    };
    view! {
        <main class="page league">
            <PageBar title=t!("puzzle-archive") />
            <div class="column">
                <p class="verdict"><b>{t!("puzzle-streak", count = streak(today, &Progress::reader()))}</b>" "{t!("puzzle-streak-note")}</p>
                <div class="strip">
                    <IconButton icon="back" label=t!("puzzle-previous-month") repeats=true on_press=move || turn(-1) />
                    <h2 aria-live="polite">{move || written_day(month.get().parts(), DayStyle::Month)}</h2>
                    <IconButton icon="next" label=t!("puzzle-next-month") repeats=true is_off=Signal::derive(move || month.get() == first_of(today)) on_press=move || turn(31) />
                </div>
                <ol class="calendar">{(0..7).map(weekday).collect_view()}{days}</ol>
            </div>
        </main>
    }.into_any()
}
