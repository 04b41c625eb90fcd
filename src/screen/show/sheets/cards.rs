//! Development and progress cards, face up.

use skerry_engine::knights::Progress;
use skerry_engine::{DevCard, Hand};

use crate::command::{Command, Topic};
use crate::moment::Moment;
use crate::pictures::picture_of;
use crate::show::Button;
use crate::t;
use crate::ways::progress_in_hand;
use crate::words::{card_name, card_text, progress_name, progress_text, sentence};

/// A kind of card in the viewer's hand.
#[derive(Clone, Debug, PartialEq)]
pub struct HeldCard {
    pub word: &'static str,
    pub name: String,
    pub text: String,
    /// When it can be played.
    pub timing: String,
    pub picture: &'static str,
    pub tint: &'static str,
    pub count: u8,
    /// Its face, which opens its rules.
    pub face: Button,
    /// What it would bring now.
    pub bounty: Option<Hand>,
    pub caution: Option<String>,
    /// The verb, and its button.
    pub play: Option<(String, Button)>,
}

/// A card on sale (N17).
#[derive(Clone, Debug, PartialEq)]
pub struct RowCard {
    pub picture: &'static str,
    pub name: String,
    pub topic: Topic,
}

fn topic_of(now: &Moment<'_>, card: DevCard) -> Topic {
    if card == DevCard::Knight && now.is_steady() { Topic::Slug("soldiers") } else { Topic::Card(card) }
}

/// Front first.
pub fn open_row(now: &Moment<'_>) -> Vec<RowCard> {
    now.public
        .row()
        .map(|card| RowCard {
            picture: card.word(),
            name: card_name(card, now.public.rules()),
            topic: topic_of(now, card),
        })
        .collect()
}

pub fn development_cards(now: &Moment<'_>) -> Vec<HeldCard> {
    let held = |(card, count): (DevCard, u8)| {
        let (name, allowed) = (card_name(card, now.public.rules()), now.view.can_play(card));
        HeldCard {
            word: card.word(),
            text: card_text(card, now.public.rules()),
            timing: t!(match card {
                DevCard::Point => "timing-point",
                DevCard::Knight if !now.public.rules().soldier_timing => "timing-early",
                _ if now.is_steady() => "timing-steady",
                _ => "timing-development",
            }),
            picture: card.word(),
            tint: "development",
            count,
            face: Button::new(t!("read-cards", count, card = &name), Command::read(topic_of(now, card))),
            bounty: None,
            caution: allowed
                .err()
                .filter(|_| card != DevCard::Point)
                .map(|why| sentence(crate::words::refusal_words(why))),
            play: allowed
                .is_ok()
                .then(|| (t!("play"), Button::new(t!("do-card", card = &name), Command::play_card(card)))),
            name,
        }
    };
    now.viewer
        .and_then(|seat| now.view.cards(seat))
        .into_iter()
        .flatten()
        .filter(|&(_, count)| count > 0)
        .map(held)
        .collect()
}

pub fn progress_cards(now: &Moment<'_>) -> Vec<HeldCard> {
    let held = |(card, count, command): (Progress, u8, Command)| {
        let why_not = command.why_not();
        let (verb, id) = if count == 0 { ("offer", "offer-card") } else { ("play", "do-card") };
        let play = why_not.is_none().then(|| (t!(verb), Button::new(t!(id, card), command)));
        let caution = why_not.or_else(|| now.public.would_be_wasted(card).then(|| t!("wasted")));
        let terrain = card.harvests();
        HeldCard {
            word: card.word(),
            name: progress_name(card),
            text: progress_text(card, now.public.rules()),
            timing: t!(if card == Progress::Alchemist { "timing-alchemist" } else { "timing-progress" }),
            picture: picture_of(card),
            tint: card.track().word(),
            count,
            face: Button::new(t!("read-card", card), Command::read(Topic::Progress(card))),
            bounty: terrain.filter(|_| caution.is_none()).map(|terrain| now.public.bounty(terrain)),
            caution,
            play,
        }
    };
    progress_in_hand(now).into_iter().map(held).collect()
}
