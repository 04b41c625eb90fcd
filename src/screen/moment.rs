//! A device at one moment: whose move is shown, whose secrets may be, and what kind of answer is wanted.

use skerry_engine::record::Pairs;
use skerry_engine::{
    Action, Allowed, Event, Game, Hand, Phase, Piece, Production, Record, Role, Seat, Seed, View, knights,
};

use skerry_table::{Arrangements, Common, Conduct, Setting};

use crate::choices::{Choices, Intent};
use crate::custody::Custody;
use crate::notes::Notes;
use crate::sights::Sights;
use crate::words::Teller;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The device changes hands.
    Cover,
    /// The table is asked whether anyone wants the special building phase.
    Builders,
    /// The game is waiting for a bot, or for someone at another device.
    Waiting,
    Auction,
    /// A place on the board must be chosen.
    Place,
    Roll,
    NumberCard,
    /// The action phase.
    Act,
    Buy,
    Trade,
    Offer,
    Counter(Seat),
    Discard,
    Plenty,
    Monopoly,
    Gold,
    Steal,
    /// One of a few things that Cities & Knights offers off the board.
    Choose,
    /// The cards for a Master Merchant or a Wedding.
    Gift,
    Over,
}

impl Step {
    pub fn picks_cards(self) -> bool {
        matches!(self, Self::Discard | Self::Plenty | Self::Monopoly | Self::Gold | Self::Gift)
    }
}

/// Worked out once, and read by everything that reacts to a command or fills the screen.
pub struct Moment<'a> {
    pub(crate) sights: &'a Sights,
    pub(crate) custody: Custody,
    pub(crate) choices: Choices,
    pub(crate) notes: &'a Notes,
    /// The seat whose move is asked for.
    pub actor: Seat,
    /// The seat whose secrets may be shown.
    pub viewer: Option<Seat>,
    pub step: Step,
    /// The game as the whole table knows it.
    pub public: View<'a>,
    /// The game as whoever is looking at the screen may know it.
    pub view: View<'a>,
    /// The actor's own view, to learn what it may do. Under the cover nothing that is shown may depend on it.
    pub(crate) own: View<'a>,
    pub(crate) legal: Vec<Action>,
    is_covered: bool,
}

impl<'a> Moment<'a> {
    pub(crate) fn new(sights: &'a Sights, custody: Custody, choices: Choices, notes: &'a Notes) -> Self {
        let actor = custody.actor(sights, choices.picker);
        let (viewer, own, mut moves) = (custody.viewer(sights, actor), sights.view(Some(actor)), Vec::new());
        own.legal(&mut moves);
        let now = Self {
            sights,
            custody,
            choices,
            notes,
            actor,
            viewer,
            step: Step::Over,
            public: sights.view(None),
            view: sights.view(viewer),
            own,
            legal: moves.into_iter().map(|mv| mv.action).collect(),
            is_covered: custody.is_covered(sights, actor),
        };
        Self { step: now.find_step(), ..now }
    }

    fn find_step(&self) -> Step {
        use knights::Step::{Aqueduct, Draw, Dues, Harbour, Sabotage, Spying, Surplus, Wedding};
        let public = self.public;
        match (public.phase(), self.choices.intent) {
            (Phase::Over { .. }, _) => Step::Over,
            (_, Intent::Counter(rival)) => Step::Counter(rival),
            _ if self.has_a_say_in_the_offer() => Step::Offer,
            _ if !self.is_here(self.actor) => Step::Waiting,
            (Phase::Turn, _)
                if public.role() == Role::Builder && !self.custody.is_held_by(self.sights, self.actor) =>
            {
                Step::Builders
            }
            _ if self.is_covered => Step::Cover,
            _ if self.is_bidding() => Step::Auction,
            (Phase::Discard { .. } | Phase::Knights(Sabotage { .. }), _) => Step::Discard,
            (Phase::Knights(Dues { .. } | Wedding { .. }), _) => Step::Gift,
            (
                Phase::Knights(
                    Draw { .. } | Surplus { .. } | Aqueduct { .. } | Harbour { .. } | Spying { .. },
                ),
                _,
            ) => Step::Choose,
            (_, Intent::Errand(errand)) if !errand.is_on_board() => Step::Choose,
            (Phase::Gold { .. }, _) => Step::Gold,
            (Phase::Steal, _) => Step::Steal,
            (Phase::Turn, Intent::Buy) => Step::Buy,
            (Phase::Turn, Intent::Plenty) => Step::Plenty,
            (Phase::Turn, Intent::Monopoly) => Step::Monopoly,
            (Phase::Turn, Intent::Trade) => Step::Trade,

            (Phase::Turn, _) if public.produced() => Step::Act,
            (Phase::Turn, _) if public.rules().production == Production::Cards => Step::NumberCard,
            (Phase::Turn, _) => Step::Roll,
            _ => Step::Place,
        }
    }

