//! `/rounds`: a channel in which a game is always running. When someone wins, the next round starts
//! by itself.

mod action;
mod board;
mod current;
mod guess;
mod host;
mod jobs;
mod moves;
mod start;
mod state;

use std::sync::Arc;

use async_trait::async_trait;
use i18n_embed_fl::fl;
use serenity::all::Permissions;

use self::action::{PREFIX, RoundsAction};
use self::jobs::BOARD_JOB;
use self::state::{LEADERBOARD, Round};
use super::common::players_guess::{GuessRefusal, guess_modal, parse_modal_number};
use super::staff::permissions::Needs;
use super::staff::{board_job, prize_role};
use crate::bot::chat::TypedOutcome;
use crate::bot::{
    Bot, ChannelRequest, Command, CommandError, CommandResult, Context, GameKind, PostError,
    Ranking, Refusal, Reply, StateKind, StatsEntry, Status,
};
use crate::discord::{CustomId, Deferral, Definition, Message, Options, Reach, TypedNumber};
use crate::i18n::Language;
use crate::jobs::Job;
use crate::sessions::{AnyGame, Caller, SessionError, SlotHolder};

pub const GAME: GameKind = GameKind {
    state: StateKind::of::<Round>(),
    command: &RoundsCommand,
    title: |lang| fl!(lang, "rounds-title"),
    help: |lang| fl!(lang, "rounds-help"),
    quick_start: None,
    own_game_command: "/rounds start",
    expired: |lang| fl!(lang, "rounds-none-running"),
    stats: StatsEntry {
        position: 7,
        summary: |lang, _games, wins| fl!(lang, "wins", count = wins),
        chart: false,
    },
    ranking: Some(Ranking {
        name: LEADERBOARD,
        title: |lang| fl!(lang, "rounds-leaderboard"),
        score: |lang, wins| fl!(lang, "wins", count = wins),
        hint: |lang| fl!(lang, "rounds-leaderboard-hint"),
    }),
};

struct RoundsCommand;

#[async_trait]
impl Command for RoundsCommand {
    fn definition(&self) -> Definition {
        Definition::new("rounds", |lang| fl!(lang, "rounds-about"))
            .reach(Reach::ServersWithBot)
            .requires(Permissions::MANAGE_GUILD)
            .subcommand(start::definition())
            .subcommand(Definition::new("hint", |lang| {
                fl!(lang, "rounds-hint-about")
            }))
            .subcommand(Definition::new("stop", |lang| {
                fl!(lang, "rounds-stop-about")
            }))
            .buttons(PREFIX)
    }

    async fn run(&self, ctx: &Context<'_>, options: Options<'_>) -> CommandResult {
        match options.subcommand {
            Some("start") => start::start(ctx, &options).await,
            Some("hint") => host::hint(ctx).await,
            Some("stop") => host::stop(ctx).await,
            _ => Err(CommandError::Unknown),
        }
    }

    async fn click(&self, ctx: &Context<'_>, id: &CustomId) -> CommandResult {
        match id.action()? {
            RoundsAction::OpenModal { min, max } => Ok(guess_modal(
                ctx.lang,
                &RoundsAction::SubmitModal.id(),
                min,
                max,
            )),
            RoundsAction::SubmitModal => {
                let number = parse_modal_number(ctx).map_err(GuessRefusal::NotANumber)?;
                guess::from_interaction(ctx, number).await
            }
        }
    }

    fn button_deferral(&self, id: &CustomId) -> Deferral {
        match id.action() {
            Ok(RoundsAction::OpenModal { .. }) => Deferral::Never,
            _ => Deferral::Quiet,
        }
    }

    fn jobs(&self) -> &'static [&'static dyn Job<Bot>] {
        jobs::ALL
    }

    /// Called by `/forget-me`. Removes from the caller any prize role that they won in a round.
    /// Afterwards Hilo does not know that they have the role, so it could not remove the role when
    /// the next player wins.
    async fn forget(&self, ctx: &Context<'_>) -> Result<(), PostError> {
        prize_role::take_passing_roles(ctx.bot, ctx.caller.user, None).await
    }

    /// Handles a command that another game forwarded here, because rounds are running in the
    /// channel. The command is `/secret guess`, `/secret stop`, or an attempt to start a game.
    async fn channel_request(
        &self,
        ctx: &Context<'_>,
        running: SlotHolder,
        request: ChannelRequest,
    ) -> CommandResult {
        match request {
            ChannelRequest::StartRefused => {
                board_job::check_board_now(ctx, BOARD_JOB, running.id).await;
                let game = ctx
                    .bot
                    .sessions
                    .current::<Round>(&ctx.caller, running.id)
                    .await?;
                let invitation = Message::warning(fl!(ctx.lang, "rounds-join-in"))
                    .row([board::guess_button(&game.state, ctx.lang)]);
                Ok(Reply::ephemeral(invitation).refused())
            }
            ChannelRequest::Guess(number) => guess::from_interaction(ctx, number).await,
            ChannelRequest::Stop => Err(OnlyStaffMayStop.into()),
        }
    }

    /// Describes running rounds for `/server show`: the current round, and any problem that
    /// prevents the bot from posting, reacting or giving the prize role.
    async fn status(&self, ctx: &Context<'_>, game: &Arc<dyn AnyGame>) -> Option<Status> {
        let game = game.downcast::<Round>()?;
        let needs = Needs {
            reactions: ctx.bot.chat.is_on(),
            role: None,
        };

        let mut problems = Vec::new();
        problems.extend(board_job::find_problem(ctx, BOARD_JOB, &game, needs).await);
        problems.extend(prize_role::find_problem(ctx, &game, game.state.settings.role).await);
        Some(Status {
            summary: board::heading(&game.state, ctx.lang),
            problems,
        })
    }

    /// Enables guesses that are typed in chat. Every running round has a job of the returned kind,
    /// so the bot uses these jobs to find the channels whose messages it must read.
    fn chat_job(&self) -> Option<&'static str> {
        Some(BOARD_JOB)
    }

    async fn on_message(
        &self,
        bot: &Bot,
        caller: &Caller,
        typed: &TypedNumber,
    ) -> Result<TypedOutcome, SessionError> {
        guess::from_chat(bot, caller, typed).await
    }
}

/// The refusal for `/secret stop` in a channel that has rounds.
struct OnlyStaffMayStop;

impl Refusal for OnlyStaffMayStop {
    fn explain(&self, lang: &Language) -> String {
        fl!(lang, "rounds-not-stopped")
    }
}
