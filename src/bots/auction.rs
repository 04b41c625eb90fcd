//! Bidding for the turn order. A position is worth the two corners that it would get, and its bribes.

use skerry_engine::{Action, Move, Phase, Resource, Seat, View};

use crate::greatest::greatest;
use crate::judge::site::{self, DOT, Yield};
use crate::mixer::Mixer;

/// Worths in log odds of winning.
const CARD: f32 = 0.06;
const ONE_TURN_EARLIER: f32 = 0.02;
/// What a bot gives up to end a dispute, at most.
const PATIENCE: f32 = 0.04;

pub(crate) fn is_on(view: View<'_>) -> bool {
    matches!(view.phase(), Phase::Picking { .. } | Phase::Drawing | Phase::Bidding(_))
}

/// What each of the viewer's `moves` is worth beside an average seat, in log odds.
pub(crate) fn values(view: View<'_>, moves: &[Move], mood: Mixer) -> Vec<f32> {
    let worths = position_worths(view);
    let worth = |position: u8| worths.get(usize::from(position).wrapping_sub(1)).copied().unwrap_or(0.0);
    let holders =
        |position| view.order().iter().filter(|&&seat| view.auction_position(seat) == Some(position)).count();
    let here = |seat: Seat| view.auction_position(seat).map_or(0.0, worth);
    let patience = PATIENCE * (0.6 + 0.4 * mood.jitter());
    let value = |mv: &Move| match mv.action {
        Action::Pick(position) => worth(position) + PATIENCE * mood.with(position.into()).jitter(),
        Action::Shift(position) if holders(position) == 0 => worth(position) - CARD / 4.0,
        // Bots start no disputes.
        Action::Shift(position) => worth(position).min(here(mv.seat)) - 2.0 * PATIENCE,
        // The bribe goes where a rival is likeliest to take it, and is the card that helps least.
        Action::Bribe(position, card) => {
            let meanness = if card == Resource::Wool { 0.001 } else { 0.0 };
            here(mv.seat) - CARD / 4.0 - patience + 0.01 * (worth(position) - here(mv.seat)) + meanness
        }
        _ => here(mv.seat),
    };
    moves.iter().map(value).collect()
}

fn position_worths(view: View<'_>) -> Vec<f32> {
    let count = view.order().len();
    let mut worths: Vec<f32> = (0..count).map(|position| -ONE_TURN_EARLIER * position as f32).collect();
    let (mut sites, mut incomes) = (view.sites(), [Yield::default(); 6]);
    let drafts = view.board().printed().is_empty();
    for position in (0..count).chain((0..count).rev()).filter(|_| drafts) {
        let income = &mut incomes[position];
        let best = greatest(&mut sites.iter().map(|corner| site::worth(view, corner, income)));
        let Some(corner) = best.and_then(|best| sites.iter().nth(best)) else { break };
        worths[position] += DOT * site::worth(view, corner, income);
        income.iter_mut().zip(site::promise(view, corner)).for_each(|(dots, more)| *dots += more);
        sites.remove(corner);
        view.board()[corner].links.iter().for_each(|&(_, neighbour)| sites.remove(neighbour));
    }
    if let Phase::Bidding(auction) = view.phase() {
        worths
            .iter_mut()
            .zip(auction.bribes)
            .for_each(|(worth, cards)| *worth += CARD * cards.total() as f32);
    }
    let mean = worths.iter().sum::<f32>() / count as f32;
    worths.iter_mut().for_each(|worth| *worth -= mean);
    worths
}
