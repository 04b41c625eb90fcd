//! What the entries say: the score, the result, and the words that are called out.

use skerry_engine::steady::Income;
use skerry_engine::{Award, Seat, Seats};
use skerry_league::{Finish, GameResult};
use skerry_screen::t;
use skerry_screen::words::{in_a_row, income_words, listed};

use super::books::{Books, Payout};
use super::game::{Entry, Night};
use crate::pages::companion::settling::settlement;

/// Two settlements. With a board, they are entered like any others.
const STARTING_POINTS: i32 = 2;
pub const AWARDS: [Award; 2] = [Award::LongestRoad, Award::LargestArmy];

impl Night {
    pub fn holder(&self, award: Award) -> Option<Seat> {
        self.entries.iter().rev().find_map(|&entry| match (entry, award) {
            (Entry::Road(seat), Award::LongestRoad) | (Entry::Army(seat), Award::LargestArmy) => Some(seat),
            _ => None,
        })?
    }

    pub fn points(&self, books: Option<&Books>, seat: Seat) -> u8 {
        let built = books.map_or(STARTING_POINTS, |books| books.view().score(seat).total.into());
        let awards = AWARDS
            .into_iter()
            .filter(|&award| self.holder(award) == Some(seat))
            .map(|_| Award::POINTS.into());
        let others = self.entries.iter().filter_map(|&entry| match entry {
            Entry::Points(to, by) if to == seat => Some(i32::from(by)),
            _ => None,
        });
        (built + awards.chain(others).sum::<i32>()).clamp(0, u8::MAX.into()) as u8
    }

    /// The sentences of the last roll, each with the seat that it pays.
    pub fn call(&self, books: Option<&Books>) -> Vec<(Option<Seat>, String)> {
        let rolls = self.rolls();
        let Some(&total) = rolls.last() else { return Vec::new() };
        let (turn, order) = (rolls.len() - 1, 0..self.seats.len());
        let mut call = vec![(None, t!("night-rolled", name = self.name(self.roller(turn)), total))];
        match books.and_then(|books| books.payouts.last()) {
            _ if total == 7 => call.push((None, t!("night-seven"))),
            Some(Payout { incomes, blocked, .. }) => {
                let paid = order
                    .map(|later| self.roller(turn + later))
                    .filter(|&seat| incomes[seat] != Income::default());
                call.extend(paid.map(|seat| {
                    (
                        Some(seat),
                        t!("call-cards", name = self.name(seat), cards = income_words(incomes[seat])),
                    )
                }));
                call.extend((call.len() == 1).then(|| (None, t!("call-nothing"))));
                call.extend((!blocked.is_empty()).then(|| {
                    (None, t!("night-blocked", names = listed(blocked.iter().map(|seat| self.name(seat)))))
                }));
            }
            None => {}
        }
        call
    }

    /// The cards to put right after the latest correction, if there are any.
    pub fn amends(&self, books: Option<&Books>) -> Option<String> {
        let (due, paid) = (&books?.payouts, Books::of(self, self.paid_by.as_ref()?)?.ok()?.payouts);
        let income = |payouts: &[Payout], turn: usize, seat: Seat| {
            payouts.get(turn).map(|it| it.incomes[seat]).unwrap_or_default()
        };
        let of_seat = |&seat: &Seat| {
            settlement(
                self.name(seat),
                &mut (0..due.len().max(paid.len()))
                    .map(|turn| (income(due, turn, seat), income(&paid, turn, seat))),
            )
        };
        Some(in_a_row(self.seats.iter().filter_map(of_seat)))
            .filter(|cards| !cards.is_empty())
            .map(|cards| t!("night-amends", cards))
    }

    pub fn id(&self) -> String {
        self.seed.to_string().chars().take(16).collect()
    }

    pub fn result(&self, books: Option<&Books>, ended: u64) -> Option<GameResult> {
        let luck = |seat: Seat| {
            books.map(|books| {
                (f64::from(books.payouts.iter().map(|it| it.luck[seat]).sum::<i32>()) / 3.6).round() as i32
            })
        };
        let finish = |&seat: &Seat| Finish {
            luck: luck(seat),
            ..Finish::new(seat, self.given_name(seat).unwrap_or_default(), self.points(books, seat))
        };
        Some(GameResult::new(
            self.id(),
            GameResult::REAL_TABLE,
            ended,
            self.seats.iter().map(finish).collect(),
            Seats::only(self.winner?),
            &[],
        ))
    }
}
