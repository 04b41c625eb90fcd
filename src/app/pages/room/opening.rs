//! From an address to a room.
//!
//! | fragment | room |
//! | --- | --- |
//! | `join=CODE` | another's, by its invitation |
//! | `room=NAME` | one that is stored here |
//! | `host=SEED`, and perhaps `&` and a design's link | a new one, for the choice that was made last |
//! | `duel=SEED` | a new one, for a duel |
//! | `game=ID` | a new one, for a saved game |

use skerry_engine::Seat;
use skerry_engine::record::Pairs;
use skerry_remote::{Invitation, InvitationFault, Place, Room, SecretKey};
use skerry_screen::t;

use super::post::fresh_chance;
use super::servers::Servers;
use super::stored::{Pass, Plan, Role};
use crate::pages::new_game::Choice;
use crate::platform::{chance, site, storage};
use crate::saves::rooms::{RoomSlot, StoredRoom};
use crate::saves::{Save, Slot};

type Opened = Result<(RoomSlot, StoredRoom<Role>), String>;

fn stored(place: RoomSlot) -> Opened {
    let stored: StoredRoom<Role> = place.read().ok_or_else(|| t!("room-unknown"))?;
    // Its page went away before it had told the guests.
    if matches!(&stored.role, Role::Host { room, .. } if room.is_closed()) {
        storage::remove(&place.key());
        return Err(t!("room-unknown"));
    }
    let is_deleted = matches!(stored.role, Role::Host { .. })
        && stored.game.as_ref().is_some_and(|slot| slot.text().is_none());
    match is_deleted {
        true => Err(t!("room-game-deleted")),
        false => Ok((place, StoredRoom::new(chance::name(), stored.players, stored.game, stored.role))),
    }
}

fn join(code: &str) -> Opened {
    let invitation = Invitation::read(code).map_err(|fault| match fault {
        InvitationFault::Damaged => t!("room-link-damaged"),
        InvitationFault::Newer => t!("room-link-newer"),
    })?;
    let place = RoomSlot(invitation.name());
    if place.heading().is_some() {
        return stored(place);
    }
    let pass = Pass {
        invitation,
        key: SecretKey::new(&mut fresh_chance()),
        promise: None,
        languages: Pairs::default(),
    };
    Ok((place, StoredRoom::new(chance::name(), Pairs::default(), None, Role::Guest(pass.into()))))
}

fn host(servers: &Servers, places: Vec<Place>, plan: Plan, game: Option<Slot>) -> Opened {
    if servers.relays.is_empty() {
        return Err(t!("room-no-list"));
    }
    let mut room = Room::new(servers.relays.clone(), places, &mut fresh_chance());
    if game.is_some() {
        room.begin_game(None);
    }
    Ok((
        RoomSlot(room.invitation.name()),
        StoredRoom::new(
            chance::name(),
            Pairs::default(),
            game,
            Role::Host { room: room.into(), plan: plan.into() },
        ),
    ))
}

fn host_new_game(servers: &Servers, wanted: &str, choice: Choice) -> Opened {
    let (seed, design) =
        wanted.split_once('&').map_or((wanted, None), |(seed, design)| (seed, Some(design.to_owned())));

    let own = choice.players.iter().find(|player| player.bot.is_none());
    let (seat, name) = own.map_or((Seat::Red, String::new()), |player| (player.seat, player.name.clone()));
    // The bots of someone who usually plays alone are not meant for this table.
    let is_a_group = choice.players.iter().filter(|player| player.bot.is_none()).count() > 1;
    let bots = choice.players.iter().filter(|player| is_a_group && player.bot.is_some());
    let bots = bots.map(|player| Place {
        seat: player.seat,
        name: player.called().unwrap_or_default(),
        device: None,
        bot: player.bot,
    });
    let places = [Place { seat, name, device: None, bot: None }].into_iter().chain(bots).collect();
    let plan = Plan { choice, board_seed: seed.into(), design };
    match waiting_lobby(servers) {
        Some((place, room)) => Ok((
            place,
            StoredRoom::new(chance::name(), Pairs::default(), None, Role::Host { room, plan: plan.into() }),
        )),
        None => host(servers, places, plan, None),
    }
}

/// A room that has had no game yet. Another choice of game keeps it, and so its link.
fn waiting_lobby(servers: &Servers) -> Option<(RoomSlot, Box<Room>)> {
    RoomSlot::all().into_iter().find_map(|place| {
        let Role::Host { room, .. } = place.read::<Role>()?.role else { return None };
        let is_waiting =
            !room.has_begun() && !room.is_closed() && servers.relays.starts_with(&room.invitation.relays);
        is_waiting.then_some((place, room))
    })
}

fn host_saved_game(servers: &Servers, slot: Slot) -> Opened {
    if let Some(place) = RoomSlot::hosting(&slot) {
        return stored(place);
    }
    let save = Save::parse(&slot.text().ok_or_else(|| t!("front-no-game-note"))?)
        .map_err(skerry_screen::words::sentence)?;
    let record = save.game.record();
    let place = |&seat: &Seat| Place {
        seat,
        name: record.names.get(&seat).cloned().unwrap_or_default(),
        device: None,
        bot: save.sitting.arrangements.level_of(seat),
    };
    host(servers, record.seats.iter().map(place).collect(), Plan::default(), Some(slot))
}

/// The room, under this window's name. The error says why there is none.
pub fn open(hash: &str, servers: &Servers) -> Opened {
    match (site::fragment(hash).split_once('='), Slot::from_fragment(hash)) {
        (_, Some(slot)) => host_saved_game(servers, slot),
        (Some(("room", name)), _) => stored(RoomSlot(name.into())),
        // A design's link is decoded by its own reader.
        (Some(("host", _)), _) => {
            host_new_game(servers, hash.split_once('=').unwrap_or_default().1, Choice::remembered())
        }
        (Some(("duel", seed)), _) => host_new_game(servers, seed, Choice::duel(None)),
        (Some(("join", code)), _) => join(code),
        _ => join(""),
    }
}
