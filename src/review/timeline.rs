//! Every position of a game, and what led to it.

use std::ops::Range;
use std::sync::Arc;

use skerry_engine::{Event, Game, Move, Played, Record, Role, Scenario, State, View};

/// A state is kept for one position in this many, so that the longest record takes only a few megabytes.
const STRIDE: usize = 32;

/// A game laid out from its first position to its last. A position past the last is taken for the last.
///
/// States and events hold every secret: read them through [`State::view`] and [`Event::seen_by`].
#[derive(Clone, Debug)]
pub struct Timeline {
    scenario: Arc<Scenario>,
    record: Record,
    moves: Vec<Played>,
    events: Vec<Event>,
    /// For each position, how many events have happened.
    event_counts: Vec<usize>,
    kept: Vec<State>,
    turn_starts: Vec<usize>,
    is_over: bool,
}

impl Timeline {
    /// The game so far.
    pub fn new(game: &Game) -> Self {
        let (scenario, record) = (game.scenario().clone(), game.record().clone());
        let (mut moves, mut events, mut turn_starts) = (Vec::new(), Vec::new(), Vec::new());
        // The game has checked its record, so nothing here is refused.
        let start =
            record.start.as_ref().and_then(|at| State::from_position(&scenario, at, &mut events).ok());
        turn_starts.extend(start.map(|_| 0));
        let mut state = start.unwrap_or_else(|| State::new(&scenario, &mut events));
        let (mut event_counts, mut kept) = (vec![events.len()], vec![state]);
        for text in &record.moves {
            let first_event = events.len();
            let Ok(played) = Played::read(text, &scenario.board) else { break };
            let Ok(()) = state.replay(&scenario, played, &mut events) else { break };
            moves.push(played);
            event_counts.push(events.len());
            if events[first_event..].iter().any(|it| matches!(it, Event::TurnBegan { role: Role::Lead, .. }))
            {
                turn_starts.push(moves.len());
            }
            if moves.len() % STRIDE == 0 {
                kept.push(state);
            }
        }
        let is_over = state.waiting().is_empty();
        Self { scenario, record, moves, events, event_counts, kept, turn_starts, is_over }
    }

    /// The board, rules and seats.
    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.scenario
    }

    /// The whole record.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether the game has ended. Until it has, a review may show only what is public.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The last position, which is the number of moves.
    pub fn last(&self) -> usize {
        self.moves.len()
    }

    /// Every move, with its outcome.
    pub fn moves(&self) -> &[Played] {
        &self.moves
    }

    /// The positions at which an ordinary turn begins, in order.
    pub fn turn_starts(&self) -> &[usize] {
        &self.turn_starts
    }

    /// The state at a position.
    pub fn state(&self, position: usize) -> State {
        let position = position.min(self.last());
        let mut state = self.kept[position / STRIDE];
        self.moves[position - position % STRIDE..position]
            .iter()
            .for_each(|&it| self.advance(&mut state, it));
        state
    }

    /// All that happened in the game.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The part of [`Timeline::events`] that the move into `position` caused. Its end counts all that had happened.
    pub fn events_into(&self, position: usize) -> Range<usize> {
        let position = position.min(self.last());
        position.checked_sub(1).map_or(0, |before| self.event_counts[before])..self.event_counts[position]
    }

    /// The record up to a position, to play on from. It has no seed, so the new game gets fresh dice.
    pub fn cut(&self, position: usize) -> Record {
        let mut record = self.record.clone();
        record.moves.truncate(position);
        (record.seed, record.seed_from) = (None, None);
        record
    }

    /// A move from its notation, such as a [`Decision`](crate::Decision) holds.
    pub fn read_move(&self, text: &str) -> Option<Move> {
        Played::read(text, &self.scenario.board).ok().map(|played| played.mv)
    }

    /// Shows `visit` each position, as the whole table knew it, and the events that the move from it caused.
    pub(crate) fn walk(&self, visit: &mut dyn FnMut(usize, View<'_>, &[Event])) {
        let mut state = self.kept[0];
        for (position, &played) in self.moves.iter().enumerate() {
            visit(position, state.view(&self.scenario, None), &self.events[self.events_into(position + 1)]);
            self.advance(&mut state, played);
        }
    }

    fn advance(&self, state: &mut State, played: Played) {
        // Dropping the events with `()` would put a second copy of the rules in the download.
        let replayed = state.replay(&self.scenario, played, &mut Vec::new());
        debug_assert!(replayed.is_ok(), "the move was played once already");
    }
}
