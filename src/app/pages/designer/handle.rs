//! The workbench as components hold it.

use leptos::prelude::*;
use skerry_design::{Check, Design};
use skerry_engine::Preset;
use skerry_screen::t;

use super::workbench::Workbench;
use crate::faults::problem_words;
use crate::platform::{chance, storage};
use crate::saves::designs::Shelved;

#[derive(Clone, Copy)]
pub struct BenchHandle {
    pub bench: RwSignal<Workbench>,
    pub design: Memo<Design>,
    pub check: Memo<Check>,
}

impl BenchHandle {
    pub fn new(design: Design, draft: Option<Design>) -> Self {
        let bench = RwSignal::new(Workbench::resumed(design, draft));
        let design = Memo::new(move |_| bench.read().design().clone());
        Self { bench, design, check: Memo::new(move |_| design.read().check()) }
    }

    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Workbench) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.bench.with(&read))
    }

    /// Why a game cannot be played on the design, if it cannot.
    pub fn why_not(self, preset: Preset) -> Memo<Option<String>> {
        Memo::new(move |_| self.design.read().record(preset).err().map(|problem| problem_words(&problem)))
    }

    pub fn change(self, change: impl FnOnce(&mut Workbench)) {
        self.bench.update(change);
    }

    /// Makes a change that puts another board on the bench. Undo does not outlast a reload, so handiwork is saved.
    pub fn start_afresh(self, change: impl FnOnce(&mut Workbench)) {
        let old = self.design.get_untracked();
        self.change(change);
        if old.recipe().is_none() && Shelved::load_draft().is_some_and(|draft| draft == old) {
            self.rescue(&old);
        }
    }

    pub fn rescue(self, old: &Design) {
        if let Some(Shelved(name)) =
            (*self.design.read_untracked() != *old).then(|| Shelved::rescue(old)).flatten()
        {
            self.change(|bench| bench.say(t!("designer-rescued", name)));
            storage::announce_change();
        }
    }
}

pub fn new_seed() -> String {
    let [a, b, c, ..] = chance::seed().0;
    skerry_design::new_seed([a, b, c])
}
