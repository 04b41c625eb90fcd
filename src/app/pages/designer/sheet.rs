//! One page from which a real board is laid out, and the board as a picture.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use skerry_design::Design;
use skerry_engine::board::{Board, Hex, HexDraft, Printed, Terrain};
use skerry_engine::{Region, RegionDraft, Seat};
use skerry_screen::t;
use skerry_screen::words::{capitalised, colour_name, harbour_name, listed, named, printed_place_name};

use crate::board::{Spot, StillBoard, picture};
use crate::faults::problem_words;
use crate::platform::back::on_back;
use crate::platform::files::{self, Way};
use crate::platform::find;
use crate::share::{QrCode, address};
use crate::ui::{FileButtons, Icon, IconButton, arrive};

const PNG_WIDTH: u32 = 1600;

/// Each row's hexes from left to right, with its gaps, and where it begins against the row above.
fn rows(design: &Design) -> Vec<String> {
    let name = |hex: &HexDraft| match (hex.number, hex.outer) {
        _ if design.is_fog(hex.at) => t!("option-fog"),
        (Some(number), _) => t!("designer-numbered", terrain = hex.terrain, number),
        (None, true) => t!("designer-outer-hex", terrain = hex.terrain),
        _ => named("terrain", hex.terrain),
    };
    let mut above: Option<Hex> = None;
    let row = |row: &[HexDraft]| {
        let (first, last) = (row[0].at, row[row.len() - 1].at);
        let places =
            (first.q..=last.q).map(|q| design.hex(Hex::new(q, first.r)).map_or(t!("designer-gap"), name));
        let hexes = places.collect::<Vec<_>>().join(", ");
        match above.replace(first) {
            Some(above) => later_row(hexes, above, first),
            None => hexes,
        }
    };
    design.board().hexes.chunk_by(|one, other| one.at.r == other.at.r).map(row).collect()
}

fn later_row(hexes: String, above: Hex, first: Hex) -> String {
    let (columns, rows) = (i32::from(first.q) - i32::from(above.q), i32::from(first.r) - i32::from(above.r));
    let halves = 2 * columns + rows;
    let (whole, half) = (halves.abs() / 2, if halves % 2 == 0 { "" } else { "½" });
    let steps = if whole == 0 { half.to_owned() } else { format!("{whole}{half}") };
    let shift = match halves {
        0 => t!("designer-straight-below"),
        ..0 => t!("designer-steps-left", steps),
        _ => t!("designer-steps-right", steps),
    };
    t!(if rows > 1 { "designer-row-further-down" } else { "designer-row" }, hexes, shift, rows)
}

fn pieces(design: &Design, board: &Board) -> Vec<String> {
    let own = |&seat: &Seat| board.printed().iter().filter(move |piece| piece.seat == seat);
    let line = |piece: &Printed| {
        let [settlement, road] =
            [Spot::Corner(piece.settlement), Spot::Side(piece.road)].map(|at| printed_place_name(board, at));
        t!("designer-starting-piece", name = colour_name(piece.seat), settlement, road)
    };
    design.seats().iter().flat_map(own).map(line).collect()
}

fn harbours(board: &Board) -> Vec<String> {
    board
        .harbours()
        .iter()
        .map(|&(side, trade)| {
            t!(
                "designer-harbour-at",
                harbour = harbour_name(trade),
                place = printed_place_name(board, Spot::Side(side))
            )
        })
        .collect()
}

