//! `/contest`: a race for a prize, in which each player sees only their own guesses.

mod action;
mod announcement;
mod board;
mod guess;
mod host;
mod jobs;
mod moves;
mod proof;
mod reroll;
mod scores;
mod start;
mod state;
mod status;
mod verdict;

use std::sync::Arc;

use async_trait::async_trait;
use i18n_embed_fl::fl;
use serenity::all::Permissions;

use self::action::{ContestAction, PREFIX};
use self::jobs::BOARD_JOB;
use self::state::Contest;
use super::common::games_and_wins;
use super::common::players_guess::{GuessAction, parse_modal_number};
use super::staff::permissions::Needs;
use super::staff::{board_job, prize_role};
use crate::board::markup;
use crate::bot::{
    Bot, ChannelRequest, Command, CommandError, CommandResult, Context, GameKind, Ranking, Refusal,
    Reply, StateKind, StatsEntry, Status,
};
use crate::discord::{CustomId, Deferral, Definition, Message, Options, Reach};
use crate::i18n::{Language, Text};
use crate::jobs::Job;
use crate::sessions::{AnyGame, SlotHolder};

pub const GAME: GameKind = GameKind {
    state: StateKind::of::<Contest>(),
    command: &ContestCommand,
    title: |lang| fl!(lang, "contest-name"),
    help: |lang| fl!(lang, "contest-help"),
    quick_start: None,
    own_game_command: "/contest start",
    expired: |lang| fl!(lang, "contest-expired"),
    stats: StatsEntry {
        position: 6,
        summary: games_and_wins,
        chart: true,
    },
    ranking: Some(Ranking {
        name: scores::LEADERBOARD,
        title: |lang| fl!(lang, "contest-leaderboard"),
        score: |lang, wins| fl!(lang, "wins", count = wins),
        hint: |lang| fl!(lang, "contest-leaderboard-hint"),
    }),
};

struct ContestCommand;

#[async_trait]
impl Command for ContestCommand {
    fn definition(&self) -> Definition {
        Definition::new("contest", |lang| fl!(lang, "contest-about"))
            .reach(Reach::ServersWithBot)
            .requires(Permissions::MANAGE_GUILD)
            .subcommand(start::definition())
            .subcommand(Definition::new("end", |lang| {
                fl!(lang, "contest-end-about")
            }))
            .subcommand(Definition::new("cancel", |lang| {
                fl!(lang, "contest-cancel-about")
            }))
            .subcommand(Definition::new("status", |lang| {
                fl!(lang, "contest-status-about")
            }))
            .subcommand(host::edit_definition())
            .subcommand(Definition::new("reroll", |lang| {
                fl!(lang, "contest-reroll-about")
            }))
            .buttons(PREFIX)
    }

    async fn run(&self, ctx: &Context<'_>, options: Options<'_>) -> CommandResult {
        match options.subcommand {
            Some("start") => start::start(ctx, &options).await,
            Some("end") => host::end(ctx).await,
            Some("cancel") => host::cancel(ctx).await,
            Some("status") => status::show(ctx).await,
            Some("edit") => host::edit(ctx, &options).await,
            Some("reroll") => reroll::reroll(ctx).await,
            _ => Err(CommandError::Unknown),
        }
    }

    async fn click(&self, ctx: &Context<'_>, id: &CustomId) -> CommandResult {
        match id.action()? {
            ContestAction::Guess(GuessAction::OpenModal(prompt)) => prompt.open(ctx, id),
            ContestAction::Guess(GuessAction::SubmitModal) => {
                guess::from_board(ctx, id.board()?.game, parse_modal_number(ctx)).await
            }
            // No message of a contest has these buttons.
            ContestAction::Guess(GuessAction::Key(_) | GuessAction::Review(_)) => {
                Err(CommandError::Unknown)
            }
            ContestAction::Verify(proof) => Ok(proof::explain(ctx, proof)),
            ContestAction::ShowPlayers { page } => {
                status::turn_page(ctx, id.board()?.game, page).await
            }
            ContestAction::BringBoard => status::bring_board(ctx, id.board()?.game).await,
        }
    }

    fn button_deferral(&self, id: &CustomId) -> Deferral {
        match id.action() {
            Ok(ContestAction::Guess(action)) => action.deferral(),
            Ok(ContestAction::Verify(_)) => Deferral::Never,
            _ => Deferral::Quiet,
        }
    }

    fn jobs(&self) -> &'static [&'static dyn Job<Bot>] {
        jobs::ALL
    }

    /// Handles a command that another game forwarded here, because a contest is running in the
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
                let game = ctx.bot.sessions.current(&ctx.caller, running.id).await?;
                let invitation = Message::warning(fl!(ctx.lang, "contest-running-join-in"))
                    .row(board::public_guess_button(&game, ctx.lang));
                Ok(Reply::ephemeral(invitation).refused())
            }
            ChannelRequest::Guess(number) => guess::from_command(ctx, running.id, number).await,
            ChannelRequest::Stop => Err(OnlyStaffMayStop.into()),
        }
    }

    /// The notice for a player whose `/secret guess` was played in their solo game instead of in
    /// the contest.
    fn own_game_notice(&self) -> Option<Text> {
        Some(|lang| fl!(lang, "contest-guess-went-elsewhere"))
    }

    /// Describes a running contest for `/server show`: its deadline, and any problem that prevents
    /// the bot from posting or from giving the prize role.
    async fn status(&self, ctx: &Context<'_>, game: &Arc<dyn AnyGame>) -> Option<Status> {
        let game = game.downcast::<Contest>()?;
        let settings = &game.state.settings;

        let mut problems = Vec::new();
        problems.extend(board_job::find_problem(ctx, BOARD_JOB, &game, Needs::POSTING).await);
        problems.extend(prize_role::find_problem(ctx, &game, settings.role).await);
        let when = markup::relative_time(settings.deadline);
        Some(Status {
            summary: fl!(ctx.lang, "contest-described", when = when),
            problems,
        })
    }
}

/// The refusal for `/secret stop` in a channel that has a contest.
struct OnlyStaffMayStop;

impl Refusal for OnlyStaffMayStop {
    fn explain(&self, lang: &Language) -> String {
        fl!(lang, "contest-not-stopped")
    }
}
