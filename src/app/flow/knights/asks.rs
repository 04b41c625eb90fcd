//! What the prompt and the main button say.

use skerry_engine::knights::{Deed, Progress, Step as Due};
use skerry_engine::{Action, Phase, Production, Refusal};

use super::Errand;
use crate::flow::asks::TWICE;
use crate::flow::{Command, Flow, Intent, MainAction, Step};
use crate::words::counted;
use crate::words::knights::{progress_name, progress_text};

fn card_ask(card: Progress) -> &'static str {
    match card {
        Progress::Alchemist => "choose the red die",
        Progress::Crane => "choose a track",
        Progress::Engineer => "choose a city",
        Progress::Inventor => "choose a number",
        Progress::Medicine => "choose a settlement",
        Progress::Smith | Progress::Intrigue => "choose a knight",
        Progress::Merchant => "place the merchant",
        Progress::Bishop => "move the robber",
        Progress::Diplomat => "choose what to remove",
        Progress::Fleet => "choose what to trade",
        Progress::ResourceMonopoly => "name a resource",
        Progress::TradeMonopoly => "name a commodity",
        _ => "choose a rival",
    }
}

impl Flow {
    fn due_ask(&self, due: Due) -> (String, String) {
        let (host, gift) =
            (self.names.get(self.table().active()), counted(self.table().gift_size(self.giver()), "card"));
        let (ask, hint): (&str, &str) = match due {
            Due::Pillage { .. } => (
                "give up a city",
                "The barbarians won and you had the weakest defence, so a city becomes a settlement.",
            ),
            Due::Draw { .. } => {
                ("choose a deck", "You shared the best defence, which earns a progress card.")
            }
            Due::Surplus { .. } => ("give up a card", &format!("{} You may keep only four.", self.news())),
            Due::Aqueduct { .. } => {
                ("take a resource", "The roll gave you nothing, so your Aqueduct gives you one.")
            }
            Due::Retreat { .. } => {
                ("move your knight", &format!("{host} drove it off. It retreats along your roads."))
            }
            Due::Chase { pirate: false, .. } => {
                ("move the robber", "Your knight has chased it off. Tap a hex.")
            }
            Due::Chase { robber: false, .. } => {
                ("move the pirate", "Your knight has chased it off. Tap the sea.")
            }
            Due::Chase { .. } => {
                ("move robber or pirate", "Tap land for the robber, or the sea for the pirate.")
            }
            Due::Smith => ("promote another?", "The Smith promotes a second knight for free."),
            Due::Harbour { .. } => {
                ("give a commodity", &format!("{host}'s Commercial Harbour gives you a resource for it."))
            }
            Due::Dues { victim } => (
                &format!("take {gift}"),
                &format!("The lower row is {}'s hand. A third tap starts again.", self.names.get(victim)),
            ),
            Due::Desert { .. } => ("give up a knight", &format!("{host} played the Deserter on you.")),
            Due::Enlist { .. } => ("place a knight?", "It is free, for the one that deserted."),
            Due::Relay { piece, .. } => {
                (&format!("place the {piece} anew?"), "It is free, on any other side that you reach.")
            }
            Due::Sabotage { .. } => {
                let cards = counted(self.table().discard_owed(self.actor()), "card");
                (&format!("discard {cards}"), &format!("{host} played the Saboteur."))
            }
            Due::Spying { victim } => {
                ("take a card?", &format!("These are {}'s progress cards.", self.names.get(victim)))
            }
            Due::Wedding { .. } => (
                &format!("give {gift}"),
                &format!("Tap cards in your hand: they are your present for {host}'s Wedding."),
            ),
            Due::Event { .. } | Due::Taxes { .. } => ("wait a moment", ""),
        };
        (ask.into(), hint.into())
    }

