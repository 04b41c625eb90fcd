//! The choice for a duel. It leaves the usual one as it is.

use skerry_engine::Seat;
use skerry_table::{Conduct, Level};

use super::{Choice, Player};
use crate::platform::storage;

const KEY: &str = "duel";

impl Choice {
    /// The first person of the usual table, against a bot, or with `None` against the second.
    pub fn duel(rival: Option<Level>) -> Self {
        let first = || Self {
            players: Self::remembered().players,
            conduct: Conduct { is_rated: true, ..Conduct::default() },
            ..Self::default()
        };
        let Self { mut players, conduct, .. } =
            storage::read(KEY).map_or_else(first, Self::with_present_names);
        players.retain(|player| player.bot.is_none());
        if players.is_empty() {
            players.push(Player { seat: Seat::Red, name: String::new(), bot: None });
        }
        let mut duel = Self { players, conduct, is_duel: true, ..Self::default() };
        duel.set_count(2);
        duel.against(rival)
    }

    pub fn against(mut self, rival: Option<Level>) -> Self {
        if let Some(second) = self.players.get_mut(1).filter(|_| rival.is_some()) {
            (second.bot, second.name) = (rival, String::new());
        }
        self
    }

    pub fn remember_as_duel(&self) {
        storage::remember(KEY, self);
    }
}
