//! The keys of the rules and of the constraints, as text and as bits.

use skerry_engine::record::wanted_number;
use skerry_engine::{Development, Layout, Map, Numbering, Preset, Production, RulesDraft, Turns};

use super::bits::{Reader, Writer};
use crate::{Constraints, Recipe};

/// A value that a link can carry.
pub(super) trait Value {
    fn text(&self) -> String;
    /// What it may be under `key`, in a player's words.
    fn wanted(&self, key: &str) -> String;
    fn read(&mut self, text: &str) -> Option<()>;
    fn pack(&self, out: &mut Writer);
    fn unpack(&mut self, bits: &mut Reader) -> Option<()>;
}

/// One that is a word or a number, and can stand inside an `Option`.
pub(super) trait Plain: Value + Sized {
    const BLANK: Self;
}

fn one_of(words: &[&str]) -> String {
    format!("one of {}", words.join(", "))
}

macro_rules! plain {
    ($($kind:ty: $from_number:expr, $blank:expr, $wanted:expr;)+) => {$(
        impl Plain for $kind {
            const BLANK: Self = $blank;
        }

        impl Value for $kind {
            fn text(&self) -> String {
                self.to_string()
            }

            fn wanted(&self, key: &str) -> String {
                $wanted(key)
            }

            fn read(&mut self, text: &str) -> Option<()> {
                text.parse().ok().map(|value| *self = value)
            }

            fn pack(&self, out: &mut Writer) {
                out.number(*self as usize);
            }

            fn unpack(&mut self, bits: &mut Reader) -> Option<()> {
                bits.number().and_then($from_number).map(|value| *self = value)
            }
        }
    )+};
    ($($words:ty),+) => {
        plain! { $($words: |nth| Self::ALL.get(nth).copied(), Self::ALL[0], |_| one_of(&Self::ALL.map(Self::word));)+ }
    };
}

plain! {
    u8: |number| u8::try_from(number).ok(), 0, wanted_number;
    bool: |number| [false, true].get(number).copied(), false, |_| one_of(&["true", "false"]);
}
plain!(Preset, Layout, Map, Numbering, Production, Development, Turns);

impl Plain for Vec<u8> {
    const BLANK: Self = Vec::new();
}

impl Value for Vec<u8> {
    fn text(&self) -> String {
        let numbers: Vec<String> = self.iter().map(Value::text).collect();
        if numbers.is_empty() { "none".to_owned() } else { numbers.join("-") }
    }

    fn wanted(&self, _: &str) -> String {
        "numbers such as 2-3-4, or none".to_owned()
    }

    fn read(&mut self, text: &str) -> Option<()> {
        let numbers = text.split(['-', ',']).filter(|_| text != "none").map(|number| number.parse().ok());
        numbers.collect::<Option<_>>().map(|numbers| *self = numbers)
    }

    fn pack(&self, out: &mut Writer) {
        out.number(self.len());
        self.iter().for_each(|number| number.pack(out));
    }

    fn unpack(&mut self, bits: &mut Reader) -> Option<()> {
        *self = vec![0; bits.number()?];
        self.iter_mut().try_for_each(|number| number.unpack(bits))
    }
}

impl<T: Plain> Value for Option<T> {
    fn text(&self) -> String {
        self.as_ref().map(Value::text).unwrap_or_default()
    }

    fn wanted(&self, key: &str) -> String {
        T::BLANK.wanted(key)
    }

    fn read(&mut self, text: &str) -> Option<()> {
        self.insert(T::BLANK).read(text)
    }

    fn pack(&self, out: &mut Writer) {
        out.flag(self.is_some());
        self.iter().for_each(|value| value.pack(out));
    }

    fn unpack(&mut self, bits: &mut Reader) -> Option<()> {
        if bits.flag()? { self.insert(T::BLANK).unpack(bits) } else { Some(()) }
    }
}

pub(super) type Keys<'a> = Vec<(&'static str, &'a mut dyn Value)>;

/// Codes hold the keys in this order, so a new one goes last.
pub(super) fn of_rules(rules: &mut RulesDraft) -> Keys<'_> {
    vec![
        ("preset", &mut rules.preset),
        ("target", &mut rules.target),
        ("hand_limit", &mut rules.hand_limit),
        ("production", &mut rules.production),
        ("development", &mut rules.development),
        ("turns", &mut rules.turns),
        ("ships", &mut rules.ships),
        ("cities", &mut rules.cities),
        ("bag", &mut rules.bag),
        ("friendly_robber", &mut rules.friendly_robber),
        ("tournament_start", &mut rules.tournament_start),
        ("auction", &mut rules.auction),
        ("soldier_timing", &mut rules.soldier_timing),
        ("harbourmaster", &mut rules.harbourmaster),
        ("player_trades", &mut rules.player_trades),
    ]
}

pub(super) fn of_constraints(constraints: &mut Constraints) -> Keys<'_> {
    vec![
        ("numbers", &mut constraints.numbering),
        ("reds_apart", &mut constraints.reds_apart),
        ("equals_apart", &mut constraints.equals_apart),
        ("terrain_apart", &mut constraints.terrain_apart),
        ("desert_middle", &mut constraints.desert_middle),
        ("max_dots", &mut constraints.max_dots),
        ("balanced", &mut constraints.balanced),
    ]
}

/// Every key of a seed link but the seed.
pub(super) fn of_recipe<'a>(
    recipe: &'a mut Recipe,
    rules: &'a mut RulesDraft,
    seats: &'a mut u8,
    map: &'a mut Option<Map>,
) -> Keys<'a> {
    let mut keys = of_rules(rules);
    keys.extend(of_constraints(&mut recipe.constraints));
    keys.push(("layout", &mut recipe.layout));
    keys.push(("seats", seats));
    keys.push(("map", map));
    keys
}
