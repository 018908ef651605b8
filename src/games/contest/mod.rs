//! `/contest`: a race for a prize, in which each player sees only their own guesses.

mod announcement;
mod board;
mod jobs;
mod permissions;
mod prize_role;
mod proof;
mod rules;

use std::time::Duration;

use hilo::{Bounds, SecretGame, SecretRefusal, SecretRules};
use rand::RngExt;
use rules::{BOARD_JOB, CLOSE, LONGEST, State, Terms};

use super::common::players_guess::{self, OPEN_MODAL, PlayersGuess, STOP, Typed};
use super::common::{self, MIN};
use crate::bot::prelude::*;
use crate::clock::parse_duration;
use crate::jobs::Job;

pub const GAME: GameKind = GameKind {
    state: StateKind::of::<State>(),
    title: |lang| fl!(lang, "contest-name"),
    help: |lang| fl!(lang, "contest-help"),
    quick_start: None,
    command: &Contest,
    own_game_command: "/contest start",
    expired: |lang| fl!(lang, "contest-expired"),
    stats: StatsEntry { position: 6, summary: common::games_and_wins, chart: true },
    ranking: Some(Ranking {
        name: rules::LEADERBOARD,
        title: |lang| fl!(lang, "contest-leaderboard"),
        score: |lang, wins| fl!(lang, "contest-wins", count = wins),
        hint: |lang| fl!(lang, "contest-leaderboard-hint"),
    }),
};

const DEFAULT_DURATION: Duration = Duration::from_hours(1);
/// In characters.
const LONGEST_PRIZE: u16 = 200;
/// In days.
const OLDEST_ACCOUNT: u32 = 3650;

const MAX: Opt<i64> = Opt::integer("max", |lang| fl!(lang, "contest-start-max"))
    .with(|option, _| option.required(true));
const LIMIT: Opt<i64> = common::limit_option(|lang| fl!(lang, "contest-start-limit"));
const DURATION: Opt<String> = Opt::text("duration", |lang| fl!(lang, "contest-start-duration"))
    .with(|option, _| option.max_length(30));
const HINTS: Opt<bool> = Opt::flag("hints", |lang| fl!(lang, "contest-start-hints"));
const PRIZE: Opt<String> = Opt::text("prize", |lang| fl!(lang, "contest-start-prize"))
    .with(|option, _| option.max_length(LONGEST_PRIZE));
const ROLE: Opt<RoleId> = Opt::role("role", |lang| fl!(lang, "contest-start-role"));
const ENTRY_ROLE: Opt<RoleId> =
    Opt::role("entry-role", |lang| fl!(lang, "contest-start-entry-role"));
const ACCOUNT_AGE: Opt<i64> =
    Opt::integer("min-account-age", |lang| fl!(lang, "contest-start-account-age"))
        .with(|option, _| option.min_int_value(0).max_int_value(OLDEST_ACCOUNT.into()));

struct Contest;

#[async_trait]
impl Command for Contest {
    fn definition(&self) -> Definition {
        let start = Definition::new("start", |lang| fl!(lang, "contest-start-about"));
        let start = start.option(MAX).option(MIN).option(LIMIT).option(DURATION).option(HINTS);
        Definition::new("contest", |lang| fl!(lang, "contest-about"))
            .reach(Reach::ServersWithBot)
            .needs(Permissions::MANAGE_GUILD)
            .subcommand(start.option(PRIZE).option(ROLE).option(ENTRY_ROLE).option(ACCOUNT_AGE))
            .subcommand(Definition::new("end", |lang| fl!(lang, "contest-end-about")))
            .subcommand(Definition::new("cancel", |lang| fl!(lang, "contest-cancel-about")))
            .buttons(State::PREFIX)
            .deferral(OPEN_MODAL, Deferral::Never)
            .deferral(proof::VERIFY, Deferral::Never)
    }

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> CommandResult {
        let confirmation = match options.subcommand {
            "start" => return start(cx, &options).await,
            "end" => finish(cx, CLOSE).await.map(|()| fl!(cx.lang, "contest-ended"))?,
            "cancel" => finish(cx, STOP).await.map(|()| fl!(cx.lang, "contest-cancelled"))?,
            _ => return Err(Failure::Unknown),
        };
        Ok(Reply::private(Message::note(confirmation)))
    }

