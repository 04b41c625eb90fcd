//! Opening a record or a backup, whether it is picked, dropped or pasted.

use leptos::ev;
use leptos::task::spawn_local;
use leptos_router::hooks::use_navigate;
use web_sys::{DataTransfer, File, HtmlInputElement};

use super::entry::{Entries, Entry};
use crate::html::*;
use crate::parts;
use crate::platform::{files, find, listen};
use crate::saves::backup;
use crate::saves::import::Imported;
use crate::ui::Icon;
use crate::words::counted;

#[component]
pub fn Import(entries: Entries) -> Html {
    // What was restored, or the name of what was refused and why.
    let report = RwSignal::new(None::<Result<usize, (String, String)>>);
    let navigate = StoredValue::new_local(use_navigate());
    let take = async move |name: String, bytes: Option<Vec<u8>>| {
        let import = parts::importer()
            .await
            .map_err(|_| "the part of Skerry that reads files could not be fetched".to_owned());
        if report.is_disposed() {
            return;
        }
        match bytes.ok_or("the browser could not read it".to_owned()).and_then(|bytes| import?(&bytes)) {
            Ok(Imported::Game(slot)) => return navigate.get_value()(&slot.route(), Default::default()),
            Ok(Imported::Backup(count)) => report.set(Some(Ok(count))),
            Err(why) => report.set(Some(Err((name, why)))),
        }
        Entry::list(entries);
        on_next_frame(|| {
            find(".import + p").into_iter().for_each(|line| line.scroll_into_view_with_bool(false))
        });
    };
    let take_file = move |file: File| {
        spawn_local(async move { take(file.name(), files::read(&file, backup::MAX_BYTES).await).await })
    };
    let take_transfer = move |transfer: Option<DataTransfer>| {
        let Some(transfer) = transfer.filter(|_| find("dialog[open]").is_none()) else { return };
        match (transfer.files().and_then(|files| files.get(0)), transfer.get_data("text/plain")) {
            (Some(file), _) => take_file(file),
            (None, Ok(text)) if !text.is_empty() => {
                spawn_local(async move { take("The text".into(), Some(text.into_bytes())).await })
            }
            _ => {}
        }
    };
    listen(ev::dragover, |event| event.prevent_default());
    listen(ev::drop, move |event| {
        event.prevent_default();
        take_transfer(event.data_transfer());
    });
    listen(ev::Custom::<web_sys::ClipboardEvent>::new("paste"), move |event| {
        take_transfer(event.clipboard_data())
    });
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        input.files().and_then(|files| files.get(0)).into_iter().for_each(take_file);
        // Cleared, so that the same file can be picked again once it is mended.
        input.set_value("");
    };
    let tell = |report: Result<usize, (String, String)>| match report {
        Ok(count) => {
            html! { <p class="deleted" role="status">"Restored from the backup: "{counted(count as u32, "save")}"."</p> }
        }
        Err((name, why)) => {
            html! { <p class="problem" role="alert"><b><bdi>{name}</bdi>" was not imported: "</b>{why}"."</p> }
        }
    };
    html! {
        <label class="button import">
            <Icon name="import" />"Import a game or a backup"
            <input type="file" class="unseen" on:change=on_change />
        </label>
        {move || report.get().map(tell)}
    }
}
