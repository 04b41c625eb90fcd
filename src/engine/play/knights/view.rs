//! What a viewer knows of Cities & Knights. In any other game all of it is empty.

use super::cards::each_card;
use super::decks::Decks;
use super::{ByProgress, ByTrack, Deed, Knight, Progress, Step, Strength, Track, WALL_COST, WALLS};
use crate::board::{CornerId, CornerSet, HexId, Terrain};
use crate::cards::{Hand, Resource};
use crate::play::{Phase, State, View};
use crate::refusal::{Allowed, Refusal, require};
use crate::seat::{BySeat, Seat, Seats};

/// Cities & Knights: the table.
impl View<'_> {
    /// The steps that the barbarians' ship has made.
    pub fn barbarian_ship(self) -> u8 {
        self.state.realm.ship
    }

    /// Whether the robber and the pirate still wait for the first attack (CK5).
    pub fn is_peaceful(self) -> bool {
        self.state.realm.is_peaceful
    }

    /// The barbarians' strength (CK32).
    pub fn attack(self) -> u8 {
        self.state.attack()
    }

    /// The strength of all active knights (CK32).
    pub fn defence(self) -> u8 {
        self.state.defence()
    }

    /// The strength of a seat's active knights.
    pub fn active_strength(self, seat: Seat) -> u8 {
        self.state.house(seat).army.share()
    }

    /// Who would lose a city if the barbarians attacked now (CK33).
    pub fn would_be_pillaged(self) -> Seats {
        self.state.weakest()
    }

    /// Who would be rewarded if the barbarians attacked now (CK35).
    pub fn would_be_rewarded(self) -> Seats {
        self.state.strongest()
    }

    /// Whom the active seat would rob with a Bishop on `hex`.
    pub fn would_be_taxed(self, hex: HexId) -> Seats {
        self.state.taxed(self.sc, hex)
    }

    /// A seat's knights on the board.
    pub fn army(self, seat: Seat) -> impl Iterator<Item = Knight> + Clone + use<> {
        self.state.house(seat).army.iter()
    }

    /// The knight at a corner, with its owner.
    pub fn knight_at(self, at: CornerId) -> Option<(Seat, Knight)> {
        self.state.knight_at(at)
    }

    /// The corners with anyone's knight.
    pub fn posts(self) -> CornerSet {
        self.state.realm.posts
    }

    /// How many knights of a strength a seat has left.
    pub fn knights_in_stock(self, seat: Seat, strength: Strength) -> u8 {
        self.state.house(seat).army.in_stock(strength)
    }

    /// The cities with a wall.
    pub fn walls(self) -> CornerSet {
        self.state.realm.walls
    }

    /// How many walls a seat has left.
    pub fn walls_in_stock(self, seat: Seat) -> u8 {
        WALLS - self.state.walls_of(seat)
    }

    /// The most cards that a seat can hold safely through a 7 (B29, CK10).
    pub fn hand_limit(self, seat: Seat) -> u32 {
        self.state.hand_limit(self.sc, seat)
    }

    /// The settlements that are ruins (CK34).
    pub fn ruins(self) -> CornerSet {
        self.state.realm.ruins
    }

    /// A seat's level in a track.
    pub fn level(self, seat: Seat, track: Track) -> u8 {
        self.state.house(seat).levels[track]
    }

    /// Who holds a track's metropolis, and on which city.
    pub fn metropolis(self, track: Track) -> Option<(Seat, CornerId)> {
        self.state.metropolis_holder(track).zip(self.state.realm.metropolises[track])
    }

    /// Whether a seat's next level in a track wins its metropolis.
    pub fn wins_metropolis(self, seat: Seat, track: Track) -> bool {
        self.state.wins_metropolis(seat, track)
    }

    /// What a seat's next level in a track costs, with or without a Crane.
    pub fn level_cost(self, seat: Seat, track: Track, crane: bool) -> Hand {
        self.state.level_cost(seat, track, crane)
    }

    /// Who controls the merchant, and where it stands.
    pub fn merchant(self) -> Option<(Seat, HexId)> {
        self.state.realm.merchant
    }

    /// A seat's Defender points.
    pub fn defender_points(self, seat: Seat) -> u8 {
        self.state.house(seat).defender_points
    }

    /// The Printer and the Constitution, where they lie face up before a seat.
    pub fn point_cards(self, seat: Seat) -> impl Iterator<Item = Progress> + use<> {
        each_card(self.state.house(seat).cards).filter(|card| card.is_point())
    }

    /// How many cards a progress deck has.
    pub fn deck_size(self, track: Track) -> u8 {
        self.state.realm.decks.size(track)
    }

    /// A seat's secret progress cards, if the viewer knows them.
    pub fn progress_cards(self, seat: Seat) -> Option<ByProgress<u8>> {
        (self.knows(seat) || self.is_shown(Step::Spying { victim: seat })).then(|| self.state.held(seat))
    }

    /// How many secret progress cards a seat holds from each deck (CK38).
    pub fn progress_counts(self, seat: Seat) -> ByTrack<u8> {
        let held = self.state.held(seat);
        ByTrack::from_fn(|track: Track| track.cards().map(|card| held[card]).sum())
    }

    /// How many offers the active seat's Commercial Harbours still allow to a rival.
    pub fn offers_left(self, rival: Seat) -> u8 {
        self.state.realm.offers[rival]
    }

    /// How many cards a seat gives at a Wedding, or loses to a Master Merchant.
    pub fn gift_size(self, giver: Seat) -> u8 {
        self.state.gift_size(giver)
    }

    /// What Irrigation on `Fields`, or Mining on `Mountains`, would pay the active seat.
    pub fn bounty(self, terrain: Terrain) -> Hand {
        self.state.bounty(terrain)
    }

    /// Whether the active seat would surely gain nothing by a card that it may play all the same (CK43).
    pub fn would_be_wasted(self, card: Progress) -> bool {
        match card {
            Progress::Irrigation => self.bounty(Terrain::Fields).is_empty(),
            Progress::Mining => self.bounty(Terrain::Mountains).is_empty(),
            Progress::Saboteur => self.state.sabotaged().is_empty(),
            Progress::Warlord => self.army(self.active()).all(|knight| knight.active),
            Progress::Wedding => self.state.guests().is_empty(),
            _ => false,
        }
    }

    pub(in crate::play) fn is_shown(self, step: Step) -> bool {
        self.phase() == Phase::Knights(step) && self.viewer() == Some(self.active())
    }
}

