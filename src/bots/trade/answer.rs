//! Answering the active seat's offer.

use skerry_engine::View;

use super::demands::{Demands, WORTH_A_DEAL};
use super::market::{Look, Market, best_of};
use super::remark::Remark;
use super::standing::objection;
use super::terms::{Answer, Terms, variations};
use crate::memory::Memory;
use crate::player::Player;

/// The most offers of one turn that a bot considers. More would let the asker search its hand.
const MOST_ANSWERS: usize = 5;
/// The least gain in its own odds, as a share of them, for which a bot counters.
const WORTH_A_COUNTER: f32 = 0.01;
/// The most that a counter-offer may cost the asker, on the same scale. A worse one would only annoy.
const FAIR_ENOUGH: f32 = -0.015;

impl Player<'_> {
    /// Its answer to the active seat's offer. Terms with an empty side are countered or declined.
    pub fn answer(&self, view: View<'_>, memory: &Memory, terms: Terms) -> Answer {
        self.respond(view, memory, terms, 0).0
    }

    /// As [`Player::answer`], with the cause unless it accepts. `earlier` counts the turn's offers before this one.
    pub fn respond(
        &self,
        view: View<'_>,
        memory: &Memory,
        terms: Terms,
        earlier: usize,
    ) -> (Answer, Option<Remark>) {
        let asker = view.active();
        let Some(seat) = view.viewer().filter(|&seat| seat != asker) else { return (Answer::Decline, None) };
        let declined = |remark| (Answer::Decline, Some(remark));
        if let Some(remark) = objection(view, &self.guess(view, memory, 0), asker) {
            return declined(remark);
        } else if earlier >= MOST_ANSWERS {
            return declined(Remark::AskedEnough);
        }
        let is_affordable = terms.give.total() <= view.hand_size(asker);
        let market = is_affordable.then(|| Market::new(self, view, memory, &[(asker, terms.give)])).flatten();
        let Some(mut market) = market else { return declined(Remark::CannotSpare) };

        let demands = Demands::new(seat, self.leaning, memory, asker);
        let is_open = terms.give.is_empty() || terms.take.is_empty();
        let remark = match market.effect(seat, terms, Look::Study) {
            _ if is_open => Remark::NothingSuits,
            Some(effect) => match demands.complaint(terms.favours_active(), &effect, WORTH_A_DEAL) {
                Some(remark) => remark,
                None => return (Answer::Accept, None),
            },
            None => self.complaint_if_held(view, memory, terms, &demands).unwrap_or(Remark::CannotSpare),
        };
        let remark = match remark {
            Remark::CloseToWinning => return declined(remark),
            Remark::CannotSpare if terms.take.total() > terms.give.total() => Remark::AsksTooMuch,
            _ => remark,
        };

        let mut appeal = |&counter: &Terms, look| {
            let effect = market.effect(seat, counter, look)?;
            let is_fair = demands.complaint(counter.favours_active(), &effect, WORTH_A_COUNTER).is_none();
            (is_fair && effect.gain(asker) > FAIR_ENOUGH).then(|| effect.gain(seat).min(effect.gain(asker)))
        };
        let Some(counter) = best_of(&variations(terms, view.rules().kinds()), &mut appeal) else {
            return declined(remark);
        };
        let remark = match remark {
            Remark::NothingSuits => Remark::NamesTerms,
            Remark::CannotSpare | Remark::AsksTooMuch if counter.take == terms.take => Remark::WantsOther,
            _ => remark,
        };
        (Answer::Counter(counter), Some(remark))
    }

    /// What it would say if it held the cards that are asked for, so that its words do not tell that it lacks them.
    fn complaint_if_held(
        &self,
        view: View<'_>,
        memory: &Memory,
        terms: Terms,
        demands: &Demands,
    ) -> Option<Remark> {
        let is_thinkable = terms.take.total() <= view.hand_size(demands.seat);
        let shown = [(demands.asker, terms.give), (demands.seat, terms.take)];
        let mut market = Market::new(self, view, memory, &shown).filter(|_| is_thinkable)?;
        demands.complaint(
            terms.favours_active(),
            &market.effect(demands.seat, terms, Look::Study)?,
            WORTH_A_DEAL,
        )
    }
}
