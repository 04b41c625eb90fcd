//! All results and people, put together.

use std::collections::BTreeMap;

use skerry_engine::Arrange;
use skerry_table::Level;

use crate::rating::{Rating, after_game};
use crate::{Finish, GameResult, Person, Roster, key_of};

/// Who had a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// By their place in [`League::members`].
    Member(usize),
    Bot(Level),
    /// The second seat of someone who had two.
    Double,
}

/// One of a member's games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    /// Its place in [`League::results`].
    pub result: usize,
    /// Their place in its turn order, from 0.
    pub order: usize,
    /// Before and after a rated game.
    pub rating: Option<[Rating; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub person: Person,
    /// Someone who was removed is still rated out of sight, so that nobody else's rating moves.
    pub is_shown: bool,
    /// The oldest first.
    pub games: Vec<Appearance>,
    /// `None` until they have played a rated game.
    pub rating: Option<Rating>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct League {
    /// The oldest first, and each game once.
    pub results: Vec<GameResult>,
    /// Who had each seat of each result.
    pub players: Vec<Vec<Player>>,
    pub members: Vec<Member>,
    /// It has everyone who is in a result.
    pub roster: Roster,
}

fn each_once(results: Vec<GameResult>) -> Vec<GameResult> {
    let (mut kept, mut places) = (Vec::<GameResult>::new(), BTreeMap::<String, usize>::new());
    for result in results {
        let marks: Vec<String> = [result.id.clone()].into_iter().chain(result.moves.clone()).collect();
        let place = marks.iter().find_map(|mark| places.get(mark).copied()).unwrap_or(kept.len());
        places.extend(marks.into_iter().map(|mark| (mark, place)));
        match kept.get_mut(place) {
            Some(known) => *known = known.clone().merged(result),
            None => kept.push(result),
        }
    }
    kept.arrange_by(|one, other| (one.ended, &one.id).cmp(&(other.ended, &other.id)));
    kept
}

impl League {
    pub fn new(results: Vec<GameResult>, roster: Roster) -> Self {
        let mut league = Self { roster, ..Self::default() };
        let mut known = BTreeMap::new();
        for result in each_once(results) {
            let mut players = Vec::new();
            for finish in &result.seats {
                let player = finish.bot.map_or_else(
                    || Player::Member(league.enrol(finish, result.ended, &mut known)),
                    Player::Bot,
                );
                players.push(if finish.bot.is_none() && players.contains(&player) {
                    Player::Double
                } else {
                    player
                });
            }
            league.enter(result, players);
        }
        // Someone who has only sat down must be within reach too, since a misspelt name is remembered like any other.
        for person in league.roster.regulars(usize::MAX) {
            if !known.contains_key(&["+", &person.key()].concat()) {
                league.members.push(Member { person, is_shown: true, games: Vec::new(), rating: None });
            }
        }
        league
    }

    /// `known` has each member's place, by their key after a mark of whether they are shown.
    fn enrol(&mut self, finish: &Finish, ended: u64, known: &mut BTreeMap<String, usize>) -> usize {
        let key = key_of(&finish.name, finish.seat);
        if self.roster.get(&key).is_none() {
            self.roster.take_in(Person::new(&finish.name, finish.seat, ended));
        }
        let is_shown =
            self.roster.get(&key).and_then(|person| person.removed).is_none_or(|then| ended > then);
        let owner = self.roster.owner_of(&key);
        *known.entry([if is_shown { "+" } else { "-" }, owner].concat()).or_insert_with(|| {
            let person =
                self.roster.get(owner).cloned().unwrap_or_else(|| Person::new(owner, finish.seat, ended));
            self.members.push(Member { person, is_shown, games: Vec::new(), rating: None });
            self.members.len() - 1
        })
    }

    fn enter(&mut self, result: GameResult, players: Vec<Player>) {
        let rating = |&player: &Player| match player {
            Player::Member(member) => self.members[member].rating.unwrap_or(Rating::NEWCOMER),
            Player::Bot(level) => Rating::of_bot(level),
            Player::Double => Rating::NEWCOMER,
        };
        let before: Vec<(Rating, u8)> =
            players.iter().map(rating).zip(result.seats.iter().map(|finish| finish.place)).collect();
        // Nobody gains by playing against themselves.
        let after =
            if result.rated && !players.contains(&Player::Double) { after_game(&before) } else { Vec::new() };
        for (order, &player) in players.iter().enumerate() {
            if let Player::Member(member) = player {
                let (member, after) = (&mut self.members[member], after.get(order).copied());
                member.rating = after.or(member.rating);
                member.games.push(Appearance {
                    result: self.results.len(),
                    order,
                    rating: after.map(|after| [before[order].0, after]),
                });
            }
        }
        self.results.push(result);
        self.players.push(players);
    }

    pub fn shown(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.is_shown)
    }

    /// Whoever goes by this key, or did.
    pub fn member(&self, key: &String) -> Option<&Member> {
        self.shown().find(|member| member.person.key() == *self.roster.owner_of(key))
    }

    pub fn finish(&self, game: &Appearance) -> &Finish {
        &self.results[game.result].seats[game.order]
    }
}
