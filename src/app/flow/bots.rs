//! The seats that bots play: what to ask them next, and what to do with a reply.

use skerry_engine::knights::News;
use skerry_engine::{Action, Event, Move, Phase, Played, Seat};
use skerry_worker::{Answer, Level, Matter, Question, Reply};

use super::{Flow, Offer};

const MOST_OFFERS: usize = 2;

impl Flow {
    /// `None` for a person.
    pub fn level_of(&self, seat: Seat) -> Option<Level> {
        self.aside.level_of(seat)
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        self.level_of(seat).is_some()
    }

    /// The only person at the table, who has nothing to hide from anyone.
    pub fn lone_person(&self) -> Option<Seat> {
        let order = self.table().order();
        let mut people = order.iter().copied().filter(|&seat| !self.is_bot(seat));
        people.next().filter(|_| people.next().is_none() && !self.aside.is_changing_hands)
    }

    pub(super) fn seat_bot(&mut self, seat: Seat, level: Option<Level>) {
        let at_the_screen = self.viewer();
        self.aside.bots.retain(|&(other, _)| other != seat);
        self.aside.bots.extend(level.map(|level| (seat, level)));
        self.put_down();
        (self.aside.offer, self.aside.is_changing_hands) = (None, false);
        // Whoever is at the screen keeps it, and sees nobody else's cards for having changed the seats.
        self.holder = self.holder.filter(|&holder| !self.is_bot(holder) && self.keeps_the_device(holder));
        self.aside.is_changing_hands =
            !self.is_opening() && self.lone_person().is_some_and(|person| Some(person) != at_the_screen);
        self.play_automatic_moves();
    }

    /// What the game is waiting for a bot to say.
    pub fn question(&self, may_offer: bool) -> Option<Question> {
        let (seat, matter) = match self.offer() {
            _ if self.game.is_full() => return None,
            Some(offer) => match self.unanswered().into_iter().find(|&rival| self.is_bot(rival)) {
                Some(rival) => (rival, Matter::Answer(offer.terms)),
                None if self.unanswered().is_empty() => {
                    let answers = offer.answers.to_vec();
                    (self.table().active(), Matter::Deal(offer.terms, answers))
                }
                None => return None,
            },
            None if self.table().is_over() => return None,
            None if may_offer
                && self.aside.offers_made < MOST_OFFERS
                && self.game.view(Some(self.actor())).can_trade_with_players().is_ok() =>
            {
                let own = self.aside.refused.iter().filter(|&&(seat, _)| seat == self.actor());
                (
                    self.actor(),
                    Matter::MoveOrOffer(self.aside.offers_made, own.map(|&(_, terms)| terms).collect()),
                )
            }
            None => (self.actor(), Matter::Move),
        };
        Some(Question { seat, level: self.level_of(seat)?, matter })
    }

    /// Carries out a bot's reply. If it has none, or none that the rules allow, a stand-in answers for it (P04).
    pub(super) fn heed(&mut self, question: Question, reply: Option<Reply>) {
        self.has_stand_in = reply.and_then(|reply| self.carry_out(&question, reply)).is_none();
        if self.has_stand_in {
            let reply = self.stand_in(&question);
            reply.and_then(|reply| self.carry_out(&question, reply));
        }
    }

    pub(super) fn read_move(&self, seat: Seat, written: &str) -> Option<Move> {
        Some(Played::read(written, self.table().board()).ok()?.mv).filter(|mv| mv.seat == seat)
    }

    fn carry_out(&mut self, question: &Question, reply: Reply) -> Option<()> {
        let seat = question.seat;
        match (&question.matter, reply) {
            (Matter::Answer(_), Reply::Answer(answer)) => {
                self.aside.offer.as_mut()?.answers.insert(seat, answer)
            }
            (Matter::MoveOrOffer(..), Reply::Offer(terms)) => {
                let mut offer = Offer { terms, ..Offer::default() };
                // Someone alone is not stopped for an offer that they cannot meet.
                let lacks =
                    |&person: &Seat| self.hand_of(person).is_some_and(|hand| !hand.covers(terms.take));
                offer
                    .answers
                    .extend(self.lone_person().filter(lacks).map(|person| (person, Answer::Decline)));
                (self.aside.offer, self.aside.offers_made) = (Some(offer), self.aside.offers_made + 1);
                // People are stopped once in a turn at most.
                if self.is_offer_open() {
                    self.aside.offers_made = MOST_OFFERS;
                }
            }
            (Matter::Deal(..), Reply::NoDeal) => self.settle(None)?,
            (Matter::Deal(..), Reply::Move(written)) => {
                let Action::Trade { with, .. } = self.read_move(seat, &written)?.action else { return None };
                self.settle(Some(with))?;
            }
            (Matter::Move | Matter::MoveOrOffer(..), Reply::Move(written)) => {
                let mv =
                    self.read_move(seat, &written).filter(|mv| !matches!(mv.action, Action::Trade { .. }))?;
                self.apply(mv).ok()?;
            }
            _ => return None,
        }
        Some(())
    }

    /// Ends a bot's offer, with a deal on the terms that `rival` agreed to, or with none.
    fn settle(&mut self, rival: Option<Seat>) -> Option<()> {
        let (seat, offer) = (self.table().active(), self.offer()?.clone());
        let is_passed_over =
            self.takers().into_iter().any(|taker| !self.is_bot(taker) && Some(taker) != rival);
        match rival {
            Some(rival) if self.apply(seat.does(offer.agreed_by(rival)?.with(rival))).is_err() => {
                self.fall_through(rival);
                return Some(());
            }
            _ if !is_passed_over => {}
            Some(rival) => {
                self.warn(format!("{} chose to trade with {}.", self.names.get(seat), self.names.get(rival)))
            }
            None => self.warn(format!("{} will not trade on those terms.", self.names.get(seat))),
        }
        if rival.is_none_or(|rival| offer.agreed_by(rival) != Some(offer.terms)) {
            self.aside.refused.push((seat, offer.terms));
        }
        self.aside.offer = None;
        Some(())
    }

    pub fn has_stand_in(&self) -> bool {
        self.has_stand_in
    }

    /// How long the last move should be left to be seen before a bot makes the next, where 10 is the usual time.
    pub fn pause_before(&self, question: &Question) -> u32 {
        let is_weighty = |event: Event| {
            use Event::{AwardMoved, CardPlayed, Knights, NumberPlayed, Rolled, Stole, Traded};
            matches!(
                event,
                Rolled { .. }
                    | NumberPlayed { .. }
                    | Stole { .. }
                    | Traded { .. }
                    | AwardMoved { .. }
                    | CardPlayed { .. }
                    | Knights(News::Played { .. } | News::Metropolis { .. } | News::Pillaged { .. })
            )
        };
        match (&question.matter, self.table().phase()) {
            (Matter::Move | Matter::MoveOrOffer(..), _) if self.warning.is_some() => 20,
            (Matter::Answer(_) | Matter::Deal(..), _) | (_, Phase::Picking { .. }) => 0,
            _ if self.fresh_events().any(|event| matches!(event, Event::Knights(News::Attacked { .. }))) => {
                30
            }
            _ if self.fresh_events().any(is_weighty) => 16,
            _ if self.fresh_events().any(|event| matches!(event, Event::TurnBegan { .. })) => 6,
            _ => 10,
        }
    }
}
