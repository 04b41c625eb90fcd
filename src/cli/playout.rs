//! One game between bots, from its first move to its last.

use anyhow::bail;
use skerry_bots::Memory;
use skerry_engine::record::MAX_MOVES;
use skerry_engine::{BySeat, Dealer, Event, Events, Played, Scenario, Seat, State};

use crate::seated::Seated;

/// What is kept of a game while it is played.
pub trait Notes: Events {
    fn memory(&self, seat: Seat) -> &Memory;
    fn note(&mut self, played: Played);
}

/// Random bots remember nothing, and their games are much faster for it.
#[derive(Default)]
pub struct NoNotes(Memory);

impl Events for NoNotes {
    fn emit(&mut self, _: Event) {}
}

impl Notes for NoNotes {
    fn memory(&self, _: Seat) -> &Memory {
        &self.0
    }

    fn note(&mut self, _: Played) {}
}

/// The moves, and each seat's memory.
#[derive(Default)]
pub struct FullNotes {
    pub moves: Vec<Played>,
    memories: BySeat<Memory>,
}

impl Events for FullNotes {
    fn emit(&mut self, event: Event) {
        self.memories.iter_mut().for_each(|(seat, memory)| memory.emit(event.seen_by(Some(seat))));
    }
}

impl Notes for FullNotes {
    fn memory(&self, seat: Seat) -> &Memory {
        &self.memories[seat]
    }

    fn note(&mut self, played: Played) {
        self.moves.push(played);
    }
}

pub struct Playout<'a> {
    pub scenario: &'a Scenario,
    pub dealer: Dealer,
    pub bots: BySeat<Option<Seated>>,
    /// Of several seats that are awaited, the first of these moves.
    pub precedence: &'a [Seat],
}

impl Playout<'_> {
    /// The last state, and how many moves led to it.
    #[inline(never)]
    pub fn play(&mut self, notes: &mut impl Notes) -> anyhow::Result<(State, usize)> {
        let (scenario, mut moves) = (self.scenario, 0);
        let mut state = State::new(scenario, notes);
        while moves < MAX_MOVES {
            let (waiting, active) = (state.waiting(), state.view(scenario, None).active());
            let first = || self.precedence.iter().copied().find(|&seat| waiting.contains(seat));
            let Some(seat) = (if waiting == active { Some(active) } else { first() }) else { break };
            let Some(bot) = &mut self.bots[seat] else { break };
            let Some(mv) = bot.choose(state.view(scenario, Some(seat)), notes.memory(seat)) else { break };
            match state.play(scenario, mv, &mut self.dealer, notes) {
                Ok(played) => notes.note(played),
                Err(refusal) => bail!("a bot chose {}: {refusal}", mv.write(&scenario.board)),
            }
            moves += 1;
        }
        Ok((state, moves))
    }
}
