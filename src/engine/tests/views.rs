//! Views and events keep their secrets (B22), and positions keep everything.

use std::fmt::Write;

use skerry_engine::knights::{Progress, Track};
use skerry_engine::{
    Action, BySeat, Dealer, DevCard, Event, Game, Hand, Layout, Phase, Piece, Position, Resource, Seat, Seed,
    View,
};

use crate::data::load;
use crate::moves::{conceivable, small_hands};
use crate::playout::{Playout, is_over, new_game};

fn playout(layout: Layout, seats: usize, rules: &str) -> Playout {
    Playout::new(new_game(layout, seats, rules).record(rules).unwrap(), rules)
}

fn started_at(game: &Game, start: Position) -> Game {
    let mut record = game.record().clone();
    (record.start, record.moves) = (Some(start), Vec::new());
    load(record.to_json()).unwrap()
}

/// All that can be learnt from a view.
pub fn knowledge(game: &Game, viewer: Option<Seat>) -> String {
    let view: View<'_> = game.view(viewer);
    let (kinds, mut moves) = (view.rules().kinds(), Vec::new());
    view.legal(&mut moves);
    let mut known =
        format!("{:?}", (moves, view.phase(), view.waiting(), view.bank(), view.cards_for_sale()));
    let mut note = |fact: &dyn std::fmt::Debug| write!(known, "{fact:?}").unwrap();
    note(&(view.sheltered(), view.can_trade_with_players(), view.can_trade_with_bank(), view.can_sail()));
    note(&(Piece::ALL.map(|it| view.can_build(it)), DevCard::ALL.map(|it| view.can_play(it))));
    note(&(game.events(viewer).collect::<Vec<_>>(), (2..=12).map(|it| view.income(it)).collect::<Vec<_>>()));
    note(&view.imagine(&BySeat::from_fn(|seat| Hand::of(view.hand_size(seat) as u8, Resource::Wool))));
    note(&(view.unseen_cards(), view.unseen_progress(), Progress::ALL.map(|it| view.can_play_progress(it))));
    note(&(
        Track::ALL.map(|it| (view.deck_size(it), view.can_improve(it))),
        view.can_recruit(),
        view.can_wall(),
    ));
    for seat in Seat::ALL {
        note(&(
            view.progress_cards(seat),
            view.progress_counts(seat),
            view.gift_size(seat),
            view.offers_left(seat),
        ));
        note(&(view.hand(seat), view.hand_size(seat), view.cards(seat), view.card_count(seat)));
        note(&(view.score(seat), view.discard_owed(seat), view.auction_position(seat)));
        for (give, take) in
            kinds.iter().flat_map(|&it| small_hands(kinds, 2).into_iter().map(move |take| (it, take)))
        {
            note(&view.check(Action::Trade { with: seat, give: Hand::of(1, give), take }));
        }
    }
    conceivable(game.scenario(), false, |action| note(&view.check(action)));
    known
}

/// The same position to all but the rivals, whose resources are dealt again and who hold other development cards.
fn disguised(playout: &mut Playout, viewer: Option<Seat>) -> Position {
    let mut position = playout.game.position();
    let mut deck = playout.game.scenario().rules.full_deck();
    let is_known = |seat: Seat| Some(seat) == viewer;
    let mut resources = Vec::new();
    for (seat, player) in position.players.iter() {
        deck[DevCard::Knight] -= player.knights;
        if is_known(*seat) {
            player.cards.iter().for_each(|&card| deck[card] -= 1);
        } else {
            resources.extend(player.hand.iter().flat_map(|&(kind, count)| vec![kind; count.into()]));
        }
    }
    position.spent.iter().for_each(|&card| deck[card] -= 1);
    let mut cards: Vec<DevCard> = deck.iter().flat_map(|(card, &count)| vec![card; count.into()]).collect();
    playout.stream.shuffle(&mut resources);
    playout.stream.shuffle(&mut cards);
    for (_, player) in position.players.iter_mut().filter(|(seat, _)| !is_known(**seat)) {
        let size: u8 = player.hand.iter().map(|&(_, count)| count).sum();
        player.hand = resources.drain(..usize::from(size)).collect::<Hand>().kinds().collect();
        player.cards = cards.drain(..player.cards.len()).collect();
    }
    if position.realm.is_some() {
        deal_progress_again(playout, &mut position, viewer);
    }
    position
}

/// Each hidden progress card becomes any other of its deck, whether a rival holds it or it lies under the deck.
fn deal_progress_again(playout: &mut Playout, position: &mut Position, viewer: Option<Seat>) {
    let own = viewer.and_then(|seat| playout.game.view(viewer).progress_cards(seat)).unwrap_or_default();
    let kinds = Progress::ALL.into_iter().filter(|card| !card.is_point());
    let mut pool: Vec<Progress> =
        kinds.flat_map(|card| vec![card; (card.copies() - own[card]).into()]).collect();
    playout.stream.shuffle(&mut pool);
    let rivals = position.players.iter_mut().filter(|(seat, _)| Some(**seat) != viewer);
    let held = rivals.flat_map(|(_, player)| &mut player.house.as_mut().unwrap().cards);
    for card in held.chain(&mut position.realm.as_mut().unwrap().under).filter(|card| !card.is_point()) {
        *card = pool.remove(pool.iter().position(|other| other.track() == card.track()).unwrap());
    }
}

