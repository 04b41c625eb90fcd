//! The viewer's hand, or before there are hands, the order of the set-up.

use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_screen::show::dock::{Body, HandRow, Opening, Pile, Stack};
use skerry_screen::t;

use crate::handle::GameHandle;
use crate::panels::parts::{CommandButton, each, list, pile};
use crate::ui::{Mark, Picture, ResourceCard};

pub fn hand(game: GameHandle, body: Memo<Body>) -> AnyView {
    let row =
        Memo::new(move |_| if let Body::Hand(row, _) = &*body.read() { Some(row.clone()) } else { None });
    let piles = Memo::new(move |_| {
        let of_row =
            |row: HandRow| row.piles.into_iter().map(move |it| (it, row.is_tappable, row.is_parting));
        row.get().into_iter().flat_map(of_row).collect()
    });
    let stacks = Memo::new(move |_| row.get().map(|row| row.stacks).unwrap_or_default());
    let kind = move |(it, is_tappable, is_parting): (Pile, bool, bool)| {
        let Pile { resource, count, .. } = it;
        let face = match is_tappable {
            true => pile(game, "bare", is_parting, it),
            false => view! { <span class="bare" role="img" aria-label=it.button.label><ResourceCard resource count /></span> }.into_any(),
        };
        view! { <li data-resource=resource.word() data-count=count>{face}</li> }.into_any()
    };
    let stack = move |Stack { button, is_progress, back, faces, count, can_play }: Stack| {
        let face = |(name, tint): (&'static str, &'static str)| view! { <span class=format!("card of-{tint}")><Picture name /></span> };
        view! {
            <li class="stack" class:progress-stack=is_progress>
                <CommandButton game class="bare" button>
                    <span class="faces" class:playable=can_play aria-hidden="true">
                        {faces.is_empty().then(|| view! { <span class="card of-development none"><Picture name=back /></span> })}
                        {each(faces, face)}
                        {(count > 1).then(|| view! { <b class="count" data-badge-text=count></b> })}
                    </span>
                </CommandButton>
            </li>
        }.into_any()
    };
    view! { <ul class="hand" aria-label=t!("hand") data-hand=move || row.read().as_ref().map(|row| row.seat.word())>{list(piles, kind)}{list(stacks, stack)}</ul> }.into_any()
}

pub fn opening(Opening { label, seats, step }: Opening) -> AnyView {
    let place = |(index, seat): (usize, Seat)| view! { <span class:done={index < step} class:now=index == step><Mark seat /></span> };
    view! {
        <p class="quiet opening-name">{label}</p>
        <div class="opening-order" aria-hidden="true">{each(seats.into_iter().enumerate(), place)}</div>
    }
    .into_any()
}
