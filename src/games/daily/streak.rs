//! Counts a user's streak: the days in a row on which the user has won the `/daily` puzzle.

use super::state::Daily;
use crate::clock::Day;
use crate::ids::UserId;
use crate::sessions::GameState;
use crate::store::{Store, StoreError};

/// The length of the user's streak that ends on `last_day`. If the user has not finished that day's
/// puzzle yet, the streak may end on the day before.
///
/// Results are read a page at a time, newest first, and only as far back as the streak goes.
pub async fn streak(store: &Store, user: UserId, last_day: Day) -> Result<u64, StoreError> {
    let mut length = 0;
    let mut expected_day = last_day;
    let mut older_than = None;
    loop {
        let page = store.past_results(Daily::KIND, user, older_than).await?;
        if page.is_empty() {
            return Ok(length);
        }
        for result in page {
            older_than = Some(result.game);
            let is_still_open = result.day == last_day && !result.is_finished;
            if result.day > last_day || is_still_open {
                continue;
            }
            // `last_day` has no finished result, so the streak may end on the day before.
            if length == 0 && result.day < last_day {
                expected_day = last_day.minus_days(1);
            }

            if result.day != expected_day || !result.won {
                return Ok(length);
            }
            length += 1;
            expected_day = expected_day.minus_days(1);
        }
    }
}
