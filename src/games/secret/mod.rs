//! `/secret`: the bot hides a number, for the whole channel or for one player.

mod board;
mod rules;

use std::time::Duration;

use hilo::{Bounds, SecretGame, SecretRules};
use rules::State;

use super::common::players_guess::{self, OPEN_MODAL, PlayersGuess, STOP};
use super::common::{self, MIN};
use crate::bot::live_board;
use crate::bot::prelude::*;

pub const GAME: GameKind = GameKind {
    state: StateKind::of::<State>(),
    title: |lang| fl!(lang, "secret-title"),
    help: |lang| fl!(lang, "secret-help"),
    quick_start: Some("1:20:0:5:0"),
    command: &Secret,
    own_game_command: "/secret start solo:True",
    expired: |lang| fl!(lang, "game-expired", command = "/secret start"),
    stats: StatsEntry {
        position: 2,
        summary: common::games_and_wins,
        chart: true,
    },
    ranking: None,
};

/// The action of the button that posts a running game's board anew.
const BRING: &str = "bring";

const DOUBLE_TAP: Duration = Duration::from_secs(10);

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
            .subcommand(
                start
                    .option(LIMIT)
                    .option(MIN)
                    .option(MAX)
                    .option(SOLO)
                    .option(LIES),
            )
            .subcommand(
                Definition::new("guess", |lang| fl!(lang, "secret-guess-about")).option(NUMBER),
            )
            .subcommand(Definition::new("stop", |lang| {
                fl!(lang, "secret-stop-about")
            }))
            .buttons(State::PREFIX)
            .deferral(OPEN_MODAL, Deferral::Never)
    }

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> CommandResult {
        match options.subcommand {
            "start" => {
                let lies = common::lies(cx, options.get(LIES))?;
                let range = SecretRules::DEFAULT_BOUNDS.with(options.get(MIN), options.get(MAX))?;
                let rules = SecretRules::open(range, common::limit(options.get(LIMIT)), lies)?;
                start(cx, rules, options.get(SOLO).unwrap_or(false)).await
            }
            "guess" => {
                let number = options.get(NUMBER).ok_or(Failure::Unknown)?;
                match own_game(cx).await? {
                    Some(own) => guess_in_own_game(cx, own, number).await,
                    None => ask_channel(cx, ChannelRequest::Guess(number)).await,
                }
            }
            "stop" => match own_game(cx).await? {
                Some(own) => self.channel_request(cx, own, ChannelRequest::Stop).await,
                None => ask_channel(cx, ChannelRequest::Stop).await,
            },
            _ => Err(Failure::Unknown),
        }
    }

    async fn click(&self, cx: &Context<'_>, id: &CustomId, typed: &str) -> CommandResult {
        match id.target {
            Target::Board(board) if id.words() == [BRING] => {
                let game = cx
                    .bot
                    .sessions
                    .current::<State>(&cx.caller, board.game)
                    .await?;
                return Ok(match game.is_over() {
                    true => Reply::private(State::board(&game, cx.bot, cx.lang).await),
                    false => cx.show(&game, Reply::public).await,
                });
            }
            Target::NewGame => {}
            _ => return players_guess::click::<State>(cx, id, typed).await,
        }
        let [min, max, lies, limit, solo] = common::numbers(&id.words())?[..] else {
            return Err(Failure::Unknown);
        };
        let rules = SecretRules::open(
            Bounds::new(min, max)?,
            common::limit(Some(limit)),
            lies == 1,
        )?;
        // A second tap would otherwise replace the game that the first has started.
        if solo == 0
            && let Ok(Some(running)) = cx.bot.sessions.channel_game(&cx.caller).await
            && let Ok(game) = cx
                .bot
                .sessions
                .current::<State>(&cx.caller, running.id)
                .await
            && game.state.secret.rules() == rules
            && cx.caller.now.since(game.last_move) < DOUBLE_TAP
        {
            return point_to(cx, game.id).await;
        }
        start(cx, rules, solo == 1).await
    }

    async fn channel_request(
        &self,
        cx: &Context<'_>,
        game: GameId,
        request: ChannelRequest,
    ) -> CommandResult {
        match request {
            ChannelRequest::StartRefused => point_to(cx, game).await,
            ChannelRequest::Guess(number) => {
                players_guess::guess::<State>(cx, game, Ok(number), None).await
            }
            ChannelRequest::Stop => {
                let played = cx
                    .bot
                    .sessions
                    .play(&cx.caller, game, |game| stop(game, cx))
                    .await?;
                State::reply(cx, played, None).await
            }
        }
    }
}

