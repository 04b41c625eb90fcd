//! One event in pictures, after the mark of whoever it is about.

use skerry_engine::board::HexId;
use skerry_engine::knights::{Face, Knight, News, Progress, Track, barbarians_win};
use skerry_engine::{DevCard, Event, Hand, Piece, Seat};

use crate::moment::Moment;
use crate::pictures::{award_picture, back_of, emblem_of, picture_of};
use crate::show::atoms::{SECOND_SLOT, SLOT, THIRD_SLOT, with_pictures};
use crate::show::{Art, Named, Part};
use crate::t;
use crate::words::{Teller, award_name, card_face, card_name, named, progress_name, subject};

/// A message with up to three groups of pictures.
fn worded(id: &str, groups: &[&[Part]]) -> Vec<Part> {
    with_pictures(&t!(id, what = SLOT, other = SECOND_SLOT, third = THIRD_SLOT), groups)
}

fn picture(name: &'static str) -> Part {
    Part::Art(Art::Picture(name))
}

fn face_down(count: u8) -> Vec<Part> {
    vec![picture("resource-back"); count.min(4).into()]
}

/// `None` for an event that has only its sentence, or not even that.
pub(super) fn of(now: &Moment<'_>, event: Event, teller: &Teller<'_>) -> Option<Vec<Part>> {
    let (rules, mark) = (now.public.rules(), |seat: Seat| Part::Seat(Named::of(now, seat)));
    let hex = |hex: HexId| Vec::from_iter(Part::yield_of(now.public, hex, teller.number(hex)));
    let development = |card: DevCard| [picture(card.word()), Part::Text(card_name(card, rules))];
    let rest = match event {
        Event::Built { seat, placed } => {
            worded("log-built", &[&[Part::Art(Art::Piece(placed.piece(), seat))]])
        }
        Event::Sailed { seat, .. } => worded("log-moved", &[&[Part::Art(Art::Piece(Piece::Ship, seat))]]),
        Event::Rolled { dice: [first, second], .. } => {
            vec![Part::Die(first), Part::Die(second), Part::Text((first + second).to_string())]
        }
        Event::NumberPlayed { card, .. } => worded("log-played", &[&[Part::Text(card_face(card))]]),
        Event::Blocked(at) => worded("log-blocked", &[&[Part::Art(Art::Robber)], &hex(at)]),
        Event::Received { cards, .. } => worded("log-got", &[&[Part::Cards(cards)]]),
        Event::Discarded { cards, .. } => worded("log-discarded", &[&[Part::Cards(cards)]]),
        Event::RobberMoved { hex: at, .. } => {
            worded("log-moved", &[&[vec![Part::Art(Art::Robber)], hex(at)].concat()])
        }
        Event::PirateMoved { .. } => worded("log-moved", &[&[Part::Art(Art::Pirate)]]),
        Event::Stole { victim, card, .. } => worded(
            "log-stole",
            &[
                &card.map_or_else(|| face_down(1), |card| vec![Part::Cards(Hand::of(1, card))]),
                &[mark(victim)],
            ],
        ),
        Event::Bought { card: Some(card), .. } => worded("log-bought", &[&development(card)]),
        Event::Bought { .. } => worded("log-bought", &[&[picture("development-back")]]),
        Event::CardPlayed { card, .. } => worded("log-played", &[&development(card)]),
        Event::Monopolised { resource, taken, .. } => {
            let losses = taken.into_iter().filter(|&(_, count)| count > 0);
            let losses: Vec<Part> = losses
                .flat_map(|(seat, count)| {
                    worded("log-from", &[&[Part::Cards(Hand::of(count, resource))], &[mark(seat)]])
                })
                .collect();
            (!losses.is_empty()).then(|| worded("log-took", &[&losses]))?
        }
        Event::Traded { with, gave, took, .. } => {
            let partner = with.map_or(Part::Art(Art::Icon("bank")), mark);
            worded("log-traded", &[&[Part::Cards(gave)], &[Part::Cards(took)], &[partner]])
        }
        Event::Numbered { hex: at, number, .. } => {
            worded("log-numbered", &[&Vec::from_iter(Part::yield_of(now.public, at, Some(number)))])
        }
        Event::AwardMoved { award, to: Some(_), .. } => {
            worded("log-took", &[&[picture(award_picture(award)), Part::Text(award_name(award, rules))]])
        }
        Event::HarbourmasterMoved { to: Some(_), .. } => {
            worded("log-took", &[&[picture("harbourmaster"), Part::Text(t!("award-harbourmaster"))]])
        }
        Event::Landed { points, .. } => {
            worded("log-took", &[&[picture("landing"), Part::Text(t!("fate-points", count = points))]])
        }
        Event::Found { hex: at, terrain, number, .. } => worded(
            "log-numbered",
            &[&[Part::yield_of(now.public, at, number)
                .unwrap_or_else(|| Part::Text(named("terrain", terrain)))]],
        ),
        Event::Won { .. } => worded("log-won", &[&[picture("point")]]),
        Event::Knights(news) => of_the_realm(news, &mark, &hex)?,
        _ => return None,
    };
    Some(subject(event).map(mark).into_iter().chain(rest).collect())
}

