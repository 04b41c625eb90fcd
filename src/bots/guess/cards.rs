//! Unplayed cards. The longer one is kept back, the likelier it is to be a point.

use skerry_engine::knights::{ByProgress, Progress, Track};
use skerry_engine::{ByCard, BySeat, DevCard, Seat, View};

use super::Doubt;
use crate::greatest::greatest;
use crate::memory::Memory;
use crate::mixer::Mixer;

/// How likely a card is to be kept through a turn in which it could be played, and no other is.
fn kept(card: DevCard) -> f32 {
    match card {
        DevCard::Point => 1.0,
        DevCard::Knight | DevCard::Monopoly => 0.72,
        DevCard::Roads | DevCard::Plenty => 0.55,
    }
}

/// How many of each kind a seat is expected to hold.
fn expected(view: View<'_>, memory: &Memory, seat: Seat, unseen: &ByCard<u8>) -> ByCard<f32> {
    let (mut expected, mut waits) = (ByCard::<f32>::default(), memory.holdings[seat].waits());
    for _ in 0..view.card_count(seat) {
        let wait = waits.next().unwrap_or(0).min(20);
        let odds =
            ByCard::from_fn(|card| (0..wait).fold(f32::from(unseen[card]), |odds, _| odds * kept(card)));
        let total = odds.values().sum::<f32>().max(1e-9);
        expected.iter_mut().for_each(|(card, count)| *count += odds[card] / total);
    }
    expected
}

pub(super) fn development(view: View<'_>, memory: &Memory, doubt: Doubt) -> BySeat<ByCard<u8>> {
    let unseen = view.unseen_cards();
    let (mut guesses, mut left) = (BySeat::<ByCard<u8>>::default(), unseen);
    for &seat in view.order().iter() {
        if let Some(known) = view.cards(seat) {
            guesses[seat] = known;
            continue;
        }
        let (expected, guess) = (expected(view, memory, seat, &unseen), &mut guesses[seat]);
        let belief = |card: DevCard| expected[card] + doubt.about(seat, 8 + card as usize);
        // With one more point it would have won.
        let most = view.rules().target.saturating_sub(view.score(seat).total + 1);
        let points = ((belief(DevCard::Point) + 0.5) as u8).min(most).min(left[DevCard::Point]);
        for dealt in 0..view.card_count(seat) {
            let claim = |card: DevCard| match card {
                _ if left[card] == 0 => f32::MIN,
                DevCard::Point if dealt < points => f32::MAX,
                DevCard::Point => -1e9,
                _ => belief(card) - f32::from(guess[card]),
            };
            let card = DevCard::ALL[greatest(&mut DevCard::ALL.into_iter().map(claim)).unwrap_or(0)];
            guess[card] += 1;
            left[card] = left[card].saturating_sub(1);
        }
    }
    guesses
}

/// Only a progress card's deck is known, so each guess draws it from there.
pub(super) fn progress(view: View<'_>, doubt: Doubt) -> BySeat<ByProgress<u8>> {
    let mut guesses = BySeat::<ByProgress<u8>>::default();
    if !view.rules().has_knights() {
        return guesses;
    }
    let mut left = view.unseen_progress();
    for &seat in view.order().iter() {
        if let Some(known) = view.progress_cards(seat) {
            guesses[seat] = known;
            continue;
        }
        let (counts, mut luck) = (view.progress_counts(seat), Mixer(doubt.0.into()).with(seat as u64));
        for track in Track::ALL.into_iter().flat_map(|track| std::iter::repeat_n(track, counts[track].into()))
        {
            let secret = track.cards().filter(|card| !card.is_point());
            let pile: Vec<Progress> =
                secret.flat_map(|card| std::iter::repeat_n(card, left[card].into())).collect();
            luck = luck.with(track as u64);
            let Some(&card) = pile.get(luck.below(pile.len())) else { continue };
            guesses[seat][card] += 1;
            left[card] -= 1;
        }
    }
    guesses
}
