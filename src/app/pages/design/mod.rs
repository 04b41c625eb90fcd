//! `/design`: the board designer. The address always holds the board that is shown.

mod balance;
mod canvas;
mod game;
mod share;
mod sheet;
mod shelf;
mod shuffle;
mod tools;

use leptos::ev::{self, KeyboardEvent};
use leptos_router::hooks::use_location;
use skerry_design::{Check, Design, LinkError};
use skerry_engine::Preset;

use super::Notice;
use crate::designer::{Brush, Shelved, Swap, Workbench};
use crate::html::*;
use crate::platform::{chance, listen, site, storage};
use crate::ui::{Icon, IconButton, Segments};
use crate::words::counted;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Shuffle,
    Edit,
    Balance,
    Game,
    Share,
    Saved,
}

#[derive(Clone, Copy)]
struct BenchHandle {
    bench: RwSignal<Workbench>,
    design: Memo<Design>,
    check: Memo<Check>,
}

impl BenchHandle {
    fn new(design: Design, draft: Option<Design>) -> Self {
        let bench = RwSignal::new(Workbench::resumed(design, draft));
        let design = memo(move || bench.read().design().clone());
        Self { bench, design, check: memo(move || design.read().check()) }
    }

    fn memo<T: Remembered>(self, read: impl Fn(&Workbench) -> T + Send + Sync + 'static) -> Memo<T> {
        memo(move || self.bench.with(&read))
    }

    /// Why a game cannot be played on the design, if it cannot.
    fn why_not(self, preset: Preset) -> Memo<Option<String>> {
        memo(move || self.design.read().record(preset).err().map(|problem| problem.text))
    }

    fn change(self, change: impl FnOnce(&mut Workbench)) {
        self.bench.update(change);
    }

    /// Makes a change that puts another board on the bench. Undo does not outlast a reload, so handiwork is saved.
    fn start_afresh(self, change: impl FnOnce(&mut Workbench)) {
        let old = self.design.get_untracked();
        self.change(change);
        if old.recipe().is_none() && Shelved::load_draft().is_some_and(|draft| draft == old) {
            self.rescue(&old);
        }
    }

    fn rescue(self, old: &Design) {
        if let Some(Shelved(name)) =
            (*self.design.read_untracked() != *old).then(|| Shelved::rescue(old)).flatten()
        {
            self.change(|bench| bench.say(format!("Your earlier design is under Saved, as {name}.")));
            storage::announce_change();
        }
    }
}

fn new_seed() -> String {
    let [a, b, c, ..] = chance::seed().0;
    skerry_design::new_seed([a, b, c])
}

/// The first error or refusal, or else how the board is doing. The Edit tab lists the notices in full.
#[component]
fn Status(bench: BenchHandle, percentile: Signal<u8>) -> Html {
    let (refusal, remark) = (bench.memo(Workbench::refusal), bench.memo(Workbench::remark));
    let problem =
        move || refusal.get().or_else(|| bench.check.read().errors.first().map(|error| error.text.clone()));
    let verdict = move || {
        let notices = match bench.check.read().notices.len() as u32 {
            0 => String::new(),
            count => format!(" {} in Edit.", counted(count, "note")),
        };
        format!("More balanced than {}% of boards.{notices}", percentile.get())
    };
    html! {
        <p class="design-status" class:warning=move || problem().is_some() role="status">
            {move || problem().or_else(|| remark.get()).unwrap_or_else(verdict)}
        </p>
    }
}

