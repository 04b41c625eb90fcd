//! Why a piece or the robber goes where it does: the weightiest cause that can be seen at that place.

use skerry_engine::board::{CornerId, HexId};
use skerry_engine::{Action, Phase, Placed, Resource, Role, Seat};

use super::reason::Reason;
use crate::judge::causes::causes;
use crate::judge::estate::{Estate, Survey};
use crate::judge::factor::Factor;
use crate::judge::network::Network;
use crate::judge::site::promise;
use crate::judge::table::{shares, shown_points};
use crate::player::Plan;
use crate::purchase::Purchase;
use crate::search::{Effort, Search, Step};
use crate::world::World;

/// A settlement or a city, beside the best other place for it.
pub(super) fn site_reason(world: &World<'_>, seat: Seat, plan: &Plan, corner: CornerId) -> Reason {
    let Some((runner_up, Action::Build(Placed::Settlement(other) | Placed::City(other)))) =
        plan.runner_up.map(|step| (step, step.aim))
    else {
        return Reason::Scores;
    };
    let view = world.view();
    let [chosen, passed_over] = [plan.step, runner_up].map(|step| played_out(world, seat, step));
    let (income, here, there) =
        (Estate::built(view, seat).income, promise(view, corner), promise(view, other));
    let is_new_site = !view.occupied().contains(corner);
    let room = |world: &World<'_>| Survey::of(world.view()).estates[seat].room();
    // In the set-up, the rival must have taken the place once it was passed over.
    let is_wanted_by = |rival: Seat| {
        let is_in_reach =
            || Survey::of(view).estates[rival].prospects.iter().any(|site| site.corner == Some(corner));
        passed_over.view().buildings(rival).contains(corner) || is_in_reach()
    };
    let named = |factor| match factor {
        Factor::Yield if is_richest(world, seat, plan.step.aim, corner) => Some(Reason::BestYield),
        Factor::Yield => (Resource::BASIC.into_iter())
            .filter(|&kind| here[kind as usize] > there[kind as usize])
            .min_by_key(|&kind| (income[kind as usize] + there[kind as usize]) as u32)
            .map(|kind| match income[kind as usize] {
                0.0 if !view.buildings(seat).is_empty() => Reason::NewResource(kind),
                _ => Reason::BringsMore(kind),
            }),
        Factor::Harbours => {
            view.board()[corner].harbours.iter().next().filter(|_| is_new_site).map(Reason::GainsHarbour)
        }
        Factor::Room if is_new_site && room(&chosen) > room(&passed_over) => Some(Reason::LeavesRoom),
        Factor::Rival(rival) if is_wanted_by(rival) => Some(Reason::Denies(rival)),
        _ => None,
    };
    causes(&chosen, &passed_over, seat).into_iter().find_map(named).unwrap_or(Reason::BestFit)
}

/// Where a step leads by the end of the turn, or of the set-up as the bot foresees it.
fn played_out<'w>(world: &World<'w>, seat: Seat, step: Step) -> World<'w> {
    let mut search = Search::new(world, Some(Network::shipped()), seat, Effort::LEAST.budget);
    if world.view().role() == Role::Opening {
        search.play_set_up(world, seat, step)
    } else {
        search.follow(world, step)
    }
}

fn is_richest(world: &World<'_>, seat: Seat, action: Action, corner: CornerId) -> bool {
    let (dots, mut moves) = (|corner| promise(world.view(), corner).iter().sum::<f32>(), Vec::new());
    world.view_of(seat).legal(&mut moves);
    moves.iter().all(|mv| match mv.action {
        Action::Build(Placed::Settlement(other) | Placed::City(other)) => {
            Purchase::of(mv.action) != Purchase::of(action) || dots(other) <= dots(corner)
        }
        _ => true,
    })
}

/// A road or a ship, beside not having it.
pub(super) fn route_reason(before: &World<'_>, after: &World<'_>, seat: Seat, plan: &Plan) -> Reason {
    let is_opening = matches!(before.view().phase(), Phase::Linking { .. });
    if let Some(Action::Build(Placed::Settlement(corner))) = plan.then.filter(|_| !is_opening)
        && before.view_of(seat).check(Action::Build(Placed::Settlement(corner))).is_err()
    {
        return Reason::HeadsFor(corner);
    }
    let [was, is] = [before, after].map(|world| Survey::of(world.view()).estates);
    // In the set-up, the site should outlast the placements that are still to come, its own too.
    let drafted = is_opening.then(|| played_out(before, seat, plan.step));
    let sites = drafted.as_ref().unwrap_or(after).view().sites();
    let nearer = is[seat].prospects.iter().find(|site| {
        site.corner.is_some_and(|corner| sites.contains(corner))
            && !was[seat]
                .prospects
                .iter()
                .any(|old| old.corner == site.corner && old.distance <= site.distance)
    });
    let heads_for = nearer.and_then(|site| site.corner).map(Reason::HeadsFor);
    let (length, lure, old_lure) = (after.view().route_length(seat), is[seat].lure, was[seat].lure);
    let bonus = if lure.landings > old_lure.landings { before.sc.rules.island_bonus } else { 0 };
    let sails_for = (bonus > 0 || lure.fog > old_lure.fog).then_some(Reason::SailsFor { bonus });
    let loses_ground = |rival: Seat| is[rival].prospects[0].appeal < was[rival].prospects[0].appeal;
    let named = |factor| match factor {
        Factor::Room => heads_for,
        Factor::Route => {
            (length > before.view().route_length(seat)).then_some(Reason::LengthensRoute(length))
        }
        Factor::Voyage => sails_for,
        Factor::Hand => (before.view().is_over_limit(seat) && !after.view().is_over_limit(seat))
            .then_some(Reason::AvoidsDiscard),
        Factor::Rival(rival) => loses_ground(rival).then_some(Reason::CutsOff(rival)),
        _ => None,
    };
    // Half a set-up cannot be judged, and there a road is only for getting somewhere.
    let causes = if is_opening { vec![Factor::Voyage, Factor::Room] } else { causes(after, before, seat) };
    causes.into_iter().find_map(named).unwrap_or(Reason::ClaimsGround)
}

/// The robber's move, beside leaving it where it stands.
pub(super) fn robber_reason(
    before: &World<'_>,
    after: &World<'_>,
    seat: Seat,
    hex: HexId,
    victim: Option<Seat>,
) -> Option<Reason> {
    let view = before.view();
    let is_blocked = |rival| view.number(hex).is_some() && shares(view, rival, hex) > 0;
    let leads = |rival: Seat, points: &dyn Fn(Seat) -> u8| {
        view.order().from(rival).skip(1).all(|other| points(other) < points(rival))
    };
    let named = |factor| match factor {
        Factor::Rival(rival) if is_blocked(rival) => {
            Some(match leads(rival, &|seat| shown_points(view, seat)) {
                false if leads(rival, &|seat| before.points(seat)) => Reason::BlocksDarkHorse(rival),
                leads => Reason::Blocks { seat: rival, leads },
            })
        }
        Factor::Rival(rival) if victim == Some(rival) => Some(Reason::Robs(rival)),
        _ => None,
    };
    causes(after, before, seat).into_iter().find_map(named).or(victim.map(Reason::Robs))
}
