//! Properties 1 and 4 in Cities & Knights: its cards and pieces are conserved, and what rests on history follows
//! from the moves.

use std::collections::VecDeque;

use skerry_engine::knights::{ByProgress, ByTrack, Deed, Face, Fate, Progress, Step, Strength, Track};
use skerry_engine::{Action, BySeat, Game, Outcome, Phase, Piece, Played, Role, Seat, Seats, State, View};

/// What a scribe at the table would have written down.
pub struct Chronicle {
    shuffled: ByProgress<u8>,
    under: ByTrack<VecDeque<Progress>>,
    /// Who has each metropolis, and the level that won it.
    metropolises: ByTrack<Option<(Seat, u8)>>,
    defender_points: BySeat<u8>,
    ship: u8,
}

/// A seat's progress cards, the face-up ones too.
fn cards_of(game: &Game, seat: Seat) -> ByProgress<u8> {
    let view = game.view(Some(seat));
    let mut cards = view.progress_cards(seat).unwrap();
    view.point_cards(seat).for_each(|card| cards[card] += 1);
    cards
}

impl Chronicle {
    /// For a game with no metropolis, no Defender point and no card under a deck.
    pub fn new(game: &Game) -> Self {
        let held = |card| Seat::ALL.into_iter().map(|seat| cards_of(game, seat)[card]).sum::<u8>();
        Self {
            shuffled: ByProgress::from_fn(|card: Progress| card.copies() - held(card)),
            under: ByTrack::default(),
            metropolises: ByTrack::default(),
            defender_points: BySeat::default(),
            ship: game.view(None).barbarian_ship(),
        }
    }

    pub fn check(&mut self, game: &Game, before: &State, played: Played) {
        let view = game.view(None);
        match (played.mv.action, played.outcome) {
            (_, Some(Outcome::Knights(Fate::Card(card)))) => self.draw(card),
            (_, Some(Outcome::Knights(Fate::Event { face: Face::Ship, .. }))) => {
                self.ship = (self.ship + 1) % 7;
                if self.ship == 0 {
                    self.land(before.view(game.scenario(), None), view);
                }
            }
            (Action::Knights(Deed::Scrap(card)), _) => self.under[card.track()].push_back(card),
            (Action::Knights(Deed::Play(play)), _) => self.under[play.card().track()].push_back(play.card()),
            _ => {}
        }
        assert_eq!(view.barbarian_ship(), self.ship);
        assert_eq!(BySeat::from_fn(|seat| view.defender_points(seat)), self.defender_points);
        self.check_cards(game);
        self.check_metropolises(view, played.mv.seat);
        view.order().iter().for_each(|&seat| check_pieces(view, seat));
    }

    /// CK40
    fn draw(&mut self, card: Progress) {
        if card.track().cards().any(|other| self.shuffled[other] > 0) {
            self.shuffled[card] =
                self.shuffled[card].checked_sub(1).expect("it was among the shuffled cards");
        } else {
            assert_eq!(self.under[card.track()].pop_front(), Some(card));
        }
    }

    /// CK32 to CK37
    fn land(&mut self, before: View<'_>, after: View<'_>) {
        let seats = before.order();
        let share =
            |seat| before.army(seat).filter(|it| it.active).map(|it| it.strength as usize + 1).sum::<usize>();
        let cities = |seat| before.pieces(seat).filter(|placed| placed.piece() == Piece::City).count();
        let crowns =
            |seat| self.metropolises.values().flatten().filter(|(holder, _)| *holder == seat).count();
        let is_lost =
            seats.iter().map(|&it| cities(it)).sum::<usize>() > seats.iter().map(|&it| share(it)).sum();
        let exposed: Seats =
            seats.iter().copied().filter(|&seat| is_lost && cities(seat) > crowns(seat)).collect();
        let weakest: Seats =
            exposed.iter().filter(|&seat| exposed.iter().all(|it| share(seat) <= share(it))).collect();
        let is_best =
            |&seat: &Seat| !is_lost && seats.iter().all(|&other| share(seat) >= share(other).max(1));
        let strongest: Seats = seats.iter().copied().filter(is_best).collect();
        assert_eq!((before.would_be_pillaged(), before.would_be_rewarded()), (weakest, strongest));
        if !weakest.is_empty() {
            assert_eq!(after.phase(), Phase::Knights(Step::Pillage { owing: weakest }));
        } else if strongest.len() > 1 {
            assert_eq!(after.phase(), Phase::Knights(Step::Draw { owing: strongest, deck: None }));
        } else {
            strongest.iter().for_each(|seat| self.defender_points[seat] += 1);
        }
        assert!(after.defence() == 0 && !after.is_peaceful());
    }

    fn check_cards(&self, game: &Game) {
        let (view, hands) = (game.view(None), Seat::ALL.map(|seat| cards_of(game, seat)));
        for track in Track::ALL {
            let in_deck =
                |card| self.shuffled[card] + self.under[track].iter().filter(|&&it| it == card).count() as u8;
            for card in track.cards() {
                assert_eq!(
                    in_deck(card) + hands.iter().map(|hand| hand[card]).sum::<u8>(),
                    card.copies(),
                    "{card}"
                );
            }
            assert_eq!(view.deck_size(track), track.cards().map(in_deck).sum::<u8>());
        }
        // CK41
        for seat in Seat::ALL {
            let is_giving_up =
                matches!(view.phase(), Phase::Knights(Step::Surplus { seat: it, .. }) if it == seat);
            let has_drawn = seat == view.active() && view.role() == Role::Lead && view.produced();
            assert!(
                view.progress_counts(seat).values().sum::<u8>() <= 4 + u8::from(is_giving_up || has_drawn)
            );
        }
    }

    /// CK20: it is with the first seat to have reached the highest level, from 4 up.
    fn check_metropolises(&mut self, view: View<'_>, mover: Seat) {
        for track in Track::ALL {
            if view.level(mover, track) > self.metropolises[track].map_or(3, |(_, level)| level) {
                self.metropolises[track] = Some((mover, view.level(mover, track)));
            }
            assert_eq!(view.metropolis(track).map(|it| it.0), self.metropolises[track].map(|it| it.0));
            if let Some((_, at)) = view.metropolis(track) {
                let is_there = |&other: &Track| view.metropolis(other).is_some_and(|it| it.1 == at);
                assert!(view.cities().contains(at) && Track::ALL.into_iter().filter(is_there).count() == 1);
            }
        }
    }
}

fn check_pieces(view: View<'_>, seat: Seat) {
    for strength in Strength::ALL {
        let on_board = view.army(seat).filter(|knight| knight.strength == strength).count() as u8;
        assert_eq!(on_board + view.knights_in_stock(seat, strength), 2);
    }
    // CK22, CK54, CK62
    let routes = view.routes(seat, Piece::Road) | view.routes(seat, Piece::Ship);
    for knight in view.army(seat) {
        assert!(!view.occupied().contains(knight.at) && !(view.board()[knight.at].sides & routes).is_empty());
        assert_eq!(view.knight_at(knight.at), Some((seat, knight)));
    }
    assert_eq!(view.posts(), Seat::ALL.into_iter().flat_map(|it| view.army(it)).map(|it| it.at).collect());
    let (own, walls) = (view.buildings(seat), (view.walls() & view.buildings(seat)).len() as u8);
    assert!((view.walls() - view.cities()).is_empty() && (view.ruins() & view.cities()).is_empty());
    assert_eq!(walls + view.walls_in_stock(seat), 3);
    assert!((own & (view.cities() | view.ruins())).len() <= view.rules().cities.into());
}
