//! Starting a contest, changing it and ending it early.

use std::time::Duration;

use hilo::{SecretGame, SecretRules};
use rand::RngExt;

use super::rules::{BOARD_JOB, EDIT, State, Terms};
use crate::bot::prelude::*;
use crate::clock::parse_duration;
use crate::games::common::{self, MIN};
use crate::games::staff::{self, ENTRY_ROLE, MAX, PRIZE, board_job, permissions};

const DEFAULT_DURATION: Duration = Duration::from_hours(1);
const LONGEST: Duration = Duration::from_hours(30 * 24);
/// In days.
const OLDEST_ACCOUNT: u32 = 3650;

const LIMIT: Opt<i64> = common::limit_option(|lang| fl!(lang, "contest-start-limit"));
const DURATION: Opt<String> = Opt::text("duration", |lang| fl!(lang, "contest-start-duration"))
    .with(|option, _| option.max_length(30));
const TIME_LEFT: Opt<String> = Opt::text("duration", |lang| fl!(lang, "contest-edit-duration"))
    .with(|option, _| option.max_length(30));
const HINTS: Opt<bool> = Opt::flag("hints", |lang| fl!(lang, "contest-start-hints"));
const ROLE: Opt<RoleId> = Opt::role("role", |lang| fl!(lang, "contest-start-role"));
const ACCOUNT_AGE: Opt<i64> = Opt::integer("min-account-age", |lang| {
    fl!(lang, "contest-start-account-age")
})
.with(|option, _| option.min_int_value(0).max_int_value(OLDEST_ACCOUNT.into()));

pub fn start_definition() -> Definition {
    let start = Definition::new("start", |lang| fl!(lang, "contest-start-about"));
    let start = start
        .option(MAX)
        .option(MIN)
        .option(LIMIT)
        .option(DURATION)
        .option(HINTS);
    start
        .option(PRIZE)
        .option(ROLE)
        .option(ENTRY_ROLE)
        .option(ACCOUNT_AGE)
}

pub fn edit_definition() -> Definition {
    Definition::new("edit", |lang| fl!(lang, "contest-edit-about"))
        .option(TIME_LEFT)
        .option(PRIZE)
}

fn duration(cx: &Context<'_>, typed: Option<String>) -> Result<Option<Duration>, Failure> {
    let refusal = || Failure::Refused(fl!(cx.lang, "contest-bad-duration"));
    let read = |text: String| {
        parse_duration(&text)
            .filter(|&it| it <= LONGEST)
            .ok_or_else(refusal)
    };
    typed.map(read).transpose()
}

pub async fn start(cx: &Context<'_>, options: &Options<'_>) -> CommandResult {
    let (lang, hints) = (cx.lang, options.get(HINTS).unwrap_or(false));
    let rules = SecretRules::contest(
        staff::range(options)?,
        common::limit(options.get(LIMIT)),
        hints,
    )?;
    let duration = duration(cx, options.get(DURATION))?.unwrap_or(DEFAULT_DURATION);
    let Ok(days @ ..=OLDEST_ACCOUNT) = options.get(ACCOUNT_AGE).unwrap_or(0).try_into() else {
        return Err(Failure::Refused(fl!(
            lang,
            "contest-bad-account-age",
            most = OLDEST_ACCOUNT
        )));
    };
    let terms = Terms {
        deadline: cx.caller.sent() + duration,
        prize: staff::prize(options),
        role: options.get(ROLE),
        entry_role: options.get(ENTRY_ROLE),
        min_account_age: (days > 0).then_some(days),
    };
    if let Err(obstacle) = Box::pin(permissions::check(cx, terms.role, false)).await {
        return Err(Failure::Refused(format!(
            "{obstacle} {}",
            fl!(lang, "contest-not-started")
        )));
    }
    let secret = SecretGame::start(rules, cx.caller.player, &mut *cx.bot.rng());
    let state = State::new(secret, cx.bot.rng().random(), terms);
    let Started { game, replaced } =
        match cx.bot.sessions.start(&cx.for_channel().await?, state).await {
            Err(SessionError::SlotTaken(running)) if running.kind == State::KIND => {
                board_job::check_board(cx, BOARD_JOB, running.id).await;
                return Err(Failure::Refused(fl!(lang, "contest-already-running")));
            }
            started => started?,
        };
    let when = when(game.state.terms.deadline);
    let mut text = match board_job::wait_for_board(cx.bot, BOARD_JOB, game.id).await {
        true => fl!(lang, "contest-started", when = when),
        false => fl!(lang, "contest-started-without-board", when = when),
    };
    if is_certain_win(rules) {
        text += &format!("\n\n⚠️ {}", fl!(lang, "contest-certain-win"));
    }
    Ok(Reply::private(Message::note(text)).replacing(cx, replaced))
}

/// Whether one account has enough tries to find any number.
fn is_certain_win(rules: SecretRules) -> bool {
    let found_at_most = if rules.hints() {
        (1 << rules.limit()) - 1
    } else {
        rules.limit().into()
    };
    rules.bounds().count() <= found_at_most
}

pub async fn edit(cx: &Context<'_>, options: &Options<'_>) -> Result<String, Failure> {
    let (lang, prize) = (cx.lang, staff::prize(options));
    let deadline = duration(cx, options.get(TIME_LEFT))?.map(|left| cx.caller.sent() + left);
    if deadline.is_none() && prize.is_none() {
        return Err(Failure::Refused(fl!(lang, "contest-edit-what")));
    }
    let text = |game: &Game<State>| match deadline.unwrap_or(game.state.terms.deadline) {
        late if late > Time::of_snowflake(game.id.0) + LONGEST => {
            Err(fl!(lang, "contest-too-long"))
        }
        Time(deadline) => Ok(format!(
            "{EDIT} {deadline} {}",
            prize.as_deref().unwrap_or("")
        )),
    };
    let deadline = change(cx, text).await?;
    Ok(fl!(lang, "contest-edited", when = when(deadline)))
}

/// Ends the channel's contest before its deadline, with this move.
pub async fn finish(cx: &Context<'_>, last_move: &str) -> Result<(), Failure> {
    change(cx, |_| Ok(last_move.into())).await.map(drop)
}

/// Makes a move in the channel's running contest, and gives its deadline.
async fn change(
    cx: &Context<'_>,
    text: impl Fn(&Game<State>) -> Result<String, String>,
) -> Result<Time, Failure> {
    let (caller, none_running) = (&cx.caller, || fl!(cx.lang, "contest-none-running"));
    let id = staff::running::<State>(cx.bot, caller).await?;
    let id = id.ok_or_else(|| Failure::Refused(none_running()))?;
    let decide = |game: &Game<State>| match &game.state {
        state if state.is_over() => Err(none_running()),
        // Past the deadline the winner is settled, whether or not that is written yet.
        state if caller.sent() >= state.terms.deadline => Err(fl!(cx.lang, "contest-time-is-up")),
        _ => Ok(caller.signed_move(text(game)?)),
    };
    let Played { game, refusal } = cx.bot.sessions.play(caller, id, decide).await?;
    refusal.map_or(Ok(game.state.terms.deadline), |why| {
        Err(Failure::Refused(why))
    })
}
