//! Takes a request to the sessions, and picks the reply: which drawing, and who sees it.

use std::sync::Arc;

use hilo::SeekRefusal;
use tracing::warn;

use super::custom_id::Board;
use super::draw::{self, Message, contest, daily, notes, scores};
use super::follow::Shown;
use super::request::{Instant, Invalid, NewContest, Request};
use super::responder::Reply;
use super::{Bot, hosting};
use crate::game::{Game, Kind, Play};
use crate::sessions::{Caller, Failure, Played, Refusal};

/// How an interaction went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Ok,
    Refused,
    Flooding,
    /// The store failed.
    Failed,
    Panicked,
    /// Delivered before.
    Repeat,
    /// Not played: there were too many, or it was too late.
    Dropped,
    /// Discord did not take the answer.
    Lost,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Refused => "refused",
            Self::Flooding => "flooding",
            Self::Failed => "failed",
            Self::Panicked => "panicked",
            Self::Repeat => "repeat",
            Self::Dropped => "dropped",
            Self::Lost => "lost",
        }
    }
}

pub struct Answered {
    pub reply: Reply,
    pub outcome: Outcome,
    /// Set if the reply is a board that must not fall behind its game.
    pub shows: Option<Shown>,
}

impl Answered {
    fn ok(reply: Reply) -> Self {
        Self { reply, outcome: Outcome::Ok, shows: None }
    }

    pub fn private(message: Message, outcome: Outcome) -> Self {
        Self { reply: Reply::Private(message), outcome, shows: None }
    }

    fn showing(reply: Reply, outcome: Outcome, caller: &Caller, game: &Game) -> Self {
        let in_step = outcome == Outcome::Ok && game.secret().is_none();
        let shown = Shown { channel: caller.channel, game: game.id, turn: game.turn, in_step };
        Self { reply, outcome, shows: Some(shown) }
    }
}

pub fn invalid(invalid: Invalid) -> Answered {
    Answered::private(notes::invalid(invalid), Outcome::Refused)
}

pub fn instant(caller: &Caller, request: Instant) -> Answered {
    match request {
        Instant::Help => Answered::private(notes::help(), Outcome::Ok),
        Instant::Ask(board, _, Some(only)) if only != caller.player => {
            Answered::private(notes::refusal(Refusal::NotYours, board.kind, None), Outcome::Refused)
        }
        Instant::Ask(board, span, _) => Answered::ok(Reply::Modal(draw::modal(board, span))),
        Instant::AskToForget => Answered::private(notes::ask_to_forget(), Outcome::Ok),
        Instant::KeepData => Answered::ok(Reply::Update(notes::kept(), None)),
        Instant::Invalid(cause) => invalid(cause),
        Instant::Flooding => Answered::private(notes::flooding(), Outcome::Flooding),
    }
}

pub async fn request(bot: &Bot, caller: &Caller, request: Request) -> Answered {
    let (kind, board) = match request {
        Request::Answer(board, _)
        | Request::Guess { board, .. }
        | Request::Share(board)
        | Request::Review(board) => {
            // The one way for a test to make a handler panic. No real game has id 0.
            debug_assert!(board.game.0 != 0, "asked to panic");
            (board.kind, Some(board))
        }
        Request::Daily => (Kind::Daily, None),
        Request::StartContest(_) | Request::EndContest(_) => (Kind::Contest, None),
        _ => (Kind::Secret, None),
    };
    match perform(bot, caller, request).await {
        Ok(answered) => answered,
        Err(Failure::Refused(refusal, game)) => refuse(caller, refusal, kind, board, game),
        Err(Failure::Store(error)) => {
            warn!(id = %caller.interaction, "an interaction was not played: {error}");
            Answered::private(notes::store_failure(&error), Outcome::Failed)
        }
    }
}

