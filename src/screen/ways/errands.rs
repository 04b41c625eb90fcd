//! The ways to the moves of Cities & Knights.

use skerry_engine::knights::{Deed, Play, Progress, Track};
use skerry_engine::{Action, Phase, Resource, Seat};

use crate::board::Spot;
use crate::choices::{Errand, Intent};
use crate::command::Command;
use crate::moment::Moment;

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
pub type Way = (Control, Option<Errand>);

fn settles(spot: Spot) -> Option<Way> {
    Some((Control::Spot(spot), None))
}

fn way_to_play(errand: Errand, play: Play) -> Option<Way> {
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

pub fn deeds(now: &Moment<'_>) -> Vec<Deed> {
    let mut deeds = Vec::new();
    for &action in &now.legal {
        let Action::Knights(deed) = action else { continue };
        deeds.push(deed);
        // Either hex may be tapped first.
        if let Deed::Play(Play::Inventor(one, other)) = deed {
            deeds.push(Deed::Play(Play::Inventor(other, one)));
        }
    }
    deeds
}

pub fn ways(now: &Moment<'_>) -> Vec<(Way, Action)> {
    let way = |deed| match (now.public.phase(), now.choices.intent) {
        (Phase::Turn, Intent::None | Intent::Errand(_)) => way_in_turn(now.choices.errand(), deed),
        (Phase::Turn, _) => None,
        _ => way_to_answer(deed),
    };
    deeds(now).into_iter().filter_map(|deed| Some((way(deed)?, deed.into()))).collect()
}

/// The controls that are not on the board, each with what it does.
pub fn controls(now: &Moment<'_>) -> Vec<(Control, Command)> {
    let mut controls: Vec<(Control, Command)> = Vec::new();
    for ((control, further), action) in ways(now) {
        if !matches!(control, Control::Spot(_)) && controls.iter().all(|(other, _)| *other != control) {
            controls.push((control, further.map_or(Command::Choose(action), Command::from)));
        }
    }
    controls
}

impl From<Errand> for Command {
    fn from(errand: Errand) -> Self {
        Self::Intend(Intent::Errand(errand))
    }
}

/// What tapping Play on a card does.
pub fn play_progress(now: &Moment<'_>, card: Progress) -> Command {
    let is_whole = |&deed: &Deed| matches!(deed, Deed::Play(play) if play.card() == card && way_to_play(Errand::Card(card), play).is_none());
    let command = deeds(now)
        .into_iter()
        .find(is_whole)
        .map_or(Errand::Card(card).into(), |deed| Command::Play(deed.into()));
    command.when(now.view.can_play_progress(card))
}

/// What buying a track's next level does.
pub fn improve(now: &Moment<'_>, track: Track) -> Command {
    let command = match now.public.wins_metropolis(now.player(), track) {
        true => Errand::Metropolis { track, crane: false }.into(),
        false => Command::Play(Deed::Improve { track, city: None }.into()),
    };
    command.when(now.view.can_improve(track)).costing(now.public.level_cost(now.player(), track, false))
}

pub fn has_offers_left(now: &Moment<'_>) -> bool {
    now.legal.iter().any(|action| matches!(action, Action::Knights(Deed::Offer { .. })))
}

/// The errand in which one more tap makes a deed, where it needs one.
pub fn errand_for(now: &Moment<'_>, deed: Deed) -> Option<Errand> {
    Some(match deed {
        _ if now.public.phase() != Phase::Turn => return None,
        Deed::Recruit(_) => Errand::Knights,
        Deed::Activate(at) | Deed::Promote(at) | Deed::Chase(at) => Errand::Knight(at),
        Deed::March { from, .. } => Errand::March(from),
        Deed::Wall(_) => Errand::Wall,
        Deed::Improve { track, city: Some(_) } => Errand::Metropolis { track, crane: false },
        Deed::Offer { to, .. } => Errand::Harbour(Some(to)),
        Deed::Scrap(_) => Errand::Scrap,
        Deed::Play(play) => {
            way_to_play(Errand::Card(play.card()), play)?.1.unwrap_or(Errand::Card(play.card()))
        }
        _ => return None,
    })
}

/// Whether a fifth progress card keeps the turn from ending.
pub fn must_scrap(now: &Moment<'_>) -> bool {
    now.step == crate::Step::Act
        && now.choices.intent == Intent::None
        && now.own.check(Action::End) == Err(skerry_engine::Refusal::TooManyProgress)
}

/// Each kind of progress card that the viewer holds, how many, and what its button does. A Commercial Harbour stays,
/// with none held, while it has offers left.
pub fn progress_in_hand(now: &Moment<'_>) -> Vec<(Progress, u8, Command)> {
    let cards = now.viewer.and_then(|seat| now.view.progress_cards(seat)).into_iter().flatten();
    let held =
        cards.filter(|&(_, count)| count > 0).map(|(card, count)| (card, count, play_progress(now, card)));
    let can_offer = now.viewer == Some(now.actor) && has_offers_left(now);
    can_offer.then(|| (Progress::Harbour, 0, Errand::Harbour(None).into())).into_iter().chain(held).collect()
}
