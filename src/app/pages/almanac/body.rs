//! An entry's text and figures.

use leptos::prelude::*;
use skerry_almanac::{Block, Entry};
use skerry_screen::t;

use super::figure::Example;

#[component]
pub fn Body(entry: &'static Entry) -> impl IntoView {
    let block = |block: &'static Block| match block {
        // The HTML is made from the project's own Markdown when the app is built.
        Block::Html(html) => view! { <div inner_html=html.as_str()></div> }.into_any(),
        Block::Figure(figure) => view! { <Example figure /> }.into_any(),
    };
    view! {
        <div class="entry-body">
            {(!entry.also.is_empty()).then(|| view! { <p class="quiet">{t!("almanac-also", names = entry.also.join(", "))}</p> })}
            <p>{entry.summary.as_str()}</p>
            {entry.body.iter().map(block).collect_view()}
        </div>
    }
}