/// Cities & Knights: what the viewer may do, and why not.
impl View<'_> {
    fn may(self, deed: Deed) -> Result<Seat, Refusal> {
        self.check_timing(deed.into())
    }

    /// Whether the viewer can recruit a knight anywhere.
    pub fn can_recruit(self) -> Allowed {
        let seat = self.may(Deed::Recruit(CornerId::new(0)))?;
        self.state.check_stock(seat, Strength::Basic)?;
        self.state.check_price(seat, Knight::COST, Refusal::RecruitCost)?;
        require(!self.state.musters(self.board(), seat).is_empty(), Refusal::NoMuster)
    }

    /// Whether the viewer can build a wall anywhere.
    pub fn can_wall(self) -> Allowed {
        let seat = self.may(Deed::Wall(CornerId::new(0)))?;
        require(self.walls_in_stock(seat) > 0, Refusal::NoWallLeft)?;
        require(!self.state.wall_places(seat).is_empty(), Refusal::WallNeedsCity)?;
        self.state.check_price(seat, WALL_COST, Refusal::WallCost)
    }

    /// Whether the viewer can buy a track's next level, given the right city for a metropolis.
    pub fn can_improve(self, track: Track) -> Allowed {
        self.state.check_level(&self.sc.rules, self.may(Deed::Improve { track, city: None })?, track, false)
    }

    /// Whether the viewer's knight can move anywhere.
    pub fn can_march(self, from: CornerId) -> Allowed {
        let seat = self.may(Deed::March { from, to: from })?;
        self.state.ready_knight(seat, from)?;
        let mut has_way = false;
        self.state.list_marches(self.sc, seat, &mut |deed| {
            has_way |= matches!(deed, Deed::March { from: start, .. } if start == from);
        });
        require(has_way, Refusal::NowhereToMarch)
    }

    /// Whether the viewer can play a progress card of this kind in any way.
    pub fn can_play_progress(self, card: Progress) -> Allowed {
        require(!card.is_point(), Refusal::PointLaidDown)?;
        let early = super::Play::Alchemist { red: 1, other: 2 };
        let seat =
            self.may(Deed::Play(if card == Progress::Alchemist { early } else { super::Play::Warlord }))?;
        self.state.check_held(seat, card)?;
        let mut has_way = false;
        self.state.list_ways(self.sc, card, &mut |_| has_way = true);
        let why_not = match card {
            Progress::Bishop if self.is_peaceful() => Refusal::NoRobberYet,
            Progress::MasterMerchant => Refusal::NotRicher,
            Progress::Deserter => Refusal::NoRivalKnight,
            Progress::Intrigue => Refusal::NoIntrigue,
            Progress::Spy => Refusal::NothingToSpy,
            Progress::Roads => Refusal::NoFreeRoute,
            Progress::Medicine => {
                self.state.check_price(seat, super::MEDICINE_COST, Refusal::MedicineCost)?;
                Refusal::NoUse
            }
            _ => Refusal::NoUse,
        };
        require(has_way, why_not)
    }
}

