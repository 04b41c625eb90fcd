//! The numbers of a table's sights, by which a message that is late or doubled does no harm.

use skerry_engine::{BySeat, Seat, Seats};

#[derive(Default)]
pub(crate) struct History {
    /// How many events there were at each number.
    event_counts: Vec<usize>,
    /// For each seat, the first number that shows what it is now asked.
    asked_at: BySeat<u32>,
}

impl History {
    pub fn latest(&self) -> u32 {
        self.event_counts.len().saturating_sub(1) as u32
    }

    /// Begins a new number, which outdates any request that the `concerned` have on its way.
    pub fn note_change(&mut self, event_count: usize, concerned: Seats) {
        self.event_counts.push(event_count);
        concerned.iter().for_each(|seat| self.asked_at[seat] = self.latest());
    }

    pub fn is_current(&self, seat: Seat, seen: u32) -> bool {
        (self.asked_at[seat]..=self.latest()).contains(&seen)
    }

    /// How many of the events at number `since` still stand. `None` if there has been no such number.
    pub fn events_kept(&self, since: u32) -> Option<usize> {
        self.event_counts.get(since as usize..)?.iter().copied().min()
    }
}
