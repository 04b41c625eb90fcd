//! One game between bots, with a memory for each seat.

use anyhow::{Context, anyhow};
use skerry_bots::training::{self, Features, Network};
use skerry_bots::{Memory, Player};
use skerry_engine::board::Board;
use skerry_engine::{
    Action, BySeat, Dealer, Event, Events, Layout, Move, NewGame, Phase, Played, Preset, Record, Scenario,
    Seat, Seed, State, View,
};

use crate::lesson::Shares;
use crate::tally::Tally;

pub struct Table {
    scenario: Scenario,
    state: State,
    dealer: Dealer,
    memories: Memories,
    turns: u32,
}

#[derive(Default)]
struct Memories(BySeat<Memory>, Tally);

impl Events for Memories {
    fn emit(&mut self, event: Event) {
        self.0.iter_mut().for_each(|(seat, memory)| memory.emit(event.seen_by(Some(seat))));
        self.1.note(event);
    }
}

/// A preset on its usual layout.
pub fn usual_game(preset: Preset, seats: usize) -> NewGame {
    NewGame::new(preset, Layout::usual(preset), seats)
}

impl Table {
    /// The board and the dice follow from `name`.
    pub fn new(game: &NewGame, name: &str) -> anyhow::Result<Self> {
        let mut record = game.record(name)?;
        record.seed = Some(Seed::from_text(&format!("{name} chance")));
        Self::at_start(&record)
    }

    /// A record's game before its first move.
    pub fn at_start(record: &Record) -> anyhow::Result<Self> {
        let scenario = record.scenario()?;
        let mut memories = Memories::default();
        let state = State::new(&scenario, &mut memories);
        Ok(Self {
            scenario,
            state,
            dealer: Dealer::new(record.seed.unwrap_or(Seed([0; 32]))),
            memories,
            turns: 0,
        })
    }

    pub fn board(&self) -> &Board {
        &self.scenario.board
    }

    pub fn view(&self, seat: Seat) -> View<'_> {
        self.state.view(&self.scenario, Some(seat))
    }

    pub fn memory(&self, seat: Seat) -> &Memory {
        &self.memories.0[seat]
    }

    pub fn tally(&self) -> &Tally {
        &self.memories.1
    }

    /// The seats as the record lists them.
    pub fn seats(&self) -> &[Seat] {
        &self.scenario.seats
    }

    /// `None` once the game is over.
    pub fn awaited(&self) -> Option<Seat> {
        self.state.waiting().iter().next()
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        self.state.waiting().contains(seat)
    }

    pub fn ask(&self, player: &Player<'_>, seat: Seat) -> anyhow::Result<Move> {
        player.decide(self.view(seat), self.memory(seat)).ok_or_else(|| anyhow!("{seat} has no move"))
    }

    /// How many turns and parts of turns have ended.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The seats after the active one.
    pub fn rivals(&self) -> impl Iterator<Item = Seat> {
        let view = self.state.view(&self.scenario, None);
        view.order().from(view.active()).skip(1)
    }

    pub fn features(&self) -> Vec<Features> {
        training::features(&self.scenario, &self.state)
    }

    pub fn in_turn_order(&self, values: BySeat<f32>) -> Shares {
        let order = self.state.view(&self.scenario, None).order();
        std::array::from_fn(|place| order.get(place).map_or(0.0, |&seat| values[seat]))
    }

    /// Plays a move, and also gives what its outcome did to each seat's chance.
    pub fn play_noting_luck(
        &mut self,
        mv: Move,
        network: Option<&Network>,
    ) -> anyhow::Result<(Played, BySeat<f32>)> {
        let before = self.state;
        let played = self.play(mv)?;
        Ok((played, training::luck(&self.scenario, &before, played, network)))
    }

    pub fn play(&mut self, mv: Move) -> anyhow::Result<Played> {
        self.turns += u32::from(mv.action == Action::End);
        let played = self.state.play(&self.scenario, mv, &mut self.dealer, &mut self.memories);
        played.with_context(|| format!("a bot chose {}", mv.write(&self.scenario.board)))
    }

    /// 1 for the winner and 0 for the rest, unless the game is unfinished or deadlocked.
    pub fn result(&self) -> Option<BySeat<f32>> {
        match self.state.view(&self.scenario, None).phase() {
            Phase::Over { winners, deadlock: false } => {
                Some(BySeat::from_fn(|seat| winners.contains(seat).into()))
            }
            _ => None,
        }
    }
}
