//! Seats, and the order in which they play.

use crate::words::words;

words! {
    /// A player, known by colour.
    Seat, "a seat" {
        Red = "red",
        Blue = "blue",
        White = "white",
        Orange = "orange",
        Green = "green",
        Brown = "brown",
    }
}

/// One value for each colour, seated or not.
pub type BySeat<T> = enum_map::EnumMap<Seat, T>;
/// A set of seats.
pub type Seats = enumset::EnumSet<Seat>;

/// The first three seats of each set, by the set's bits.
pub(crate) static FIRST_THREE: [[Option<Seat>; 3]; 64] = {
    let (mut table, mut index) = ([[None; 3]; 64], 0_usize);
    while index < 64 * 6 {
        let (set, seat) = (index / 6, index % 6);
        let earlier = (set & ((1 << seat) - 1)).count_ones() as usize;
        if set >> seat & 1 == 1 && earlier < 3 {
            table[set][earlier] = Some(Seat::ALL[seat]);
        }
        index += 1;
    }
    table
};

/// Two to six different seats in turn order. It dereferences to a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    seats: [Seat; 6],
    len: u8,
    /// Each colour's place in `seats`, and 0 for one that has none.
    places: [u8; 6],
}

impl Order {
    /// `None` unless there are two to six seats, all different.
    pub fn new(seats: &[Seat]) -> Option<Self> {
        let different: Seats = seats.iter().copied().collect();
        if seats.len() < 2 || different.len() != seats.len() {
            return None;
        }
        let mut order = Self { seats: [Seat::Red; 6], len: seats.len() as u8, places: [0; 6] };
        order.seats[..seats.len()].copy_from_slice(seats);
        seats.iter().zip(0..).for_each(|(&seat, place)| order.places[seat as usize] = place);
        Some(order)
    }

    /// The seat `places` to the left of `seat`.
    #[inline]
    pub fn after(&self, seat: Seat, places: usize) -> Seat {
        // Every turn ends here, so the usual step does not divide.
        let here = usize::from(self.places[seat as usize]);
        let place = here + if places < self.len() { places } else { places % self.len() };
        self.seats[if place < self.len() { place } else { place - self.len() }]
    }

    /// How many places `seat` comes after `first`.
    pub fn distance(&self, first: Seat, seat: Seat) -> usize {
        let [from, to] = [first, seat].map(|seat| usize::from(self.places[seat as usize]));
        if to >= from { to - from } else { to + self.len() - from }
    }

    /// Every seat in turn order, beginning with `first`.
    pub fn from(self, first: Seat) -> impl Iterator<Item = Seat> {
        (0..self.len()).map(move |places| self.after(first, places))
    }

    /// The same seats, rearranged in place by `arrange`.
    pub(crate) fn rearranged(mut self, arrange: impl FnOnce(&mut [Seat])) -> Self {
        arrange(&mut self.seats[..usize::from(self.len)]);
        Self::new(&self).unwrap_or(self)
    }

    /// The seats without their order.
    pub fn set(&self) -> Seats {
        self.iter().copied().collect()
    }
}

impl std::ops::Deref for Order {
    type Target = [Seat];

    fn deref(&self) -> &[Seat] {
        &self.seats[..usize::from(self.len)]
    }
}

impl serde::Serialize for Order {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> serde::Deserialize<'de> for Order {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let seats = Vec::<Seat>::deserialize(deserializer)?;
        Self::new(&seats).ok_or_else(|| serde::de::Error::custom("an order has 2 to 6 different seats"))
    }
}