async fn perform(bot: &Bot, caller: &Caller, request: Request) -> Result<Answered, Failure> {
    let Bot { sessions, store, .. } = bot;
    let show = |game: &Game, reply: fn(Message) -> Reply| {
        Answered::showing(reply(draw::board(game)), Outcome::Ok, caller, game)
    };
    let update = |message| Reply::Update(message, None);
    // A contest's guesses are answered in private, and its board is the herald's.
    let guessed =
        |played: Played, reply: fn(Message) -> Reply, in_contest: fn(Message) -> Reply| {
            let game = played?;
            if game.contest().is_none() {
                return Ok::<_, Failure>(show(&game, reply));
            }
            if game.is_over() {
                bot.contest_news.notify_one();
            }
            Ok(Answered::ok(in_contest(contest::own_guesses(&game, caller.player))))
        };
    Ok(match request {
        Request::Instant(request) => instant(caller, request),
        Request::Start(setup) => show(&*sessions.start(caller, setup).await?, Reply::Post),
        Request::Answer(board, answer) => {
            show(&*sessions.answer(caller, board.game, board.turn, answer).await?, update)
        }
        Request::Guess { board, typed, private } => {
            let played = sessions.guess(caller, board.game, typed).await;
            guessed(played, update, if private { update } else { Reply::Private })?
        }
        Request::GuessHere(number) => {
            guessed(sessions.guess_here(caller, number).await, Reply::Post, Reply::Private)?
        }
        Request::StopHere => show(&*sessions.stop_here(caller).await?, Reply::Post),
        Request::Review(board) => {
            let game = sessions.current(caller.channel, board.game, caller.now).await?;
            Answered::private(draw::review(game.secret().ok_or(Refusal::Gone)?), Outcome::Ok)
        }
        Request::Daily => show(&*sessions.daily(caller).await?, Reply::Private),
        Request::Share(board) => {
            // The streak is read first, so that a failure does not use up the one Share.
            let day =
                sessions.current(caller.channel, board.game, caller.now).await?.day(caller.now);
            let streak = store.streak(caller.player, day).await?;
            Answered::ok(Reply::Post(daily::share(
                &*sessions.share(caller, board.game).await?,
                streak,
            )))
        }
        Request::StartContest(new) => start_contest(bot, caller, *new).await?,
        Request::EndContest(action) => {
            sessions.end_contest(caller, action).await?;
            bot.contest_news.notify_one();
            Answered::private(contest::ended(action), Outcome::Ok)
        }
        Request::Stats(player) => {
            let (tallies, streak) =
                (store.tallies(player).await?, store.streak(player, caller.now.day()).await?);
            Answered::ok(Reply::Post(scores::stats(player, &tallies, streak)))
        }
        Request::Leaderboard(ladder, period) => {
            let Some(server) = caller.server else { return Ok(invalid(Invalid::NotInServer)) };
            let standings =
                store.standings(server, ladder, period, caller.now.day(), caller.player).await?;
            Answered::ok(Reply::Post(scores::leaderboard(
                ladder,
                period,
                &standings,
                caller.player,
            )))
        }
        Request::Forget => {
            sessions.forget(caller).await?;
            Answered::ok(update(notes::forgotten()))
        }
    })
}

async fn start_contest(bot: &Bot, caller: &Caller, new: NewContest) -> Result<Answered, Failure> {
    if let Err(obstacle) = Box::pin(hosting::check(bot, caller, &new)).await {
        return Ok(Answered::private(contest::obstacle(obstacle), Outcome::Refused));
    }
    let game = bot.sessions.start_contest(caller, new.rules, new.length, new.terms).await?;
    bot.contest_news.notify_one();
    Ok(Answered::private(contest::started(&game), Outcome::Ok))
}

/// A refusal is private. If it came from a board that is behind, that is redrawn as well.
fn refuse(
    caller: &Caller,
    refusal: Refusal,
    kind: Kind,
    clicked: Option<Board>,
    game: Option<Arc<Game>>,
) -> Answered {
    let note = notes::refusal(refusal, kind, game.as_deref());
    let Some(game) = game.filter(|game| game.contest().is_none()) else {
        return Answered::private(note, Outcome::Refused);
    };
    let behind = clicked.is_some_and(|board| board.turn != game.turn);
    let reply = match (refusal, &game.play) {
        (Refusal::Running, _) => Reply::Post(draw::running(&game)),
        (Refusal::Seek(SeekRefusal::Conflict(conflict)), Play::Seek(seek)) => {
            Reply::Update(draw::seek::board(&game, seek, Some(conflict)), None)
        }
        (Refusal::Outdated | Refusal::Seek(_), _) => Reply::Update(draw::board(&game), None),
        _ if behind && refusal != Refusal::NotYours => {
            Reply::Update(draw::board(&game), Some(note))
        }
        _ => return Answered::private(note, Outcome::Refused),
    };
    Answered::showing(reply, Outcome::Refused, caller, &game)
}
