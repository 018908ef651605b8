//! A challenge: making it, answering it, and letting it expire.

use std::sync::Arc;
use std::time::Duration;

use hilo::{DuelGame, Player, Seat};

use super::rules::{
    ACCEPT, BOT, DECLINE, EXPIRE, EXPIRY_JOB, INVITE, PLAY_BOT, Stage, State, deadline,
};
use super::{Decision, bot_reply};
use crate::bot::prelude::*;
use crate::jobs::{Job, JobError};
use crate::store::{JobRow, Marker, Schedule};

/// The least time between two pings of one person by one challenger.
const PING_GAP: Duration = Duration::from_mins(10);

/// How long an Accept that was clicked just in time may take to be played.
const GRACE: Duration = Duration::from_secs(3);

/// Challenges `opponent`, or anyone, from the caller's `seat`. The bot accepts at once.
pub async fn issue(cx: &Context<'_>, opponent: Option<Player>, seat: Seat) -> CommandResult {
    let opponent = match opponent {
        None | Some(BOT) if cx.interaction.is_alone() => Some(BOT),
        _ if cx.interaction.is_alone() => {
            return Err(Failure::Refused(fl!(cx.lang, "duel-nobody-else-sees")));
        }
        opponent => opponent,
    };
    let invited = opponent.filter(|&opponent| opponent != BOT);
    if let Some(invited) = invited
        && let Some(accepted) = accept_theirs(cx, invited).await?
    {
        return Ok(cx.show(&accepted, Reply::public).await);
    }

    let duel = DuelGame::start(&mut *cx.bot.rng());
    let state = State::new(duel, cx.caller.player, seat);
    let first = opponent.map(|opponent| match opponent {
        BOT => seat_the_bot(&state, cx),
        invited => Move {
            player: Some(invited),
            ..Move::new(INVITE, cx.caller.now)
        },
    });
    let caller = if opponent == Some(BOT) {
        cx.caller
    } else {
        cx.for_channel().await?
    };
    let Started { game, replaced } = cx.bot.sessions.start_with(&caller, state, first).await?;
    let board = cx.board(&game).await.ping(to_ping(cx, invited).await);
    let reply = Reply::public(board).showing(&game);
    Ok(match replaced {
        Some(_) => reply.then_caution(fl!(cx.lang, "duel-replaced-challenge")),
        None => reply,
    })
}

/// Whether the caller has a challenge to `opponent` open in this channel.
pub async fn is_open(cx: &Context<'_>, opponent: Player) -> Result<bool, StoreError> {
    let slot = Slot::Offered(State::KIND, cx.caller.player);
    let Some(id) = cx.bot.store.holder(&slot).await? else {
        return Ok(false);
    };
    let game = cx.bot.sessions.current::<State>(&cx.caller, id).await;
    Ok(game.is_ok_and(|it| it.channel == cx.caller.channel && it.state.opponent == Some(opponent)))
}

/// Accepts the challenge that `challenger` has open in this channel, if it is open to the caller.
/// So two players who both press Rematch get one duel.
async fn accept_theirs(
    cx: &Context<'_>,
    challenger: Player,
) -> Result<Option<Arc<Game<State>>>, Failure> {
    let slot = Slot::Offered(State::KIND, challenger);
    let Some(id) = cx.bot.store.holder(&slot).await? else {
        return Ok(None);
    };
    let decide = |game: &Game<State>| {
        let accept = answer(game, cx, ACCEPT)
            .ok()
            .filter(|made| made.text == ACCEPT);
        accept
            .filter(|_| game.channel == cx.caller.channel)
            .ok_or(())
    };
    match cx.bot.sessions.play(&cx.caller, id, decide).await {
        Ok(played) => Ok(played.refusal.is_none().then_some(played.game)),
        Err(SessionError::Gone | SessionError::Store(StoreError::Unreadable(_))) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

async fn to_ping(cx: &Context<'_>, invited: Option<Player>) -> Option<Player> {
    let (Player(from), Player(to), now) = (cx.caller.player, invited?, cx.caller.now);
    let marker = Marker::of(&format!("ping:{from}:{to}"));
    let may = cx.bot.store.take_marker(marker, now, now + PING_GAP).await;
    invited.filter(|_| may.unwrap_or(false))
}

fn seat_the_bot(state: &State, cx: &Context<'_>) -> Move {
    let bot_is_first = state.challenger_seat == Seat::Second;
    let opening = if bot_is_first {
        bot_reply(&state.duel, cx)
    } else {
        String::new()
    };
    cx.caller.signed_move(format!("{PLAY_BOT}{opening}"))
}

/// Takes a click on the button of a challenge that has this `action`.
pub fn answer(game: &Game<State>, cx: &Context<'_>, action: &str) -> Decision {
    let (state, player, lang) = (&game.state, cx.caller.player, cx.lang);
    if state.seat_of(player).is_some() && !game.is_over() {
        return Err(fl!(lang, "duel-is-on"));
    } else if state.stage != Stage::Challenge {
        return Err(fl!(lang, "duel-not-open"));
    } else if cx.caller.sent() >= deadline(game) {
        return Ok(Move::new(EXPIRE, cx.caller.now));
    }
    match (action, state.opponent) {
        (ACCEPT | DECLINE, _) if player == state.challenger => Err(fl!(lang, "duel-own-challenge")),
        (ACCEPT | DECLINE, Some(invited)) if player != invited => Err(fl!(
            lang,
            "duel-for-someone-else",
            player = mention(lang, invited)
        )),
        (ACCEPT, _) | (DECLINE, Some(_)) => Ok(cx.caller.signed_move(action)),
        _ if player != state.challenger => Err(fl!(
            lang,
            "duel-only-challenger",
            challenger = mention(lang, state.challenger)
        )),
        (PLAY_BOT, _) => Ok(seat_the_bot(state, cx)),
        _ => Ok(cx.caller.signed_move(action)),
    }
}

/// Ends a challenge that nobody has answered.
pub struct ExpiryJob;

#[async_trait]
impl Job<Bot> for ExpiryJob {
    fn kind(&self) -> &'static str {
        EXPIRY_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let now = bot.clock.now();
        let expire = |game: &Game<State>| {
            let is_due = game.state.stage == Stage::Challenge && now >= deadline(game) + GRACE;
            is_due.then(|| Move::new(EXPIRE, now))
        };
        let game = match bot
            .sessions
            .play_by_timer(GameId(job.subject), now, expire)
            .await
        {
            Ok(game) => game,
            Err(SessionError::Store(error)) if !matches!(error, StoreError::Unreadable(_)) => {
                return Err(error.into());
            }
            // Even if it is only unreadable: with a job it would keep its owner from a new challenge.
            Err(_) => return Ok(None),
        };
        Ok((game.state.stage == Stage::Challenge).then(|| Schedule::at(deadline(&game) + GRACE)))
    }
}
