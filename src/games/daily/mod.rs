//! `/daily`: one ranked puzzle for each player on each UTC day, played in private.

mod board;
mod post;
mod rules;
mod share;
mod streak;

use hilo::{Player, SecretGame, SecretRules};
pub use post::post;
use rules::{SHARE, State, slot};
pub use streak::streak;

use super::common;
use super::common::players_guess::{self, OPEN_MODAL, PlayersGuess, STOP, Typed};
use crate::bot::prelude::*;
use crate::store::Marker;

pub const GAME: GameKind = GameKind {
    state: StateKind::of::<State>(),
    title: |lang| fl!(lang, "daily-title"),
    help: |lang| fl!(lang, "daily-help"),
    quick_start: Some(TODAY),
    command: &Daily,
    own_game_command: "/daily",
    expired: |lang| fl!(lang, "daily-expired"),
    stats: StatsEntry {
        position: 1,
        summary: common::games_and_wins,
        chart: true,
    },
    ranking: Some(Ranking {
        name: rules::LEADERBOARD,
        title: |lang| fl!(lang, "daily-leaderboard"),
        score: |lang, points| fl!(lang, "daily-points", count = points),
        hint: |lang| fl!(lang, "daily-leaderboard-hint"),
    }),
};

/// The action of a button that does what `/daily` does.
const TODAY: &str = "today";

fn play_button(lang: &Language) -> CreateButton {
    let id = CustomId::new(State::PREFIX, Target::NewGame, TODAY);
    button(&id, fl!(lang, "button-play"), ButtonStyle::Primary)
}

struct Daily;

#[async_trait]
impl Command for Daily {
    fn definition(&self) -> Definition {
        Definition::new("daily", |lang| fl!(lang, "daily-about"))
            .buttons(State::PREFIX)
            .deferral(OPEN_MODAL, Deferral::Never)
            .deferral(SHARE, Deferral::Public)
    }

    async fn run(&self, cx: &Context<'_>, _: Options<'_>) -> CommandResult {
        play_today(cx).await
    }

    async fn click(&self, cx: &Context<'_>, id: &CustomId, typed: &str) -> CommandResult {
        match (id.target, &id.words()[..]) {
            (Target::NewGame, [TODAY]) => play_today(cx).await,
            (Target::Board(board), [SHARE]) => share::share(cx, board).await,
            _ => players_guess::click::<State>(cx, id, typed).await,
        }
    }

    /// Keeps a player who is forgotten from getting a second game today.
    async fn forget(&self, cx: &Context<'_>) -> Result<(), PostError> {
        let (store, player, today) = (&cx.bot.store, cx.caller.player, cx.caller.now.day());
        if store.holder(&slot(today, player)).await?.is_none() {
            return Ok(());
        }
        let marker = marker(today, player);
        Ok(store
            .change(|commit| commit.add_marker(marker, None, Some(today.end())))
            .await?)
    }
}

fn marker(day: Day, player: Player) -> Marker {
    Marker::of(&format!("day:{}:{}", day.0, player.0))
}

/// Starts or resumes today's game, and makes it count in the caller's server.
async fn play_today(cx: &Context<'_>) -> CommandResult {
    let (store, player, today) = (&cx.bot.store, cx.caller.player, cx.caller.now.day());
    let id = match store.holder(&slot(today, player)).await? {
        Some(id) => id,
        None if store.has_marker(marker(today, player)).await? => {
            return Err(Failure::Refused(fl!(cx.lang, "daily-forgotten")));
        }
        None => {
            let secret = SecretGame::start(SecretRules::DAILY, player, &mut *cx.bot.rng());
            let state = State::new(secret, today, cx.caller.channel, cx.caller.server);
            match cx.bot.sessions.start(&cx.caller, state).await {
                Err(SessionError::SlotTaken(first)) => first.id,
                started => return Ok(cx.show(&started?.game, Reply::private).await),
            }
        }
    };
    visit(cx, id).await
}

/// The move that loses a game that was left idle. The game itself is kept until its day ends, or
/// its player would get another.
fn timed_out(game: &Game<State>, cx: &Context<'_>) -> Option<Move> {
    let idle = cx.caller.now >= game.last_move + cx.bot.sessions.idle_timeout;
    (idle && !game.state.is_over()).then(|| Move::new(STOP, cx.caller.now))
}

/// Shows a game that was started earlier, and notes the server if it is a new one.
async fn visit(cx: &Context<'_>, id: GameId) -> CommandResult {
    let decide = |game: &Game<State>| {
        let new_server = cx
            .caller
            .server
            .filter(|server| !game.state.servers.contains(server));
        let visit = new_server.map(|server| cx.caller.signed_move(format!("visit {server}")));
        timed_out(game, cx).or(visit).ok_or(())
    };
    let played = cx.bot.sessions.play(&cx.caller, id, decide).await?;
    Ok(cx.show(&played.game, Reply::private).await)
}

impl PlayersGuess for State {
    const PREFIX: &str = "d";
    const PRIVATE: bool = true;

    fn secret(&self) -> &SecretGame {
        &self.secret
    }

    fn decide(game: &Game<Self>, cx: &Context<'_>, typed: Typed) -> Result<Move, String> {
        timed_out(game, cx).map_or_else(|| players_guess::decide(game, cx, typed, |_| None), Ok)
    }
}
