//! What the parts of the review share.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_review::{Assessment, Mistake};

use super::past::Past;
use super::verdict::Verdict;
use crate::board::Spot;
use crate::saves::Sitting;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Unasked,
    Running,
    Cancelled,
    Failed,
    Done,
}

#[derive(Clone, Default)]
pub struct Progress {
    pub stage: Stage,
    /// How many moves have been assessed.
    pub moves: usize,
    pub assessments: Vec<Assessment>,
}

/// The places of a move that was made, and of a better one.
type Rings = (Vec<Spot>, Vec<Spot>);

#[derive(Clone, Copy)]
pub struct Review {
    pub past: StoredValue<Arc<Past>>,
    /// The bots and the habits that a game played on from here keeps.
    pub habits: StoredValue<Sitting>,
    pub position: RwSignal<usize>,
    pub rings: RwSignal<Option<Rings>>,
    pub progress: RwSignal<Progress>,
    pub retry: RwSignal<Option<Mistake>>,
    /// The position of the last retry, and what was said of it.
    pub verdict: RwSignal<Option<(usize, Verdict)>>,
}

impl Review {
    pub fn past(self) -> Arc<Past> {
        self.past.get_value()
    }

    pub fn go_to(self, position: usize) {
        self.position.set(position.min(self.past().timeline.last()));
        self.rings.set(None);
    }
}
