//! What terms come to at the bank, and the terms that would pay for something.

use std::iter::repeat_n;

use skerry_engine::{Action, Hand, Refusal, Resource, View};
use skerry_table::Terms;

use crate::moment::Moment;
use crate::notes::Warning;
use crate::t;

/// A rate, and the kind that is paid at it, for one card.
type Lot = (u8, Resource);

/// The lots that spend just the cards that are named, if any do. A worse rate than the best can be had so (B28).
fn exact_lots(own: View<'_>, give: Hand, wanted: usize) -> Option<Vec<Lot>> {
    let Some((kind, count)) = give.kinds().next() else { return (wanted == 0).then(Vec::new) };
    own.bank_rates(kind).filter(|rate| count % rate == 0).find_map(|rate| {
        let lots = usize::from(count / rate);
        let rest = exact_lots(own, give.without(Hand::of(count, kind)), wanted.checked_sub(lots)?)?;
        Some(repeat_n((rate, kind), lots).chain(rest).collect())
    })
}

/// Lots of the kinds that are named, at their best rates: one of each, and then of whichever can best be spared.
fn best_lots(own: View<'_>, give: Hand, wanted: usize) -> Result<Vec<Lot>, Warning> {
    let seat = own.active();
    let mut lots: Vec<Lot> = give.kinds().map(|(kind, _)| (own.best_rate(seat, kind), kind)).collect();
    if lots.len() > wanted {
        return Err(t!("bank-one-kind-a-card").into());
    }
    let (named, hand) = (lots.clone(), own.hand(seat).unwrap_or_default());
    while lots.len() < wanted {
        let left = hand.without(price(&lots));
        let rank = |&&(rate, kind): &&Lot| {
            let has_fewer_than_named = lots.iter().filter(|lot| lot.1 == kind).count() < give[kind].into();
            (left[kind] >= rate, has_fewer_than_named, left[kind] / rate)
        };
        lots.push(*named.iter().max_by_key(rank).ok_or_else(|| t!("first-terms"))?);
    }
    Ok(lots)
}

fn price(lots: &[Lot]) -> Hand {
    // No hand is larger, and a count is a byte.
    lots.iter().flat_map(|&(rate, kind)| repeat_n(kind, rate.into())).take(u8::MAX.into()).collect()
}

fn lots(own: View<'_>, Terms { give, take }: Terms) -> Result<Vec<Lot>, Warning> {
    if give.is_empty() || take.is_empty() {
        return Err(t!("first-terms").into());
    }
    let wanted = take.total() as usize;
    let lots = exact_lots(own, give, wanted).map_or_else(|| best_lots(own, give, wanted), Ok)?;
    let (hand, cost) = (own.hand(own.active()).unwrap_or_default(), price(&lots));
    match (hand.covers(cost), own.bank().covers(take)) {
        (false, _) => Err(Refusal::BankPayment(cost.without(hand)).into()),
        (_, false) => Err(Refusal::BankShort(take.without(own.bank())).into()),
        _ => Ok(lots),
    }
}

/// What the bank would take for the cards that `terms` ask for.
pub fn bank_price(own: View<'_>, terms: Terms) -> Result<Hand, Warning> {
    Ok(price(&lots(own, terms)?))
}

pub fn bank_trades(own: View<'_>, terms: Terms) -> Result<Vec<Action>, Warning> {
    let trade = |((rate, give), take): (Lot, Resource)| Action::Bank { rate, give, take };
    Ok(lots(own, terms)?.into_iter().zip(terms.take.cards()).map(trade).collect())
}

/// Spare cards for those that `cost` lacks: the bank's price if they meet it, and else one for one. `None` if no trade
/// can be made now, or nothing is spare.
pub fn terms_to_afford(now: &Moment<'_>, cost: Hand) -> Option<Terms> {
    let hand = now.hand_of(now.actor).filter(|_| now.own.can_trade_with_bank().is_ok())?;
    let (take, spare) = (cost.without(hand), hand.without(cost));
    let paying = |rate: &dyn Fn(Resource) -> u8| {
        take.cards().try_fold(Hand::default(), |give, _| {
            let left = spare.without(give);
            let (kind, _) = left
                .kinds()
                .filter(|&(kind, count)| count >= rate(kind))
                .max_by_key(|&(kind, count)| count / rate(kind))?;
            Some(give.cards().chain(repeat_n(kind, rate(kind).into())).collect())
        })
    };
    let give =
        paying(&|kind| now.public.best_rate(now.actor, kind)).or_else(|| paying(&|_| 1)).unwrap_or(spare);
    (!give.is_empty()).then_some(Terms { give, take })
}
