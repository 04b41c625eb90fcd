//! What a review asks of the bots.

use serde::{Deserialize, Serialize};
use skerry_engine::{Game, Record};
use skerry_review::{Assessment, Decision, Timeline, assess, judge_retry};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Study {
    /// The moves from one count to another.
    Assess(usize, usize),
    /// Another move at a position.
    Retry(usize, String),
}

impl Study {
    /// The message that asks this about a game.
    pub fn about(&self, record: &Record) -> String {
        crate::message(self, record)
    }

    /// The reply to [`Study::Assess`].
    pub fn assessments(reply: &str) -> Option<Vec<Assessment>> {
        serde_json::from_str(reply).ok()
    }

    /// The reply to [`Study::Retry`].
    pub fn decision(reply: &str) -> Option<Decision> {
        serde_json::from_str::<Option<Decision>>(reply).ok()?
    }

    pub(crate) fn reply(self, game: &Game) -> serde_json::Result<String> {
        let timeline = Timeline::new(game);
        match self {
            Self::Assess(from, to) => serde_json::to_string(&assess(&timeline, from..to)),
            Self::Retry(position, tried) => serde_json::to_string(
                &timeline.read_move(&tried).and_then(|mv| judge_retry(&timeline, position, mv)),
            ),
        }
    }
}
