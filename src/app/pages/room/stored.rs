//! What a device keeps of a room.

use serde::{Deserialize, Serialize};
use skerry_design::Design;
use skerry_engine::Record;
use skerry_engine::Seat;
use skerry_engine::record::Pairs;
use skerry_remote::{Invitation, Place, Room, SecretKey};

use crate::pages::new_game::{Choice, Designed, Player};
use crate::platform::chance;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Host { room: Box<Room>, plan: Box<Plan> },
    Guest(Box<Pass>),
}

/// The game that the host has chosen, but for who plays it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Plan {
    pub choice: Choice,
    pub board_seed: String,
    /// The link of a designed board.
    pub design: Option<String>,
}

/// What brings a guest back to its seat.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pass {
    pub invitation: Invitation,
    pub key: SecretKey,
    pub promise: Option<Promise>,
    /// Those of its seats that read a language of their own.
    #[serde(default, skip_serializing_if = "Pairs::is_empty")]
    pub languages: Pairs<Seat, String>,
}

/// What a guest was first told of a game's dice.
#[derive(Clone, Serialize, Deserialize)]
pub struct Promise {
    /// The game's number in the room.
    pub game: u32,
    pub fingerprint: Option<String>,
}

impl Plan {
    pub fn choice_for(&self, places: &[Place]) -> Choice {
        let player = |place: &Place| Player { seat: place.seat, name: place.name.clone(), bot: place.bot };
        let design = self
            .design
            .as_deref()
            .and_then(|link| Design::from_link(link).ok())
            .map(|design| Designed::new(String::new(), design));
        Choice {
            players: places.iter().map(player).collect(),
            design,
            open_hands: false,
            ..self.choice.clone()
        }
    }

    pub fn record(&self, places: &[Place]) -> Result<Record, String> {
        self.choice_for(places).record(&self.board_seed, |seats| chance::seed().stream(0).below(seats))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::Role;
    use crate::saves::rooms::StoredRoom;

    #[test]
    fn a_host_s_and_a_guest_s_room_of_format_1_open_whole() {
        let sample = include_str!("../../../../tests/data/rooms-1.json");
        let rooms: Vec<StoredRoom<Role>> = serde_json::from_str(sample).unwrap();
        let [Role::Host { room, .. }, Role::Guest(pass)] = [&rooms[0].role, &rooms[1].role] else {
            panic!("not a host and a guest")
        };
        assert!(room.is_admitted(pass.key.public()) && room.invitation == pass.invitation);
        assert_eq!(json!(rooms), serde_json::from_str::<Value>(sample).unwrap());
    }
}
