//! `/daily`: one ranked puzzle for each player on each UTC day, played in private.

use hilo::{Bounds, Player, SecretGame, SecretRules};

use super::common::players_guess::{self, OPEN_MODAL, PlayersGuess, STOP, Typed};
use super::common::secret_board::{self, Ending};
use super::common::{self, review};
use crate::bot::prelude::*;
use crate::store::{Marker, Store};

pub const GAME: GameKind = GameKind {
    kind: State::KIND,
    load: Game::<State>::load,
    command: &Daily,
    own_game_command: "/daily",
    expired: |lang| fl!(lang, "daily-expired"),
    stats: StatsEntry {
        position: 1,
        title: |lang| fl!(lang, "daily-stats"),
        summary: common::games_and_wins,
        chart: true,
    },
    ranking: Some(LEADERBOARD),
};

const LEADERBOARD: Ranking = Ranking {
    name: "daily",
    title: |lang| fl!(lang, "daily-leaderboard"),
    score: |lang, points| fl!(lang, "daily-points", count = points),
    hint: |lang| fl!(lang, "daily-leaderboard-hint"),
};

/// The action of the Share button, and the move that uses it up.
const SHARE: &str = "share";

/// The move that gives a Share back, if Discord did not post it.
const UNSHARE: &str = "unshare";

/// On how many days in a row the player has won: up to `day`, or up to the day before while that
/// day's game is unfinished. It reads no further back than the streak goes.
pub async fn streak(store: &Store, player: Player, day: Day) -> Result<u64, StoreError> {
    let (mut days, mut wanted, mut before) = (0, day.0, GameId(i64::MAX.cast_unsigned()));
    loop {
        let results = store.results_before(State::KIND, player, before).await?;
        let Some(&(oldest, ..)) = results.last() else { return Ok(days) };
        for (_, Day(played), result) in results {
            if played > day.0 || (played == day.0 && result.tries == 0) {
                continue;
            } else if wanted == day.0 && played < wanted {
                wanted -= 1;
            }
            if played != wanted || !result.won {
                return Ok(days);
            }
            (days, wanted) = (days + 1, wanted - 1);
        }
        before = oldest;
    }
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

    /// Starts or resumes today's game, and makes it count in the caller's server.
    async fn run(&self, cx: &Context<'_>, _: Options<'_>) -> CommandResult {
        let (store, player, today) = (&cx.bot.store, cx.caller.player, cx.caller.now.day());
        let id = match store.holder(&slot(today, player)).await? {
            Some(id) => id,
            None if store.has_marker(Marker::on_day(today, player)).await? => {
                return Err(Failure::Refused(fl!(cx.lang, "daily-forgotten")));
            }
            None => {
                let secret = SecretGame::start(SecretRules::DAILY, player, &mut *cx.rng());
                let state = State::new(secret, today, cx.caller.server);
                match cx.bot.sessions.start(&cx.caller, state).await {
                    Err(SessionError::SlotTaken(first)) => first.id,
                    started => return Ok(show(cx, &*started?)),
                }
            }
        };
        visit(cx, id).await
    }

    async fn click(&self, cx: &Context<'_>, id: &CustomId, typed: &str) -> CommandResult {
        match id.target {
            Target::Board(board) if id.words() == [SHARE] => share(cx, board).await,
            _ => players_guess::click::<State>(cx, id, typed).await,
        }
    }

    /// Keeps a player who is forgotten from getting a second game today.
    async fn forget(&self, cx: &Context<'_>) -> Result<(), StoreError> {
        let (store, player, today) = (&cx.bot.store, cx.caller.player, cx.caller.now.day());
        if store.holder(&slot(today, player)).await?.is_none() {
            return Ok(());
        }
        let marker = Marker::on_day(today, player);
        store.change(|commit| commit.add_marker(marker, None, Some(today.end()))).await
    }
}

fn slot(day: Day, player: Player) -> Slot {
    Slot::Named(format!("day:{}", day.0), player)
}

fn show(cx: &Context<'_>, game: &Game<State>) -> Reply {
    Reply::private(State::board(game, cx.lang)).showing(game, State::board)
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
        let new_server = cx.caller.server.filter(|server| !game.state.servers.contains(server));
        let visit = new_server.map(|server| cx.caller.signed_move(format!("visit {server}")));
        timed_out(game, cx).or(visit).ok_or(())
    };
    Ok(show(cx, &cx.bot.sessions.play(&cx.caller, id, decide).await?.game))
}

async fn share(cx: &Context<'_>, clicked: BoardId) -> CommandResult {
    let (sessions, caller, lang) = (&cx.bot.sessions, &cx.caller, cx.lang);
    if cx.interaction.is_forced_private() {
        return Err(Failure::Refused(fl!(lang, "daily-cannot-share-here")));
    }
    // The streak is read first, so that a failure does not use up the one Share.
    let day = sessions.current::<State>(caller, clicked.game).await?.state.day;
    let streak = streak(&cx.bot.store, caller.player, day).await?;
    let decide = |game: &Game<State>| match &game.state {
        state if state.shared => Err(fl!(lang, "daily-already-shared")),
        state if state.is_over() => Ok(caller.signed_move(SHARE)),
        _ => Err(fl!(lang, "outdated-button")),
    };
    let played = sessions.play(caller, clicked.game, decide).await?;
    match played.refusal {
        None => {
            let reply = Reply::public(shared_result(&played.game, streak, lang));
            Ok(reply.if_lost(move |bot| Box::pin(give_share_back(bot, clicked.game))))
        }
        Some(_) => State::reply(cx, played, Some(clicked)),
    }
}