/// Cities & Knights: thinking ahead.
impl View<'_> {
    /// The progress cards that the viewer cannot place: those in the decks, and those in rivals' hands.
    pub fn unseen_progress(self) -> ByProgress<u8> {
        let mut unseen =
            if self.rules().has_knights() { Decks::full().shuffled } else { return Default::default() };
        for &seat in self.order().iter() {
            let known = self.progress_cards(seat).into_iter().flat_map(each_card);
            known
                .chain(self.point_cards(seat))
                .for_each(|card| unseen[card] = unseen[card].saturating_sub(1));
        }
        unseen
    }

    /// Deals the hidden progress cards afresh from the unseen ones, and leaves the rest as the decks.
    pub(in crate::play) fn forget_realm_secrets(self, state: &mut State) {
        let mut unseen = self.unseen_progress();
        for &seat in self.order().iter().filter(|&&seat| self.progress_cards(seat).is_none()) {
            let mut wanted = self.progress_counts(seat);
            for card in Progress::ALL.into_iter().filter(|card| !card.is_point()) {
                let count = unseen[card].min(wanted[card.track()]);
                state.realm.houses[seat].cards[card] = count;
                unseen[card] -= count;
                wanted[card.track()] -= count;
            }
        }
        state.realm.decks = Decks { shuffled: unseen, ..Decks::default() };
        if !self.knows(self.active()) {
            state.realm.offered = state.realm.offered.and(Some(Resource::Wood));
        }
    }

    /// Puts guessed cards in place of an imagined state's stand-ins.
    pub(in crate::play) fn imagine_progress(self, state: &mut State, guesses: &BySeat<ByProgress<u8>>) {
        for &seat in self.order().iter().filter(|&&seat| self.progress_cards(seat).is_none()) {
            for card in Progress::ALL.into_iter().filter(|card| !card.is_point()) {
                let left = &mut state.realm.decks.shuffled[card];
                *left = left.saturating_sub(guesses[seat][card]);
                state.realm.houses[seat].cards[card] = guesses[seat][card];
            }
        }
    }

    /// Takes the secrets out of an imagined state. A hidden card stands as its deck's commonest, a deck that is not
    /// empty holds every unseen card, and a face-down offer is the first resource of its giver's guessed hand.
    pub(in crate::play) fn imagine_realm(self, state: &mut State) {
        let mut decks = Decks { shuffled: self.unseen_progress(), ..Decks::default() };
        for track in Track::ALL.into_iter().filter(|&track| self.deck_size(track) == 0) {
            track.cards().for_each(|card| decks.shuffled[card] = 0);
        }
        state.realm.decks = decks;
        for &seat in self.order().iter().filter(|&&seat| self.progress_cards(seat).is_none()) {
            let cards = &mut state.realm.houses[seat].cards;
            Progress::ALL.into_iter().filter(|card| !card.is_point()).for_each(|card| cards[card] = 0);
            let stand_ins = [Progress::Crane, Progress::Merchant, Progress::Spy];
            for (card, count) in stand_ins.into_iter().zip(self.progress_counts(seat).into_array()) {
                cards[card] = count;
            }
        }
        if !self.knows(self.active()) {
            let first: Option<Resource> = state.players[self.active()].hand.resources().cards().next();
            state.realm.offered = state.realm.offered.and(first);
        }
    }
}
