//! The game's screen in a room, with what both ends add to it.

use leptos::prelude::*;
use skerry_screen::show::effects::Sound;
use skerry_screen::show::{Frame, company};
use skerry_screen::words::{listed, name_or_colour};
use skerry_screen::{Command, t};

use super::chat::Chat;
use super::presence::Presence;
use crate::handle::GameHandle;
use crate::panels::{Company, GameScreen};
use crate::platform::{presses, site, sound, vibrate};
use crate::settings::{Language, use_settings};
use crate::ui::Interruption;

#[component]
pub fn Trouble(presence: Presence) -> impl IntoView {
    move || {
        presence.trouble.get().map(|words| view! { <p class="room-strip trouble" role="alert">{words}</p> })
    }
}

/// What the host's device and the relays can see, and how this device is connected.
#[component]
pub fn Privacy(presence: Presence) -> impl IntoView {
    view! {
        <p class="quiet" data-route=move || if presence.is_direct.get() { "direct" } else { "relayed" }>
            {move || t!(if presence.is_direct.get() { "room-direct" } else { "room-relayed" })}" "
            {t!("room-privacy")}
        </p>
    }
}

/// For a strip that can come up under a finger. It takes no press until it can have been seen.
pub fn just_appeared() -> NodeRef<leptos::html::P> {
    let strip = NodeRef::<leptos::html::P>::new();
    strip.on_load(|strip| presses::note_change(strip.into()));
    strip
}

/// Reaches someone who is looking elsewhere.
fn call(game: GameHandle, is_called: Memo<bool>) {
    let settings = use_settings();
    provide_context(Interruption(Signal::derive(move || {
        is_called.get().then(|| t!("room-phrase-your-turn"))
    })));
    Effect::new(move |was_called: Option<bool>| {
        let is_called = is_called.get();
        site::set_title(&if is_called { t!("room-your-turn") } else { game.glance(Frame::of).title });
        if is_called && was_called != Some(true) {
            vibrate();
            if !settings.read_untracked().muted {
                sound::play(Sound::Call);
            }
        }
        is_called
    });
}

#[component]
pub fn RoomTable(
    game: GameHandle,
    presence: Presence,
    say: Callback<String>,
    #[prop(into)] strip: ViewFn,
    #[prop(into)] menu: ViewFn,
    #[prop(into)] on_rematch: Callback<()>,
) -> impl IntoView {
    let shown = game.shown(company::Company::of);
    call(game, Memo::new(move |_| shown.read().is_called));
    let language = Language::get();
    let poll = Memo::new(move |_| shown.get().poll);
    let asking = move |(words, is_asked): (String, bool)| {
        let answer = move |is_allowed: bool, label: String| view! { <button type="button" class="button" on:click=move |_| game.run(Command::AllowUndo(is_allowed))>{label}</button> };
        view! { <p node_ref=just_appeared() class="room-strip" role="status"><span>{words}</span>{is_asked.then(|| (answer(false, t!("room-refuse-undo")), answer(true, t!("room-allow-undo"))))}</p> }
    };
    let away = Memo::new(move |_| {
        language.in_use.track();
        let places = presence.roster.get().into_iter().flat_map(|roster| roster.places);
        let names: Vec<_> = places
            .filter(|place| !place.is_present && place.bot.is_none())
            .map(|place| name_or_colour(&place.name, place.seat))
            .collect();
        (!names.is_empty() && presence.trouble.read().is_none())
            .then(|| t!("room-away", count = names.len(), names = listed(names)))
    });
    let strip = move || {
        view! {
            <Trouble presence />
            {move || away.get().map(|words| view! { <p class="room-strip away" role="status">{words}</p> })}
            {move || poll.get().map(asking)}
            {strip.run()}
        }
    };
    provide_context(Company {
        strip: strip.into(),
        float: (move || view! { <div data-moves=move || shown.read().moves><Chat presence say /></div> })
            .into(),
        menu: (move || view! { <h3>{t!("players")}</h3>{menu.run()}<Privacy presence /> }).into(),
        on_rematch,
        on_review: Callback::new(move |slot| presence.reviewed.set(Some(slot))),
        is_cut_off: Signal::derive(move || !game.is_hosted() && presence.trouble.read().is_some()),
    });
    view! { <GameScreen game luck=|| () /> }
}
