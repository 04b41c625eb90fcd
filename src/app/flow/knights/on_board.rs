//! What the board shows of an errand, and what a stray tap on it meant.

use skerry_engine::knights::{Deed, Play, Progress, Step, Strength};
use skerry_engine::{Action, Phase};

use super::Errand;
use crate::board::{Figurine, Ghost, Guide, Spot};
use crate::flow::Flow;
use crate::words::knights::progress_name;
use crate::words::{listed, place_name};

impl Flow {
    /// A deed in full, and its place if it has one.
    pub(in crate::flow) fn describe_deed(&self, deed: Deed) -> (String, Option<Spot>) {
        let (spot, on) = match deed {
            Deed::Pillage(at)
            | Deed::Wall(at)
            | Deed::Improve { city: Some(at), .. }
            | Deed::Recruit(at)
            | Deed::Activate(at)
            | Deed::Promote(at)
            | Deed::March { to: at, .. }
            | Deed::Retreat(at)
            | Deed::Chase(at)
            | Deed::Desert(at)
            | Deed::Enlist { at, .. }
            | Deed::Play(Play::Engineer(at) | Play::Medicine(at) | Play::Smith(at) | Play::Intrigue(at)) => {
                (Some(Spot::Corner(at)), None)
            }
            Deed::Play(Play::Merchant(hex) | Play::Bishop(hex)) => (Some(Spot::Hex(hex)), None),
            Deed::Play(Play::Diplomat(side)) => (Some(Spot::Side(side)), None),
            Deed::Play(Play::Inventor(one, other)) => {
                (Some(Spot::Hex(one)), Some(place_name(self.table(), Spot::Hex(other))))
            }
            Deed::Play(Play::MasterMerchant(seat) | Play::Deserter(seat) | Play::Spy(seat)) => {
                (None, Some(self.names.get(seat)))
            }
            Deed::Play(Play::Fleet(kind) | Play::ResourceMonopoly(kind) | Play::TradeMonopoly(kind)) => {
                (None, Some(kind.to_string()))
            }
            Deed::Play(Play::Crane { track, .. }) => (None, Some(track.to_string())),
            Deed::Play(Play::Alchemist { red, other }) => (None, Some(format!("{red} and {other}"))),
            Deed::Scrap(card) | Deed::Seize(card) => (None, Some(progress_name(card).into())),
            _ => (None, None),
        };
        let details = listed(spot.map(|spot| place_name(self.table(), spot)).into_iter().chain(on));
        let label = self.deed_label(deed);
        (if details.is_empty() { label } else { format!("{label} ({details})") }, spot)
    }

    pub fn errand_meant(&self, spot: Spot) -> Option<Action> {
        use Progress::*;
        let deed = match (self.table().phase(), self.errand(), spot) {
            (Phase::Knights(step), _, Spot::Corner(at)) => match step {
                Step::Pillage { .. } => Deed::Pillage(at),
                Step::Retreat { .. } => Deed::Retreat(at),
                Step::Desert { .. } => Deed::Desert(at),
                Step::Smith => Deed::Promote(at),
                _ => Deed::Enlist { at, strength: Strength::Basic },
            },
            (_, Some(Errand::Knights), Spot::Corner(at)) => Deed::Recruit(at),
            (_, Some(Errand::March(from)), Spot::Corner(to)) => Deed::March { from, to },
            (_, Some(Errand::Wall), Spot::Corner(at)) => Deed::Wall(at),
            (_, Some(Errand::Metropolis { track, crane: false }), Spot::Corner(at)) => {
                Deed::Improve { track, city: Some(at) }
            }
            (_, Some(errand), _) => Deed::Play(match (errand, spot) {
                (Errand::Metropolis { track, .. }, Spot::Corner(at)) => Play::Crane { track, city: Some(at) },
                (Errand::Swap(first), Spot::Hex(hex)) => Play::Inventor(first, hex),
                (Errand::Card(Engineer), Spot::Corner(at)) => Play::Engineer(at),
                (Errand::Card(Medicine), Spot::Corner(at)) => Play::Medicine(at),
                (Errand::Card(Smith), Spot::Corner(at)) => Play::Smith(at),
                (Errand::Card(Intrigue), Spot::Corner(at)) => Play::Intrigue(at),
                (Errand::Card(Merchant), Spot::Hex(hex)) => Play::Merchant(hex),
                (Errand::Card(Bishop), Spot::Hex(hex)) => Play::Bishop(hex),
                (Errand::Card(Diplomat), Spot::Side(side)) => Play::Diplomat(side),
                _ => return None,
            }),
            _ => return None,
        };
        Some(deed.into())
    }

    pub fn errand_guide(&self, guide: &mut Guide) {
        let seat = self.actor();
        guide.lit.extend(match (self.errand(), self.table().phase()) {
            (Some(Errand::Knight(at) | Errand::March(at)), _) => Some(Spot::Corner(at)),
            (Some(Errand::Swap(hex)), _) => Some(Spot::Hex(hex)),
            (_, Phase::Knights(Step::Retreat { knight, .. })) => Some(Spot::Corner(knight.at)),
            _ => None,
        });
        let (Some(Action::Knights(deed)), Some(spot)) = (self.choice, self.spot) else { return };
        let knight = |strength, active| Some(Ghost::Figurine(Figurine::knight(seat, spot, strength, active)));
        guide.ghost = match (deed, self.table().phase()) {
            (Deed::Recruit(_), _) => knight(Strength::Basic, false),
            (Deed::March { from, .. }, _) => {
                self.table().knight_at(from).and_then(|(_, it)| knight(it.strength, false))
            }
            (_, Phase::Knights(Step::Retreat { knight: it, .. })) => knight(it.strength, it.active),
            (Deed::Enlist { strength, .. }, Phase::Knights(Step::Enlist { active, .. })) => {
                knight(strength, active)
            }
            (Deed::Wall(_) | Deed::Play(Play::Engineer(_)), _) => {
                Some(Ghost::Figurine(Figurine::wall(seat, spot)))
            }
            (Deed::Improve { track, .. } | Deed::Play(Play::Crane { track, .. }), _) => {
                Some(Ghost::Figurine(Figurine::metropolis(seat, spot, track)))
            }
            (Deed::Play(Play::Medicine(at)), _) => Some(Ghost::Piece(skerry_engine::Placed::City(at))),
            (Deed::Play(Play::Merchant(_)), _) => Some(Ghost::Figurine(Figurine::merchant(seat, spot))),
            (Deed::Play(Play::Bishop(hex)), _) => Some(Ghost::Robber(hex)),
            (Deed::Play(Play::Inventor(one, other)), _) => Some(Ghost::Chit(one, other)),
            _ => None,
        };
    }
}
