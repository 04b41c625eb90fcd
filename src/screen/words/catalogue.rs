//! One language's messages, and filling in their named values.

use std::cell::RefCell;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::grammar;

#[derive(Clone)]
pub struct Catalogue(Rc<FluentBundle<FluentResource>>);

thread_local! {
    static IN_USE: RefCell<Option<Catalogue>> = RefCell::new(first_in_use());
}

#[cfg(target_family = "wasm")]
fn first_in_use() -> Option<Catalogue> {
    None
}

#[cfg(not(target_family = "wasm"))]
fn first_in_use() -> Option<Catalogue> {
    let code = skerry_languages::ORIGINAL;
    Catalogue::read(code, skerry_languages::messages(code).ok()?)
}

impl Catalogue {
    /// `None` unless `text` is a language's messages, as a captive portal's page is not. One that is faulty is left out.
    pub fn read(code: &str, text: String) -> Option<Self> {
        let resource = FluentResource::try_new(text).unwrap_or_else(|(sound, _)| sound);
        let mut bundle = FluentBundle::new(vec![code.parse::<unic_langid::LanguageIdentifier>().ok()?]);
        // Names are set apart in the page, and have no direction marks of their own.
        bundle.set_use_isolating(false);
        grammar::teach(&mut bundle, &resource);
        bundle.add_resource_overriding(resource);
        bundle.has_message("language-name").then(|| Self(Rc::new(bundle)))
    }

    /// Whether it has the messages of the pages too, and not only those of a first game.
    pub fn is_whole(&self) -> bool {
        self.0.has_message("room-title")
    }

    /// Makes it the one that [`t!`](crate::t) reads.
    pub fn speak(&self) {
        IN_USE.set(Some(self.clone()));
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
    let mut errors = Vec::new();
    let text = IN_USE.with_borrow(|catalogue| {
        let Catalogue(bundle) = catalogue.as_ref()?;
        Some(bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&values), &mut errors).into_owned())
    });
    debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
    text.unwrap_or_else(|| id.to_owned())
}

/// One of a family of messages, by the notation's word for it: `resource-wood`.
pub fn named(family: &str, word: impl std::fmt::Display) -> String {
    message(&format!("{family}-{word}"), Vec::new())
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
