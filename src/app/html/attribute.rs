//! Attributes, classes and properties whose values are not written in the markup.

use leptos::prelude::*;
use leptos::tachys::renderer::Rndr;
use web_sys::Element;

use super::{Memo, Remembered, Source};

/// `None` leaves an attribute out, or turns a class or a flag off.
pub enum Value {
    Fixed(Option<String>),
    Live(Box<dyn Source<Option<String>>>),
}

/// What an attribute can be set to once.
pub trait Plain {
    fn text(self) -> Option<String>;
}

/// That, or a closure or a signal that gives it.
pub trait IntoValue {
    fn into_value(self) -> Value;
}

impl Plain for bool {
    fn text(self) -> Option<String> {
        self.then(String::new)
    }
}

impl Plain for String {
    fn text(self) -> Option<String> {
        Some(self)
    }
}

impl<T: Plain> Plain for Option<T> {
    fn text(self) -> Option<String> {
        self?.text()
    }
}

impl Plain for f64 {
    fn text(self) -> Option<String> {
        Some(crate::words::Tenths(self).to_string())
    }
}

macro_rules! as_text {
    ($($kind:ty),*) => {$(
        impl Plain for $kind {
            #[inline(never)]
            fn text(self) -> Option<String> {
                Some(self.to_string())
            }
        }
    )*};
}
as_text!(&str, u8, u16, i32, usize);

macro_rules! as_fixed {
    ($($kind:ty),*) => {$(
        impl IntoValue for $kind {
            fn into_value(self) -> Value {
                Value::Fixed(self.text())
            }
        }
    )*};
}
as_fixed!(bool, String, &str, u8, u16, i32, usize, f64, Option<String>, Option<&str>);

impl<F: Fn() -> T + 'static, T: Plain> IntoValue for F {
    fn into_value(self) -> Value {
        Value::Live(Box::new(move || self().text()))
    }
}

macro_rules! as_live {
    ($($signal:ident),*) => {$(
        impl<T: Plain + Clone + Remembered> IntoValue for $signal<T> {
            fn into_value(self) -> Value {
                (move || self.get()).into_value()
            }
        }
    )*};
}
as_live!(Signal, Memo, RwSignal);

/// The effect that keeps a live value up to date, for as long as it is held.
pub type Binding = Option<RenderEffect<Option<String>>>;

/// `step` is the template's: a sign, and then a name.
pub fn bind(element: &Element, step: &'static str, value: Value) -> Binding {
    match value {
        Value::Fixed(text) => {
            write(element, step, None, text.as_deref());
            None
        }
        Value::Live(source) => {
            let element = element.clone();
            Some(RenderEffect::new(move |before: Option<Option<String>>| {
                let text = source.compute();
                // The user can change a property, so what was written last says nothing about it.
                if before.as_ref() != Some(&text) || step.starts_with(':') {
                    write(&element, step, before.flatten().as_deref(), text.as_deref());
                }
                text
            }))
        }
    }
}

fn write(element: &Element, step: &str, before: Option<&str>, text: Option<&str>) {
    match (step.split_at(1), text) {
        ((".", class), _) => _ = element.class_list().toggle_with_force(class, text.is_some()),
        ((":", name @ ("value" | "innerHTML")), _) => {
            Rndr::set_property_or_value(element, name, &text.unwrap_or_default().into());
        }
        ((":", flag), _) => Rndr::set_property(element, flag, &text.is_some().into()),
        // Word by word, which leaves the classes that are switched on and off as they are.
        ((_, "class"), _) if let Some(before) = before => {
            let classes = element.class_list();
            before.split_ascii_whitespace().for_each(|class| _ = classes.remove_1(class));
            text.unwrap_or_default().split_ascii_whitespace().for_each(|class| _ = classes.add_1(class));
        }
        ((_, name), Some(text)) => Rndr::set_attribute(element, name, text),
        ((_, name), None) => Rndr::remove_attribute(element, name),
    }
}
