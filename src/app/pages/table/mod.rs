//! `/table`: the companion for Strategy Settlers at a real board.

mod chart;
mod construction;
mod corners;
mod dots;
mod players;
mod rates;

use leptos_router::hooks::use_location;
use skerry_design::{Design, LinkError};

use crate::bin;
use crate::companion::{Companion, Screen, TableBoard};
use crate::html::*;
use crate::platform::{focus, site, speech, storage};
use crate::settings::{Settings, use_settings};
use crate::ui::{Dialog, Icon};

const KEY: &str = "companion";
/// Where a stored game that cannot be read is put, so that a new one does not overwrite it.
const UNREAD_KEY: &str = "companion-unread";

fn load() -> Companion {
    let Some(text) = storage::read_text(KEY) else { return Companion::default() };
    Companion::parse(&text).unwrap_or_else(|| {
        storage::write_text(UNREAD_KEY, &text).ok();
        Companion::default()
    })
}

/// The companion's game, saved after every change.
#[derive(Clone, Copy)]
struct TableHandle {
    game: RwSignal<Companion>,
    settings: RwSignal<Settings>,
}

impl TableHandle {
    fn memo<T: Remembered>(self, read: impl Fn(&Companion) -> T + Send + Sync + 'static) -> Memo<T> {
        memo(move || self.game.with(&read))
    }

    fn change(self, change: impl FnOnce(&mut Companion)) {
        self.game.update(|game| {
            change(game);
            storage::write_text(KEY, &serde_json::to_string(game).unwrap_or_default()).ok();
        });
    }

    /// The old game goes to the bin, if there is anything to it.
    fn replace(self, new: Companion) {
        if self.game.with_untracked(|game| game.is_under_way() || !game.starts.is_empty()) {
            bin::delete(KEY);
        }
        self.change(|game| *game = new);
    }

    fn show(self, screen: Screen) {
        self.change(|game| game.screen = screen);
    }

    /// Changes the turn, cuts off any speech, and announces the turn that is now shown (A15).
    fn turn(self, change: impl FnOnce(&mut Companion)) {
        self.change(change);
        let game = self.game.read_untracked();
        if game.screen == Screen::Chart {
            self.settings.read_untracked().voice.say(&game.speech())
        } else {
            speech::stop()
        }
    }
}

/// A board that the address brings from the designer. A game in progress is replaced only if the table says so.
#[component]
fn LinkedBoard(table: TableHandle) -> Html {
    let linked = match Design::from_link(&use_location().hash.get_untracked()) {
        Err(LinkError::Empty) => Ok(None),
        Err(error) => Err(error.to_string()),
        Ok(design) => TableBoard::of("Designed board".into(), &design)
            .map(Some)
            .ok_or("Strategy Settlers cannot be played on that board.".into()),
    };
    let (offered, problem) = (RwSignal::new(linked.clone().unwrap_or_default()), RwSignal::new(linked.err()));
    site::set_fragment("/table/", String::new());
    let take_up = move || {
        let mut new = Companion::default();
        (new.seats, new.board) = (table.game.get_untracked().seats, offered.write().take());
        table.replace(new);
    };
    if offered.read_untracked().is_some()
        && table.game.with_untracked(|game| game.starts.is_empty() && !game.is_under_way())
    {
        take_up();
    }
    html! {
        {move || problem.get().map(|why| html! { <Dialog title="The board was not opened" on_close=move || _ = problem.try_set(None)><p>{why}</p></Dialog> })}
        <Show when=move || offered.read().is_some()>
            <Dialog title="Start a new game?" on_close=move || _ = offered.try_set(None)>
                <p>"The companion has a game in progress. Playing the designed board ends it."</p>
                <form method="dialog" class="button-row">
                    <button class="button">"Keep the old game"</button>
                    <button type="button" class="button danger" on:click=move |_| take_up()>"Erase it"</button>
                </form>
            </Dialog>
        </Show>
    }
}

#[component]
pub fn TablePage() -> Html {
    site::set_title("Table companion");
    let table = TableHandle { game: RwSignal::new(load()), settings: use_settings() };
    watch(storage::track, move || {
        let stored = load();
        if *table.game.read_untracked() != stored {
            table.game.set(stored);
        }
    });
    on_cleanup(speech::stop);
    let screen = table.memo(|game| std::mem::discriminant(&game.screen));
    let is_unsaved = memo(|| storage::fault(KEY).is_some());
    let content = move || {
        screen.get();
        on_next_frame(|| _ = focus("h1"));
        match table.game.read_untracked().screen {
            Screen::Players => html! { <players::Players table /> },
            Screen::Rates(_) => html! { <rates::Rates table /> },
            Screen::Chart => html! { <chart::ChartScreen table /> },
            Screen::Construction => html! { <construction::Construction table /> },
        }
    };
    html! {
        <main class="companion">
            <Show when=move || is_unsaved.get()>
                <p class="not-saved" role="alert"><Icon name="warning" /><span><b>"Not being saved: "</b>"a reload would lose this game."</span></p>
            </Show>
            <LinkedBoard table />
            {content}
        </main>
    }
}