fn scenario(design: &Design, board: &Board) -> Vec<String> {
    let Some(chart) = design.chart() else { return Vec::new() };
    let name = |at: Hex| Some(printed_place_name(board, Spot::Hex(board.hex(at)?)));
    let region = |(letter, it): (Region, &RegionDraft)| {
        let region = t!(
            "chart-sheet-region",
            letter = letter.to_string(),
            count = it.hexes.len(),
            place = name(*it.hexes.first()?)?
        );
        Some(if it.start { t!("chart-sheet-start", region) } else { region })
    };
    let figure = |(id, at): (&str, Option<Hex>)| {
        Some(capitalised(&t!("thing-at", thing = t!(id), place = name(at?)?)))
    };
    let stacks = (!chart.fog.is_empty()).then(|| {
        let terrain = listed(chart.fog.terrain.iter().map(|terrain| named("terrain", terrain)));
        t!("chart-sheet-stacks", terrain, numbers = listed(chart.fog.numbers.iter().map(u8::to_string)))
    });
    let bonus = (chart.bonus > 0).then(|| t!("chart-sheet-bonus", count = chart.bonus));
    let figures =
        [("figure-robber", chart.robber), ("figure-pirate", chart.pirate)].into_iter().filter_map(figure);
    bonus
        .into_iter()
        .chain(Region::all().zip(&chart.regions).filter_map(region))
        .chain(stacks)
        .chain(figures)
        .collect()
}

fn tiles(design: &Design) -> String {
    let count = |terrain: Terrain| {
        design.board().hexes.iter().filter(|hex| hex.terrain == terrain && !design.is_fog(hex.at)).count()
    };
    let used = Terrain::ALL.into_iter().filter(|&terrain| count(terrain) > 0);
    used.map(|terrain| t!("count-terrain", terrain, count = count(terrain))).collect::<Vec<_>>().join(", ")
}

#[component]
pub fn LayoutSheet(design: Design, shows_sheet: RwSignal<bool>) -> impl IntoView {
    arrive(t!("ui-board-designer"));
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
    let lines = |lines: Vec<String>| lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
    let notices = design.check().notices.iter().map(problem_words).collect();
    let board = design.drawing().map(Arc::new);
    let pieces = board.as_deref().map(|board| pieces(&design, board)).unwrap_or_default();
    let scenario = board.as_deref().map(|board| scenario(&design, board)).unwrap_or_default();
    let drawing = board.clone().map(|board| {
        let scene = super::canvas::scene(&design, &board, false);
        view! { <StillBoard board scene label=t!("designer-the-board") /> }
    });
    view! {
        <main class="page layout-sheet">
            <header class="page-bar">
                <IconButton icon="back" label=t!("designer-back-to-the-designer") on_press=move || shows_sheet.set(false) />
                <h1 tabindex="-1">{t!("designer-lay-out-sheet")}</h1>
            </header>
            <div class="column">
                <div class="button-row">
                    <button type="button" class="button primary" on:click=|_| _ = window().print()><Icon name="print" />{t!("ui-print")}</button>
                    <button type="button" class="button" on:click=move |_| export(false, Way::Download)><Icon name="export" />"SVG"</button>
                    <FileButtons label="PNG" hand_over=move |way| export(true, way) />
                </div>
                <Show when=move || has_failed.get()><p class="problem" role="alert">{t!("designer-no-picture")}</p></Show>
                <div class="sea preview">{drawing}</div>
                <div class="sheet-lists">
                    <section><h2>{t!("designer-tiles")}</h2><p>{tiles(&design)}</p><ul>{lines(notices)}</ul></section>
                    <section><h2>{t!("designer-rows-from-the-top")}</h2><ol>{lines(rows(&design))}</ol></section>
                    <section><h2>{t!("designer-harbours")}</h2><ul>{lines(board.as_deref().map(harbours).unwrap_or_default())}</ul></section>
                    <section><h2>{t!("designer-open-it-on-a-phone")}</h2><QrCode text=address("/design/", &design.link()) /></section>
                    {(!scenario.is_empty()).then(|| view! { <section class="starting-pieces"><h2>{t!("chart-sheet-heading")}</h2><ul>{lines(scenario)}</ul></section> })}
                    {(!pieces.is_empty()).then(|| view! { <section class="starting-pieces"><h2>{t!("designer-starting-pieces")}</h2><ul>{lines(pieces)}</ul></section> })}
                </div>
            </div>
        </main>
    }
}
