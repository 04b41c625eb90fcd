//! A win in this turn. A plan that needs every one of its pieces is found first, and its cost is then disguised.

use skerry_engine::Piece::{City, Road, Settlement};
use skerry_engine::{Action, DevCard, Hand, Piece, Position, Resource, View};

use crate::island::Island;
use crate::solver::Turn;
use crate::{Answer, Puzzle};

/// In the order in which they are built. The commonest comes twice.
const PLANS: [&[Piece]; 8] = [
    &[Road, Road, Settlement],
    &[Road, Road, Settlement],
    &[Road, Road, City],
    &[Road, Settlement],
    &[Road, Settlement, City],
    &[Road, Road, Settlement, City],
    &[Road, Settlement, Settlement],
    &[Road, Road, Road],
];
/// No puzzle can be won in this many moves.
const TOO_FEW_MOVES: usize = 3;
const MOST_CARDS: u32 = 13;

fn cost(pieces: &[Piece]) -> Hand {
    pieces.iter().flat_map(|piece| piece.cost().cards()).collect()
}

fn is_close(view: View<'_>) -> bool {
    let lacks = |seat| view.rules().target.saturating_sub(view.score(seat).total);
    (2..=5).contains(&lacks(view.active())) && view.order().iter().all(|&seat| lacks(seat) > 0)
}

/// Rivals hold no cards, so that a knight steals nothing and the turn has no luck in it.
fn holding(position: &Position, hand: Hand, cards: &[DevCard]) -> Option<Position> {
    let mut position = position.clone();
    let player = position.players.get_mut(&position.turn)?;
    (player.hand, player.cards, position.rolled) = (hand.kinds().collect(), cards.to_vec(), true);
    Some(position)
}

/// A hand that pays for `pieces` only by way of `card` and the bank, with the moves that turn it into their cost.
fn disguise(
    island: &mut Island,
    rates: &dyn Fn(Resource) -> u8,
    pieces: &[Piece],
    card: DevCard,
) -> Option<(Hand, Vec<Action>)> {
    let (mut hand, chance) = (
        cost(if card == DevCard::Roads { pieces.strip_prefix(&[Road, Road])? } else { pieces }),
        &mut island.chance,
    );
    let mut take_one = || {
        let card = hand.cards().nth(chance.below(hand.total() as usize))?;
        hand = hand.without(Hand::of(1, card));
        Some(card)
    };
    let played = match card {
        DevCard::Plenty => Some(Action::Plenty([take_one()?, take_one()?].into_iter().collect())),
        DevCard::Roads => Some(Action::Roads),
        _ => None,
    };
    let (take, give) = (take_one()?, chance.pick(&Resource::BASIC)?);
    hand += Hand::of(rates(give), give);
    let moves = [Action::Bank { rate: rates(give), give, take }].into_iter().chain(played).collect();
    (hand.total() <= MOST_CARDS).then_some((hand, moves))
}

pub(crate) fn set(name: &str) -> Option<Puzzle> {
    let mut island = Island::new(name)?;
    let (position, scenario) = (island.mid_game(5)?, island.scenario.clone());
    let (seat, pieces) = (position.turn, island.chance.pick(&PLANS)?);
    let card = island.chance.pick(&[DevCard::Knight, DevCard::Roads, DevCard::Plenty])?;
    let spare = island
        .chance
        .pick(&[DevCard::Knight, DevCard::Point, DevCard::Monopoly])
        .filter(|_| island.chance.below(2) == 0);
    let cards: Vec<DevCard> = [card].into_iter().chain(spare).collect();

    // Only one card can be played, so a second knight is no part of the plan.
    let planned: Vec<DevCard> =
        cards.iter().copied().filter(|&it| it == card || it == DevCard::Point).collect();
    let rich =
        Turn { scenario: &scenario, state: island.state(&holding(&position, cost(pieces), &planned)?)? };
    let view = rich.state.view(&scenario, Some(seat));
    let plan = is_close(view).then(|| rich.plan(pieces))??;
    if (0..pieces.len())
        .any(|left_out| rich.plan(&[&pieces[..left_out], &pieces[left_out + 1..]].concat()).is_some())
    {
        return None;
    }

    let (hand, mut line) = disguise(&mut island, &|give| view.best_rate(seat, give), pieces, card)?;
    line.extend(plan);
    let position = holding(&position, hand, &cards)?;
    let turn = Turn { scenario: &scenario, state: island.state(&position)? };
    island.record.start = Some(position);
    (turn.is_won_by(&line) && !turn.can_be_won_in(TOO_FEW_MOVES)).then_some(Puzzle {
        record: island.record,
        seat,
        answer: Answer::Line(line),
    })
}
