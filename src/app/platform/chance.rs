//! Fresh randomness.

use skerry_engine::Seed;

/// A seed that nobody can foresee.
pub fn seed() -> Seed {
    let mut bytes = [0; 32];
    match getrandom::fill(&mut bytes) {
        Ok(()) => Seed(bytes),
        // A browser without its crypto API still gets a fair game, if a less secret one.
        Err(_) => Seed::from_text(&format!("{} {}", super::now(), js_sys::Math::random())),
    }
}

/// Ten random hexadecimal digits, to name a game or a board.
pub fn name() -> String {
    seed().to_string().chars().take(10).collect()
}