async fn start(cx: &Context<'_>, rules: SecretRules, solo: bool) -> CommandResult {
    // Nobody could join a game whose board only its starter sees.
    let solo = solo || cx.interaction.is_forced_private();
    let caller = if solo {
        cx.caller
    } else {
        cx.for_channel().await?
    };
    let secret = SecretGame::start(rules, cx.caller.player, &mut *cx.bot.rng());
    let Started { game, replaced } =
        match cx.bot.sessions.start(&caller, State { secret, solo }).await {
            Err(SessionError::SlotTaken(holder)) => {
                return cx
                    .bot
                    .router
                    .forward(cx, holder, ChannelRequest::StartRefused)
                    .await;
            }
            started => started?,
        };
    Ok(cx.show(&game, Reply::public).await.replacing(cx, replaced))
}

/// Shows a latecomer the way to the running game. Its board may be deleted or far up, so they can
/// have it posted anew.
async fn point_to(cx: &Context<'_>, game: GameId) -> CommandResult {
    let (lang, link) = (cx.lang, live_board::link(cx, game).await);
    let link = link.map(|link| fl!(lang, "secret-running-link", link = link));
    let text = Vec::from_iter([fl!(lang, "secret-running")].into_iter().chain(link)).join("\n");
    let bring = CustomId::new(
        State::PREFIX,
        Target::Board(BoardId { game, version: 0 }),
        BRING,
    );
    let bring = button(
        &bring,
        fl!(lang, "button-bring-board"),
        ButtonStyle::Primary,
    );
    Ok(Reply::private(Message::caution(text).row([bring])).refused())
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

/// The caller's solo game here, which `/secret guess` and `/secret stop` mean before the channel's.
/// The store is asked each time, since another process may have started it.
async fn own_game(cx: &Context<'_>) -> Result<Option<GameId>, Failure> {
    let slot = Slot::Own(cx.caller.channel, cx.caller.player);
    let Some(id) = cx.bot.store.holder(&slot).await? else {
        return Ok(None);
    };
    match cx.bot.sessions.current::<State>(&cx.caller, id).await {
        Ok(_) => Ok(Some(id)),
        Err(SessionError::Gone | SessionError::Store(StoreError::Unreadable(_))) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

async fn ask_channel(cx: &Context<'_>, request: ChannelRequest) -> CommandResult {
    let game = cx.bot.sessions.channel_game(&cx.caller).await?;
    let game = game.ok_or_else(|| Failure::Refused(fl!(cx.lang, "secret-no-game")))?;
    cx.bot.router.forward(cx, game, request).await
}

/// The guess may have been meant for the channel's game, which may keep its guesses private.
async fn guess_in_own_game(cx: &Context<'_>, own: GameId, number: i64) -> CommandResult {
    let rival = match cx.bot.sessions.channel_game(&cx.caller).await {
        Err(SessionError::Gone | SessionError::Store(StoreError::Unreadable(_))) => None,
        rival => rival?.and_then(|holder| cx.bot.router.game(holder.kind)),
    };
    let Some(note) = rival.and_then(|game| game.command.guess_went_elsewhere(cx.lang)) else {
        return players_guess::guess::<State>(cx, own, Ok(number), None).await;
    };
    let decide = |game: &Game<State>| State::decide(game, cx, Ok(number));
    match cx.bot.sessions.play(&cx.caller, own, decide).await? {
        Played {
            refusal: Some(why), ..
        } => Err(Failure::Refused(format!("{note}\n{why}"))),
        Played { game, .. } => {
            Ok(Reply::private(cx.board(&game).await.heading(note)).showing(&game))
        }
    }
}
