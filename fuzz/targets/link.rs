//! Any link is refused briefly, or is a design that can be drawn, shared again and, if it passes its checks, played.

#![no_main]

use skerry_design::Design;
use skerry_engine::{Game, Seed};
use skerry_fuzz::{LONGEST_MESSAGE, SPARE_SEED, assert_reloads, play_on};

/// A code around any body. A fuzzer would never guess the checksum, and so never reach the bits behind it.
fn sealed(body: &str) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let [high, low] = [body.len() / 64, body.len()].map(|six| char::from(DIGITS[six % 64]));
    let code = format!("1{high}{low}{body}");
    format!("board={code}{}", &Seed::from_text(&code).to_string()[..8])
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let design = match Design::from_link(&text.strip_prefix('!').map_or_else(|| text.to_string(), sealed)) {
        Ok(design) => design,
        Err(error) => return assert!(error.to_string().len() < LONGEST_MESSAGE, "{error}"),
    };
    let again = Design::from_link(&design.saved()).expect("a saved design is read");
    assert_eq!(
        (again.board(), again.rules(), again.seats(), again.locks()),
        (design.board(), design.rules(), design.seats(), design.locks())
    );
    assert!(design.drawing().is_some());
    // Scoring is slow, so few inputs get it.
    if bytes.iter().fold(0, |all, byte| all ^ byte) % 32 == 0 {
        assert!(design.balance().percentile < 100);
    }
    let record = design.record(design.rules().preset);
    assert_eq!(record.is_ok(), design.check().errors.is_empty());
    if let Ok(record) = record {
        let mut game = Game::new(record, SPARE_SEED).expect("a checked design starts a game");
        play_on(&mut game, 300, bytes);
        assert_reloads(&game);
    }
});
