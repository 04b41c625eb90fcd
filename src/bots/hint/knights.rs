//! The reasons for the moves of Cities & Knights.

use skerry_engine::knights::{ABILITY_LEVEL, Deed, Play, Progress};
use skerry_engine::{BySeat, Seat};

use super::places::robber_reason;
use super::reason::Reason;
use crate::judge::knights::Defence;
use crate::judge::table::{Table, shares};
use crate::world::World;

/// The least change in a chance that is given as a reason.
const NOTICEABLE: f32 = 0.02;

/// `after` is where the deed leads, and `pays` the purchase that comes next.
pub(super) fn explain(
    before: &World<'_>,
    after: &World<'_>,
    seat: Seat,
    deed: Deed,
    pays: Option<Reason>,
) -> Reason {
    let view = before.view();
    let displaces = |at| view.knight_at(at).map_or(Reason::BestPost, |(rival, _)| Reason::Displaces(rival));
    let frees = view.robber().filter(|&hex| view.number(hex).is_some() && shares(view, seat, hex) > 0);
    match deed {
        Deed::Improve { track, city } | Deed::Play(Play::Crane { track, city }) => match city {
            Some(_) => Reason::WinsMetropolis(track),
            None if after.view().level(seat, track) == ABILITY_LEVEL => Reason::GainsAbility(track),
            None => Reason::DrawsMore(track),
        },
        Deed::Wall(_) | Deed::Play(Play::Engineer(_)) => Reason::RaisesLimit(after.view().hand_limit(seat)),
        Deed::Recruit(_) | Deed::Activate(_) | Deed::Promote(_) | Deed::Enlist { .. } => {
            defending(before, after, seat)
        }
        Deed::Play(Play::Smith(_) | Play::Warlord) => defending(before, after, seat),
        Deed::March { to: at, .. } | Deed::Retreat(at) | Deed::Play(Play::Intrigue(at)) => displaces(at),
        // With ships, it may be the pirate that is chased.
        Deed::Chase(at) => frees
            .filter(|&hex| view.board()[hex].corners.contains(at) && !view.rules().ships)
            .map_or(Reason::Chases, Reason::FreesHex),
        Deed::Play(Play::Bishop(hex)) => frees
            .map(Reason::FreesHex)
            .or(robber_reason(before, after, seat, hex, None))
            .unwrap_or(Reason::Uses(Progress::Bishop)),
        Deed::Play(Play::Irrigation | Play::Mining | Play::ResourceMonopoly(_) | Play::TradeMonopoly(_)) => {
            Reason::Collects(after.hand(seat).without(before.hand(seat)))
        }
        Deed::Play(Play::Roads) => Reason::FreeRoutes,
        Deed::Play(play) => Reason::Uses(play.card()),
        Deed::Offer { .. } => Reason::Uses(Progress::Harbour),
        Deed::Pillage(_) | Deed::Scrap(_) | Deed::Give(_) | Deed::Desert(_) => Reason::LosesLeast,
        Deed::Aqueduct(_) | Deed::Take(_) | Deed::Seize(_) | Deed::Draw(_) => {
            pays.unwrap_or(Reason::GainsMost)
        }
        Deed::Event | Deed::Decline => Reason::NothingBetter,
    }
}

fn defending(before: &World<'_>, after: &World<'_>, seat: Seat) -> Reason {
    let prospects =
        |world: &World<'_>| Defence::of(&Table::new(world, &BySeat::default())).prospects(world.view(), seat);
    let (was, is) = (prospects(before), prospects(after));
    let (safer, nearer) = (was.0 - is.0, is.1 - was.1);
    if safer > NOTICEABLE && 2.0 * safer > nearer {
        Reason::SavesCity
    } else if nearer > NOTICEABLE {
        Reason::SeeksDefender
    } else {
        Reason::Musters
    }
}
