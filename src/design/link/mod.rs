//! A design as the text after the `#` of an address, and as the text that is saved.

mod bits;
mod chart;
mod code;
mod keys;
mod text;

use skerry_engine::{Layout, Preset, RulesDraft};

use crate::{Constraints, Design, Edit, Recipe, Refused};
use keys::{Keys, Value};

/// The longest text that is read. No design's link is a third as long, which leaves room for percent-encoding.
pub const MAX_LINK_BYTES: usize = 12_000;
/// A board whose seed makes a longer link than this gets a code.
const LONGEST_SEED_LINK: usize = 2_000;

/// Why text is not a design. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum LinkError {
    #[error("The link holds no board.")]
    Empty,
    #[error("The link is too long to be a board.")]
    TooLong,
    #[error("The link has been cut off. Ask for the whole of it.")]
    CutOff,
    #[error("The link has been altered on its way, so its board cannot be trusted.")]
    Altered,
    #[error("The link comes from a newer version of Skerry.")]
    Newer,
    /// A key that is unknown, repeated, out of place or has a bad value.
    #[error("The link's \"{0}\" cannot be read: {advice}.", advice = advice(.0))]
    BadKey(String),
    #[error(transparent)]
    Refused(#[from] Refused),
}

impl LinkError {
    /// For [`BadKey`](Self::BadKey), what would make that key right.
    #[doc(hidden)]
    pub fn advice(key: &str) -> String {
        advice(key)
    }

    fn bad_key(key: &str) -> Self {
        Self::BadKey(key.chars().take(30).collect())
    }
}

/// What would make a key right, whether it was repeated, out of place or had a bad value.
fn advice(key: &str) -> String {
    let wanted = match key {
        "board" => return "it may come only once".to_owned(),
        "esc" => return "it may come only once, after a seed".to_owned(),
        "locks" => return "it may come once, as hexes of the board counted from 0, such as 9-12".to_owned(),
        "seed" => "any text".to_owned(),
        _ => {
            let (mut recipe, mut rules, mut seats) =
                (Recipe::new("", Layout::Variable), RulesDraft::default(), 0);
            let mut map = None;
            let keys = keys::of_recipe(&mut recipe, &mut rules, &mut seats, &mut map);
            let Some((_, value)) = keys.iter().find(|(name, _)| *name == key) else {
                return "this version of Skerry knows no such key".to_owned();
            };
            value.wanted(key)
        }
    };
    format!("a link without \"board\" may give it once, as {wanted}")
}

fn default_preset(layout: Layout) -> Preset {
    if layout == Layout::Greater { Preset::Greater } else { Preset::Advanced }
}

fn push_changed(link: &mut String, keys: Keys, defaults: Keys) {
    for ((key, value), (_, default)) in keys.into_iter().zip(defaults) {
        if value.text() != default.text() {
            *link += &format!("&{key}={}", value.text());
        }
    }
}

impl Design {
    /// The fragment, without its `#`: the recipe of a generated board, or else a code. Locks are left out.
    pub fn link(&self) -> String {
        let link = self.recipe.as_ref().map(|recipe| self.seed_link(recipe));
        link.filter(|link| link.len() <= LONGEST_SEED_LINK)
            .unwrap_or_else(|| format!("board={}", code::write(self)))
    }

    fn seed_link(&self, recipe: &Recipe) -> String {
        // The seed comes first, out of reach of whatever happens to a link's end.
        let (seed, marker) = text::seed_keys(&recipe.seed);
        let mut link = format!("{seed}{marker}&layout={}&seats={}", recipe.layout, self.seats.len());
        link.extend(self.map().map(|map| format!("&map={map}")));
        let (mut rules, mut usual) = (self.rules.clone(), default_preset(recipe.layout).into());
        push_changed(&mut link, keys::of_rules(&mut rules), keys::of_rules(&mut usual));
        let (mut constraints, mut usual) = (recipe.constraints, Constraints::default());
        push_changed(&mut link, keys::of_constraints(&mut constraints), keys::of_constraints(&mut usual));
        link
    }

    /// The text to store: the link, and the locks. [`Design::from_link`] reads it.
    pub fn saved(&self) -> String {
        let hexes = (0..=u8::MAX).zip(&self.board.hexes);
        let locks: Vec<u8> =
            hexes.filter(|(_, hex)| self.locks.contains(&hex.at)).map(|(nth, _)| nth).collect();
        if locks.is_empty() { self.link() } else { format!("{}&locks={}", self.link(), locks.text()) }
    }

    /// Reads a fragment, with or without its `#` and the address before it.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        if link.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let mut pairs = text::pairs(link)?;
        if pairs.is_empty() {
            return Err(LinkError::Empty);
        }
        let mut take =
            |key: &str| pairs.iter().position(|pair| pair.0 == key).map(|place| pairs.remove(place).1);
        let (code, locks, _) = (take("board"), take("locks"), take("esc"));
        let mut design = match (code, pairs.first()) {
            (Some(_), Some((key, _))) => return Err(LinkError::bad_key(key)),
            (Some(code), None) => code::read(&code)?,
            (None, _) => from_recipe(&pairs)?,
        };
        let mut locked: Vec<u8> = Vec::new();
        locks.map_or(Some(()), |locks| locked.read(&locks)).ok_or_else(|| LinkError::bad_key("locks"))?;
        for nth in locked {
            let hex = design.board.hexes.get(usize::from(nth)).ok_or_else(|| LinkError::bad_key("locks"))?;
            design.change(Edit::Lock(hex.at, true))?;
        }
        Ok(design)
    }
}

fn from_recipe(pairs: &[(String, String)]) -> Result<Design, LinkError> {
    let mut recipe = Recipe::new("skerry", Layout::Variable);
    let (mut rules, mut seats, mut map) = (RulesDraft::default(), 4u8, None);
    if let Some((_, seed)) = pairs.iter().find(|(key, _)| key == "seed") {
        recipe.seed.clone_from(seed);
    }
    let mut keys = keys::of_recipe(&mut recipe, &mut rules, &mut seats, &mut map);
    for (key, text) in pairs.iter().filter(|(key, _)| key != "seed") {
        let known = keys.iter_mut().find(|(name, _)| name == key);
        known.and_then(|(_, value)| value.read(text)).ok_or_else(|| LinkError::bad_key(key))?;
    }
    let has = |key: &str| pairs.iter().any(|pair| pair.0 == key);
    if !has("preset") {
        rules.preset = default_preset(recipe.layout);
    } else if !has("layout") && rules.preset == Preset::Greater {
        recipe.layout = Layout::Greater;
    }
    Ok(Design::deal(map, recipe, rules, seats.into())?)
}