async fn give_share_back(bot: &Bot, id: GameId) {
    let now = bot.clock.now();
    let unshare = |game: &Game<State>| game.state.shared.then(|| Move::new(UNSHARE, now));
    if let Err(error) = bot.sessions.play_by_timer(id, now, unshare).await {
        tracing::warn!("a Share that was not posted stays used up: {error}");
    }
}

/// The row of arrows, with no number in it.
fn shared_result(game: &Game<State>, streak: u64, lang: &Language) -> Message {
    let State { secret, day, .. } = &game.state;
    let (limit, tries) = (secret.rules().limit(), secret.tries(game.owner));
    let (colour, title) = match secret.winner() {
        Some(_) => (Colour::Won, fl!(lang, "daily-solved", tries = tries, limit = limit)),
        None => (Colour::Lost, fl!(lang, "daily-not-solved", limit = limit)),
    };
    let lines = [
        secret.history().iter().copied().map(review::icon).collect(),
        fl!(lang, "daily-points-and-streak", points = game.state.points(), days = streak),
    ];
    let player = mention(lang, game.owner);
    Message::new(colour, title, &lines)
        .heading(fl!(lang, "daily-shared-heading", player = player, date = day.date()))
        .footer(fl!(lang, "daily-play-yours"))
}

#[derive(Clone)]
struct State {
    secret: SecretGame,
    day: Day,
    /// Where the score counts.
    servers: Vec<ServerId>,
    shared: bool,
}

impl State {
    fn new(secret: SecretGame, day: Day, server: Option<ServerId>) -> Self {
        Self { secret, day, servers: server.into_iter().collect(), shared: false }
    }

    fn points(&self) -> u32 {
        self.secret
            .winner()
            .map_or(0, |winner| self.secret.rules().score(self.secret.tries(winner)))
    }

    /// A result belongs to the day on which its game started.
    fn add_result(game: &Game<Self>, tries: u32, commit: &mut Commit) {
        let won = game.state.secret.winner().is_some();
        let of = ResultsOf { day: game.state.day, ..game.results_of() };
        commit.add_results(of, &[GameResult { player: game.owner, tries, won }]);
    }

    fn add_points(&self, servers: &[ServerId], commit: &mut Commit) {
        let Some(winner) = self.secret.winner() else { return };
        for &server in servers {
            commit.add_points(LEADERBOARD.name, server, self.day, winner, self.points());
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    min: i64,
    max: i64,
    limit: u32,
    lies: bool,
    day: u16,
}

impl Rules for State {
    const KIND: &str = "daily";
    const KEEPS_SLOT: bool = true;
    type Options = Stored;

    fn save(&self) -> (Stored, Option<String>) {
        let (rules, day) = (self.secret.rules(), self.day.0 as u16);
        let (min, max) = (rules.bounds().min(), rules.bounds().max());
        let stored = Stored { min, max, limit: rules.limit(), lies: rules.lies(), day };
        (stored, players_guess::save_secret(&self.secret, None))
    }

    fn load(Stored { min, max, limit, lies, day }: Stored, row: &GameRow) -> Option<Self> {
        let rules = SecretRules::open(Bounds::new(min, max).ok()?, Some(limit), lies).ok()?;
        Some(Self::new(players_guess::load_secret(rules, row)?.0, Day(day.into()), row.server))
    }

    fn slot(game: &Game<Self>) -> Slot {
        slot(game.state.day, game.owner)
    }

    fn apply(&mut self, made: &Move) -> Option<()> {
        match made.words()[..] {
            ["visit", server] => self.servers.push(ServerId(server.parse().ok()?)),
            [SHARE] => self.shared = true,
            [UNSHARE] => self.shared = false,
            _ => players_guess::apply(&mut self.secret, made)?,
        }
        Some(())
    }

    fn is_over(&self) -> bool {
        self.secret.end().is_some()
    }

    /// A daily is a loss until it is won, so that abandoning it takes no further write.
    fn on_start(game: &Game<Self>, commit: &mut Commit) {
        Self::add_result(game, 0, commit);
    }

    /// A score that is already won counts in each server that is visited afterwards.
    fn on_move(game: &Game<Self>, made: &Move, commit: &mut Commit) {
        if let (["visit", _], [.., newest]) = (&made.words()[..], &game.state.servers[..]) {
            game.state.add_points(&[*newest], commit);
        }
    }

    fn on_end(game: &Game<Self>, commit: &mut Commit) {
        let secret = &game.state.secret;
        let tries = secret.winner().map_or(secret.rules().limit(), |winner| secret.tries(winner));
        Self::add_result(game, tries, commit);
        game.state.add_points(&game.state.servers, commit);
    }

    fn kept_until(&self) -> Time {
        self.day.end()
    }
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

    fn board(game: &Game<Self>, lang: &Language) -> Message {
        let State { secret, day, shared, .. } = &game.state;
        let board = if game.state.is_over() {
            let (points, next) = (game.state.points(), when(day.end()));
            let share = button_id(Self::PREFIX, game, SHARE);
            let ending = Ending {
                stopped: (Colour::Lost, fl!(lang, "game-over"), fl!(lang, "daily-left-idle")),
                last_line: Some(format!(
                    "\n{}",
                    fl!(lang, "daily-next", points = points, when = next)
                )),
                button: button(&share, fl!(lang, "button-share"), ButtonStyle::Success)
                    .disabled(*shared),
            };
            secret_board::finished(game, lang, ending)
        } else {
            secret_board::running(game, lang)
        };
        let (min, max) = sentences::min_max(lang, secret.rules().bounds());
        board.heading(fl!(lang, "daily-heading", date = day.date(), min = min, max = max))
    }
}
