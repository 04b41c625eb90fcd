//! How long a seat has kept back each of its development cards.

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Holding {
    /// How many of its turns have ended with no card played.
    idle_turns: u32,
    has_played: bool,
    /// For each card, the oldest first: that count by the time that the card could be played.
    ready_at: Vec<u32>,
}

impl Holding {
    pub(crate) fn buy(&mut self) {
        self.ready_at.push(self.idle_turns + u32::from(!self.has_played));
    }

    /// It is taken to be the newest that could be played, since old cards are mostly points.
    pub(crate) fn play(&mut self) {
        self.has_played = true;
        let newest = self.ready_at.iter().rposition(|&ready| ready <= self.idle_turns);
        if !self.ready_at.is_empty() {
            self.ready_at.remove(newest.unwrap_or(0));
        }
    }

    pub(crate) fn end_turn(&mut self) {
        self.idle_turns += u32::from(!std::mem::take(&mut self.has_played));
    }

    /// For each card, the chances to play it that have been passed up.
    pub(crate) fn waits(&self) -> impl Iterator<Item = u32> {
        self.ready_at.iter().map(|&ready| self.idle_turns.saturating_sub(ready))
    }
}