#[component]
fn Designer(design: Design) -> Html {
    super::arrive("Board designer");
    let draft = Shelved::load_draft();
    // Someone else's handiwork is more likely to be played than shuffled.
    let is_received =
        design.recipe().is_none() && draft.as_ref().is_none_or(|own| own.link() != design.link());
    let displaced = StoredValue::new(draft.clone().filter(|own| own.link() != design.link()));
    let bench = BenchHandle::new(design, draft);
    let balance = memo(move || bench.design.read().balance());
    let (tab, shows_sheet) =
        (RwSignal::new(if is_received { Tab::Game } else { Tab::Shuffle }), RwSignal::new(false));
    effect(move || site::set_fragment("/design/", bench.design.read().link()));
    // Merely opening a link does not replace the draft. Changing its board does, so the draft is saved first.
    let keep_draft = move || {
        displaced.write_value().take().inspect(|draft| bench.rescue(draft));
        Shelved::save_draft(&bench.design.read());
    };
    watch(move || bench.design.read(), keep_draft);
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
        bench.change(|bench| bench.set_brush((next == Tab::Edit).then_some(Brush::Swap(Swap::Hexes))));
    };
    let tabs = &[
        (Tab::Shuffle, "Shuffle"),
        (Tab::Edit, "Edit"),
        (Tab::Balance, "Balance"),
        (Tab::Game, "Game"),
        (Tab::Share, "Share"),
        (Tab::Saved, "Saved"),
    ];
    let panel = move || match tab.get() {
        Tab::Shuffle => html! { <shuffle::ShufflePanel bench /> },
        Tab::Edit => html! { <tools::Tools bench /> },
        Tab::Balance => html! { <balance::BalancePanel balance /> },
        Tab::Game => html! { <game::GamePanel bench /> },
        Tab::Share => html! { <share::SharePanel bench shows_sheet /> },
        Tab::Saved => html! { <shelf::Shelf bench /> },
    };
    let heat =
        Signal::derive(
            move || if tab.get() == Tab::Balance { balance.read().corners.clone() } else { Vec::new() },
        );
    let workshop = move || {
        html! {
            <main class="designer">
                <header class="page-bar">
                    <a class="icon-button" href=site::href("/") aria-label="Back to the front page"><Icon name="back" /></a>
                    <h1 tabindex="-1">"Board designer"</h1>
                    <IconButton icon="undo" label="Undo" is_off=bench.memo(|bench| !bench.can_undo()) repeats=true on_press=move || bench.change(Workbench::undo) />
                    <IconButton class="mirrored" icon="undo" label="Redo" is_off=bench.memo(|bench| !bench.can_redo()) repeats=true on_press=move || bench.change(Workbench::redo) />
                    <game::PlayButton bench />
                </header>
                <canvas::Canvas bench heat />
                <section class="design-panel" aria-label="Tools">
                    <Status bench percentile=Signal::derive(move || balance.read().percentile) />
                    <Segments label="Tools" options=tabs value=move || tab.get() on_change=open_tab />
                    // Made anew for each tab, so that each opens at its top.
                    <For each=move || [tab.get()] key=|&tab| tab as u8 let:_tab><div class="design-tab" tabindex="0">{untrack(panel)}</div></For>
                </section>
            </main>
        }
    };
    Html::live(move || {
        if shows_sheet.get() {
            html! { <sheet::LayoutSheet design=bench.design.get_untracked() shows_sheet /> }
        } else {
            workshop().into_html()
        }
    })
}

fn open(fragment: &str) -> Html {
    let design = match Design::from_link(fragment) {
        Err(LinkError::Empty) => {
            Shelved::load_draft().map_or_else(|| Design::from_link(&format!("seed={}", new_seed())), Ok)
        }
        linked => linked,
    };
    match design {
        Ok(design) => html! { <Designer design /> },
        Err(error) => {
            html! { <Notice title="This board cannot be shown">{error.to_string()}</Notice> }
        }
    }
}

#[component]
pub fn DesignPage() -> Html {
    // Each link is counted, since the same one can be opened again after edits.
    let link = RwSignal::new((0, use_location().hash.get_untracked()));
    // Only a person or the browser's history fires this. The page's own changes to the address do not.
    listen(ev::hashchange, move |_| {
        link.update(|link| *link = (link.0 + 1, window().location().hash().unwrap_or_default()))
    });
    html! { <For each=move || [link.get()] key=|link| link.0 children=|(_, fragment)| open(&fragment) /> }
}
