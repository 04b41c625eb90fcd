//! The list of saved games.

use leptos::ev::SubmitEvent;
use skerry_engine::record::MAX_NAME_CHARS;
use skerry_engine::{Phase, Role, Seat};
use wasm_bindgen::JsValue;

use crate::html::*;
use crate::platform::{files, focus, site};
use crate::saves::{Save, Slot};
use crate::sorting::sort_by_key;
use crate::ui::{Dialog, Icon, IconButton, Mark};
use crate::words::{Names, game_title, listed, preset_name};

#[derive(Clone, PartialEq)]
struct Summary {
    title: String,
    status: String,
    /// Each seat's public score.
    scores: Vec<(Seat, u8)>,
    is_over: bool,
    played: f64,
}

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub slot: Slot,
    /// Or why the save cannot be opened.
    summary: Result<Summary, String>,
}

fn summary(save: &Save) -> Summary {
    let (table, record) = (save.game.view(None), save.game.record());
    let names = Names::of(record);
    let status = match table.phase() {
        Phase::Over { winners, .. } => format!("{} won", listed(winners.iter().map(|seat| names.get(seat)))),
        _ if table.role() == Role::Opening => "setting up".into(),
        _ => format!("{} to play", names.get(table.active())),
    };
    Summary {
        title: game_title(record),
        status: format!("{} · {status}", preset_name(record.rules.preset)),
        scores: table.order().iter().map(|&seat| (seat, table.score(seat).total)).collect(),
        is_over: table.waiting().is_empty(),
        played: save.played,
    }
}

impl Entry {
    /// The last played comes first.
    pub fn all() -> Vec<Self> {
        let entry = |slot: Slot| {
            let text = slot.text()?;
            let summary = Save::parse(&text).map(|save| {
                let summary = summary(&save);
                save.keep_ready(text);
                summary
            });
            Some(Self { slot, summary })
        };
        let mut entries: Vec<Self> = Slot::all().into_iter().filter_map(entry).collect();
        let played = |entry: &Self| entry.summary.as_ref().map_or(0.0, |summary| summary.played);
        sort_by_key(&mut entries, |entry| -played(entry));
        entries
    }

    pub fn is_unfinished(&self) -> bool {
        self.summary.as_ref().is_ok_and(|summary| !summary.is_over)
    }

    pub fn title(&self) -> String {
        self.summary.as_ref().map_or("A game that cannot be opened".into(), |summary| summary.title.clone())
    }

    /// A save that cannot be read is handed over just as it is stored.
    fn export(&self) {
        let text = self.slot.text().unwrap_or_default();
        files::download(&self.title(), &Save::parse(&text).map_or(text, |save| save.game.record().to_json()));
    }
}

fn day(time: f64) -> String {
    let options = js_sys::JSON::parse(r#"{"day":"numeric","month":"short"}"#).unwrap_or(JsValue::UNDEFINED);
    js_sys::Date::new(&time.into()).to_locale_date_string("en-GB", &options).into()
}

fn row(entry: Entry, editing: RwSignal<Option<Entry>>) -> Html {
    let title = entry.title();
    let score = |(seat, points): (Seat, u8)| html! { <span class="stat"><Mark seat />{points}</span> };
    let body = match entry.summary.clone() {
        Ok(summary) => html! {
            <a href=site::href(&entry.slot.route())>
                <b>{summary.title}</b>
                <small>{summary.status}</small>
                {entry.slot.fault().map(|_| html! { <small class="why-not">"Not saved. Export it before you close this page."</small> })}
                <span class="stats">{summary.scores.into_iter().map(score).collect_html()}<small>{day(summary.played)}</small></span>
            </a>
        },
        Err(why) => html! { <div><b>{title.clone()}</b><small>"It is kept, but "{why}"."</small></div> },
    };
    let review = entry.summary.as_ref().is_ok_and(|summary| summary.is_over).then(|| {
        html! { <a class="icon-button" href=site::href(&entry.slot.review_route()) aria-label=format!("Review: {title}") title="Review"><Icon name="chart" /></a> }
    });
    html! {
        <li>
            {body}
            {review}
            <IconButton icon="more" label=format!("Rename, export or delete: {title}") on_press=move || editing.set(Some(entry.clone())) />
        </li>
    }
}

#[component]
pub fn SavedGames(entries: RwSignal<Vec<Entry>>) -> Html {
    let editing = RwSignal::new(None::<Entry>);
    // The game deleted last, with the text that would bring it back.
    let deleted = RwSignal::new(None::<(Entry, String)>);
    let refresh = move |then_focus: &'static str| {
        editing.set(None);
        entries.set(Entry::all());
        after_paint(move || _ = focus(then_focus));
    };
    let editor = move |entry: Entry| {
        let (title, can_rename, entry) =
            (RwSignal::new(entry.title()), entry.summary.is_ok(), StoredValue::new(entry));
        let rename = move |event: SubmitEvent| {
            event.prevent_default();
            entry.read_value().slot.rename(&title.get_untracked());
            refresh(".saved a");
        };
        let delete = move |_| {
            let entry = entry.get_value();
            deleted.set(entry.slot.text().map(|text| (entry.clone(), text)));
            entry.slot.delete();
            refresh(".deleted button");
        };
        html! {
            <Dialog title="Saved game" on_close=move || editing.set(None)>
                <Show when=move || can_rename>
                    <form class="rename" on:submit=rename>
                        <input type="text" aria-label="Name of the game" maxlength=MAX_NAME_CHARS prop:value=title on:input=move |event| title.set(event_target_value(&event)) />
                        <button type="submit" class="button"><Icon name="rename" />"Rename"</button>
                    </form>
                </Show>
                <div class="button-row">
                    <button type="button" class="button" on:click=move |_| entry.read_value().export()><Icon name="export" />"Export"</button>
                    <button type="button" class="button danger" on:click=delete><Icon name="delete" />"Delete"</button>
                </div>
            </Dialog>
        }
    };
    let way_back = move |(entry, text): (Entry, String)| {
        let title = entry.title();
        let restore = move |_| {
            entry.slot.restore(&text);
            deleted.set(None);
            refresh(".saved a");
        };
        html! {
            <p class="deleted" role="status">
                <span>"Deleted: "<bdi>{title}</bdi></span>
                <button type="button" class="button" on:click=restore><Icon name="undo" />"Undo"</button>
            </p>
        }
    };
    html! {
        {move || deleted.get().map(way_back)}
        <Show when=move || !entries.read().is_empty()>
            <h2>"Saved games"</h2>
            <ul class="saved">{move || entries.get().into_iter().map(|entry| row(entry, editing)).collect_html()}</ul>
        </Show>
        {move || editing.get().map(editor)}
    }
}
