//! What differs between browsers and cannot be found out by trying it.

use leptos::prelude::window;
use skerry_screen::t;

use super::bindings::navigator;

fn agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}

/// Whether the app was opened from its icon. Only Apple's browsers that can install it have an answer.
fn is_standalone() -> Option<bool> {
    navigator().standalone()
}

/// An iPad calls itself a Mac, but no Mac has a touch screen.
fn is_touched() -> bool {
    window().navigator().max_touch_points() > 0
}

/// What to pick to install the app where that is done by hand. It then starts with empty storage.
pub fn way_to_install() -> Option<String> {
    let way = if is_touched() { t!("saves-install-by-touch") } else { t!("saves-install-on-a-mac") };
    (is_standalone() == Some(false)).then_some(way)
}

/// Safari, and every browser on iOS, erases a site's storage after seven days of use without a visit.
pub fn erases_after_a_week() -> bool {
    let is_apple = || navigator().vendor().is_some_and(|name| name == "Apple Computer, Inc.");
    is_standalone().map_or_else(is_apple, |is_installed| !is_installed)
}

/// Firefox puts a request for lasting storage to the user. The others decide it in silence.
pub fn asks_about_lasting_storage() -> bool {
    agent().contains("Firefox/")
}

/// The version of iOS in a user agent's name. An iPad gives only Safari's, which is the same.
fn ios_version(agent: &str) -> Option<(u32, u32)> {
    let (_, rest) = agent.split_once("Version/").or_else(|| agent.split_once("iPhone OS "))?;
    let mut parts = rest.split(['.', '_', ' ']).map(str::parse);
    Some((parts.next()?.ok()?, parts.next()?.ok()?))
}

/// Before iOS 18.4 an installed app can be granted the wake lock, and the screen sleeps all the same (WebKit bug 254545).
pub fn ignores_the_wake_lock() -> bool {
    is_standalone() == Some(true) && is_touched() && ios_version(&agent()).is_none_or(|it| it < (18, 4))
}

#[cfg(test)]
mod tests {
    use super::ios_version;

    #[test]
    fn the_version_is_read_from_either_kind_of_name() {
        assert_eq!(ios_version("(iPhone; CPU iPhone OS 17_5_1 like Mac OS X) Mobile/15E148"), Some((17, 5)));
        assert_eq!(ios_version("(Macintosh; Intel Mac OS X 10_15_7) Version/18.4 Safari/605"), Some((18, 4)));
        assert_eq!(ios_version("(Macintosh; Intel Mac OS X 10_15_7)"), None);
    }
}
