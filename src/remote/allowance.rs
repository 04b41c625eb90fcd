//! How often something may happen.

use crate::Time;

/// It allows a burst, and after that one in each period.
#[derive(Clone)]
pub(crate) struct Allowance {
    period: Time,
    burst: Time,
    /// When all that was spent will have been earned.
    even_at: Time,
}

impl Allowance {
    pub const fn new(period: Time, burst: u32) -> Self {
        Self { period, burst: burst as Time, even_at: 0 }
    }

    pub const fn each_second(count: u32) -> Self {
        Self::new(1000 / count as Time, count)
    }

    pub fn spend(&mut self, now: Time) -> bool {
        // A clock that is put back leaves no greater debt than a burst.
        let most = now + self.period * self.burst;
        self.even_at = self.even_at.clamp(now, most);
        let is_allowed = self.even_at + self.period <= most;
        self.even_at += if is_allowed { self.period } else { 0 };
        is_allowed
    }
}
