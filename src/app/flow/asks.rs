//! What each step asks of the player, and the smaller line under that.

use skerry_engine::{Action, DevCard, Phase, Piece, Role};

use super::{Flow, Intent, Step};
use crate::words::counted;

pub(super) const TWICE: &str = "Tap a marked place, then tap it again.";

impl Flow {
    pub(super) fn ask(&self, step: Step) -> (String, String) {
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
            (Step::Offer, _) if self.unanswered().is_empty() => plain("make the trade?", ""),
            (Step::Offer, _) => plain("make the trade?", "Others may still answer."),
            (Step::Auction, _) => self.ask_bid(),
            (Step::Act, Intent::Build(Piece::City)) => {
                plain("choose a settlement", "It becomes a city, and yields two cards from each hex.")
            }
            (Step::Act, Intent::Build(piece)) => (format!("place your {piece}"), TWICE.into()),
            (Step::Act, Intent::Sail(None)) => plain("choose a ship to move", "The marked ships can sail."),
            (Step::Act, Intent::Sail(Some(_))) => plain("sail your ship", TWICE),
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
        match table.phase() {
            Phase::Placing { step } if usize::from(step) < table.order().len() => {
                ("place a settlement".into(), TWICE.into())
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
                "take your first cards".into(),
                "Tap one of your two settlements. It pays a card for each hex, and becomes a city.".into(),
            ),
            Phase::Harvest { .. } => (
                "take your first cards".into(),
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
            _ => ("choose a place".into(), TWICE.into()),
        }
    }
}
