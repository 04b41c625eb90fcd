//! The best second settlement.

use skerry_engine::board::{CornerId, Harbour, dots};
use skerry_engine::{Action, Game, Hand, Placed, Resource, Seat, Seed, View};

use crate::island::{Island, dots_at};
use crate::ranking::Measure;
use crate::{Answer, Puzzle};

/// For [`Site::facts`], fitted once to how the hard bot values such corners, in thousandths of the log odds of winning.
const MEASURE: Measure<13> =
    Measure { weights: [78, 84, 92, 123, 108, 77, 96, 91, 82, 249, 65, 157, 8], near: 150, clear: 450 };

/// What a corner would add to a seat's first settlement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    /// By resource.
    pub dots: Hand,
    /// Those of the first settlement.
    pub had: Hand,
    pub harbour: Option<Harbour>,
    /// The first cards that it pays.
    cards: i32,
    /// The dots of the best free corner two roads away.
    room: i32,
}

fn yield_of(view: View<'_>, corner: CornerId) -> Hand {
    let mut all = Hand::default();
    for &hex in &view.board()[corner].hexes {
        if let Some((resource, number)) = view.terrain(hex).resource().zip(view.number(hex)) {
            all += Hand::of(dots(number), resource);
        }
    }
    all
}

impl Site {
    pub fn at(view: View<'_>, seat: Seat, corner: CornerId) -> Self {
        let board = view.board();
        let beside = |corner: CornerId| board[corner].links.iter().map(|&(_, next)| next);
        let further =
            beside(corner).flat_map(beside).filter(|&other| other != corner && view.sites().contains(other));
        Self {
            dots: yield_of(view, corner),
            had: view.buildings(seat).iter().next().map(|first| yield_of(view, first)).unwrap_or_default(),
            harbour: board[corner].harbours.iter().next(),
            cards: board[corner].hexes.iter().filter(|&&hex| view.number(hex).is_some()).count() as i32,
            room: further.map(|other| dots_at(board, other)).max().unwrap_or(0) as i32,
        }
    }

    /// The resources that the first settlement lacks and this one has.
    pub fn new_kinds(self) -> impl Iterator<Item = Resource> {
        self.dots.kinds().map(|(kind, _)| kind).filter(move |&kind| self.had[kind] == 0)
    }

    /// The resources that neither has.
    pub fn lacking(self) -> impl Iterator<Item = Resource> {
        Resource::BASIC.into_iter().filter(move |&kind| self.had[kind] + self.dots[kind] == 0)
    }

    fn facts(self) -> [i32; 13] {
        let both = |kind: Resource| i32::from(self.dots[kind] + self.had[kind]);
        let [wood, brick, wool, wheat, ore] = Resource::BASIC.map(both);
        let covered = Resource::BASIC.into_iter().map(|kind| both(kind).min(3)).sum();
        let (any_harbour, special) = (
            self.harbour.is_some_and(|it| it.resource().is_none()),
            self.harbour.and_then(Harbour::resource),
        );
        [
            wood,
            brick,
            wool,
            wheat,
            ore,
            covered,
            wood.min(brick),
            wheat.min(ore),
            wool.min(wheat).min(ore),
            any_harbour.into(),
            special.map_or(0, both),
            self.cards,
            self.room,
        ]
    }
}

pub(crate) fn set(name: &str) -> Option<Puzzle> {
    let mut island = Island::new(name)?;
    let (snake, placed) = (island.snake(), 4 + island.chance.below(4));
    for &seat in &snake[..placed] {
        let moves =
            island.place(seat)?.map(|piece| seat.does(Action::Build(piece)).write(&island.scenario.board));
        island.record.moves.extend(moves);
    }
    let (game, seat) = (Game::new(island.record.clone(), Seed([0; 32])).ok()?, snake[placed]);
    let view = game.view(Some(seat));
    let weighed =
        |corner: CornerId| (Action::Build(Placed::Settlement(corner)), Site::at(view, seat, corner).facts());
    let ranked = MEASURE.rank(view.sites().iter().map(weighed).collect())?;

    // Counting dots must not be enough.
    let dots_of = |action: Action| {
        if let Action::Build(Placed::Settlement(corner)) = action { dots_at(view.board(), corner) } else { 0 }
    };
    let has_a_lure =
        ranked.iter().any(|other| !other.passes && dots_of(other.action) >= dots_of(ranked[0].action));
    has_a_lure.then_some(Puzzle { record: island.record, seat, answer: Answer::Ranked(ranked) })
}
