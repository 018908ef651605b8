//! `/duel`: two players, or one and the bot, race in turn to be left with one number.

mod board;
mod challenge;
mod rules;

use std::time::Duration;

use hilo::{DuelGame, Player, Seat};
use rules::{ACCEPT, ASK, BOT, CLAIM, DECLINE, PLAY_BOT, PREFIX, RESIGN, State, WITHDRAW};

use super::common;
use super::common::review::{self, REVIEW};
use crate::bot::prelude::*;
use crate::jobs::Job;
use crate::store::Marker;

pub const GAME: GameKind = GameKind {
    state: StateKind::of::<State>(),
    title: |lang| fl!(lang, "duel-title"),
    help: |lang| fl!(lang, "duel-help"),
    quick_start: Some(ANYONE),
    command: &Duel,
    own_game_command: "/duel",
    expired: |lang| fl!(lang, "game-expired", command = "/duel"),
    stats: StatsEntry {
        position: 3,
        summary: common::games_and_wins,
        chart: false,
    },
    ranking: None,
};

/// A player who is kept waiting for this long can claim the win.
const CLAIM_AFTER: Duration = Duration::from_mins(5);

/// The action of a button that does what `/duel` does.
const ANYONE: &str = "anyone";
const REMATCH: &str = "rematch";

const OPPONENT: Opt<Player> = Opt::user("opponent", |lang| fl!(lang, "duel-opponent"));

struct Duel;

#[async_trait]
impl Command for Duel {
    fn definition(&self) -> Definition {
        Definition::new("duel", |lang| fl!(lang, "duel-about"))
            .option(OPPONENT)
            .buttons(PREFIX)
    }

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> CommandResult {
        let opponent = match options.get(OPPONENT) {
            Some(named) if named == cx.bot.me => Some(BOT),
            Some(named) if named == cx.caller.player => {
                return Err(Failure::Refused(fl!(cx.lang, "duel-not-yourself")));
            }
            Some(_) if cx.interaction.named().iter().any(|user| user.is_bot) => {
                return Err(Failure::Refused(fl!(cx.lang, "duel-not-other-bots")));
            }
            named => named,
        };
        challenge::issue(cx, opponent, Seat::First).await
    }

    async fn click(&self, cx: &Context<'_>, id: &CustomId, _: &str) -> CommandResult {
        match (id.target, &id.words()[..]) {
            (Target::NewGame, [ANYONE]) => challenge::issue(cx, None, Seat::First).await,
            (Target::Board(on), [answer @ (ACCEPT | DECLINE | WITHDRAW | PLAY_BOT)]) => {
                play(cx, on, |game| challenge::answer(game, cx, answer)).await
            }
            (Target::Board(on), [ASK, number]) => {
                let number = number.parse().map_err(|_| Failure::Unknown)?;
                play(cx, on, |game| ask(game, cx, on, number)).await
            }
            (Target::Board(on), [RESIGN]) => {
                play(cx, on, |game| {
                    running_seat(game, cx).map(|_| cx.caller.signed_move(RESIGN))
                })
                .await
            }
            (Target::Board(on), [CLAIM]) => play(cx, on, |game| claim(game, cx)).await,
            (Target::Board(on), [REMATCH]) => rematch(cx, on.game).await,
            (_, [REVIEW, ..]) => {
                review::click(cx, id, |game, page| board::review(game, page, cx.lang)).await
            }
            _ => Err(Failure::Unknown),
        }
    }

    fn jobs(&self) -> &'static [&'static dyn Job<Bot>] {
        &[&challenge::ExpiryJob]
    }
}

/// The move that a click makes, or the sentence that refuses it.
type Decision = Result<Move, String>;

async fn play(
    cx: &Context<'_>,
    clicked: BoardId,
    decide: impl Fn(&Game<State>) -> Decision,
) -> CommandResult {
    let Played { game, refusal } = cx
        .bot
        .sessions
        .play(&cx.caller, clicked.game, decide)
        .await?;
    match refusal {
        None => Ok(cx.show(&game, Reply::update).await),
        Some(why) if clicked.version == game.version => Err(Failure::Refused(why)),
        Some(why) => Ok(Reply::update_and_caution(cx.board(&game).await, why).showing(&game)),
    }
}

fn own_seat(game: &Game<State>, cx: &Context<'_>) -> Result<Seat, String> {
    game.state.seat_of(cx.caller.player).ok_or_else(|| {
        let [first, second] = board::names(&game.state, cx.lang);
        fl!(cx.lang, "duel-not-playing", first = first, second = second)
    })
}

fn running_seat(game: &Game<State>, cx: &Context<'_>) -> Result<Seat, String> {
    if game.is_over() {
        Err(fl!(cx.lang, "game-is-over"))
    } else {
        own_seat(game, cx)
    }
}

fn ask(game: &Game<State>, cx: &Context<'_>, clicked: BoardId, number: i64) -> Decision {
    let (state, seat, mut duel) = (
        &game.state,
        running_seat(game, cx)?,
        game.state.duel.clone(),
    );
    let opponent = state.player(seat.other());
    if duel.mover() != Some(seat) {
        return Err(fl!(
            cx.lang,
            "duel-not-your-turn",
            player = board::name(cx.lang, opponent)
        ));
    }
    // The bot replies at once, so a double tap would otherwise make a second move unseen.
    if clicked.version != game.version || duel.ask(number).is_err() {
        return Err(fl!(cx.lang, "outdated-button"));
    }
    let reply = if opponent == BOT {
        bot_reply(&duel, cx)
    } else {
        String::new()
    };
    Ok(cx.caller.signed_move(format!("{ASK} {number}{reply}")))
}

/// The bot's number, to end a move with. It is empty if the duel is over.
fn bot_reply(duel: &DuelGame, cx: &Context<'_>) -> String {
    duel.best_choice(&mut *cx.bot.rng())
        .map(|number| format!(" {number}"))
        .unwrap_or_default()
}

fn claim(game: &Game<State>, cx: &Context<'_>) -> Decision {
    let (seat, from) = (running_seat(game, cx)?, game.last_move + CLAIM_AFTER);
    if game.state.duel.mover() == Some(seat) {
        Err(fl!(cx.lang, "duel-claim-own-turn"))
    } else if cx.caller.sent() < from {
        let player = board::name(cx.lang, game.state.player(seat.other()));
        Err(fl!(
            cx.lang,
            "duel-claim-too-soon",
            player = player,
            when = when(from)
        ))
    } else {
        Ok(cx.caller.signed_move(CLAIM))
    }
}

/// Challenges the same opponent, with the seats swapped.
async fn rematch(cx: &Context<'_>, id: GameId) -> CommandResult {
    let game = cx.bot.sessions.current::<State>(&cx.caller, id).await?;
    let theirs = own_seat(&game, cx).map_err(Failure::Refused)?.other();
    // Of two who press at once, the second waits for the first's challenge, and so accepts it.
    let (marker, now) = (Marker::in_game(id, BOT), cx.caller.now);
    if !cx
        .bot
        .store
        .take_marker(marker, now, now + Duration::from_secs(1))
        .await?
    {
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    match game.state.player(theirs) {
        gone if is_alias(gone) => Err(Failure::Refused(fl!(cx.lang, "duel-opponent-gone"))),
        opponent if challenge::is_open(cx, opponent).await? => {
            Err(Failure::Refused(fl!(cx.lang, "duel-already-challenged")))
        }
        opponent => challenge::issue(cx, Some(opponent), theirs).await,
    }
}
