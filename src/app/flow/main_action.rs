//! The one large button.

use skerry_engine::{Action, Phase, Placed, Role};

use super::{Answer, Command, Flow, Intent, Step};
use crate::board::Spot;
use crate::words::{card_name, counted, place_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MainAction {
    pub label: String,
    /// A warning, while there is still something to choose.
    pub command: Command,
}

fn ready(label: impl Into<String>, command: Command) -> MainAction {
    MainAction { label: label.into(), command }
}

fn waiting(label: impl Into<String>, why: &str) -> MainAction {
    ready(label, Command::Warn(why.to_owned()))
}

impl Flow {
    /// What a move is called on its button.
    pub fn label(&self, action: Action) -> String {
        let is_paid = self.table().phase() == Phase::Turn;
        match action {
            _ if let Some(victim) = action.victim() => format!("Rob {}", self.names.get(victim)),
            Action::Build(Placed::Settlement(_)) if !is_paid => "Settle here".into(),
            Action::Build(placed) => {
                format!("{} {}", if is_paid { "Build" } else { "Place" }, placed.piece())
            }
            Action::Knights(deed) if let Some(expansion) = self.expansion() => (expansion.label)(self, deed),
            Action::Harvest(_) => "Take these cards".into(),
            Action::Robber { .. } => "Move robber".into(),
            Action::Pirate { hex: None, .. } => "Send the pirate off the map".into(),
            Action::Pirate { .. } => "Move pirate".into(),
            Action::Sail { .. } => "Move ship".into(),
            Action::Chit { from: None, .. } => "Draw a chit".into(),
            Action::Chit { .. } => "Move this chit".into(),
            Action::Card(card) => {
                card.number().map_or("Play the Ace".into(), |number| format!("Play the {number}"))
            }
            Action::Pick(position) => format!("Pick position {position}"),
            Action::Shift(position) => format!("Move to {position}"),
            Action::Bribe(position, card) => format!("Put {card} on {position}"),
            Action::Skip => "Stay".into(),
            Action::Roll => "Roll the dice".into(),
            Action::Buy => "Buy a card".into(),
            Action::End if self.table().role() == Role::Builder => "Done building".into(),
            Action::End => "End turn".into(),
            Action::Discard(cards) => format!("Discard {cards}"),
            Action::Bank { rate, give, take } => format!("Trade {rate} {give} for {take}"),
            Action::Trade { with, give, take } => format!("Give {} {give} for {take}", self.names.get(with)),
            Action::Gold(card) => format!("Take {card}"),
            Action::Plenty(cards) => format!("Play Year of Plenty for {cards}"),
            Action::Monopoly(resource) => format!("Play Monopoly on {resource}"),
            _ if let Some(card) = action.card_played() => {
                format!("Play {}", card_name(card, self.table().rules()))
            }
            _ => "Confirm".into(),
        }
    }

    /// A move in full, and its place if it has one.
    pub fn describe(&self, action: Action) -> (String, Option<Spot>) {
        let (spot, joint) = match action {
            Action::Build(placed) => (placed.into(), "on the"),
            Action::Harvest(corner) => (Spot::Corner(corner), "from the"),
            Action::Sail { to, .. } => (Spot::Side(to), "to the"),
            Action::Robber { hex, victim } | Action::Pirate { hex: Some(hex), victim } => {
                (Spot::Hex(hex), if victim.is_some() { "at" } else { "to" })
            }
            Action::Chit { hex, from } => {
                (Spot::Hex(from.unwrap_or(hex)), if from.is_some() { "from" } else { "for" })
            }
            Action::Knights(deed) => return self.describe_deed(deed),
            _ => return (self.label(action), None),
        };
        let verb = if let Action::Build(placed) = action {
            format!("Build a {}", placed.piece())
        } else {
            self.label(action)
        };
        (format!("{verb} {joint} {}", place_name(self.table(), spot)), Some(spot))
    }

    pub fn main_action(&self) -> MainAction {
        let play = |action: Action| ready(self.label(action), Command::Play(action));
        match (self.step(), self.choice) {
            _ if let Some(action) = self.expansion().and_then(|expansion| (expansion.main_action)(self)) => {
                action
            }
            (Step::Cover, _) if self.can_only_roll() => {
                ready(format!("I'm {}, roll", self.names.get(self.actor())), Command::RevealAndRoll)
            }
            (Step::Cover, _) => ready(format!("I'm {}", self.names.get(self.actor())), Command::Reveal),
            (Step::Builders, _) => ready("Nobody builds", Command::PassUntil(None)),
            // The hint above spells it out.
            (
                _,
                Some(
                    action @ (Action::Bank { .. } | Action::Plenty(_) | Action::Monopoly(_) | Action::Roads),
                ),
            ) => ready("Follow the hint", Command::Play(action)),
            (_, Some(action)) => play(action),
            (Step::Waiting, _) if self.is_hurried => ready("Skipping ahead…", Command::Hurry),
            (Step::Waiting, _) => ready("Skip ahead", Command::Hurry),
            (Step::Roll, _) => play(Action::Roll),
            (Step::Over, _) if self.has_lessons() => ready("New game", Command::NewGame),
            (Step::Over, _) => ready("Rematch", Command::Rematch),
            (Step::Trade, _) => ready(
                if self.draft.check().is_ok() { "Make the offer" } else { "Ask for offers" },
                Command::Propose,
            ),
            (Step::Bank, _) => match self.bank_trade() {
                Some(action) => ready("Trade", Command::Play(action).when(self.actor_view().check(action))),
                None => waiting("Trade", "Choose what you give and what you get."),
            },
            (Step::Counter(rival), _) => ready(
                "Counter",
                Command::Answer(rival, Some(Answer::Counter(self.draft))).when(self.draft.check()),
            ),
            (Step::Offer, _) if self.is_bot(self.actor()) => {
                let has_taker = self.takers().into_iter().any(|taker| !self.is_bot(taker));
                ready(if has_taker { "Nobody else" } else { "No, thanks" }, Command::Cancel)
            }
            (Step::Offer, _) => match self.takers()[..] {
                [] => ready("Withdraw the offer", Command::Cancel),
                [rival] if self.offer().is_some_and(|offer| offer.agreed_by(rival) != Some(offer.terms)) => {
                    ready(format!("Take {}'s counter", self.names.get(rival)), Command::Deal(rival))
                }
                [rival] => ready(format!("Trade with {}", self.names.get(rival)), Command::Deal(rival)),
                _ => waiting("Choose a player", "Tap Trade beside the player to trade with."),
            },
            (Step::Buy, _) => play(Action::Buy),
            (Step::Act, _) if self.intent == Intent::None => play(Action::End),
            (step, _) if step.picks_cards() => self.finish_picking(step),
            (Step::NumberCard, _) => waiting("Choose a card", "Tap one of your number cards."),
            (Step::Auction, _) if self.actor_view().check(Action::Skip).is_ok() => play(Action::Skip),
            (Step::Auction, _) => waiting("Choose a position", "Tap one of the positions."),
            _ if !self.options().is_empty() => waiting("Choose whom to rob", "Tap the player to rob."),
            _ if let [only @ Action::Chit { from: None, .. }] = self.legal()[..] => play(only),
            _ => waiting("Choose a place", "Tap one of the marked places on the board."),
        }
    }

    fn finish_picking(&self, step: Step) -> MainAction {
        let picked = self.picked();
        let short = self.cards_wanted().saturating_sub(picked.total());
        match (step, picked.cards().next()) {
            (Step::Monopoly, Some(resource)) => {
                ready(format!("Take all {resource}"), Command::Play(Action::Monopoly(resource)))
            }
            (Step::Monopoly, None) => waiting("Name a resource", "Tap the resource that you want."),
            _ if short > 0 => waiting(
                format!("Choose {short} more"),
                &format!("Tap {} first.", counted(short, "more card")),
            ),
            (Step::Discard, _) => {
                ready(format!("Discard {}", picked.total()), Command::Play(Action::Discard(picked)))
            }
            (Step::Plenty, _) => ready("Take from the bank", Command::Play(Action::Plenty(picked))),
            _ => ready("Take from the bank", Command::TakeGold),
        }
    }
}
