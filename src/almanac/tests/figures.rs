//! Runs every figure through the engine, and checks what its caption claims.

use std::collections::BTreeSet;

use skerry_almanac::Block;
use skerry_engine::record::MoveError;
use skerry_engine::{Game, Hand, Played, RecordError, Resource, Seat, Seed};

use skerry_languages::almanac::Block as Written;

use crate::{ENGLISH, SOURCES};

#[test]
fn every_claim_of_every_figure_holds() {
    let mut count = 0;
    for source in &*SOURCES {
        let body = ENGLISH.entry(&source.slug).unwrap().body.iter();
        let figures: Vec<_> = body
            .filter_map(|block| if let Block::Figure(figure) = block { Some(figure) } else { None })
            .collect();
        let claims: Vec<Vec<&str>> = (source.body.iter())
            .filter_map(|block| if let Written::Figure(figure) = block { Some(&figure.claims) } else { None })
            .map(|claims| claims.iter().map(String::as_str).collect())
            .collect();
        assert_eq!(figures.len(), claims.len(), "{}", source.slug);
        for (figure, claims) in figures.into_iter().zip(&claims) {
            let mut game =
                figure.game().unwrap_or_else(|| panic!("{}: the engine refuses a figure", source.slug));
            assert!(figure.marks(&game.scenario().board).is_some(), "{}", figure.caption);
            for claim in claims {
                check(&mut game, claim, claims, &format!("{}: {claim}", source.slug));
            }
            count += 1;
        }
    }
    assert!(count >= 12);
}

fn check(game: &mut Game, claim: &str, all: &[&str], label: &str) {
    let (word, rest) = claim.split_once(' ').unwrap();
    let (first, others) = rest.split_once(' ').unwrap_or((rest, ""));
    let position = game.position();
    let player = || position.players.get(&first.parse::<Seat>().unwrap()).unwrap();
    match word {
        "allow" => assert_eq!(after(game, rest).err(), None, "{label}"),
        "refuse" => match after(game, others) {
            Err(RecordError::Move { error: MoveError::Refused(why), .. }) => {
                assert_eq!(why.rule(), first, "{label}")
            }
            other => panic!("{label}: {:?}", other.map(drop)),
        },
        "only" => {
            let board = &game.scenario().board;
            let begins = |text: &String| text.starts_with(&format!("{rest} "));
            let allowed = all.iter().filter_map(|claim| claim.strip_prefix("allow "));
            let allowed = allowed.map(|text| Played::read(text, board).unwrap().mv.write(board));
            let legal: BTreeSet<String> =
                position.legal.iter().filter(|text| begins(text)).cloned().collect();
            assert!(!legal.is_empty(), "{label}");
            assert_eq!(legal, allowed.filter(begins).collect(), "{label}");
        }
        "gives" => {
            let (text, gains) = rest.split_once(" = ").unwrap();
            let later = after(game, text).expect(label);
            for &(seat, _) in position.players.iter() {
                let gain =
                    gains.split(", ").find_map(|gain| gain.strip_prefix(seat.word())).unwrap_or_default();
                assert_eq!(hand(&later, seat).without(hand(game, seat)), cards(gain), "{label}: {seat}");
            }
        }
        "then" => *game = after(game, rest).expect(label),
        "hand" => assert_eq!(hand(game, first.parse().unwrap()), cards(others), "{label}"),
        "length" => assert_eq!(player().road_length.to_string(), others, "{label}"),
        "points" => assert_eq!(player().points.to_string(), others, "{label}"),
        "target" => assert_eq!(game.scenario().rules.target.to_string(), rest, "{label}"),
        "longest" => assert_eq!(position.longest_road.map_or("nobody", Seat::word), rest, "{label}"),
        "number" => {
            let number = game.view(None).number(game.scenario().board.hex(first.parse().unwrap()).unwrap());
            assert_eq!(number.map_or("blank".into(), |number| number.to_string()), others, "{label}");
        }
        "rates" => {
            let rates = game.view(None).rates(first.parse().unwrap()).0.map(|rate| rate.to_string());
            assert_eq!(rates[..Resource::BASIC.len()].join(" "), others, "{label}");
        }
        _ => panic!("{label}: there is no such claim"),
    }
}

/// The game one move on. Replaying a record is the only way to dictate the dice.
fn after(game: &Game, text: &str) -> Result<Game, RecordError> {
    let mut record = game.record().clone();
    record.moves.push(text.into());
    Game::new(record, Seed([0; 32]))
}

fn hand(game: &Game, seat: Seat) -> Hand {
    game.view(Some(seat)).hand(seat).unwrap()
}

fn cards(words: &str) -> Hand {
    words.split_whitespace().map(|word| word.parse::<Resource>().unwrap()).collect()
}
