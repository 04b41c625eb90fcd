//! Seeded random games, for the tests that must hold after any move.

use std::mem::{Discriminant, discriminant};

use skerry_engine::board::Terrain;
use skerry_engine::knights::{Deed, Progress, Track};
use skerry_engine::{
    Action, Game, Hand, Layout, Move, NewGame, Phase, Piece, Position, Record, Resource, Role, Seed, Stream,
};

use crate::data;

pub fn new_game(layout: Layout, seats: usize, rules: &str) -> NewGame {
    let mut new_game = NewGame::new(Default::default(), layout, seats);
    new_game.rules = data::rules(rules);
    new_game
}

/// Turns every fourth numbered hex into a gold field, since no layout has one.
pub fn gild(record: &mut Record) {
    let numbered = record.board.hexes.iter_mut().filter(|hex| hex.number.is_some());
    numbered.step_by(4).for_each(|hex| hex.terrain = Terrain::Gold);
}

pub fn is_over(game: &Game) -> bool {
    matches!(game.view(None).phase(), Phase::Over { .. })
}

pub fn legal(game: &Game) -> Vec<Move> {
    let mut moves = Vec::new();
    game.state().legal(game.scenario(), &mut moves);
    moves
}

#[derive(PartialEq)]
enum Kind {
    Piece(Piece),
    Card(Progress),
    Deed(Discriminant<Deed>),
    Other(Discriminant<Action>),
}

pub struct Playout {
    pub game: Game,
    pub stream: Stream,
}

impl Playout {
    pub fn new(record: Record, seed: &str) -> Self {
        let game = Game::new(record, Seed::from_text(&format!("{seed} chance"))).unwrap();
        Self { game, stream: Seed::from_text(seed).stream(0) }
    }

    pub fn some_cards(&mut self, hand: Hand, count: usize) -> Hand {
        let mut cards: Vec<Resource> = hand.cards().collect();
        self.stream.shuffle(&mut cards);
        cards.into_iter().take(count).collect()
    }

    /// A legal move. A kind of move is picked first, so that rare kinds are not drowned by bank trades.
    pub fn choose(&mut self) -> Move {
        let hand = |game: &Game, seat| game.view(Some(seat)).hand(seat).unwrap();
        let waiting: Vec<_> = self.game.view(None).waiting().iter().collect();
        let seat = self.stream.pick(&waiting).expect("someone is awaited");
        let owed = self.game.view(None).discard_owed(seat);
        if owed > 0 {
            return seat.does(Action::Discard(self.some_cards(hand(&self.game, seat), owed.into())));
        }
        if self.stream.below(8) == 0 {
            let with = self.stream.pick(&self.game.view(None).order()).unwrap();
            let give = self.some_cards(hand(&self.game, seat), 2);
            let trade =
                seat.does(Action::Trade { with, give, take: self.some_cards(hand(&self.game, with), 1) });
            if self.game.state().check(self.game.scenario(), trade).is_ok() {
                return trade;
            }
        }
        let mut moves = Vec::new();
        self.game.view(Some(seat)).legal(&mut moves);
        let kind = |mv: &Move| match mv.action {
            Action::Build(placed) => Kind::Piece(placed.piece()),
            Action::Knights(Deed::Play(play)) => Kind::Card(play.card()),
            Action::Knights(deed) => Kind::Deed(discriminant(&deed)),
            action => Kind::Other(discriminant(&action)),
        };
        let mut kinds: Vec<&[Move]> = moves.chunk_by(|one, other| kind(one) == kind(other)).collect();
        if kinds.len() > 2 && self.stream.below(4) > 0 {
            kinds.retain(|kind| kind[0].action != Action::End);
        }
        let kind = self.stream.pick(&kinds).expect("an awaited seat can act");
        self.stream.pick(kind).unwrap()
    }

    pub fn step(&mut self) {
        let mv = self.choose();
        self.game.play(mv).unwrap();
    }

    pub fn is_opening(&self) -> bool {
        self.game.view(None).role() == Role::Opening
    }

    /// A game from this one's position, with all but a card or two of each resource dealt from the bank.
    pub fn enriched(&mut self) -> Record {
        let (view, mut start) = (self.game.view(None), self.game.position());
        for (resource, left) in view.bank().kinds() {
            for _ in self.stream.below(3)..left.into() {
                let seat = self.stream.pick(&view.order()).unwrap();
                *start.players.get_mut(&seat).unwrap().hand.get_mut(&resource).unwrap() += 1;
            }
        }
        if view.rules().has_knights() {
            self.endow(&mut start);
        }
        let mut record = self.game.record().clone();
        (record.start, record.moves) = (Some(start), Vec::new());
        record
    }

    /// Skips the slow start of Cities & Knights: levels, four progress cards each, and a ship on its way.
    fn endow(&mut self, start: &mut Position) {
        let kinds = Progress::ALL.into_iter().filter(|card| !card.is_point());
        let mut cards: Vec<Progress> = kinds.flat_map(|card| vec![card; card.copies().into()]).collect();
        self.stream.shuffle(&mut cards);
        for (_, player) in start.players.iter_mut() {
            let house = player.house.as_mut().unwrap();
            house.levels = Track::ALL.into_iter().map(|track| (track, self.stream.below(4) as u8)).collect();
            house.cards = cards.drain(..4).collect();
        }
        let realm = start.realm.as_mut().unwrap();
        (realm.ship, realm.attacked) = (self.stream.below(7) as u8, self.stream.below(2) == 0);
    }
}
