//! The taps that lead to each move.

use skerry_engine::knights::{Deed, Play, Progress, Track};
use skerry_engine::{Action, Phase, Resource, Seat};

use super::Errand;
use crate::board::Spot;
use crate::flow::{Command, Flow, Intent};

/// Something to tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Spot(Spot),
    Seat(Seat),
    Kind(Resource),
    Track(Track),
    Card(Progress),
    RedDie(u8),
    /// The yellow die, or Clay Crucible's number.
    Number(u8),
}

/// A control, and the errand that it leads on to unless it settles the move.
type Way = (Control, Option<Errand>);

fn settles(spot: Spot) -> Option<Way> {
    Some((Control::Spot(spot), None))
}

pub(super) fn way_to_play(errand: Errand, play: Play) -> Option<Way> {
    match (errand, play) {
        (Errand::Dice(chosen), Play::Alchemist { red, other }) if red == chosen => {
            Some((Control::Number(other), None))
        }
        (Errand::Swap(first), Play::Inventor(one, other)) if first == one => settles(Spot::Hex(other)),
        (Errand::Metropolis { track: chosen, crane: true }, Play::Crane { track, city })
            if track == chosen =>
        {
            settles(Spot::Corner(city?))
        }
        _ if errand != Errand::Card(play.card()) => None,
        (_, Play::Alchemist { red, .. }) => Some((Control::RedDie(red), Some(Errand::Dice(red)))),
        (_, Play::Inventor(one, _)) => Some((Control::Spot(Spot::Hex(one)), Some(Errand::Swap(one)))),
        (_, Play::Crane { track, city }) => {
            Some((Control::Track(track), city.map(|_| Errand::Metropolis { track, crane: true })))
        }
        (_, Play::Engineer(at) | Play::Medicine(at) | Play::Smith(at) | Play::Intrigue(at)) => {
            settles(Spot::Corner(at))
        }
        (_, Play::Merchant(hex) | Play::Bishop(hex)) => settles(Spot::Hex(hex)),
        (_, Play::Diplomat(side)) => settles(Spot::Side(side)),
        (_, Play::MasterMerchant(seat) | Play::Deserter(seat) | Play::Spy(seat)) => {
            Some((Control::Seat(seat), None))
        }
        (_, Play::Fleet(kind) | Play::ResourceMonopoly(kind) | Play::TradeMonopoly(kind)) => {
            Some((Control::Kind(kind), None))
        }
        _ => None,
    }
}

/// The way to an answer that the game is waiting for.
fn way_to_answer(deed: Deed) -> Option<Way> {
    match deed {
        Deed::Pillage(at)
        | Deed::Retreat(at)
        | Deed::Desert(at)
        | Deed::Promote(at)
        | Deed::Enlist { at, .. } => settles(Spot::Corner(at)),
        Deed::Draw(track) => Some((Control::Track(track), None)),
        Deed::Scrap(card) | Deed::Seize(card) => Some((Control::Card(card), None)),
        Deed::Aqueduct(kind) => Some((Control::Kind(kind), None)),
        Deed::Give(cards) => Some((Control::Kind(cards.cards().next()?), None)),
        _ => None,
    }
}

fn way_in_turn(errand: Option<Errand>, deed: Deed) -> Option<Way> {
    match (errand, deed) {
        (Some(errand), Deed::Play(play)) => way_to_play(errand, play),
        (Some(Errand::March(knight)), Deed::March { from, to }) if from == knight => {
            settles(Spot::Corner(to))
        }
        (
            None | Some(Errand::Knights | Errand::Knight(_)),
            Deed::Activate(at) | Deed::Promote(at) | Deed::Chase(at) | Deed::March { from: at, .. },
        ) => Some((Control::Spot(Spot::Corner(at)), Some(Errand::Knight(at)))),
        (Some(Errand::Knights), Deed::Recruit(at)) | (Some(Errand::Wall), Deed::Wall(at)) => {
            settles(Spot::Corner(at))
        }
        (Some(Errand::Metropolis { track: chosen, crane: false }), Deed::Improve { track, city })
            if track == chosen =>
        {
            settles(Spot::Corner(city?))
        }
        (Some(Errand::Harbour(None)), Deed::Offer { to, .. }) => {
            Some((Control::Seat(to), Some(Errand::Harbour(Some(to)))))
        }
        (Some(Errand::Harbour(Some(guest))), Deed::Offer { to, card }) if to == guest => {
            Some((Control::Kind(card), None))
        }
        (Some(Errand::Scrap), Deed::Scrap(card)) => Some((Control::Card(card), None)),
        _ => None,
    }
}

