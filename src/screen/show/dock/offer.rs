//! An offer on the table. Every person has the same controls, whatever it holds.

use skerry_engine::Seat;
use skerry_table::{Answer, Offer};

use super::Peek;
use crate::choices::Intent;
use crate::command::Command;
use crate::moment::Moment;
use crate::show::atoms::{SLOT, with_pictures};
use crate::show::{Button, Named, Part, Sides};
use crate::t;
use crate::words::remark_words;

#[derive(Clone, Debug, PartialEq)]
pub struct Tabled {
    pub from: Named,
    pub terms: Sides,
    pub peek: Option<Peek>,
    pub rivals: Vec<Rival>,
    /// Whether it is a bot's, whose offers this device can turn off.
    pub is_a_bots: bool,
    /// Whether it is read by those to whom it is made.
    pub is_for_you: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub who: Named,
    pub is_bot: bool,
    pub answer: Option<Answer>,
    pub said: Vec<Part>,
    /// Why a bot did not accept.
    pub remark: Option<String>,
    pub peek: Option<Peek>,
    /// The main button closes the trade with an only taker.
    pub deal: Option<Button>,
    pub answers: Vec<Answering>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answering {
    pub button: Button,
    pub icon: &'static str,
    pub verb: String,
}

fn rival(now: &Moment<'_>, offer: &Offer, seat: Seat) -> Rival {
    let (answer, name) = (offer.answers.get(&seat).copied(), now.name(seat));
    let answering = |id: &str, icon: &'static str, command: Command| Answering {
        button: Button::new(t!("answering", name = &name, verb = t!(id)), command),
        icon,
        verb: t!(id),
    };
    // Someone alone at a device has nobody to bluff, and would only show the others what they lack.
    let own = now.hand_of(seat).filter(|_| now.sole_seat() == Some(seat));
    let lacking = own.and_then(|hand| {
        offer
            .terms
            .take
            .kinds()
            .map(|(kind, _)| (kind, hand[kind]))
            .find(|&(kind, held)| held < offer.terms.take[kind])
    });
    let accept = match offer.terms.check() {
        Ok(()) if let Some((resource, count)) = lacking => Command::Warn(t!("have-too-few", count, resource)),
        Ok(()) => Command::Answer(seat, Some(Answer::Accept)),
        Err(_) => Command::Warn(t!("offer-is-open")),
    };
    let answers = match answer {
        _ if !now.is_here(seat) => Vec::new(),
        Some(_) => vec![answering("change", "undo", Command::Answer(seat, None))],
        None => {
            // The main button declines for someone alone.
            let decline = now
                .sole_seat()
                .is_none()
                .then(|| answering("decline", "close", Command::Answer(seat, Some(Answer::Decline))));
            decline
                .into_iter()
                .chain([
                    answering("counter", "trade", Command::Intend(Intent::Counter(seat))),
                    answering("accept", "check", accept),
                ])
                .collect()
        }
    };
    let said = match answer {
        Some(Answer::Accept) => vec![Part::Text(t!("line-accepts"))],
        Some(Answer::Decline) => vec![Part::Text(t!("line-declines"))],
        Some(Answer::Counter(terms)) => vec![Part::Sides(Sides::of_a_counter(now, seat, terms))],
        None => match now.hand_of(seat).filter(|_| now.sights.has_open_hands() || now.viewer == Some(seat)) {
            Some(cards) => with_pictures(&t!("line-holds", cards = SLOT), &[&[Part::Cards(cards)]]),
            None if !now.is_here(seat) && !now.is_bot(seat) => vec![Part::Text(t!("room-thinking"))],
            None => Vec::new(),
        },
    };
    let can_deal = offer.agreed_by(seat).is_some() && now.is_here(now.actor) && now.takers().len() > 1;
    Rival {
        who: Named::of(now, seat),
        is_bot: now.is_bot(seat),
        answer,
        said,
        remark: offer.remarks.get(&seat).copied().map(remark_words),
        peek: Peek::at(now, seat).filter(|_| answer.is_none()),
        deal: can_deal.then(|| Button::new(t!("deal", name = &name), Command::Deal(seat))),
        answers,
    }
}

impl Tabled {
    pub(super) fn of(now: &Moment<'_>) -> Self {
        let (seat, offer) = (now.public.active(), now.sights.offer().cloned().unwrap_or_default());
        // Only people are shown answering a bot.
        let asked = Offer::rivals(now.public).filter(|&rival| !now.is_bot(rival) || !now.is_bot(seat));
        Self {
            from: Named::of(now, seat),
            terms: Sides::of_the_offer(now, offer.terms),
            peek: Peek::at(now, seat),
            rivals: asked.map(|asked| rival(now, &offer, asked)).collect(),
            is_for_you: now.sights.is_offer_public(),
            is_a_bots: now.is_bot(seat) && now.sights.is_all_here(),
        }
    }
}
