//! What rivals have done on the board since the player last moved.

use skerry_engine::knights::News;
use skerry_engine::{Event, Role, Seat};

use crate::board::{Spot, places_of};
use crate::moment::Moment;
use crate::words::subject;

/// A roll is not one, as it is made before the board has been looked at.
fn is_a_move_of(seat: Seat, event: Event) -> bool {
    let is_chosen = match event {
        Event::Traded { .. } | Event::Bought { .. } | Event::CardPlayed { .. } => true,
        Event::Knights(News::Paid { .. } | News::Played { .. }) => true,
        Event::Knights(
            News::Pillaged { .. } | News::Dismissed { .. } | News::Removed { .. } | News::Retreated { .. },
        ) => false,
        _ => !places_of(event).is_empty(),
    };
    is_chosen && subject(event) == Some(seat)
}

pub(super) fn by_rivals(now: &Moment<'_>) -> Vec<Spot> {
    let (player, mut spots) = (now.player(), Vec::new());
    // Going back, a turn's places count once it is known to have been a rival's.
    let (mut of_this_turn, mut is_present_turn) = (Vec::new(), true);
    for &event in now.events().iter().rev().take_while(|&&event| !is_a_move_of(player, event)) {
        match event {
            Event::TurnBegan { seat, role: Role::Lead | Role::Partner } => {
                if seat == player && !is_present_turn {
                    return spots;
                }
                spots.append(&mut of_this_turn);
                is_present_turn = false;
            }
            _ => {
                for place in places_of(event) {
                    if !spots.contains(&place) && !of_this_turn.contains(&place) {
                        of_this_turn.push(place);
                    }
                }
            }
        }
    }
    [spots, of_this_turn].concat()
}
