//! The row under the hand: things to build, or whatever else is being chosen.

use skerry_engine::knights::Track;
use skerry_engine::{Action, Arrange, DevCard, Hand, NumberCard, Phase, Piece, Refusal, Resource, Seat};

use super::realm_tray;
use crate::choices::{Errand, Intent};
use crate::command::Command;
use crate::moment::{Moment, Step};
use crate::show::marks::protection_icon;
use crate::show::sheets::{RowCard, open_row};
use crate::show::{Art, Button, Named, label};
use crate::t;
use crate::ways::{is_parting, options, picked, protected_chits};
use crate::words::{card_face, piece_name};

#[derive(Clone, Debug, PartialEq)]
pub enum Tray {
    Tools(Vec<Tool>),
    /// What one knight can be told to do.
    Orders(Vec<Tool>),
    Choices(Vec<Choice>),
    /// The discards so far, or cards to choose from. The name stands under the development cards.
    Piles {
        piles: Vec<Pile>,
        are_discards: bool,
        whose: Option<Seat>,
        name: Option<String>,
    },
    Row(Vec<RowCard>),
    /// The rules that keep chits on the main island, each with its icon.
    Protections(Vec<(&'static str, String)>),
    Nothing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tool {
    pub button: Button,
    pub art: Art,
    pub name: String,
    /// Each card of its cost, and whether the hand lacks it.
    pub price: Vec<(Resource, bool)>,
    /// In place of a price, the levels that have been reached.
    pub levels: Option<[u8; 3]>,
    pub is_off: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub button: Button,
    pub face: Face,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Face {
    /// A player, and for a victim the size of its hand.
    Seat(Named, Option<u32>),
    Captioned(Option<Art>, String),
    Kind(Resource),
    Progress(&'static str, Track),
    Die {
        face: u8,
        is_red: bool,
    },
    Number(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pile {
    pub button: Button,
    pub resource: Resource,
    pub count: Option<u8>,
}

impl Tool {
    pub(super) fn new(now: &Moment<'_>, name: String, cost: Hand, art: Art, command: Command) -> Self {
        let hand = now.hand_of(now.player()).unwrap_or_default();
        let label = if cost.is_empty() { name.clone() } else { t!("tool", name = &name, cost) };
        let is_pressed = command == Command::Intend(now.choices.intent);
        let button = Button::new(label, command.costing(cost)).pressed(is_pressed);
        let price = cost
            .kinds()
            .flat_map(|(resource, count)| (0..count).map(move |nth| (resource, hand[resource] <= nth)));
        Self { is_off: button.why_not.is_some(), button, art, name, price: price.collect(), levels: None }
    }
}

impl Tray {
    pub(super) fn of(now: &Moment<'_>) -> Self {
        let (public, options, to_frame) =
            (now.public, options(now), Action::Pirate { hex: None, victim: None });
        let choices = |actions: Vec<Action>| {
            Self::Choices(actions.into_iter().map(|action| option(now, action)).collect())
        };
        match (now.step, public.phase()) {
            (Step::Waiting, _) if !now.is_opening() => Self::Tools(tools(now)),
            (Step::Gift, _) if !is_parting(now) => realm_tray::dues(now),
            (step, _) if step.picks_cards() => piles(now),
            _ if let Some(Errand::Knight(at)) = now.choices.errand() => {
                Self::Orders(realm_tray::orders(now, at))
            }
            (Step::Choose, _) => Self::Choices(realm_tray::choices(now)),
            (Step::NumberCard, _) => Self::Choices(NumberCard::ALL.map(|card| number_card(now, card)).into()),
            (step, _) if options.len() > 1 || step == Step::Steal => choices(options),
            _ if now.is_moving_robber() && now.view.check(to_frame).is_ok() => choices(vec![to_frame]),
            (_, Phase::Chit { .. }) if public.bag().next().is_none() => Self::Protections(protections(now)),
            _ if public.row().next().is_some() && (now.step == Step::Buy || now.is_opening()) => {
                Self::Row(open_row(now))
            }
            _ if now.is_opening() => Self::Nothing,
            _ => Self::Tools(tools(now)),
        }
    }
}

fn tools(now: &Moment<'_>) -> Vec<Tool> {
    let (view, rules) = (now.view, now.public.rules());
    let piece = |piece: Piece| {
        let command = Command::Intend(Intent::Build(piece)).when(view.can_build(piece));
        let tool = Tool::new(now, piece_name(piece), piece.cost(), Art::Piece(piece, now.player()), command);
        if (rules.has_knights() || rules.ships) && piece == Piece::Settlement {
            Tool { name: t!("tool-settlement-short"), ..tool }
        } else {
            tool
        }
    };
    let buy = rules.has_development_cards().then(|| {
        let art = Art::Picture(now.public.row().next().map_or("development-back", DevCard::word));
        let command = Command::Intend(Intent::Buy).when(view.check(Action::Buy));
        Tool { name: t!("tool-card-short"), ..Tool::new(now, t!("tool-card"), DevCard::COST, art, command) }
    });
    let sail = rules.ships.then(|| {
        let command = Command::Intend(Intent::Sail(None)).when(view.can_sail());
        let tool = Tool::new(now, t!("tool-sail"), Hand::default(), Art::Icon("sail"), command);
        Tool {
            name: t!("tool-sail-short"),
            button: tool.button.pressed(matches!(now.choices.intent, Intent::Sail(_))),
            ..tool
        }
    });
    let realm = rules.has_knights().then(|| realm_tray::tools(now));
    now.pieces_in_play().map(piece).chain(buy).chain(sail).chain(realm.into_iter().flatten()).collect()
}

fn option(now: &Moment<'_>, action: Action) -> Choice {
    let label = label(now.public, &now.sights.names, action);
    let face = match (action, action.victim()) {
        (_, Some(victim)) => Face::Seat(Named::of(now, victim), Some(now.public.hand_size(victim))),
        (Action::Build(placed), _) => {
            Face::Captioned(Some(Art::Piece(placed.piece(), now.actor)), piece_name(placed.piece()))
        }
        _ => Face::Captioned(None, label.clone()),
    };
    Choice {
        button: Button::new(label, Command::Choose(action)).pressed(now.choices.action == Some(action)),
        face,
    }
}

fn number_card(now: &Moment<'_>, card: NumberCard) -> Choice {
    let action = Action::Card(card);
    let label = card.number().map_or_else(|| t!("ace"), |number| t!("number", number));
    let button = Button::new(label, Command::Choose(action).when(now.view.check(action)));
    Choice { button: button.pressed(now.choices.action == Some(action)), face: Face::Number(card_face(card)) }
}

fn piles(now: &Moment<'_>) -> Tray {
    let (rules, picked, are_discards) = (now.public.rules(), picked(now), is_parting(now));
    let pile = |&resource: &Resource| {
        let (id, command) = match now.step {
            _ if are_discards => ("keep-kind", Command::Unpick(resource)),
            Step::Monopoly => ("name-kind", Command::Pick(resource)),
            _ => ("take-kind", Command::Pick(resource)),
        };
        let count = Some(picked[resource]).filter(|&count| count > 0 && now.step != Step::Monopoly);
        Pile { button: Button::new(t!(id, resource), command).pressed(picked[resource] > 0), resource, count }
    };
    let kinds = if are_discards { rules.kinds() } else { &Resource::BASIC };
    let name = rules
        .has_development_cards()
        .then(|| t!(if are_discards { "piles-given-up" } else { "piles-to-choose" }));
    Tray::Piles { piles: kinds.iter().map(pile).collect(), are_discards, whose: None, name }
}

fn protections(now: &Moment<'_>) -> Vec<(&'static str, String)> {
    let mut rules: Vec<Refusal> = protected_chits(now).into_iter().map(|(_, why)| why).collect();
    rules.arrange_by_key(|why| why.rule());
    rules.dedup();
    let id = |why: Refusal| match why {
        Refusal::DriesUp => "stays-last",
        Refusal::OwnFirst => "stays-own-first",
        Refusal::ThreeAlike => "stays-alike",
        _ => "stays-red",
    };
    rules.into_iter().map(|why| (protection_icon(why), t!(id(why)))).collect()
}
