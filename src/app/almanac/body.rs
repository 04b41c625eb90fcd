//! An entry's text and figures.

use skerry_almanac::{Block, Entry};

use super::figure::Example;
use crate::html::*;

#[component]
pub fn Body(entry: &'static Entry) -> Html {
    let block = |block: &'static Block| match block {
        // The HTML is made from the project's own Markdown when the app is built.
        Block::Html(html) => html! { <div prop:innerHTML=*html></div> },
        Block::Figure(figure) => html! { <Example figure /> },
    };
    html! {
        <div class="entry-body">
            {(!entry.also.is_empty()).then(|| html! { <p class="quiet">"Also: "{entry.also.join(", ")}</p> })}
            <p>{entry.summary}</p>
            {entry.body.iter().map(block).collect_html()}
        </div>
    }
}
