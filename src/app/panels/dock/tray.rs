//! The row under the hand: things to build, or whatever else is being chosen.

use leptos::prelude::*;
use skerry_engine::Resource;
use skerry_screen::show::dock::{Body, Choice, Face, Tool, Tray};
use skerry_screen::t;

use crate::handle::GameHandle;
use crate::panels::die::pips;
use crate::panels::parts::{
    self, CommandButton, art, classes, each, level_bars, list, marks, open_row, pile,
};
use crate::ui::{Icon, Picture, ResourceCard, fitted};

fn tool(game: GameHandle, Tool { button, art: picture, name, price, levels, is_off }: Tool) -> impl IntoView {
    let card = |(resource, is_lacking): (Resource, bool)| view! { <span class:lacking=is_lacking><Picture name=resource.word() /></span> };
    view! {
        <CommandButton game class=classes("tool", &[("off", is_off && button.why_not.is_none())]) button>
            {art(picture)}
            {fitted("tool-name", name)}
            <span class="price">{each(price, card)}{levels.map(level_bars)}</span>
        </CommandButton>
    }
}

fn choice(game: GameHandle, Choice { button, face }: Choice) -> impl IntoView {
    let option = "tool option".to_owned();
    let (class, face) = match face {
        Face::Seat(who, cards) => {
            let cards = cards
                .map(|count| view! { <span class="stat"><Picture name="resource-back" /><span data-badge-text=count></span></span> });
            (option, (parts::name(who), cards).into_any())
        }
        Face::Captioned(picture, caption) => (option, (picture.map(art), caption).into_any()),
        Face::Kind(resource) => {
            ("bare pile".into(), view! { <ResourceCard resource count=None /> }.into_any())
        }
        Face::Progress(name, track) => (
            format!("card face pick of-{track}"),
            view! { <Picture name />{fitted("card-name", button.label.clone())} }.into_any(),
        ),
        Face::Die { face, is_red } => (classes(&option, &[("red", is_red)]), pips(face)),
        Face::Number(number) => ("number-card".into(), number.into_any()),
    };
    view! { <CommandButton game class button>{face}</CommandButton> }
}

pub fn tray(game: GameHandle, body: Memo<Body>) -> AnyView {
    let tray = move || match &*body.read() {
        Body::Hand(_, tray) | Body::Opening(_, tray) => tray.clone(),
        _ => Tray::Nothing,
    };
    let tools = Memo::new(move |_| if let Tray::Tools(tools) = tray() { tools } else { Vec::new() });
    let other = Memo::new(move |_| Some(tray()).filter(|tray| !matches!(tray, Tray::Tools(_))));
    view! { <div class="tray">{list(tools, move |it| tool(game, it).into_any())}{move || other.get().map(|it| filling(game, it))}</div> }.into_any()
}

fn filling(game: GameHandle, tray: Tray) -> AnyView {
    match tray {
        Tray::Orders(orders) => view! { <div class="orders" role="group" aria-label=t!("orders")>{each(orders, |it| tool(game, it))}</div> }.into_any(),
        Tray::Choices(choices) => each(choices, |it| choice(game, it)).into_any(),
        Tray::Piles { piles, are_discards, whose, name } => view! {
            {whose.map(|seat| view! { <span class="whose">{marks([seat])}</span> })}
            {each(piles, |it| pile(game, if are_discards { "bare pile discards" } else { "bare pile" }, true, it))}
            {name.map(|name| fitted("pile pile-name", name))}
        }.into_any(),
        Tray::Row(cards) => open_row(game, cards).into_any(),
        Tray::Protections(rules) => each(rules, |(name, words)| view! { <span class="protection"><Icon name />{words}</span> }).into_any(),
        Tray::Tools(_) | Tray::Nothing => ().into_any(), }
}
