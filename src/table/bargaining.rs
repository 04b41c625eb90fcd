//! Making, answering and closing an offer.

use skerry_bots::{Answer, MOST_OFFERS, Remark, Terms};
use skerry_engine::{Refusal, Seat};

use crate::{Denial, Notice, Offer, Table, Verdict};

/// Taking back an offer that was accepted only finds out who holds what, so it counts as this many more offers.
const FEINT: usize = 2;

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
            if stops_people {
                self.arrangements.offers_made = MOST_OFFERS - 1;
            }
        }
        self.arrangements.offers_made = self.arrangements.offers_made.saturating_add(1);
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
        offer.remarks.remove(&rival);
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
        if rival.is_none()
            && !self.is_bot(seat)
            && offer.answers.iter().any(|&(_, answer)| answer == Answer::Accept)
        {
            self.arrangements.offers_made = self.arrangements.offers_made.saturating_add(FEINT);
        }
        if self.is_bot(seat) && rival.is_none_or(|rival| offer.agreed_by(rival) != Some(offer.terms)) {
            self.arrangements.refused.push((seat, offer.terms));
        }
        Ok((self.is_bot(seat) && is_passed_over).then_some(Notice::PassedOver { chosen: rival }))
    }

    /// People are not stopped for a bot's offer that is meant for none of them.
    pub(crate) fn pass_over(&mut self, shunned: &[Seat]) {
        let asked = self.arrangements.offer.iter().flat_map(|offer| offer.unanswered(self.public()));
        let people: Vec<Seat> = asked.filter(|&rival| !self.is_bot(rival)).collect();
        if let Some(offer) = &mut self.arrangements.offer
            && people.iter().all(|person| shunned.contains(person))
        {
            offer.answers.extend(people.into_iter().map(|person| (person, Answer::Decline)));
        }
    }

    /// Passes on what a bot said with its answer, or with turning down a person's.
    pub(crate) fn note_remarks(&mut self, bot: Seat, remarks: &[(Seat, Remark)]) {
        if let Some(offer) = &mut self.arrangements.offer {
            offer.remarks.extend(remarks.first().map(|&(_, remark)| (bot, remark)));
        } else if let Some(&(seat, remark)) = remarks.iter().find(|&&(seat, _)| !self.is_bot(seat)) {
            self.notice = Some(Notice::TurnedDown { seat, remark });
        }
    }

    /// A bot is not asked again, nor anyone by a bot, or it would go round for ever.
    fn drop_answer(&mut self, rival: Seat) {
        let is_final = self.is_bot(rival) || self.is_bot(self.public().active());
        if let Some(offer) = &mut self.arrangements.offer {
            offer.answers.remove(&rival);
            offer.remarks.remove(&rival);
            offer.answers.extend(is_final.then_some((rival, Answer::Decline)));
        }
    }
}
