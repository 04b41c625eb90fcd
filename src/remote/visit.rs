//! A guest's end: it says what it has and wishes, until the host's reports show that it was heard.

use std::collections::VecDeque;

use skerry_engine::Seat;
use skerry_table::{Denial, Sight, Verdict};

use crate::line::{Line, Opened};
use crate::messages::Has;
use crate::{
    Chance, End, Finished, Invitation, Note, Packet, Report, Roster, Route, Said, SecretKey, Standing, Time,
    VERSION, Wish, limits,
};

/// How often a guest shows that it is there, and learns that the host is.
const PULSE: Time = 6_000;
/// How long a note waits for its reply before it is sent again. Each further try waits longer.
const RETRY: Time = 1_500;
const LONGEST_RETRY: Time = 12_000;
/// A host that has not replied for this long is said to be away.
const PATIENCE: Time = 7_000;
/// How many times longer the pulse and the patience are while relays limit the rate.
const SLOWING: Time = 4;
const WISHES: usize = 8;

#[derive(Debug, PartialEq)]
pub enum News {
    /// First sights, of another game or after the host's page was loaded again. They replace all earlier ones.
    Game { number: u32, sights: Vec<Sight> },
    /// Later sights, if there are any, and the verdict on this device's request, if it has come.
    Change(Vec<Sight>, Option<Verdict>),
    /// A finished game, with its number.
    Record(u32, Box<Finished>),
    /// WebRTC's answer.
    Call(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitTrouble {
    HostAway,
    OtherVersion { is_host_newer: bool },
}

pub struct Visit {
    line: Line,
    chance: Chance,
    count: u64,
    serial: u32,
    has: Has,
    /// How many events each of `has.viewers` has been told.
    event_count: usize,
    /// The number of the latest wish that the host has answered.
    granted: u32,
    wishes: VecDeque<Wish>,
    /// Whether the first of them has been sent.
    is_wishing: bool,
    next_note: Time,
    /// When the first note that has no reply was sent, with its count and its route.
    unanswered: Option<(Time, u64, Route)>,
    other_version: Option<u8>,
    /// Whether a direct channel is open. It is given up when a note on it gets no reply.
    pub is_direct: bool,
    /// Whether the relays limit this device's rate.
    pub is_slow: bool,
    pub roster: Option<Roster>,
    pub said: Vec<Said>,
}

impl Visit {
    /// `None` if the invitation names no key that a host could have.
    pub fn new(invitation: &Invitation, key: &SecretKey, chance: Chance, now: Time) -> Option<Self> {
        Some(Self {
            line: Line::new(End::Guest, key, key.public(), invitation)?,
            chance,
            // It is then past the count of this device's last visit.
            count: now,
            serial: 0,
            has: Has::default(),
            event_count: 0,
            granted: 0,
            wishes: VecDeque::new(),
            is_wishing: false,
            next_note: 0,
            unanswered: None,
            other_version: None,
            is_direct: false,
            is_slow: false,
            roster: None,
            said: Vec::new(),
        })
    }

    pub fn wish(&mut self, wish: Wish) {
        if self.wishes.len() < WISHES || matches!(wish, Wish::Ask(_)) {
            self.wishes.push_back(wish);
        }
        if !self.is_wishing {
            self.hurry();
        }
    }

    /// Seals any message as a note, as a guest who means harm could. It is for tests and fuzzing.
    #[doc(hidden)]
    pub fn forge(&mut self, message: &[u8]) -> Vec<Packet> {
        self.line.pack_bytes(message, &mut self.chance)
    }

    /// Has the next note go at once.
    pub fn hurry(&mut self) {
        self.next_note = 0;
    }

    /// After the page has slept, its direct channel may be dead and still read as open.
    pub fn wake(&mut self) {
        (self.is_direct, self.unanswered, self.next_note) = (false, None, 0);
    }

    fn slowing(&self) -> Time {
        let is_slow = self.is_slow || self.roster.as_ref().is_some_and(|roster| roster.is_slow);
        if is_slow && !self.is_direct { SLOWING } else { 1 }
    }

    pub fn trouble(&self, now: Time) -> Option<VisitTrouble> {
        let is_away = self.unanswered.is_some_and(|(since, ..)| now >= since + self.slowing() * PATIENCE);
        let version =
            self.other_version.map(|other| VisitTrouble::OtherVersion { is_host_newer: other > VERSION });
        version.or(is_away.then_some(VisitTrouble::HostAway))
    }

    /// The note that is due, if one is and there is a way to send it.
    pub fn note(&mut self, can_relay: bool, now: Time) -> Option<(Route, Vec<Packet>)> {
        let is_over = self
            .roster
            .as_ref()
            .is_some_and(|it| matches!(it.standing, Standing::Closed | Standing::TurnedAway));
        // The upper bound is for a clock that has been put back.
        if is_over || (now + 1..=now + SLOWING * PULSE).contains(&self.next_note) {
            return None;
        }
        self.is_direct &= !matches!(self.unanswered, Some((since, _, Route::Direct)) if now >= since + RETRY);
        let route = if self.is_direct { Route::Direct } else { can_relay.then_some(Route::Relayed)? };
        self.count = self.count.saturating_add(1);
        let &mut (since, ..) = self.unanswered.get_or_insert((now, self.count, route));
        self.next_note = now + (now.saturating_sub(since) / 2).clamp(self.slowing() * RETRY, LONGEST_RETRY);
        let wish = self
            .wishes
            .front()
            .filter(|_| self.roster.is_some())
            .map(|wish| (self.granted.saturating_add(1), wish.clone()));
        self.is_wishing = wish.is_some();
        Some((
            route,
            self.line.pack(&Note { count: self.count, has: self.has.clone(), wish }, &mut self.chance),
        ))
    }

    pub fn receive(&mut self, packet: &[u8], now: Time) -> Vec<News> {
        match self.line.open::<Report>(packet) {
            Some(Opened::Message(report))
                if (report.epoch, report.serial) > (self.has.epoch, self.serial) =>
            {
                self.take(report, now)
            }
            Some(Opened::OtherVersion(version)) => {
                self.other_version = Some(version);
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    fn take(&mut self, report: Report, now: Time) -> Vec<News> {
        let is_new_epoch = report.epoch != self.has.epoch;
        if is_new_epoch || report.game != self.has.game {
            self.has = Has {
                epoch: report.epoch,
                game: report.game,
                said: self.has.said,
                recorded: self.has.recorded,
                ..Has::default()
            };
        }
        if self.unanswered.take_if(|&mut (_, count, _)| report.counted >= count).is_some() && !self.is_wishing
        {
            self.next_note = now + self.slowing() * PULSE;
        }
        if report.counted > self.count {
            self.count = report.counted;
            self.hurry();
        }
        let verdict = self.take_verdict(report.granted, is_new_epoch, now);
        (self.serial, self.other_version, self.roster) = (report.serial, None, Some(report.roster));
        self.said.extend(report.said.into_iter().filter(|said| said.number > self.has.said));
        self.said.drain(..self.said.len().saturating_sub(limits::MESSAGES));
        self.has.said = self.said.last().map_or(0, |said| said.number);

        let mut news: Vec<News> = report.call.map(News::Call).into_iter().collect();
        let latest = report.sights.first().map(|sight| sight.number);
        news.extend(self.take_sights(report.sights, verdict));
        // A game's record must not come before its end is shown. The host sends it again, with sights that fit.
        let is_shown =
            |game: u32| game < report.game || latest.is_none_or(|number| number == self.has.number);
        if let Some((game, record)) = report
            .record
            .filter(|&(game, _)| game > self.has.recorded && !self.has.viewers.is_empty() && is_shown(game))
        {
            self.has.recorded = game;
            self.hurry();
            // An earlier game is settled before the next begins.
            news.insert(if game < report.game { 0 } else { news.len() }, News::Record(game, record.into()));
        }
        if !self.is_wishing && !self.wishes.is_empty() {
            self.hurry();
        }
        news
    }

    /// A host that has started again may or may not have carried a request out, and its sights will show which.
    fn take_verdict(
        &mut self,
        (granted, verdict): (u32, Verdict),
        is_new_epoch: bool,
        now: Time,
    ) -> Option<Verdict> {
        let is_answered = self.is_wishing && !is_new_epoch && granted > self.granted;
        self.granted = granted;
        if is_new_epoch {
            self.wishes.retain(|wish| !matches!(wish, Wish::Ask(_)));
            self.is_wishing = false;
        }
        let wish = self.wishes.pop_front_if(|_| is_answered)?;
        (self.is_wishing, self.next_note) = (false, now + self.slowing() * PULSE);
        matches!(wish, Wish::Ask(_)).then_some(verdict)
    }

    fn take_sights(&mut self, sights: Vec<Sight>, verdict: Option<Verdict>) -> Option<News> {
        let viewers: Vec<Option<Seat>> = sights.iter().map(|sight| sight.knowledge.viewer()).collect();
        let fits = |sight: &Sight| {
            sight.setting.is_some()
                || self.has.viewers.contains(&sight.knowledge.viewer())
                    && sight.events_kept <= self.event_count
        };
        let Some(public) = sights.first().filter(|_| sights.iter().all(fits)) else {
            if !sights.is_empty() {
                self.hurry();
            }
            let verdict = if sights.is_empty() { verdict } else { verdict.and(Some(Err(Denial::Outdated))) };
            return verdict.map(|verdict| News::Change(Vec::new(), Some(verdict)));
        };
        // Until the host knows that these have come, it sends the whole game each time.
        if sights.iter().any(|sight| sight.setting.is_some()) {
            self.hurry();
        }
        let is_first = self.has.viewers.is_empty();
        (self.has.viewers, self.has.number, self.event_count) =
            (viewers, public.number, public.events_kept.saturating_add(public.events.len()));
        Some(if is_first {
            News::Game { number: self.has.game, sights }
        } else {
            News::Change(sights, verdict)
        })
    }
}
