//! The game's screen. Each panel draws a part of a [`Screen`](skerry_screen::show::Screen), and sends commands.

mod announcer;
mod bots;
mod clocks;
mod company;
mod dice;
mod die;
mod dock;
mod fingerprint;
mod focus;
mod keys;
mod motion;
mod parts;
mod reader;
mod seats;
mod sheets;
mod spectacle;
mod stage;
mod ticker;
mod tip;

use leptos::prelude::*;
use leptos::task::spawn_local;
use skerry_screen::show::Frame;
use skerry_screen::words::record_error_words;
use skerry_screen::{Command, Outing, Sheet, t};

use crate::board::Viewpoint;
use crate::handle::GameHandle;
use crate::platform::{screen_is, site, storage};
use crate::saves::{Sitting, Slot, rematch};
use crate::ui::{Afresh, Dialog, Keyed, fetched, not_fetched_note, on_arrival, open_entry};
pub use company::Company;
pub use die::pips;
pub use fingerprint::Fingerprint;

/// These are the style sheets' own queries.
const DESKTOP: &str = "(orientation: landscape) and (width >= 1180px) and (height >= 640px)";
const TABLET: &str = "(orientation: portrait) and (width >= 700px)";

fetched!(sheets, fn sheet_body(game: GameHandle, sheet: Sheet, close: Callback<()>, luck: ViewFn) => sheets::body(game, sheet, close).unwrap_or_else(|| luck.run()));
fetched!(sheets, fn side_panels(game: GameHandle, has_forecast: bool) => sheets::side_panels(game, has_forecast));
fetched!(sheets, fn ready_sheets() => ());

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
    let (sheet, language) = (RwSignal::new(None), reader::follow_the_reader(game));
    let has_knights = game.glance(|now| now.public.rules().has_knights());
    let has_harbourmaster = game.glance(|now| now.public.rules().harbourmaster);
    let is_at_sea = game.glance(|now| now.public.rules().ships);
    focus::keep_focus(game, sheet);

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
            Some(Err(why)) => game.run(Command::Warn(t!("no-rematch", why = record_error_words(why)))),
            None => {}
        },
    });
    Effect::watch(storage::track, move |_, _, _| _ = game.catch_up(), false);
    keys::listen_for_keys(game);
    let revision = game.part(|screen| &screen.revision);
    Effect::watch(move || revision.get(), move |_, _, _| game.pointed.set(None), false);
    // Once play has begun the sheets are fetched, so that none is waited for.
    let has_begun = Memo::new(move |_| revision.get() > 0);
    Effect::watch(move || has_begun.get(), |_, _, _| spawn_local(async { _ = ready_sheets().await }), false);

    let close = move || sheet.set(None);
    let dialog = move |open: Sheet| {
        let luck = luck.clone();
        Suspend::new(async move {
            let body = sheet_body(game, open, Callback::new(move |()| close()), luck)
                .await
                .unwrap_or_else(|_| not_fetched_note());
            view! { <Dialog title=open.title() on_close=close>{body}</Dialog> }
        })
    };
    // Nothing is spent on what a phone has no room for.
    let (is_wide, is_tablet) = (screen_is(DESKTOP), screen_is(TABLET));
    let viewpoint = Viewpoint::default();
    let worded = move || {
        let (frame, strip, dialog) = (game.glance(Frame::of), strip.clone(), dialog.clone());
        let (title, has_forecast) = (frame.title.clone(), frame.has_forecast);
        site::set_title(&title);
        view! {
            <h1 class="unseen" tabindex="-1">{title}</h1>
            <seats::Seats game is_roomy=Memo::new(move |_| is_wide.get() || is_tablet.get()) />
            <stage::Stage game frame strip has_side_log=is_wide viewpoint />
            <dock::Dock game />
            {move || is_wide.get().then(|| on_arrival(Box::pin(side_panels(game, has_forecast)), || view! { <section class="side side-log">{not_fetched_note()}</section> }.into_any()))}
            <Keyed each=move || sheet.get() key=|&open| open children=dialog />
        }
    };
    view! {
        <main class="game" class:guided=game.part(|screen| &screen.is_guided) class:onlooker=game.shown(|now| now.is_onlooker()) class:with-knights=has_knights class:with-harbours=has_harbourmaster class:at-sea=is_at_sea>
            <Afresh key=move || language.get()>{worded()}</Afresh>
            <motion::Motion game />
            <announcer::Announcer game />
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
