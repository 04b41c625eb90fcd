//! The short scene that a weighty event gets, which says what it did to whom.

use skerry_engine::knights::{News, Step, barbarians_win};
use skerry_engine::{Event, NumberCard, Phase, Seat};

use super::{Art, Named};
use crate::moment::Moment;
use crate::pictures::{award_picture, picture_of};
use crate::t;
use crate::words::resigner;
use crate::words::{award_name, card_name, progress_name};

/// What an award or a metropolis is worth.
const PRIZE_POINTS: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Spectacle {
    /// Its style.
    pub kind: &'static str,
    pub art: Art,
    pub title: String,
    pub fates: Vec<Fate>,
    /// Whether it shows what only the viewer knows, and so must go with the next change.
    pub is_secret: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fate {
    pub who: Named,
    pub what: String,
    pub is_a_loss: bool,
}

fn gain(now: &Moment<'_>, seat: Seat, what: String) -> Fate {
    Fate { who: Named::of(now, seat), what, is_a_loss: false }
}

fn loss(now: &Moment<'_>, seat: Seat, what: String) -> Fate {
    Fate { is_a_loss: true, ..gain(now, seat, what) }
}

fn staged(kind: &'static str, art: Art, title: String, fates: Vec<Fate>) -> Spectacle {
    Spectacle { kind, art, title, fates, is_secret: false }
}

fn seven(now: &Moment<'_>, seat: Seat, title: &str) -> Spectacle {
    let public = now.public;
    // A fifth progress card is given up first, and nothing is owed until then.
    let discard = |seat: Seat| {
        let made = now.fresh_events().find_map(|event| match event {
            Event::Discarded { seat: by, cards } if by == seat => Some(cards.total()),
            _ => None,
        });
        made.or_else(|| public.is_over_limit(seat).then(|| public.hand_size(seat) / 2))
    };
    let fate = |&seat: &Seat| discard(seat).map(|count| loss(now, seat, t!("fate-discards", count)));
    let mut fates: Vec<Fate> = public.order().iter().filter_map(fate).collect();
    let title = t!(title, anyone = !fates.is_empty());
    fates.extend((fates.is_empty() && !public.is_peaceful()).then(|| gain(now, seat, t!("fate-robber"))));
    staged("seven", Art::Robber, title, fates)
}

fn attack(now: &Moment<'_>, attack: u8, defence: u8) -> Spectacle {
    let fate = |event: Event| match event {
        Event::Knights(News::Pillaged { seat, .. }) => Some(loss(now, seat, t!("fate-pillaged"))),
        Event::Knights(News::Defended(seat)) => Some(gain(now, seat, t!("fate-points", count = 1))),
        _ => None,
    };
    let mut fates: Vec<Fate> = now.fresh_events().filter_map(fate).collect();
    match now.public.phase() {
        Phase::Knights(Step::Pillage { owing }) => {
            fates.extend(owing.iter().map(|seat| loss(now, seat, t!("fate-pillaged"))))
        }
        Phase::Knights(Step::Draw { owing, .. }) => {
            fates.extend(owing.iter().map(|seat| gain(now, seat, t!("fate-draws"))))
        }
        _ => {}
    }
    let title = t!(
        if barbarians_win(attack, defence) { "scene-attack-won" } else { "scene-attack-lost" },
        attack,
        defence
    );
    staged("attack", Art::Picture("barbarians"), title, fates)
}

fn prize(
    now: &Moment<'_>,
    picture: &'static str,
    title: String,
    from: Option<Seat>,
    to: Option<Seat>,
) -> Spectacle {
    let count = PRIZE_POINTS;
    let (won, lost) = (
        to.map(|seat| gain(now, seat, t!("fate-points", count))),
        from.map(|seat| loss(now, seat, t!("fate-points-lost", count))),
    );
    staged("award", Art::Picture(picture), title, won.into_iter().chain(lost).collect())
}

/// An event's scene, and how weighty it is.
fn of_event(now: &Moment<'_>, event: Event) -> Option<(u8, Spectacle)> {
    let rules = now.public.rules();
    let card = |picture: &'static str, name: String, seat: Seat, id: &str, is_secret: bool| {
        (
            0,
            Spectacle {
                is_secret,
                ..staged("card", Art::Picture(picture), name, vec![gain(now, seat, t!(id))])
            },
        )
    };
    Some(match event {
        Event::Won { winners, .. } => {
            let fates = winners.iter().map(|seat| {
                gain(
                    now,
                    seat,
                    match resigner(now.events()) {
                        Some(_) => t!("fate-wins-by-resignation"),
                        None => t!("fate-wins", count = now.public.score(seat).total),
                    },
                )
            });
            (4, staged("win", Art::Picture("point"), t!("scene-win"), fates.collect()))
        }
        Event::Knights(News::Attacked { attack: strength, defence }) => (3, attack(now, strength, defence)),
        Event::AwardMoved { award, from, to } => {
            (2, prize(now, award_picture(award), award_name(award, rules), from, to))
        }
        Event::HarbourmasterMoved { from, to } => {
            (2, prize(now, "harbourmaster", t!("award-harbourmaster"), from, to))
        }
        Event::Landed { seat, points, .. } => (
            2,
            staged(
                "award",
                Art::Picture("landing"),
                t!("island-bonus"),
                vec![gain(now, seat, t!("fate-points", count = points))],
            ),
        ),
        Event::Knights(News::Metropolis { seat, track, from, .. }) => {
            (2, prize(now, "metropolis", t!("the-metropolis", track), from, Some(seat)))
        }
        Event::Rolled { seat, dice: [first, second] } if first + second == 7 => {
            (1, seven(now, seat, "scene-seven"))
        }
        Event::NumberPlayed { seat, card: NumberCard::Ace } => (1, seven(now, seat, "scene-ace")),
        Event::Bought { seat, card: Some(it), .. } => {
            card(it.word(), card_name(it, rules), seat, "fate-bought", true)
        }
        Event::CardPlayed { seat, card: it, .. } => {
            card(it.word(), card_name(it, rules), seat, "fate-played", false)
        }
        Event::Knights(News::Drew { seat, card: Some(it), .. }) => {
            card(picture_of(it), progress_name(it), seat, "fate-drew", true)
        }
        Event::Knights(News::Played { seat, play }) => {
            card(picture_of(play.card()), progress_name(play.card()), seat, "fate-played", false)
        }
        _ => return None,
    })
}

impl Spectacle {
    /// That of the weightiest thing that the last change brought about.
    pub(super) fn of(now: &Moment<'_>) -> Option<Self> {
        // A device that has slept hears of whole turns at once, and shows only the present one.
        let fresh: Vec<Event> = now.fresh_events().collect();
        let began = fresh.iter().rposition(|event| matches!(event, Event::TurnBegan { .. })).unwrap_or(0);
        let has_slept = fresh[..began].iter().any(|event| matches!(event, Event::Rolled { .. }));
        (fresh.into_iter().skip(if has_slept { began } else { 0 }))
            .filter_map(|event| of_event(now, event))
            .max_by_key(|&(weight, _)| weight)
            .map(|(_, it)| it)
    }
}
