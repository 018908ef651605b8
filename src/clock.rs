//! Moments and UTC days, in the form they are stored, and the clock that tells them.

use std::ops::{Add, Sub};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

pub const DAY: Duration = Duration::from_secs(86_400);

const DISCORD_EPOCH: i64 = 1_420_070_400_000;

/// Milliseconds since 1970.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub i64);

/// UTC days since 1970.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Day(pub i64);

fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

/// Tells the time. It is passed in, so that a test can move it past midnight.
#[derive(Clone)]
pub struct Clock(pub Arc<dyn Fn() -> Time + Send + Sync>);

impl Clock {
    pub fn system() -> Self {
        Self(Arc::new(|| {
            Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
        }))
    }

    pub fn now(&self) -> Time {
        self.0()
    }
}

impl Time {
    /// When an account or an interaction was created: Discord's ids count from 2015.
    pub fn of_snowflake(id: u64) -> Self {
        Self((id >> 22).cast_signed() + DISCORD_EPOCH)
    }

    /// The lowest id that Discord can make at this time.
    pub fn first_snowflake(self) -> u64 {
        u64::try_from(self.0 - DISCORD_EPOCH).unwrap_or(0) << 22
    }

    /// Zero if `earlier` is later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    pub fn day(self) -> Day {
        Day(self.0.div_euclid(millis(DAY)))
    }
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for Time {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(millis(duration)))
    }
}

impl Day {
    pub fn start(self) -> Time {
        Time(self.0.saturating_mul(millis(DAY)))
    }

    pub fn end(self) -> Time {
        self.start() + DAY
    }

    /// Such as "2026-12-25".
    pub fn date(self) -> String {
        let start = time::UtcDateTime::from_unix_timestamp(self.start().0 / 1000);
        start
            .map(|start| start.date().to_string())
            .unwrap_or_default()
    }

    /// Weeks since 1970. They start on Monday, and 1970 started on a Thursday.
    pub fn week(self) -> i64 {
        (self.0 + 3).div_euclid(7)
    }
}

/// Reads `90s`, `2h`, `3d` or `1h 30m`, in any case. Less than a second is refused.
pub fn parse_duration(text: &str) -> Option<Duration> {
    parse_wait(text).filter(|duration| duration.as_secs() > 0)
}

/// The same, for a time that may be as short as `0s`.
pub fn parse_wait(text: &str) -> Option<Duration> {
    // As in a guess, digits may be of any script, and invisible marks are ignored.
    let plain = |c: char| match hilo::parse_number(&c.to_string()) {
        Ok(digit) => char::from_digit(digit as u32, 10),
        Err(hilo::NumberError::Empty) if !c.is_whitespace() => None,
        Err(_) => Some(c),
    };
    let text: String = text.chars().filter_map(plain).collect();
    // humantime would read `1 30m` as 130 minutes, where a unit was forgotten.
    let words: Vec<_> = text.split_whitespace().collect();
    if words
        .windows(2)
        .any(|two| two[0].ends_with(char::is_numeric) && two[1].starts_with(char::is_numeric))
    {
        return None;
    }
    humantime::parse_duration(&words.join(" ").to_lowercase()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_runs_from_monday_to_sunday() {
        let monday = Day(20_808);
        assert_eq!(monday.date(), "2026-12-21");
        assert_eq!(Day(monday.0 + 6).week(), monday.week());
        assert_eq!(Day(monday.0 - 1).week(), monday.week() - 1);
    }

    #[test]
    fn durations_need_a_unit_and_m_is_never_a_month() {
        let seconds = |text| parse_duration(text).map(|duration| duration.as_secs());
        assert_eq!(
            ["90s", " 2H ", "5M"].map(seconds),
            [Some(90), Some(7200), Some(300)]
        );
        assert_eq!(
            ["90", "0s", "-1h", "soon", "", "1 30m"].map(seconds),
            [None; 6]
        );
        assert_eq!(
            ["1h 30m", "90 m", "\u{200e}９０m"].map(seconds),
            [Some(5400); 3]
        );
    }
}
