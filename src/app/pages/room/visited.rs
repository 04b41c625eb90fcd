//! A guest's end at work: its requests go out by the post or the direct channel, and reports reach its screen.

use leptos::prelude::*;
use leptos::task::spawn_local;
use skerry_engine::record::Pairs;
use skerry_engine::{Record, Seat};
use skerry_remote::{End, News, Route, Standing, Time, Visit, VisitTrouble, Wish};
use skerry_review::Verdict;
use skerry_screen::show::sheets::Menu;
use skerry_screen::{Guest, Kept, t};
use skerry_table::{Arrangements, Sight};

use super::post::{Delivery, Post, fresh_chance, now};
use super::presence::{Presence, keep};
use super::stored::{Pass, Promise, Role};
use crate::handle::GameHandle;
use crate::platform::peer::{Peer, PeerEvent};
use crate::saves::Slot;
use crate::saves::rooms::{RoomSlot, StoredRoom};

/// How long a call may take. Each that fails doubles the wait, since it costs the relays two events.
const CALL: Time = 10_000;

#[derive(Clone, Copy)]
pub struct Visited {
    visit: StoredValue<Visit>,
    post: Post,
    peer: StoredValue<Option<Peer>, LocalStorage>,
    /// When to call next, and how many calls have failed in a row.
    calling: StoredValue<(Time, u32)>,
    ice: StoredValue<String>,
    keeping: StoredValue<(RoomSlot, StoredRoom<Pass>)>,
    /// The owner of the present game's signals.
    owner: StoredValue<Owner>,
    /// The game, and how many there have been on this page.
    pub game: RwSignal<Option<(u32, GameHandle)>>,
    /// Whether the finished game's dice were the promised ones.
    pub was_fair: RwSignal<Option<bool>>,
    pub is_leaving: RwSignal<bool>,
    pub presence: Presence,
}

impl Visited {
    pub fn start(place: RoomSlot, stored: StoredRoom<Pass>, ice: String) -> Option<Self> {
        let Pass { invitation, key, .. } = &stored.role;
        let visited = Self {
            visit: StoredValue::new(Visit::new(invitation, key, fresh_chance(), now())?),
            post: Post::new(End::Guest, invitation),
            peer: StoredValue::new_local(None),
            calling: StoredValue::new((0, 0)),
            ice: StoredValue::new(ice),
            keeping: StoredValue::new((place.clone(), stored)),
            owner: StoredValue::new(Owner::new()),
            game: RwSignal::new(None),
            was_fair: RwSignal::new(None),
            is_leaving: RwSignal::new(false),
            presence: Presence::default(),
        };
        if place.heading().is_some() {
            visited.store();
        }
        visited.post.start(move |delivery| {
            match delivery {
                // It is the beacon of a host that has just come back.
                Delivery::Packets(none) if none.is_empty() => visited.visit.write_value().hurry(),
                Delivery::Packets(packets) => packets.iter().for_each(|packet| visited.receive(packet)),
                Delivery::Woke => {
                    visited.visit.write_value().wake();
                    visited.calling.set_value((0, 0));
                }
                Delivery::Tick => {}
            }
            visited.send();
        });
        Some(visited)
    }

    pub fn wish(self, wish: Wish) {
        if matches!(wish, Wish::Knock(_)) {
            self.store();
        }
        self.visit.write_value().wish(wish);
        self.send();
    }

    pub fn invitation(self) -> String {
        self.keeping.read_value().1.role.invitation.code()
    }

    pub fn place(self) -> RoomSlot {
        self.keeping.read_value().0.clone()
    }

    fn store(self) {
        let (place, stored) = &*self.keeping.read_value();
        let role = Role::Guest(stored.role.clone().into());
        place.write(&StoredRoom::new(
            stored.window.clone(),
            stored.players.clone(),
            stored.game.clone(),
            role,
        ));
    }

    fn receive(self, packet: &[u8]) {
        let news = self.visit.write_value().receive(packet, now());
        for news in news {
            match news {
                News::Game { number, sights } => self.sit_down(number, sights),
                News::Change(sights, verdict) => self
                    .open_game()
                    .into_iter()
                    .zip([sights])
                    .for_each(|(game, sights)| game.change_guest(|guest| guest.receive(sights, verdict))),
                News::Record(number, finished) => self.keep_record(number, *finished),
                News::Call(answer) => {
                    self.peer.read_value().iter().for_each(|peer| peer.take_answer(&answer))
                }
            }
        }
    }

    pub fn open_game(self) -> Option<GameHandle> {
        self.game.get_untracked().map(|(_, game)| game)
    }

    fn promise_for(self, game: u32) -> Option<Promise> {
        self.keeping.read_value().1.role.promise.clone().filter(|promise| promise.game == game)
    }

