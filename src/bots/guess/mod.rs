//! Guesses at all that the viewer cannot see.

mod cards;
mod hands;

use skerry_engine::knights::ByProgress;
use skerry_engine::{Action, ByCard, BySeat, DevCard, Hand, Seat, View};

use crate::memory::Memory;
use crate::mixer::Mixer;

/// One way in which the hidden cards may lie. What the viewer knows is exact in it.
#[derive(Clone, Copy)]
pub(crate) struct Guess {
    /// 0 is the likeliest. The others stray from it as far as the doubt allows.
    pub number: u8,
    pub hands: BySeat<Hand>,
    pub cards: BySeat<ByCard<u8>>,
    pub progress: BySeat<ByProgress<u8>>,
}

impl Guess {
    pub(crate) fn new(view: View<'_>, memory: &Memory, number: u8) -> Self {
        Self {
            number,
            hands: hands::guess(view, memory, Doubt(number)),
            cards: cards::development(view, memory, Doubt(number)),
            progress: cards::progress(view, Doubt(number)),
        }
    }

    pub(crate) fn likeliest(view: View<'_>, memory: &Memory) -> Self {
        Self::new(view, memory, 0)
    }

    /// The same guess, once `seat` has shown that it holds `cards`.
    pub(crate) fn showing(mut self, seat: Seat, cards: Hand) -> Self {
        self.hands[seat] = hands::holding(self.hands[seat], cards);
        self
    }

    /// The same guess, with the cards that `action` takes from a rival if it is a trade.
    pub(crate) fn allowing(self, action: Action) -> Self {
        if let Action::Trade { with, take, .. } = action { self.showing(with, take) } else { self }
    }

    /// A seat's score, with the points among its cards.
    pub(crate) fn points(&self, view: View<'_>, seat: Seat) -> u8 {
        view.score(seat).total - view.score(seat).cards + self.cards[seat][DevCard::Point]
    }
}

/// How the guess with this number rounds what is expected.
#[derive(Clone, Copy)]
struct Doubt(u8);

impl Doubt {
    /// From -0.5 to 0.5, and 0 in the likeliest guess. A few guesses in a row cover that range evenly.
    fn about(self, seat: Seat, matter: usize) -> f32 {
        // With one stride for all, two matters would hardly ever change places.
        const STRIDES: [u16; 7] = [40_503, 25_033, 38_390, 19_840, 45_696, 28_585, 36_951];
        let start = Mixer(seat as u64).with(matter as u64).0 as u16;
        let stride = STRIDES[(seat as usize + 3 * matter) % STRIDES.len()];
        let place = start.wrapping_add(stride.wrapping_mul(self.0.into()));
        if self.0 == 0 { 0.0 } else { f32::from(place) / 65_536.0 - 0.5 }
    }
}