#[test]
fn a_view_is_the_same_whatever_the_rivals_hide() {
    assert_disguises_work(playout(Layout::Variable, 4, "target=99 friendly_robber=true"));
}

#[test]
fn a_view_is_the_same_whatever_progress_cards_are_hidden() {
    let mut opening = playout(Layout::Variable, 4, "preset=knights target=99");
    while opening.is_opening() {
        opening.step();
    }
    assert_disguises_work(Playout::new(opening.enriched(), "hidden"));
}

fn assert_disguises_work(mut playout: Playout) {
    let mut disguises = 0;
    for round in 0..40 {
        (0..23).for_each(|_| playout.step());
        while matches!(playout.game.view(None).phase(), Phase::Knights(_)) {
            playout.step();
        }
        let viewer = [None, Some(playout.game.view(None).active()), Some(Seat::Blue)][round % 3];
        let (one, other) = (playout.game.position(), disguised(&mut playout, viewer));
        let [one, other] = [one, other].map(|start| started_at(&playout.game, start));
        disguises += usize::from(one.state() != other.state());
        assert!(knowledge(&one, viewer) == knowledge(&other, viewer), "{}", other.record().to_json());
    }
    assert!(disguises > 30);
}

#[test]
fn every_listed_move_can_be_tried_on_an_imagined_state() {
    let mut opening = playout(Layout::Variable, 4, "preset=knights target=99");
    while opening.is_opening() {
        opening.step();
    }
    let (mut playout, mut moves) = (Playout::new(opening.enriched(), "imagined"), Vec::new());
    let mut dealer = Dealer::new(Seed::from_text("imagined"));
    for _ in 0..2000 {
        playout.step();
        let view = playout.game.view(playout.stream.pick(&playout.game.view(None).order()));
        let guesses = BySeat::from_fn(|seat| Hand::of(view.hand_size(seat) as u8, Resource::Wool));
        let imagined = view.imagine(&guesses);
        view.legal(&mut moves);
        for &mv in &moves {
            assert!({ imagined }.play(view.scenario(), mv, &mut dealer, &mut ()).is_ok(), "{mv:?}");
        }
    }
}

#[test]
fn auction_picks_are_secret_until_all_are_in() {
    let picked = |position| {
        let mut game = playout(Layout::Variable, 3, "auction=true").game;
        game.play(Seat::Red.does(Action::Pick(position))).unwrap();
        game
    };
    for viewer in [None, Some(Seat::Blue), Some(Seat::Red)] {
        assert_eq!(knowledge(&picked(1), viewer) == knowledge(&picked(2), viewer), viewer != Some(Seat::Red));
    }
}

#[test]
fn events_tell_a_card_only_to_those_who_saw_it() {
    for (rules, is_open) in [("", false), ("development=open-row", true)] {
        let mut playout = playout(Layout::Variable, 4, rules);
        while !is_over(&playout.game) {
            playout.step();
        }
        for viewer in [None, Some(Seat::Red), Some(Seat::Blue)] {
            let (mut thefts, mut purchases) = (0, 0);
            for event in playout.game.events(viewer) {
                if let Event::Stole { thief, victim, card } = event {
                    assert_eq!(card.is_some(), viewer == Some(thief) || viewer == Some(victim));
                    thefts += 1;
                } else if let Event::Bought { seat, card, .. } = event {
                    assert_eq!(card.is_some(), is_open || viewer == Some(seat));
                    purchases += 1;
                }
            }
            assert!(thefts > 4 && purchases > 4);
        }
    }
}

#[test]
fn a_printed_position_starts_the_same_position() {
    let tables = [
        (Layout::Variable, 4, "auction=true"),
        (Layout::Beginner, 5, "turns=special-build"),
        (Layout::Greater, 6, "preset=greater"),
        (Layout::Variable, 2, "preset=strategy development=open-row target=99"),
        (Layout::Greater, 4, "preset=crucible"),
        (Layout::Variable, 4, "preset=knights"),
        (Layout::Greater, 5, "preset=knights turns=special-build"),
    ];
    for (layout, seats, rules) in tables {
        let (mut playout, mut compared) = (playout(layout, seats, rules), 0);
        for _ in 0..3000 {
            let mv = playout.choose();
            playout.game.play(mv).unwrap();
            if is_over(&playout.game) {
                break;
            } else if playout.game.view(None).phase() != Phase::Turn || playout.stream.below(12) > 0 {
                continue;
            }
            let mut record = playout.game.record().clone();
            let printed = serde_json::to_string(&playout.game.position()).unwrap();
            (record.start, record.moves) = (serde_json::from_str(&printed).unwrap(), Vec::new());
            let copy = Game::new(record, Seed([0; 32])).unwrap();
            let (mut position, original) = (copy.position(), playout.game.position());
            // A position does not say what was played, bought or built this turn, so within one it allows more.
            // It also forgets what a Merchant Fleet or a Commercial Harbour still allows.
            let is_from_a_card =
                |mv: &str| original.realm.is_some() && (mv.contains(" bank 2 ") || mv.contains(" offer "));
            assert!(original.legal.iter().all(|mv| position.legal.contains(mv) || is_from_a_card(mv)));
            if mv.action != Action::End {
                position.legal.clone_from(&original.legal);
            }
            assert_eq!(position, original);
            assert_eq!(copy.view(None).cards_for_sale(), playout.game.view(None).cards_for_sale());
            compared += 1;
        }
        assert!(compared > 10, "{rules}");
    }
}
