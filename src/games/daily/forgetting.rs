//! What the daily has to do before the data of a user or of a server is deleted.

use super::moves::DailyMove;
use super::state::Daily;
use crate::bot::Eraser;
use crate::clock::Day;
use crate::ids::{ServerId, UserId};
use crate::sessions::{Game, SessionError};
use crate::store::{Marker, Slot, StoreError};

/// The marker that says that `user` played the puzzle of `day` and was then forgotten. A marker is
/// a hash that does not contain the user's id, so it can stay stored after `/forget-me`.
pub fn played_marker(day: Day, user: UserId) -> Marker {
    Marker::of(&format!("day:{}:{user}", day.0))
}

/// Prevents a user from playing today's puzzle again after their games have been deleted. If they
/// have started the puzzle, a marker is stored until the day ends.
pub async fn prevent_second_game_today(
    eraser: &Eraser<'_>,
    user: UserId,
) -> Result<(), StoreError> {
    let today = eraser.now.day();
    let slot = Slot::Day(today, user.into());
    if eraser.store.game_in_slot(slot).await?.is_none() {
        return Ok(());
    }
    let marker = played_marker(today, user);
    eraser
        .store
        .change(|commit| commit.add_marker_until(marker, today.end()))
        .await
}

/// Makes sure that no daily adds points to `server` when its player finishes it later.
pub async fn stop_counting_in(eraser: &Eraser<'_>, server: ServerId) -> Result<(), SessionError> {
    let leave = |game: &Game<Daily>| {
        let may_add_points = !game.is_over() && game.state.servers.contains(&server);
        may_add_points.then_some(DailyMove::Leave { server })
    };

    let visit = DailyMove::visit_text(server);
    let finding = eraser.store.games_in_server_or_with_move(server, &visit);
    for id in finding.await? {
        match eraser
            .sessions
            .play_automatically(id, eraser.now, leave)
            .await
        {
            // A game of another kind also counts as gone.
            Err(error) if !error.is_gone_or_unreadable() => return Err(error),
            _ => {}
        }
    }
    Ok(())
}