    pub fn errand_ask(&self) -> Option<(String, String)> {
        let (table, view) = (self.table(), self.view());
        if let Phase::Knights(due) = table.phase() {
            return Some(self.due_ask(due));
        }
        let (ask, hint): (&str, &str) = match self.errand() {
            None if self.step() == Step::Act && self.must_scrap() && self.intent == Intent::None => (
                "trade and build",
                "You hold five progress cards. Play one, or give one up, before you end your turn.",
            ),
            None if view.can_play_progress(Progress::Alchemist).is_ok() && self.choice.is_none() => {
                let ask = if self.step() == Step::Roll { "roll the dice" } else { "play a number card" };
                (ask, &self.greeting_or("Or play your Alchemist first."))
            }
            None => return None,
            Some(Errand::Knights) if view.can_recruit().is_err() => {
                ("choose a knight", "Tap one of yours to give it an order.")
            }
            Some(Errand::Knights) => {
                ("place a knight", "Tap an empty corner to recruit, or a knight to give it an order.")
            }
            Some(Errand::Knight(at)) => {
                let (_, knight) = table.knight_at(at)?;
                let state = match (knight.active, knight.roused) {
                    (false, _) => "inactive, so it does not defend",
                    (true, true) => "active, and can act from your next turn",
                    (true, false) => "active. Acting makes it inactive",
                };
                ("give an order", &format!("This {} knight is {state}.", knight.strength))
            }
            Some(Errand::March(_)) => {
                ("move your knight", "Along your roads, to an empty corner or onto a weaker rival.")
            }
            Some(Errand::Wall) => ("choose a city", "Each wall lets you keep 2 more cards on a 7."),
            Some(Errand::Metropolis { .. }) => ("place the metropolis", TWICE),
            Some(Errand::Card(card)) => (card_ask(card), progress_text(card, table.rules())),
            Some(Errand::Swap(_)) => ("choose another number", "The two change places."),
            Some(Errand::Dice(red)) => {
                let by_cards = table.rules().production == Production::Cards;
                (
                    if by_cards { "choose the number" } else { "choose the yellow die" },
                    &format!("The red die shows {red}."),
                )
            }
            Some(Errand::Harbour(None)) => {
                ("choose a rival", "Commercial Harbour: each gives a commodity for a resource of yours.")
            }
            Some(Errand::Harbour(Some(guest))) => (
                "choose what to give",
                &format!("{} answers with a commodity, if they have one.", self.names.get(guest)),
            ),
            Some(Errand::Scrap) => ("give up a card", "You may keep only four progress cards."),
        };
        Some((ask.into(), hint.into()))
    }

    fn must_scrap(&self) -> bool {
        self.actor_view().check(Action::End) == Err(Refusal::TooManyProgress)
    }

    pub fn deed_label(&self, deed: Deed) -> String {
        match deed {
            Deed::Event => "Roll the event die".into(),
            Deed::Draw(track) => format!("Draw a {track} card"),
            Deed::Scrap(_) => "Give up this card".into(),
            Deed::Pillage(_) => "Give up this city".into(),
            Deed::Aqueduct(kind) => format!("Take {kind}"),
            Deed::Wall(_) => "Build a wall".into(),
            Deed::Improve { track, .. } => format!("Improve {track}"),
            Deed::Recruit(_) => "Recruit a knight".into(),
            Deed::Activate(_) => "Activate the knight".into(),
            Deed::Promote(_) => "Promote the knight".into(),
            Deed::March { to, .. } if self.table().knight_at(to).is_some() => "Displace it".into(),
            Deed::March { .. } => "Move the knight".into(),
            Deed::Retreat(_) => "Retreat here".into(),
            Deed::Chase(_) => "Give chase".into(),
            Deed::Play(play) => format!("Play {}", progress_name(play.card())),
            Deed::Offer { to, card } => format!("Offer {} {card}", self.names.get(to)),
            Deed::Give(cards) => format!("Give {cards}"),
            Deed::Take(cards) => format!("Take {cards}"),
            Deed::Seize(_) => "Take this card".into(),
            Deed::Desert(_) => "Give up this knight".into(),
            Deed::Enlist { strength, .. } => format!("Place a {strength} knight"),
            Deed::Decline => "Skip".into(),
        }
    }

    pub fn errand_action(&self) -> Option<MainAction> {
        let (label, command) = match (self.step(), self.errand()) {
            _ if self.choice.is_some() => return None,
            (Step::Gift, _) if self.picked().total() == self.cards_wanted() => {
                let deed = if self.giver() == self.actor() { Deed::Give } else { Deed::Take }(self.picked());
                (self.deed_label(deed), Command::Play(deed.into()))
            }
            (Step::Choose, _) => ("Choose one".into(), Command::Warn("Tap one of the choices first.".into())),
            (Step::Act, Some(Errand::Knights | Errand::Knight(_))) => ("Done".into(), Command::Cancel),
            (Step::Act, None) if self.intent == Intent::None && self.must_scrap() => {
                ("Give up a card".into(), Command::Intend(Intent::Errand(Errand::Scrap)))
            }
            _ => return None,
        };
        Some(MainAction { label, command })
    }
}
