//! The tools and the choices that Cities & Knights puts in the tray.

use skerry_engine::board::CornerId;
use skerry_engine::knights::{Deed, Knight, Strength, Track, WALL_COST};
use skerry_engine::{Hand, Production, Resource};

use super::{Choice, Face, Pile, Tool, Tray};
use crate::choices::Errand;
use crate::command::{Command, Sheet};
use crate::moment::{Moment, Step};
use crate::pictures::{emblem_of, picture_of};
use crate::show::{Art, Button, Named};
use crate::t;
use crate::ways::{Control, controls, giver, picked};
use crate::words::{capitalised, progress_name, resource_name, track_name};

pub(super) fn tools(now: &Moment<'_>) -> [Tool; 3] {
    let (view, seat) = (now.view, now.player());
    let has_a_knight = now.step == Step::Act && now.public.army(now.actor).next().is_some();
    let knights = Command::from(Errand::Knights).when(if has_a_knight { Ok(()) } else { view.can_recruit() });
    [
        Tool::new(
            now,
            t!("tool-knight"),
            Knight::COST,
            Art::Knight { seat, strength: Strength::Basic, is_active: true },
            knights,
        ),
        Tool::new(
            now,
            t!("tool-wall"),
            WALL_COST,
            Art::Picture("wall"),
            Command::from(Errand::Wall).when(view.can_wall()),
        ),
        Tool {
            button: Button::new(t!("sheet-tracks"), Command::open(Sheet::Tracks)),
            art: Art::Picture("metropolis"),
            name: t!("tool-improve"),
            price: Vec::new(),
            levels: Some(Track::ALL.map(|track| now.public.level(seat, track))),
            is_off: Track::ALL.into_iter().all(|track| view.can_improve(track).is_err()),
        },
    ]
}

pub(super) fn orders(now: &Moment<'_>, at: CornerId) -> Vec<Tool> {
    let does = |deed: Deed| Command::Play(deed.into()).when(now.view.check(deed.into()));
    let (seat, strength) =
        (now.actor, now.public.knight_at(at).map_or(Strength::Basic, |(_, knight)| knight.strength));
    let promoted = if strength == Strength::Basic { Strength::Strong } else { Strength::Mighty };
    vec![
        Tool::new(
            now,
            t!("order-activate"),
            Knight::UPKEEP,
            Art::Knight { seat, strength, is_active: true },
            does(Deed::Activate(at)),
        ),
        Tool::new(
            now,
            t!("order-promote"),
            Knight::COST,
            Art::Knight { seat, strength: promoted, is_active: false },
            does(Deed::Promote(at)),
        ),
        Tool::new(
            now,
            t!("order-move"),
            Hand::default(),
            Art::Icon("route"),
            Command::from(Errand::March(at)).when(now.view.can_march(at)),
        ),
        Tool::new(now, t!("order-chase"), Hand::default(), Art::Robber, does(Deed::Chase(at))),
    ]
}

pub(super) fn choices(now: &Moment<'_>) -> Vec<Choice> {
    let choice = |(control, command): (Control, Command)| {
        let (label, face) = match control {
            Control::Seat(seat) => (now.name(seat), Face::Seat(Named::of(now, seat), None)),
            Control::Kind(resource) => (capitalised(&resource_name(resource)), Face::Kind(resource)),
            Control::Track(track) => {
                (track_name(track), Face::Captioned(Some(Art::Picture(emblem_of(track))), track_name(track)))
            }
            Control::Card(card) => (progress_name(card), Face::Progress(picture_of(card), card.track())),
            Control::RedDie(face) => (t!("red-die", face), Face::Die { face, is_red: true }),
            Control::Number(number) if now.public.rules().production == Production::Cards => {
                (t!("number", number), Face::Number(number.to_string()))
            }
            Control::Number(face) => (t!("yellow-die", face), Face::Die { face, is_red: false }),
            Control::Spot(_) => return None,
        };
        let is_pressed = now.choices.action.is_some_and(|action| command == Command::Choose(action));
        Some(Choice { button: Button::new(label, command).pressed(is_pressed), face })
    };
    controls(now).into_iter().filter_map(choice).collect()
}

/// The hand that a Master Merchant is shown, less what has been picked from it.
pub(super) fn dues(now: &Moment<'_>) -> Tray {
    let (seat, picked) = (giver(now), picked(now));
    let pile = |(resource, count): (Resource, u8)| Pile {
        button: Button::new(t!("take-of", resource, count), Command::Pick(resource))
            .pressed(picked[resource] > 0),
        resource,
        count: Some(count.saturating_sub(picked[resource])),
    };
    let piles: Vec<Pile> = now.hand_of(seat).unwrap_or_default().kinds().map(pile).collect();
    Tray::Piles {
        whose: (piles.len() < Resource::ALL.len()).then_some(seat),
        piles,
        are_discards: false,
        name: None,
    }
}
