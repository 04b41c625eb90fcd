//! The luck of one imagined future. Every choice that is played on in it meets the same.

use skerry_engine::Action;

use crate::mixer::Mixer;

/// The fractions of square roots, in 16 bits, which keep out of step with one another.
const STRIDES: [u16; 6] = [27_146, 47_976, 42_320, 20_750, 39_685, 23_521];

pub(super) struct Fortune {
    future: u8,
    rolls: u8,
    /// The cards bought since the last roll, so that one more for a seat changes none of the others'.
    cards: u8,
}

impl Fortune {
    pub(super) fn of(future: u8) -> Self {
        Self { future, rolls: 0, cards: 0 }
    }

    /// From 0 to just under 1. A run of futures covers each roll's totals evenly.
    pub(super) fn lot(&mut self, action: Action) -> f32 {
        let since_roll = Mixer(self.rolls.into());
        let place = match action {
            Action::Roll => {
                let stride = STRIDES[usize::from(self.rolls) % STRIDES.len()];
                (self.rolls, self.cards) = (self.rolls + 1, 0);
                stride.wrapping_mul(self.future.into()).wrapping_add(since_roll.with(0).0 as u16)
            }
            Action::Buy => {
                self.cards += 1;
                since_roll.with(1 + u64::from(self.cards)).with(self.future.into()).0 as u16
            }
            _ => since_roll.with(1).with(self.future.into()).0 as u16,
        };
        f32::from(place) / 65_536.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROUND: [Action; 6] =
        [Action::Roll, Action::Buy, Action::Roll, Action::Roll, Action::Buy, Action::Roll];

    fn lots<const N: usize>(future: u8, actions: [Action; N]) -> [f32; N] {
        let mut fortune = Fortune::of(future);
        actions.map(|action| fortune.lot(action))
    }

    #[test]
    fn a_few_futures_bring_each_roll_its_share_of_every_sixth_of_the_range() {
        for roll in 0..4 {
            let mut sixths = [0; 6];
            (1..=24).for_each(|future| sixths[(6.0 * lots(future, [Action::Roll; 4])[roll]) as usize] += 1);
            assert!(sixths.iter().all(|count| (2..=6).contains(count)), "{sixths:?}");
        }
    }

    #[test]
    fn no_draw_follows_from_another() {
        for (one, other) in (0..ROUND.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let mut is_met = [[false; 3]; 3];
            for lots in (1..=96).map(|future| lots(future, ROUND)) {
                is_met[(3.0 * lots[one]) as usize][(3.0 * lots[other]) as usize] = true;
            }
            assert_eq!(is_met, [[true; 3]; 3], "{one} and {other}");
        }
    }

    #[test]
    fn a_purchase_changes_no_draw_after_the_next_roll() {
        assert_eq!(
            lots(5, [Action::Buy, Action::Roll, Action::Buy])[1..],
            lots(5, [Action::Roll, Action::Buy])
        );
    }
}
