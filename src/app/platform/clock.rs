//! The time of day.

use js_sys::{Date, JSON};
use skerry_screen::t;

/// Milliseconds since 1970.
pub fn now() -> f64 {
    Date::now()
}

/// The year, month and day on this device's calendar.
pub fn today() -> (i32, u8, u8) {
    let date = Date::new_0();
    (date.get_full_year() as i32, date.get_month() as u8 + 1, date.get_date() as u8)
}

/// `style` is the options of `Intl.DateTimeFormat`.
fn written(date: &Date, style: &str) -> String {
    date.to_locale_string(&super::language::regional_tag(), &JSON::parse(style).unwrap_or_default()).into()
}

/// A moment as "27 Dec, 18:05".
pub fn written_time(time: f64) -> String {
    written(
        &Date::new(&time.into()),
        r#"{ "day": "numeric", "month": "short", "hour": "2-digit", "minute": "2-digit" }"#,
    )
}

/// How much of a day's name is written.
#[derive(Clone, Copy)]
pub enum DayStyle {
    /// "27 December 2026"
    Whole,
    /// "December 2026"
    Month,
    /// "Sun"
    Weekday,
}

pub fn written_day((year, month, day): (i32, u8, u8), style: DayStyle) -> String {
    let date = Date::new_with_year_month_day(year.unsigned_abs(), i32::from(month) - 1, day.into());
    let options = match style {
        DayStyle::Whole => r#"{ "dateStyle": "long" }"#,
        DayStyle::Month => r#"{ "month": "long", "year": "numeric" }"#,
        DayStyle::Weekday => r#"{ "weekday": "short" }"#,
    };
    let text = written(&date, options);
    // Browsers do not know that French has "1er".
    text.strip_prefix("1 ").map(|rest| t!("first-of-the-month", rest)).unwrap_or(text)
}
