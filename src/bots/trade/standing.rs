//! Who is too well placed to deal with.

use skerry_engine::{Award, DevCard, Seat, View};

use super::remark::Remark;
use crate::guess::Guess;
use crate::judge::estate::Survey;
use crate::judge::table::shown_points;

/// Why nobody should trade with a seat, if there is a cause. Its unplayed cards count as `guess` has them.
pub(super) fn objection(view: View<'_>, guess: &Guess, seat: Seat) -> Option<Remark> {
    let (points, target) = (guess.points(view, seat), view.rules().target);
    if points + award_points_in_reach(view, guess, seat) + 2 >= target {
        return Some(Remark::CloseToWinning);
    }
    // The viewer's own hidden points are left out, or the remark would tell of them.
    let apparent = |other| {
        if view.viewer() == Some(other) { shown_points(view, other) } else { guess.points(view, other) }
    };
    let is_clear = view.order().from(seat).skip(1).all(|other| points >= apparent(other) + 2);
    is_clear.then_some(Remark::FarAhead)
}

/// The awards that one more knight or one more piece would bring.
fn award_points_in_reach(view: View<'_>, guess: &Guess, seat: Seat) -> u8 {
    let takes = |award: Award, reached: u8, least: u8, measure: &dyn Fn(Seat) -> u8| {
        let is_ahead = view.order().from(seat).skip(1).all(|rival| reached > measure(rival));
        u8::from(view.holder(award) != Some(seat) && reached >= least && is_ahead)
    };
    let army = view.knights_played(seat) + guess.cards[seat][DevCard::Knight].min(1);
    let route = Survey::of(view).estates[seat].stretches[0];
    2 * (takes(Award::LargestArmy, army, 3, &|rival| view.knights_played(rival))
        + takes(Award::LongestRoad, route, 5, &|rival| view.route_length(rival)))
}
