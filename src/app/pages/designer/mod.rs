//! `/design`: the board designer. The address always holds the board that is shown.

mod balance;
mod canvas;
mod game;
mod handle;
mod scenario;
mod share;
mod sheet;
mod shelf;
mod shuffle;
mod tools;
mod workbench;

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use skerry_design::{Design, LinkError};
use skerry_screen::t;

use crate::faults::{board_link_words, problem_words};
use crate::platform::{listen, site};
use crate::saves::designs::Shelved;
use crate::ui::{Afresh, Icon, IconButton, Notice, Segments, arrive};
use handle::{BenchHandle, new_seed};
use workbench::{Brush, Marker, Swap, Workbench};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Shuffle,
    Edit,
    Scenario,
    Balance,
    Game,
    Share,
    Saved,
}

/// The first error or refusal, or else how the board is doing. The Edit tab lists the notices in full.
#[component]
fn Status(bench: BenchHandle, percentile: Signal<u8>) -> impl IntoView {
    let (refusal, remark) = (bench.memo(Workbench::refusal), bench.memo(Workbench::remark));
    let problem = move || refusal.get().or_else(|| bench.check.read().errors.first().map(problem_words));
    let verdict = move || {
        let count = bench.check.read().notices.len();
        let id = if count == 0 { "designer-verdict" } else { "designer-verdict-with-notes" };
        t!(id, share = percentile.get(), count)
    };
    view! {
        <p class="design-status" class:warning=move || problem().is_some() role="status">
            {move || problem().or_else(|| remark.get()).unwrap_or_else(verdict)}
        </p>
    }
}

#[component]
fn Designer(design: Design) -> impl IntoView {
    arrive(t!("ui-board-designer"));
    let draft = Shelved::load_draft();
    // Someone else's handiwork is more likely to be played than shuffled.
    let is_received =
        design.recipe().is_none() && draft.as_ref().is_none_or(|own| own.link() != design.link());
    let displaced = StoredValue::new(draft.clone().filter(|own| own.link() != design.link()));
    let bench = BenchHandle::new(design, draft);
    let balance = Memo::new(move |_| bench.design.read().balance());
    let (tab, shows_sheet) =
        (RwSignal::new(if is_received { Tab::Game } else { Tab::Shuffle }), RwSignal::new(false));
    Effect::new(move || site::set_fragment("/design/", bench.design.read().link()));
    // Merely opening a link does not replace the draft. Changing its board does, so the draft is saved first.
    let keep_draft = move || {
        displaced.write_value().take().inspect(|draft| bench.rescue(draft));
        Shelved::save_draft(&bench.design.read_untracked());
    };
    Effect::watch(move || bench.design.with(|_| ()), move |_, _, _| keep_draft(), false);
    listen(ev::keydown, move |event: KeyboardEvent| {
        let is_typing = event_target::<web_sys::Element>(&event).matches("input[type=text]").unwrap_or(false);
        match event.key().to_ascii_lowercase().as_str() {
            _ if is_typing || !(event.ctrl_key() || event.meta_key()) => {}
            "z" if !event.shift_key() => bench.change(Workbench::undo),
            "z" | "y" => bench.change(Workbench::redo),
            _ => {}
        }
    });
    let open_tab = move |next: Tab| {
        tab.set(next);
        let brush = match next {
            Tab::Edit => Some(Brush::Swap(Swap::Hexes)),
            Tab::Scenario => Some(Brush::Chart(Marker::Start)),
            _ => None,
        };
        bench.change(|bench| bench.set_brush(brush));
    };
    let tabs = || {
        vec![
            (Tab::Shuffle, t!("designer-shuffle")),
            (Tab::Edit, t!("designer-edit")),
            (Tab::Scenario, t!("chart-tab")),
            (Tab::Balance, t!("designer-balance")),
            (Tab::Game, t!("ui-game")),
            (Tab::Share, t!("ui-share")),
            (Tab::Saved, t!("designer-saved")),
        ]
    };
    let panel = move || match tab.get() {
        Tab::Shuffle => view! { <shuffle::ShufflePanel bench /> }.into_any(),
        Tab::Edit => view! { <tools::Tools bench /> }.into_any(),
        Tab::Scenario => view! { <scenario::ScenarioPanel bench /> }.into_any(),
        Tab::Balance => view! { <balance::BalancePanel balance /> }.into_any(),
        Tab::Game => view! { <game::GamePanel bench /> }.into_any(),
        Tab::Share => view! { <share::SharePanel bench shows_sheet /> }.into_any(),
        Tab::Saved => view! { <shelf::Shelf bench /> }.into_any(),
    };
    let heat =
        Signal::derive(
            move || if tab.get() == Tab::Balance { balance.read().corners.clone() } else { Vec::new() },
        );
    let workshop = move || {
        view! {
            <main class="designer">
                <header class="page-bar">
                    <a class="icon-button" href=site::href("/") aria-label=t!("ui-to-front-page")><Icon name="back" /></a>
                    <h1 tabindex="-1">{t!("ui-board-designer")}</h1>
                    <IconButton icon="undo" label=t!("undo") is_off=bench.memo(|bench| !bench.can_undo()) repeats=true on_press=move || bench.change(Workbench::undo) />
                    <IconButton class="mirrored" icon="undo" label=t!("designer-redo") is_off=bench.memo(|bench| !bench.can_redo()) repeats=true on_press=move || bench.change(Workbench::redo) />
                    <game::PlayButton bench />
                </header>
                <canvas::Canvas bench heat />
                <section class="design-panel" aria-label=t!("designer-tools")>
                    <Status bench percentile=Signal::derive(move || balance.read().percentile) />
                    <Segments label=t!("designer-tools") options=tabs() value=move || tab.get() on_change=open_tab />
                    // Made anew for each tab, so that each opens at its top.
                    <Afresh key=move || tab.get() as u8><div class="design-tab" tabindex="0" role="region" aria-label=t!("ui-chosen-tab")>{panel()}</div></Afresh>
                </section>
            </main>
        }
    };
    move || {
        if shows_sheet.get() {
            view! { <sheet::LayoutSheet design=bench.design.get_untracked() shows_sheet /> }.into_any()
        } else {
            workshop().into_any()
        }
    }
}

fn open(fragment: &str) -> AnyView {
    let design = match Design::from_link(fragment) {
        Err(LinkError::Empty) => {
            Shelved::load_draft().map_or_else(|| Design::from_link(&format!("seed={}", new_seed())), Ok)
        }
        linked => linked,
    };
    match design {
        Ok(design) => view! { <Designer design /> }.into_any(),
        Err(error) => {
            view! { <Notice title=t!("designer-this-board-cannot-be")>{board_link_words(error)}</Notice> }
                .into_any()
        }
    }
}

#[component]
pub fn DesignerPage() -> impl IntoView {
    // Each link is counted, since the same one can be opened again after edits.
    let link = RwSignal::new((0, use_location().hash.get_untracked()));
    // Only a person or the browser's history fires this. The page's own changes to the address do not.
    listen(ev::hashchange, move |_| {
        link.update(|link| *link = (link.0 + 1, window().location().hash().unwrap_or_default()))
    });
    view! { <Afresh key=move || link.read().0>{open(&link.get().1)}</Afresh> }
}
