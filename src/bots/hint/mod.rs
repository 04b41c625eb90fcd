//! The hard bot's move, with the reason read from the plan that its search found.

mod knights;
mod reason;

use skerry_engine::board::{CornerId, HexId};
use skerry_engine::knights::Track;
use skerry_engine::{Action, Award, Move, NumberCard, Piece, Placed, Resource, Role, Seat, Seed, View};

use crate::judge::estate::{Estate, Survey};
use crate::judge::purse::readiness;
use crate::judge::site;
use crate::judge::table::{shares, shown_points};
use crate::player::Plan;
use crate::search::{World, greatest};
use crate::{Level, Memory, Player, Purchase};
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
        _ => explain(&World::new(view, &player.guess(view, memory)), seat, &plan),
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
            site_reason(view, action, seat, corner)
        }
        Action::Build(_) | Action::Sail { .. } => route_reason(view, after.view(), seat),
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
            blocking(view, seat, hex).or(victim.map(Reason::Robs)).unwrap_or(Reason::NothingBetter)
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
    let lure = |view| Survey::of(view).estates[seat].lure;
    match action {
        _ if bonus > 0 => Some(Reason::EarnsBonus(bonus)),
        _ if after.score(seat).harbourmaster && !before.score(seat).harbourmaster => {
            Some(Reason::TakesHarbourmaster)
        }
        Action::Build(Placed::Road(side) | Placed::Ship(side)) | Action::Sail { to: side, .. } => {
            let nears = || {
                let (now, then) = (lure(after), lure(before));
                let bonus = if now.landings > then.landings { before.rules().island_bonus } else { 0 };
                (bonus > 0 || now.fog > then.fog).then_some(Reason::SailsFor { bonus })
            };
            before.would_lift(side).map(|_| Reason::LiftsFog).or_else(nears)
        }
        _ => None,
    }
}

fn site_reason(view: View<'_>, action: Action, seat: Seat, corner: CornerId) -> Reason {
    let dots = |corner| site::promise(view, corner).iter().sum::<f32>();
    let mut moves = Vec::new();
    view.legal(&mut moves);
    let is_richer = |mv: &Move| match mv.action {
        Action::Build(Placed::Settlement(other) | Placed::City(other)) => {
            Purchase::of(mv.action) == Purchase::of(action) && dots(other) > dots(corner)
        }
        _ => false,
    };
    if !moves.iter().any(is_richer) {
        return Reason::BestYield;
    }
    let (income, promise) = (Estate::built(view, seat).income, site::promise(view, corner));
    let is_new = |&kind: &Resource| income[kind as usize] == 0.0 && promise[kind as usize] > 0.0;
    let new = Resource::BASIC.into_iter().rfind(is_new).filter(|_| !view.buildings(seat).is_empty());
    let harbour = view.board()[corner].harbours.iter().next().filter(|_| !view.occupied().contains(corner));
    new.map(Reason::NewResource).or(harbour.map(Reason::GainsHarbour)).unwrap_or(Reason::BestFit)
}

fn route_reason(before: View<'_>, after: View<'_>, seat: Seat) -> Reason {
    let (old, new) = (Survey::of(before).estates[seat].prospects, Survey::of(after).estates[seat].prospects);
    let nearer = new
        .iter()
        .find(|site| !old.iter().any(|was| was.corner == site.corner && was.distance <= site.distance));
    match nearer.and_then(|site| site.corner) {
        Some(corner) => Reason::HeadsFor(corner),
        None if after.route_length(seat) > before.route_length(seat) => {
            Reason::LengthensRoute(after.route_length(seat))
        }
        None => Reason::ClaimsGround,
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

fn blocking(view: View<'_>, robber: Seat, hex: HexId) -> Option<Reason> {
    view.number(hex)?;
    let rivals = || view.order().from(robber).skip(1);
    let seat = (rivals().filter(|&rival| shares(view, rival, hex) > 0))
        .max_by_key(|&rival| u32::from(shares(view, rival, hex)) * u32::from(shown_points(view, rival)))?;
    let leads = view
        .order()
        .iter()
        .all(|&other| other == seat || shown_points(view, other) < shown_points(view, seat));
    Some(Reason::Blocks { seat, leads })
}
