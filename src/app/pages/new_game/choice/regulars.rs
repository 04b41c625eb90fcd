//! Seating someone who has played before, in one tap.

use skerry_league::{Person, key_of};

use super::{Choice, Player};
use crate::league::people;

impl Player {
    fn is_named_person(&self) -> bool {
        self.bot.is_none() && !self.name.trim().is_empty()
    }
}

impl Choice {
    /// The keys of the people who have a name.
    pub fn seated_keys(&self) -> Vec<String> {
        self.players
            .iter()
            .filter(|player| player.is_named_person())
            .map(|player| key_of(&player.name, player.seat))
            .collect()
    }

    /// The same people, by the names that they have now.
    pub(super) fn with_present_names(mut self) -> Self {
        let roster = people::roster();
        for player in self.players.iter_mut().filter(|player| player.bot.is_none()) {
            if let Some(name) = people::new_name(&roster, &player.name, player.seat) {
                player.name = name;
            }
        }
        self
    }

    /// They take a nameless person's place, or else a bot's, or else a new one, in their own colour if nobody named has it.
    pub fn seat(&mut self, person: &Person) {
        if self.players.iter().all(Player::is_named_person) && !self.is_duel {
            self.set_count(self.players.len() + 1);
        }
        let free = (0..self.players.len()).filter(|&index| !self.players[index].is_named_person());
        let Some(index) = free.min_by_key(|&index| self.players[index].bot.is_some()) else { return };
        if !self.players.iter().any(|player| player.seat == person.colour && player.is_named_person()) {
            self.set_colour(index, person.colour);
        }
        (self.players[index].name, self.players[index].bot) = (person.name.clone(), None);
    }

    /// Their place goes with them, if a game for two with a person in it is left.
    pub fn unseat(&mut self, key: &str) {
        let Some(index) = self
            .players
            .iter()
            .position(|player| player.is_named_person() && key_of(&player.name, player.seat) == key)
        else {
            return;
        };
        self.players[index].name.clear();
        if self.players.len() > 2 && self.players.iter().filter(|player| player.bot.is_none()).count() > 1 {
            self.players.remove(index);
            self.set_count(self.players.len());
        }
    }
}
