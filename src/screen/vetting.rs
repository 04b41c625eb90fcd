//! Checking that sights from another device name only places that their board has.
//!
//! Ids lie all through a state and its events. Serialising visits every one, whatever is added to those later.

use std::fmt::Error;

use serde::ser::{self, Serialize, Serializer};
use skerry_engine::board::Board;

pub fn fits(value: &impl Serialize, board: &Board) -> bool {
    let counts = [
        ("Hex", board.hexes().count()),
        ("Corner", board.corners().count()),
        ("Side", board.sides().count()),
    ];
    value.serialize(&mut Visitor { counts, within: Within::Other }).is_ok()
}

struct Visitor {
    counts: [(&'static str, usize); 3],
    within: Within,
}

/// What the next number is, with how many places there are for it.
#[derive(Clone, Copy)]
enum Within {
    Id(usize),
    Set(usize),
    Other,
}

type Verdict = Result<(), Error>;

macro_rules! passes {
    ($($method:ident($($kind:ty),*) $(-> $inner:ident)?;)*) => {$(passes!(@one $method($($kind),*) $($inner)?);)*};
    (@one $method:ident($($kind:ty),*)) => { fn $method(self, $(_: $kind),*) -> Verdict { Ok(()) } };
    (@one $method:ident($($kind:ty),*) value) => {
        fn $method<T: ?Sized + Serialize>(self, $(_: $kind,)* value: &T) -> Verdict { value.serialize(self) }
    };
    (@one $method:ident($($kind:ty),*) parts) => { fn $method(self, $(_: $kind),*) -> Result<Self, Error> { Ok(self) } };
}

macro_rules! visits_parts {
    ($($compound:ident { $($method:ident($($kind:ty)?)),* })*) => {$(
        impl ser::$compound for &mut Visitor {
            type Ok = ();
            type Error = Error;

            $(fn $method<T: ?Sized + Serialize>(&mut self, $(_: $kind,)? value: &T) -> Verdict { value.serialize(&mut **self) })*

            fn end(self) -> Verdict { Ok(()) }
        }
    )*};
}

visits_parts! {
    SerializeSeq { serialize_element() }
    SerializeTuple { serialize_element() }
    SerializeTupleStruct { serialize_field() }
    SerializeTupleVariant { serialize_field() }
    SerializeMap { serialize_key(), serialize_value() }
    SerializeStruct { serialize_field(&'static str) }
    SerializeStructVariant { serialize_field(&'static str) }
}

impl Serializer for &mut Visitor {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    fn serialize_newtype_struct<T: ?Sized + Serialize>(self, name: &'static str, value: &T) -> Verdict {
        self.within =
            match self.counts.iter().find_map(|&(place, count)| Some((name.strip_prefix(place)?, count))) {
                Some(("Id", count)) => Within::Id(count),
                Some(("Set", count)) => Within::Set(count),
                _ => Within::Other,
            };
        value.serialize(&mut *self)?;
        self.within = Within::Other;
        Ok(())
    }

    fn serialize_u64(self, number: u64) -> Verdict {
        let fits = match self.within {
            Within::Id(count) => number < count as u64,
            Within::Set(count) => {
                self.within = Within::Set(count.saturating_sub(64));
                64 - number.leading_zeros() as usize <= count
            }
            Within::Other => true,
        };
        if fits { Ok(()) } else { Err(Error) }
    }

    fn serialize_u8(self, number: u8) -> Verdict {
        self.serialize_u64(number.into())
    }

    fn serialize_u16(self, number: u16) -> Verdict {
        self.serialize_u64(number.into())
    }

    passes! {
        serialize_bool(bool); serialize_i8(i8); serialize_i16(i16); serialize_i32(i32); serialize_i64(i64);
        serialize_u32(u32); serialize_f32(f32); serialize_f64(f64); serialize_char(char); serialize_str(&str);
        serialize_bytes(&[u8]); serialize_none(); serialize_unit(); serialize_unit_struct(&'static str);
        serialize_unit_variant(&'static str, u32, &'static str);
        serialize_some() -> value;
        serialize_newtype_variant(&'static str, u32, &'static str) -> value;
        serialize_seq(Option<usize>) -> parts;
        serialize_tuple(usize) -> parts;
        serialize_tuple_struct(&'static str, usize) -> parts;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> parts;
        serialize_map(Option<usize>) -> parts;
        serialize_struct(&'static str, usize) -> parts;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> parts;
    }
}
