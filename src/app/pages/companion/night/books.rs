//! What the entries come to on a known board. The engine says what each roll pays, and where a building may stand.

use std::sync::Arc;

use skerry_engine::board::{Terrain, dots};
use skerry_engine::steady::Income;
use skerry_engine::{BySeat, Position, Preset, Record, RulesDraft, Scenario, Seats, State, View};
use skerry_engine::{Refusal, StartFault};
use skerry_screen::t;
use skerry_screen::words::{record_error_words, refusal_words, sentence};

use super::game::{Entry, Night};

/// What one roll did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Payout {
    pub incomes: BySeat<Income>,
    /// Those whom the robber kept from a card.
    pub blocked: Seats,
    /// Each seat's cards beyond the average of all rolls, in 36ths.
    pub luck: BySeat<i32>,
}

#[derive(Clone)]
pub struct Books {
    scenario: Arc<Scenario>,
    /// After the last entry.
    state: State,
    pub payouts: Vec<Payout>,
}

impl PartialEq for Books {
    fn eq(&self, other: &Self) -> bool {
        (self.board(), &self.state, &self.payouts) == (other.board(), &other.state, &other.payouts)
    }
}

fn payout(view: View<'_>, total: u8) -> Payout {
    let cards =
        |total: u8| view.income(total).map(|_, income| income.cards.total() as i32 + i32::from(income.gold));
    let mut luck = cards(total).map(|_, cards| 36 * cards);
    for other in 2..=12 {
        cards(other).into_iter().for_each(|(seat, cards)| luck[seat] -= i32::from(dots(other)) * cards);
    }
    let robbed = view
        .robber()
        .filter(|&hex| view.number(hex) == Some(total))
        .map(|hex| view.shares(hex))
        .unwrap_or_default();
    Payout {
        incomes: view.income(total),
        blocked: robbed.into_iter().filter(|&(_, shares)| shares > 0).map(|(seat, _)| seat).collect(),
        luck,
    }
}

/// Why an entry makes a position that cannot be.
fn why_not(fault: &StartFault) -> String {
    sentence(match *fault {
        StartFault::BadCorner(_, refusal) => refusal_words(refusal),
        StartFault::TooManyPieces(_, piece, _) => refusal_words(Refusal::NoPieceLeft(piece)),
        StartFault::BadRobber(_) => refusal_words(Refusal::RobberOnLand),
        _ => t!("fault-unknown"),
    })
}

fn place(position: &mut Position, entry: Entry) {
    match entry {
        Entry::Settlement(seat, at) => {
            position.players.get_mut(&seat).into_iter().for_each(|player| player.settlements.push(at))
        }
        Entry::City(seat, at) => position.players.get_mut(&seat).into_iter().for_each(|player| {
            player.settlements.retain(|&other| other != at);
            player.cities.push(at);
        }),
        Entry::Robber(at) => position.robber = Some(at),
        _ => {}
    }
}

impl Books {
    /// `None` without a board. The error says which rule the entries break.
    pub fn of(night: &Night, entries: &[Entry]) -> Option<Result<Self, String>> {
        let (mut layout, mut rules) =
            (night.board.as_ref()?.layout.clone(), RulesDraft::from(Preset::Advanced));
        layout.pieces.clear();
        rules.ships = Some(layout.hexes.iter().any(|hex| hex.terrain == Terrain::Sea));
        if layout.hexes.iter().any(|hex| hex.outer) {
            rules.add_greater_catan();
        }
        Some(
            Record::new(rules, night.seats.clone(), layout)
                .scenario()
                .map_err(|error| sentence(record_error_words(error)))
                .and_then(|scenario| Self::keep(scenario, entries)),
        )
    }

    fn keep(scenario: Scenario, entries: &[Entry]) -> Result<Self, String> {
        let mut state = State::new(&scenario, &mut Vec::new());
        let (mut position, mut payouts) = (state.position(&scenario), Vec::new());
        for &entry in entries {
            payouts.extend(entry.total().map(|total| payout(state.view(&scenario, None), total)));
            if entry.is_on_the_board() {
                place(&mut position, entry);
                state = State::from_position(&scenario, &position, &mut Vec::new())
                    .map_err(|faults| faults.first().map(why_not).unwrap_or_default())?;
            }
        }
        Ok(Self { scenario: scenario.into(), state, payouts })
    }

    pub fn view(&self) -> View<'_> {
        self.state.view(&self.scenario, None)
    }

    pub fn board(&self) -> &skerry_engine::board::Board {
        &self.scenario.board
    }
}
