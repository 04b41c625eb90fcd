//! Making an offer.

use skerry_engine::{Hand, Seat, Seats, View};

use super::market::{Look, Market, best_of};
use super::standing::objection;
use super::terms::{Terms, variations};
use crate::guess::Guess;
use crate::memory::Memory;
use crate::player::Player;

/// The most offers that a bot makes in a turn.
pub const MOST_OFFERS: usize = 2;
/// The least gain in its own odds, as a share of them, for which a bot makes an offer.
const WORTH_AN_OFFER: f32 = 0.04;
/// The least that the other side should gain, on the same scale. A worse offer would only annoy.
const TEMPTING: f32 = -0.005;

impl Player<'_> {
    /// An offer to make before its next move, if it has one. Ask on its own turn, before each [`Player::decide`].
    ///
    /// `made` counts its offers this turn, whatever came of them. It never names terms that are in `refused`. It
    /// makes at most two offers in a turn, and none on every second turn.
    pub fn propose(&self, view: View<'_>, memory: &Memory, made: usize, refused: &[Terms]) -> Option<Terms> {
        let seat = view.viewer()?;
        let is_quiet_turn = (u64::from(memory.turns[seat]) ^ self.whim.with(seat as u64).0) & 1 == 0;
        if made >= MOST_OFFERS || is_quiet_turn || view.can_trade_with_players().is_err() {
            return None;
        }
        let guess = self.guess(view, memory, 0);
        let shunned = self.shuns(view, memory);
        let partners: Vec<Seat> =
            view.order().from(seat).skip(1).filter(|&rival| !shunned.contains(rival)).collect();
        let mut market = Market::new(self, view, memory, &[])?;
        let mut appeal = |&terms: &Terms, look| {
            let rival = likeliest_payer(&guess, &partners, terms)?;
            let effect = market.effect(rival, terms, look)?;
            let (own, theirs) = (effect.gain(seat), effect.gain(rival));
            (effect.has_purpose && own > WORTH_AN_OFFER && theirs > TEMPTING).then_some(own + 2.0 * theirs)
        };
        let kinds = view.rules().kinds();
        let asking = |&wanted| variations(Terms { give: Hand::default(), take: Hand::of(1, wanted) }, kinds);
        let offers: Vec<Terms> =
            kinds.iter().flat_map(asking).filter(|terms| !refused.contains(terms)).collect();
        best_of(&offers, &mut appeal)
    }

    /// The rivals who are too well placed for it to deal with. Its offers are not meant for them.
    pub fn shuns(&self, view: View<'_>, memory: &Memory) -> Seats {
        let (guess, rivals) = (self.guess(view, memory, 0), view.order().from(view.active()).skip(1));
        rivals.filter(|&rival| objection(view, &guess, rival).is_some()).collect()
    }

    /// How much the active seat would gain by these terms with the rival who likeliest can pay, as a share of its odds.
    pub(crate) fn gain(&self, view: View<'_>, memory: &Memory, terms: Terms) -> Option<f32> {
        let rivals: Vec<Seat> = view.order().from(view.active()).skip(1).collect();
        let rival = likeliest_payer(&self.guess(view, memory, 0), &rivals, terms)?;
        Some(Market::new(self, view, memory, &[])?.effect(rival, terms, Look::Glance)?.gain(view.active()))
    }
}

/// Of those thought to hold what is asked for, the one with most need of what is given.
fn likeliest_payer(guess: &Guess, rivals: &[Seat], terms: Terms) -> Option<Seat> {
    let holders = rivals.iter().copied().filter(|&rival| guess.hands[rival].covers(terms.take));
    holders.max_by_key(|&rival| guess.hands[rival].without(terms.give).total())
}
