//! A sight holds all that its viewer may know, and nothing else.

use skerry_engine::knights::{Progress, Track};
use skerry_engine::{
    Action, DevCard, Game, Layout, NewGame, Piece, Preset, Record, Resource, Seat, Seed, Stream, View,
};
use skerry_table::{Arrangements, Table};

const MOVES: usize = 500;
/// How many later moves two games are followed for, once they have parted in secret.
const SEQUEL: usize = 12;

fn new_game(preset: Preset, seats: usize) -> Game {
    let layout = if preset == Preset::Greater { Layout::Greater } else { Layout::Variable };
    let mut new = NewGame::new(preset, layout, seats);
    new.rules.auction = Some(true);
    Game::new(new.record("secrets").unwrap(), Seed::from_text(preset.word())).unwrap()
}

fn legal(view: View<'_>) -> Vec<skerry_engine::Move> {
    let mut moves = Vec::new();
    view.legal(&mut moves);
    moves
}

/// Random, but keen on cards, since they are the secrets. False once the game is over.
fn play_on(game: &mut Game, stream: &mut Stream) -> bool {
    let Some(seat) = game.view(None).waiting().iter().next() else { return false };
    let view = game.view(Some(seat));
    let discard = view.hand(seat).unwrap().cards().take(view.discard_owed(seat).into()).collect();
    let moves = legal(view);
    let keen = moves.iter().copied().find(|mv| {
        matches!(mv.action, Action::Buy | Action::Knights(skerry_engine::knights::Deed::Improve { .. }))
    });
    game.play(keen.or_else(|| stream.pick(&moves)).unwrap_or(seat.does(Action::Discard(discard)))).unwrap();
    true
}

fn viewers(game: &Game) -> Vec<Option<Seat>> {
    game.view(None).order().iter().copied().map(Some).chain([None]).collect()
}

fn bytes(game: &Game, viewer: Option<Seat>) -> String {
    // The moves that a table makes by itself are dealt from the secrets, so such a moment is never shown.
    serde_json::to_string(&Table::new(game.clone(), Arrangements::default()).sight(viewer, None)).unwrap()
}

/// The record up to move `at`, with that move's last word changed. It is where every secret outcome or pick stands.
fn twins(record: &Record, at: usize) -> Vec<Record> {
    let (stem, last) = record.moves[at].rsplit_once(' ').unwrap();
    let has_secret =
        ["robber", "pirate", "steal", "buy", "pick", "draw", "scrap", "give", "take", "seize", "offer"]
            .contains(&stem.split(' ').nth(1).unwrap_or_default());
    let words = Resource::ALL.map(Resource::word).into_iter().chain(DevCard::ALL.map(DevCard::word));
    let words = words.chain(Progress::ALL.map(Progress::word)).chain(["1", "2"]);
    let twin = |word: &str| {
        let mut twin = record.clone();
        twin.moves[at] = format!("{stem} {word}");
        twin
    };
    words.filter(|&word| has_secret && word != last).map(twin).collect()
}

fn cut(record: &Record, moves: usize) -> Option<Game> {
    let mut record = record.clone();
    record.moves.truncate(moves);
    Game::new(record, Seed([0; 32])).ok()
}

/// Whether the rule books keep a move's card from `viewer`, going by the move's words alone.
fn is_kept_from(written: &str, viewer: Option<Seat>) -> bool {
    let words: Vec<&str> = written.split(' ').collect();
    let is_secret = ["robber", "pirate", "steal", "buy", "draw"].contains(&words[1]);
    let is_shown_at_once = words.contains(&"printer") || words.contains(&"constitution");
    let is_party = viewer.is_some_and(|seat| words.contains(&seat.word()));
    is_secret && !is_shown_at_once && !is_party
}

/// Whether the rules tell `viewer` the same of both games. A Spy or a Master Merchant is shown cards, with no event.
fn look_alike(one: &Game, other: &Game, viewer: Option<Seat>) -> bool {
    let shown = |game: &Game| {
        let view = game.view(viewer);
        view.order()
            .iter()
            .map(|&seat| (view.hand(seat), view.progress_cards(seat), view.auction_position(seat)))
            .collect::<Vec<_>>()
    };
    one.events(viewer).eq(other.events(viewer))
        && shown(one) == shown(other)
        && one.view(None).phase() == other.view(None).phase()
}

