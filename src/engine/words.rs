//! Enums that the notation spells as words.

use std::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserializer, Serializer};

use crate::message::excerpt;

/// A word that is not one of those expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{word}\" is not {kind} ({})", expected.join(", "))]
pub struct UnknownWord {
    pub(crate) word: String,
    pub(crate) kind: &'static str,
    pub(crate) expected: &'static [&'static str],
}

/// The words of one enum. All enums are read by this one table's code, which keeps the download small.
pub(crate) struct Vocabulary {
    pub kind: &'static str,
    pub words: &'static [&'static str],
    /// For each word, what else is read as it.
    pub synonyms: &'static [&'static [&'static str]],
}

impl Vocabulary {
    #[inline(never)]
    pub(crate) fn find(&self, text: &str) -> Result<usize, UnknownWord> {
        let text = text.trim();
        let is_meant = |word: &&str| word.eq_ignore_ascii_case(text);
        (self.words.iter().zip(self.synonyms))
            .position(|(word, synonyms)| is_meant(word) || synonyms.iter().any(is_meant))
            .ok_or_else(|| UnknownWord { word: excerpt(text), kind: self.kind, expected: self.words })
    }
}

/// Hands a string to a parser. It hides the type that is parsed, so that all such types share one reader.
struct Text<'a> {
    parse: &'a mut dyn FnMut(&str) -> Result<(), String>,
    example: &'a dyn fmt::Display,
}

impl Visitor<'_> for Text<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "text such as \"{}\"", self.example)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        (self.parse)(text).map_err(E::custom)
    }
}

/// Reads a value from a string. `example` is shown to whoever wrote something other than a string.
pub(crate) fn read_text<'de, T, D>(deserializer: D, example: T) -> Result<T, D::Error>
where
    T: std::str::FromStr<Err: fmt::Display> + fmt::Display + Copy,
    D: Deserializer<'de>,
{
    let mut value = example;
    let mut parse = |text: &str| text.parse().map(|read| value = read).map_err(|error| format!("{error}"));
    deserializer.deserialize_str(Text { parse: &mut parse, example: &example })?;
    Ok(value)
}

pub(crate) fn write_text<S: Serializer>(serializer: S, value: &dyn fmt::Display) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&value.to_string())
}

/// Stores a type as the text of its `Display` and `FromStr`. It takes the type and any value of it.
macro_rules! serde_as_text {
    ($name:ty, $any:expr) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::words::write_text(serializer, self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::words::read_text(deserializer, $any)
            }
        }
    };
}

/// Declares an enum with one written word per variant, and synonyms that are read but never written.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident, $kind:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal $(| $synonym:literal)*,)+
    }) => {
        #[derive(Debug, Hash, PartialOrd, Ord, enum_map::Enum, enumset::EnumSetType)]
        #[enumset(no_ops)]
        $(#[$meta])*
        #[allow(missing_docs, reason = "the names say it")]
        pub enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $name {
            /// Every value, in the notation's order.
            pub const ALL: [Self; [$($word),+].len()] = [$(Self::$variant),+];

            /// The word that the notation writes.
            pub const fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.word())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::words::UnknownWord;

            fn from_str(text: &str) -> Result<Self, $crate::words::UnknownWord> {
                const VOCABULARY: &$crate::words::Vocabulary = &$crate::words::Vocabulary {
                    kind: $kind,
                    words: &[$($word),+],
                    synonyms: &[$(&[$($synonym),*]),+],
                };
                VOCABULARY.find(text).map(|index| Self::ALL[index])
            }
        }

        $crate::words::serde_as_text!($name, Self::ALL[0]);
    };
}

pub(crate) use {serde_as_text, words};
