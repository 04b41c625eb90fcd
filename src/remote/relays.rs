//! Several relays at once, since any one may be gone: when to connect to each, and how fast to send.

use std::collections::VecDeque;

use crate::allowance::Allowance;
use crate::nostr::{self, FromRelay, Refusal, Stamp, Topic};
use crate::{Chance, Invitation, Packet, SecretKey, Time, limits};

/// The least time between two events, and the most that a relay's refusals can stretch it to.
const GAP: Time = 80;
const SLOW_GAP: Time = 700;
const LONGEST_GAP: Time = 12_000;
/// How long a relay may take to open, or to show any life after an event.
const PATIENCE: Time = 6_000;
const LONGEST_REST: Time = 15_000;
/// A host with nothing to send still tries the relays this often.
const BEACON: Time = 30_000;
/// Each relay brings a copy of an event. So many are remembered, to drop the later copies.
const REMEMBERED: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Host,
    Guest,
}

/// What to do with the socket of the relay at an index of the invitation's list.
#[derive(Debug, PartialEq, Eq)]
pub enum Order {
    Open(usize),
    Send(usize, String),
    Close(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayTrouble {
    NoneAnswers,
    /// They refuse this device's events for their date.
    Clock,
    Refused,
    /// They refuse events as too frequent, so the game is slow.
    Slow,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Socket {
    Closed { until: Time },
    Opening,
    Open,
}

#[derive(Clone)]
struct Relay {
    socket: Socket,
    failures: u32,
    /// Since when it has owed a sign of life.
    silent_since: Option<Time>,
    gap: Time,
    sent_at: Time,
    /// The latest event for it, and whether that is yet to be sent, or to be sent again.
    latest: Option<(String, bool)>,
    refusal: Option<Refusal>,
    /// Whether it has refused a large event. Nothing standard says that size was the cause.
    wants_small_events: bool,
    messages: Allowance,
}

impl Relay {
    const NEW: Self = Self {
        socket: Socket::Closed { until: 0 },
        failures: 0,
        silent_since: None,
        gap: GAP,
        sent_at: 0,
        latest: None,
        refusal: None,
        wants_small_events: false,
        messages: Allowance::each_second(limits::RELAY_MESSAGES_A_SECOND),
    };

    fn is_ready(&self, now: Time) -> bool {
        self.socket == Socket::Open && !(self.sent_at..self.sent_at + self.gap).contains(&now)
    }

    fn fail(&mut self, now: Time) {
        let until = now + LONGEST_REST.min(250 << self.failures.min(8));
        (self.socket, self.failures, self.silent_since) =
            (Socket::Closed { until }, self.failures.saturating_add(1), None);
    }
}

pub struct Relays {
    end: End,
    own_topic: Topic,
    other_topic: Topic,
    /// It signs the events, and is used for nothing else.
    key: SecretKey,
    chance: Chance,
    each: Vec<Relay>,
    waiting: VecDeque<Packet>,
    /// The packets of the latest event, if that was large.
    large: Vec<Packet>,
    heard: VecDeque<Stamp>,
    beacons: Allowance,
    next_beacon: Time,
    /// When a relay was last open.
    reached_at: Time,
}

impl Relays {
    pub fn new(end: End, invitation: &Invitation, mut chance: Chance, now: Time) -> Self {
        Self {
            end,
            own_topic: invitation.topic(end),
            other_topic: invitation.topic(if end == End::Host { End::Guest } else { End::Host }),
            key: SecretKey::new(&mut chance),
            chance,
            each: vec![Relay::NEW; invitation.relays.len()],
            waiting: VecDeque::new(),
            large: Vec::new(),
            heard: VecDeque::new(),
            beacons: Allowance::new(5_000, 1),
            next_beacon: 0,
            reached_at: now,
        }
    }

    /// Gives the subscription to send.
    pub fn opened(&mut self, index: usize) -> String {
        self.each.get_mut(index).into_iter().for_each(|relay| relay.socket = Socket::Open);
        self.next_beacon = 0;
        nostr::subscription(&self.own_topic)
    }

    pub fn closed(&mut self, index: usize, now: Time) {
        self.each.get_mut(index).into_iter().for_each(|relay| relay.fail(now));
    }

    /// After the page has slept or changed network, its sockets may be dead and still read as open.
    pub fn wake(&mut self, now: Time) {
        self.each
            .iter_mut()
            .for_each(|relay| *relay = Relay { wants_small_events: relay.wants_small_events, ..Relay::NEW });
        self.reached_at = now;
    }

    /// The packets of an event that has not come before. A host's beacon has none.
    pub fn hear(&mut self, index: usize, text: &str, now: Time) -> Option<Vec<Packet>> {
        let relay = self.each.get_mut(index)?;
        relay.silent_since = None;
        if !relay.messages.spend(now) {
            return None;
        }
        match nostr::read(text, &self.own_topic) {
            FromRelay::Event(stamp, packets) if !self.heard.contains(&stamp) => {
                self.heard.push_front(stamp);
                self.heard.truncate(REMEMBERED);
                return Some(packets).filter(|packets| !packets.is_empty() || self.beacons.spend(now));
            }
            FromRelay::Accepted => {
                (relay.gap, relay.refusal, relay.failures) = (GAP.max(relay.gap * 3 / 4), None, 0)
            }
            FromRelay::Refused(Refusal::Other) if !self.large.is_empty() && !relay.wants_small_events => {
                // Some relays slow a connection down for good once they have refused it anything.
                (relay.wants_small_events, relay.latest) = (true, None);
                relay.fail(now);
            }
            FromRelay::Refused(refusal) => {
                (relay.gap, relay.refusal) = ((2 * relay.gap).clamp(1_000, LONGEST_GAP), Some(refusal));
                relay.latest.iter_mut().for_each(|(_, is_due)| *is_due |= refusal == Refusal::TooOften);
            }
            FromRelay::Closed => relay.fail(now),
            FromRelay::Event(..) | FromRelay::Other => {}
        }
        None
    }

    /// Whether packets that are posted now would go at once.
    pub fn is_ready(&self, now: Time) -> bool {
        self.waiting.is_empty() && self.each.iter().any(|relay| relay.is_ready(now))
    }

    pub fn post(&mut self, packets: impl IntoIterator<Item = Packet>) {
        self.waiting.extend(packets);
    }

    fn next_event(&mut self, now: Time) -> Option<String> {
        let is_small = self
            .each
            .iter()
            .filter(|relay| relay.socket == Socket::Open)
            .map(|relay| relay.wants_small_events)
            .min()
            == Some(true);
        if is_small {
            self.large.drain(..).rev().for_each(|packet| self.waiting.push_front(packet));
        }
        let is_due = !self.waiting.is_empty() || self.end == End::Host && now >= self.next_beacon;
        if !is_due || !self.each.iter().any(|relay| relay.is_ready(now)) {
            return None;
        }
        let mut room = if is_small { limits::SMALL_EVENT_BYTES } else { limits::EVENT_BYTES };
        let mut fits = |packet: &mut Packet| room.checked_sub(packet.len()).map(|left| room = left).is_some();
        let packets: Vec<Packet> = std::iter::from_fn(|| self.waiting.pop_front_if(&mut fits)).collect();
        self.next_beacon = now + BEACON;
        let event = nostr::event(&self.other_topic, &packets, &self.key, &mut self.chance, now);
        self.large = if packets.iter().map(Vec::len).sum::<usize>() > limits::SMALL_EVENT_BYTES {
            packets
        } else {
            Vec::new()
        };
        event
    }

    /// A relay that is not ready for an event gets it later, unless there is a newer one by then.
    pub fn orders(&mut self, now: Time) -> Vec<Order> {
        let (event, mut orders) = (self.next_event(now), Vec::new());
        for (index, relay) in self.each.iter_mut().enumerate() {
            if relay.silent_since.is_some_and(|since| now >= since + PATIENCE) {
                relay.fail(now);
                orders.push(Order::Close(index));
            }
            if matches!(relay.socket, Socket::Closed { until } if !(now + 1..=now + LONGEST_REST).contains(&until))
            {
                (relay.socket, relay.silent_since) = (Socket::Opening, Some(now));
                orders.push(Order::Open(index));
            }
            if let Some(event) = &event {
                relay.latest = Some((event.clone(), true));
            }
            let is_ready = relay.is_ready(now);
            if let Some((event, is_due)) = relay.latest.as_mut().filter(|(_, is_due)| is_ready && *is_due) {
                (*is_due, relay.sent_at, relay.silent_since) = (false, now, relay.silent_since.or(Some(now)));
                orders.push(Order::Send(index, event.clone()));
            }
            if relay.socket == Socket::Open && relay.silent_since.is_none() {
                self.reached_at = now;
            }
        }
        orders
    }

    /// Whether every open relay has lately limited the rate.
    pub fn is_slow(&self) -> bool {
        self.each
            .iter()
            .filter(|relay| relay.socket == Socket::Open)
            .map(|relay| relay.gap)
            .min()
            .is_some_and(|gap| gap >= SLOW_GAP)
    }

    /// The least of the open relays' troubles, since one good relay is enough.
    pub fn trouble(&self, now: Time) -> Option<RelayTrouble> {
        let refusals: Vec<_> = self
            .each
            .iter()
            .filter(|relay| relay.socket == Socket::Open)
            .map(|relay| relay.refusal)
            .collect();
        match refusals.is_empty() {
            true => (now >= self.reached_at + PATIENCE).then_some(RelayTrouble::NoneAnswers),
            _ if refusals.contains(&None) => self.is_slow().then_some(RelayTrouble::Slow),
            _ if refusals.contains(&Some(Refusal::TooOften)) => Some(RelayTrouble::Slow),
            _ if refusals.contains(&Some(Refusal::WrongDate)) => Some(RelayTrouble::Clock),
            _ => Some(RelayTrouble::Refused),
        }
    }
}
