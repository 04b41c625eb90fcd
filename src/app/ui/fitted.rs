//! Labels whose room is the same in every language.

use leptos::prelude::*;

/// A label that shrinks until its longest word fits. It takes its parent's width.
pub fn fitted(class: &'static str, text: String) -> AnyView {
    let letters = text.split(' ').map(|word| word.chars().count()).max().unwrap_or(0).max(1);
    view! { <span class=format!("{class} fitted") style=format!("--letters:{letters}")><span>{text}</span></span> }.into_any()
}
