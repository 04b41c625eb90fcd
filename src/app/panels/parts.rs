//! The screen's small things, drawn.

use leptos::prelude::*;
use skerry_engine::Hand;
use skerry_engine::knights::Track;
use skerry_screen::board::Figurine;
use skerry_screen::show::dock::Pile;
use skerry_screen::show::sheets::RowCard;
use skerry_screen::show::{Art, Button, Named, Part, Sides, Stat};
use skerry_screen::{Command, t};

use super::die::pips;
use crate::board::figurine_art;
use crate::handle::GameHandle;
use crate::ui::{Cards, Icon, Keyed, Mark, Picture, PieceIcon, ResourceCard, SeatName, fitted};

pub fn each<T, V: IntoView + 'static>(
    items: impl IntoIterator<Item = T>,
    draw: impl Fn(T) -> V,
) -> Vec<AnyView> {
    items.into_iter().map(|item| draw(item).into_any()).collect()
}

/// A list that keeps its nodes, and draws an item again only when that item has changed.
pub fn list<T: Clone + PartialEq + Send + Sync + 'static>(
    items: Memo<Vec<T>>,
    draw: impl Fn(T) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView {
    let slot = move |index: usize| {
        let item = Memo::new(move |_| items.read().get(index).cloned());
        (move || item.get().map(draw)).into_any()
    };
    let count = Memo::new(move |_| items.read().len());
    view! { <Keyed each=move || 0..count.get() key=|&index| index children=slot /> }.into_any()
}

/// `always`, and those of the others that are on.
pub fn classes(always: &str, others: &[(&str, bool)]) -> String {
    let on = others.iter().filter(|(_, is_on)| *is_on).map(|&(name, _)| name);
    [always].into_iter().chain(on).collect::<Vec<_>>().join(" ")
}

/// A button that sends a command. If that is a warning it looks off, and a tap says why.
#[component]
pub fn CommandButton(
    game: GameHandle,
    button: Button,
    #[prop(into)] class: String,
    /// Whether it adds or takes one card at a time, and so takes quick taps.
    #[prop(optional)]
    repeats: bool,
    /// Whether its face says all that its label does.
    #[prop(optional)]
    is_plain: bool,
    /// What else a screen reader says of it.
    #[prop(optional)]
    note: String,
    children: Children,
) -> impl IntoView {
    let Button { label, command, why_not, is_pressed } = button;
    view! {
        <button
            type="button"
            class=classes(&class, &[("off", why_not.is_some())])
            data-repeats=repeats
            aria-disabled=why_not.as_ref().map(|_| "true")
            aria-label=(!is_plain).then_some(label)
            aria-description=why_not.clone().or((!note.is_empty()).then_some(note))
            title=why_not
            aria-pressed=is_pressed.map(|is_pressed| is_pressed.to_string())
            on:click=move |_| game.run(command.clone())
        >
            {children()}
        </button>
    }
}

pub fn pile(
    game: GameHandle,
    class: &'static str,
    repeats: bool,
    Pile { button, resource, count }: Pile,
) -> AnyView {
    view! { <CommandButton game button class repeats><ResourceCard resource count /></CommandButton> }
        .into_any()
}

pub fn name(Named { seat, name }: Named) -> AnyView {
    view! { <SeatName seat name /> }.into_any()
}

pub fn marks(seats: impl IntoIterator<Item = skerry_engine::Seat>) -> Vec<AnyView> {
    each(seats, |seat| view! { <Mark seat /> })
}

pub fn art(art: Art) -> AnyView {
    match art {
        Art::Picture(name) => view! { <Picture name /> }.into_any(),
        Art::Icon(name) => view! { <Icon name /> }.into_any(),
        Art::Piece(piece, seat) => view! { <PieceIcon piece seat /> }.into_any(),
        Art::Knight { seat, strength, is_active } => view! {
            <svg class="picture" viewBox="-27 -28 52 54" aria-hidden="true">{figurine_art(seat, Figurine::knight_sprite(strength, is_active), true)}</svg>
        }.into_any(),
        Art::Pirate => view! { <svg class="picture" viewBox="-30 -34 60 60" aria-hidden="true"><use href="#pirate" /></svg> }.into_any(),
        Art::Robber => view! { <svg class="picture" viewBox="-27 -31 54 54" aria-hidden="true"><use href="#robber" /></svg> }.into_any(),
    }
}

pub fn stat(class: &'static str, Stat { art: picture, label, count }: Stat) -> AnyView {
    view! { <span class=class title=label>{art(picture)}{count}</span> }.into_any()
}

/// A bar for each track, as long as its level.
pub fn level_bars(levels: [u8; 3]) -> AnyView {
    let bar = |(track, level): (Track, u8)| view! { <i class=format!("of-{track}") style=format!("--level:{level}")></i> };
    view! { <span class="levels">{each(Track::ALL.into_iter().zip(levels), bar)}</span> }.into_any()
}

pub fn sides(sides: Sides) -> AnyView {
    let side = |(name, is_got, cards): (String, bool, Hand)| {
        let cards = match cards.is_empty() {
            true => view! { <span class="chip of-any" role="img" aria-label=t!("open-side")>"?"</span> }
                .into_any(),
            false => view! { <Cards cards /> }.into_any(),
        };
        view! { <span class="trade-side" class:got=is_got><small>{name}</small>" "{cards}</span>" " }
    };
    let reader = sides
        .reader
        .clone()
        .map(|who| view! { <small class="reader">{t!("to-reader", name = who.name)}</small> });
    view! { <span class="trade-sides">{reader}{each(sides.named(), side)}</span> }.into_any()
}

/// A small picture for each card.
pub fn small_cards(cards: Hand) -> Vec<AnyView> {
    each(cards.cards(), |card| art(Art::Picture(card.word())))
}

pub fn line(parts: Vec<Part>) -> Vec<AnyView> {
    each(parts, |part| {
        match part {
        Part::Text(text) => view! { <span>{text}</span>" " }.into_any(),
        Part::Echo(text) => view! { <span aria-hidden="true">{text}</span>" " }.into_any(),
        Part::Spoken(text) => view! { <span class="unseen">{text}</span> }.into_any(),
        Part::Art(it) => art(it),
            Part::Die(face) => pips(face),
            Part::Sides(it) => sides(it),
            Part::Cards(cards) => view! { <Cards cards />" " }.into_any(),
        Part::Cost(cards) => view! {
            <span class="cost" role="img" aria-label=skerry_screen::words::hand_words(cards)>{small_cards(cards)}</span>" "
        }.into_any(),
        Part::Seat(Named { seat, name }) => view! { <span role="img" aria-label=name><Mark seat /></span>" " }.into_any(),
        Part::Yield { kind, number, is_red, label } => view! {
            <span class=format!("chip yield of-{kind}") role="img" aria-label=label><Picture name=kind /><b class:red=is_red>{number}</b></span>" "
        }.into_any(),
    }
    })
}

/// The cards on sale, front first.
pub fn open_row(game: GameHandle, cards: Vec<RowCard>) -> Option<AnyView> {
    let face = |RowCard { picture, name, topic }: RowCard| {
        view! {
            <li>
                <button type="button" class="card of-development face" on:click=move |_| game.run(Command::read(topic))>
                    <Picture name=picture />{fitted("card-name", name)}
                </button>
            </li>
        }
    };
    (!cards.is_empty()).then(|| {
        view! { <ol class="open-row" aria-label=t!("open-row-label")>{each(cards, face)}</ol> }.into_any()
    })
}
