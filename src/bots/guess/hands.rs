//! Hands: what was counted, made to fit the size of each hand and the cards that the bank lacks.

use skerry_engine::{BySeat, Hand, Resource, Seat, View};

use super::Doubt;
use crate::memory::{Memory, Tally, scale_to};

const FITTING_ROUNDS: usize = 4;
/// Any card may be anywhere, as in a game that began from a position.
const DOUBT: f32 = 0.01;

/// A hand for every seat. Those that the viewer knows are exact.
pub(super) fn guess(view: View<'_>, memory: &Memory, doubt: Doubt) -> BySeat<Hand> {
    let mut hands = BySeat::<Hand>::default();
    let mut hidden = view.rules().full_bank().without(view.bank());
    let mut tallies = BySeat::<Tally>::default();
    let order = view.order();
    for &seat in order.iter() {
        match view.hand(seat) {
            Some(hand) => (hands[seat], hidden) = (hand, hidden.without(hand)),
            None => tallies[seat] = memory.tallies[seat].map(|count| count + DOUBT),
        }
    }
    fit(view, &mut tallies, hidden);
    for (seat, tally) in tallies.iter_mut() {
        tally.iter_mut().enumerate().for_each(|(kind, count)| *count += 0.9 * doubt.about(seat, kind));
    }
    // The surest card is dealt first.
    loop {
        let mut surest: Option<(f32, Seat, Resource)> = None;
        for &seat in order.iter().filter(|&&seat| hands[seat].total() < view.hand_size(seat)) {
            for (kind, _) in hidden.kinds() {
                let belief = tallies[seat][kind as usize] - f32::from(hands[seat][kind]);
                if surest.is_none_or(|(best, ..)| belief > best) {
                    surest = Some((belief, seat, kind));
                }
            }
        }
        let Some((_, seat, kind)) = surest else { return hands };
        hands[seat][kind] += 1;
        hidden[kind] -= 1;
    }
}

fn fit(view: View<'_>, tallies: &mut BySeat<Tally>, hidden: Hand) {
    for _ in 0..FITTING_ROUNDS {
        for kind in Resource::ALL {
            let counted: f32 = tallies.values().map(|tally| tally[kind as usize]).sum();
            let factor = f32::from(hidden[kind]) / counted.max(1e-6);
            tallies.values_mut().for_each(|tally| tally[kind as usize] *= factor);
        }
        for &seat in view.order().iter() {
            scale_to(&mut tallies[seat], view.hand_size(seat) as f32);
        }
    }
}

/// A guessed hand, once its owner has shown that it holds `cards`.
pub(super) fn holding(hand: Hand, cards: Hand) -> Hand {
    let mut rest = hand.without(cards);
    for _ in 0..cards.without(hand).total() {
        let Some((kind, _)) = rest.kinds().max_by_key(|&(_, held)| held) else { break };
        rest[kind] -= 1;
    }
    rest += cards;
    rest
}

#[cfg(test)]
mod tests {
    use skerry_engine::knights::News;
    use skerry_engine::{Event, Game, Layout, NewGame, Preset, Seed};

    use super::*;
    use crate::{Level, Player};

    #[test]
    fn counting_is_exact_until_an_unseen_theft_and_close_after_it() {
        [Preset::Advanced, Preset::Knights].into_iter().for_each(count_through);
    }

    fn count_through(preset: Preset) {
        let record = NewGame::new(preset, Layout::Variable, 4).record("count").unwrap();
        let mut game = Game::new(record, Seed::from_text("count")).unwrap();
        let bot = Player::new(Level::Easy, Seed([0; 32]));
        let (mut held, mut missed, mut missed_blind) = (0, 0, 0);
        while let Some(seat) = game.view(None).waiting().iter().next() {
            let (view, memory) = (game.view(Some(seat)), game.events(Some(seat)).collect());
            let has_doubt = game.events(Some(seat)).any(|event| {
                matches!(
                    event,
                    Event::Stole { card: None, .. } | Event::Knights(News::Passed { cards: None, .. })
                )
            });
            let (counted, blind) =
                (guess(view, &memory, Doubt(0)), guess(view, &Memory::default(), Doubt(0)));
            for &rival in view.order().iter() {
                let hand = game.view(Some(rival)).hand(rival).unwrap();
                assert!(counted[rival].total() == hand.total() && (has_doubt || counted[rival] == hand));
                held += hand.total();
                missed += hand.without(counted[rival]).total();
                missed_blind += hand.without(blind[rival]).total();
            }
            game.play(bot.decide(view, &memory).unwrap()).unwrap();
        }
        assert!(10 * missed < held && 2 * missed < missed_blind, "{missed} and {missed_blind} of {held}");
    }
}
