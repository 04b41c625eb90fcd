//! Editing by hand: the brushes, and what the draft's check has to say.

use leptos::prelude::*;
use skerry_design::{Edit, Problem};
use skerry_engine::board::{Harbour, Terrain, is_red};
use skerry_engine::{Piece, Seat};
use skerry_screen::t;
use skerry_screen::words::{capitalised, colour_name, harbour_name, named};

use super::handle::BenchHandle;
use super::workbench::{Brush, Swap, Workbench};
use crate::faults::problem_words;
use crate::ui::{Icon, Picture, PieceIcon, fitted};

/// Each kind of brush, as it is first picked up.
fn kinds() -> [(Brush, &'static str, String); 7] {
    [
        (Brush::Swap(Swap::Hexes), "trade", t!("designer-swap")),
        (Brush::Terrain(Some(Terrain::Forest)), "hex", t!("designer-terrain")),
        (Brush::Number(Some(6)), "token", t!("designer-number")),
        (Brush::Harbour(Some(Harbour::Any)), "anchor", t!("designer-harbour")),
        (Brush::Piece(Some(Seat::Red)), "home", t!("designer-pieces")),
        (Brush::Outer, "sail", t!("designer-outer")),
        (Brush::Lock, "lock", t!("designer-lock")),
    ]
}

fn hint(brush: Brush) -> String {
    match brush {
        Brush::Swap(Swap::Harbours) => t!("designer-brush-swap-harbours"),
        Brush::Swap(_) => t!("designer-brush-swap"),
        Brush::Terrain(Some(_)) => {
            t!("designer-brush-terrain")
        }
        Brush::Terrain(None) => t!("designer-brush-no-terrain"),
        Brush::Number(_) => t!("designer-brush-number"),
        Brush::Harbour(_) => t!("designer-brush-harbour"),
        Brush::Piece(Some(_)) => t!("designer-brush-piece"),
        Brush::Piece(None) => t!("designer-brush-no-piece"),
        Brush::Outer => {
            t!("designer-brush-outer")
        }
        Brush::Lock | Brush::Chart(_) => t!("designer-brush-lock"),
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
        Brush::Outer | Brush::Lock | Brush::Chart(_) => Vec::new(),
    }
}

pub(super) fn face(brush: Brush) -> (String, AnyView) {
    let word = |label: String, word: String| (label, word.into_any());
    match brush {
        Brush::Swap(Swap::Hexes) => word(t!("designer-swap-hexes"), t!("designer-hexes")),
        Brush::Swap(Swap::Terrain) => word(t!("designer-swap-terrain"), t!("designer-terrain")),
        Brush::Swap(Swap::Numbers) => word(t!("designer-swap-numbers"), t!("designer-numbers")),
        Brush::Swap(Swap::Harbours) => word(t!("designer-swap-harbours"), t!("designer-harbours")),
        Brush::Terrain(Some(terrain)) => (
            capitalised(&named("terrain", terrain)),
            view! { <svg class="tile-picture" viewBox="-52 -58 104 116" aria-hidden="true"><use href=format!("#terrain-{terrain}") /></svg> }.into_any(),
        ),
        Brush::Number(Some(number)) => (
            t!("designer-token", number),
            view! { <b class="token-picture" class:red=is_red(number)>{number}</b> }.into_any(),
        ),
        Brush::Harbour(Some(trade)) => (
            harbour_name(trade),
            trade.resource().map_or("3:1".into_any(), |resource| view! { <Picture name=resource.word() /> }.into_any()),
        ),
        Brush::Piece(Some(seat)) => {
            (colour_name(seat), view! { <PieceIcon piece=Piece::Settlement seat /> }.into_any())
        }
        _ => (t!("ui-remove"), view! { <Icon name="delete" /> }.into_any()),
    }
}

/// A button for each kind of brush, with its icon and its name.
pub(super) fn brush_kinds(bench: BenchHandle, kinds: Vec<(Brush, &'static str, String)>) -> impl IntoView {
    let brush = bench.memo(Workbench::brush);
    let kind = move |(first, icon, name): (Brush, &'static str, String)| {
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
        view! {
            <button type="button" class="reply" aria-pressed=move || brush.get().is_some_and(|brush| brush.is_like(first)).to_string() on:click=pick>
                <Icon name=icon />{fitted("reply-name", name)}
            </button>
        }
    };
    view! { <div class="brushes" role="group" aria-label=t!("designer-brush")>{kinds.into_iter().map(kind).collect_view()}</div> }
}

#[component]
pub(super) fn Problems(bench: BenchHandle) -> impl IntoView {
    let listed = |class: &'static str, problems: &[Problem]| {
        problems.iter().map(|problem| view! { <li class=class><Icon name=if class == "error" { "warning" } else { "log" } />{problem_words(problem)}</li> }).collect_view()
    };
    view! { <ul class="problems">{move || bench.check.with(|check| view! { {listed("error", &check.errors)}{listed("remark", &check.notices)} })}</ul> }
}

#[component]
pub fn Tools(bench: BenchHandle) -> impl IntoView {
    let brush = bench.memo(|bench| bench.brush().unwrap_or(Brush::Lock));
    let palette = bench.memo(|bench| bench.brush().map(|brush| palette(brush, bench)).unwrap_or_default());
    let swatch = move |each: Brush| {
        let (label, face) = face(each);
        view! {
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
            Brush::Lock => (Edit::UnlockAll, t!("designer-unlock-all")),
            Brush::Piece(_) => (Edit::ClearPieces, t!("designer-clear-all")),
            _ => return None,
        };
        Some(
            view! { <button type="button" class="swatch" on:click=move |_| bench.change(|bench| bench.edit(edit.clone()))>{name}</button> },
        )
    };
    view! {
        {brush_kinds(bench, kinds().to_vec())}
        <div class="swatches">{move || palette.get().into_iter().map(swatch).collect_view()}{for_all}</div>
        <p class="quiet">{move || hint(brush.get())}</p>
        <Problems bench />
    }
}
