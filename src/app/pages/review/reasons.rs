//! What the better of two choices has over the other, as one line.

use skerry_engine::{Role, View};
use skerry_review::coach::{Highlight, Merit};
use skerry_screen::t;
use skerry_screen::words::{Names, award_name};

pub fn reason(highlight: &Highlight, view: View<'_>, names: &Names) -> String {
    let (rules, is_opening) = (view.rules(), view.role() == Role::Opening);
    let choice = match (highlight.is_a_slip, highlight.other) {
        (false, _) => "made",
        (true, Some(_)) => "better",
        (true, None) => "declining",
    };
    match highlight.merit {
        Merit::Wins => t!("merit-wins", choice),
        Merit::TakesAward(award) => t!("merit-award", choice, award = award_name(award, rules)),
        Merit::Scores(count) => t!("merit-scores", choice, count),
        Merit::Yields(count) if is_opening => t!("merit-starts-richer", choice, count),
        Merit::Yields(count) => t!("merit-yields", choice, count),
        Merit::Supplies(resource) => t!("merit-supplies", choice, resource),
        Merit::TradesCheaper => t!("merit-trades-cheaper", choice),
        Merit::Unblocks => t!("merit-unblocks", choice),
        Merit::LeavesRoom => t!("merit-room", choice),
        Merit::RacesForRoute => {
            t!("merit-route", choice, award = award_name(skerry_engine::Award::LongestRoad, rules))
        }
        Merit::GathersCards => t!("merit-cards", choice),
        Merit::SparesHand => t!("merit-spares-hand", choice),
        Merit::KeepsCards(count) if is_opening => t!("merit-starts-with", choice, count),
        Merit::KeepsCards(count) => t!("merit-keeps-cards", choice, count),
        Merit::SuitsHand => t!("merit-suits-hand", choice),
        Merit::NearsNewLand => t!("merit-new-land", choice),
        Merit::Improves(track) => t!("merit-improves", choice, track),
        Merit::Defends => t!("merit-defends", choice),
        Merit::KeepsProgress => t!("merit-progress", choice),
        Merit::SetsBack(seat) => t!("merit-sets-back", choice, name = names.get(seat)),
        Merit::Overall => t!("merit-overall", choice),
    }
}
