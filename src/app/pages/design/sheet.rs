//! One page from which a real board is laid out, and the board as a picture.

use std::sync::Arc;

use leptos::task::spawn_local;
use skerry_design::Design;
use skerry_engine::Seat;
use skerry_engine::board::{Board, Hex, HexDraft, Printed, Terrain};

use crate::board::{Spot, StillBoard, picture};
use crate::html::*;
use crate::platform::back::on_back;
use crate::platform::files::{self, Way};
use crate::platform::find;
use crate::share::{QrCode, address};
use crate::ui::{FileButtons, Icon, IconButton};
use crate::words::{capitalised, harbour_name, printed_place_name};

const PNG_WIDTH: u32 = 1600;

/// Each row's hexes from left to right, with its gaps, and where it begins against the row above.
fn rows(design: &Design) -> Vec<String> {
    let name = |hex: &HexDraft| match (hex.number, hex.outer) {
        (Some(number), _) => format!("{}\u{a0}{number}", hex.terrain),
        (None, true) => format!("outer {}", hex.terrain),
        _ => hex.terrain.to_string(),
    };
    let mut above: Option<Hex> = None;
    let row = |row: &[HexDraft]| {
        let (first, last) = (row[0].at, row[row.len() - 1].at);
        let places =
            (first.q..=last.q).map(|q| design.hex(Hex::new(q, first.r)).map_or("(gap)".into(), name));
        let start = above.replace(first).map(|above| row_start(above, first)).unwrap_or_default();
        format!("{}{start}", places.collect::<Vec<_>>().join(", "))
    };
    design.board().hexes.chunk_by(|one, other| one.at.r == other.at.r).map(row).collect()
}

fn row_start(above: Hex, first: Hex) -> String {
    let (columns, rows) = (i32::from(first.q) - i32::from(above.q), i32::from(first.r) - i32::from(above.r));
    let halves = 2 * columns + rows;
    let (whole, half) = (halves.abs() / 2, if halves % 2 == 0 { "" } else { "½" });
    let shift = match (halves, whole) {
        (0, _) => "straight below".into(),
        (_, 0) => format!("½\u{a0}{}", if halves < 0 { "left" } else { "right" }),
        _ => format!("{whole}{half}\u{a0}{}", if halves < 0 { "left" } else { "right" }),
    };
    let skipped = if rows > 1 { format!(", {rows} rows down") } else { String::new() };
    format!(" (starts {shift}{skipped})")
}

fn pieces(design: &Design, board: &Board) -> Vec<String> {
    let own = |&seat: &Seat| board.printed().iter().filter(move |piece| piece.seat == seat);
    let line = |piece: &Printed| {
        let [settlement, road] =
            [Spot::Corner(piece.settlement), Spot::Side(piece.road)].map(|at| printed_place_name(board, at));
        format!("{}: settlement at the {settlement}; road on the {road}", capitalised(piece.seat.word()))
    };
    design.seats().iter().flat_map(own).map(line).collect()
}

fn harbours(board: &Board) -> Vec<String> {
    board
        .harbours()
        .iter()
        .map(|&(side, trade)| {
            format!("{}: {}", harbour_name(trade), printed_place_name(board, Spot::Side(side)))
        })
        .collect()
}

fn tiles(design: &Design) -> String {
    let count = |terrain: Terrain| design.board().hexes.iter().filter(|hex| hex.terrain == terrain).count();
    let used = Terrain::ALL.into_iter().filter(|&terrain| count(terrain) > 0);
    used.map(|terrain| format!("{terrain}\u{a0}×\u{a0}{}", count(terrain))).collect::<Vec<_>>().join(", ")
}

#[component]
pub fn LayoutSheet(design: Design, shows_sheet: RwSignal<bool>) -> Html {
    crate::pages::arrive("Board designer");
    on_back(move || shows_sheet.set(false));
    let title = StoredValue::new(design.recipe().map_or("board".into(), |recipe| recipe.seed.clone()));
    let has_failed = RwSignal::new(false);
    let export = move |as_png: bool, way: Way| {
        let title = title.get_value();
        spawn_local(async move {
            let saved = async {
                let svg = files::blob(&picture(&find(".layout-sheet .board")?)?, "image/svg+xml")?;
                if as_png {
                    files::save(way, &title, "png", files::rasterised(&svg, PNG_WIDTH).await?)
                } else {
                    files::save(way, &title, "svg", svg)
                }
            };
            has_failed.try_set(saved.await.is_none());
        });
    };
    let lines = |lines: Vec<String>| lines.into_iter().map(|line| html! { <li>{line}</li> }).collect_html();
    let notices = design.check().notices.into_iter().map(|notice| notice.text).collect();
    let board = design.drawing().map(Arc::new);
    let pieces = board.as_deref().map(|board| pieces(&design, board)).unwrap_or_default();
    let drawing = board.clone().map(|board| {
        let scene = super::canvas::scene(&design, &board);
        html! { <StillBoard board scene label="The board" /> }
    });
    html! {
        <main class="page layout-sheet">
            <header class="page-bar">
                <IconButton icon="back" label="Back to the designer" on_press=move || shows_sheet.set(false) />
                <h1 tabindex="-1">"Lay-out sheet"</h1>
            </header>
            <div class="column">
                <div class="button-row">
                    <button type="button" class="button primary" on:click=|_| _ = window().print()><Icon name="print" />"Print"</button>
                    <button type="button" class="button" on:click=move |_| export(false, Way::Download)><Icon name="export" />"SVG"</button>
                    <FileButtons label="PNG" hand_over=move |way| export(true, way) />
                </div>
                <Show when=move || has_failed.get()><p class="problem" role="alert">"This browser could not make the picture."</p></Show>
                <div class="sea preview">{drawing}</div>
                <div class="sheet-lists">
                    <section><h2>"Tiles"</h2><p>{tiles(&design)}</p><ul>{lines(notices)}</ul></section>
                    <section><h2>"Rows, from the top"</h2><ol>{lines(rows(&design))}</ol></section>
                    <section><h2>"Harbours"</h2><ul>{lines(board.as_deref().map(harbours).unwrap_or_default())}</ul></section>
                    <section><h2>"Open it on a phone"</h2><QrCode text=address("/design/", &design.link()) /></section>
                    {(!pieces.is_empty()).then(|| html! { <section class="starting-pieces"><h2>"Starting pieces"</h2><ul>{lines(pieces)}</ul></section> })}
                </div>
            </div>
        </main>
    }
}
