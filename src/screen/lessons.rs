//! The guided first game: one tip at a time, each when it is first of use.

use skerry_engine::{Phase, Piece, Resource};

use crate::moment::{Moment, Step};
use crate::ways::pulsing;

#[derive(Clone, Copy)]
pub struct Lesson {
    /// The almanac's entry about it. A save lists the lessons that were given by this name.
    pub slug: &'static str,
    /// Its message.
    pub text: &'static str,
    is_due: fn(&Moment<'_>) -> bool,
}

const fn lesson(slug: &'static str, is_due: fn(&Moment<'_>) -> bool, text: &'static str) -> Lesson {
    Lesson { slug, text, is_due }
}

fn can_build(now: &Moment<'_>, piece: Piece) -> bool {
    now.step == Step::Act && now.view.can_build(piece).is_ok()
}

fn is_harvesting(now: &Moment<'_>) -> bool {
    now.is_opening() && now.step == Step::Place
}

fn has_met_the_robber(now: &Moment<'_>) -> bool {
    let table = now.public;
    table.phase() == Phase::Robber || now.step != Step::Roll && table.robber() != table.board().first_desert()
}

fn can_use_bank(now: &Moment<'_>) -> bool {
    now.step == Step::Act && Resource::BASIC.into_iter().any(|give| now.own.bank_rates(give).next().is_some())
}

const LESSONS: &[Lesson] = &[
    lesson("overview", |_| true, "lesson-overview"),
    lesson("setup-beginner", is_harvesting, "lesson-setup-beginner"),
    lesson("turn", |now| now.step == Step::Roll, "lesson-turn"),
    lesson("seven", |now| now.step == Step::Discard, "lesson-seven"),
    lesson("robber", has_met_the_robber, "lesson-robber"),
    lesson("production", |now| !pulsing(now).is_empty(), "lesson-production"),
    lesson("building-costs", |now| now.step == Step::Act, "lesson-building-costs"),
    lesson("settlement", |now| can_build(now, Piece::Settlement), "lesson-settlement"),
    lesson("city", |now| can_build(now, Piece::City), "lesson-city"),
    lesson("road", |now| can_build(now, Piece::Road), "lesson-road"),
    lesson("trade-with-the-bank", can_use_bank, "lesson-trade-with-the-bank"),
    lesson("trade-with-players", |now| now.step == Step::Act, "lesson-trade-with-players"),
    lesson(
        "harbour",
        |now| now.step == Step::Act && now.public.route_length(now.player()) >= 2,
        "lesson-harbour",
    ),
    lesson("longest-road", |now| now.public.route_length(now.player()) >= 3, "lesson-longest-road"),
];

/// The first that fits is shown between lessons, so that the board keeps its size.
const ADVICE: &[Lesson] = &[
    lesson("advanced-game", |now| now.step == Step::Over, "advice-advanced-game"),
    lesson("setup-beginner", is_harvesting, "advice-setup-beginner"),
    lesson("overview", |now| now.is_opening(), "lesson-overview"),
    lesson("turn", |now| now.step == Step::Roll, "advice-turn"),
    lesson("production", |now| now.step == Step::Waiting, "advice-production"),
    lesson(
        "trade-with-players",
        |now| matches!(now.step, Step::Offer | Step::Counter(_)),
        "advice-trade-with-players",
    ),
    lesson("trade-with-the-bank", |now| now.step == Step::Trade, "advice-trade-with-the-bank"),
    lesson("seven", |now| now.step == Step::Discard, "advice-seven"),
    lesson("robber", |now| now.step == Step::Place, "advice-robber"),
    lesson(
        "winning",
        |now| can_build(now, Piece::Settlement) || can_build(now, Piece::City),
        "advice-winning",
    ),
    lesson("road", |now| can_build(now, Piece::Road), "advice-road"),
    lesson("trade-with-the-bank", can_use_bank, "advice-enough-for-the-bank"),
    lesson("tactics", |_| true, "advice-tactics"),
];

/// The first lesson that is due and has not been given.
pub fn due_lesson(now: &Moment<'_>) -> Option<Lesson> {
    let given = now.notes.lessons.as_ref().filter(|_| now.notes.is_guided() && !now.public.is_over())?;
    LESSONS
        .iter()
        .copied()
        .find(|lesson| !given.iter().any(|slug| slug == lesson.slug) && (lesson.is_due)(now))
}

pub fn advice(now: &Moment<'_>) -> Option<Lesson> {
    ADVICE.iter().copied().find(|advice| now.notes.is_guided() && (advice.is_due)(now))
}

#[cfg(test)]
mod tests {
    use super::{ADVICE, LESSONS};

    #[test]
    fn every_lesson_has_its_entry() {
        let almanac =
            skerry_almanac::Almanac::read(&skerry_languages::almanac::packed("en").unwrap()).unwrap();
        for lesson in LESSONS.iter().chain(ADVICE) {
            assert!(almanac.entry(lesson.slug).is_some(), "{}", lesson.slug);
        }
    }
}
