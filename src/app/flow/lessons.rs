//! The guided first game: one tip at a time, each when it is first of use.

use skerry_engine::{Phase, Piece, Resource};

use super::{Flow, Step};

#[derive(Clone, Copy)]
pub struct Lesson {
    /// The almanac's entry about it. A save lists the lessons that were given by this name.
    pub slug: &'static str,
    pub text: &'static str,
    is_due: fn(&Flow) -> bool,
}

const fn lesson(slug: &'static str, is_due: fn(&Flow) -> bool, text: &'static str) -> Lesson {
    Lesson { slug, text, is_due }
}

fn can_build(flow: &Flow, piece: Piece) -> bool {
    flow.step() == Step::Act && flow.view().can_build(piece).is_ok()
}

fn is_harvesting(flow: &Flow) -> bool {
    flow.is_opening() && flow.step() == Step::Place
}

fn has_met_the_robber(flow: &Flow) -> bool {
    let table = flow.table();
    table.phase() == Phase::Robber || table.robber() != table.board().first_desert()
}

fn can_use_bank(flow: &Flow) -> bool {
    flow.step() == Step::Act && Resource::BASIC.into_iter().any(|give| !flow.rates(give).is_empty())
}

const LESSONS: &[Lesson] = &[
    lesson(
        "overview",
        |_| true,
        "Welcome! You are Blue. Hexes give cards, cards pay for buildings, and the first to 7 points wins.",
    ),
    lesson(
        "setup-beginner",
        is_harvesting,
        "Each hex yields a resource. Tap a ringed settlement twice to take a card from each of its hexes.",
    ),
    lesson(
        "turn",
        |flow| flow.step() == Step::Roll,
        "A turn begins with the dice. The more dots a number has, the more often it comes up.",
    ),
    lesson(
        "seven",
        |flow| flow.step() == Step::Discard,
        "A 7! Anyone with more than 7 cards gives up half of them.",
    ),
    lesson(
        "robber",
        has_met_the_robber,
        "Whoever rolls a 7 moves the robber and steals a card. Its hex pays nothing while it stands there.",
    ),
    lesson(
        "production",
        |flow| !flow.pulses().is_empty(),
        "Hexes with that number paid every settlement beside them, whoever rolled.",
    ),
    lesson(
        "building-costs",
        |flow| flow.step() == Step::Act,
        "The buttons under your hand show costs, and light up when you can build. Done? Tap End turn.",
    ),
    lesson(
        "settlement",
        |flow| can_build(flow, Piece::Settlement),
        "You can build a settlement! It is worth 1 point, and brings in more cards.",
    ),
    lesson(
        "city",
        |flow| can_build(flow, Piece::City),
        "You can make a settlement a city: 2 points, and twice the cards.",
    ),
    lesson(
        "road",
        |flow| can_build(flow, Piece::Road),
        "You can build a road: tap a mark twice. New settlements go on your roads, two roads from any other.",
    ),
    lesson(
        "trade-with-the-bank",
        can_use_bank,
        "The bank gives any card for four of a kind. Tap Trade, then Bank.",
    ),
    lesson(
        "trade-with-players",
        |flow| flow.step() == Step::Act,
        "Short of a card? Tap Trade, choose what you give and get, and make an offer.",
    ),
    lesson(
        "harbour",
        |flow| flow.step() == Step::Bank || flow.table().route_length(flow.player()) >= 2,
        "The signs on the coast are harbours. Settle at one, and the bank takes 3 for 1, or 2 of the kind shown.",
    ),
    lesson(
        "longest-road",
        |flow| flow.table().route_length(flow.player()) >= 3,
        "The longest unbroken road of 5 or more is worth 2 points.",
    ),
];

/// The first that fits is shown between lessons, so that the board keeps its size.
const ADVICE: &[Lesson] = &[
    lesson(
        "advanced-game",
        |flow| flow.step() == Step::Over,
        "Well played! Tap New game for the advanced game, which adds development cards and goes to 10.",
    ),
    lesson("setup-beginner", is_harvesting, "Tap one of your ringed settlements twice, to take its cards."),
    lesson("turn", |flow| flow.step() == Step::Roll, "Roll the dice. Everyone may get cards."),
    lesson(
        "production",
        |flow| flow.step() == Step::Waiting,
        "Watch the bots' rolls: your hexes pay on anyone's turn.",
    ),
    lesson(
        "trade-with-players",
        |flow| matches!(flow.step(), Step::Offer | Step::Counter(_)),
        "Trade only for what brings your next building nearer.",
    ),
    lesson(
        "trade-with-the-bank",
        |flow| matches!(flow.step(), Step::Trade | Step::Bank),
        "Players may take any offer. The bank always trades, but wants several of one kind.",
    ),
    lesson("seven", |flow| flow.step() == Step::Discard, "Give up the cards that you need least."),
    lesson(
        "robber",
        |flow| flow.step() == Step::Place,
        "Block a rival's best hex: the one with the most dots.",
    ),
    lesson(
        "winning",
        |flow| can_build(flow, Piece::Settlement) || can_build(flow, Piece::City),
        "You can build for a point. Tap a mark on the board twice.",
    ),
    lesson(
        "road",
        |flow| can_build(flow, Piece::Road),
        "You can build a road toward a free corner with many dots, or save for a settlement.",
    ),
    lesson("trade-with-the-bank", can_use_bank, "You have enough of one kind to trade with the bank."),
    lesson(
        "tactics",
        |_| true,
        "Trade for what you lack, or save your cards and end the turn. The bulb gives a hint.",
    ),
];

impl Flow {
    fn due_lesson(&self) -> Option<Lesson> {
        let given = self.aside.lessons.as_ref().filter(|_| self.is_guided() && !self.table().is_over())?;
        LESSONS
            .iter()
            .copied()
            .find(|lesson| !given.iter().any(|slug| slug == lesson.slug) && (lesson.is_due)(self))
    }

    /// The tip to show, if the game is guided, and whether there is a next one to ask for.
    pub fn lesson(&self) -> Option<(&'static str, &'static str, bool)> {
        let due = self.due_lesson();
        let advice = || ADVICE.iter().copied().find(|advice| self.is_guided() && (advice.is_due)(self));
        due.or_else(advice).map(|lesson| (lesson.slug, lesson.text, due.is_some()))
    }

    pub(super) fn lesson_on_show(&self) -> Option<&'static str> {
        self.due_lesson().map(|lesson| lesson.slug)
    }

    pub(super) fn mark_given(&mut self, slug: Option<&str>) {
        if let Some(given) = &mut self.aside.lessons {
            given.extend(slug.map(str::to_owned));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{ADVICE, LESSONS};

    #[test]
    fn every_lesson_has_its_entry() {
        for lesson in LESSONS.iter().chain(ADVICE) {
            assert!(skerry_almanac::entry(lesson.slug).is_some(), "{}", lesson.slug);
        }
    }
}
