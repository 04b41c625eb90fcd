//! What the viewer may have missed since its last turn.

use skerry_engine::{Event, Hand, Piece, Role, Source};

use super::Flow;
use crate::words::{Teller, listed};

impl Flow {
    /// Thefts from the viewer, which it could not be told of at the time, its income, and the points that bots have gained.
    pub(super) fn recap(&self) -> String {
        let Some(viewer) = self.viewer() else { return String::new() };
        let is_own_turn =
            |event: &Event| matches!(event, Event::TurnBegan { seat, role: Role::Lead } if *seat == viewer);
        let earlier = self.events().rev().skip_while(|event| !is_own_turn(event)).skip(1);
        let mut since: Vec<Event> = earlier.take_while(|event| !is_own_turn(event)).collect();
        since.reverse();
        // The pieces of the set-up are no news.
        let turns =
            since.iter().position(|event| matches!(event, Event::TurnBegan { .. })).unwrap_or(since.len());

        let matters = |&(index, event): &(usize, Event)| match event {
            Event::Stole { victim, .. } => victim == viewer,
            Event::AwardMoved { to: Some(seat), .. } => self.is_bot(seat),
            Event::Monopolised { seat, taken, .. } => self.is_bot(seat) && taken[viewer] > 0,
            Event::Knights(news) if index >= turns => {
                self.expansion().is_some_and(|expansion| (expansion.concerns)(news, viewer))
            }
            _ => false,
        };
        let mut told = Teller::new(&self.names, self.view())
            .addressing(Some(viewer))
            .tell_all(since.iter().copied().enumerate().filter(matters).map(|(_, event)| event));
        let produced = |event: &Event| match *event {
            Event::Received { seat, cards, source: Source::Production } if seat == viewer => Some(cards),
            _ => None,
        };
        let income: Hand = since[turns..].iter().filter_map(produced).flat_map(Hand::cards).collect();
        if !income.is_empty() {
            told += &format!(" On others' turns you got {income}.");
        }
        for &(bot, _) in &self.aside.bots {
            let built = |(piece, plural): (Piece, &str)| {
                let is_one = |event: &&Event| matches!(**event, Event::Built { seat, placed } if seat == bot && placed.piece() == piece);
                match since[turns..].iter().filter(is_one).count() {
                    0 => None,
                    1 => Some(format!("a {piece}")),
                    count => Some(format!("{count} {plural}")),
                }
            };
            let built = listed(
                [(Piece::Settlement, "settlements"), (Piece::City, "cities")].into_iter().filter_map(built),
            );
            if !built.is_empty() {
                told += &format!(" {} built {built}.", self.names.get(bot));
            }
        }
        told.trim_start().to_owned()
    }
}
