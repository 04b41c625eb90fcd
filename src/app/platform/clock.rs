//! The time of day.

use js_sys::{Date, JSON};

/// Milliseconds since 1970.
pub fn now() -> f64 {
    Date::now()
}

/// A moment as "27 Dec, 18:05".
pub fn written_time(time: f64) -> String {
    const STYLE: &str = r#"{ "day": "numeric", "month": "short", "hour": "2-digit", "minute": "2-digit" }"#;
    Date::new(&time.into()).to_locale_string("en-GB", &JSON::parse(STYLE).unwrap_or_default()).into()
}
