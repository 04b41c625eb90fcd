//! One device at a table: commands and sights come in, and requests go out.

use std::collections::VecDeque;

use skerry_engine::{Event, Role, Scenario, Seat, Seats};
use skerry_table::{Ask, Common, Notice, Request, Sight, Verdict};

use crate::choices::{Choices, Intent};
use crate::command::Command;
use crate::custody::Custody;
use crate::kept::{HalfDone, Kept};
use crate::moment::{Moment, Step};
use crate::notes::{Notes, Warning};
use crate::react::{Reaction, carry_on, only_answer};
use crate::sights::Sights;
use crate::t;

/// The requests of one command that are still to go, one at a time.
#[derive(Default)]
struct Outbox {
    requests: VecDeque<Request>,
    /// The rest are dropped once the table has moved on from this role.
    role: Option<Role>,
    /// Whether the last change came of the same command, and so is still news.
    has_sent: bool,
    /// Who takes the device afterwards, if the game then waits for them.
    next_holder: Option<Seat>,
}

pub struct Device {
    sights: Sights,
    custody: Custody,
    choices: Choices,
    notes: Notes,
    outbox: Outbox,
    /// What was half-chosen before a reload.
    put_by: Option<HalfDone>,
}

impl Device {
    /// `sights` are first sights: the public one, and one for each seat that plays here. `None` if they hold no game.
    pub fn new(sights: Vec<Sight>, kept: Kept) -> Option<Self> {
        let sights = Sights::new(sights)?;
        let mut device = Self {
            choices: kept.choices(&sights),
            sights,
            custody: Custody { is_changing_hands: kept.is_changing_hands, ..Custody::default() },
            notes: Notes {
                lessons: kept.lessons,
                hides_tips: kept.hides_tips,
                last_offers: kept.last_offers.iter().copied().collect(),
                languages: kept.languages,
                ..Notes::default()
            },
            outbox: Outbox::default(),
            put_by: kept.half_done,
        };
        device.settle();
        Some(device)
    }

    /// Goes on from `earlier`, which showed the same game before another tab played on.
    pub fn succeed(&mut self, earlier: &Self) {
        self.sights.revision = earlier.sights.revision + 1;
        let has_moved = self.sights.common.moves != earlier.sights.common.moves;
        self.notes.warning = has_moved.then(|| t!("went-on-elsewhere").into());
    }

    /// Goes on from `earlier`, which showed the same game before its table was started again.
    pub fn follow_on_from(&mut self, earlier: &Self) {
        self.sights.revision = earlier.sights.revision + 1;
        self.custody = earlier.custody;
        self.custody.pass_on(&self.sights, self.custody.actor(&self.sights, self.choices.picker));
        self.settle();
    }

    /// Puts the device in one seat's hands, for a position that is only being tried.
    pub fn hand_to(&mut self, seat: Seat) {
        self.custody.holder = Some(seat);
        self.settle();
    }

    /// Puts what it can into the language that is now in use, and drops what it had only as words.
    pub fn reword(&mut self) {
        self.sights.rename();
        let reworded = |old: Warning| match old.refusal {
            Some(refusal) => Some(Warning { remedy: old.remedy, ..refusal.into() }),
            None => Some(self.notice_words(self.sights.common.notice?).into()),
        };
        (self.notes.warning, self.notes.remark) = (self.notes.warning.clone().and_then(reworded), None);
    }

