//! How one game ended. It outlives the game's save.

use serde::{Deserialize, Serialize};
use skerry_engine::{Event, Game, Phase, Record, Seat, Seats, Seed, View};
use skerry_review::{Timeline, luck};
use skerry_table::{Arrangements, Level};

use crate::Format;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub format: Format<1>,
    /// The same for every copy of a game, however far each was played.
    pub id: String,
    /// A digest of the moves, by which a copy that has lost its seed is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<String>,
    /// In milliseconds since 1970.
    pub ended: u64,
    /// A preset's word, a map's, [`Self::DUEL`] or [`Self::REAL_TABLE`].
    pub game: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    /// Whether it comes of deleting an unfinished game, which can be undone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
    /// In turn order.
    pub seats: Vec<Finish>,
}

/// One seat's part in a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub seat: Seat,
    /// Empty for a bot, and for a person who gave none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
    pub points: u8,
    /// From 1. Seats that tie share one.
    pub place: u8,
    /// The cards that the dice paid beyond their average, in tenths.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub luck: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub resigned: bool,
}

fn digest(record: &Record, more: &str) -> String {
    let table = serde_json::to_string(&(&record.seats, &record.board)).unwrap_or_default();
    Seed::from_text(&(table + more)).to_string().chars().take(16).collect()
}

/// A game is known by its dice. One that came without a seed gets a new one with each import, so it is known by the moves
/// that it came with.
pub fn game_id(record: &Record) -> String {
    match record.seed_from.and_then(|count| record.moves.get(..count)) {
        Some(unseeded) => digest(record, &unseeded.join(",")),
        None => digest(record, &record.seed.map(Seed::fingerprint).unwrap_or_default()),
    }
}

fn kind_of(record: &Record) -> &'static str {
    match record.rules.chart.as_ref().and_then(|chart| chart.map) {
        Some(map) => map.word(),
        None if record.rules.is_duel(record.seats.len()) => GameResult::DUEL,
        None => record.rules.preset.word(),
    }
}

impl Finish {
    /// A person's, with its place still to be found.
    pub fn new(seat: Seat, name: String, points: u8) -> Self {
        Self { seat, name, bot: None, points, place: 0, luck: None, accuracy: None, resigned: false }
    }

    pub fn has_won(&self) -> bool {
        self.place == 1
    }
}

impl GameResult {
    pub const DUEL: &str = "duel";
    pub const REAL_TABLE: &str = "table";

    /// Winners come first, then the rest by points, and last those who gave up: the sooner, the lower.
    pub fn new(
        id: String,
        game: &str,
        ended: u64,
        mut seats: Vec<Finish>,
        winners: Seats,
        resigned: &[Seat],
    ) -> Self {
        let merit = |finish: &Finish| {
            (
                resigned.iter().position(|&seat| seat == finish.seat).unwrap_or(usize::MAX),
                winners.contains(finish.seat),
                finish.points,
            )
        };
        let merits: Vec<_> = seats.iter().map(merit).collect();
        for (finish, own) in seats.iter_mut().zip(&merits) {
            finish.place = 1 + merits.iter().filter(|&other| other > own).count() as u8;
            finish.resigned = resigned.contains(&finish.seat);
        }
        Self {
            format: Format,
            id,
            moves: None,
            ended,
            game: game.to_owned(),
            rated: false,
            deleted: false,
            seats,
        }
    }

    fn at(id: String, heading: &Record, view: View<'_>, table: &Arrangements, ended: u64) -> Self {
        let finish = |&seat: &Seat| {
            let bot = table.level_of(seat).filter(|_| !table.resigned.contains(&seat));
            let name = heading.names.get(&seat).filter(|_| bot.is_none()).cloned().unwrap_or_default();
            Finish { bot, ..Finish::new(seat, name, view.score(seat).total) }
        };
        let winners = if let Phase::Over { winners, .. } = view.phase() { winners } else { Seats::default() };
        let seats = view.order().iter().map(finish).collect();
        Self {
            rated: table.conduct.is_rated,
            ..Self::new(id, kind_of(heading), ended, seats, winners, &table.resigned)
        }
    }

    /// The result of a game that is over.
    pub fn of(game: &Game, table: &Arrangements, ended: u64) -> Self {
        let (record, mut table) = (game.record(), table.clone());
        // A record that came alone says who ended it.
        table.resigned.extend(
            game.events(None)
                .filter_map(|event| if let Event::Resigned(seat) = event { Some(seat) } else { None }),
        );
        let mut result = Self::at(game_id(record), record, game.view(None), &table, ended);
        result.moves = Some(digest(record, &record.moves.join(",")));
        if let Ok(luck) = luck(&Timeline::new(game)) {
            result
                .seats
                .iter_mut()
                .for_each(|finish| finish.luck = Some(luck.seats[finish.seat].surplus_tenths()));
        }
        result
    }

    /// The result of an unfinished game for those who walk away from it. `fingerprint` is that of its dice.
    pub fn walked_out(
        heading: &Record,
        fingerprint: &str,
        view: View<'_>,
        table: &Arrangements,
        leavers: Seats,
        ended: u64,
    ) -> Self {
        let mut table = table.clone();
        table.resigned.extend(leavers);
        Self::at(digest(heading, fingerprint), heading, view, &table, ended)
    }

    /// Whether it is the result of these very moves.
    pub fn is_of(&self, record: &Record) -> bool {
        self.moves == Some(digest(record, &record.moves.join(",")))
    }

    /// Of two results of one game, the rated one stands, then one that was played to its end, and then the first. At a real
    /// table a later one is a correction. Either may know what the other lacks.
    pub fn merged(self, other: Self) -> Self {
        let precedence = |result: &Self| {
            (
                !result.rated,
                result.moves.is_none(),
                if result.game == Self::REAL_TABLE { u64::MAX - result.ended } else { result.ended },
            )
        };
        let (mut kept, spare) =
            if precedence(&other) < precedence(&self) { (other, self) } else { (self, other) };
        if kept.moves == spare.moves {
            for (finish, same) in kept.seats.iter_mut().zip(spare.seats) {
                finish.accuracy = finish.accuracy.or(same.accuracy);
            }
        }
        kept
    }

    pub fn people(&self) -> impl Iterator<Item = &Finish> {
        self.seats.iter().filter(|finish| finish.bot.is_none())
    }
}
