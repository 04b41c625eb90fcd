//! A message that still lacks its subject.

use super::Value;

/// A message's id and its values. The teller adds `who`, and `you` for languages whose verbs depend on it.
pub(super) type Telling = (&'static str, Vec<(&'static str, Value)>);

macro_rules! telling {
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        ($id, vec![$((stringify!($name), $crate::t!(@value $name $($value)?))),*])
    };
}
pub(super) use telling;