    async fn click(&self, cx: &Context<'_>, id: &CustomId, typed: &str) -> CommandResult {
        match proof::verify(cx, id) {
            Some(reply) => Ok(reply),
            None => players_guess::click::<State>(cx, id, typed).await,
        }
    }

    async fn channel_request(
        &self,
        cx: &Context<'_>,
        game: GameId,
        request: ChannelRequest,
    ) -> CommandResult {
        match request {
            ChannelRequest::StartRefused => {
                check_board(cx, game).await;
                let game = cx.bot.sessions.current(&cx.caller, game).await?;
                let note = Message::caution(fl!(cx.lang, "contest-running-join-in"));
                Ok(Reply::private(note.row(board::enter(&game, cx.lang))).refused())
            }
            ChannelRequest::Guess(number) => {
                players_guess::guess::<State>(cx, game, Ok(number), None).await
            }
            ChannelRequest::Stop => Err(Failure::Refused(fl!(cx.lang, "contest-not-stopped"))),
        }
    }

    fn guess_went_elsewhere(&self, lang: &Language) -> Option<String> {
        Some(fl!(lang, "contest-guess-went-elsewhere"))
    }

    fn jobs(&self) -> &'static [&'static dyn Job<Bot>] {
        jobs::ALL
    }
}

async fn start(cx: &Context<'_>, options: &Options<'_>) -> CommandResult {
    let lang = cx.lang;
    if !cx.interaction.bot_is_member {
        return Err(Failure::Refused(fl!(lang, "contest-needs-bot")));
    }
    let range =
        Bounds::new(options.get(MIN).unwrap_or(1), options.get(MAX).ok_or(Failure::Unknown)?)?;
    let hints = options.get(HINTS).unwrap_or(false);
    let rules = SecretRules::contest(range, common::limit(options.get(LIMIT)), hints)?;
    let duration =
        options.get(DURATION).map_or(Some(DEFAULT_DURATION), |text| parse_duration(&text));
    let Some(duration) = duration.filter(|&duration| duration <= LONGEST) else {
        return Err(Failure::Refused(fl!(lang, "contest-bad-duration")));
    };
    let Ok(days @ ..=OLDEST_ACCOUNT) = options.get(ACCOUNT_AGE).unwrap_or(0).try_into() else {
        return Err(Failure::Refused(fl!(lang, "contest-bad-account-age", most = OLDEST_ACCOUNT)));
    };
    let terms = Terms {
        deadline: cx.caller.sent() + duration,
        prize: options.get(PRIZE).map(|prize| one_line(&prize)).filter(|prize| !prize.is_empty()),
        role: options.get(ROLE),
        entry_role: options.get(ENTRY_ROLE),
        min_account_age: (days > 0).then_some(days),
    };
    if let Some(obstacle) = Box::pin(permissions::obstacle(cx, terms.role)).await {
        return Err(Failure::Refused(format!("{obstacle} {}", fl!(lang, "contest-not-started"))));
    }
    let secret = SecretGame::start(rules, cx.caller.player, &mut *cx.rng());
    let salt = cx.rng().random();
    match cx.bot.sessions.start(&cx.caller, State { secret, salt, terms, batches_scored: 0 }).await
    {
        Err(SessionError::SlotTaken(running)) => {
            check_board(cx, running.id).await;
            Err(Failure::Refused(fl!(lang, "contest-already-running")))
        }
        started => {
            let Started { game, replaced } = started?;
            let when = when(game.state.terms.deadline);
            let confirmation = match jobs::wait_for_board(cx.bot, game.id).await {
                true => fl!(lang, "contest-started", when = when),
                false => fl!(lang, "contest-started-without-board", when = when),
            };
            Ok(Reply::private(Message::note(confirmation)).replacing(cx, replaced))
        }
    }
}

