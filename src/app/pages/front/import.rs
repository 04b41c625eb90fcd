//! Opening a record, a backup or a link, whether it is picked, dropped or pasted.

use leptos::ev;
use leptos::task::spawn_local;

use web_sys::{DataTransfer, File, HtmlInputElement};

use crate::html::*;
use crate::parts;
use crate::platform::{files, find, listen, site};
use crate::saves::backup::{self, Restored};
use crate::saves::import::Imported;
use crate::ui::Icon;
use crate::words::counted;

fn restored_line(restored: Restored) -> Html {
    let Restored { added, copies, here_already, left_out, has_set_aside, fault } = restored;
    let mut words = format!("Restored from the backup: {}.", counted(added, "save"));
    let more = [
        (here_already > 0, format!(" Here already: {here_already}.")),
        (copies > 0, format!(" Changed here since, and so added as copies: {copies}.")),
        (
            has_set_aside,
            " Its companion game or unsaved design differs from yours, and is under Recently deleted.".into(),
        ),
    ];
    words.extend(more.into_iter().filter(|(applies, _)| *applies).map(|(_, sentence)| sentence));
    let Some(fault) = fault else { return html! { <p class="deleted" role="status">{words}</p> } };
    let missing = if left_out > 0 { counted(left_out, "save") } else { "Some of it".into() };
    html! {
        <p class="problem" role="alert">
            {words}<b>" "{missing}" did not come in: "{fault.cause()}"."</b>" Keep the file, and import it again when there is room."
        </p>
    }
}

#[component]
pub fn Import() -> Html {
    // What was restored, or the name of what was refused and why.
    let report = RwSignal::new(None::<Result<Restored, (String, String)>>);
    let go = site::navigator();
    let take = async move |name: String, bytes: Option<Vec<u8>>| {
        let import = parts::importer()
            .await
            .map_err(|_| "the part of Skerry that reads files could not be fetched".to_owned());
        if report.is_disposed() {
            return;
        }
        match bytes.ok_or("the browser could not read it".to_owned()).and_then(|bytes| import?(&bytes)) {
            Ok(Imported::Route(route)) => return go(&route),
            Ok(Imported::Backup(restored)) => report.set(Some(Ok(restored))),
            Err(why) => report.set(Some(Err((name, why)))),
        }

        on_next_frame(|| {
            find(".import + p").into_iter().for_each(|line| line.scroll_into_view_with_bool(false))
        });
    };
    let take_file = move |file: File| {
        spawn_local(async move { take(file.name(), files::read(&file, backup::MAX_BYTES + 1).await).await })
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
    let tell = |report: Result<Restored, (String, String)>| match report {
        Ok(restored) => restored_line(restored),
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
