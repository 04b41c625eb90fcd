//! Making, answering and closing an offer.

use skerry_bots::{Answer, MOST_OFFERS, Terms};
use skerry_engine::{Refusal, Seat};

use crate::{Denial, Notice, Offer, Table, Verdict};

impl Table {
    /// Terms may be left open on one side, but must be of cards that this game has.
    fn check_cards(&self, Terms { give, take }: Terms) -> Verdict {
        let all = self.public().rules().full_bank();
        if all.covers(give) && all.covers(take) { Ok(()) } else { Err(Denial::NotAMove) }
    }

    pub(crate) fn propose(&mut self, seat: Seat, terms: Terms) -> Verdict {
        self.game.view(Some(seat)).can_trade_with_players()?;
        self.check_cards(terms)?;
        if self.arrangements.offer.is_some() {
            return Err(Denial::Outdated);
        }
        let mut offer = Offer { terms, ..Offer::default() };
        if self.is_bot(seat) {
            // Someone alone is not stopped for an offer that they cannot meet.
            let lacks = |&person: &Seat| {
                self.game.view(Some(person)).hand(person).is_some_and(|hand| !hand.covers(terms.take))
            };
            offer.answers.extend(self.lone_person().filter(lacks).map(|person| (person, Answer::Decline)));
            // People are stopped once in a turn at most.
            let stops_people = offer.unanswered(self.public()).into_iter().any(|rival| !self.is_bot(rival));
            self.arrangements.offers_made =
                if stops_people { MOST_OFFERS } else { self.arrangements.offers_made + 1 };
        }
        self.arrangements.offer = Some(offer);
        Ok(())
    }

    pub(crate) fn answer(&mut self, rival: Seat, answer: Option<Answer>) -> Verdict {
        if let Some(Answer::Counter(terms)) = answer {
            self.check_cards(terms)?;
        }
        let is_rival = rival != self.public().active();
        let offer = self.arrangements.offer.as_mut().filter(|_| is_rival).ok_or(Denial::NoSuchOffer)?;
        match answer {
            Some(Answer::Accept) => offer.terms.check()?,
            Some(Answer::Counter(terms)) => terms.check()?,
            _ => {}
        }
        offer.answers.remove(&rival);
        offer.answers.extend(answer.map(|answer| (rival, answer)));
        Ok(())
    }

    /// Ends the offer, with a deal on the terms that `rival` agreed to, or with none.
    pub(crate) fn close_offer(&mut self, seat: Seat, rival: Option<Seat>) -> Result<Option<Notice>, Denial> {
        let offer = self.arrangements.offer.clone().ok_or(Denial::NoSuchOffer)?;
        if seat != self.public().active() {
            return Err(Refusal::NotYourTurn(self.public().active()).into());
        }
        let is_passed_over =
            offer.takers(self.public()).into_iter().any(|taker| !self.is_bot(taker) && Some(taker) != rival);
        if let Some(rival) = rival {
            let terms = offer.agreed_by(rival).ok_or(Denial::NoSuchOffer)?;
            if self.apply(seat.does(terms.with(rival))).is_err() {
                self.drop_answer(rival);
                return Ok(Some(Notice::FellThrough));
            }
        }
        self.arrangements.offer = None;
        if self.is_bot(seat) && rival.is_none_or(|rival| offer.agreed_by(rival) != Some(offer.terms)) {
            self.arrangements.refused.push((seat, offer.terms));
        }
        Ok((self.is_bot(seat) && is_passed_over).then_some(Notice::PassedOver { chosen: rival }))
    }

    /// A bot is not asked again, nor anyone by a bot, or it would go round for ever.
    fn drop_answer(&mut self, rival: Seat) {
        let is_final = self.is_bot(rival) || self.is_bot(self.public().active());
        if let Some(offer) = &mut self.arrangements.offer {
            offer.answers.remove(&rival);
            offer.answers.extend(is_final.then_some((rival, Answer::Decline)));
        }
    }
}