fn one_line(prize: &str) -> String {
    let characters = prize.trim().chars().take(LONGEST_PRIZE.into());
    characters.map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// Whoever starts a game over a contest has not seen its board, which may have been deleted.
async fn check_board(cx: &Context<'_>, game: GameId) {
    let _ = cx.bot.store.change(|commit| commit.wake_job(BOARD_JOB, game, cx.caller.now)).await;
}

/// Ends the channel's contest before its deadline, with this move.
async fn finish(cx: &Context<'_>, last_move: &str) -> Result<(), Failure> {
    let (sessions, caller) = (&cx.bot.sessions, &cx.caller);
    let none_running = || fl!(cx.lang, "contest-none-running");
    let contest = sessions.channel_game(caller).await?.filter(|game| game.kind == State::KIND);
    let id = contest.ok_or_else(|| Failure::Refused(none_running()))?.id;
    let decide = |game: &Game<State>| match &game.state {
        state if state.is_over() => Err(none_running()),
        // Past the deadline the winner is settled, whether or not that is written yet.
        state if caller.sent() >= state.terms.deadline => Err(fl!(cx.lang, "contest-time-is-up")),
        _ => Ok(caller.signed_move(last_move)),
    };
    sessions
        .play(caller, id, decide)
        .await?
        .refusal
        .map_or(Ok(()), |why| Err(Failure::Refused(why)))
}

/// Whether the caller meets the host's terms, or else the sentence that says why not.
fn check_entry(terms: &Terms, cx: &Context<'_>) -> Result<(), String> {
    let account_age = cx.caller.now.since(Time::of_snowflake(cx.caller.player.0));
    if cx.caller.sent() >= terms.deadline {
        Err(fl!(cx.lang, "contest-time-is-up"))
    } else if let Some(id) = terms.entry_role.filter(|id| !cx.interaction.roles.contains(id)) {
        Err(fl!(cx.lang, "contest-needs-role", role = role(id)))
    } else if let Some(days) = terms.min_account_age.filter(|&days| account_age < DAY * days) {
        Err(fl!(cx.lang, "contest-account-too-new", days = days))
    } else {
        Ok(())
    }
}

impl Draw for State {
    async fn board(game: &Game<Self>, _: &Bot, lang: &Language) -> Message {
        board::public(game, lang)
    }
}

#[async_trait]
impl PlayersGuess for State {
    const PREFIX: &str = rules::PREFIX;

    fn secret(&self) -> &SecretGame {
        &self.secret
    }

    fn decide(game: &Game<Self>, cx: &Context<'_>, typed: Typed) -> Result<Move, String> {
        let terms = &game.state.terms;
        if !game.state.is_over() {
            check_entry(terms, cx)?;
        }
        players_guess::decide(game, cx, typed, |refusal| match refusal {
            SecretRefusal::NoTriesLeft => {
                Some(fl!(cx.lang, "contest-no-tries-left", when = when(terms.deadline)))
            }
            other => Some(sentences::secret_refusal(cx.lang, other)),
        })
    }

    /// A guess is answered in private. The public board is left to its job.
    async fn reply(
        cx: &Context<'_>,
        Played { game, refusal }: Played<Self, String>,
        clicked: Option<BoardId>,
    ) -> CommandResult {
        let on_public_board = clicked.is_some() && !cx.interaction.on_private_message;
        match refusal {
            // The job may not know of this copy of the board, which still has its Guess button.
            Some(why) if game.is_over() && on_public_board => {
                return Ok(Reply::update_and_caution(board::public(&game, cx.lang), why));
            }
            Some(why) => return Err(Failure::Refused(why)),
            None => {}
        }
        let guesses = board::own_guesses(&game, cx.caller.player, cx.lang);
        let in_place = cx.interaction.on_private_message;
        Ok(if in_place { Reply::update(guesses) } else { Reply::private(guesses) })
    }
}
