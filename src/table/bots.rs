//! The seats that bots play: what to ask them next. Their replies come in as requests, like anyone's.

use serde::{Deserialize, Serialize};
use skerry_bots::{Answer, Level, MOST_OFFERS, Reason, Terms};
use skerry_engine::Seat;

use crate::stand_in::stand_in;
use crate::{Ask, Request, Table};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub seat: Seat,
    pub level: Level,
    pub matter: Matter,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Matter {
    /// Its next move.
    Move,
    /// Its next move or else an offer, given how many it has made this turn, and those that were refused.
    MoveOrOffer(usize, Vec<Terms>),
    /// Its answer to the active seat's offer.
    Answer(Terms),
    /// Whom it deals with, now that everyone has answered its offer.
    Deal(Terms, Vec<(Seat, Answer)>),
    /// The move that it would make in a person's place, and why.
    Hint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Ask(Ask),
    /// A move in the notation, and the reason for it.
    Hint(String, Reason),
}

impl Matter {
    /// Whether `ask` answers it. Anything else could leave the same question to be put for ever.
    fn admits(&self, ask: &Ask) -> bool {
        matches!(
            (self, ask),
            (Self::Move | Self::MoveOrOffer(..), Ask::Play(_))
                | (Self::MoveOrOffer(..), Ask::Offer(_))
                | (Self::Answer(_), Ask::Answer(Some(_)))
                | (Self::Deal(..), Ask::Deal(_) | Ask::Withdraw)
        )
    }
}

impl Table {
    /// What the game is waiting for a bot to say.
    pub fn question(&self, may_offer: bool) -> Option<Question> {
        let (public, arranged) = (self.public(), &self.arrangements);
        let (seat, matter) = match &arranged.offer {
            _ if self.game.is_full() => return None,
            Some(offer) => match offer.unanswered(public).as_slice() {
                [] => (public.active(), Matter::Deal(offer.terms, offer.answers.to_vec())),
                silent => (*silent.iter().find(|&&rival| self.is_bot(rival))?, Matter::Answer(offer.terms)),
            },
            None => {
                let seat = arranged
                    .bots
                    .iter()
                    .map(|&(seat, _)| seat)
                    .find(|&seat| public.waiting().contains(seat))?;
                let can_offer = self.game.view(Some(seat)).can_trade_with_players().is_ok();
                let refused = arranged.refused.iter().filter(|&&(other, _)| other == seat);
                match may_offer && can_offer && arranged.offers_made < MOST_OFFERS {
                    true => (
                        seat,
                        Matter::MoveOrOffer(arranged.offers_made, refused.map(|&(_, terms)| terms).collect()),
                    ),
                    false => (seat, Matter::Move),
                }
            }
        };
        Some(Question { seat, level: arranged.level_of(seat)?, matter })
    }

    /// Hands in a bot's reply. If it has none, or none that is allowed, a stand-in answers for it.
    pub fn take_reply(&mut self, question: &Question, reply: Option<Reply>) {
        let (seat, seen) = (question.seat, self.history.latest());
        self.has_stand_in = match reply {
            Some(Reply::Ask(ask)) if question.matter.admits(&ask) => {
                self.handle(Request { seat, seen, ask }).is_err()
            }
            _ => true,
        };
        let whim = 7 * self.record().moves.len();
        if let Some(ask) =
            self.has_stand_in.then(|| stand_in(self.game.view(Some(seat)), &question.matter, whim)).flatten()
        {
            self.handle(Request { seat, seen, ask }).ok();
        }
    }
}
