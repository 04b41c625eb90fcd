//! Plays a random game, and checks every property as it goes.

use std::collections::BTreeSet;

use skerry_engine::board::Terrain;
use skerry_engine::knights::{Deed, News, Step};
use skerry_engine::{Action, Award, Event, Game, Phase, Piece, Played, Source};

use super::conserved::Ledger;
use super::derived::Recount;
use super::realm::Chronicle;
use super::saved::Saves;
use super::{offered, ways};
use crate::playout::{Playout, is_over};

/// The rare things that have happened.
pub type Sights = BTreeSet<&'static str>;

pub struct Referee<'a> {
    pub playout: Playout,
    ledger: Ledger,
    recount: Recount,
    realm: Option<Chronicle>,
    saves: Saves,
    sweep: usize,
    sights: &'a mut Sights,
}

/// Prints the record of a game that breaks a property, ready for `skerry replay`.
struct Witness<'a>(&'a mut Playout);

impl Drop for Witness<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.0.game.record().to_json());
        }
    }
}

impl<'a> Referee<'a> {
    pub fn new(playout: Playout, sweep: usize, sights: &'a mut Sights) -> Self {
        let game = &playout.game;
        Self {
            ledger: Ledger::new(game),
            recount: Recount::new(game),
            realm: game.scenario().rules.has_knights().then(|| Chronicle::new(game)),
            saves: Saves::new(game),
            playout,
            sweep,
            sights,
        }
    }

    /// Plays a move, unless the game is over.
    pub fn step(&mut self) -> bool {
        let witness = Witness(&mut self.playout);
        let playout = &mut *witness.0;
        offered::check_offers(&playout.game);
        if is_over(&playout.game) || playout.stream.below(self.sweep) == 0 {
            offered::sweep(playout);
        }
        if is_over(&playout.game) {
            return false;
        }
        let (mv, seen) = (playout.choose(), playout.game.events(None).len());
        let before = *playout.game.state();
        let played = self.saves.play(playout, mv);
        let game = &playout.game;
        self.ledger.check(game, mv);
        if let Some(realm) = &mut self.realm {
            realm.check(game, &before, played);
            ways::check(game);
            self.sights.extend(realm_sights(game, played));
        }
        let was_cut = self.recount.check(game);
        let events = game.events(None).rev().take(game.events(None).len() - seen);
        self.sights.extend(events.filter_map(sight).chain(shortfalls(game)));
        self.sights.extend(
            [(was_cut, "route cut"), (game.can_undo(), "undo")].iter().filter(|it| it.0).map(|it| it.1),
        );
        true
    }

    pub fn finish(mut self) -> Playout {
        self.saves.check_every_step(&Witness(&mut self.playout).0.game);
        self.playout
    }
}

fn sight(event: Event) -> Option<&'static str> {
    Some(match event {
        Event::Traded { with: Some(_), .. } => "trade",
        Event::Discarded { .. } => "discard",
        Event::Shortage(_) => "shortage",
        Event::Received { source: Source::Gold, .. } => "gold",
        Event::Sailed { .. } => "sail",
        Event::Numbered { from: None, .. } => "chit drawn",
        Event::Numbered { .. } => "chit moved",
        Event::Bribed { .. } => "bribe",
        Event::Found { terrain: Terrain::Sea, .. } => "sea found",
        Event::Found { terrain: Terrain::Gold, .. } => "gold found",
        Event::Found { .. } => "land found",
        Event::Landed { .. } => "landing",
        Event::HarbourmasterMoved { .. } => "harbourmaster",
        Event::AwardMoved { award: Award::LongestRoad, from: Some(_), .. } => "road award taken",
        Event::AwardMoved { from: Some(_), .. } => "army taken",
        Event::Received { source: Source::Aqueduct, .. } => "aqueduct",
        Event::Knights(News::Defended(_)) => "defended",
        Event::Knights(News::Pillaged { .. }) => "pillaged",
        Event::Knights(News::Metropolis { from: Some(_), .. }) => "metropolis taken",
        Event::Knights(News::Retreated { .. }) => "retreat",
        Event::Knights(News::Chased { .. }) => "chase",
        Event::Knights(News::Played { play, .. }) => play.card().word(),
        _ => return None,
    })
}

fn realm_sights(game: &Game, played: Played) -> impl Iterator<Item = &'static str> {
    let view = game.view(None);
    let step = match view.phase() {
        Phase::Knights(Step::Draw { deck: None, .. }) => Some("tied defence"),
        Phase::Knights(Step::Surplus { .. }) => Some("surplus"),
        Phase::Knights(Step::Relay { .. }) => Some("relay"),
        Phase::Knights(Step::Enlist { .. }) => Some("enlist"),
        Phase::Knights(Step::Harbour { .. }) => Some("offer"),
        Phase::Knights(Step::Retreat { .. }) => {
            matches!(played.mv.action, Action::Knights(Deed::March { .. })).then_some("displaced")
        }
        _ => None,
    };
    let board = view.board();
    let at_sea =
        view.posts().iter().any(|at| board[at].hexes.iter().all(|&hex| view.terrain(hex) == Terrain::Sea));
    [step, (!view.ruins().is_empty()).then_some("ruin"), at_sea.then_some("knight at sea")]
        .into_iter()
        .flatten()
}

fn shortfalls(game: &Game) -> impl Iterator<Item = &'static str> {
    let view = game.view(None);
    let is_out = move |piece| view.rules().supply(piece) > 0 && view.in_stock(view.active(), piece) == 0;
    let pieces = Piece::ALL.into_iter().zip(["no road", "no ship", "no settlement", "no city"]);
    let deck = (view.cards_for_sale() == 0).then_some("empty deck");
    pieces.filter(move |&(piece, _)| is_out(piece)).map(|(_, sight)| sight).chain(deck)
}
