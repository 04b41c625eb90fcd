//! The moves worth a look. A purchase is one step together with the bank trades that pay for it.

use skerry_engine::knights::Step as Stage;
use skerry_engine::{Action, DevCard, Hand, Move, Phase, Resource, Role, Seat};

use super::slip::Slip;
use super::step::Step;
use super::{habits, knights};
use crate::greatest::greatest;
use crate::judge::estate::Estate;
use crate::judge::site;
use crate::judge::table::shares;
use crate::purchase::Purchase;
use crate::world::World;

/// Every step that `seat` could sensibly take, or only the likelier ones where there are very many.
pub(super) fn list(
    world: &World<'_>,
    seat: Seat,
    breadth: usize,
    slip: Slip,
    moves: &mut Vec<Move>,
) -> Vec<Step> {
    let view = world.view_of(seat);
    if view.discard_owed(seat) > 0 {
        let leeway = if breadth > 1 && !view.rules().has_knights() { 2 } else { 1 };
        return discards(world.hand(seat), view.discard_owed(seat), leeway);
    }
    view.legal(moves);
    moves.retain(|mv| is_sensible(world, *mv));
    match view.phase() {
        Phase::Placing { .. } => shortlist(world, seat, slip, moves, 2 + 3 * breadth),
        Phase::Linking { .. } => shortlist(world, seat, slip, moves, 2 * breadth - 1),
        Phase::Robber | Phase::Knights(Stage::Chase { .. }) => {
            shortlist(world, seat, slip, moves, 2 + 2 * breadth)
        }
        _ => {}
    }
    let mut steps: Vec<Step> = moves.iter().map(|mv| Step::plain(mv.action)).collect();
    if world.is_at_rest() && view.role() != Role::Builder {
        let more: &[_] = if view.rules().has_knights() { &Purchase::OF_KNIGHTS } else { &[] };
        for &purchase in Purchase::ALL.iter().chain(more).filter(|it| it.is_in_stock(view, seat)) {
            add_funded(world, seat, purchase, moves, &mut steps);
        }
    }
    if view.rules().has_knights() && world.view().phase() == Phase::Turn {
        knights::thin_out(world, seat, &mut steps, breadth);
    }
    steps
}

fn is_sensible(world: &World<'_>, mv: Move) -> bool {
    let view = world.view();
    let is_blocked =
        || view.robber().is_some_and(|hex| view.number(hex).is_some() && shares(view, mv.seat, hex) > 0);
    match mv.action {
        Action::Bank { rate, give, .. } => rate == view.best_rate(mv.seat, give),
        // Before the roll, a knight is played just when it frees a hex. No turn ends with that left undone.
        Action::Knight if !view.produced() => is_blocked(),
        Action::Roll | Action::End => {
            !is_blocked() || world.view_of(mv.seat).can_play(DevCard::Knight).is_err()
        }
        // A soldier makes its owner discard too, so it may pay to spend first.
        Action::Knight => !world.has_spent || !view.rules().has_robber(),
        Action::Roads | Action::Plenty(_) | Action::Monopoly(_) => !world.has_spent && view.produced(),
        Action::Sail { .. } => !world.has_spent,
        Action::Knights(deed) => knights::is_sensible(view, mv.seat, deed),
        _ => true,
    }
}

fn shortlist(world: &World<'_>, seat: Seat, slip: Slip, moves: &mut Vec<Move>, length: usize) {
    let income = Estate::built(world.view(), seat).income;
    // Even a beginner sees that a barren corner is no good.
    let error = |mv: Move| (slip.of(Step::plain(mv.action)) / site::DOT).clamp(-4.0, 4.0);
    let appeal = |&mv: &Move| habits::appeal(world, mv, &income) + error(mv);
    let mut appeals: Vec<f32> = moves.iter().map(appeal).collect();
    for place in 0..length {
        let Some(best) = greatest(&mut appeals[place..].iter().copied()) else { break };
        appeals.swap(place, place + best);
        moves.swap(place, place + best);
    }
    moves.truncate(length);
}

fn add_funded(
    world: &World<'_>,
    seat: Seat,
    purchase: Purchase,
    moves: &mut Vec<Move>,
    steps: &mut Vec<Step>,
) {
    let (view, hand) = (world.view(), world.hand(seat));
    let cost = purchase.cost(view, seat);
    let fetched = |(kind, spare): (Resource, u8)| {
        if spare < 2 { 0 } else { u32::from(spare / view.best_rate(seat, kind)) }
    };
    if hand.covers(cost) || cost.without(hand).total() > hand.without(cost).kinds().map(fetched).sum() {
        return;
    }
    let mut funded = *world;
    let Some(first) = fund(&mut funded, seat, purchase) else { return };
    funded.view_of(seat).legal(moves);
    let places = moves.iter().filter(|mv| Purchase::of(mv.action) == Some(purchase));
    steps.extend(places.map(|mv| Step { first, aim: mv.action }));
}

/// Trades spare cards with the bank toward `purchase`, and gives the first trade.
pub(super) fn fund(world: &mut World<'_>, seat: Seat, purchase: Purchase) -> Option<Action> {
    let (mut first, cost) = (None, purchase.cost(world.view(), seat));
    while let Some((take, _)) = cost.without(world.hand(seat)).kinds().next() {
        let spare = world.hand(seat).without(cost);
        let rate = |kind| world.view().best_rate(seat, kind);
        let (give, _) = (spare.kinds().filter(|&(kind, held)| held >= rate(kind)))
            .max_by_key(|&(kind, held)| i32::from(held) - 3 * i32::from(rate(kind)))?;
        let trade = Action::Bank { rate: rate(give), give, take };
        world.play(seat.does(trade), None).then_some(())?;
        first = first.or(Some(trade));
    }
    first
}

/// The habitual discard, and those that differ from it by at most `leeway` cards of each kind.
pub(crate) fn discards(hand: Hand, owed: u8, leeway: u8) -> Vec<Step> {
    let usual = habits::discard(hand, owed);
    let least = usual.kinds().fold(usual, |least, (kind, _)| least.without(Hand::of(leeway, kind)));
    let (mut steps, mut cards) = (Vec::new(), least);
    // It counts through the candidates like an odometer.
    loop {
        if cards.total() == u32::from(owed) {
            steps.push(Step::plain(Action::Discard(cards)));
        }
        let has_room = |kind: &Resource| cards[*kind] < hand[*kind].min(usual[*kind].saturating_add(leeway));
        let Some(turning) = Resource::ALL.into_iter().find(has_room) else { return steps };
        cards[turning] += 1;
        Resource::ALL[..turning as usize].iter().for_each(|&kind| cards[kind] = least[kind]);
    }
}
