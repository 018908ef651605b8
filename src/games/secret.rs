//! `/secret`: the bot hides a number, for the whole channel or for one player.

use std::time::Duration;

use hilo::{Bounds, SecretGame, SecretRules};

use super::common::players_guess::{self, OPEN_MODAL, PlayersGuess, STOP};
use super::common::secret_board::{self, Ending};
use super::common::{self, MIN};
use crate::bot::prelude::*;

pub const GAME: GameKind = GameKind {
    kind: State::KIND,
    load: Game::<State>::load,
    command: &Secret,
    own_game_command: "/secret start solo:True",
    expired: |lang| fl!(lang, "game-expired", command = "/secret start"),
    stats: StatsEntry {
        position: 2,
        title: |lang| fl!(lang, "secret-stats"),
        summary: common::games_and_wins,
        chart: true,
    },
    ranking: None,
};

/// After this long without a guess, anyone may replace a channel's game.
const REPLACEABLE_AFTER: Duration = Duration::from_mins(5);

const LIMIT: Opt<i64> = common::limit_option(|lang| fl!(lang, "secret-start-limit"));
const MAX: Opt<i64> = Opt::integer("max", |lang| fl!(lang, "option-max", usual = 20));
const SOLO: Opt<bool> = Opt::flag("solo", |lang| fl!(lang, "secret-start-solo"));
const LIES: Opt<i64> = common::lies_option(|lang| fl!(lang, "secret-start-lies"));
const NUMBER: Opt<i64> = Opt::integer("number", |lang| fl!(lang, "secret-guess-number"))
    .with(|option, _| option.required(true));

struct Secret;

#[async_trait]
impl Command for Secret {
    fn definition(&self) -> Definition {
        let start = Definition::new("start", |lang| fl!(lang, "secret-start-about"));
        Definition::new("secret", |lang| fl!(lang, "secret-about"))
            .subcommand(start.option(LIMIT).option(MIN).option(MAX).option(SOLO).option(LIES))
            .subcommand(
                Definition::new("guess", |lang| fl!(lang, "secret-guess-about")).option(NUMBER),
            )
            .subcommand(Definition::new("stop", |lang| fl!(lang, "secret-stop-about")))
            .buttons(State::PREFIX)
            .deferral(OPEN_MODAL, Deferral::Never)
    }

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> CommandResult {
        let request = match options.subcommand {
            "start" => {
                let lies = common::lies(cx, options.get(LIES))?;
                let range = SecretRules::DEFAULT_BOUNDS.with(options.get(MIN), options.get(MAX))?;
                let rules = SecretRules::open(range, common::limit(options.get(LIMIT)), lies)?;
                return start(cx, rules, options.get(SOLO).unwrap_or(false)).await;
            }
            "guess" => ChannelRequest::Guess(options.get(NUMBER).ok_or(Failure::Unknown)?),
            "stop" => ChannelRequest::Stop,
            _ => return Err(Failure::Unknown),
        };
        cx.bot.router.forward(cx, game_meant(cx).await?, request).await
    }

    async fn click(&self, cx: &Context<'_>, id: &CustomId, typed: &str) -> CommandResult {
        if id.target != Target::NewGame {
            return players_guess::click::<State>(cx, id, typed).await;
        }
        let [min, max, lies, limit, solo] = common::numbers(&id.words())?[..] else {
            return Err(Failure::Unknown);
        };
        let rules =
            SecretRules::open(Bounds::new(min, max)?, common::limit(Some(limit)), lies == 1)?;
        start(cx, rules, solo == 1).await
    }

    async fn channel_request(
        &self,
        cx: &Context<'_>,
        game: GameId,
        request: ChannelRequest,
    ) -> CommandResult {
        match request {
            ChannelRequest::StartRefused => {
                let game = cx.bot.sessions.current(&cx.caller, game).await?;
                let mut board = State::board(&game, cx.lang);
                if !game.is_over() {
                    board = board.heading(fl!(cx.lang, "secret-running"));
                }
                Ok(Reply::public(board).showing(&game, State::board).refused())
            }
            ChannelRequest::Guess(number) => {
                players_guess::guess::<State>(cx, game, Ok(number), None).await
            }
            ChannelRequest::Stop => {
                let played = cx.bot.sessions.play(&cx.caller, game, |game| stop(game, cx)).await?;
                State::reply(cx, played, None)
            }
        }
    }
}

async fn start(cx: &Context<'_>, rules: SecretRules, solo: bool) -> CommandResult {
    // Nobody could join a game whose board only its starter sees.
    let solo = solo || cx.interaction.is_forced_private();
    let secret = SecretGame::start(rules, cx.caller.player, &mut *cx.rng());
    let game = match cx.bot.sessions.start(&cx.caller, State { secret, solo }).await {
        Err(SessionError::SlotTaken(holder)) => {
            return cx.bot.router.forward(cx, holder, ChannelRequest::StartRefused).await;
        }
        started => started?,
    };
    Ok(Reply::public(State::board(&game, cx.lang)).showing(&game, State::board))
}

