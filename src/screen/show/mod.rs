//! All that is drawn, as plain data. [`Screen`] is worked out once for each change, and a sheet only while it is open.

mod atoms;
pub mod barbarians;
pub mod company;
pub mod dice;
pub mod dock;
pub mod effects;
mod hover;
pub mod keys;
mod labels;
pub mod log;
mod marks;
mod prompt;
mod recent;
pub mod seats;
pub mod sheets;
mod sides;
pub mod spectacle;
mod voyage;

use skerry_engine::board::{CornerId, HexId};
use skerry_engine::{Refusal, Seat, Seats};

use skerry_table::Clock;

use crate::board::{Guide, Scene, Spotlight};
use crate::lessons::{advice, due_lesson};
use crate::moment::{Moment, Step};
use crate::t;
use crate::ways::{hinted_seat, is_asking_for_place, pulsing};
use crate::words::{reach_words, refusal_words, sentence};
pub use atoms::{Art, Button, Named, Part, Stat};
pub use hover::Hover;
pub use labels::{describe, label};
pub use prompt::Prompt;
pub use sides::Sides;

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// It counts the changes to the game, so that the same event twice is still news.
    pub revision: u32,
    pub board: BoardShown,
    pub seats: Vec<seats::Chip>,
    pub dock: dock::Dock,
    pub dice: Option<dice::Dice>,
    pub barbarians: Option<barbarians::Approach>,
    pub effects: effects::Effects,
    pub tip: Option<Tip>,
    pub is_guided: bool,
    pub is_setting_up: bool,
    /// Why the game cannot be played to a win, if it cannot.
    pub dead_end: Option<String>,
    pub has_stand_in: bool,
    pub clocks: Vec<(Named, Clock)>,
    /// Whom a hint would be for, or why there can be none.
    pub hint: Result<Seat, String>,
    pub wanted: Wanted,
    /// Who at this device is being spoken to, if anyone is, and the code of their own language if they have one.
    pub reader: Option<(Seat, Option<String>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardShown {
    pub scene: Scene,
    pub guide: Guide,
    pub spotlight: Spotlight,
    /// The hexes that have just produced, each with the revision.
    pub pulses: Vec<(u32, HexId)>,
    /// The dots of each corner that can be settled now, and how hot that is from 0 to 100.
    pub dots: Vec<(CornerId, u8, u8)>,
}

/// What stays the same through a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub title: String,
    pub board: skerry_engine::board::Board,
    pub has_forecast: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    /// The almanac's entry about it.
    pub slug: &'static str,
    pub text: String,
    pub has_next: bool,
}

/// What kind of control the keyboard should be on. It differs whenever something else is asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wanted {
    pub is_a_place: bool,
    pub is_cards: bool,
    question: (u32, crate::Intent, Step),
}

impl Frame {
    pub fn of(now: &Moment<'_>) -> Self {
        Self {
            title: now.sights.title.clone(),
            board: now.public.board().clone(),
            has_forecast: now.is_steady(),
        }
    }
}

impl Screen {
    pub fn of(now: &Moment<'_>) -> Self {
        let revision = now.sights.revision;
        Self {
            revision,
            board: BoardShown {
                scene: Scene::for_seats(now.public, Seats::only(now.player())),
                guide: marks::guide(now),
                spotlight: marks::spotlight(now),
                dots: marks::corner_dots(now),
                pulses: pulsing(now).into_iter().map(|hex| (revision, hex)).collect(),
            },
            seats: now.public.order().iter().map(|&seat| seats::Chip::of(now, seat)).collect(),
            dock: dock::Dock::of(now),
            dice: dice::Dice::of(now),
            barbarians: barbarians::Approach::of(now),
            effects: effects::Effects::of(now),
            tip: tip(now),
            is_guided: now.notes.is_guided(),
            is_setting_up: now.is_opening(),
            dead_end: dead_end(now),
            has_stand_in: now.sights.common.has_stand_in,
            clocks: now
                .sights
                .common
                .clocks
                .iter()
                .filter(|_| !now.public.is_over())
                .map(|&clock| (Named::of(now, clock.seat), clock))
                .collect(),
            hint: hinted_seat(now),
            reader: (now.is_here(now.actor)).then(|| {
                (
                    now.actor,
                    now.notes.languages.get(&now.actor).filter(|_| now.sights.here().len() > 1).cloned(),
                )
            }),
            wanted: Wanted {
                is_a_place: is_asking_for_place(now),
                is_cards: matches!(now.step, Step::Trade | Step::Counter(_)) || now.step.picks_cards(),
                question: (revision, now.choices.intent, now.step),
            },
        }
    }
}

fn tip(now: &Moment<'_>) -> Option<Tip> {
    let due = due_lesson(now);
    let lesson = due.or_else(|| advice(now)).filter(|_| now.notes.is_guided())?;
    Some(Tip { slug: lesson.slug, text: t!(lesson.text), has_next: due.is_some() })
}

fn dead_end(now: &Moment<'_>) -> Option<String> {
    let rules = now.public.rules();
    match rules.out_of_reach(now.public.board()).filter(|_| !now.public.is_over()) {
        _ if now.sights.common.is_full => Some(sentence(refusal_words(Refusal::RecordFull))),
        reach => reach.map(|why| t!("out-of-reach", target = rules.target, why = reach_words(why))),
    }
}
