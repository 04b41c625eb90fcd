//! What the dice paid each seat, against what its buildings should have yielded.

use skerry_engine::board::dots;
use skerry_engine::{BySeat, Event, Seat, View};

use crate::odds::{Stake, spread_of_deck, spread_of_dice};
use crate::rolls::{NoDice, WAYS, deck_cycle, tenths};
use crate::{Timeline, knights};

/// The luck of a game with dice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Luck {
    /// Each seat's luck over the whole game.
    pub seats: BySeat<Fortune>,
    /// How it stood after each roll.
    pub by_roll: Vec<Running>,
}

/// One seat's luck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fortune {
    /// The cards that rolls paid it, picks from gold fields included.
    pub received: u32,
    /// What they would have paid on average, in tenths of a card.
    pub expected_tenths: u32,
    /// One game in this many is at least that lucky, or that unlucky if the surplus is negative. 1 or 2 is ordinary.
    pub one_in: u32,
}

impl Fortune {
    /// Cards received less cards expected, in tenths.
    pub fn surplus_tenths(self) -> i32 {
        10 * self.received as i32 - self.expected_tenths as i32
    }
}

/// The luck so far, after one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Running {
    /// The position at which the roll had paid.
    pub position: usize,
    /// Each seat's cards received less cards expected, in tenths.
    pub surplus_tenths: BySeat<i32>,
}

/// Each seat's luck in the game so far. All of it is public.
///
/// Every roll is set against all that it could have been, with the buildings, the robber and the bank as they stood.
pub fn luck(timeline: &Timeline) -> Result<Luck, NoDice> {
    let cycle = deck_cycle(timeline)?;
    let mut luck = Luck { seats: BySeat::default(), by_roll: Vec::new() };
    let (mut stakes, mut expected_ways) = (BySeat::<Vec<Stake>>::default(), BySeat::<u32>::default());
    let mut unpaid = None;
    timeline.walk(&mut |position, before, events| {
        if let Some(&Event::Rolled { dice: [first, second], .. }) = events.first() {
            unpaid = Some(first + second);
        }
        let Some(rolled) = unpaid.take_if(|_| knights::is_paid(timeline, position + 1)) else { return };
        let (at_stake, mut surplus_tenths) = (stakes_of(before, events), BySeat::default());
        for &seat in before.order().iter() {
            let (stake, fortune) = (at_stake[seat], &mut luck.seats[seat]);
            for total in 2..=12 {
                expected_ways[seat] += u32::from(dots(total)) * u32::from(stake[usize::from(total)]);
            }
            fortune.received += u32::from(stake[usize::from(rolled)]);
            fortune.expected_tenths = tenths(expected_ways[seat]);
            surplus_tenths[seat] = fortune.surplus_tenths();
            stakes[seat].push(stake);
        }
        luck.by_roll.push(Running { position: position + 1, surplus_tenths });
    });
    for &seat in timeline.scenario().seats.iter() {
        let spread = match cycle {
            None => spread_of_dice(&stakes[seat]),
            Some(cycle) => spread_of_deck(&stakes[seat], cycle),
        };
        let fortune = &mut luck.seats[seat];
        fortune.one_in = spread.one_in(fortune.received, fortune.received * WAYS >= expected_ways[seat]);
    }
    Ok(luck)
}

/// The stakes of a roll that is paid among `events`.
fn stakes_of(view: View<'_>, events: &[Event]) -> BySeat<Stake> {
    let mut stakes = BySeat::<Stake>::default();
    for total in 2..=12 {
        let mut income = view.income(total);
        knights::deduct_pillage(view, events, total, &mut income);
        for seat in Seat::ALL {
            stakes[seat][usize::from(total)] =
                (income[seat].cards.total() as u8).saturating_add(income[seat].gold);
        }
    }
    stakes
}
