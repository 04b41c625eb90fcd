//! Who has the device. The table asks every awaited seat at once, and this takes those that share one in turn.

use skerry_engine::knights::Step::{Desert, Pillage, Retreat};
use skerry_engine::{Phase, Role, Seat};

use crate::sights::Sights;

#[derive(Clone, Copy, Default)]
pub struct Custody {
    /// The seat that has lifted the cover.
    pub holder: Option<Seat>,
    /// The seat that is holding its peek button.
    pub peeking: Option<Seat>,
    /// Whether the only person left here has yet to take the device from whoever changed the seats.
    pub is_changing_hands: bool,
}

/// Whether what is asked for is chosen on the board and has nothing to do with anyone's cards.
fn is_public_choice(phase: Phase) -> bool {
    matches!(phase, Phase::Knights(Pillage { .. } | Retreat { .. } | Desert { .. }))
}

impl Custody {
    /// The only person at this device, who has nothing to hide from it.
    pub fn sole_seat(self, sights: &Sights) -> Option<Seat> {
        let here = sights.here();
        here.iter().next().filter(|_| here.len() == 1 && !self.is_changing_hands)
    }

    pub fn is_held_by(self, sights: &Sights, seat: Seat) -> bool {
        self.holder == Some(seat) || self.sole_seat(sights) == Some(seat)
    }

    /// The seat whose move is shown. Of several, bots go first, then whoever has `begun` or has the device.
    pub fn actor(self, sights: &Sights, begun: Option<Seat>) -> Seat {
        let (public, here) = (sights.view(None), sights.here());
        let in_order = || public.order().from(public.active());
        let bots = sights.common.bots.iter().map(|&(seat, _)| seat);
        let at_hand =
            begun.into_iter().chain(self.holder).chain(in_order()).filter(|&seat| here.contains(seat));
        let mut seats = bots.chain(at_hand).chain(in_order());
        seats.find(|&seat| public.waiting().contains(seat)).unwrap_or(public.active())
    }

    /// Until the first turn, every card that anyone holds was taken in plain sight, so no cover is needed.
    pub fn is_covered(self, sights: &Sights, actor: Seat) -> bool {
        let public = sights.view(None);
        let has_secret = match public.phase() {
            Phase::Over { .. } => false,
            Phase::Picking { .. } => true,
            phase => !is_public_choice(phase) && public.role() != Role::Opening && !sights.has_open_hands(),
        };
        has_secret && sights.here().contains(actor) && !self.is_held_by(sights, actor)
    }

    /// The seat whose secrets may be shown.
    pub fn viewer(self, sights: &Sights, actor: Seat) -> Option<Seat> {
        let public = sights.view(None);
        if public.role() == Role::Opening || public.is_over() {
            return None;
        }
        self.sole_seat(sights).or_else(|| match sights.here().contains(actor) {
            _ if self.is_covered(sights, actor) || sights.is_offer_public() => None,
            true if !is_public_choice(public.phase()) || sights.has_open_hands() => Some(actor),
            _ => self.holder,
        })
    }

    /// Lets the cover down, unless the holder is still wanted. The active seat keeps the device while others answer.
    pub fn pass_on(&mut self, sights: &Sights, actor: Seat) {
        let (public, here) = (sights.view(None), sights.here());
        let next = if here.contains(actor) { actor } else { public.active() };
        self.holder =
            self.holder.filter(|&seat| seat == next && here.contains(seat) && public.role() != Role::Opening);
    }
}
