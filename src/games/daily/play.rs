//! Opens today's `/daily` puzzle, and handles the player's guesses.

use hilo::{SecretGame, SecretRules};
use i18n_embed_fl::fl;

use super::forgetting::played_marker;
use super::moves::DailyMove;
use super::state::Daily;
use crate::bot::{CommandResult, Context, Refusal, Reply};
use crate::discord::BoardId;
use crate::games::common::players_guess::{GuessMove, ParsedNumber, decide_guess};
use crate::i18n::Language;
use crate::ids::GameId;
use crate::sessions::{Game, SessionError};
use crate::store::{Slot, StoreError};

/// The move that ends a game which [has timed out](has_timed_out).
const TIME_OUT: DailyMove = DailyMove::Play(GuessMove::Stop { by: None });

/// The refusal for a user who has played today and then run `/forget-me`.
struct PlayedAndForgotten;

impl Refusal for PlayedAndForgotten {
    fn explain(&self, lang: &Language) -> String {
        fl!(lang, "daily-forgotten")
    }
}

/// Shows the caller's game for today. Starts the game if the caller has not started it yet.
pub async fn open_today(ctx: &Context<'_>) -> CommandResult {
    if let Some(id) = find_todays_game(ctx).await? {
        return resume(ctx, id).await;
    }
    let caller = &ctx.caller;
    let today = caller.now.day();
    if ctx
        .bot
        .store
        .has_marker(played_marker(today, caller.user))
        .await?
    {
        return Err(PlayedAndForgotten.into());
    }

    let engine = SecretGame::start(SecretRules::DAILY, caller.player(), &mut *ctx.bot.rng());
    let daily = Daily::new(engine, today, caller.channel, caller.server);
    match ctx.bot.sessions.start(caller, daily).await {
        Ok(started) => Ok(ctx.show(&started.game, Reply::ephemeral).await),
        // The same user started the game a moment ago, with another interaction.
        Err(SessionError::SlotTaken(first)) => resume(ctx, first.id).await,
        Err(error) => Err(error.into()),
    }
}

/// Makes a guess, and updates the board on which the player clicked. If the player has waited too
/// long since their last move, the game ends as a loss instead.
pub async fn guess(
    ctx: &Context<'_>,
    board: BoardId,
    parsed_number: ParsedNumber,
) -> CommandResult {
    let decide = |game: &Game<Daily>| {
        if has_timed_out(ctx, game) {
            return Ok(TIME_OUT);
        }
        decide_guess(game, &game.state.engine, &ctx.caller, parsed_number).map(DailyMove::Play)
    };
    let played = ctx
        .bot
        .sessions
        .play(&ctx.caller, board.game, decide)
        .await?;
    Ok(ctx.reply_to_click(played, board).await?.keep_ephemeral())
}

/// The id of the daily that the caller has started today, whether it is running or finished.
async fn find_todays_game(ctx: &Context<'_>) -> Result<Option<GameId>, StoreError> {
    let slot = Slot::Day(ctx.caller.now.day(), ctx.caller.player());
    ctx.bot.store.game_in_slot(slot).await
}

/// Shows a game that was started earlier. If the caller opens the game in a server for the first
/// time, the game's score also counts in that server.
async fn resume(ctx: &Context<'_>, id: GameId) -> CommandResult {
    let sessions = &ctx.bot.sessions;
    let mut game = sessions.current(&ctx.caller, id).await?;
    if move_on_resume(ctx, &game).is_some() {
        // Another interaction may make this move first. Then `decide` returns `Err(())`, which is
        // ignored, and the latest game is shown.
        let decide = |latest: &Game<Daily>| move_on_resume(ctx, latest).ok_or(());
        game = sessions.play(&ctx.caller, id, decide).await?.game;
    }
    Ok(ctx.show(&game, Reply::ephemeral).await)
}

/// The move to make when the caller opens their game again, or `None` if no move is needed. A game
/// that has timed out ends as a loss. Otherwise, the move adds the caller's server to the servers
/// in which the score counts, unless that server is already among them.
fn move_on_resume(ctx: &Context<'_>, game: &Game<Daily>) -> Option<DailyMove> {
    if has_timed_out(ctx, game) {
        return Some(TIME_OUT);
    }
    let server = ctx.caller.server?;
    if game.state.servers.contains(&server) {
        return None;
    }
    Some(DailyMove::Visit {
        player: ctx.caller.player(),
        server,
    })
}

/// Whether a running game has had no move for `idle_timeout`, so that the player loses it. Other
/// kinds of game are deleted after that time, but a `/daily` game must stay stored until its day
/// ends.
fn has_timed_out(ctx: &Context<'_>, game: &Game<Daily>) -> bool {
    !game.is_over() && ctx.caller.now >= game.last_move + ctx.bot.sessions.idle_timeout
}
