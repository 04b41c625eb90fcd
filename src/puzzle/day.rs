//! A day of the calendar, with no time and no zone.

use std::fmt;
use std::str::FromStr;

use time::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(Date);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotADate;

impl Day {
    /// The first day of the year 1000, so that a year of two digits is taken for a slip.
    pub const EARLIEST: Self = match Date::from_ordinal_date(1000, 1) {
        Ok(date) => Self(date),
        Err(_) => Self(Date::MIN),
    };

    /// The month and the day count from 1.
    pub fn new(year: i32, month: u8, day: u8) -> Result<Self, NotADate> {
        let month = month.try_into().map_err(|_| NotADate)?;
        Date::from_calendar_date(year, month, day)
            .ok()
            .map(Self)
            .filter(|&day| day >= Self::EARLIEST)
            .ok_or(NotADate)
    }

    pub fn parts(self) -> (i32, u8, u8) {
        (self.0.year(), self.0.month().into(), self.0.day())
    }

    /// It is one more each day.
    pub fn number(self) -> i32 {
        self.0.to_julian_day()
    }

    pub fn plus(self, days: i32) -> Self {
        Date::from_julian_day(self.number().saturating_add(days)).map_or(self, Self)
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    /// Every day of its month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        (1..=31).filter_map(move |day| self.0.replace_day(day).ok().map(Self))
    }
}

/// As 2026-12-25, with or without leading zeros.
impl FromStr for Day {
    type Err = NotADate;

    fn from_str(text: &str) -> Result<Self, NotADate> {
        let [year, month, day] = text.trim().splitn(3, '-').collect::<Vec<_>>()[..] else {
            return Err(NotADate);
        };
        let small = |part: &str| part.parse::<u8>().map_err(|_| NotADate);
        Self::new(year.parse().map_err(|_| NotADate)?, small(month)?, small(day)?)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}
