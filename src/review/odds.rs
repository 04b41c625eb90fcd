//! How many cards a run of rolls could have paid, and how likely each sum was.

use skerry_engine::Seed;
use skerry_engine::board::dots;

use crate::rolls::WAYS;

/// The cards that one roll would pay one seat, by the total of the dice.
pub(crate) type Stake = [u8; 13];

/// Sums less likely than this are dropped from the ends, which keeps a very long game quick.
const NEGLIGIBLE: f64 = 1e-12;
/// Nothing is said to be rarer than one game in this many.
const RAREST: f64 = 1e6;
/// The dice deck is dealt this many times, or in a long game as often as the draws allow.
const MOST_DEALS: usize = 2_000;
const FEWEST_DEALS: usize = 100;
const MOST_DRAWS: usize = 400_000;

/// The chance of each sum.
pub(crate) struct Spread {
    /// The sum that the first chance is for.
    least: usize,
    chances: Vec<f64>,
    /// The least chance that it can tell from none.
    resolution: f64,
}

impl Spread {
    /// One in how many sums is `sum` or more, or else `sum` or less.
    pub(crate) fn one_in(&self, sum: u32, or_more: bool) -> u32 {
        let mut tail = 0.0;
        for (other, chance) in (self.least as u32..).zip(&self.chances) {
            if other == sum || (other > sum) == or_more {
                tail += chance;
            }
        }
        (1.0 / self.resolution.max(tail) + 0.5) as u32
    }
}

/// Rolls of dice are independent, so the spread is exact: a convolution.
pub(crate) fn spread_of_dice(stakes: &[Stake]) -> Spread {
    let mut spread = Spread { least: 0, chances: vec![1.0], resolution: 1.0 / RAREST };
    for stake in stakes {
        let most = stake.iter().fold(0, |most, &cards| cards.max(most));
        let mut next = vec![0.0; spread.chances.len() + usize::from(most)];
        for total in 2..=12 {
            let share = f64::from(dots(total)) / f64::from(WAYS);
            let shifted = &mut next[stake[usize::from(total)].into()..];
            shifted.iter_mut().zip(&spread.chances).for_each(|(sum, chance)| *sum += share * chance);
        }
        let matters = |chance: &f64| *chance > NEGLIGIBLE;
        let (first, last) = (next.iter().position(matters), next.iter().rposition(matters));
        spread.least += first.unwrap_or(0);
        spread.chances = next[first.unwrap_or(0)..=last.unwrap_or(0)].to_vec();
    }
    spread
}

/// Draws from the dice deck make up for one another, so the deck is dealt many times over, from a fixed seed.
pub(crate) fn spread_of_deck(stakes: &[Stake], cycle: usize) -> Spread {
    let deals = (MOST_DRAWS / stakes.len().max(1)).clamp(FEWEST_DEALS, MOST_DEALS);
    let mut spread = Spread { least: 0, chances: Vec::new(), resolution: 1.0 / deals as f64 };
    let mut deck: [u8; WAYS as usize] = std::array::from_fn(|card| (card / 6 + card % 6 + 2) as u8);
    let mut stream = Seed([0; 32]).stream(0);
    for _ in 0..deals {
        let mut sum = 0;
        for (roll, stake) in stakes.iter().enumerate() {
            let drawn = roll % cycle;
            deck.swap(drawn, drawn + stream.below(WAYS as usize - drawn));
            sum += usize::from(stake[usize::from(deck[drawn])]);
        }
        spread.chances.resize(spread.chances.len().max(sum + 1), 0.0);
        spread.chances[sum] += spread.resolution;
    }
    spread
}
