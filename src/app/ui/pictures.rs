//! Icons, marks and cards, from the sprites in `art/`.

use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;
use skerry_engine::{Hand, Piece, Resource, Seat};
use skerry_screen::words::{hand_words, resource_name};

use super::stamp;

/// A line icon.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href=format!("#icon-{name}") /></svg>
    }
}

/// A picture in its own colours.
#[component]
pub fn Picture(name: &'static str) -> impl IntoView {
    let art = stamp(name, || view! { <use href=format!("#{name}") width="32" height="32" /> });
    view! { <svg class="picture" viewBox="0 0 32 32" aria-hidden="true"><path d="M0 0h1" marker-start=art /></svg> }
}

/// The face of the bot that plays a colour.
#[component]
pub fn Face(seat: Seat) -> impl IntoView {
    view! { <svg class="face-of-bot" viewBox="0 0 32 32" aria-hidden="true"><use href=format!("#face-{seat}") /></svg> }
}

/// A seat's colour and shape.
#[component]
pub fn Mark(seat: Seat) -> impl IntoView {
    view! {
        <svg class=format!("seat-mark seat-{seat}") viewBox="-9 -9 18 18" aria-hidden="true">
            <circle r="8.3" />
            <use class="piece-mark" href=format!("#mark-{seat}") />
        </svg>
    }
}

#[component]
pub fn SeatName(seat: Seat, name: String) -> impl IntoView {
    view! { <span class="seat-name"><Mark seat /><bdi>{name}</bdi></span> }
}

/// A piece standing round 0,0, with its seat's mark. It takes its paint from the seat class round it.
#[component]
pub fn PieceArt(
    piece: Piece,
    seat: Option<Seat>,
    /// How the piece lies. Its mark stays upright, or a square would pass for a diamond.
    #[prop(default = None)]
    turn: Option<String>,
) -> impl IntoView {
    let mark = match piece {
        Piece::Road => "scale(.95)",
        Piece::Ship => "translate(4 -6) scale(.85)",
        Piece::Settlement => "translate(-4 4) scale(1.15)",
        Piece::City => "translate(-10 6) scale(1.25)",
    };
    view! {
        <use href=format!("#piece-{piece}") transform=turn />
        {seat.map(|seat| view! { <use class="piece-mark" href=format!("#mark-{seat}") transform=mark /> })}
    }
}

#[component]
pub fn PieceIcon(piece: Piece, seat: Seat) -> impl IntoView {
    let pose = match piece {
        Piece::Road => "scale(1.1)",
        Piece::Ship => "translate(0 3) scale(1.15)",
        Piece::Settlement => "translate(0 1) scale(1.15)",
        Piece::City => "translate(0 4) scale(.92)",
    };
    let turn = || (piece == Piece::Road).then(|| "rotate(-28)".into());
    let art = stamp(&format!("{seat}-{piece}-icon"), || {
        view! { <g class=format!("seat-{seat}") transform=pose><PieceArt piece seat=Some(seat) turn=turn() /></g> }
    });
    view! { <svg class="picture" viewBox="-25 -25 50 50" aria-hidden="true"><path d="M0 0h1" marker-start=art /></svg> }
}

/// A few cards in a line of text: a picture for each kind, with its count.
#[component]
pub fn Cards(cards: Hand) -> impl IntoView {
    let kind = |(resource, count): (Resource, u8)| {
        view! { <span class=format!("chip of-{resource}")>{count}<Picture name=resource.word() /></span> }
    };
    view! { <span class="cards" role="img" aria-label=hand_words(cards)>{cards.kinds().map(kind).collect_view()}</span> }
}

/// The face of a resource card, with a count if it has one.
#[component]
pub fn ResourceCard(
    resource: Resource,
    count: Option<u8>,
    /// In place of its name.
    #[prop(default = None)]
    caption: Option<String>,
) -> impl IntoView {
    // Made anew for each count, which makes it jump.
    let badge = keyed(
        count,
        |&count| count,
        |_, count| (drop, view! { <b class="count" data-badge-text=count></b> }),
    );
    view! {
        <span class=format!("card of-{resource}{}", if count == Some(0) { " none" } else { "" }) aria-hidden="true">
            <Picture name=resource.word() />
            {match caption {
                Some(caption) => view! { <span class="card-name" data-badge-text=caption></span> }.into_any(),
                None => super::fitted("card-name", resource_name(resource)),
            }}
            {badge}
        </span>
    }.into_any()
}
