//! How long to wait before trying again. Everything that retries uses this.

use std::time::Duration;

/// Waits that start at `first` and grow by `factor` with each failure in a row, up to `longest`.
#[derive(Debug, Clone, Copy)]
pub struct Backoff {
    pub first: Duration,
    pub factor: u32,
    pub longest: Duration,
}

impl Backoff {
    /// The wait after so many failures in a row. If the other side `asked` for more, it gets that.
    pub fn wait(self, failures: u32, asked: Option<Duration>) -> Duration {
        let growth = self.factor.saturating_pow(failures.saturating_sub(1));
        self.first
            .saturating_mul(growth)
            .min(self.longest)
            .max(asked.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_grow_up_to_the_longest_and_are_never_shorter_than_asked() {
        let seconds = Duration::from_secs;
        let backoff = Backoff {
            first: seconds(5),
            factor: 4,
            longest: seconds(900),
        };
        let waits = [1, 2, 3, 4, 5, 1000].map(|failures| backoff.wait(failures, None).as_secs());
        assert_eq!(waits, [5, 20, 80, 320, 900, 900]);
        assert_eq!(backoff.wait(1, Some(seconds(3600))), seconds(3600));
    }
}
