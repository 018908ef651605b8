//! Exponential backoff: how long to wait before trying a failed operation again.
//!
//! Every part of the bot that retries uses [`Backoff`].

use std::time::Duration;

/// A series of waits that grow with each failure in a row.
#[derive(Debug, Clone, Copy)]
pub struct Backoff {
    /// The wait after the first failure.
    pub first: Duration,
    /// Each further failure multiplies the wait by this number.
    pub factor: u32,
    /// The wait stops growing at this length.
    pub max: Duration,
}

impl Backoff {
    /// Returns how long to wait after `failures` failures in a row.
    ///
    /// `minimum` is a wait that the other side, such as Discord, has asked for in a `Retry-After`
    /// header or in another way. The result is never shorter than `minimum`, even if `minimum`
    /// exceeds `max`.
    pub fn wait(self, failures: u32, minimum: Option<Duration>) -> Duration {
        let earlier_failures = failures.saturating_sub(1);
        let growth = self.factor.saturating_pow(earlier_failures);
        let wait = self.first.saturating_mul(growth).min(self.max);

        match minimum {
            Some(minimum) => wait.max(minimum),
            None => wait,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::Backoff;

    const BACKOFF: Backoff = Backoff {
        first: Duration::from_secs(5),
        factor: 4,
        max: Duration::from_secs(900),
    };

    #[test]
    fn waits_grow_up_to_the_longest() {
        let waits = [1, 2, 3, 4, 5, 1000].map(|failures| BACKOFF.wait(failures, None).as_secs());
        assert_eq!(waits, [5, 20, 80, 320, 900, 900]);
    }

    #[test]
    fn a_wait_is_never_shorter_than_the_other_side_asked() {
        let hour = Duration::from_hours(1);
        assert_eq!(BACKOFF.wait(1, Some(hour)), hour);
    }
}
