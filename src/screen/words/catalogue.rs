//! Looking a message up, and filling in its named values.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

const ENGLISH: [&str; 13] = [
    include_str!("en/things.ftl"),
    include_str!("en/events.ftl"),
    include_str!("en/prompts.ftl"),
    include_str!("en/controls.ftl"),
    include_str!("en/sheets.ftl"),
    include_str!("en/advice.ftl"),
    include_str!("en/pages.ftl"),
    include_str!("en/new-game.ftl"),
    include_str!("en/designer.ftl"),
    include_str!("en/companion.ftl"),
    include_str!("en/review.ftl"),
    include_str!("en/room.ftl"),
    include_str!("en/scenarios.ftl"),
];

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = {
        let mut bundle = FluentBundle::new(vec!["en".parse::<unic_langid::LanguageIdentifier>().unwrap_or_default()]);
        // Names are set apart in the page, and have no direction marks of their own.
        bundle.set_use_isolating(false);
        for text in ENGLISH {
            let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(resource, errors)| {
                debug_assert!(false, "{errors:?}");
                resource
            });
            let added = bundle.add_resource(resource);
            debug_assert_eq!(added, Ok(()));
        }
        bundle
    };
}

/// What a message can be given. A truth is `yes` or `no` to a selector.
pub struct Value(FluentValue<'static>);

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<bool> for Value {
    fn from(is_so: bool) -> Self {
        Self(if is_so { "yes" } else { "no" }.into())
    }
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Value {
            fn from(number: $kind) -> Self {
                Self(number.into())
            }
        }
    )*};
}
numbers!(u8, u16, u32, i32, usize);

/// A message by its id. [`t!`](crate::t) is the way to call it. An id that is missing shows as itself.
pub fn message(id: &str, values: Vec<(&'static str, Value)>) -> String {
    let values: FluentArgs<'_> = values.into_iter().map(|(name, Value(value))| (name, value)).collect();
    BUNDLE.with(|bundle| {
        let (pattern, mut errors) = (bundle.get_message(id).and_then(|message| message.value()), Vec::new());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.unwrap_or_else(|| id.to_owned())
    })
}

/// One of a family of messages, by the notation's word for it: `resource-wood`.
pub fn named(family: &str, word: impl std::fmt::Display) -> String {
    message(&format!("{family}-{word}"), Vec::new())
}

/// Every message's id.
pub fn ids() -> impl Iterator<Item = &'static str> {
    let lines = ENGLISH.into_iter().flat_map(str::lines);
    lines
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| Some(line.split_once(" =")?.0))
}

/// A whole message with its named values: `t!("ask-discard", name = "Ada", count = 4)`.
#[macro_export]
macro_rules! t {
    (@value $name:ident) => { $crate::words::Value::from($name) };
    (@value $name:ident $value:expr) => { $crate::words::Value::from($value) };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::message($id, vec![$((stringify!($name), $crate::t!(@value $name $($value)?))),*])
    };
}