    /// Whether the offer is a person's, or someone here has yet to answer a bot's.
    fn has_a_say_in_the_offer(&self) -> bool {
        self.sights.offer().is_some()
            && (!self.is_bot(self.public.active()) || self.is_asked_about_the_offer())
    }

    pub(crate) fn is_asked_about_the_offer(&self) -> bool {
        self.unanswered().into_iter().any(|seat| self.is_here(seat))
    }

    /// A seat here that has yet to allow another device's undo.
    pub(crate) fn polled_seat(&self) -> Option<Seat> {
        (self.sights.common.poll?.awaited & self.sights.here()).iter().next()
    }

    /// The people at other devices whom the game waits for.
    pub(crate) fn awaited_elsewhere(&self) -> Vec<Seat> {
        let unanswered = self.unanswered();
        let awaited =
            if unanswered.is_empty() || !self.takers().is_empty() && !self.is_bot(self.public.active()) {
                self.public.waiting().iter().collect()
            } else {
                unanswered
            };
        awaited.into_iter().filter(|&seat| !self.is_here(seat) && !self.is_bot(seat)).collect()
    }

    /// It counts the changes to the game.
    pub fn revision(&self) -> u32 {
        self.sights.revision
    }

    /// Whether a record replays to the very events that this device has seen.
    pub fn is_told_by(&self, record: &Record) -> bool {
        let is_alike = |game: Game| game.events(None).eq(self.sights.events(None).iter().copied());
        Game::new(record.clone(), Seed([0; 32])).is_ok_and(is_alike)
    }

