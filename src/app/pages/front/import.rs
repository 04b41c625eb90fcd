//! Opening a record from a file.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::hooks::use_navigate;
use skerry_engine::Record;
use skerry_engine::record::MAX_FILE_BYTES;
use web_sys::{File, HtmlInputElement};

use crate::flow::Aside;
use crate::platform::{files, find};
use crate::saves::Slot;
use crate::ui::Icon;

async fn import(file: &File) -> Result<Slot, String> {
    // One byte past the limit is enough for the engine to refuse the file.
    let bytes = files::read(file, MAX_FILE_BYTES + 1).await.ok_or("the browser could not read it")?;
    Record::read(&bytes)
        .and_then(|record| Slot::create(record, Aside::default()))
        .map_err(|error| error.to_string())
}

#[component]
pub fn Import() -> impl IntoView {
    let problem = RwSignal::new(None::<(String, String)>);
    let navigate = use_navigate();
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        let navigate = navigate.clone();
        spawn_local(async move {
            let imported = import(&file).await;
            // Cleared, so that the same file can be picked again once it is mended.
            input.set_value("");
            match imported {
                Ok(slot) => navigate(&slot.route(), Default::default()),
                Err(why) => {
                    problem.try_set(Some((file.name(), why)));
                    request_animation_frame(|| {
                        find(".ways-in .problem")
                            .into_iter()
                            .for_each(|line| line.scroll_into_view_with_bool(false))
                    });
                }
            }
        });
    };
    view! {
        <label class="button import">
            <Icon name="import" />"Import a game"
            <input type="file" class="unseen" on:change=on_change />
        </label>
        {move || problem.get().map(|(name, why)| view! {
            <p class="problem" role="alert"><b><bdi>{name}</bdi>" was not imported: "</b>{why}"."</p>
        })}
    }
}
