//! Takes a request to the sessions, and picks the reply: which drawing, and who sees it.

use tracing::warn;

use super::answer::{Answered, Outcome};
use super::draw::{self, Message, contest, daily, host, notes, scores};
use super::refuse::refuse;
use super::request::{Invalid, NewContest, Quick, Request};
use super::responder::Reply;
use super::{Bot, hosting};
use crate::game::{Game, Kind};
use crate::sessions::{Caller, Failure, Refusal};

pub fn invalid(invalid: Invalid) -> Answered {
    Answered::private(notes::invalid(invalid), Outcome::Refused)
}

pub fn panicked() -> Answered {
    Answered::private(notes::apology(), Outcome::Panicked)
}

pub fn quick(caller: &Caller, request: Quick) -> Answered {
    match request {
        Quick::Help => Answered::private(notes::help(), Outcome::Ok),
        Quick::Ask(board, _, Some(only)) if only != caller.player => Answered::private(
            notes::refusal(Refusal::NotYours(only), board.kind, None),
            Outcome::Refused,
        ),
        Quick::Ask(board, span, _) => Answered::ok(Reply::Modal(draw::modal(board, span))),
        Quick::AskToForget => Answered::private(notes::ask_to_forget(), Outcome::Ok),
        Quick::KeepData => Answered::ok(Reply::Update(notes::kept(), None)),
        Quick::Invalid(cause) => invalid(cause),
        Quick::Flooding => Answered::private(notes::flooding(), Outcome::Flooding),
        Quick::Panicked => panicked(),
    }
}

pub async fn request(bot: &Bot, caller: &Caller, request: Request) -> Answered {
    let (kind, board, stake) = (request.kind(), request.board(), request.stake());
    // The one way for a test to make a handler panic. No real game has id 0.
    debug_assert!(board.is_none_or(|board| board.game.0 != 0), "asked to panic");
    match perform(bot, caller, request).await {
        Ok(answered) => answered,
        Err(Failure::Refused(refusal, game)) => refuse(caller, refusal, kind, board, game),
        Err(Failure::Store(error)) => {
            warn!(id = %caller.interaction, "an interaction was not played: {error}");
            Answered::private(notes::store_failure(&error, stake), Outcome::Failed)
        }
    }
}

async fn perform(bot: &Bot, caller: &Caller, request: Request) -> Result<Answered, Failure> {
    let Bot { sessions, store, .. } = bot;
    let update = |message| Reply::Update(message, None);
    Ok(match request {
        Request::Start(setup) => show(caller, &*sessions.start(caller, setup).await?, Reply::Post),
        Request::Answer(board, answer) => {
            show(caller, &*sessions.answer(caller, board.game, board.turn, answer).await?, update)
        }
        Request::Guess { board, typed, private } => {
            let game = sessions.guess(caller, board.game, typed).await?;
            guessed(bot, caller, &game, update, if private { update } else { Reply::Private })
        }
        Request::GuessHere(number) => {
            let game = sessions.guess_here(caller, number).await?;
            guessed(bot, caller, &game, Reply::Post, Reply::Private)
        }
        Request::StopHere => show(caller, &*sessions.stop_here(caller).await?, Reply::Post),
        Request::Review(board) => {
            let game = sessions.current(caller.channel, board.game, caller.now).await?;
            Answered::private(draw::review(game.secret().ok_or(Refusal::Gone)?), Outcome::Ok)
        }
        Request::Daily => show(caller, &*sessions.daily(caller).await?, Reply::Private),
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
        Request::EndContest(finish) => {
            sessions.end_contest(caller, finish).await?;
            bot.contest_news.notify_one();
            Answered::private(host::ended(finish), Outcome::Ok)
        }
        Request::Stats(player) => {
            let today = caller.now.day();
            let (tallies, streak) =
                (store.tallies(player, today).await?, store.streak(player, today).await?);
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

fn show(caller: &Caller, game: &Game, reply: fn(Message) -> Reply) -> Answered {
    Answered::showing(reply(draw::board(game)), Outcome::Ok, caller, game)
}

/// Guesses in a daily or a contest are answered in private. A contest's board is the herald's.
fn guessed(
    bot: &Bot,
    caller: &Caller,
    game: &Game,
    openly: fn(Message) -> Reply,
    privately: fn(Message) -> Reply,
) -> Answered {
    match game.kind() {
        Kind::Contest => {
            if game.is_over() {
                bot.contest_news.notify_one();
            }
            Answered::ok(privately(contest::own_guesses(game, caller.player)))
        }
        Kind::Daily => show(caller, game, privately),
        _ => show(caller, game, openly),
    }
}

async fn start_contest(bot: &Bot, caller: &Caller, new: NewContest) -> Result<Answered, Failure> {
    if let Err(obstacle) = Box::pin(hosting::check(bot, caller, &new)).await {
        return Ok(Answered::private(host::obstacle(obstacle), Outcome::Refused));
    }
    bot.sessions.start_contest(caller, new.rules, new.length, new.terms).await?;
    bot.contest_news.notify_one();
    Ok(Answered::private(host::started(caller.now + new.length), Outcome::Ok))
}
