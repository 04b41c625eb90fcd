//! The line that says whose move it is and what is wanted, and the smaller line under it.

use skerry_engine::{Action, DevCard, Event, Phase, Piece, Refusal, Role, Seat};

use super::{Bit, Flow, Intent, Step};
use crate::words::counted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// The seat that is addressed, with the words before and after its name.
    pub seat: Seat,
    pub before: &'static str,
    pub after: String,
    pub detail: Vec<Bit>,
    pub is_warning: bool,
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
            Step::Cover if self.last_trade_was_just_made() => ("Back to ", String::new(), self.news()),
            Step::Cover => ("Pass to ", String::new(), self.cover_hint()),
            Step::Over => self.result(seat),
            Step::Waiting => ("", " is playing…".into(), self.commentary()),
            Step::Offer if self.is_bot(seat) => {
                ("", " would like to trade".into(), "Accept, decline, or name your own terms.".into())
            }
            Step::Offer if self.takers().is_empty() && !self.is_offer_public() => {
                let hint = if self.unanswered().is_empty() { "Nobody will deal on these terms." } else { "" };
                ("", " would like to trade".into(), hint.into())
            }
            Step::Offer if self.takers().is_empty() => {
                ("", " would like to trade".into(), "Anyone may answer. Hold an eye button to peek.".into())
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
        let detail = match (&self.warning, self.preview()) {
            _ if let Some(peeker) = self.peeking => self.holdings(peeker),
            (Some((warning, _)), _) => vec![Bit::Text(warning.clone())],
            _ if let Some(hint) = &self.hint => vec![Bit::Text(hint.clone())],
            // The answers have taken the place of the hand.
            _ if let Some(person) = self
                .viewer()
                .filter(|_| step == Step::Offer && !self.takers().is_empty() && !self.is_bot(seat)) =>
            {
                self.holdings(person)
            }
            (None, Some(preview)) => preview,
            (None, None) => vec![Bit::Text(hint)],
        };
        let warning = self.warning.as_ref().filter(|_| self.peeking.is_none());
        Prompt {
            seat,
            before,
            after,
            detail,
            is_warning: warning.is_some(),
            refusal: warning.and_then(|&(_, refusal)| refusal),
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

    fn last_trade_was_just_made(&self) -> bool {
        self.fresh_events().any(|event| matches!(event, Event::Traded { with: Some(_), .. }))
    }

    fn cover_hint(&self) -> String {
        let table = self.table();
        match (table.phase(), table.role()) {
            (Phase::Discard { .. }, _) => {
                format!("{} must be discarded.", counted(table.discard_owed(self.actor()), "card"))
            }
            (Phase::Knights(_), _) if let Some((ask, _)) = self.expansion_ask() => {
                format!("{} Next: {}.", self.news(), ask.trim_end_matches('?'))
            }
            (Phase::Robber, _) => "The robber is waiting to be moved.".into(),
            (Phase::Picking { .. }, _) => "A place in the turn order is picked in secret.".into(),
            (Phase::Gold { .. }, _) => "A gold field has cards to be chosen.".into(),
            (_, Role::Partner) => "The partner may build, buy and trade with the bank, or skip.".into(),
            _ => "All cards are hidden until then.".into(),
        }
    }

    fn ask(&self, step: Step) -> (String, String) {
        let plain = |ask: &str, hint: &str| (ask.to_owned(), hint.to_owned());
        let wanted = counted(self.cards_wanted(), "card");
        let card_first = if DevCard::ALL.into_iter().any(|card| self.view().can_play(card).is_ok()) {
            "Or play a development card first."
        } else {
            ""
        };
        match (step, self.intent) {
            (Step::Roll, _) => ("roll the dice".into(), self.greeting_or(card_first)),
            (Step::NumberCard, _) => (
                "play a number card".into(),
                self.greeting_or("Touch a card to see what everyone would get."),
            ),
            (Step::Discard, _) => {
                (format!("discard {wanted}"), "Tap cards in your hand to give them up.".into())
            }
            (Step::Plenty, _) => {
                (format!("take {wanted}"), "Year of Plenty: any that the bank has, alike or not.".into())
            }
            (Step::Gold, _) => (format!("take {wanted}"), "A gold field pays whatever you choose.".into()),
            (Step::Monopoly, _) => {
                plain("name a resource", "Monopoly: everyone hands you all they have of it.")
            }
            (Step::Steal, _) => plain("choose whom to rob", "Your soldier takes one card at random."),
            (Step::Buy, _) => plain("buy a development card?", ""),
            (Step::Trade, _) => plain("make an offer", "Tap cards to add them, or just ask for offers."),
            (Step::Bank, _) => plain("trade with the bank", "Tap what you give, then what you get."),
            (Step::Counter(_), _) if self.lone_person().is_some() => {
                plain("name your terms", "Tap cards to add them.")
            }
            (Step::Counter(_), _) => plain("name your terms", "Hold the eye to see your own cards."),
            (Step::Offer, _) if self.unanswered().is_empty() => plain("close the deal?", ""),
            (Step::Offer, _) => plain("close the deal?", "Others may still answer."),
            (Step::Auction, _) => self.ask_bid(),
            (Step::Act, Intent::Build(Piece::City)) => {
                plain("choose a settlement", "It becomes a city, and yields two cards from each hex.")
            }
            (Step::Act, Intent::Build(piece)) => {
                (format!("place your {piece}"), "Tap a marked place, then tap it again.".into())
            }
            (Step::Act, Intent::Sail(None)) => {
                plain("choose a ship to move", "Only a ship at an open end can sail.")
            }
            (Step::Act, Intent::Sail(Some(_))) => {
                plain("sail your ship", "Tap a marked place, then tap it again.")
            }
            (Step::Act, _) if self.table().role() == Role::Builder => {
                ("build or buy".into(), self.news_or("No trading and no cards in this phase."))
            }
            (Step::Act, _) if self.table().role() == Role::Partner => (
                "build as the partner".into(),
                self.news_or("You may trade with the bank, but not with players."),
            ),
            (Step::Act, _) => {
                ("trade and build".into(), self.greeting_or("End your turn when you are done."))
            }
            _ => self.ask_place(),
        }
    }

    fn ask_bid(&self) -> (String, String) {
        let (ask, hint) = match self.table().phase() {
            Phase::Bidding(auction) if auction.is_closing() => {
                ("the bidding is closing", "Sharers must move to an empty position.")
            }
            Phase::Bidding(_) if self.actor_view().check(Action::Skip).is_ok() => {
                ("stay or move", "The auction ends when everyone stays.")
            }
            Phase::Bidding(_) => {
                ("move or bribe", "You share a position. A bribe from the bank may lure your rival away.")
            }
            _ => ("pick your position", "Position 1 places first and plays first."),
        };
        (ask.into(), hint.into())
    }

    fn ask_place(&self) -> (String, String) {
        let table = self.table();
        let route = if table.rules().ships { "road or ship" } else { "road" };
        let twice = "Tap a marked place, then tap it again.";
        match table.phase() {
            Phase::Placing { step } if usize::from(step) < table.order().len() => {
                ("place a settlement".into(), twice.into())
            }
            Phase::Placing { .. } => (
                format!(
                    "place {}",
                    if table.rules().tournament_start { "a city" } else { "another settlement" }
                ),
                "This one pays your first cards.".into(),
            ),
            Phase::Linking { .. } => (format!("place a {route}"), "It starts at your new building.".into()),
            Phase::Harvest { .. } if table.rules().tournament_start => (
                "pick your first harvest".into(),
                "Tap one of your two settlements. It pays a card for each hex, and becomes a city.".into(),
            ),
            Phase::Harvest { .. } => (
                "pick your first harvest".into(),
                "Tap one of your two settlements for a card from each hex. The gold ring is the usual pick."
                    .into(),
            ),
            Phase::FreeRoute { last } => {
                (format!("place a free {route}"), format!("Road Building: {} of 2.", 1 + u8::from(last)))
            }
            Phase::Robber if table.rules().ships => {
                ("move robber or pirate".into(), "Tap land for the robber, or the sea for the pirate.".into())
            }
            Phase::Robber => {
                ("move the robber".into(), "Tap a hex. It yields nothing while the robber is there.".into())
            }
            Phase::Chit { .. } if table.bag().next().is_some() => (
                "number the new land".into(),
                format!("The bag has {} left.", counted(table.bag().count() as u32, "chit")),
            ),
            Phase::Chit { .. } if self.hex_to_number().is_none() => {
                ("choose a hex to number".into(), "Both new hexes get a chit, one after the other.".into())
            }
            Phase::Chit { .. } => (
                "choose a chit to move".into(),
                "The bag is empty. Tap a ringed chit; a badge shows what protects each other one.".into(),
            ),
            _ => ("choose a place".into(), twice.into()),
        }
    }
}
