//! What the parts of the review share.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::BySeat;
use skerry_review::Mistake;
use skerry_review::coach::{Chances, Judgement, Report};

use super::origin::Origin;
use super::past::Past;
use super::second_try::Ruling;
use crate::board::Guide;
use crate::platform::{find, focus};
use crate::saves::Sitting;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tab {
    Verdict,
    Skill,
    Replay,
    Charts,
    Luck,
    Share,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Running,
    Cancelled,
    Failed,
    Done,
}

/// How far the bots have got. They chart every position before they judge any move.
#[derive(Clone, Default)]
pub struct Progress {
    pub stage: Stage,
    pub charted: usize,
    pub course: Vec<Chances>,
    pub judged: usize,
    pub judgements: Vec<Judgement>,
}

#[derive(Clone, Copy)]
pub struct Review {
    pub past: StoredValue<Arc<Past>>,
    /// How the game was played.
    pub sitting: StoredValue<Sitting>,
    pub origin: StoredValue<Origin>,
    pub tab: RwSignal<Tab>,
    pub position: RwSignal<usize>,
    pub is_playing: RwSignal<bool>,
    /// What a finding has drawn on the board.
    pub marks: RwSignal<Option<Guide>>,
    pub progress: RwSignal<Progress>,
    /// Once every move of a finished game is judged.
    pub reports: RwSignal<Option<BySeat<Report>>>,
    pub retry: RwSignal<Option<Mistake>>,
    /// The position of the last retry, and what was said of it.
    pub ruling: RwSignal<Option<(usize, Ruling)>>,
}

impl Review {
    pub fn new(past: Arc<Past>, sitting: Sitting, origin: Origin) -> Self {
        Self {
            position: RwSignal::new(past.timeline.last()),
            past: StoredValue::new(past),
            sitting: StoredValue::new(sitting),
            origin: StoredValue::new(origin),
            tab: RwSignal::new(Tab::Verdict),
            is_playing: RwSignal::default(),
            marks: RwSignal::default(),
            progress: RwSignal::default(),
            reports: RwSignal::default(),
            retry: RwSignal::default(),
            ruling: RwSignal::default(),
        }
    }

    pub fn past(self) -> Arc<Past> {
        self.past.get_value()
    }

    pub fn go_to(self, position: usize) {
        self.position.set(position.min(self.past().timeline.last()));
        self.marks.set(None);
        self.is_playing.set(false);
    }

    /// For a button that goes with the tab that it is on, so the focus moves to the new one.
    pub fn leave_for(self, tab: Tab) {
        self.tab.set(tab);
        request_animation_frame(|| _ = focus(".review-tab"));
    }

    /// Draws on the board at a position, and keeps the finding that `selector` picks in view.
    pub fn show(self, position: usize, marks: Guide, selector: String) {
        self.go_to(position);
        self.marks.set(Some(marks));
        // On a phone the board comes into view and takes the room.
        request_animation_frame(move || _ = find(&selector).map(|item| item.scroll_into_view()));
    }
}