    /// The actor's own view, unless the cover is down.
    pub fn own_view(&self) -> View<'a> {
        if self.is_covered { self.public } else { self.own }
    }

    pub fn conduct(&self) -> Conduct {
        self.sights.common.conduct
    }

    /// Whether it is rated and still undecided.
    pub fn is_at_stake(&self) -> bool {
        self.conduct().is_rated && !self.public.is_over()
    }

    /// What a game that is kept from this device's sights sits down with.
    pub fn arrangements(&self) -> Arrangements {
        let Common { bots, conduct, resigned, .. } = self.sights.common.clone();
        Arrangements { conduct, resigned, ..Arrangements::with_bots(bots) }
    }

    pub fn setting(&self) -> &'a Setting {
        &self.sights.setting
    }

    pub fn is_polling(&self) -> bool {
        self.sights.common.poll.is_some()
    }

    /// Whether everyone who plays is at another device.
    pub fn is_onlooker(&self) -> bool {
        self.sights.here().is_empty() && !self.sights.is_all_here()
    }

    pub fn is_hurried(&self) -> bool {
        self.notes.is_hurried
    }

    pub fn is_peeking(&self, seat: Seat) -> bool {
        self.custody.peeking == Some(seat)
    }

    /// The seats here that read a language of their own.
    pub fn languages(&self) -> &Pairs<Seat, String> {
        &self.notes.languages
    }

    pub(crate) fn is_here(&self, seat: Seat) -> bool {
        self.sights.here().contains(seat)
    }

    pub(crate) fn is_bot(&self, seat: Seat) -> bool {
        self.sights.level_of(seat).is_some()
    }

    /// The one person left at this device of several, who has yet to take it.
    pub(crate) fn newcomer(&self) -> Option<Seat> {
        let here = self.sights.here();
        here.iter()
            .next()
            .filter(|_| here.len() == 1 && self.custody.is_changing_hands && !self.sights.is_all_here())
    }

    pub(crate) fn sole_seat(&self) -> Option<Seat> {
        self.custody.sole_seat(self.sights)
    }

    /// A seat's points as the whole table knows them, and those that only the viewer does.
    pub(crate) fn points(&self, seat: Seat) -> (u8, u8) {
        let open = self.public.score(seat).total;
        (open, self.view.score(seat).total.saturating_sub(open))
    }

    /// The seat whose cards and pieces the dock shows.
    pub(crate) fn player(&self) -> Seat {
        self.viewer.or(self.sole_seat()).unwrap_or(self.actor)
    }

    pub(crate) fn name(&self, seat: Seat) -> String {
        self.sights.names.get(seat)
    }

    /// Every seat with its name, in turn order.
    pub(crate) fn named_from(&self, first: Seat) -> Vec<(Seat, String)> {
        self.public.order().from(first).map(|seat| (seat, self.name(seat))).collect()
    }

    /// It says "you" for the viewer.
    pub(crate) fn teller(&self) -> Teller<'a> {
        Teller::new(&self.sights.names, self.view).addressing(self.viewer)
    }

    /// All that has happened, as the viewer may know it.
    pub(crate) fn events(&self) -> &'a [Event] {
        self.sights.events(self.viewer)
    }

    /// What the last change brought about.
    pub(crate) fn fresh_events(&self) -> impl Iterator<Item = Event> + Clone + use<'a> {
        self.events().get(self.sights.fresh..).unwrap_or_default().iter().copied()
    }

    /// Whether the actor may do this. While the cover is down the answer could give its hand away, so there is none.
    pub(crate) fn check(&self, action: Action) -> Allowed {
        if self.is_covered { self.public.check(action) } else { self.own.check(action) }
    }

    /// A seat's hand, if it may be shown now.
    pub fn hand_of(&self, seat: Seat) -> Option<Hand> {
        let mut open = self.sights.common.open_hands.iter().flatten();
        let view = if self.custody.peeking == Some(seat) { self.sights.view(Some(seat)) } else { self.view };
        open.find(|open| open.seat == seat).map(|open| open.hand).or_else(|| view.hand(seat))
    }

    /// The kinds of piece that this game has.
    pub(crate) fn pieces_in_play(&self) -> impl Iterator<Item = Piece> {
        Piece::ALL.into_iter().filter(|&piece| self.public.rules().supply(piece) > 0)
    }

    /// This turn's events, the last first, each with its place among all the events.
    pub(crate) fn this_turn(&self) -> impl Iterator<Item = (usize, Event)> {
        let events = self.events().iter().copied().enumerate().rev();
        events.take_while(|(_, event)| !matches!(event, Event::TurnBegan { role: Role::Lead, .. }))
    }

    pub(crate) fn is_opening(&self) -> bool {
        self.public.role() == Role::Opening
    }

    pub(crate) fn is_bidding(&self) -> bool {
        matches!(self.public.phase(), Phase::Picking { .. } | Phase::Drawing | Phase::Bidding(_))
    }

    pub(crate) fn is_steady(&self) -> bool {
        self.public.rules().production == Production::Steady
    }

    /// Whether the robber or the pirate is to be moved, for a 7, a card or a knight's chase.
    pub(crate) fn is_moving_robber(&self) -> bool {
        matches!(self.public.phase(), Phase::Robber | Phase::Knights(knights::Step::Chase { .. }))
    }

    pub(crate) fn takers(&self) -> Vec<Seat> {
        self.sights.offer().map(|offer| offer.takers(self.public)).unwrap_or_default()
    }

    pub(crate) fn unanswered(&self) -> Vec<Seat> {
        self.sights.offer().map(|offer| offer.unanswered(self.public)).unwrap_or_default()
    }
}
