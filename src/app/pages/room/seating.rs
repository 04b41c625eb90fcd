//! The host's say over the room: who comes in, and who plays each seat.

use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_remote::{Holder, Knock, Place, PublicKey, Room, limits};
use skerry_screen::t;
use skerry_screen::words::{character_name, colour_name, name_or_colour, player_kind};
use skerry_table::Level;

use super::hosted::Hosted;
use super::table::just_appeared;
use crate::ui::{Icon, IconButton, Keyed, Mark, SureButton};

fn guest_name(name: &str) -> String {
    skerry_screen::words::tidy_name(name).unwrap_or_else(|| t!("room-nameless"))
}

#[component]
pub fn Knocks(hosted: Hosted) -> impl IntoView {
    let knock = move |(guest, shown): (PublicKey, Knock)| {
        let (name, seat) = (guest_name(&shown.name), shown.seat);
        let room = untrack(|| hosted.with_room(Room::clone));
        let held = room.places.iter().find(|place| Some(place.seat) == seat && room.has_begun());
        let player = held.map(|place| name_or_colour(&place.name, place.seat));
        let holder = room.guests.iter().find(|&&(key, _)| {
            key != guest && held.is_some_and(|place| place.holder() == Holder::Device(Some(key)))
        });
        let words = match (seat, player) {
            (_, Some(player)) if let Some((_, holder)) = holder => {
                t!("room-knock-ousts", name = &name, player, holder = guest_name(holder))
            }
            (_, Some(player)) => t!("room-knock-takes", name = &name, player),
            (Some(_), _) if room.has_begun() => t!("room-knock-late", name = &name),
            (Some(_), _) => t!("room-knock-plays", name = &name),
            (None, _) => t!("room-knock-watches", name = &name),
        };
        view! {
            <p node_ref=just_appeared() class="room-strip knock" role="status">
                <span>{words}</span>
                <IconButton icon="close" label=t!("room-turn-away", name = &name) on_press=move || hosted.change(|room| room.turn_away(guest)) />
                <button type="button" class="button primary" aria-label=t!("room-admit-named", name) on:click=move |_| hosted.change(|room| room.admit(guest, &shown))>{t!("room-admit")}</button>
            </p>
        }
    };
    view! { <Keyed each=move || hosted.with_room(|room| room.knocks.clone()) key=Clone::clone children=knock /> }
}

/// In the lobby, a bot with no name gets its own, and gives it up with the seat.
fn name_the_bots(room: &mut Room) {
    if room.has_begun() {
        return;
    }
    for Place { seat, name, bot, .. } in room.places.clone() {
        match bot {
            Some(_) if name.is_empty() => room.rename(seat, character_name(seat)),
            None if name == character_name(seat) => room.rename(seat, String::new()),
            _ => {}
        }
    }
}

fn holders(room: &Room) -> Vec<(Holder, String)> {
    let guests = room
        .guests
        .iter()
        .map(|(key, name)| (Holder::Device(Some(*key)), t!("room-device-of", name = guest_name(name))));
    let bots = Level::ALL.map(|level| (Holder::Bot(level), player_kind(Some(level))));
    [(Holder::Device(None), t!("room-this-device"))].into_iter().chain(guests).chain(bots).collect()
}

