//! What one member's games add up to.

use std::cmp::Ordering;

use crate::{Appearance, GameResult, League, Member, Player};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
}

/// How often a member finished ahead of one rival, level, and behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meetings {
    pub ahead: u32,
    pub level: u32,
    pub behind: u32,
}

impl Tally {
    /// In percent.
    pub fn share(self) -> u32 {
        (100 * self.wins + self.games / 2) / self.games.max(1)
    }

    fn count(&mut self, has_won: bool) {
        (self.games, self.wins) = (self.games + 1, self.wins + u32::from(has_won));
    }
}

impl Meetings {
    pub fn total(self) -> u32 {
        self.ahead + self.level + self.behind
    }
}

fn row_for<K: PartialEq, V: Default>(rows: &mut Vec<(K, V)>, key: K) -> &mut V {
    let place = rows.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
        rows.push((key, V::default()));
        rows.len() - 1
    });
    &mut rows[place].1
}

impl League {
    /// Of those games that `counts` picks.
    pub fn tally(&self, member: &Member, counts: &dyn Fn(&GameResult, &Appearance) -> bool) -> Tally {
        let mut tally = Tally::default();
        member
            .games
            .iter()
            .filter(|game| counts(&self.results[game.result], game))
            .for_each(|game| tally.count(self.finish(game).has_won()));
        tally
    }

    /// By each [`GameResult::game`], in the order in which they were first played.
    pub fn by_game(&self, member: &Member) -> Vec<(&str, Tally)> {
        let mut rows = Vec::<(&str, Tally)>::new();
        for game in &member.games {
            row_for(&mut rows, &self.results[game.result].game).count(self.finish(game).has_won());
        }
        rows
    }

    /// By each place in the turn order that they have had, from 1.
    pub fn by_order(&self, member: &Member) -> Vec<(usize, Tally)> {
        (0..6)
            .map(|order| (order + 1, self.tally(member, &|_, game| game.order == order)))
            .filter(|(_, tally)| tally.games > 0)
            .collect()
    }

    /// Against each rival who is shown. Two bots of one level in a game are two meetings.
    pub fn head_to_head(&self, member: &Member) -> Vec<(Player, Meetings)> {
        let mut rows = Vec::<(Player, Meetings)>::new();
        let is_shown = |player: Player| match player {
            Player::Member(other) => self.members[other].is_shown,
            Player::Bot(_) => true,
            Player::Double => false,
        };
        for game in &member.games {
            let seats = self.players[game.result].iter().zip(&self.results[game.result].seats).enumerate();
            for (_, (&rival, finish)) in
                seats.filter(|&(order, (&rival, _))| order != game.order && is_shown(rival))
            {
                let meetings = row_for(&mut rows, rival);
                match self.finish(game).place.cmp(&finish.place) {
                    Ordering::Less => meetings.ahead += 1,
                    Ordering::Equal => meetings.level += 1,
                    Ordering::Greater => meetings.behind += 1,
                }
            }
        }
        rows
    }
}
