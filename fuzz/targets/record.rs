//! Any file is refused briefly, or is a game that plays on and is saved faithfully.

#![no_main]

use skerry_engine::{Game, Record};
use skerry_fuzz::{LONGEST_MESSAGE, SPARE_SEED, assert_reloads, play_on};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Record::read(bytes).and_then(|record| Game::new(record, SPARE_SEED)) {
        Ok(mut game) => {
            play_on(&mut game, 300, bytes);
            assert_reloads(&game);
        }
        Err(error) => assert!((10..LONGEST_MESSAGE).contains(&error.to_string().len()), "{error}"),
    }
});
