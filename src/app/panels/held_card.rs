//! A kind of card in the viewer's hand, as a sheet lists it.

use crate::almanac::{Topic, open_entry};
use crate::html::*;
use crate::ui::Picture;

pub struct HeldCard {
    pub word: &'static str,
    pub name: &'static str,
    pub text: String,
    pub picture: &'static str,
    pub tint: &'static str,
    pub count: u8,
    /// What a screen reader calls its face, which opens `topic`.
    pub label: String,
    pub topic: Topic,
}

impl HeldCard {
    /// `aside` and `caution` go under its text, and `button` beside it.
    pub fn row(self, aside: Option<Html>, caution: Option<String>, button: Option<Html>) -> Html {
        let (Self { word, name, text, picture, tint, count, label, topic }, open) = (self, open_entry());
        html! {
            <li data-card=word>
                <button type="button" class=format!("card face of-{tint}") aria-label=format!("{label}: read its rules") on:click=move |_| open(topic)>
                    <Picture name=picture />
                    <span class="card-name">"rules"</span>
                    {(count > 1).then(|| html! { <b class="count">{count}</b> })}
                </button>
                <span class="setting-text">
                    <b>{name}</b>
                    <small>{text}</small>
                    {aside}
                    {caution.map(|caution| html! { <small class="why-not">{caution}</small> })}
                </span>
                {button}
            </li>
        }
    }
}
