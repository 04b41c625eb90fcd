//! The hard bot's advice to a person, shown as a move that one tap confirms.

use skerry_bots::Reason;
use skerry_engine::Action;
use skerry_engine::knights::Deed;
use skerry_table::Terms;

use crate::choices::{Choices, Intent};
use crate::moment::Moment;
use crate::notes::Warning;
use crate::show::{describe, label};
use crate::t;
use crate::ways::{errand_for, hinted_seat, picked, placed_moves, read_action};
use crate::words::reason_words;

/// Whether cards have been chosen that a preview would sweep away.
fn is_composing(now: &Moment<'_>) -> bool {
    match now.choices.intent {
        Intent::Trade => now.choices.draft != Terms::default(),
        Intent::Plenty | Intent::Monopoly => !picked(now).is_empty(),
        _ => false,
    }
}

/// The choices of someone who has made every tap toward `action` but the last.
fn leading_to(now: &Moment<'_>, action: Action) -> Choices {
    let mut choices = now.choices;
    choices.put_down();
    choices.intent = match action {
        Action::Sail { from, .. } => Intent::Sail(Some(from)),
        Action::Chit { hex, from: Some(_) } => Intent::Number(hex),
        Action::Knights(deed) => errand_for(now, deed).map_or(Intent::None, Intent::Errand),
        _ => Intent::None,
    };
    let then = Moment::new(now.sights, now.custody, choices, now.notes);
    match action {
        Action::Discard(picked) | Action::Knights(Deed::Give(picked) | Deed::Take(picked))
            if then.step.picks_cards() =>
        {
            Choices { picked, picker: Some(now.actor), ..choices }
        }
        _ => {
            let spot =
                placed_moves(&then).into_iter().find(|&(_, other)| other == action).map(|(spot, _)| spot);
            Choices { spot, action: Some(action), ..choices }
        }
    }
}

/// The choices that show the advice, and its words.
pub(super) fn preview(
    now: &Moment<'_>,
    advice: Option<(String, Reason)>,
) -> Result<(Choices, Option<String>), Warning> {
    // The moment may have passed while the bot thought.
    if hinted_seat(now).is_err() {
        return Ok((now.choices, None));
    }
    let advice = advice.and_then(|(written, reason)| Some((read_action(now, &written)?, reason)));
    let (action, reason) = advice.ok_or_else(|| t!("hint-unreachable"))?;
    let (choices, deed) = match is_composing(now) {
        true => (now.choices, describe(now.public, &now.sights.names, action).0),
        false => (leading_to(now, action), label(now.public, &now.sights.names, action)),
    };
    Ok((choices, Some(t!("hint", deed, reason = reason_words(reason, action, now.own, &now.sights.names)))))
}
