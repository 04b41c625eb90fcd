//! Looking a message up, and filling in its named values.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

const CORE: [&str; 10] = [
    include_str!("en/things.ftl"),
    include_str!("en/events.ftl"),
    include_str!("en/prompts.ftl"),
    include_str!("en/controls.ftl"),
    include_str!("en/sheets.ftl"),
    include_str!("en/advice.ftl"),
    include_str!("en/pages.ftl"),
    include_str!("en/new-game.ftl"),
    include_str!("en/scenarios.ftl"),
    include_str!("en/serious.ftl"),
];

/// The messages of one page that is fetched on demand. They come with its code, and the page opens them.
#[derive(Clone, Copy, PartialEq)]
pub struct Chapter {
    /// The page's folder in the app.
    pub page: &'static str,
    text: &'static str,
}

macro_rules! chapters {
    ($($name:ident = $page:literal),*) => {
        impl Chapter {
            $(pub const $name: Self = Self { page: $page, text: include_str!(concat!("en/", $page, ".ftl")) };)*
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}
chapters!(
    COMPANION = "companion",
    DESIGNER = "designer",
    LEAGUE = "league",
    PUZZLE = "puzzle",
    REVIEW = "review",
    ROOM = "room"
);

fn add(bundle: &mut FluentBundle<FluentResource>, text: &str) {
    let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(resource, errors)| {
        debug_assert!(false, "{errors:?}");
        resource
    });
    let added = bundle.add_resource(resource);
    debug_assert_eq!(added, Ok(()));
}

thread_local! {
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = {
        let mut bundle = FluentBundle::new(vec!["en".parse::<unic_langid::LanguageIdentifier>().unwrap_or_default()]);
        // Names are set apart in the page, and have no direction marks of their own.
        bundle.set_use_isolating(false);
        CORE.into_iter().for_each(|text| add(&mut bundle, text));
        // Outside a browser there are no pages to open them.
        if cfg!(not(target_family = "wasm")) {
            Chapter::ALL.iter().for_each(|chapter| add(&mut bundle, chapter.text));
        }
        RefCell::new(bundle)
    };
}

fn ids_in(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| Some(line.split_once(" =")?.0))
}

impl Chapter {
    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        ids_in(self.text)
    }

    pub fn open(self) {
        BUNDLE.with_borrow_mut(|bundle| {
            if self.ids().next().is_some_and(|first| !bundle.has_message(first)) {
                add(bundle, self.text);
            }
        });
    }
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
    BUNDLE.with_borrow(|bundle| {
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
    CORE.into_iter().chain(Chapter::ALL.iter().map(|chapter| chapter.text)).flat_map(ids_in)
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
