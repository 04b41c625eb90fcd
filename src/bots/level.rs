//! The three levels, as settings of one player.

use serde::{Deserialize, Serialize};

use crate::search::Effort;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// A beginner: it builds what it can, counts no cards and is careless about where things go.
    Easy,
    /// A sound player, who goes by rules of thumb.
    Medium,
    /// The trained judgement, with the widest search.
    Hard,
}

/// What sets one level apart from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// Whether it judges by the network, and not by rules of thumb.
    pub is_trained: bool,
    /// Whether it remembers who took which cards.
    pub counts_cards: bool,
    /// Whether it would rather spend than save, and thinks of the bank only with a hand over the limit.
    pub is_impulsive: bool,
    /// How hard it searches.
    pub effort: Effort,
    /// How far it misjudges where a piece goes, at most, in log odds of winning.
    pub carelessness: f32,
    /// The same in Cities & Knights, where the places matter less.
    pub knights_carelessness: f32,
    /// How far it misjudges what kind of move to make. Only training wants any.
    pub daring: f32,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name on the command line and in saves.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub(crate) const fn style(self) -> Style {
        let hard = Style {
            is_trained: true,
            counts_cards: true,
            is_impulsive: false,
            effort: Effort::FULL,
            carelessness: 0.0,
            knights_carelessness: 0.0,
            daring: 0.0,
        };
        match self {
            Self::Easy => Style {
                is_trained: false,
                counts_cards: false,
                is_impulsive: true,
                effort: Effort::LEAST,
                carelessness: 1.4,
                knights_carelessness: 2.0,
                ..hard
            },
            Self::Medium => Style {
                is_trained: false,
                effort: Effort::QUICK,
                carelessness: 0.2,
                knights_carelessness: 0.52,
                ..hard
            },
            Self::Hard => hard,
        }
    }
}