fn of_the_realm(
    news: News,
    mark: &dyn Fn(Seat) -> Part,
    hex: &dyn Fn(HexId) -> Vec<Part>,
) -> Option<Vec<Part>> {
    let knight =
        |seat: Seat, it: Knight| Part::Art(Art::Knight { seat, strength: it.strength, is_active: it.active });
    let progress = |track: Track, card: Option<Progress>| match card {
        Some(card) => vec![picture(picture_of(card)), Part::Text(progress_name(card))],
        None => vec![picture(back_of(track))],
    };
    let (id, what, other) = match news {
        News::Event { face: Face::Ship, .. } => ("log-nearer", vec![picture("barbarians")], Vec::new()),
        News::Event { face, red, .. } => {
            return Some(vec![picture(emblem_of(face.track()?)), Part::Die(red)]);
        }
        News::Attacked { attack, defence } => (
            if barbarians_win(attack, defence) { "log-beat" } else { "log-lost-to" },
            vec![picture("barbarians"), Part::Text(attack.to_string())],
            vec![picture("defence"), Part::Text(defence.to_string())],
        ),
        News::Defended(_) => ("log-took", vec![picture("defender")], Vec::new()),
        News::Pillaged { seat, .. } => {
            ("log-lost", vec![Part::Art(Art::Piece(Piece::City, seat))], Vec::new())
        }
        News::Drew { track, card, .. } => ("log-drew", progress(track, card), Vec::new()),
        News::Scrapped { track, card, .. } => ("log-discarded", progress(track, card), Vec::new()),
        News::Played { play, .. } => {
            ("log-played", progress(play.card().track(), Some(play.card())), Vec::new())
        }
        News::Upgraded { seat, .. } => {
            ("log-built", vec![Part::Art(Art::Piece(Piece::City, seat))], Vec::new())
        }
        News::Walled { .. } => ("log-built", vec![picture("wall")], Vec::new()),
        News::Improved { track, level, .. } => {
            ("log-improved", vec![picture(emblem_of(track))], vec![Part::Text(level.to_string())])
        }
        News::Metropolis { track, .. } => {
            ("log-took", vec![picture("metropolis"), picture(emblem_of(track))], Vec::new())
        }
        News::Recruited { seat, knight: it } => ("log-recruited", vec![knight(seat, it)], Vec::new()),
        News::Promoted { seat, knight: it } => ("log-promoted", vec![knight(seat, it)], Vec::new()),
        News::Dismissed { seat, knight: it } => ("log-lost", vec![knight(seat, it)], Vec::new()),
        News::Activated { .. } => ("log-activated", vec![Part::Art(Art::Icon("shield"))], Vec::new()),
        News::Marched { .. } | News::Retreated { .. } => {
            ("log-moved", vec![Part::Art(Art::Icon("shield"))], Vec::new())
        }
        News::Displaced { seat, .. } => {
            ("log-displaced", vec![mark(seat), Part::Art(Art::Icon("shield"))], Vec::new())
        }
        News::Removed { seat, placed } => {
            ("log-lost", vec![Part::Art(Art::Piece(placed.piece(), seat))], Vec::new())
        }
        News::MerchantMoved { hex: at, .. } => {
            ("log-moved", [vec![picture("merchant")], hex(at)].concat(), Vec::new())
        }
        News::Swapped([one, other]) => ("log-swapped", hex(one), hex(other)),
        News::Passed { from, count, cards, .. } => (
            "log-took-from",
            cards.map_or_else(|| face_down(count), |cards| vec![Part::Cards(cards)]),
            vec![mark(from)],
        ),
        News::Seized { victim, track, card, .. } => ("log-stole", progress(track, card), vec![mark(victim)]),
        _ => return None,
    };
    Some(worded(id, &[&what, &other]))
}
