//! What the host sees: the lobby, and then the game.

use std::time::Duration;

use leptos::prelude::*;
use skerry_remote::Room;
use skerry_screen::words::{conduct_summary, in_a_row, name_or_colour, preset_name, rules_summary};
use skerry_screen::{Command, t};

use super::frame::Frame;
use super::hosted::Hosted;
use super::review::or_the_review;
use super::seating::{Knocks, Seating};
use super::table::{Privacy, RoomTable, Trouble};
use crate::handle::GameHandle;
use crate::platform::site;
use crate::saves::Slot;
use crate::settings::reworded;
use crate::share::{QrCode, ShareLink, address};
use crate::ui::{Afresh, Dialog, Notice, SureButton};

/// How long a closed room stays to tell its guests.
const FAREWELL: Duration = Duration::from_secs(2);

#[component]
fn Invite(hosted: Hosted) -> impl IntoView {
    let link =
        address("/room/", &format!("join={}", untrack(|| hosted.with_room(|room| room.invitation.code()))));
    view! { <section class="invitation"><QrCode text=link.clone() /><ShareLink address=link of="room" /></section> }
}

#[component]
fn Close(hosted: Hosted) -> impl IntoView {
    let replace = site::replacer();
    let close = move || {
        let (place, route) =
            (hosted.place(), hosted.slot.get_untracked().map_or("/".into(), |slot| slot.route()));
        hosted.change(Room::close);
        set_timeout(
            move || {
                crate::platform::storage::remove(&place.key());
                if !hosted.slot.is_disposed() {
                    replace(&route);
                }
            },
            FAREWELL,
        );
    };
    let label = t!(if hosted.slot.read_untracked().is_some() { "room-to-one-device" } else { "room-close" });
    // At one device, the host could play and resign for the guests.
    if hosted.is_at_stake()
        && untrack(|| {
            hosted.with_room(|room| {
                room.places.iter().any(|place| place.device.is_some() && place.bot.is_none())
            })
        })
    {
        return view! { <p class="quiet">{t!("room-close-rated")}</p> }.into_any();
    }
    view! { <SureButton label question=t!("room-close-sure") on_sure=close /> }.into_any()
}

fn lobby(hosted: Hosted) -> AnyView {
    let places = Memo::new(move |_| hosted.with_room(|room| room.places.clone()));
    let summary = move || {
        let choice = hosted.plan.read_value().choice_for(&places.read());
        in_a_row([
            choice
                .rules()
                .map_or_else(|| preset_name(choice.preset), |rules| rules_summary(choice.preset, &rules)),
            conduct_summary(choice.conduct),
            match choice.players.iter().find(|player| Some(player.seat) == choice.first) {
                Some(first) => t!("room-begins", name = name_or_colour(&first.name, first.seat)),
                None => t!("room-chance-begins"),
            },
        ])
    };
    let record = move || match places.read().len() {
        0 | 1 => Err(t!("room-too-few")),
        _ => hosted.plan.read_value().record(&places.read()),
    };
    let is_awaited =
        move || hosted.with_room(|room| room.knocks.iter().any(|(_, knock)| knock.seat.is_some()));
    let fault = Memo::new(move |_| is_awaited().then(|| t!("room-knocks-first")).or_else(|| record().err()));
    let start = move |_| {
        let sitting = hosted.plan.read_value().choice_for(&places.read_untracked()).sitting();
        untrack(record).and_then(|record| hosted.begin(record, sitting)).ok();
    };
    view! {
        <Frame title=t!("room-lobby")>
            <div class="form">
                <Trouble presence=hosted.presence />
                <Invite hosted />
                <section>
                    <h2>{t!("players")}</h2>
                    <p class="quiet">{summary}" "<a href=site::href("/#new")>{t!("room-change-game")}</a></p>
                    <Seating hosted />
                </section>
                <section><Privacy presence=hosted.presence /><Close hosted /></section>
            </div>
            <footer class="start">
                <Knocks hosted />
                <p class="quiet company" role="status">{fault}</p>
                <button type="button" class="button primary large" disabled=move || fault.read().is_some() on:click=start>{t!("ui-start-game")}</button>
            </footer>
        </Frame>
    }
    .into_any()
}

fn table(hosted: Hosted, slot: Slot, shows_invitation: RwSignal<bool>) -> AnyView {
    let here = hosted.with_room(|room| room.seats_at(None));
    let game = match GameHandle::open(slot.clone(), slot.text().unwrap_or_default(), Some(here)) {
        Ok(game) => game,
        Err(why) => return view! { <Notice title=t!("front-cannot-open")>{t!("front-cannot-open-note", why)}</Notice> }.into_any(),
    };
    game.change(|host| host.open_hands(false));
    hosted.game.set_value(Some(game));
    hosted.change(|_| ());
    Effect::watch(move || game.with_host(|_| ()), move |_, _, _| hosted.report(), false);
    let resignations = Memo::new(move |_| game.with_host(|host| host.table().arrangements().resigned.len()));
    Effect::watch(move || resignations.get(), move |_, _, _| hosted.change(|_| ()), false);
    let on_rematch = Callback::new(move |()| {
        if let Err(why) = hosted.rematch() {
            game.run(Command::Warn(t!("no-rematch", why)));
        }
    });
    let strip = move || {
        view! {
            <Show when=move || shows_invitation.get() fallback=move || view! { <Knocks hosted /> }>
                <Dialog title=t!("room-lobby") on_close=move || shows_invitation.set(false)><Knocks hosted /><Invite hosted /></Dialog>
            </Show>
        }
    };
    let menu =
        move || view! { <Seating hosted /><h3>{t!("room-lobby")}</h3><Invite hosted /><Close hosted /> };
    let say = Callback::new(move |text: String| hosted.change(|room| room.say(None, &text)));
    or_the_review(hosted.presence, (move || view! { <Knocks hosted /> }).into(), on_rematch, move || {
        view! { <RoomTable game presence=hosted.presence say strip menu on_rematch /> }.into_any()
    })
}

pub fn host_page(hosted: Hosted) -> AnyView {
    // A saved game that has just been opened to others has nobody to play with yet.
    let shows_invitation = RwSignal::new(hosted.with_room(|room| room.has_begun() && room.guests.is_empty()));
    let page = move || {
        hosted
            .slot
            .get()
            .map_or_else(|| reworded(move || lobby(hosted)), |slot| table(hosted, slot, shows_invitation))
    };
    view! { <Afresh key=move || hosted.slot.get()>{page()}</Afresh> }.into_any()
}
