//! Choosing among the answers to its own offer.

use skerry_engine::{Hand, Move, Seat, View};

use super::demands::{Demands, WORTH_A_DEAL};
use super::market::{Look, Market};
use super::remark::Remark;
use super::standing::objection;
use super::terms::{Answer, Terms};
use crate::greatest::greatest;
use crate::memory::Memory;
use crate::player::Player;

/// What a deal would gain it, as a share of its odds, or else why it will not make it.
type Verdict = Result<f32, Remark>;

impl Player<'_> {
    /// The trade that it makes, if any, once the rivals have answered its offer of `terms`.
    pub fn choose_deal(
        &self,
        view: View<'_>,
        memory: &Memory,
        terms: Terms,
        answers: &[(Seat, Answer)],
    ) -> Option<Move> {
        let deals = self.weigh_deals(view, memory, terms, answers);
        let &(rival, terms, verdict) =
            &deals[greatest(&mut deals.iter().map(|deal| deal.2.unwrap_or(f32::MIN)))?];
        verdict.ok().map(|_| view.active().does(terms.with(rival)))
    }

    /// For the same question: each rival whose terms it will not take, with the cause.
    pub fn excuses(
        &self,
        view: View<'_>,
        memory: &Memory,
        terms: Terms,
        answers: &[(Seat, Answer)],
    ) -> Vec<(Seat, Remark)> {
        let deals = self.weigh_deals(view, memory, terms, answers);
        deals.into_iter().filter_map(|(rival, _, verdict)| Some((rival, verdict.err()?))).collect()
    }

    fn weigh_deals(
        &self,
        view: View<'_>,
        memory: &Memory,
        offered: Terms,
        answers: &[(Seat, Answer)],
    ) -> Vec<(Seat, Terms, Verdict)> {
        let seat = view.active();
        let agreed = |&(rival, answer): &(Seat, Answer)| match answer {
            Answer::Accept => Some((rival, offered)),
            Answer::Counter(counter) => Some((rival, counter)),
            Answer::Decline => None,
        };
        let is_possible =
            |&(rival, terms): &(Seat, Terms)| rival != seat && terms.take.total() <= view.hand_size(rival);
        let deals: Vec<(Seat, Terms)> = answers.iter().filter_map(agreed).filter(is_possible).collect();
        let shown: Vec<(Seat, Hand)> = deals.iter().map(|&(rival, terms)| (rival, terms.take)).collect();
        let market = (view.viewer() == Some(seat)).then(|| Market::new(self, view, memory, &shown)).flatten();
        let (guess, Some(mut market)) = (self.guess(view, memory, 0), market) else { return Vec::new() };
        let mut verdict = |rival: Seat, terms: Terms| {
            let effect = market.effect(rival, terms, Look::Study);
            let complaint = match effect {
                Some(effect) if effect.winner == Some(seat) => None,
                _ if let Some(remark) = objection(view, &guess, rival) => Some(remark),
                None => Some(Remark::CannotSpare),
                Some(effect) if terms == offered => {
                    (effect.gain(seat) <= 0.0).then_some(Remark::HelpsYouMore)
                }
                // A counter-offer is the rival's own request.
                Some(effect) => Demands::new(seat, self.leaning, memory, rival).complaint(
                    terms.flipped().favours_active(),
                    &effect,
                    WORTH_A_DEAL,
                ),
            };
            complaint.map_or(Ok(effect.map_or(0.0, |effect| effect.gain(seat))), Err)
        };
        deals.into_iter().map(|(rival, terms)| (rival, terms, verdict(rival, terms))).collect()
    }
}
