//! A game with its record: what a save holds, and what undo goes back through.

use std::sync::Arc;

use crate::event::Event;
use crate::message::excerpt;
use crate::moves::{Move, Played};
use crate::play::{Dealer, Position, State, View};
use crate::random::Seed;
use crate::record::{MAX_FILE_BYTES, MAX_MOVES, MAX_PLAYED_BYTES, MoveError, Record, RecordError};
use crate::refusal::{Refusal, require};
use crate::rules::Scenario;
use crate::seat::Seat;

/// Undo goes back at most this many moves, which keeps a long game without dice small.
const UNDO_DEPTH: usize = 200;

/// A checked record, the state that it leads to, and the dealer who takes it on.
#[derive(Clone, Debug)]
pub struct Game {
    scenario: Arc<Scenario>,
    state: State,
    dealer: Dealer,
    record: Record,
    /// The length of the record as JSON. Undoing may leave it a few bytes too high.
    written_bytes: usize,
    events: Vec<Event>,
    /// For each move since the last one that revealed something: the state and the number of events before it.
    undoable: std::collections::VecDeque<(State, usize)>,
}

impl Game {
    /// Checks a record and replays it. If it has no seed, play goes on with `spare_seed`.
    pub fn new(record: Record, spare_seed: Seed) -> Result<Self, RecordError> {
        Self::new_watched(record, spare_seed, |_| {})
    }

    /// As [`Game::new`], calling `after_move` with the game after each move.
    pub fn new_watched(
        mut record: Record,
        spare_seed: Seed,
        mut after_move: impl FnMut(&Self),
    ) -> Result<Self, RecordError> {
        record.check_limits()?;
        let scenario = record.scenario()?;
        let mut events = Vec::new();
        let state = match &record.start {
            Some(start) => State::from_position(&scenario, start, &mut events).map_err(RecordError::Start)?,
            None => State::new(&scenario, &mut events),
        };
        let moves = std::mem::take(&mut record.moves);
        let seeded_from =
            if record.seed.is_some() { record.seed_from.unwrap_or(0).min(moves.len()) } else { moves.len() };
        record.seed_from = Some(seeded_from).filter(|&count| count > 0);
        let dealer = Dealer::new(*record.seed.get_or_insert(spare_seed));
        let mut game = Self {
            scenario: Arc::new(scenario),
            state,
            dealer,
            written_bytes: record.to_json().len(),
            record,
            events,
            undoable: Default::default(),
        };
        for (index, text) in moves.iter().enumerate() {
            let at_move = |error| RecordError::Move { number: index + 1, text: excerpt(text), error };
            game.replay(text, index >= seeded_from).map_err(at_move)?;
            after_move(&game);
        }
        // A record can grow in being written: it gains a seed, and its words their usual spelling.
        if game.written_bytes > MAX_FILE_BYTES { Err(RecordError::TooLarge) } else { Ok(game) }
    }

    fn replay(&mut self, text: &str, is_seeded: bool) -> Result<(), MoveError> {
        let played = Played::read(text, &self.scenario.board)?;
        let (before, first_event) = (self.state, self.events.len());
        self.state.replay(&self.scenario, played, &mut self.events)?;
        if is_seeded {
            // The written outcome rules. This only keeps the dealer's place in its streams.
            before.deal(&self.scenario, &played.mv, &mut self.dealer);
        }
        self.note(played, before, first_event);
        Ok(())
    }

    /// Plays a move and adds it to the record. A refusal changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<Played, Refusal> {
        require(!self.is_full(), Refusal::RecordFull)?;
        let (before, first_event) = (self.state, self.events.len());
        let played = self.state.play(&self.scenario, mv, &mut self.dealer, &mut self.events)?;
        self.note(played, before, first_event);
        Ok(played)
    }

    /// Whether the game is unfinished, but has reached [`MAX_MOVES`] or [`MAX_PLAYED_BYTES`]. It then refuses every move
    /// that its views list, so that its record can always be read again.
    pub fn is_full(&self) -> bool {
        (self.record.moves.len() >= MAX_MOVES || self.written_bytes >= MAX_PLAYED_BYTES)
            && !self.view(None).is_over()
    }

    /// The bytes of the last move in JSON: its text, which needs no escapes, two quotation marks and a comma before it.
    fn last_move_bytes(&self) -> usize {
        let moves = &self.record.moves;
        moves.last().map_or(0, |text| text.len() + 2 + usize::from(moves.len() > 1))
    }

    fn note(&mut self, played: Played, before: State, first_event: usize) {
        self.record.moves.push(played.write(&self.scenario.board));
        self.written_bytes += self.last_move_bytes();
        if self.events[first_event..].iter().any(|event| event.reveals()) {
            return self.undoable.clear();
        }
        if self.undoable.len() == UNDO_DEPTH {
            self.undoable.pop_front();
        }
        self.undoable.push_back((before, first_event));
    }

    /// Whether the last move can be taken back: it revealed nothing hidden.
    pub fn can_undo(&self) -> bool {
        !self.undoable.is_empty()
    }

    /// How many moves in a row can be taken back.
    pub fn undo_depth(&self) -> usize {
        self.undoable.len()
    }

    /// Takes back the last move, and says whether it could.
    pub fn undo(&mut self) -> bool {
        let Some((state, event_count)) = self.undoable.pop_back() else { return false };
        self.state = state;
        self.events.truncate(event_count);
        self.written_bytes -= self.last_move_bytes();
        self.record.moves.pop();
        self.record.seed_from =
            self.record.seed_from.map(|count| count.min(self.record.moves.len())).filter(|&count| count > 0);
        true
    }

    /// The game as `viewer` knows it, or with `None` as the whole table does.
    pub fn view(&self, viewer: Option<Seat>) -> View<'_> {
        self.state.view(&self.scenario, viewer)
    }

    /// All that has happened, as `viewer` knows it.
    pub fn events(&self, viewer: Option<Seat>) -> impl DoubleEndedIterator<Item = Event> + ExactSizeIterator {
        self.events.iter().map(move |event| event.seen_by(viewer))
    }

    /// The board, rules and seats.
    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.scenario
    }

    /// The whole state, to play ahead on a copy.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The position, with every secret showing.
    pub fn position(&self) -> Position {
        self.state.position(&self.scenario)
    }

    /// The record so far, with its moves in their written form.
    pub fn record(&self) -> &Record {
        &self.record
    }
}
