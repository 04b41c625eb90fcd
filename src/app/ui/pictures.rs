//! Icons, marks and cards, from the sprites in `art/`.

use skerry_engine::{Hand, Piece, Resource, Seat};

use super::stamp;
use crate::board::PieceArt;
use crate::html::*;

/// A line icon.
#[component]
pub fn Icon(name: &'static str) -> Html {
    html! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href=format!("#icon-{name}") /></svg>
    }
}

/// A picture in its own colours.
#[component]
pub fn Picture(name: &'static str) -> Html {
    let art = stamp(name, &|| html! { <use href=format!("#{name}") width="32" height="32" /> });
    html! { <svg class="picture" viewBox="0 0 32 32" aria-hidden="true"><path d="M0 0h1" marker-start=art /></svg> }
}

/// A seat's colour and shape.
#[component]
pub fn Mark(seat: Seat) -> Html {
    html! {
        <svg class=format!("seat-mark seat-{seat}") viewBox="-9 -9 18 18" aria-hidden="true">
            <circle r="8.3" />
            <use class="piece-mark" href=format!("#mark-{seat}") />
        </svg>
    }
}

#[component]
pub fn SeatName(seat: Seat, name: String) -> Html {
    html! { <span class="seat-name"><Mark seat /><bdi>{name}</bdi></span> }
}

#[component]
pub fn PieceIcon(piece: Piece, seat: Seat) -> Html {
    let pose = match piece {
        Piece::Road => "scale(1.1)",
        Piece::Ship => "translate(0 3) scale(1.15)",
        Piece::Settlement => "translate(0 1) scale(1.15)",
        Piece::City => "translate(0 4) scale(.92)",
    };
    let turn = || (piece == Piece::Road).then(|| "rotate(-28)".into());
    let art = stamp(&format!("{seat}-{piece}-icon"), &|| {
        html! { <g class=format!("seat-{seat}") transform=pose><PieceArt piece seat=Some(seat) turn=turn() /></g> }
    });
    html! { <svg class="picture" viewBox="-25 -25 50 50" aria-hidden="true"><path d="M0 0h1" marker-start=art /></svg> }
}

/// A few cards in a line of text: a picture for each kind, with its count.
#[component]
pub fn Cards(cards: Hand) -> Html {
    let kind = |(resource, count): (Resource, u8)| {
        html! { <span class=format!("chip of-{resource}")>{count}<Picture name=resource.word() /></span> }
    };
    html! { <span class="cards" role="img" aria-label=cards.to_string()>{cards.kinds().map(kind).collect_html()}</span> }
}

/// The face of a resource card, with a count if it has one.
#[component]
pub fn ResourceCard(resource: Resource, #[prop(into)] count: Signal<Option<u8>>) -> Html {
    html! {
        <span class=format!("card of-{resource}") class:none=move || count.get() == Some(0) aria-hidden="true">
            <Picture name=resource.word() />
            <span class="card-name">{resource.word()}</span>
            // Made anew for each count, which makes it jump.
            <For each=move || count.get() key=|&count| count let:count><b class="count">{count}</b></For>
        </span>
    }
}