fn stop(game: &Game<State>, cx: &Context<'_>) -> Result<Move, String> {
    let moderator = Permissions::MANAGE_MESSAGES | Permissions::ADMINISTRATOR;
    if game.state.is_over() {
        Err(players_guess::game_is_over(&game.state.secret, cx.lang))
    } else if game.owner != cx.caller.player && !cx.interaction.permissions.intersects(moderator) {
        Err(fl!(cx.lang, "secret-may-not-stop"))
    } else {
        Ok(cx.caller.signed_move(STOP))
    }
}

/// The game that `/secret guess` and `/secret stop` mean: the caller's solo game, or else the
/// channel's game. The store is asked each time, since another process may have started either.
async fn game_meant(cx: &Context<'_>) -> Result<Holder, Failure> {
    let (sessions, caller) = (&cx.bot.sessions, &cx.caller);
    if let Some(id) = cx.bot.store.holder(&Slot::Own(caller.channel, caller.player)).await? {
        match sessions.current::<State>(caller, id).await {
            Ok(_) => return Ok(Holder { id, kind: State::KIND }),
            Err(SessionError::Gone | SessionError::Store(StoreError::Unreadable(_))) => {}
            Err(error) => return Err(error.into()),
        }
    }
    let shared = sessions.channel_game(caller).await?;
    shared.ok_or_else(|| Failure::Refused(fl!(cx.lang, "secret-no-game")))
}

#[derive(Clone)]
struct State {
    secret: SecretGame,
    solo: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    min: i64,
    max: i64,
    limit: u32,
    lies: bool,
    solo: bool,
}

impl Rules for State {
    const KIND: &str = "secret";
    type Options = Stored;

    fn save(&self) -> (Stored, Option<String>) {
        let rules = self.secret.rules();
        let (min, max) = (rules.bounds().min(), rules.bounds().max());
        let stored = Stored { min, max, limit: rules.limit(), lies: rules.lies(), solo: self.solo };
        (stored, players_guess::save_secret(&self.secret, None))
    }

    fn load(Stored { min, max, limit, lies, solo }: Stored, row: &GameRow) -> Option<Self> {
        let rules = SecretRules::open(Bounds::new(min, max).ok()?, Some(limit), lies).ok()?;
        Some(Self { secret: players_guess::load_secret(rules, row)?.0, solo })
    }

    fn slot(game: &Game<Self>) -> Slot {
        if game.state.solo {
            Slot::Own(game.channel, game.owner)
        } else {
            Slot::Shared(game.channel)
        }
    }

    fn apply(&mut self, made: &Move) -> Option<()> {
        players_guess::apply(&mut self.secret, made)
    }

    fn is_over(&self) -> bool {
        self.secret.end().is_some()
    }

    fn on_end(game: &Game<Self>, commit: &mut Commit) {
        players_guess::add_results(
            &game.state.secret,
            game.state.secret.history(),
            game.results_of(),
            commit,
        );
    }

    fn is_routine(&self, next: &Move) -> bool {
        players_guess::is_routine(&self.secret, next)
    }

    /// To its starter while nobody else has joined, and to anyone once it has been left idle.
    fn gives_way(game: &Game<Self>, to: &Caller) -> bool {
        let alone = game.owner == to.player && game.state.secret.players().all(|p| p == game.owner);
        alone || to.now.since(game.last_move) >= REPLACEABLE_AFTER
    }
}

impl PlayersGuess for State {
    const PREFIX: &str = "s";

    fn secret(&self) -> &SecretGame {
        &self.secret
    }

    fn board(game: &Game<Self>, lang: &Language) -> Message {
        let (rules, solo) = (game.state.secret.rules(), game.state.solo);
        let (range, lies) = (rules.bounds(), u8::from(rules.lies()));
        let board = match &game.ending {
            None => secret_board::running(game, lang),
            Some(last_move) => {
                let cause = match last_move.player {
                    Some(player) => fl!(lang, "secret-stopped-by", player = mention(lang, player)),
                    None => fl!(lang, "secret-replaced"),
                };
                let again =
                    [range.min(), range.max(), lies.into(), rules.limit().into(), solo.into()];
                let stopped = (Colour::Quiet, fl!(lang, "secret-stopped"), cause);
                let button = play_again(lang, Self::PREFIX, again.into_iter());
                secret_board::finished(game, lang, Ending { stopped, last_line: None, button })
            }
        };
        let ((min, max), player) = (sentences::min_max(lang, range), mention(lang, game.owner));
        board.heading(if solo {
            fl!(lang, "secret-solo-heading", player = player, min = min, max = max, lies = lies)
        } else {
            fl!(lang, "secret-heading", min = min, max = max, lies = lies)
        })
    }
}
