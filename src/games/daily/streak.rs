//! A player's run of days won.

use hilo::Player;

use super::rules::State;
use crate::bot::prelude::*;
use crate::store::Store;

/// On how many days in a row the player has won: up to `day`, or up to the day before while that
/// day's game is unfinished. It reads no further back than the streak goes.
pub async fn streak(store: &Store, player: Player, day: Day) -> Result<u64, StoreError> {
    let (mut days, mut wanted, mut before) = (0, day.0, GameId(i64::MAX.cast_unsigned()));
    loop {
        let results = store.results_before(State::KIND, player, before).await?;
        let Some(&(oldest, ..)) = results.last() else {
            return Ok(days);
        };
        for (_, Day(played), result) in results {
            if played > day.0 || (played == day.0 && result.tries == 0) {
                continue;
            } else if wanted == day.0 && played < wanted {
                wanted -= 1;
            }
            if played != wanted || !result.won {
                return Ok(days);
            }
            (days, wanted) = (days + 1, wanted - 1);
        }
        before = oldest;
    }
}
