//! What a review asks of the bots.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use skerry_engine::{Game, Record};
use skerry_review::{Timeline, coach, judge_retry};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Study {
    /// The chances from one position to another. The reply is a list of `Chances`.
    Course(usize, usize),
    /// The moves from one count to another. The reply is a list of `Judgement`s.
    Judge(usize, usize),
    /// Another move at a position. The reply is a `Decision`, if it can be judged.
    Retry(usize, String),
}

impl Study {
    /// The message that asks this about a game.
    pub fn about(&self, record: &Record) -> String {
        crate::message(self, record)
    }

    /// `None` if the worker had no answer.
    pub fn read<T: DeserializeOwned>(reply: Option<String>) -> Option<T> {
        serde_json::from_str(&reply?).ok()
    }

    pub(crate) fn reply(self, game: &Game) -> serde_json::Result<String> {
        let timeline = Timeline::new(game);
        match self {
            Self::Course(from, to) => serde_json::to_string(&coach::course(&timeline, from..to)),
            Self::Judge(from, to) => serde_json::to_string(&coach::judge(&timeline, from..to)),
            Self::Retry(position, tried) => serde_json::to_string(
                &timeline.read_move(&tried).and_then(|mv| judge_retry(&timeline, position, mv)),
            ),
        }
    }
}
