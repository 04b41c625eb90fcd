//! What a device saves beside the table's arrangements, so that a reload changes nothing.

mod intents;

use serde::{Deserialize, Serialize};
use skerry_engine::record::Pairs;
use skerry_engine::{Hand, Seat};
use skerry_table::{Terms, as_words};

use crate::board::Spot;
use crate::choices::{Choices, Intent};
use crate::moment::Moment;
use crate::sights::Sights;
use crate::ways::{cards_wanted, picked, read_action};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Kept {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) lessons: Option<Vec<String>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) hides_tips: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_changing_hands: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) half_done: Option<HalfDone>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) last_offers: Vec<(Seat, Terms)>,
    #[serde(skip_serializing_if = "Pairs::is_empty")]
    pub languages: Pairs<Seat, String>,
    /// The terms that are being composed, and for a counter-offer, by whom.
    #[serde(skip_serializing_if = "Option::is_none")]
    composing: Option<(Terms, Option<Seat>)>,
    #[serde(with = "as_words")]
    picked: Hand,
    picker: Option<Seat>,
}

/// A choice that could give a hand away, and so comes back only once its seat has the device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HalfDone {
    pub seat: Seat,
    intent: Option<String>,
    spot: Option<String>,
    choice: Option<String>,
    bank: Terms,
    #[serde(with = "as_words")]
    picked: Hand,
}

impl Kept {
    /// The beginning of the guided game.
    pub fn guided() -> Self {
        Self { lessons: Some(Vec::new()), ..Self::default() }
    }

    /// The seats' own languages, which carry over to another game at this device.
    pub fn speaking(languages: Pairs<Seat, String>) -> Self {
        Self { languages, ..Self::default() }
    }

    pub(crate) fn of(now: &Moment<'_>, put_by: Option<HalfDone>) -> Self {
        let Choices { intent, draft, picked, picker, .. } = now.choices;
        Self {
            lessons: now.notes.lessons.clone(),
            hides_tips: now.notes.hides_tips,
            last_offers: now.notes.last_offers.to_vec(),
            languages: now.notes.languages.clone(),
            is_changing_hands: now.custody.is_changing_hands,
            half_done: put_by.or_else(|| HalfDone::of(now)),
            composing: match intent {
                Intent::Counter(rival) => Some((draft, Some(rival))),
                _ => None,
            },
            picked,
            picker,
        }
    }

    /// The choices that come back at once. Storage can hold anything, so what does not fit the game is dropped.
    pub(crate) fn choices(&self, sights: &Sights) -> Choices {
        let public = sights.view(None);
        let can_trade = sights.view(Some(public.active())).can_trade_with_players().is_ok();
        let (intent, draft) = match (self.composing, sights.offer()) {
            (Some((terms, None)), None) if can_trade => (Intent::Trade, terms),
            (Some((terms, Some(rival))), Some(_)) if sights.here().contains(rival) => {
                (Intent::Counter(rival), terms)
            }
            _ => Default::default(),
        };
        let fits = |&seat: &Seat| {
            let hand = sights.view(Some(seat)).hand(seat).unwrap_or_default();
            (1..=u32::from(public.discard_owed(seat))).contains(&self.picked.total())
                && hand.covers(self.picked)
        };
        let (picked, picker) = match self.picker.filter(fits) {
            Some(seat) => (self.picked, Some(seat)),
            // Of several seats that are awaited, the one that had begun comes first.
            None => (Hand::default(), self.half_done.as_ref().map(|half| half.seat)),
        };
        Choices { intent, draft, picked, picker, ..Choices::default() }
    }
}

impl HalfDone {
    fn of(now: &Moment<'_>) -> Option<Self> {
        let (Choices { intent, spot, action, draft, .. }, board) = (now.choices, now.public.board());
        let half = Self {
            seat: now.actor,
            intent: intents::written(intent, board),
            spot: spot.map(|spot| spot.written(board)),
            choice: action.map(|action| now.actor.does(action).write(board)),
            bank: if intent == Intent::Trade { draft } else { Terms::default() },
            picked: picked(now),
        };
        let is_begun = half.intent.is_some() || spot.is_some() || action.is_some() || !half.picked.is_empty();
        // A hint's move would come back without its reason.
        let is_hinted = now.notes.remark.is_some() && action.is_some();
        (is_begun && !is_hinted).then_some(half)
    }

    pub fn take_up(self, now: &Moment<'_>) -> Choices {
        let (mut choices, board) = (now.choices, now.public.board());
        if let Some(intent) = self.intent.and_then(|text| intents::read(&text, board)) {
            (choices.intent, choices.draft) = (intent, self.bank);
        }
        choices.spot = self.spot.and_then(|name| Spot::all(board).find(|spot| spot.written(board) == name));
        choices.action = self.choice.and_then(|written| read_action(now, &written));
        if (1..=cards_wanted(&Moment::new(now.sights, now.custody, choices, now.notes)))
            .contains(&self.picked.total())
        {
            (choices.picked, choices.picker) = (self.picked, Some(now.actor));
        }
        choices
    }
}
