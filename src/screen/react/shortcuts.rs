//! Taps that the screen makes for the player.

use skerry_engine::Event;
use skerry_engine::knights::{News, Play};

use crate::choices::{Choices, Errand};
use crate::moment::{Moment, Step};
use crate::ways::{Control, has_offers_left, ways};

/// After a move, the card or the knight that is not finished with.
pub fn carry_on(now: &Moment<'_>) -> Option<Errand> {
    use News::{Activated, Offered, Paid, Passed, Played, Promoted, Recruited};
    let news = |event: &Event| if let Event::Knights(news) = event { Some(*news) } else { None };
    let mut latest =
        now.events().iter().rev().filter(|event| !matches!(event, Event::AwardMoved { .. })).map(news);
    match (latest.next()??, latest.next().flatten()) {
        (_, Some(Paid { seat, .. })) if !now.is_here(seat) => None,
        (Activated { at, .. }, Some(Paid { .. })) => Some(Errand::Knight(at)),
        (Recruited { knight, .. } | Promoted { knight, .. }, Some(Paid { .. })) => {
            Some(Errand::Knight(knight.at))
        }
        (Played { play: Play::Harbour, .. } | Offered { .. } | Passed { .. }, _) => {
            has_offers_left(now).then_some(Errand::Harbour(None))
        }
        _ => None,
    }
}

/// The choices with the only answer previewed, where there is no other.
pub fn only_answer(now: &Moment<'_>) -> Choices {
    let is_browsing = matches!(now.choices.errand(), None | Some(Errand::Knights | Errand::Knight(_)));
    let is_asked = matches!(now.step, Step::Place | Step::Choose) || (now.step == Step::Act && !is_browsing);
    if is_asked
        && now.choices.action.is_none()
        && let [((control, None), action)] = ways(now)[..]
    {
        let spot = if let Control::Spot(spot) = control { Some(spot) } else { None };
        return Choices { spot, action: Some(action), ..now.choices };
    }
    now.choices
}
