//! `/contest`: a race for a prize, in which each player sees only their own guesses.

mod announcement;
mod board;
mod host;
mod jobs;
mod proof;
mod reroll;
mod rules;
mod status;

use std::sync::Arc;

use hilo::{SecretGame, SecretRefusal};
use rules::{BOARD_JOB, CLOSE, State, Terms};

use super::common;
use super::common::players_guess::{self, OPEN_MODAL, PlayersGuess, STOP, Typed};
use super::staff::{self, board_job, prize_role};
use crate::bot::prelude::*;
use crate::jobs::Job;

pub const GAME: GameKind = GameKind {
    state: StateKind::of::<State>(),
    title: |lang| fl!(lang, "contest-name"),
    help: |lang| fl!(lang, "contest-help"),
    quick_start: None,
    command: &Contest,
    own_game_command: "/contest start",
    expired: |lang| fl!(lang, "contest-expired"),
    stats: StatsEntry {
        position: 6,
        summary: common::games_and_wins,
        chart: true,
    },
    ranking: Some(Ranking {
        name: rules::LEADERBOARD,
        title: |lang| fl!(lang, "contest-leaderboard"),
        score: |lang, wins| fl!(lang, "wins", count = wins),
        hint: |lang| fl!(lang, "contest-leaderboard-hint"),
    }),
};

struct Contest;

#[async_trait]
impl Command for Contest {
    fn definition(&self) -> Definition {
        Definition::new("contest", |lang| fl!(lang, "contest-about"))
            .reach(Reach::ServersWithBot)
            .needs(Permissions::MANAGE_GUILD)
            .subcommand(host::start_definition())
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
            .buttons(State::PREFIX)
            .deferral(OPEN_MODAL, Deferral::Never)
            .deferral(proof::VERIFY, Deferral::Never)
    }

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> CommandResult {
        let confirmation = match options.subcommand {
            "start" => return host::start(cx, &options).await,
            "status" => return status::show(cx).await,
            "edit" => host::edit(cx, &options).await?,
            "end" => host::finish(cx, CLOSE)
                .await
                .map(|()| fl!(cx.lang, "contest-ended"))?,
            "cancel" => host::finish(cx, STOP)
                .await
                .map(|()| fl!(cx.lang, "contest-cancelled"))?,
            "reroll" => reroll::reroll(cx).await?,
            _ => return Err(Failure::Unknown),
        };
        Ok(Reply::private(Message::note(confirmation)))
    }

    async fn click(&self, cx: &Context<'_>, id: &CustomId, typed: &str) -> CommandResult {
        match id.words()[0] {
            proof::VERIFY => return proof::verify(cx, id).ok_or(Failure::Unknown),
            status::PAGE | rules::BRING => return status::click(cx, id).await,
            OPEN_MODAL => {}
            _ => refuse_if_banned(cx).await?,
        }
        players_guess::click::<State>(cx, id, typed).await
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
                let game = cx.bot.sessions.current(&cx.caller, game).await?;
                let note = Message::caution(fl!(cx.lang, "contest-running-join-in"));
                Ok(Reply::private(note.row(board::enter(&game, cx.lang))).refused())
            }
            ChannelRequest::Guess(number) => {
                refuse_if_banned(cx).await?;
                players_guess::guess::<State>(cx, game, Ok(number), None).await
            }
            ChannelRequest::Stop => Err(Failure::Refused(fl!(cx.lang, "contest-not-stopped"))),
        }
    }

    fn guess_went_elsewhere(&self, lang: &Language) -> Option<String> {
        Some(fl!(lang, "contest-guess-went-elsewhere"))
    }

    async fn describe(&self, cx: &Context<'_>, game: &Arc<dyn AnyGame>) -> Vec<String> {
        let Some(game) = game.downcast::<State>() else {
            return Vec::new();
        };
        let Terms { deadline, role, .. } = game.state.terms;
        let lines = [
            Some(fl!(cx.lang, "contest-described", when = when(deadline))),
            board_job::trouble(cx, BOARD_JOB, &game, false).await,
            prize_role::trouble(cx, &game, role).await,
        ];
        lines.into_iter().flatten().collect()
    }

    fn jobs(&self) -> &'static [&'static dyn Job<Bot>] {
        jobs::ALL
    }
}

async fn refuse_if_banned(cx: &Context<'_>) -> Result<(), Failure> {
    match staff::is_banned(cx.bot, &cx.caller).await? {
        true => Err(Failure::Refused(fl!(cx.lang, "you-are-banned"))),
        false => Ok(()),
    }
}

/// Whether the caller meets the host's terms, or else the sentence that says why not.
fn check_entry(terms: &Terms, cx: &Context<'_>) -> Result<(), String> {
    let account_age = cx.caller.now.since(Time::of_snowflake(cx.caller.player.0));
    if cx.caller.sent() >= terms.deadline {
        Err(fl!(cx.lang, "contest-time-is-up"))
    } else if let Some(id) = terms
        .entry_role
        .filter(|id| !cx.interaction.roles.contains(id))
    {
        Err(fl!(cx.lang, "contest-needs-role", role = role(id)))
    } else if let Some(days) = terms
        .min_account_age
        .filter(|&days| account_age < DAY * days)
    {
        Err(fl!(cx.lang, "contest-account-too-new", days = days))
    } else {
        Ok(())
    }
}

impl Draw for State {
    async fn board(game: &Game<Self>, _: &Bot, lang: &Language) -> Message {
        board::public(game, lang)
    }
}

#[async_trait]
impl PlayersGuess for State {
    const PREFIX: &str = rules::PREFIX;

    fn secret(&self) -> &SecretGame {
        &self.secret
    }

    fn decide(game: &Game<Self>, cx: &Context<'_>, typed: Typed) -> Result<Move, String> {
        let State { secret, terms, .. } = &game.state;
        if !game.state.is_over() {
            check_entry(terms, cx)?;
        } else if game.state.rerolled.is_some() {
            return Err(board::verdict(&game.state, cx.lang));
        }
        players_guess::decide(game, cx, typed, |refusal| match refusal {
            SecretRefusal::NoTriesLeft
                if secret.tries(cx.caller.player) < secret.rules().limit() =>
            {
                Some(fl!(cx.lang, "contest-taken-out"))
            }
            SecretRefusal::NoTriesLeft => Some(fl!(
                cx.lang,
                "contest-no-tries-left",
                when = when(terms.deadline)
            )),
            other => Some(sentences::secret_refusal(cx.lang, other)),
        })
    }

    /// A guess is answered in private. The public board is left to its job.
    async fn reply(
        cx: &Context<'_>,
        Played { game, refusal }: Played<Self, String>,
        clicked: Option<BoardId>,
    ) -> CommandResult {
        let on_public_board = clicked.is_some() && !cx.interaction.on_private_message;
        match refusal {
            // The job may not know of this copy of the board, which still has its Guess button.
            Some(why) if game.is_over() && on_public_board => {
                return Ok(Reply::update_and_caution(cx.board(&game).await, why));
            }
            Some(why) => return Err(Failure::Refused(why)),
            None => {}
        }
        let guesses = board::own_guesses(&game, cx.caller.player, cx.lang);
        let in_place = cx.interaction.on_private_message;
        Ok(if in_place {
            Reply::update(guesses)
        } else {
            Reply::private(guesses)
        })
    }
}
