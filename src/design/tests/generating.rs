use skerry_design::{Constraints, Design, LinkError, Recipe, Refused, Unmet, new_seed};
use skerry_engine::board::{Hex, Terrain};
use skerry_engine::{Layout, NewGame, Numbering, Preset, spirals};

use crate::support::{FRAMES, meets, open, tiles};

#[test]
fn without_constraints_it_is_the_engines_game() {
    for (preset, layout) in
        Preset::ALL.into_iter().flat_map(|preset| Layout::ALL.map(|layout| (preset, layout)))
    {
        for (seats, numbering) in (1..=7).flat_map(|seats| Numbering::ALL.map(|numbering| (seats, numbering)))
        {
            for seed in ["puffin", "", "Ünï çode!", "7"] {
                let mut game = NewGame::new(preset, layout, seats);
                let mut recipe = Recipe::new(seed, layout);
                (game.numbering, recipe.constraints.numbering) = (numbering, numbering);
                let design = Design::generate(recipe, preset.into(), seats);
                let record = design.clone().map(|design| design.record(preset).unwrap());
                assert_eq!(record, game.record(seed).map_err(Refused::Rules));
                design.iter().for_each(|design| assert_eq!(design.check(), Default::default()));
            }
        }
    }
}

fn island(design: &Design) -> Vec<Hex> {
    let main = design.board().hexes.iter().filter(|hex| !hex.outer && hex.terrain != Terrain::Sea);
    main.map(|hex| hex.at).collect()
}

fn on_numbers(constraints: Constraints) -> Constraints {
    Constraints { terrain_apart: false, ..constraints }
}

/// Each spiral laid by hand around deserts in the middle.
fn centred_spirals(design: &Design) -> impl Iterator<Item = Design> {
    spirals(&island(design)).into_iter().map(|path| {
        let is_large = path.len() > 19;
        let mut tokens = Layout::tokens(is_large).iter().copied();
        let mut record = design.record(design.rules().preset).unwrap();
        for at in path {
            let hex = record.board.hexes.iter_mut().find(|hex| hex.at == at).unwrap();
            let is_middle = at == Hex::new(0, 0) || (is_large && at == Hex::new(-1, 0));
            (hex.terrain, hex.number) =
                if is_middle { (Terrain::Desert, None) } else { (Terrain::Forest, tokens.next()) };
        }
        Design::from_record(&record).unwrap()
    })
}

fn is_spiral(design: &Design) -> bool {
    let island = island(design);
    let tokens = |path: &Vec<Hex>| path.iter().filter_map(|&at| design.hex(at)?.number).collect::<Vec<u8>>();
    spirals(&island).iter().any(|path| tokens(path) == Layout::tokens(island.len() > 19))
}

#[test]
fn every_mix_of_constraints_is_met_with_the_tiles_of_the_box() {
    for (frame, preset) in FRAMES.into_iter().flat_map(|frame| [(frame, "advanced"), (frame, "crucible")]) {
        let plain = open(&format!("{frame}&preset={preset}"));
        for mix in 0..128 {
            let has = |bit: u32| mix >> bit & 1 == 1;
            let spiral = has(0) && preset == "advanced";
            let constraints = Constraints {
                numbering: if has(0) { Numbering::Spiral } else { Numbering::Random },
                reds_apart: has(1),
                equals_apart: has(2),
                terrain_apart: has(3),
                desert_middle: has(4),
                max_dots: has(5).then_some(if spiral { 12 } else { 10 }),
                balanced: has(6),
            };
            let recipe = Recipe { seed: mix.to_string(), constraints, ..plain.recipe().unwrap().clone() };
            let made = Design::generate(recipe, plain.rules().clone(), plain.seats().len());
            // With the deserts in the middle there are only six spirals, and none may do.
            if spiral && has(4) && !centred_spirals(&plain).any(|one| meets(&one, on_numbers(constraints))) {
                let without_cap = Constraints { max_dots: None, ..on_numbers(constraints) };
                let is_the_cap = centred_spirals(&plain).any(|one| meets(&one, without_cap));
                assert_eq!(
                    made,
                    Err(if is_the_cap { Unmet::MaxDots(12) } else { Unmet::EqualsApart }.into())
                );
                continue;
            }
            let design = made.unwrap_or_else(|error| panic!("{frame} {constraints:?}: {error}"));
            assert!(meets(&design, constraints), "{}", design.link());
            assert_eq!(tiles(&design), tiles(&plain));
            assert_eq!(is_spiral(&design), spiral, "{}", design.link());
            assert!(!constraints.balanced || design.balance().percentile >= 90, "{}", design.link());
            assert_eq!(open(&design.link()), design);
        }
    }
}

#[test]
fn the_tightest_caps_are_met_from_any_seed() {
    for keys in [
        "seats=4&numbers=spiral&max_dots=11",
        "seats=6&numbers=spiral&max_dots=12",
        "seats=4&numbers=random&max_dots=9",
        "seats=6&numbers=random&max_dots=9",
        "seats=6&numbers=random&max_dots=9&desert_middle=true",
    ] {
        for seed in 0..40 {
            let design = open(&format!("seed={seed}&{keys}&equals_apart=true&terrain_apart=true"));
            assert!(meets(&design, design.recipe().unwrap().constraints));
        }
    }
}

#[test]
fn a_cap_that_cannot_be_met_is_named() {
    for (keys, cap) in [("numbers=spiral", 10), ("numbers=random", 7), ("numbers=random&seats=6", 0)] {
        let made = Design::from_link(&format!("{keys}&max_dots={cap}&equals_apart=true&terrain_apart=true"));
        assert_eq!(made, Err(LinkError::Refused(Unmet::MaxDots(cap).into())));
    }
}

#[test]
fn red_numbers_may_meet_when_that_is_allowed() {
    let boards = (0..20).map(|seed| open(&format!("seed={seed}&numbers=random&reds_apart=false")));
    assert!(boards.filter(|design| !meets(design, Constraints::default())).count() > 10);
}

#[test]
fn new_seeds_are_three_short_words_from_full_lists() {
    for list in 0..3 {
        let word = |byte| new_seed([byte; 3]).split('-').nth(list).unwrap().to_owned();
        let words: std::collections::BTreeSet<String> = (0..=255).map(word).collect();
        assert_eq!(words.len(), 64);
        assert!(
            words
                .iter()
                .all(|word| (2..=7).contains(&word.len()) && word.bytes().all(|b| b.is_ascii_lowercase()))
        );
    }
}
