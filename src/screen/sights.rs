//! All that this device has been told: the public sight, and one for each seat that plays at it.

use std::sync::Arc;

use skerry_engine::{Event, Knowledge, Scenario, Seat, Seats, View};
use skerry_table::{Common, Level, Offer, Setting, Sight};

use crate::words::{Names, game_title};

/// One viewer's sights, added up.
struct Told {
    number: u32,
    knowledge: Knowledge,
    events: Vec<Event>,
    passes_when_poor: bool,
}

impl Told {
    fn after(earlier: Option<Self>, sight: Sight) -> Self {
        let mut events = earlier.map(|told| told.events).unwrap_or_default();
        events.truncate(sight.events_kept);
        events.extend(sight.events);
        Self {
            number: sight.number,
            knowledge: sight.knowledge,
            events,
            passes_when_poor: sight.passes_when_poor,
        }
    }
}

pub struct Sights {
    pub scenario: Arc<Scenario>,
    pub title: String,
    pub names: Names,
    pub setting: Setting,
    pub common: Common,
    public: Told,
    seated: Vec<Told>,
    /// Where the events of the last change begin.
    pub fresh: usize,
    /// Counts the changes to the game, so that the same event twice is still news.
    pub revision: u32,
}

fn take_public(sights: &mut Vec<Sight>) -> Option<Sight> {
    sights.extract_if(.., |sight| sight.knowledge.viewer().is_none()).last()
}

impl Sights {
    /// `None` unless there is a public sight among them, with a game's setting.
    pub fn new(mut sights: Vec<Sight>) -> Option<Self> {
        let mut public = take_public(&mut sights)?;
        let setting = public.setting.take()?;
        let heading = &setting.heading;
        Some(Self {
            scenario: Arc::new(heading.scenario().ok()?),
            title: game_title(heading),
            names: Names::of(heading),
            setting,
            common: public.common.clone(),
            fresh: public.events.len(),
            public: Told::after(None, public),
            seated: sights.into_iter().map(|sight| Told::after(None, sight)).collect(),
            revision: 0,
        })
    }

    /// Takes the next sights, and gives the events that they have undone. A seat that has none no longer plays here.
    pub fn update(&mut self, mut sights: Vec<Sight>) -> Vec<Event> {
        let Some(public) = take_public(&mut sights) else { return Vec::new() };
        let mut undone = self.public.events.split_off(public.events_kept.min(self.public.events.len()));
        // A sight may repeat events that an earlier one brought.
        undone.drain(..undone.iter().zip(&public.events).take_while(|(old, new)| old == new).count());
        self.public.events.extend(public.events);
        (self.public.number, self.public.knowledge, self.common) =
            (public.number, public.knowledge, public.common);
        let mut earlier = std::mem::take(&mut self.seated);
        for sight in sights {
            let own =
                earlier.extract_if(.., |told| told.knowledge.viewer() == sight.knowledge.viewer()).last();
            self.seated.push(Told::after(own, sight));
        }
        self.fresh = self.fresh.min(self.public.events.len());
        undone
    }

    /// A seat without a name is called by its colour, in the language that is in use.
    pub fn rename(&mut self) {
        (self.title, self.names) = (game_title(&self.setting.heading), Names::of(&self.setting.heading));
    }

    fn told(&self, viewer: Option<Seat>) -> Option<&Told> {
        self.seated.iter().chain([&self.public]).find(|told| told.knowledge.viewer() == viewer)
    }

    pub fn latest(&self) -> u32 {
        self.public.number
    }

    /// The number of the last sight that `viewer` was given.
    pub fn number(&self, viewer: Option<Seat>) -> Option<u32> {
        self.told(viewer).map(|told| told.number)
    }

    /// The seats that play at this device.
    pub fn here(&self) -> Seats {
        self.seated.iter().filter_map(|told| told.knowledge.viewer()).collect()
    }

    /// For a seat that does not play here, it is the public view.
    pub fn view(&self, viewer: Option<Seat>) -> View<'_> {
        self.told(viewer).unwrap_or(&self.public).knowledge.view(&self.scenario)
    }

    pub fn events(&self, viewer: Option<Seat>) -> &[Event] {
        &self.told(viewer).unwrap_or(&self.public).events
    }

    pub fn passes_when_poor(&self, seat: Seat) -> bool {
        self.told(Some(seat)).is_some_and(|told| told.passes_when_poor)
    }

    /// `None` for a person.
    pub fn level_of(&self, seat: Seat) -> Option<Level> {
        self.common.bots.iter().find(|&&(other, _)| other == seat).map(|&(_, level)| level)
    }

    /// Whether every person plays at this device.
    pub fn is_all_here(&self) -> bool {
        self.here().len() + self.common.bots.len() == self.view(None).order().len()
    }

    pub fn has_open_hands(&self) -> bool {
        self.common.open_hands.is_some()
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.common.offer.as_ref()
    }

    /// Whether a rival at this device is asked to look at the screen for the offer.
    pub fn is_offer_public(&self) -> bool {
        self.offer().is_some() && !(self.here() - self.view(None).active()).is_empty()
    }
}
