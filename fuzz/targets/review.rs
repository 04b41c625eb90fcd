//! Any code of a game is refused briefly, or is a record that replays and can be shared again.

#![no_main]

use skerry_engine::{Game, Seed};
use skerry_fuzz::{LONGEST_MESSAGE, SPARE_SEED, assert_reloads};
use skerry_review::link::{LinkError, decode, encode};

/// A code around any body. A fuzzer would never guess the checksum, and so never reach the bits behind it.
fn sealed(body: &str) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let length: String =
        [12, 6, 0].into_iter().map(|shift| char::from(DIGITS[body.len() >> shift & 63])).collect();
    let code = format!("1{length}{body}");
    format!("{code}{}", &Seed::from_text(&code).to_string()[..8])
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let record = match decode(&text.strip_prefix('!').map_or_else(|| text.to_string(), sealed)) {
        Ok(record) => record,
        Err(error) => return assert!(error.to_string().len() < LONGEST_MESSAGE, "{error}"),
    };
    let game = Game::new(record.clone(), SPARE_SEED).expect("a decoded record replays");
    assert_reloads(&game);
    match encode(&record) {
        Ok(code) => {
            let again = Game::new(decode(&code).expect("a written code is read"), SPARE_SEED).unwrap();
            assert_eq!(again.record(), game.record());
        }
        Err(error) => assert_eq!(error, LinkError::TooLong),
    }
});
