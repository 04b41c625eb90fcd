//! The hard bot's move, with the reason read from the plan that its search found.

mod knights;
mod places;
mod reason;

use skerry_engine::knights::Track;
use skerry_engine::{Action, Award, Move, NumberCard, Piece, Placed, Role, Seat, Seed, View};

use crate::greatest::greatest;
use crate::judge::estate::Survey;
use crate::judge::purse::readiness;
use crate::judge::table::shares;
use crate::level::Level;
use crate::memory::Memory;
use crate::player::{Plan, Player};
use crate::purchase::Purchase;
use crate::world::World;
use places::{robber_reason, route_reason, site_reason};
pub use reason::Reason;

/// A move and why it is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// What the hard bot would do.
    pub mv: Move,
    /// Why.
    pub reason: Reason,
}

/// The hard bot's move for the viewer, and its reason. `None` if the viewer is not awaited.
pub fn hint(view: View<'_>, memory: &Memory) -> Option<Hint> {
    let (seat, player) = (view.viewer()?, Player::new(Level::Hard, Seed([0; 32])));
    let plan = player.plan(view, memory)?;
    let reason = match plan {
        Plan { is_forced: true, .. } => Reason::OnlyMove,
        Plan { is_sure_win: true, .. } => Reason::Wins,
        _ => explain(&World::new(view, &player.guess(view, memory, 0)), seat, &plan),
    };
    Some(Hint { mv: seat.does(plan.step.first), reason })
}

fn explain(before: &World<'_>, seat: Seat, plan: &Plan) -> Reason {
    let (view, action) = (before.view(), plan.step.first);
    let mut after = *before;
    if action != Action::End {
        after.play_likeliest(seat.does(action));
    }
    if let Some(award) = award_taken(view, after, seat, plan) {
        return Reason::TakesAward(award);
    }
    if let Some(reason) = voyage_reason(view, after.view(), seat, action) {
        return reason;
    }
    let next = if action == plan.step.aim { plan.then } else { Some(plan.step.aim) };
    // A move that brings cards is for a purchase only if that lacked some of them.
    let is_served = |purchase: &Purchase| {
        let lack = |world: &World<'_>| purchase.cost(view, seat).without(world.hand(seat));
        before.hand(seat).covers(after.hand(seat)) || !lack(&after).covers(lack(before))
    };
    let pays = next.and_then(Purchase::of).filter(|_| view.role() != Role::Opening).filter(is_served);
    let pays = pays.map(Reason::PaysFor);
    let collects = Reason::Collects(after.hand(seat).without(before.hand(seat)));
    let is_over_limit = view.hand_size(seat) > view.hand_limit(seat);
    match action {
        Action::Build(Placed::Settlement(corner) | Placed::City(corner)) => {
            site_reason(before, seat, plan, corner)
        }
        Action::Build(_) | Action::Sail { .. } => route_reason(before, &after, seat, plan),
        Action::Bank { .. } if pays.is_none() && is_over_limit => Reason::AvoidsDiscard,
        Action::Bank { .. } | Action::Plenty(_) | Action::Gold(_) | Action::Discard(_) | Action::End => {
            let saves = || match saving(&after, seat) {
                Some(purchase) if is_served(&purchase) => Reason::SavesFor(purchase),
                Some(_) => Reason::GainsMost,
                None => Reason::NothingBetter,
            };
            pays.filter(|_| !matches!(action, Action::Discard(_))).unwrap_or_else(saves)
        }
        Action::Buy => Reason::DrawsCard,
        Action::Knight => view
            .robber()
            .filter(|&hex| shares(view, seat, hex) > 0)
            .map_or(Reason::GrowsArmy, Reason::FreesHex),
        Action::Robber { hex, victim } => {
            robber_reason(before, &after, seat, hex, victim).unwrap_or(Reason::NothingBetter)
        }
        Action::Pirate { .. } | Action::Steal(_) => {
            action.victim().map_or(Reason::NothingBetter, Reason::Robs)
        }
        Action::Card(NumberCard::Ace) => Reason::RecoversCards,
        Action::Card(_) | Action::Monopoly(_) | Action::Harvest(_)
            if after.hand(seat) != before.hand(seat) =>
        {
            collects
        }
        Action::Knights(deed) => knights::explain(before, &after, seat, deed, pays),
        Action::Roads => Reason::FreeRoutes,
        Action::Roll => Reason::RollsFirst,
        Action::Pick(_) | Action::Shift(_) | Action::Bribe(..) | Action::Skip => Reason::BestPosition,
        _ => Reason::NothingBetter,
    }
}

fn award_taken(view: View<'_>, mut after: World<'_>, seat: Seat, plan: &Plan) -> Option<Award> {
    let is_route =
        |action| matches!(action, Action::Build(Placed::Road(_) | Placed::Ship(_)) | Action::Roads);
    if let Some(next) = plan.then.filter(|&next| is_route(plan.step.first) && is_route(next)) {
        after.play(seat.does(next), None);
    }
    let is_taken =
        |&award: &Award| view.holder(award) != Some(seat) && after.view().holder(award) == Some(seat);
    [Award::LongestRoad, Award::LargestArmy].into_iter().find(is_taken)
}

/// The reasons that only a scenario or Harbourmaster gives.
fn voyage_reason(before: View<'_>, after: View<'_>, seat: Seat, action: Action) -> Option<Reason> {
    let bonus = after.score(seat).islands - before.score(seat).islands;
    match action {
        _ if bonus > 0 => Some(Reason::EarnsBonus(bonus)),
        _ if after.score(seat).harbourmaster && !before.score(seat).harbourmaster => {
            Some(Reason::TakesHarbourmaster)
        }
        Action::Build(Placed::Road(side) | Placed::Ship(side)) | Action::Sail { to: side, .. } => {
            before.would_lift(side).map(|_| Reason::LiftsFog)
        }
        _ => None,
    }
}

/// The purchase that a hand is on its way to, where a point counts for more than a card or a road.
fn saving(world: &World<'_>, seat: Seat) -> Option<Purchase> {
    let (view, hand) = (world.view(), world.hand(seat));
    let estate = Survey::of(view).estates[seat];
    let has_site = estate.prospects.iter().any(|site| site.corner.is_some() && site.distance <= 1);
    let ready = readiness(hand, &estate.income, estate.rates);
    let mut nearness = [1.0, 1.0, 0.5, 0.3];
    for (goal, nearness) in nearness.iter_mut().enumerate() {
        let purchase = Purchase::ALL[goal];
        let is_possible =
            purchase.is_in_stock(view, seat) && (has_site || purchase != Purchase::Piece(Piece::Settlement));
        let is_begun = purchase.cost(view, seat).without(hand) != purchase.cost(view, seat);
        *nearness *= if is_possible && is_begun { ready[goal] } else { 0.0 };
    }
    let best = greatest(&mut nearness.into_iter()).filter(|&best| nearness[best] > 0.0);
    let (mut goal, mut nearest) =
        (best.map(|best| Purchase::ALL[best]), best.map_or(0.0, |best| nearness[best]));
    for track in Track::ALL {
        let saved = f32::from(hand[track.commodity()]) / f32::from(view.level(seat, track) + 1);
        if saved > nearest && saved < 1.0 && Purchase::Improvement(track).is_in_stock(view, seat) {
            (goal, nearest) = (Some(Purchase::Improvement(track)), saved);
        }
    }
    goal
}
