//! The games in which the bot guesses a player's number, and the player answers with buttons. The
//! *board* is the Discord message that shows the game and its buttons.

mod action;
mod board;
mod state;

use hilo::{Answer, Conflict, SeekEnd, SeekGame, SeekRefusal, SeekRules, SeekStyle};
use i18n_embed_fl::fl;

use self::action::AnswerAction;
pub use self::action::StartOptions;
use self::state::AnswerMove;
pub use self::state::BotGuessesState;
use crate::bot::{CommandResult, Context, Outcome, Reply};
use crate::discord::{BoardId, CustomId, Target, UnknownButton};
use crate::i18n::Language;
use crate::sessions::{Game, Played};

/// Undo is refused after this many moves. Otherwise one game's moves could grow without end.
const MAX_MOVES: u32 = 500;

/// The settings that differ between the games in which the bot guesses.
pub trait BotGuesses: Clone + Send + Sync + 'static {
    /// The name under which the game is stored.
    const KIND: &str;

    /// The start of the `custom_id` of each of the game's buttons.
    const PREFIX: &str;

    /// The ending that counts as a win for the player.
    const PLAYER_WINS_ON: SeekEnd;

    /// How the bot guesses. `lies` is `None` if the game has no such option.
    fn style(lies: Option<bool>) -> SeekStyle;

    /// The line above the board. `player` is the player's mention.
    fn heading(lang: &Language, player: String, rules: SeekRules) -> String;
}

/// Starts a game for the caller, and replies with its board. A `min` or `max` that is left out gets
/// the game's default.
pub async fn start<G: BotGuesses>(
    ctx: &Context<'_>,
    min: Option<i64>,
    max: Option<i64>,
    lies: Option<bool>,
) -> CommandResult {
    let style = G::style(lies);
    let rules = SeekRules::new(style, style.default_bounds().with(min, max)?)?;
    let engine = SeekGame::start(rules, &mut *ctx.bot.rng());

    let started = ctx
        .bot
        .sessions
        .start(&ctx.caller, BotGuessesState::<G>::new(engine, lies))
        .await?;
    let reply = ctx.show(&started.game, Reply::public).await;
    // `in_lockstep` says that the next move can only come from a click on this reply.
    Ok(reply
        .in_lockstep()
        .with_replacement_notice(ctx, started.replaced))
}

/// Handles a click on an answer or on Play again.
pub async fn click<G: BotGuesses>(ctx: &Context<'_>, id: &CustomId) -> CommandResult {
    match id.target {
        Target::Board(board) => {
            let AnswerAction(answer) = id.action()?;
            play_answer::<G>(ctx, board, answer).await
        }
        Target::NewGame => {
            let StartOptions { min, max, lies } = id.action()?;
            start::<G>(ctx, Some(min), Some(max), lies).await
        }
        Target::Command => Err(UnknownButton.into()),
    }
}

/// Why an answer was not taken.
enum AnswerRefusal {
    /// The game has had another move since the clicked button was drawn, so the button answers an
    /// earlier guess.
    Outdated,
    TooManyMoves,
    /// The answer contradicts the player's earlier answers.
    Conflict(Conflict),
}

/// Plays an answer such as Higher, and updates the game's message. If the game has had another move
/// since the `clicked` message was drawn, the answer is not played and the message is only redrawn.
async fn play_answer<G: BotGuesses>(
    ctx: &Context<'_>,
    clicked: BoardId,
    answer: Answer,
) -> CommandResult {
    let decide = |game: &Game<BotGuessesState<G>>| {
        if game.version != clicked.version {
            return Err(AnswerRefusal::Outdated);
        }
        // `version` counts the moves.
        if answer == Answer::Undo && game.version >= MAX_MOVES {
            return Err(AnswerRefusal::TooManyMoves);
        }
        match game.state.engine.decide(answer, &mut *ctx.bot.rng()) {
            Ok(next) => Ok(AnswerMove(next)),
            Err(SeekRefusal::Conflict(conflict)) => Err(AnswerRefusal::Conflict(conflict)),
            // `SeekRefusal::NotNow`: the answer does not fit the current state of the game.
            Err(_) => Err(AnswerRefusal::Outdated),
        }
    };
    let Played { game, refusal } = ctx
        .bot
        .sessions
        .play(&ctx.caller, clicked.game, decide)
        .await?;

    let update = |conflict| Reply::update(board::draw(&game, ctx.lang, conflict)).showing(&game);
    Ok(match refusal {
        // `in_lockstep` says that the next move can only come from a click on this reply.
        None => update(None).in_lockstep(),
        Some(AnswerRefusal::Outdated) => update(None).refused(),
        Some(AnswerRefusal::Conflict(conflict)) => update(Some(conflict)).refused(),
        Some(AnswerRefusal::TooManyMoves) => {
            Reply::warning(fl!(ctx.lang, "too-many-undos"), Outcome::Refused)
        }
    })
}
