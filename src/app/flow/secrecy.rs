//! Who should hold the device, and whose secrets may be on the screen.

use skerry_engine::{Action, Allowed, ByCard, Hand, Phase, Role, Seat, View, knights};

use super::Flow;

impl Flow {
    /// The seat whose move is asked for. Of several, bots go first, and then the one who has the device.
    pub fn actor(&self) -> Seat {
        let table = self.table();
        let in_order = table.order().from(table.active());
        let bots = self.aside.bots.iter().map(|&(seat, _)| seat);
        let mut seats = bots.chain(self.aside.picker).chain(self.holder).chain(in_order);
        seats.find(|&seat| table.waiting().contains(seat)).unwrap_or(table.active())
    }

    /// The actor's own view, to learn what it may do. A bot's is never used, so the screen cannot give it away.
    pub(super) fn actor_view(&self) -> View<'_> {
        self.game.view(Some(self.actor()).filter(|&seat| !self.is_bot(seat)))
    }

    /// The seat whose cards and pieces the dock shows.
    pub fn player(&self) -> Seat {
        self.viewer().or(self.lone_person()).unwrap_or(self.actor())
    }

    pub(super) fn has_the_device(&self, seat: Seat) -> bool {
        self.holder == Some(seat) || self.lone_person() == Some(seat)
    }

    /// The active seat keeps the device while bots discard.
    pub(super) fn keeps_the_device(&self, seat: Seat) -> bool {
        let next = if self.is_bot(self.actor()) { self.table().active() } else { self.actor() };
        seat == next && !self.is_opening()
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
            _ if self.is_public_choice() => false,
            _ => !self.is_opening() && !self.aside.open_hands,
        };
        has_secret && !self.is_bot(self.actor()) && !self.has_the_device(self.actor())
    }

    /// Whether what is asked for is chosen on the board and has nothing to do with anyone's cards.
    fn is_public_choice(&self) -> bool {
        use knights::Step::{Desert, Pillage, Retreat};
        matches!(self.table().phase(), Phase::Knights(Pillage { .. } | Retreat { .. } | Desert { .. }))
    }

    /// Whether the whole table can tell that the actor has no move but to roll: it holds no card to play first.
    pub(super) fn can_only_roll(&self) -> bool {
        let (table, seat) = (self.table(), self.actor());
        let holds_none = table.card_count(seat) == 0 && table.progress_counts(seat) == Default::default();
        holds_none && self.legal() == [Action::Roll]
    }

    /// The seat whose secrets may be shown.
    pub fn viewer(&self) -> Option<Seat> {
        if self.is_opening() || self.table().is_over() {
            return None;
        }
        self.lone_person().or_else(|| match self.is_bot(self.actor()) {
            _ if self.is_covered() || self.is_offer_public() => None,
            true => self.holder,
            false if self.is_public_choice() && !self.aside.open_hands => self.holder,
            false => Some(self.actor()),
        })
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
}
