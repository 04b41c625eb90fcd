//! What the prompt tells of the last move.

use skerry_engine::knights::{Face, News};
use skerry_engine::{Event, Source};

use super::Flow;
use crate::words::{Teller, subject};

impl Flow {
    /// What the last command did that the viewer would want to know.
    pub(super) fn news(&self) -> String {
        let teller = Teller::new(&self.names, self.view()).addressing(self.viewer());
        let matters = |event: &Event| match *event {
            Event::Received { seat, .. } => Some(seat) == self.viewer(),
            Event::Knights(News::Drew { seat, card, .. }) => Some(seat) == self.viewer() || card.is_some(),
            Event::Knights(News::Scrapped { seat, .. }) => Some(seat) == self.viewer(),
            Event::Knights(News::Event { face, .. }) => face == Face::Ship,
            Event::Knights(news) if self.expansion().is_some_and(|it| !(it.spots)(news).is_empty()) => {
                matches!(news, News::Dismissed { .. } | News::Metropolis { .. })
            }
            Event::TurnBegan { .. }
            | Event::Produced(_)
            | Event::Built { .. }
            | Event::CardPlayed { .. }
            | Event::RobberMoved { .. }
            | Event::PirateMoved { .. }
            | Event::Sailed { .. } => false,
            _ => true,
        };
        teller.tell_all(self.unheard_events().into_iter().filter(matters))
    }

    /// The last command's events, or the whole roll's if a rival's answer to it came in between.
    fn unheard_events(&self) -> Vec<Event> {
        let is_answer = |event| {
            let is_one = matches!(
                event,
                Event::Knights(News::Drew { .. } | News::Scrapped { .. } | News::Pillaged { .. })
                    | Event::Received { source: Source::Aqueduct, .. }
            );
            is_one && subject(event) != self.viewer()
        };
        let mut events: Vec<Event> = self.fresh_events().collect();
        if events.first().copied().is_some_and(is_answer) {
            events = self
                .events()
                .rev()
                .take_while(|event| !matches!(event, Event::Knights(News::Event { .. })))
                .collect();
            events.reverse();
        }
        events
    }

    /// The last move in full, for those who are watching a bot.
    pub(super) fn commentary(&self) -> String {
        let matters = |event: &Event| match *event {
            Event::Received { seat, .. } => Some(seat) == self.viewer(),
            Event::TurnBegan { .. } => false,
            _ => true,
        };
        Teller::new(&self.names, self.view())
            .addressing(self.viewer())
            .tell_all(self.fresh_events().filter(matters))
    }

    pub(super) fn news_or(&self, hint: &str) -> String {
        Some(self.news()).filter(|news| !news.is_empty()).unwrap_or_else(|| hint.to_owned())
    }

    /// The turn's first hint tells of what happened since the last one.
    pub(super) fn greeting_or(&self, hint: &str) -> String {
        if self.owes_recap {
            let news = format!("{} {}", self.news(), self.recap()).trim().to_owned();
            return if news.is_empty() { hint.to_owned() } else { news };
        }
        // After a reload no event is fresh.
        let is_a_beginning = |event| matches!(event, Event::TurnBegan { .. });
        let is_new_turn = self.fresh_events().chain(self.events().next_back()).any(is_a_beginning);
        let recap = if is_new_turn { self.recap() } else { String::new() };
        if recap.is_empty() { self.news_or(hint) } else { format!("{recap} {}", self.news()) }
    }
}
