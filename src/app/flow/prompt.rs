//! The line that says whose move it is and what is wanted, and the smaller line under it.

use skerry_engine::{Event, Hand, Phase, Refusal, Role, Seat};

use super::{Bit, Flow, Intent, Step};
use crate::words::{counted, place_name};

const ALL_HIDDEN: &str = "All cards are hidden until then.";
/// About as many letters as two lines of the detail hold on the narrowest phone.
const TWO_LINES: usize = 105;

fn terms_words(give: Hand, take: Hand) -> String {
    match (give.is_empty(), take.is_empty()) {
        (true, true) => "Asks for offers.".into(),
        (true, _) => format!("Wants {take}."),
        (_, true) => format!("Offers {give}."),
        _ => format!("Gives {give} for {take}."),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// The seat that is addressed, with the words before and after its name.
    pub seat: Seat,
    pub before: &'static str,
    pub after: String,
    pub detail: Vec<Bit>,
    pub is_warning: bool,
    /// Whether the detail is news that would not fit, of which the log has the rest.
    pub is_cut_short: bool,
    /// The rule that the warning is about.
    pub refusal: Option<Refusal>,
}

impl Flow {
    /// The seat that the prompt speaks to.
    pub fn addressed(&self) -> Seat {
        match (self.step(), self.table().phase()) {
            (Step::Counter(rival), _) => rival,
            (_, Phase::Over { winners, .. }) => self
                .table()
                .order()
                .iter()
                .copied()
                .find(|&seat| winners.contains(seat))
                .unwrap_or(self.actor()),
            _ => self.actor(),
        }
    }

    pub fn prompt(&self) -> Prompt {
        let (seat, step) = (self.addressed(), self.step());
        let (before, after, hint) = match step {
            Step::Cover if self.is_back_from_an_offer() => {
                ("Back to ", String::new(), self.news_or(ALL_HIDDEN))
            }
            Step::Cover => ("Pass to ", String::new(), self.cover_hint()),
            Step::Over => self.result(seat),
            Step::Waiting => ("", " is playing…".into(), self.commentary()),
            Step::Offer if self.is_bot(seat) => {
                ("", " would like to trade".into(), "Accept, decline, or name your own terms.".into())
            }
            Step::Offer if self.takers().is_empty() => {
                let hint = match (self.unanswered().is_empty(), self.is_offer_public()) {
                    (true, _) => "Nobody will trade on these terms.",
                    (_, true) => "Anyone may answer. Hold an eye button to peek.",
                    _ => "",
                };
                ("", " would like to trade".into(), hint.into())
            }
            Step::Builders => (
                "Does ",
                " or anyone else build?".into(),
                "Ask in this order. Tap the first who builds; anyone before them passes.".into(),
            ),
            _ => {
                let (ask, hint) = self.expansion_ask().unwrap_or_else(|| self.ask(step));
                ("", format!(", {ask}"), hint)
            }
        };
        let mut is_cut_short = false;
        let mut detail = match (&self.warning, self.preview()) {
            _ if let Some(peeker) = self.peeking => self.holdings(peeker),
            (Some((warning, _)), _) => vec![Bit::Text(warning.clone())],
            _ if let Some(remark) = &self.remark => vec![Bit::Text(remark.clone())],
            // The answers have taken the place of the hand.
            _ if let Some(person) = self
                .viewer()
                .filter(|_| step == Step::Offer && !self.takers().is_empty() && !self.is_bot(seat)) =>
            {
                self.holdings(person)
            }
            (None, Some(preview)) => preview,
            (None, None) if step == Step::Waiting => vec![Bit::Echo(hint)],
            (None, None) => {
                is_cut_short = hint.len() > TWO_LINES
                    && matches!(step, Step::Roll | Step::NumberCard | Step::Act)
                    && self.intent == Intent::None;
                vec![if hint == self.news() { Bit::Echo(hint) } else { Bit::Text(hint) }]
            }
        };
        detail.extend(self.unseen_detail(step).filter(|_| self.warning.is_none()).map(Bit::Spoken));
        let warning = self.warning.as_ref().filter(|_| self.peeking.is_none());
        Prompt {
            seat,
            before,
            after,
            detail,
            is_warning: warning.is_some(),
            is_cut_short,
            refusal: warning.and_then(|&(_, refusal)| refusal),
        }
    }

    /// What a sighted player takes from the board or the dock. Among people, no hand is read out unasked.
    fn unseen_detail(&self, step: Step) -> Option<String> {
        match step {
            Step::Offer => self.offer().map(|offer| terms_words(offer.terms.give, offer.terms.take)),
            Step::Trade | Step::Bank | Step::Counter(_) => self
                .hand_of(self.lone_person()?)
                .filter(|hand| !hand.is_empty())
                .map(|hand| format!("You hold {hand}.")),
            _ => self
                .remark
                .as_ref()
                .and(self.spot)
                .map(|spot| format!("At the {}.", place_name(self.table(), spot))),
        }
    }

    fn expansion_ask(&self) -> Option<(String, String)> {
        (self.expansion()?.ask)(self)
    }

    fn holdings(&self, seat: Seat) -> Vec<Bit> {
        match self.hand_of(seat).filter(|hand| !hand.is_empty()) {
            Some(hand) => vec![Bit::Seat(seat), Bit::Text("You hold".into()), Bit::Cards(hand)],
            None => vec![Bit::Seat(seat), Bit::Text("You hold no cards".into())],
        }
    }

    fn result(&self, winner: Seat) -> (&'static str, String, String) {
        match self.table().phase() {
            Phase::Over { winners, deadlock: true } => {
                let verb = if winners.len() > 1 { " shares the win" } else { " wins" };
                ("", verb.into(), "Nobody gained a point for 100 rounds, so the highest score wins.".into())
            }
            _ => {
                ("", " wins!".into(), format!("With {}.", counted(self.table().score(winner).total, "point")))
            }
        }
    }

    /// Whether the cover is down only because an offer was on the table.
    fn is_back_from_an_offer(&self) -> bool {
        let has_traded =
            self.fresh_events().any(|event| matches!(event, Event::Traded { with: Some(_), .. }));
        has_traded || self.withdrawn.is_some()
    }

    fn cover_hint(&self) -> String {
        let table = self.table();
        match (table.phase(), table.role()) {
            (Phase::Discard { .. }, _) => {
                format!(
                    "{} {} must be discarded.",
                    self.news(),
                    counted(table.discard_owed(self.actor()), "card")
                )
            }
            (Phase::Knights(_), _) if let Some((ask, _)) = self.expansion_ask() => {
                format!("{} Next: {}.", self.news(), ask.trim_end_matches('?'))
            }
            (Phase::Robber, _) => "The robber is waiting to be moved.".into(),
            (Phase::Picking { .. }, _) => "A place in the turn order is picked in secret.".into(),
            (Phase::Gold { .. }, _) => "A gold field has cards to be chosen.".into(),
            (_, Role::Partner) => "The partner may build, buy and trade with the bank, or skip.".into(),
            _ => ALL_HIDDEN.into(),
        }
    }
}