fn seat_row(hosted: Hosted, seat: Seat, can_arrange: bool) -> impl IntoView {
    let place = Memo::new(move |_| {
        hosted.with_room(|room| room.places.iter().find(|place| place.seat == seat).cloned())
    });
    let name = move || place.get().map(|place| name_or_colour(&place.name, seat)).unwrap_or_default();
    // In a rated game the host does not get to see a guest's hand.
    let is_open_to = move |holder: Holder| {
        holder != Holder::Device(None)
            || !hosted.is_at_stake()
            || place.read().as_ref().is_some_and(|place| place.device.is_none())
    };
    let holders = Memo::new(move |_| {
        hosted.with_room(holders).into_iter().filter(|&(holder, _)| is_open_to(holder)).collect::<Vec<_>>()
    });
    let proposed = RwSignal::new(None::<Holder>);
    let option = move |(index, (holder, label)): (usize, (Holder, String))| {
        view! { <option value=index prop:selected=move || proposed.get().or(place.read().as_ref().map(Place::holder)) == Some(holder)>{label}</option> }
    };
    let give = move |event| {
        let holder = event_target_value(&event)
            .parse()
            .ok()
            .and_then(|index: usize| Some(holders.read_untracked().get(index)?.0));
        match holder {
            Some(Holder::Bot(_)) if hosted.is_at_stake() => proposed.set(holder),
            // Another device would be shown this hand, and that cannot be taken back.
            Some(Holder::Device(device))
                if !can_arrange && place.get_untracked().is_some_and(|place| place.device != device) =>
            {
                proposed.set(holder)
            }
            _ => {
                proposed.set(None);
                hosted.change(|room| {
                    holder.into_iter().for_each(|holder| room.give(seat, holder));
                    name_the_bots(room);
                });
            }
        }
    };
    let confirmation = move |holder: Holder| {
        let confirm = move |_| {
            proposed.set(None);
            hosted.change(|room| room.give(seat, holder));
        };
        view! { <li><button type="button" class="button primary" on:click=confirm>{t!(if matches!(holder, Holder::Bot(_)) { "room-resign-for" } else { "room-hand-over" }, name = untrack(name))}</button></li> }
    };
    let rename = move |event| hosted.change(|room| room.rename(seat, event_target_value(&event)));
    let is_away = move || {
        hosted
            .presence
            .roster
            .read()
            .iter()
            .flat_map(|roster| &roster.places)
            .any(|place| place.seat == seat && !place.is_present)
    };
    view! {
        <li data-place=seat.word()>
            <Mark seat />
            {match can_arrange {
                true => view! { <input type="text" aria-label=t!("room-name-of", colour = seat) placeholder=colour_name(seat) maxlength=limits::NAME_CHARS autocomplete="off" prop:value=move || place.get().map(|place| place.name).unwrap_or_default() on:input=rename /> }.into_any(),
                false => view! { <b><bdi>{name}</bdi></b> }.into_any(),
            }}
            <small hidden=move || !is_away()>{t!("room-is-away")}</small>
            <select aria-label=move || t!("who-plays", name = name()) disabled=move || hosted.is_kept_by_bot(seat) on:change=give>{move || holders.get().into_iter().enumerate().map(option).collect_view()}</select>
            {can_arrange.then(|| view! {
                <IconButton icon="up" label=Signal::derive(move || t!("room-move-up", name = name())) on_press=move || hosted.change(|room| room.move_up(seat)) />
                <IconButton icon="close" label=Signal::derive(move || t!("room-remove-seat", name = name())) on_press=move || hosted.change(|room| room.remove_place(seat)) />
            })}
        </li>
        {move || proposed.get().map(confirmation)}
    }
}

#[component]
pub fn Seating(hosted: Hosted) -> impl IntoView {
    let can_arrange = !untrack(|| hosted.with_room(Room::has_begun));
    let seats = Memo::new(move |_| {
        hosted.with_room(|room| room.places.iter().map(|place| place.seat).collect::<Vec<_>>())
    });
    let add = move |bot: Option<Level>, label: String| {
        let add = move |_| {
            hosted.change(|room| {
                room.add_place(Place { seat: Seat::Red, name: String::new(), device: None, bot });
                name_the_bots(room);
            })
        };
        view! { <button type="button" class="button" disabled=move || seats.read().len() == Seat::ALL.len() on:click=add><Icon name="plus" />{label}</button> }
    };
    let device = move |(guest, name): (PublicKey, String)| {
        let name = guest_name(&name);
        view! {
            <li>
                <SureButton label=t!("room-remove-device", name = &name) question=t!("room-remove-sure", name) on_sure=move || hosted.change(|room| room.remove(guest)) />
            </li>
        }
    };
    view! {
        <ol class="room-seats"><Keyed each=move || seats.get() key=|&seat| seat children=move |seat| seat_row(hosted, seat, can_arrange) /></ol>
        {can_arrange.then(|| view! {
            <div class="button-row">{add(Some(Level::Medium), t!("room-add-bot"))}{add(None, t!("room-add-player"))}</div>
            <p class="quiet" hidden=move || hosted.with_room(|room| room.seats_at(None).is_empty())>{t!("room-shared-board")}</p>
        })}
        <ul class="room-devices"><Keyed each=move || hosted.with_room(|room| room.guests.clone()) key=Clone::clone children=device /></ul>
    }
}
