//! The seats that bots play: what to ask them next. Their replies come in as requests, like anyone's.

use serde::{Deserialize, Serialize};
use skerry_bots::{Answer, Leaning, Level, MOST_OFFERS, Reason, Remark, Terms};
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
    /// Its answer to the active seat's offer, given how many that seat has made before in this turn.
    Answer(Terms, usize),
    /// Whom it deals with, now that everyone has answered its offer.
    Deal(Terms, Vec<(Seat, Answer)>),
    /// The move that it would make in a person's place, and why.
    Hint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Ask(Ask),
    /// An offer, with the rivals whom it is not meant for.
    Offer(Terms, Vec<Seat>),
    /// A refusal or a counter-offer, with what it says to each seat that it concerns.
    Refusal(Ask, Vec<(Seat, Remark)>),
    /// A move in the notation, and the reason for it.
    Hint(String, Reason),
}

/// Each colour's bot has a leaning of its own.
pub fn leaning_of(seat: Seat) -> Leaning {
    match seat {
        Seat::Red => Leaning::Trade,
        Seat::Blue => Leaning::Routes,
        Seat::White => Leaning::Cities,
        Seat::Orange => Leaning::Settlements,
        Seat::Green => Leaning::Thrift,
        Seat::Brown => Leaning::Knights,
    }
}

impl Matter {
    /// Whether `ask` answers it. Anything else could leave the same question to be put for ever.
    fn admits(&self, ask: &Ask) -> bool {
        matches!(
            (self, ask),
            (Self::Move | Self::MoveOrOffer(..), Ask::Play(_))
                | (Self::MoveOrOffer(..), Ask::Offer(_))
                | (Self::Answer(..), Ask::Answer(Some(_)))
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
                silent => (
                    *silent.iter().find(|&&rival| self.is_bot(rival))?,
                    Matter::Answer(offer.terms, arranged.offers_made.saturating_sub(1)),
                ),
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
        let (ask, remarks, shunned) = match reply {
            Some(Reply::Ask(ask)) => (Some(ask), Vec::new(), Vec::new()),
            Some(Reply::Offer(terms, shunned)) => (Some(Ask::Offer(terms)), Vec::new(), shunned),
            Some(Reply::Refusal(ask, remarks)) => (Some(ask), remarks, Vec::new()),
            _ => (None, Vec::new(), Vec::new()),
        };
        let ask = ask.filter(|ask| question.matter.admits(ask));
        self.has_stand_in = ask.is_none_or(|ask| self.handle(Request { seat, seen, ask }).is_err());
        if !self.has_stand_in {
            self.note_remarks(seat, &remarks);
            self.pass_over(&shunned);
        }
        let whim = 7 * self.record().moves.len();
        if let Some(ask) =
            self.has_stand_in.then(|| stand_in(self.game.view(Some(seat)), &question.matter, whim)).flatten()
        {
            self.handle(Request { seat, seen, ask }).ok();
        }
    }
}