impl Flow {
    pub(super) fn deeds(&self) -> Vec<Deed> {
        let mut deeds = Vec::new();
        for action in self.legal() {
            let Action::Knights(deed) = action else { continue };
            deeds.push(deed);
            // Either hex may be tapped first.
            if let Deed::Play(Play::Inventor(one, other)) = deed {
                deeds.push(Deed::Play(Play::Inventor(other, one)));
            }
        }
        deeds
    }

    pub(super) fn ways(&self) -> Vec<(Way, Action)> {
        let way = |deed| match self.table().phase() {
            Phase::Turn if self.intent == Intent::None || self.errand().is_some() => {
                way_in_turn(self.errand(), deed)
            }
            Phase::Turn => None,
            _ => way_to_answer(deed),
        };
        self.deeds().into_iter().filter_map(|deed| Some((way(deed)?, deed.into()))).collect()
    }

    /// The controls that are not on the board, each with what it does.
    pub fn controls(&self) -> Vec<(Control, Command)> {
        let mut controls: Vec<(Control, Command)> = Vec::new();
        for ((control, further), action) in self.ways() {
            if !matches!(control, Control::Spot(_)) && controls.iter().all(|(other, _)| *other != control) {
                let command =
                    further.map_or(Command::Choose(action), |errand| Command::Intend(Intent::Errand(errand)));
                controls.push((control, command));
            }
        }
        controls
    }

    /// What tapping Play on a card does.
    pub fn play_progress(&self, card: Progress) -> Command {
        let is_whole = |&deed: &Deed| matches!(deed, Deed::Play(play) if play.card() == card && way_to_play(Errand::Card(card), play).is_none());
        let errand = Command::Intend(Intent::Errand(Errand::Card(card)));
        let command =
            self.deeds().into_iter().find(is_whole).map_or(errand, |deed| Command::Play(deed.into()));
        command.when(self.view().can_play_progress(card))
    }

    /// What buying a track's next level does.
    pub fn improve(&self, track: Track) -> Command {
        let command = match self.table().wins_metropolis(self.player(), track) {
            true => Command::Intend(Intent::Errand(Errand::Metropolis { track, crane: false })),
            false => Command::Play(Deed::Improve { track, city: None }.into()),
        };
        command.when(self.view().can_improve(track))
    }

    pub fn can_offer_at_harbour(&self) -> bool {
        self.viewer() == Some(self.actor()) && self.has_offers_left()
    }

    pub(super) fn has_offers_left(&self) -> bool {
        self.deeds().iter().any(|deed| matches!(deed, Deed::Offer { .. }))
    }

    pub fn errand_places(&self) -> Vec<(Spot, Action)> {
        let place = |((control, _), action)| {
            if let Control::Spot(spot) = control { Some((spot, action)) } else { None }
        };
        self.ways().into_iter().filter_map(place).collect()
    }

    pub fn advance_errand(&mut self, spot: Spot) -> bool {
        // Of several knights to place, the strongest is listed last.
        let way = self.ways().into_iter().rfind(|&((control, _), _)| control == Control::Spot(spot));
        let is_in_turn = self.table().phase() == Phase::Turn && self.table().produced();
        let may_order = is_in_turn
            && (self.intent == Intent::None
                || matches!(self.errand(), Some(Errand::Knights | Errand::Knight(_))));
        let errand = match (way, spot) {
            (Some(((_, Some(errand)), _)), _) => errand,
            (Some((_, action)), _) => {
                (self.spot, self.choice) = (Some(spot), Some(action));
                return true;
            }
            // Its orders say why it can do nothing.
            (None, Spot::Corner(at))
                if may_order && self.table().army(self.actor()).any(|knight| knight.at == at) =>
            {
                Errand::Knight(at)
            }
            (None, _) => return false,
        };
        self.put_down();
        self.intent = Intent::Errand(errand);
        true
    }
}