#[test]
fn games_that_differ_only_in_a_secret_give_the_same_bytes() {
    for (preset, seats) in Preset::ALL.into_iter().flat_map(|preset| [(preset, 4), (preset, 5)]) {
        let (mut game, mut stream) = (new_game(preset, seats), Seed::from_text("moves").stream(0));
        while game.record().moves.len() < MOVES && play_on(&mut game, &mut stream) {}
        let (record, mut alike, mut told_apart) = (game.record(), 0, 0);
        for at in 0..record.moves.len() {
            let Some(twin) = twins(record, at).into_iter().find(|twin| cut(twin, at + 1).is_some()) else {
                continue;
            };
            for moves in [at + 1, at + 2, at + SEQUEL] {
                let (Some(one), Some(other)) = (cut(record, moves), cut(&twin, moves)) else { continue };
                for viewer in viewers(&one).into_iter().filter(|_| one.view(None).automatic_move().is_none())
                {
                    let is_same = bytes(&one, viewer) == bytes(&other, viewer);
                    if moves == at + 1 && !one.view(None).is_over() && !other.view(None).is_over() {
                        let is_outsider =
                            [record, &twin].iter().all(|record| is_kept_from(&record.moves[at], viewer));
                        assert!(is_same || !is_outsider, "{preset}, {} leaks to {viewer:?}", twin.moves[at]);
                    }
                    assert_eq!(
                        is_same,
                        look_alike(&one, &other, viewer),
                        "{preset}, {}, {viewer:?}",
                        twin.moves[at]
                    );
                    *(if is_same { &mut alike } else { &mut told_apart }) += 1;
                }
            }
        }
        assert!(alike >= 20 && told_apart >= 5, "{preset} was hardly tried: {alike}, {told_apart}");
    }
}

/// Everything of a view that could depend on what is hidden.
fn answers(view: View<'_>) -> String {
    let of_seat = |&seat: &Seat| {
        let cards = (
            view.hand(seat),
            view.hand_size(seat),
            view.cards(seat),
            view.card_count(seat),
            view.score(seat),
        );
        let progress = (
            view.progress_cards(seat),
            view.progress_counts(seat),
            view.point_cards(seat).collect::<Vec<_>>(),
        );
        let owed = (view.discard_owed(seat), view.gift_size(seat), view.auction_position(seat));
        format!("{cards:?} {progress:?} {owed:?}")
    };
    let seats: Vec<String> = view.order().iter().map(of_seat).collect();
    let decks = (
        view.cards_for_sale(),
        view.unseen_cards(),
        Track::ALL.map(|track| view.deck_size(track)),
        view.sheltered(),
    );
    let may = (
        Piece::ALL.map(|it| view.can_build(it)),
        DevCard::ALL.map(|it| view.can_play(it)),
        view.check(Action::Buy),
    );
    let progress = Progress::ALL
        .map(|card| (view.can_play_progress(card), view.rules().has_knights() && view.would_be_wasted(card)));
    format!("{seats:?} {decks:?} {may:?} {progress:?} {:?}", legal(view))
}

#[test]
fn a_sight_that_has_been_sent_answers_as_the_game_does() {
    for preset in Preset::ALL {
        let (mut game, mut stream) = (new_game(preset, 4), Seed::from_text("moves").stream(0));
        while game.record().moves.len() < MOVES && play_on(&mut game, &mut stream) {
            let viewer = stream.pick(&viewers(&game)).unwrap();
            let sent = serde_json::to_string(&game.view(viewer).knowledge()).unwrap();
            let received: skerry_engine::Knowledge = serde_json::from_str(&sent).unwrap();
            assert_eq!(answers(received.view(game.scenario())), answers(game.view(viewer)), "{preset}");
        }
    }
}

#[test]
fn the_seed_is_in_no_sight_until_the_end() {
    let (mut game, mut stream) = (new_game(Preset::Simple, 4), Seed::from_text("moves").stream(0));
    let seed = game.record().seed.unwrap().to_string();
    assert!(!bytes(&game, Some(Seat::Red)).contains(&seed));
    while play_on(&mut game, &mut stream) {}
    assert!(bytes(&game, None).contains(&seed));
}
