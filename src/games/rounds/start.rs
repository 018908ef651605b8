//! `/rounds start`: checks the options that a staff member (the host) chose, and starts the first
//! round.

use std::time::Duration;

use hilo::RoundGame;
use i18n_embed_fl::fl;

use super::jobs::BOARD_JOB;
use super::moves::RoundMove;
use super::state::{Round, RoundSettings};
use crate::bot::{CommandError, CommandResult, Context, Refusal, Reply};
use crate::clock::{DAY, parse_duration_or_zero};
use crate::discord::{CommandOption, Definition, Message, Options};
use crate::games::common::options::MIN;
use crate::games::staff::permissions::{self, Needs, Obstacle};
use crate::games::staff::{self, ENTRY_ROLE, MAX, PRIZE, board_job};
use crate::i18n::Language;
use crate::ids::{GameId, RoleId};
use crate::sessions::{GameState, NewGame, SessionError};

const DEFAULT_COOLDOWN: Duration = Duration::from_secs(5);
const MAX_COOLDOWN: Duration = DAY;
const MAX_ROUNDS: u64 = 1_000_000;

const HINTS: CommandOption<bool> =
    CommandOption::boolean("hints", |lang| fl!(lang, "rounds-start-hints"));

const COOLDOWN: CommandOption<String> =
    CommandOption::string("cooldown", |lang| fl!(lang, "rounds-start-cooldown"))
        .with(|option, _| option.max_length(30));

const COUNT: CommandOption<i64> =
    CommandOption::integer("count", |lang| fl!(lang, "rounds-start-count"))
        .with(|option, _| option.min_int_value(1).max_int_value(MAX_ROUNDS));

const ROLE: CommandOption<RoleId> =
    CommandOption::role("role", |lang| fl!(lang, "rounds-start-role"));

pub fn definition() -> Definition {
    Definition::new("start", |lang| fl!(lang, "rounds-start-about"))
        .option(MAX)
        .option(MIN)
        .option(HINTS)
        .option(COOLDOWN)
        .option(COUNT)
        .option(PRIZE)
        .option(ROLE)
        .option(ENTRY_ROLE)
}

enum StartRefusal {
    InvalidCooldown,
    InvalidCount,
    Obstacle(Obstacle),
    AlreadyRunning,
}

impl Refusal for StartRefusal {
    fn explain(&self, lang: &Language) -> String {
        match self {
            Self::InvalidCooldown => fl!(lang, "rounds-bad-cooldown"),
            Self::InvalidCount => fl!(lang, "bad-limit", limit = "`count`", most = MAX_ROUNDS),
            Self::Obstacle(obstacle) => {
                format!(
                    "{} {}",
                    obstacle.explain(lang),
                    fl!(lang, "rounds-not-started")
                )
            }
            Self::AlreadyRunning => fl!(lang, "rounds-already-running"),
        }
    }
}

/// Starts the first round in the caller's channel, and replies with a confirmation. A background
/// job posts the board, which is the round's public message.
pub async fn start(ctx: &Context<'_>, options: &Options<'_>) -> CommandResult {
    let round = first_round(ctx, options)?;
    let needs = Needs {
        reactions: ctx.bot.chat.is_on(),
        role: round.settings.role,
    };
    permissions::check(ctx, needs)
        .await
        .map_err(StartRefusal::Obstacle)?;

    let new_game = NewGame::new(round).with_first_move(RoundMove::Open {
        from: ctx.caller.sent(),
    });
    let caller = ctx.caller_for_channel().await?;
    let started = match ctx.bot.sessions.start_with(&caller, new_game).await {
        Ok(started) => started,
        Err(SessionError::SlotTaken(running)) if running.kind == Round::KIND => {
            // The caller may be starting rounds again because the board was deleted.
            board_job::check_board_now(ctx, BOARD_JOB, running.id).await;
            return Err(StartRefusal::AlreadyRunning.into());
        }
        Err(error) => return Err(error.into()),
    };

    let confirmation = Message::note(confirm_start(ctx, started.game.id).await);
    Ok(Reply::ephemeral(confirmation).with_replacement_notice(ctx, started.replaced))
}

/// Checks the host's options, and makes the first round from them.
fn first_round(ctx: &Context<'_>, options: &Options<'_>) -> Result<Round, CommandError> {
    let range = staff::read_range(options)?;
    let hints = options.get(HINTS).unwrap_or(true);
    let settings = RoundSettings {
        min: range.min(),
        max: range.max(),
        hints,
        cooldown: read_cooldown(options)?.as_millis() as u64,
        count: read_count(options)?,
        prize: staff::read_prize(options),
        role: options.get(ROLE),
        entry_role: options.get(ENTRY_ROLE),
        round: 1,
    };
    let engine = RoundGame::start(range, hints, &mut *ctx.bot.rng());
    Ok(Round::new(settings, engine))
}

/// Reads how long a player has to wait between two guesses. A cooldown of 0 is allowed.
fn read_cooldown(options: &Options<'_>) -> Result<Duration, StartRefusal> {
    let Some(typed) = options.get(COOLDOWN) else {
        return Ok(DEFAULT_COOLDOWN);
    };
    match parse_duration_or_zero(&typed) {
        Some(cooldown) if cooldown <= MAX_COOLDOWN => Ok(cooldown),
        _ => Err(StartRefusal::InvalidCooldown),
    }
}

/// The number of rounds, or `None` if the host set no limit.
fn read_count(options: &Options<'_>) -> Result<Option<u64>, StartRefusal> {
    let Some(typed) = options.get(COUNT) else {
        return Ok(None);
    };
    match u64::try_from(typed) {
        Ok(count @ 1..=MAX_ROUNDS) => Ok(Some(count)),
        _ => Err(StartRefusal::InvalidCount),
    }
}

/// Waits for a job to post the round's board, and returns the confirmation for the caller. The text
/// says whether guesses can be typed in chat, and warns if the board is not posted.
async fn confirm_start(ctx: &Context<'_>, game: GameId) -> String {
    let lang = ctx.lang;
    let typing = if ctx.bot.chat.is_on() {
        fl!(lang, "typing-is-on")
    } else {
        fl!(lang, "typing-is-off")
    };
    let mut paragraphs = vec![fl!(lang, "rounds-started"), typing];
    if !board_job::wait_for_board(ctx.bot, BOARD_JOB, game).await {
        paragraphs.push(format!("⚠️ {}", fl!(lang, "cannot-post-there")));
    }
    paragraphs.join("\n\n")
}
