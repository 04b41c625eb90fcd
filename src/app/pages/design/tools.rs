//! Editing by hand: the brushes, and what the draft's check has to say.

use std::mem::discriminant;

use skerry_design::{Edit, Problem};
use skerry_engine::board::{Harbour, Terrain, is_red};
use skerry_engine::{Piece, Seat};

use super::BenchHandle;
use crate::designer::{Brush, Swap, Workbench};
use crate::html::*;
use crate::ui::{Icon, Picture, PieceIcon};
use crate::words::{capitalised, harbour_name};

/// Each kind of brush, as it is first picked up.
const KINDS: [(Brush, &str, &str); 7] = [
    (Brush::Swap(Swap::Hexes), "trade", "Swap"),
    (Brush::Terrain(Some(Terrain::Forest)), "hex", "Terrain"),
    (Brush::Number(Some(6)), "token", "Number"),
    (Brush::Harbour(Some(Harbour::Any)), "anchor", "Harbour"),
    (Brush::Piece(Some(Seat::Red)), "home", "Pieces"),
    (Brush::Outer, "sail", "Outer"),
    (Brush::Lock, "lock", "Lock"),
];

fn hint(brush: Brush) -> &'static str {
    match brush {
        Brush::Swap(Swap::Harbours) => "Tap two sides of the coast to swap or move a harbour.",
        Brush::Swap(_) => "Tap two hexes to swap them.",
        Brush::Terrain(Some(_)) => {
            "Tap a hex to paint it, or a ring to add one, then give it a number. The largest boards have no room for rings."
        }
        Brush::Terrain(None) => "Tap a hex to remove it.",
        Brush::Number(_) => "Tap a hex to set or clear its number.",
        Brush::Harbour(_) => "Tap a side of the coast to set or remove its harbour.",
        Brush::Piece(Some(_)) => "Tap a corner for a starting settlement. Tap it again to turn its road.",
        Brush::Piece(None) => "Tap a settlement to remove it.",
        Brush::Outer => {
            "Tap land to make it an outer island, numbered when it is reached. Any such island brings Greater Catan's ships, cities and 18 points."
        }
        Brush::Lock => "Tap hexes to keep them where they are when you shuffle.",
    }
}

/// The brushes of the same kind as `brush`.
fn palette(brush: Brush, bench: &Workbench) -> Vec<Brush> {
    fn or_none<T>(options: impl IntoIterator<Item = T>, brush: fn(Option<T>) -> Brush) -> Vec<Brush> {
        options.into_iter().map(Some).chain([None]).map(brush).collect()
    }
    match brush {
        Brush::Swap(_) => {
            [Swap::Hexes, Swap::Terrain, Swap::Numbers, Swap::Harbours].map(Brush::Swap).to_vec()
        }
        Brush::Terrain(_) => or_none(Terrain::ALL, Brush::Terrain),
        Brush::Number(_) if bench.design().has_crucible_tokens() => or_none(2..=7, Brush::Number),
        Brush::Number(_) => or_none((2..=12).filter(|&number| number != 7), Brush::Number),
        Brush::Harbour(_) => or_none(Harbour::ALL, Brush::Harbour),
        Brush::Piece(_) => or_none(bench.design().seats().iter().copied(), Brush::Piece),
        Brush::Outer | Brush::Lock => Vec::new(),
    }
}

fn face(brush: Brush) -> (String, Html) {
    let word = |word: &'static str| (format!("Swap {}", word.to_ascii_lowercase()), word.into_html());
    match brush {
        Brush::Swap(Swap::Hexes) => word("Hexes"),
        Brush::Swap(Swap::Terrain) => word("Terrain"),
        Brush::Swap(Swap::Numbers) => word("Numbers"),
        Brush::Swap(Swap::Harbours) => word("Harbours"),
        Brush::Terrain(Some(terrain)) => (
            capitalised(terrain.word()),
            html! { <svg class="tile-picture" viewBox="-52 -58 104 116" aria-hidden="true"><use href=format!("#terrain-{terrain}") /></svg> },
        ),
        Brush::Number(Some(number)) => (
            format!("Number {number}"),
            html! { <b class="token-picture" class:red=is_red(number)>{number}</b> },
        ),
        Brush::Harbour(Some(trade)) => (
            harbour_name(trade),
            trade.resource().map_or("3:1".into_html(), |resource| html! { <Picture name=resource.word() /> }),
        ),
        Brush::Piece(Some(seat)) => {
            (capitalised(seat.word()), html! { <PieceIcon piece=Piece::Settlement seat /> })
        }
        _ => ("Remove".into(), html! { <Icon name="delete" /> }),
    }
}

#[component]
pub fn Tools(bench: BenchHandle) -> Html {
    let brush = bench.memo(|bench| bench.brush().unwrap_or(Brush::Lock));
    let kind = move |(first, icon, name): (Brush, &'static str, &'static str)| {
        let pick = move |_| {
            bench.change(|bench| {
                let first = if let Brush::Piece(_) = first {
                    Brush::Piece(bench.design().seats().first().copied())
                } else {
                    first
                };
                bench.set_brush(Some(first));
            });
        };
        html! {
            <button type="button" class="reply" aria-pressed=move || (discriminant(&brush.get()) == discriminant(&first)).to_string() on:click=pick>
                <Icon name=icon /><small>{name}</small>
            </button>
        }
    };
    let palette = bench.memo(|bench| bench.brush().map(|brush| palette(brush, bench)).unwrap_or_default());
    let swatch = move |each: Brush| {
        let (label, face) = face(each);
        html! {
            <button
                type="button"
                class="swatch"
                aria-label=label.clone()
                title=label
                aria-pressed=move || (brush.get() == each).to_string()
                on:click=move |_| bench.change(|bench| bench.set_brush(Some(each)))
            >
                {face}
            </button>
        }
    };
    let for_all = move || {
        let (edit, name) = match brush.get() {
            Brush::Lock => (Edit::UnlockAll, "Unlock all"),
            Brush::Piece(_) => (Edit::ClearPieces, "Clear all"),
            _ => return None,
        };
        Some(
            html! { <button type="button" class="swatch" on:click=move |_| bench.change(|bench| bench.edit(edit.clone()))>{name}</button> },
        )
    };
    let listed = |class: &'static str, problems: &[Problem]| {
        problems.iter().map(|problem| html! { <li class=class><Icon name=if class == "error" { "warning" } else { "log" } />{problem.text.clone()}</li> }).collect_html()
    };
    html! {
        <div class="brushes" role="group" aria-label="Brush">{KINDS.map(kind).collect_html()}</div>
        <div class="swatches">{move || palette.get().into_iter().map(swatch).collect_html()}{for_all}</div>
        <p class="quiet">{move || hint(brush.get())}</p>
        <ul class="problems">{move || bench.check.with(|check| html! { {listed("error", &check.errors)}{listed("remark", &check.notices)} })}</ul>
    }
}
