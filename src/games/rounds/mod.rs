//! `/rounds`: a channel where a game is always on. Someone wins, and the next round starts by itself.

mod board;
mod guess;
mod host;
mod jobs;
mod rules;

use std::sync::Arc;

use hilo::parse_number;
use rules::{BOARD_JOB, PREFIX, State};

use super::common;
use super::common::players_guess::{self, OPEN_MODAL, TYPED};
use super::staff::{self, board_job, prize_role};
use crate::bot::chat::Listener;
use crate::bot::prelude::*;
use crate::jobs::Job;

pub const GAME: GameKind = GameKind {
    state: StateKind::of::<State>(),
    title: |lang| fl!(lang, "rounds-title"),
    help: |lang| fl!(lang, "rounds-help"),
    quick_start: None,
    command: &Rounds,
    own_game_command: "/rounds start",
    expired: |lang| fl!(lang, "rounds-none-running"),
    stats: StatsEntry {
        position: 7,
        summary: |lang, _, wins| fl!(lang, "wins", count = wins),
        chart: false,
    },
    ranking: Some(Ranking {
        name: rules::LEADERBOARD,
        title: |lang| fl!(lang, "rounds-leaderboard"),
        score: |lang, wins| fl!(lang, "wins", count = wins),
        hint: |lang| fl!(lang, "rounds-leaderboard-hint"),
    }),
};

struct Rounds;

#[async_trait]
impl Command for Rounds {
    fn definition(&self) -> Definition {
        Definition::new("rounds", |lang| fl!(lang, "rounds-about"))
            .reach(Reach::ServersWithBot)
            .needs(Permissions::MANAGE_GUILD)
            .subcommand(host::start_definition())
            .subcommand(Definition::new("hint", |lang| {
                fl!(lang, "rounds-hint-about")
            }))
            .subcommand(Definition::new("stop", |lang| {
                fl!(lang, "rounds-stop-about")
            }))
            .buttons(PREFIX)
            .deferral(OPEN_MODAL, Deferral::Never)
    }

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> CommandResult {
        match options.subcommand {
            "start" => host::start(cx, &options).await,
            "hint" => host::hint(cx).await,
            "stop" => host::stop(cx).await,
            _ => Err(Failure::Unknown),
        }
    }

    async fn click(&self, cx: &Context<'_>, id: &CustomId, typed: &str) -> CommandResult {
        match &id.words()[..] {
            [OPEN_MODAL, range @ ..] => {
                let [min, max] = common::numbers(range)?[..] else {
                    return Err(Failure::Unknown);
                };
                Ok(players_guess::modal(cx.lang, PREFIX, id.target, min, max))
            }
            [TYPED] => match parse_number(typed) {
                Ok(number) => guess::answer(cx, number).await,
                Err(error) => Err(Failure::Refused(sentences::number_error(cx.lang, error))),
            },
            _ => Err(Failure::Unknown),
        }
    }

    async fn channel_request(
        &self,
        cx: &Context<'_>,
        game: GameId,
        request: ChannelRequest,
    ) -> CommandResult {
        match request {
            ChannelRequest::StartRefused => {
                board_job::check_board(cx, BOARD_JOB, game).await;
                let game = cx.bot.sessions.current::<State>(&cx.caller, game).await?;
                let note = Message::caution(fl!(cx.lang, "rounds-join-in"));
                Ok(Reply::private(note.row([board::guess_button(&game.state, cx.lang)])).refused())
            }
            ChannelRequest::Guess(number) => guess::answer(cx, number).await,
            ChannelRequest::Stop => Err(Failure::Refused(fl!(cx.lang, "rounds-not-stopped"))),
        }
    }

    async fn describe(&self, cx: &Context<'_>, game: &Arc<dyn AnyGame>) -> Vec<String> {
        let Some(game) = game.downcast::<State>() else {
            return Vec::new();
        };
        let lines = [
            Some(board::heading(&game.state, cx.lang)),
            board_job::trouble(cx, BOARD_JOB, &game, cx.bot.chat.is_on()).await,
            prize_role::trouble(cx, &game, game.state.terms.role).await,
        ];
        lines.into_iter().flatten().collect()
    }

    fn listener(&self) -> Option<&'static dyn Listener> {
        Some(&guess::Typing)
    }

    fn jobs(&self) -> &'static [&'static dyn Job<Bot>] {
        jobs::ALL
    }

    /// Hilo could not take a role from a player whom it has forgotten, so it does that first.
    async fn forget(&self, cx: &Context<'_>) -> Result<(), PostError> {
        prize_role::take_passing_roles(cx.bot, cx.caller.player, None).await
    }
}

/// Makes a move in the channel's present round, or in the next if that has just been won. Fails with
/// [`SessionError::Gone`] if no rounds run there.
async fn play_present_round<E>(
    bot: &Bot,
    caller: &Caller,
    decide: impl Fn(&Game<State>) -> Result<Move, E>,
) -> Result<Result<Arc<Game<State>>, E>, SessionError> {
    enum Refusal<E> {
        RoundIsOver,
        Other(E),
    }
    let decide = |game: &Game<State>| match game.is_over() {
        true => Err(Refusal::RoundIsOver),
        false => decide(game).map_err(Refusal::Other),
    };
    loop {
        let id = staff::running::<State>(bot, caller)
            .await?
            .ok_or(SessionError::Gone)?;
        let Played { game, refusal } = bot.sessions.play(caller, id, decide).await?;
        match refusal {
            None => return Ok(Ok(game)),
            Some(Refusal::Other(why)) => return Ok(Err(why)),
            Some(Refusal::RoundIsOver) => {}
        }
    }
}
