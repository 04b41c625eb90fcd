//! The bottom row: the way back, the one large button, and what stands between them.

use skerry_engine::knights::Deed;
use skerry_engine::{Action, Hand, Phase, Role};
use skerry_table::Answer;

use crate::choices::{Errand, Intent};
use crate::command::{Command, Outing};
use crate::moment::{Moment, Step};
use crate::show::{Button, label};
use crate::t;
use crate::ways::{bank_price, cards_wanted, is_parting, must_scrap, options, picked, undoer};

#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    /// With its icon.
    pub back: (&'static str, Button),
    pub middle: Option<Middle>,
    pub main: Button,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Middle {
    Button {
        is_a_market: bool,
        button: Button,
    },
    /// It opens the trade that would pay for what was just refused.
    Remedy(Button),
    /// It makes the trade with the bank, at this price.
    Bank(Button, Hand),
    /// The ways out of a finished game.
    Exits,
}

impl Bar {
    pub(super) fn of(now: &Moment<'_>) -> Self {
        let (label, command) = main(now);
        Self { back: back(now), middle: middle(now), main: Button::new(label, command) }
    }
}

fn back(now: &Moment<'_>) -> (&'static str, Button) {
    let has_a_preview =
        now.choices.action.is_some() && !matches!(now.step, Step::Place | Step::NumberCard | Step::Choose);
    let can_end_the_offer =
        now.step == Step::Offer && (now.is_here(now.actor) || now.is_asked_about_the_offer());
    if now.choices.intent != Intent::None || can_end_the_offer || has_a_preview {
        return ("close", Button::new(t!("cancel"), Command::Cancel));
    }
    let command = undoer(now)
        .map_or_else(|denial| Command::Warn(crate::notes::Warning::from(denial).text), |_| Command::Undo);
    ("undo", Button::new(t!("undo"), command))
}

fn middle(now: &Moment<'_>) -> Option<Middle> {
    let (role, decline) = (now.public.role(), Action::from(Deed::Decline));
    if let Some(terms) = now.notes.warning.as_ref().and_then(|warning| warning.remedy) {
        return Some(Middle::Remedy(Button::new(t!("trade-for-it"), Command::Compose(terms))));
    }
    let (id, command) = match now.step {
        Step::Act | Step::Roll | Step::NumberCard if role != Role::Builder => {
            ("trade", Command::Intend(Intent::Trade).when(now.own.can_trade_with_bank()))
        }
        Step::Cover if role == Role::Partner && now.public.phase() == Phase::Turn => {
            ("skip", Command::Play(Action::End))
        }
        Step::Trade if now.own.can_trade_with_players().is_ok() => {
            let (label, command, price) = with_the_bank(now);
            return Some(Middle::Bank(Button::new(label, command), price));
        }
        Step::Over => return Some(Middle::Exits),
        _ if now.view.check(decline).is_ok() => ("skip", Command::Play(decline)),
        _ => return None,
    };
    Some(Middle::Button { is_a_market: id != "skip", button: Button::new(t!(id), command) })
}

/// The button's label and command, and the bank's price.
fn with_the_bank(now: &Moment<'_>) -> (String, Command, Hand) {
    match bank_price(now.own, now.choices.draft) {
        Ok(give) => (t!("bank-for", give, take = now.choices.draft.take), Command::Bank, give),
        Err(why) => {
            (t!("bank"), why.refusal.map_or(Command::Warn(why.text), Command::Refuse), Hand::default())
        }
    }
}

/// Whether the whole table can tell that the actor has no move but to roll: it holds no card to play first.
fn can_only_roll(now: &Moment<'_>) -> bool {
    let holds_none =
        now.public.card_count(now.actor) == 0 && now.public.progress_counts(now.actor) == Default::default();
    holds_none && now.legal == [Action::Roll]
}

fn waiting(id: &str, why: &str) -> (String, Command) {
    (t!(id), Command::Warn(t!(why)))
}

fn wait_for_others(now: &Moment<'_>) -> (String, Command) {
    let others = Some(now.awaited_elsewhere()).filter(|others| !others.is_empty()).unwrap_or(vec![now.actor]);
    let names = now.sights.names.listed(others.iter().copied());
    (
        t!("room-waiting-for", names = &names, count = others.len()),
        Command::Warn(t!("room-still-awaited", names)),
    )
}

fn play(now: &Moment<'_>, action: Action) -> (String, Command) {
    (label(now.public, &now.sights.names, action), Command::Play(action))
}

fn main(now: &Moment<'_>) -> (String, Command) {
    let draft = now.choices.draft;
    match (now.step, now.choices.action) {
        (Step::Cover, _) if can_only_roll(now) => {
            (t!("its-me-roll", name = now.name(now.actor)), Command::RevealAndRoll)
        }
        (Step::Cover, _) => (t!("its-me", name = now.name(now.actor)), Command::Reveal),
        (Step::Builders, _) => (t!("nobody-builds"), Command::PassUntil(None)),
        // The hint above spells it out.
        (
            _,
            Some(action @ (Action::Bank { .. } | Action::Plenty(_) | Action::Monopoly(_) | Action::Roads)),
        ) => (t!("follow-hint"), Command::Play(action)),
        (_, Some(action)) => play(now, action),
        (Step::Waiting, _) if let Some(seat) = now.newcomer() => {
            (t!("its-me", name = now.name(seat)), Command::Reveal)
        }
        (Step::Waiting, _) if !now.awaited_elsewhere().is_empty() || !now.sights.is_all_here() => {
            wait_for_others(now)
        }
        (Step::Waiting, _) => (t!(if now.notes.is_hurried { "hurrying" } else { "hurry" }), Command::Hurry),
        (Step::Roll, _) => play(now, Action::Roll),
        (Step::Over, _) if now.notes.lessons.is_some() => (t!("new-game"), Command::Go(Outing::NewGame)),
        (Step::Over, _) => (t!("rematch"), Command::Go(Outing::Rematch)),
        // A partner can only go to the bank (F12).
        (Step::Trade, _) if now.own.can_trade_with_players().is_err() => {
            let (label, command, _) = with_the_bank(now);
            (label, command)
        }
        (Step::Trade, _) => {
            (t!(if draft.check().is_ok() { "propose" } else { "propose-open" }), Command::Propose)
        }

        (Step::Counter(rival), _) => {
            (t!("counter"), Command::Answer(rival, Some(Answer::Counter(draft))).when(draft.check()))
        }
        (Step::Offer, _) => finish_offer(now),
        (Step::Buy, _) => play(now, Action::Buy),
        (Step::Act, _) if must_scrap(now) => (t!("scrap-one"), Errand::Scrap.into()),
        (Step::Act, _) if now.choices.intent == Intent::None => play(now, Action::End),
        (Step::Act, _) if matches!(now.choices.errand(), Some(Errand::Knights | Errand::Knight(_))) => {
            (t!("done"), Command::Cancel)
        }
        (step, _) if step.picks_cards() => finish_picking(now),
        (Step::Choose, _) => waiting("choose-one", "first-choice"),
        (Step::NumberCard, _) => waiting("choose-card", "first-card"),
        (Step::Auction, _) if now.own.check(Action::Skip).is_ok() => play(now, Action::Skip),
        (Step::Auction, _) => waiting("choose-position", "first-position"),
        _ if !options(now).is_empty() => waiting("choose-victim", "first-victim"),
        _ if let [only @ Action::Chit { from: None, .. }] = now.legal[..] => play(now, only),
        _ => waiting("choose-place", "first-place"),
    }
}

fn finish_offer(now: &Moment<'_>) -> (String, Command) {
    let takers = now.takers();
    match takers[..] {
        _ if !now.is_here(now.actor) && !now.is_asked_about_the_offer() => wait_for_others(now),
        _ if !now.is_here(now.actor) => {
            let has_taker = takers.iter().any(|&taker| now.is_here(taker));
            (t!(if has_taker { "nobody-else" } else { "no-thanks" }), Command::Cancel)
        }
        [] => (t!("withdraw"), Command::Cancel),
        [rival] => {
            let is_countered =
                now.sights.offer().is_some_and(|offer| offer.agreed_by(rival) != Some(offer.terms));
            (
                t!(if is_countered { "deal-counter" } else { "deal" }, name = now.name(rival)),
                Command::Deal(rival),
            )
        }
        _ => waiting("choose-taker", "first-taker"),
    }
}

fn finish_picking(now: &Moment<'_>) -> (String, Command) {
    let cards = picked(now);
    let count = cards_wanted(now).saturating_sub(cards.total());
    match (now.step, cards.cards().next()) {
        (Step::Monopoly, Some(resource)) => {
            (t!("take-all", resource), Command::Play(Action::Monopoly(resource)))
        }
        (Step::Monopoly, None) => waiting("choose-resource", "first-resource"),
        _ if count > 0 => (t!("choose-more", count), Command::Warn(t!("first-more", count))),
        (Step::Discard, _) => {
            (t!("discard-count", count = cards.total()), Command::Play(Action::Discard(cards)))
        }
        (Step::Gift, _) => {
            play(now, if is_parting(now) { Deed::Give(cards) } else { Deed::Take(cards) }.into())
        }
        (Step::Plenty, _) => (t!("take-from-bank"), Command::Play(Action::Plenty(cards))),
        _ => (t!("take-from-bank"), Command::TakeGold),
    }
}
