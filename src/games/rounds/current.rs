//! Makes a move in the round that is currently running in a channel.

use super::moves::RoundMove;
use super::state::Round;
use crate::bot::Bot;
use crate::games::staff::running;
use crate::ids::GameId;
use crate::sessions::{Caller, Game, Played, SessionError};

enum NotPlayed<R> {
    /// The round ended after it was looked up.
    RoundIsOver,
    Refused(R),
}

/// Makes the move that `decide` returns in the current round of the caller's channel. If that round
/// ends before the move is made, the move is tried in the next round. Fails with
/// [`SessionError::Gone`] if no rounds are running in the channel.
///
/// If the caller knows which round is probably running, `likely_round` saves a lookup in the store.
pub async fn play_current_round<R>(
    bot: &Bot,
    caller: &Caller,
    mut likely_round: Option<GameId>,
    decide: impl Fn(&Game<Round>) -> Result<RoundMove, R>,
) -> Result<Played<Round, R>, SessionError> {
    let decide_if_running = |game: &Game<Round>| {
        if game.is_over() {
            return Err(NotPlayed::RoundIsOver);
        }
        decide(game).map_err(NotPlayed::Refused)
    };
    loop {
        let id = match likely_round.take() {
            Some(id) => id,
            None => running::find::<Round>(bot, caller)
                .await?
                .ok_or(SessionError::Gone)?,
        };
        let Played { game, refusal } = bot.sessions.play(caller, id, decide_if_running).await?;
        let refusal = match refusal {
            None => None,
            Some(NotPlayed::Refused(refusal)) => Some(refusal),
            // The round has just ended, so the loop looks for the next round.
            Some(NotPlayed::RoundIsOver) => continue,
        };
        return Ok(Played { game, refusal });
    }
}
