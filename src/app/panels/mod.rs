//! The game's screen. Each panel draws a part of a [`Screen`](skerry_screen::show::Screen), and sends commands.

mod announcer;
mod bots;
mod company;
mod dice;
mod dock;
mod fingerprint;
mod focus;
mod motion;
mod parts;
mod seats;
mod sheets;
mod stage;
mod tip;

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use skerry_screen::show::Frame;
use skerry_screen::{Command, Outing, Sheet, t};

use crate::handle::GameHandle;
use crate::platform::{find, listen, screen_is, site, storage};
use crate::saves::{Sitting, Slot, rematch};
use crate::ui::{Dialog, open_entry};
pub use company::Company;
pub use fingerprint::Fingerprint;

/// These are the style sheets' own queries.
const DESKTOP: &str = "(orientation: landscape) and (width >= 1180px) and (height >= 640px)";
const TABLET: &str = "(orientation: portrait) and (width >= 700px)";

#[component]
pub fn GameScreen(
    game: GameHandle,
    /// What stands above the board of a position that is only being tried. It has no bots and no hints.
    #[prop(optional, into)]
    strip: Option<ViewFn>,
    /// What the sheet "The game so far" shows.
    #[prop(into)]
    luck: ViewFn,
    /// Called when a guided game is over and another is asked for.
    #[prop(optional, into)]
    on_new_game: Option<Callback<()>>,
) -> impl IntoView {
    let (frame, sheet) = (game.glance(Frame::of), RwSignal::new(None));
    let (title, has_knights, has_forecast) = (frame.title.clone(), frame.has_knights, frame.has_forecast);
    site::set_title(&title);
    focus::keep_focus(game);

    let (read, go, company) = (open_entry(), site::navigator(), use_context::<Company>());
    game.on_outing(move |outing| match outing {
        Outing::Open(open) => sheet.set(Some(open)),
        Outing::Read(topic) => read(topic),
        Outing::NewGame => on_new_game.into_iter().for_each(|callback| callback.run(())),
        Outing::Rematch if let Some(company) = &company => company.on_rematch.run(()),
        Outing::Rematch => match game
            .with_host(|host| Slot::create(rematch(host.table().record()), Sitting::of(host).habits()))
        {
            Some(Ok(slot)) => go(&slot.route()),
            Some(Err(why)) => game.run(Command::Warn(t!("no-rematch", why = why.to_string()))),
            None => {}
        },
    });
    Effect::watch(storage::track, move |_, _, _| _ = game.catch_up(), false);
    listen(ev::keydown, move |event: KeyboardEvent| match event.key().as_str() {
        _ if find("dialog[open]").is_some() => {}
        "Escape" => game.run(Command::Cancel),
        "z" if event.ctrl_key() || event.meta_key() => game.run(Command::Undo),
        _ => {}
    });

    let close = move || sheet.set(None);
    let dialog = move |open: Sheet| {
        let body = sheets::body(game, open, Callback::new(move |()| close())).unwrap_or_else(|| luck.run());
        view! { <Dialog title=open.title() on_close=close>{body}</Dialog> }
    };
    // Nothing is spent on what a phone has no room for.
    let (is_wide, is_tablet) = (screen_is(DESKTOP), screen_is(TABLET));
    view! {
        <main class="game" class:guided=game.part(|screen| &screen.is_guided) class:with-knights=has_knights>
            <h1 class="unseen" tabindex="-1">{title}</h1>
            <seats::Seats game is_roomy=Memo::new(move |_| is_wide.get() || is_tablet.get()) />
            <stage::Stage game frame strip />
            <dock::Dock game />
            <section class="side side-log" aria-label=Sheet::Log.title()>
                <Show when=move || is_wide.get()><sheets::SideLog game has_forecast /></Show>
            </section>
            <section class="side side-facts" aria-label=t!("supplies") tabindex="0">
                <Show when=move || is_wide.get()><sheets::SuppliesList game /></Show>
            </section>
            <motion::Motion game />
            <announcer::Announcer game />
            <For each=move || sheet.get() key=|&open| open children=dialog />
        </main>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_style_sheet_has_the_same_shapes_of_screen() {
        let styles = include_str!("../../../style/game.css");
        for query in [super::DESKTOP, super::TABLET] {
            assert!(styles.contains(&format!("@media {query} {{")), "{query}");
        }
    }
}