    fn sit_down(self, number: u32, sights: Vec<Sight>) {
        let is_same_game = self.promise_for(number).is_some();
        let kept = Kept::speaking(self.keeping.read_value().1.role.languages.clone());
        let Some(mut guest) = Guest::new(sights.clone(), kept) else { return };
        if !is_same_game {
            let stored = &mut self.keeping.write_value().1;
            let fingerprint = Menu::of(&guest.device.moment()).fingerprint;
            (stored.role.promise, stored.game) = (Some(Promise { game: number, fingerprint }), None);
        }
        self.store();
        match self.game.get_untracked() {
            // The host's page was loaded again. The screen stays, with whatever was half chosen.
            Some((_, game)) if is_same_game => game.change_guest(|shown| {
                guest = Guest::new(sights, shown.device.kept()).unwrap_or(guest);
                guest.device.follow_on_from(&shown.device);
                *shown = guest;
            }),
            earlier => {
                let game =
                    self.owner.read_value().with(|| self.keeping_languages(GameHandle::visiting(guest)));
                // Bad news of the game before stays.
                self.was_fair.update(|was_fair| _ = was_fair.take_if(|was_fair| *was_fair));
                self.game.set(Some((earlier.map_or(0, |(count, _)| count + 1), game)));
            }
        }
    }

    fn keeping_languages(self, game: GameHandle) -> GameHandle {
        let languages = game.shown(|now| now.languages().clone());
        let keep = move |languages: &Pairs<Seat, String>, _: Option<&_>, _| {
            self.keeping.write_value().1.role.languages = languages.clone();
            self.store();
        };
        Effect::watch(move || languages.get(), keep, false);
        game
    }

    fn keep_record(self, number: u32, (record, table): (Record, Arrangements)) {
        // A device that came after that game has no part in it.
        let Some(promise) = self.promise_for(number) else { return };
        let game = self.open_game().filter(|game| game.glance(|now| now.public.is_over()));
        let is_dealt_by_it = matches!(skerry_review::verify(&record), Ok(Verdict::Matches { .. }));
        let is_promised = record.seed.map(|seed| seed.fingerprint()) == promise.fingerprint;
        self.was_fair.set(Some(
            is_dealt_by_it
                && is_promised
                && game.is_none_or(|game| game.glance(|now| now.is_told_by(&record))),
        ));

        let kept = self.keeping.read_value().1.game.clone().filter(|slot| slot.text().is_some());

        let copy = kept.or_else(|| Slot::create(record, table.into()).ok());
        game.inspect(|game| game.copy.set(copy.clone()));
        self.keeping.write_value().1.game = copy;
        self.store();
    }

    fn call(self) {
        let (_, failures) = self.calling.get_value();
        self.calling.set_value((now() + (CALL << failures.min(5)), failures + 1));
        let peer = Peer::new(&self.ice.read_value(), move |event| {
            match event {
                PeerEvent::Bytes(packet) => self.receive(&packet),
                PeerEvent::Opened | PeerEvent::Closed => {
                    let mut visit = self.visit.write_value();
                    visit.is_direct = matches!(event, PeerEvent::Opened);
                    visit.hurry();
                    self.calling.set_value((now() + CALL / 5, 0));
                }
            }
            self.send();
        });
        let offering = peer.as_ref().map(|peer| peer.describe(None));
        self.peer.set_value(peer);
        spawn_local(async move {
            if let Some(offer) = async { offering?.await }.await {
                self.visit.try_update_value(|visit| visit.wish(Wish::Call(offer)));
            }
        });
    }

    fn send(self) {
        self.visit.write_value().is_slow = self.post.is_slow();
        let note = self.visit.write_value().note(self.post.is_ready(), now());
        let (direct, relayed) = match note {
            Some((Route::Direct, packets)) => (packets, Vec::new()),
            Some((Route::Relayed, packets)) => (Vec::new(), packets),
            None => Default::default(),
        };
        self.peer.read_value().iter().for_each(|peer| direct.iter().for_each(|packet| _ = peer.send(packet)));
        self.post.send(relayed);
        self.show();
    }

    fn show(self) {
        let (roster, is_direct, trouble) = self.visit.with_value(|visit| {
            keep(self.presence.said, &visit.said);
            (visit.roster.clone(), visit.is_direct, visit.trouble(now()))
        });
        let is_admitted = roster.as_ref().is_some_and(|roster| roster.standing == Standing::Admitted);
        if is_admitted && !is_direct && trouble.is_none() && now() >= self.calling.get_value().0 {
            self.call();
        }
        if let Some(roster) =
            roster.as_ref().filter(|_| is_admitted && *self.presence.roster.read_untracked() != roster)
        {
            self.keeping.write_value().1.players =
                roster.places.iter().map(|place| (place.seat, place.name.clone())).collect();
            self.store();
        }
        let own_words = trouble.map(|trouble| {
            t!(match trouble {
                VisitTrouble::HostAway => "room-host-away",
                VisitTrouble::OtherVersion { is_host_newer: true } => "room-host-newer",
                VisitTrouble::OtherVersion { is_host_newer: false } => "room-host-older",
            })
        });
        let relay_words = self.post.trouble().filter(|_| !is_direct);
        // Slow relays are the lesser news.
        keep(
            self.presence.trouble,
            &if self.post.is_only_slow() { own_words.or(relay_words) } else { relay_words.or(own_words) },
        );
        keep(self.presence.is_direct, &is_direct);
        keep(self.presence.roster, &roster);
    }
}
