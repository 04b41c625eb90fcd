//! Why the network likes one position better than another.

use skerry_engine::{BySeat, Seat};

use super::estate::Survey;
use super::factor::Factor;
use super::features::Features;
use super::knights::Realm;
use super::network::Network;
use super::share_out;
use super::table::Table;
use crate::world::World;

/// Every seat's features, in turn order.
pub(crate) fn features(world: &World<'_>) -> Vec<Features> {
    let estates = Survey::of(world.view()).estates;
    let table = Table::new(world, &estates);
    let realm = world.sc.rules.has_knights().then(|| Realm::new(&table));
    table.view.order().iter().map(|&seat| Features::of(&table, realm.as_ref(), seat)).collect()
}

/// The factors that make `better` the better world for a seat, the weightiest first.
///
/// One of its own factors weighs what the seat would lose if that alone were as in `worse`.
pub(crate) fn causes(better: &World<'_>, worse: &World<'_>, seat: Seat) -> Vec<Factor> {
    let strength = |features: &Features| Network::shipped().run(features.values()).strength;
    let (order, [good, bad]) = (better.view().order(), [better, worse].map(features));
    let pace = if better.points(seat) != worse.points(seat) {
        Factor::Points
    } else if better.view().rates(seat) != worse.view().rates(seat) {
        Factor::Yield
    } else {
        Factor::Hand
    };
    let (mut weights, mut strengths, mut setbacks) =
        (Vec::new(), BySeat::default(), BySeat::<f32>::default());
    for ((&other, good), bad) in order.iter().zip(&good).zip(&bad) {
        (strengths[other], setbacks[other]) = (strength(bad), strength(bad) - strength(good));
        for factor in Factor::OWN.into_iter().filter(|_| other == seat) {
            let without = good.blended(bad, |it| it == factor || (it, factor) == (Factor::Pace, pace));
            weights.push((strength(good) - strength(&without), factor));
        }
    }
    // A rival's loss counts by its share of the chances that are not the seat's.
    let rivals: Vec<Seat> = order.from(seat).skip(1).collect();
    let shares = share_out(&rivals, &strengths, 1.0);
    weights.extend(rivals.iter().map(|&rival| (shares[rival] * setbacks[rival], Factor::Rival(rival))));
    weights.sort_by(|one, other| other.0.total_cmp(&one.0));
    weights.into_iter().filter(|&(weight, _)| weight > 0.001).map(|(_, factor)| factor).collect()
}
