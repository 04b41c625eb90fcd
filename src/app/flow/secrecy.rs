//! Who should hold the device, and whose secrets may be on the screen.

use skerry_engine::{Action, Allowed, ByCard, Event, Hand, Phase, Role, Seat, View};

use super::Flow;

impl Flow {
    /// The seat whose move is asked for. Of several, the one who has the device goes first.
    pub fn actor(&self) -> Seat {
        let table = self.table();
        let in_order = table.order().from(table.active());
        let mut seats = self.aside.picker.into_iter().chain(self.holder).chain(in_order);
        seats.find(|&seat| table.waiting().contains(seat)).unwrap_or(table.active())
    }

    /// The actor's own view, to learn what it may do.
    pub(super) fn actor_view(&self) -> View<'_> {
        self.game.view(Some(self.actor()))
    }

    /// Whether the actor may do this. While the cover is down the answer could give its hand away, so there is none.
    pub fn check(&self, action: Action) -> Allowed {
        if self.is_covered() { self.table().check(action) } else { self.actor_view().check(action) }
    }

    /// Until the first turn, every card that anyone holds was taken in plain sight, so no cover is needed.
    pub fn is_opening(&self) -> bool {
        self.table().role() == Role::Opening
    }

    pub(super) fn is_covered(&self) -> bool {
        let has_secret = match self.table().phase() {
            Phase::Over { .. } => false,
            Phase::Picking { .. } => true,
            _ => !self.is_opening() && !self.aside.open_hands,
        };
        has_secret && self.holder != Some(self.actor())
    }

    /// The seat whose secrets may be shown.
    pub fn viewer(&self) -> Option<Seat> {
        let is_public = self.is_opening() || self.is_covered() || self.aside.offer.is_some();
        (!is_public && !self.table().waiting().is_empty()).then(|| self.actor())
    }

    pub fn has_open_hands(&self) -> bool {
        self.aside.open_hands
    }

    /// A seat's hand, if it may be shown now.
    pub fn hand_of(&self, seat: Seat) -> Option<Hand> {
        let is_shown = self.aside.open_hands || self.peeking == Some(seat);
        if is_shown { self.game.view(Some(seat)).hand(seat) } else { self.view().hand(seat) }
    }

    /// A seat's development cards, if the whole table may see them.
    pub fn open_cards_of(&self, seat: Seat) -> Option<ByCard<u8>> {
        self.game.view(self.aside.open_hands.then_some(seat)).cards(seat)
    }

    pub fn is_peeking(&self, seat: Seat) -> bool {
        self.peeking == Some(seat)
    }

    /// The thefts from the viewer since its last turn, which it could not be told of at the time.
    pub(super) fn thefts_suffered(&self) -> Vec<Event> {
        let Some(viewer) = self.viewer() else { return Vec::new() };
        let is_own_turn =
            |event: &Event| matches!(event, Event::TurnBegan { seat, role: Role::Lead } if *seat == viewer);
        let since = self
            .events()
            .rev()
            .skip_while(|event| !is_own_turn(event))
            .skip(1)
            .take_while(|event| !is_own_turn(event));
        since.filter(|event| matches!(event, Event::Stole { victim, .. } if *victim == viewer)).collect()
    }
}
