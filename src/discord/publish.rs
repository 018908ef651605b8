//! Sends a contest's board, its edits and its result. A nonce keeps a retry from posting twice.

use std::time::Duration;

use tracing::warn;

use super::Bot;
use super::draw::contest;
use super::rest::{RestError, UNKNOWN_MESSAGE};
use crate::game::{Game, Time, is_alias};
use crate::store::Posting;

pub const EDIT_GAP: Duration = Duration::from_secs(5);

/// Does what is due, and notes each step in `posting` as it succeeds.
pub async fn publish(bot: &Bot, game: &Game, posting: &mut Posting) -> Result<(), RestError> {
    let announced = if game.is_over() && !posting.announced {
        announce(bot, game, posting).await
    } else {
        Ok(())
    };
    if Time::now() >= posting.next_edit && !(game.is_over() && posting.shown == game.turn) {
        let drawn = draw_board(bot, game, posting).await;
        posting.next_edit = Time::now() + EDIT_GAP;
        drawn?;
        posting.shown = game.turn;
    }
    announced
}

async fn announce(bot: &Bot, game: &Game, posting: &mut Posting) -> Result<(), RestError> {
    if posting.rewarded != Some(true) {
        posting.rewarded = give_role(bot, game).await;
    }
    bot.rest
        .post(game.channel, &contest::result(game, posting.rewarded), format!("r{}", game.id))
        .await?;
    posting.announced = true;
    // Whatever kept the board from being edited, such as an archived thread, has probably passed.
    posting.next_edit = posting.next_edit.min(Time::now() + EDIT_GAP);
    // At once, since a crash could outlast the nonce. The herald records it again in any case.
    let _ = bot.store.record(posting, posting.lease, Time::now()).await;
    Ok(())
}

async fn draw_board(bot: &Bot, game: &Game, posting: &mut Posting) -> Result<(), RestError> {
    let board = contest::board(game);
    if let Some(message) = posting.board {
        match bot.rest.edit(game.channel, message, &board).await {
            Err(error) if error.has_code(UNKNOWN_MESSAGE) => {}
            edited => return edited,
        }
    }
    if !game.is_over() {
        // A new board's nonce names the one it replaces.
        let nonce = format!("b{}", posting.board.map_or(game.id.0, |deleted| deleted.0));
        posting.board = Some(bot.rest.post(game.channel, &board, nonce).await?);
    }
    Ok(())
}

/// Whether it worked; `None` if there is no role to give.
async fn give_role(bot: &Bot, game: &Game) -> Option<bool> {
    let role = game.contest()?.terms.role?;
    let winner = game.secret()?.winner().filter(|&winner| !is_alias(winner))?;
    let given = bot.rest.give_role(game.server?, winner, role).await;
    Some(
        given
            .inspect_err(|error| warn!(game = %game.id, "cannot give a contest's role: {error}"))
            .is_ok(),
    )
}
