use skerry_engine::{Game, Resource, Seat};
use skerry_review::{Channel, Timeline, ledger};

use crate::games::{fresh, of_preset, played_at_random};
use crate::support::{gilded, play_on, restarted, small_table, variants};

/// Checks the books every few moves, and notes the channels that were used.
fn audit(game: &mut Game, name: &str, used: &mut Vec<Channel>) {
    for stretch in 0..8 {
        let accounts = ledger(&Timeline::new(game));
        for seat in Seat::ALL {
            assert_eq!(accounts[seat].balance(), game.view(None).hand_size(seat), "{name}, {seat}");
            used.extend(
                Channel::ALL.iter().filter(|&&it| accounts[seat].gained(it) + accounts[seat].lost(it) > 0),
            );
        }
        for channel in [Channel::Trades, Channel::Theft] {
            let net = accounts.values().map(|it| i64::from(it.gained(channel)) - i64::from(it.lost(channel)));
            assert_eq!(net.sum::<i64>(), 0, "{name}");
        }
        play_on(game, 1 + 31 * stretch, &format!("{name} {stretch}"));
    }
}

#[test]
fn the_ledger_adds_up_to_the_hands() {
    let mut used = Vec::new();
    for (index, variant) in variants().iter().enumerate() {
        for round in 0..4 {
            let name = format!("ledger {index} {round}");
            let mut game = gilded(variant, &name);
            audit(&mut game, &name, &mut used);
            audit(&mut restarted(&game), &name, &mut used);
        }
    }
    assert_eq!(Channel::ALL.iter().find(|channel| !used.contains(channel)), None);
}

#[test]
fn the_kinds_add_up_to_the_last_hands_and_a_stolen_one_is_secret_until_the_end() {
    let net = |account: &skerry_review::Account, kind| -> i64 {
        Channel::ALL
            .iter()
            .map(|&it| i64::from(account.gained_of(it, kind)) - i64::from(account.lost_of(it, kind)))
            .sum()
    };
    for preset in [skerry_engine::Preset::Advanced, skerry_engine::Preset::Knights] {
        let game = played_at_random(fresh(&of_preset(preset, 3), "kinds"), "kinds");
        let whole = Timeline::new(&game);
        let (ended, unfinished) =
            (ledger(&whole), Game::new(whole.cut(whole.last() - 1), skerry_engine::Seed([0; 32])));
        let so_far = ledger(&Timeline::new(&unfinished.unwrap()));
        for &seat in game.view(None).order().iter() {
            let hand = game.view(None).hand(seat).unwrap();
            assert_eq!(
                Resource::ALL.map(|kind| net(&ended[seat], Some(kind))),
                Resource::ALL.map(|kind| i64::from(hand[kind]))
            );
            assert_eq!(ended[seat].gained_of(Channel::Theft, None), 0);
            assert!(so_far[seat].gained(Channel::Theft) > 0);
            assert_eq!(so_far[seat].gained_of(Channel::Theft, None), so_far[seat].gained(Channel::Theft));
        }
    }
}

#[test]
fn each_card_is_entered_under_its_own_channel() {
    let moves = [
        "red roll 4 4",
        "red trade blue wood wood for brick",
        "red bank 4 wood wool",
        "red monopoly ore",
        "red buy knight",
        "red road 0,0:NE",
        "red end",
        "blue roll 3 4",
        "blue discard wheat wheat wheat wheat",
        "blue robber 0,0 red brick",
        "blue end",
        "red roll 3 3",
    ];
    let red = r#", "hand": {"wood": 7, "wheat": 1}, "cards": ["monopoly"]"#;
    let game = small_table("", red, r#", "hand": {"wheat": 6, "ore": 2}"#, &moves);
    let accounts = ledger(&Timeline::new(&game));
    let lines = |seat: Seat| {
        let all = Channel::ALL.map(|it| (it, accounts[seat].gained(it), accounts[seat].lost(it)));
        all.into_iter().filter(|(_, gained, lost)| gained + lost > 0).collect::<Vec<_>>()
    };
    use Channel::*;
    assert_eq!(
        lines(Seat::Red),
        [
            (Start, 8, 0),
            (Production, 2, 0),
            (Trades, 1, 2),
            (Bank, 1, 4),
            (Development, 2, 0),
            (Theft, 0, 1),
            (Building, 0, 2),
            (Buying, 0, 3)
        ]
    );
    assert_eq!(
        lines(Seat::Blue),
        [
            (Start, 8, 0),
            (Production, 1, 0),
            (Trades, 2, 1),
            (Development, 0, 2),
            (Theft, 1, 0),
            (Discards, 0, 4)
        ]
    );
    assert_eq!([Seat::Red, Seat::Blue].map(|seat| accounts[seat].blocked()), [2, 0]);
}
