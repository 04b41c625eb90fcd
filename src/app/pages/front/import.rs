//! Opening a record, a backup or a link, whether it is picked, dropped or pasted.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use skerry_screen::t;
use skerry_screen::words::{in_a_row, tidy_name};
use web_sys::{DataTransfer, File, HtmlInputElement};

use crate::platform::{files, find, listen, site};
use crate::saves::backup::{self, Restored};
use crate::saves::import::{Imported, Outcome, import};
use crate::ui::{Icon, fetched};

fetched!(sheets, fn read_file(bytes: Vec<u8>) -> Outcome => import(&bytes));

fn restored_line(restored: Restored) -> AnyView {
    let Restored { added, copies, here_already, left_out, has_set_aside, fault, results } = restored;
    let sentences = [
        (true, t!("front-restored", count = added)),
        (results > 0, t!("front-results", count = results)),
        (here_already > 0, t!("front-here-already", count = here_already)),
        (copies > 0, t!("front-copies", count = copies)),
        (has_set_aside, t!("front-set-aside")),
    ];
    let words = in_a_row(sentences.into_iter().filter_map(|(applies, sentence)| applies.then_some(sentence)));
    let Some(fault) = fault else { return view! { <p class="deleted" role="status">{words}</p> }.into_any() };
    let id = if left_out > 0 { "front-left-out" } else { "front-partly-left-out" };
    view! {
        <p class="problem" role="alert">
            {words}" "<b>{t!(id, count = left_out, why = fault.cause())}</b>" "{t!("front-keep-the-file")}
        </p>
    }
    .into_any()
}

#[component]
pub fn Import() -> impl IntoView {
    // What was restored, or the name of what was refused and why.
    let report = RwSignal::new(None::<Result<Restored, (String, String)>>);
    let go = site::navigator();
    let show = move |name: String, outcome: Outcome| {
        if report.is_disposed() {
            return;
        }
        match outcome {
            Ok(Imported::Route(route)) => return go(&route),
            Ok(Imported::Backup(restored)) => report.set(Some(Ok(restored))),
            Err(why) => report.set(Some(Err((name, why)))),
        }

        request_animation_frame(|| {
            find(".import + p").into_iter().for_each(|line| line.scroll_into_view_with_bool(false))
        });
    };
    let take = move |name: String, bytes: Option<Vec<u8>>| {
        let Some(bytes) = bytes else { return show(name, Err(t!("front-unreadable"))) };
        spawn_local(async move {
            show(name, read_file(bytes).await.unwrap_or_else(|_| Err(t!("front-importer-not-fetched"))))
        });
    };
    let take_file = move |file: File| {
        spawn_local(async move { take(file.name(), files::read(&file, backup::MAX_BYTES + 1).await) })
    };
    let take_transfer = move |transfer: Option<DataTransfer>| {
        let Some(transfer) = transfer.filter(|_| find("dialog[open]").is_none()) else { return };
        match (transfer.files().and_then(|files| files.get(0)), transfer.get_data("text/plain")) {
            (Some(file), _) => take_file(file),
            (None, Ok(text)) if !text.is_empty() => take(t!("front-the-text"), Some(text.into_bytes())),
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
    let tell = |report: Result<Restored, (String, String)>| {
        match report {
        Ok(restored) => restored_line(restored),
        Err((name, why)) => {
            view! { <p class="problem" role="alert"><b>{t!("front-not-imported", name = tidy_name(&name).unwrap_or_default())}" "</b>{why}"."</p> }.into_any()
        }
    }
    };
    view! {
        <label class="button import">
            <Icon name="import" />{t!("front-import-a-game-or-a-backup")}
            <input type="file" class="unseen" on:change=on_change />
        </label>
        {move || report.get().map(tell)}
    }
}
