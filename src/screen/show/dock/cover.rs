//! What stands in for a hand while the device is between seats.

use std::iter::repeat_n;

use skerry_engine::knights::Track;
use skerry_engine::{Role, Seat};

use crate::command::Command;
use crate::moment::{Moment, Step};
use crate::pictures::back_of;
use crate::show::{Button, Named};
use crate::{t, ways};

const MOST_RESOURCE_BACKS: usize = 12;
const MOST_DEVELOPMENT_BACKS: usize = 4;

/// A button that shows a seat's hand for as long as it is held.
#[derive(Clone, Debug, PartialEq)]
pub struct Peek {
    pub seat: Seat,
    pub label: String,
}

impl Peek {
    /// There is none for a seat that plays elsewhere, or whose hand is on the screen already.
    pub(super) fn at(now: &Moment<'_>, seat: Seat) -> Option<Self> {
        (now.is_here(seat) && now.viewer != Some(seat))
            .then(|| Self { seat, label: t!("peek", name = now.name(seat)) })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cover {
    /// Who is to lift it, unless it only hides a hand that is played elsewhere.
    pub awaited: Option<Seat>,
    pub backs: Vec<&'static str>,
    pub peek: Option<Peek>,
}

impl Cover {
    pub(super) fn of(now: &Moment<'_>) -> Self {
        let (public, seat) = (now.public, now.actor);
        let backs = repeat_n("resource-back", MOST_RESOURCE_BACKS.min(public.hand_size(seat) as usize))
            .chain(repeat_n("development-back", MOST_DEVELOPMENT_BACKS.min(public.card_count(seat).into())))
            .chain(
                Track::ALL
                    .into_iter()
                    .flat_map(|track| repeat_n(back_of(track), public.progress_counts(seat)[track].into())),
            );
        Self {
            awaited: (now.step == Step::Cover).then_some(seat),
            backs: backs.collect(),
            peek: Peek::at(now, seat).filter(|_| public.role() == Role::Partner),
        }
    }
}

/// One of those who are asked at once about the special building phase (F16).
#[derive(Clone, Debug, PartialEq)]
pub struct Builder {
    pub who: Named,
    pub button: Button,
    pub peek: Option<Peek>,
}

pub(super) fn builders(now: &Moment<'_>) -> Vec<Builder> {
    let builder = |seat: Seat| Builder {
        who: Named::of(now, seat),
        button: Button::new(t!("builds", name = now.name(seat)), Command::PassUntil(Some(seat))),
        peek: Peek::at(now, seat),
    };
    ways::builders(now).into_iter().map(builder).collect()
}
