//! Starting rounds, giving a hint, and stopping them.

use std::sync::Arc;
use std::time::Duration;

use hilo::RoundGame;

use super::rules::{BOARD_JOB, HINT, OPEN, State, Terms};
use super::{board, play_present_round};
use crate::bot::prelude::*;
use crate::clock::parse_wait;
use crate::games::common::MIN;
use crate::games::common::players_guess::STOP;
use crate::games::staff::{self, ENTRY_ROLE, MAX, PRIZE, board_job, permissions};

const DEFAULT_COOLDOWN: Duration = Duration::from_secs(5);
const MOST_ROUNDS: u64 = 1_000_000;

const HINTS: Opt<bool> = Opt::flag("hints", |lang| fl!(lang, "rounds-start-hints"));
const COOLDOWN: Opt<String> = Opt::text("cooldown", |lang| fl!(lang, "rounds-start-cooldown"))
    .with(|option, _| option.max_length(30));
const COUNT: Opt<i64> = Opt::integer("count", |lang| fl!(lang, "rounds-start-count"))
    .with(|option, _| option.min_int_value(1).max_int_value(MOST_ROUNDS));
const ROLE: Opt<RoleId> = Opt::role("role", |lang| fl!(lang, "rounds-start-role"));

pub fn start_definition() -> Definition {
    let start = Definition::new("start", |lang| fl!(lang, "rounds-start-about"));
    let start = start
        .option(MAX)
        .option(MIN)
        .option(HINTS)
        .option(COOLDOWN)
        .option(COUNT);
    start.option(PRIZE).option(ROLE).option(ENTRY_ROLE)
}

fn first_round(cx: &Context<'_>, options: &Options<'_>) -> Result<State, Failure> {
    let (range, hints) = (staff::range(options)?, options.get(HINTS).unwrap_or(true));
    let cooldown = options
        .get(COOLDOWN)
        .map_or(Some(DEFAULT_COOLDOWN), |text| parse_wait(&text));
    let Some(cooldown) = cooldown.filter(|&cooldown| cooldown <= DAY) else {
        return Err(Failure::Refused(fl!(cx.lang, "rounds-bad-cooldown")));
    };
    let count = options.get(COUNT).map(i64::cast_unsigned);
    if count.is_some_and(|count| !(1..=MOST_ROUNDS).contains(&count)) {
        return Err(Failure::Refused(fl!(
            cx.lang,
            "bad-limit",
            limit = "`count`",
            most = MOST_ROUNDS
        )));
    }
    let terms = Terms {
        min: range.min(),
        max: range.max(),
        hints,
        cooldown: cooldown.as_millis() as u64,
        count,
        prize: staff::prize(options),
        role: options.get(ROLE),
        entry_role: options.get(ENTRY_ROLE),
        round: 1,
    };
    Ok(State::new(
        terms,
        RoundGame::start(range, hints, &mut *cx.bot.rng()),
    ))
}

pub async fn start(cx: &Context<'_>, options: &Options<'_>) -> CommandResult {
    let (lang, state, typing) = (cx.lang, first_round(cx, options)?, cx.bot.chat.is_on());
    if let Err(obstacle) = Box::pin(permissions::check(cx, state.terms.role, typing)).await {
        return Err(Failure::Refused(format!(
            "{obstacle} {}",
            fl!(lang, "rounds-not-started")
        )));
    }
    let open = Move::new(format!("{OPEN} {}", cx.caller.sent().0), cx.caller.now);
    let Started { game, replaced } = match cx
        .bot
        .sessions
        .start_with(&cx.for_channel().await?, state, Some(open))
        .await
    {
        Err(SessionError::SlotTaken(running)) if running.kind == State::KIND => {
            board_job::check_board(cx, BOARD_JOB, running.id).await;
            return Err(Failure::Refused(fl!(lang, "rounds-already-running")));
        }
        started => started?,
    };
    let has_board = board_job::wait_for_board(cx.bot, BOARD_JOB, game.id).await;
    let lines = [
        Some(fl!(lang, "rounds-started")),
        Some(if typing {
            fl!(lang, "typing-is-on")
        } else {
            fl!(lang, "typing-is-off")
        }),
        (!has_board).then(|| format!("⚠️ {}", fl!(lang, "cannot-post-there"))),
    ];
    let text = Vec::from_iter(lines.into_iter().flatten()).join("\n\n");
    Ok(Reply::private(Message::note(text)).replacing(cx, replaced))
}

pub async fn hint(cx: &Context<'_>) -> CommandResult {
    let (lang, sent) = (cx.lang, cx.caller.sent());
    let game = change(cx, |state| match state.opens {
        opens if opens.is_none_or(|opens| sent < opens) => Err(fl!(lang, "rounds-not-open")),
        _ if state.round.clone().halve().is_none() => Err(fl!(lang, "rounds-no-hint")),
        _ => Ok(HINT),
    });
    let game = game.await?;
    let (state, lang) = (&game.state, cx.bot.language_of(&game));
    let title = format!("💡 {}", fl!(lang, "rounds-hint-title"));
    let hint = Message::new(
        Colour::Playing,
        title,
        &board::what_is_left(&state.round, lang),
    );
    Ok(Reply::public(
        hint.heading(board::heading(state, lang))
            .row([board::guess_button(state, lang)]),
    ))
}

pub async fn stop(cx: &Context<'_>) -> CommandResult {
    change(cx, |_| Ok(STOP)).await?;
    Ok(Reply::private(Message::note(fl!(
        cx.lang,
        "rounds-stopped"
    ))))
}

async fn change(
    cx: &Context<'_>,
    text: impl Fn(&State) -> Result<&'static str, String>,
) -> Result<Arc<Game<State>>, Failure> {
    let decide = |game: &Game<State>| Ok(cx.caller.signed_move(text(&game.state)?));
    play_present_round(cx.bot, &cx.caller, decide)
        .await?
        .map_err(Failure::Refused)
}