    pub fn moment(&self) -> Moment<'_> {
        Moment::new(&self.sights, self.custody, self.choices, &self.notes)
    }

    pub(crate) fn scenario(&self) -> &Scenario {
        &self.sights.scenario
    }

    pub fn kept(&self) -> Kept {
        Kept::of(&self.moment(), self.put_by.clone())
    }

    /// The number of the last sight that `viewer` was given here.
    pub fn last_sight(&self, viewer: Option<Seat>) -> Option<u32> {
        self.sights.number(viewer)
    }

    /// Carries out a command, and gives the request that it comes to, if it comes to one.
    pub fn run(&mut self, command: Command) -> Option<Request> {
        if !matches!(command, Command::Peek(_)) {
            (self.notes.warning, self.notes.remark, self.custody.peeking) = (None, None, None);
        }
        if matches!(command, Command::Play(_)) {
            self.notes.timed_out.remove(self.moment().actor);
        }
        let now = self.moment();
        let (role, Reaction { choices, custody, notes, requests, next_holder }) =
            (now.public.role(), Reaction::to(&now, command));
        (self.choices, self.custody, self.notes) = (choices, custody, notes);
        self.outbox = Outbox { requests: requests.into(), role: Some(role), has_sent: false, next_holder };
        self.go_on()
    }

    /// Takes the sights after a change at the table, with the verdict on this device's request if it was that.
    /// It gives the next request of the same command, if there is one.
    pub fn receive(&mut self, sights: Vec<Sight>, verdict: Option<Verdict>) -> Option<Request> {
        let is_late = sights.iter().any(|sight| sight.number < self.sights.latest());
        if !is_late {
            self.follow(sights, verdict.is_some());
        }
        let Some(verdict) = verdict else {
            self.settle();
            return None;
        };
        if let Err(denial) = verdict {
            (self.notes.warning, self.outbox) = (Some(denial.into()), Outbox::default());
        }
        self.outbox.has_sent = true;
        self.go_on()
    }

    fn follow(&mut self, sights: Vec<Sight>, is_own_doing: bool) {
        let (viewer, heard, number) =
            (self.moment().viewer, self.sights.events(None).len(), self.sights.number(None));
        let (before, were_here) = (self.sights.common.clone(), self.sights.here());
        let undone = self.sights.update(sights);
        let Common { moves, notice, .. } = self.sights.common;
        if moves != before.moves || !undone.is_empty() {
            self.follow_the_game(heard, &undone, moves < before.moves, is_own_doing);
        } else {
            self.follow_the_offer(&before);
        }
        if self.sights.here() != were_here {
            self.follow_the_seats(viewer, were_here);
        }
        if self.sights.has_open_hands() != before.open_hands.is_some() {
            self.custody.holder = None;
        }
        if let Some(notice) = notice.filter(|_| self.sights.number(None) != number) {
            self.notes.warning = Some(self.notice_words(notice).into());
            if let Notice::OutOfTime(seat) = notice {
                self.notes.timed_out.insert(seat);
            }
        }
    }

    fn follow_the_game(&mut self, heard: usize, undone: &[Event], is_undo: bool, is_own_doing: bool) {
        self.sights.revision += 1;
        if is_undo {
            self.sights.fresh = self.sights.events(None).len();
        } else if !(is_own_doing && self.outbox.has_sent) {
            self.sights.fresh = heard - undone.len();
        }
        // Someone who is discarding goes on with it while others do the same.
        let public = self.sights.view(None);
        let is_still_picking = self.choices.picker.is_some_and(|seat| public.waiting().contains(seat))
            && !is_own_doing
            && !is_undo;
        if !is_still_picking {
            (self.choices, self.put_by) = Default::default();
        }
        self.custody.pass_on(&self.sights, self.custody.actor(&self.sights, self.choices.picker));
        let now = self.moment();
        let remark = is_undo.then(|| {
            let told = undone.iter().find_map(|&event| match event {
                Event::TurnBegan { .. } => Some(t!("undone-end")),
                _ => now.teller().tell(event),
            });
            told.map_or_else(|| t!("undone"), |what| t!("undone-what", what))
        });
        if let Some(errand) = carry_on(&now).filter(|_| !is_undo) {
            self.choices.intent = Intent::Errand(errand);
        }
        (self.notes.warning, self.notes.remark) = (None, remark);
    }

    fn follow_the_offer(&mut self, before: &Common) {
        let is_own = self.sights.here().contains(self.sights.view(None).active());
        match (&before.offer, self.sights.offer()) {
            (None, Some(offer)) if is_own => {
                self.notes.last_offers.insert(self.sights.view(None).active(), offer.terms);
                self.choices.put_down();
                // What happened before the offer would read as its outcome.
                self.sights.fresh = self.sights.events(None).len();
                // If the device now lies in everyone's sight, the cover is down when the offer ends.
                self.custody.holder.take_if(|_| self.sights.is_offer_public());
            }
            (None, Some(_)) => (self.notes.warning, self.notes.remark) = (None, None),
            (Some(old), Some(new)) if old.terms != new.terms => self.choices.put_down(),
            (Some(offer), None) => {
                self.choices.put_down();
                self.choices.withdrawn = is_own.then_some(offer.terms);
            }
            _ => {}
        }
    }

    /// Whoever is at the screen keeps it, and sees nobody else's cards for having changed the seats.
    fn follow_the_seats(&mut self, at_the_screen: Option<Seat>, were_here: Seats) {
        (self.choices, self.custody.is_changing_hands) = Default::default();
        self.custody.pass_on(&self.sights, self.custody.actor(&self.sights, None));
        // A device that was only watching has been given its own seat.
        let was_watching = were_here.is_empty() && !self.sights.is_all_here();
        let is_a_stranger =
            |seat: Seat| Some(seat) != at_the_screen && were_here != Seats::only(seat) && !was_watching;
        self.custody.is_changing_hands = self.sights.view(None).role() != Role::Opening
            && self.custody.sole_seat(&self.sights).is_some_and(is_a_stranger);
    }

    fn notice_words(&self, notice: Notice) -> String {
        let (names, active) = (&self.sights.names, self.sights.view(None).active());
        match notice {
            Notice::UndoRefused(seat) => t!("room-undo-refused", name = names.get(seat)),
            Notice::OutOfTime(seat) => t!("out-of-time", name = names.get(seat)),
            Notice::Resigned(seat) => t!("bot-plays-on", name = names.get(seat)),
            Notice::FellThrough => t!("deal-fell-through"),
            Notice::PassedOver { chosen: Some(rival) } => {
                t!("deal-with-another", name = names.get(active), rival = names.get(rival))
            }
            Notice::TurnedDown { seat, remark } => {
                t!(
                    "deal-turned-down",
                    name = names.get(active),
                    rival = names.get(seat),
                    remark = crate::words::remark_words(remark)
                )
            }
            Notice::PassedOver { chosen: None } => t!("deal-with-nobody", name = names.get(active)),
        }
    }

    /// The next request that is still wanted. Once there is none, the screen comes to rest.
    fn go_on(&mut self) -> Option<Request> {
        let (public, Outbox { requests, role, has_sent, .. }) = (self.sights.view(None), &mut self.outbox);
        let is_wanted = |request: &Request| match request.ask {
            Ask::Play(_) if *has_sent => {
                Some(public.role()) == *role && public.waiting().contains(request.seat)
            }
            _ => true,
        };
        let next = std::iter::from_fn(|| requests.pop_front()).find(is_wanted);
        let next = next.map(|request| Request { seen: self.sights.latest(), ..request });
        if next.is_none() {
            let next_holder = std::mem::take(&mut self.outbox).next_holder;
            self.custody.holder =
                next_holder.filter(|&seat| seat == self.moment().actor).or(self.custody.holder);
            self.settle();
        }
        next
    }

    fn settle(&mut self) {
        self.custody.is_changing_hands &= self.custody.holder.is_none() && !self.sights.has_open_hands();
        let now = Moment::new(&self.sights, self.custody, self.choices, &self.notes);
        let has_the_device = !matches!(now.step, Step::Cover | Step::Builders | Step::Waiting);
        if let Some(half) = self.put_by.take_if(|half| has_the_device && half.seat == now.actor) {
            self.choices = half.take_up(&now);
        }
        let now = self.moment();
        (self.choices, self.notes.is_hurried) =
            (only_answer(&now), now.notes.is_hurried && now.step == Step::Waiting);
    }
}
