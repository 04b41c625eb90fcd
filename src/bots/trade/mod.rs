//! Bargaining with other players: a deal is good if the turn, played out after it, leaves the bot likelier to win.

#[doc(hidden)]
pub mod as_words;
mod market;
mod terms;

use skerry_engine::{Hand, Move, Seat, View};

use crate::guess::holding;
use crate::judge::UNFINISHED;
use crate::judge::table::shown_points;
use crate::memory::Memory;
use crate::player::Player;
use crate::purchase::Purchase;
use crate::search::greatest;
use market::Market;
use terms::variations;
pub use terms::{Answer, Terms};

/// The most offers that a bot makes in a turn.
pub const MOST_OFFERS: usize = 2;
/// The least gain in its own chance, as a share of it, for which a bot deals, counters and makes an offer.
const WORTH_A_DEAL: f32 = 0.002;
const WORTH_A_COUNTER: f32 = 0.01;
const WORTH_AN_OFFER: f32 = 0.04;
/// The most that its own terms may cost the other side, on the same scale. Worse ones would only annoy.
const FAIR_ENOUGH: f32 = -0.015;

impl Player<'_> {
    /// Its answer to the active seat's offer. Terms with an empty side are countered or declined.
    pub fn answer(&self, view: View<'_>, memory: &Memory, terms: Terms) -> Answer {
        let active = view.active();
        let Some(seat) = view.viewer().filter(|&seat| seat != active && !is_shunned(view, active)) else {
            return Answer::Decline;
        };
        let mut hands = self.guess(view, memory);
        if terms.give.total() > view.hand_size(active) {
            return Answer::Decline;
        }
        hands[active] = holding(hands[active], terms.give);
        let market = Market::new(self, view, &hands);
        if market.after(seat, terms).is_some_and(|line| market.gain(&line, seat) > WORTH_A_DEAL) {
            return Answer::Accept;
        }
        let counters = variations(terms, view.rules().kinds());
        let appeal = |&counter: &Terms| {
            let Some(line) = market.after(seat, counter) else { return f32::MIN };
            let (own, theirs) = (market.gain(&line, seat), market.gain(&line, active));
            if own > WORTH_A_COUNTER && theirs > FAIR_ENOUGH { own.min(theirs) } else { f32::MIN }
        };
        best_of(&counters, &appeal).map_or(Answer::Decline, Answer::Counter)
    }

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
        let hands = self.guess(view, memory);
        let market = Market::new(self, view, &hands);
        let appeal = |&terms: &Terms| {
            let partners = view.order().from(seat).skip(1).filter(|&rival| !is_shunned(view, rival));
            let holders = partners.filter(|&rival| hands[rival].covers(terms.take));
            let likeliest = holders.max_by_key(|&rival| hands[rival].without(terms.give).total());
            let Some((rival, line)) = likeliest.and_then(|rival| Some((rival, market.after(rival, terms)?)))
            else {
                return f32::MIN;
            };
            let (own, theirs) = (market.gain(&line, seat), market.gain(&line, rival));
            let has_purpose = line.aim.and_then(Purchase::of).is_some();
            if has_purpose && own > WORTH_AN_OFFER && theirs > FAIR_ENOUGH - own / 4.0 {
                own + 2.0 * theirs
            } else {
                f32::MIN
            }
        };
        let mut offers = Vec::new();
        for &wanted in view.rules().kinds() {
            offers.extend(variations(
                Terms { give: Hand::default(), take: Hand::of(1, wanted) },
                view.rules().kinds(),
            ));
        }
        offers.retain(|terms| !refused.contains(terms));
        best_of(&offers, &appeal)
    }

    /// The trade that it makes, if any, once the rivals have answered its offer of `terms`.
    pub fn choose_deal(
        &self,
        view: View<'_>,
        memory: &Memory,
        terms: Terms,
        answers: &[(Seat, Answer)],
    ) -> Option<Move> {
        let seat = view.viewer().filter(|&seat| seat == view.active())?;
        let (mut hands, mut deals) = (self.guess(view, memory), Vec::new());
        for &(rival, answer) in answers.iter().filter(|&&(rival, _)| rival != seat) {
            let agreed = match answer {
                Answer::Accept => terms,
                Answer::Counter(counter) => counter,
                Answer::Decline => continue,
            };
            if agreed.take.total() <= view.hand_size(rival) {
                hands[rival] = holding(hands[rival], agreed.take);
                deals.push((rival, agreed));
            }
        }
        let market = Market::new(self, view, &hands);
        let appeal = |&(rival, agreed): &(Seat, Terms)| {
            let Some(line) = market.after(rival, agreed) else { return f32::MIN };
            let is_allowed = !is_shunned(view, rival) || line.chances[seat] > UNFINISHED;
            let gain = market.gain(&line, seat);
            if is_allowed && gain > WORTH_A_DEAL { gain } else { f32::MIN }
        };
        let (rival, agreed) = best_of(&deals, &appeal)?;
        Some(seat.does(agreed.with(rival)))
    }
}

/// Nobody trades with a seat that is within two points of winning, or two points clear of everyone.
fn is_shunned(view: View<'_>, seat: Seat) -> bool {
    let points = shown_points(view, seat);
    points + 2 >= view.rules().target
        || view.order().iter().all(|&other| other == seat || points >= shown_points(view, other) + 2)
}

/// The item with the most appeal, where `f32::MIN` is none at all.
fn best_of<T: Copy>(items: &[T], appeal: &dyn Fn(&T) -> f32) -> Option<T> {
    let appeals: Vec<f32> = items.iter().map(appeal).collect();
    greatest(&mut appeals.iter().copied()).filter(|&best| appeals[best] > f32::MIN).map(|best| items[best])
}
