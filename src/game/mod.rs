//! A game as the bot keeps it: the engine's game, and who plays it, where and since when.
//!
//! These are the values that sessions, the store and the drawing code pass to each other.

mod contest;
mod ids;
mod scores;
mod time;

use std::time::Duration;

pub use contest::{Contest, Finish, Terms};
use hilo::{
    Answer, Player, RulesError, SecretGame, SecretMove, SecretRules, SeekGame, SeekMove, SeekRules,
    SeekStyle,
};
pub use ids::{ChannelId, GameId, InteractionId, MessageId, RoleId, ServerId, alias, is_alias};
pub use scores::{Award, Effects, GameResult, Ladder, Period, Standing, Tally};
pub use time::{DAY, Day, Time, parse_duration};

/// The command that a game comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    GuessMyNumber,
    ThreeGuesses,
    Secret,
    Daily,
    Contest,
}

impl Kind {
    pub const ALL: [Self; 5] =
        [Self::Daily, Self::Secret, Self::GuessMyNumber, Self::ThreeGuesses, Self::Contest];
}

/// The options of a game that can be played again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setup {
    Seek(SeekRules),
    Secret { rules: SecretRules, solo: bool },
}

impl Setup {
    pub fn seek(style: SeekStyle, min: Option<i64>, max: Option<i64>) -> Result<Self, RulesError> {
        SeekRules::new(style, style.default_bounds().with(min, max)?).map(Self::Seek)
    }

    pub fn secret(
        min: Option<i64>,
        max: Option<i64>,
        limit: Option<u32>,
        lies: bool,
        solo: bool,
    ) -> Result<Self, RulesError> {
        let rules = SecretRules::open(SecretRules::DEFAULT_BOUNDS.with(min, max)?, limit, lies)?;
        Ok(Self::Secret { rules, solo })
    }
}

/// A place that holds one game at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Shared(ChannelId),
    Own(ChannelId, Player),
    Day(Day, Player),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    pub owner: Player,
    pub play: Play,
    /// How many moves were made, which is also the game's version.
    pub turn: u32,
    /// The time of the start, until there is a move.
    pub last_move: Time,
    /// The move that ended the game.
    pub ending: Option<Turn>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Play {
    Seek(SeekGame),
    Hide(Box<SecretGame>, Mode),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mode {
    Shared,
    Solo,
    Daily(Daily),
    Contest(Box<Contest>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Daily {
    pub day: Day,
    /// Where the score counts.
    pub servers: Vec<ServerId>,
    pub shared: bool,
}

impl Daily {
    pub fn new(day: Day, server: Option<ServerId>) -> Self {
        Self { day, servers: server.into_iter().collect(), shared: false }
    }
}

/// Everything that changes a game is a move, so the version check makes each happen once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Answer(SeekMove),
    Guess(i64),
    /// `/secret stop`, `/contest cancel`, or a daily that was left idle.
    Stop,
    /// A new game took the slot.
    Replace,
    /// The deadline or `/contest end`.
    Close,
    /// The player asked to be forgotten, and now goes by an [`alias`].
    Forfeit,
    /// `/daily` was run in one more server.
    Visit(ServerId),
    Share,
}

/// A move, who made it and when.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub action: Move,
    /// `None` for a deadline, and for a move that can only be the owner's.
    pub player: Option<Player>,
    pub at: Time,
}

impl Game {
    pub fn kind(&self) -> Kind {
        match &self.play {
            Play::Seek(seek) if seek.rules().style() == SeekStyle::ThreeGuesses => {
                Kind::ThreeGuesses
            }
            Play::Seek(_) => Kind::GuessMyNumber,
            Play::Hide(_, Mode::Shared | Mode::Solo) => Kind::Secret,
            Play::Hide(_, Mode::Daily(_)) => Kind::Daily,
            Play::Hide(_, Mode::Contest(_)) => Kind::Contest,
        }
    }

    pub fn secret(&self) -> Option<&SecretGame> {
        if let Play::Hide(secret, _) = &self.play { Some(secret) } else { None }
    }

    pub fn daily(&self) -> Option<&Daily> {
        if let Play::Hide(_, Mode::Daily(daily)) = &self.play { Some(daily) } else { None }
    }

    pub fn contest(&self) -> Option<&Contest> {
        if let Play::Hide(_, Mode::Contest(contest)) = &self.play { Some(contest) } else { None }
    }

    pub fn slot(&self) -> Slot {
        match &self.play {
            Play::Seek(_) | Play::Hide(_, Mode::Solo) => Slot::Own(self.channel, self.owner),
            Play::Hide(_, Mode::Shared | Mode::Contest(_)) => Slot::Shared(self.channel),
            Play::Hide(_, Mode::Daily(daily)) => Slot::Day(daily.day, self.owner),
        }
    }

    /// Whether anyone may play, not the owner alone.
    pub fn is_shared(&self) -> bool {
        matches!(self.slot(), Slot::Shared(_))
    }

    /// What Play again starts.
    pub fn setup(&self) -> Option<Setup> {
        match &self.play {
            Play::Seek(seek) => Some(Setup::Seek(seek.rules())),
            Play::Hide(secret, mode @ (Mode::Shared | Mode::Solo)) => {
                Some(Setup::Secret { rules: secret.rules(), solo: *mode == Mode::Solo })
            }
            Play::Hide(_, Mode::Daily(_) | Mode::Contest(_)) => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// The day that a result at `now` belongs to.
    pub fn day(&self, now: Time) -> Day {
        self.daily().map_or(now.day(), |daily| daily.day)
    }

    /// When the game is dropped unless it moves. A daily lasts out its day, since it is the only
    /// one its player gets.
    pub fn expires(&self, idle: Duration) -> Time {
        let idle_from = self.last_move + idle;
        self.daily().map_or(idle_from, |daily| idle_from.max(daily.day.end()))
    }

    /// A running contest never expires.
    pub fn has_expired(&self, now: Time, idle: Duration) -> bool {
        now >= self.expires(idle) && (self.is_over() || self.contest().is_none())
    }

    /// Folds one move into the game. `None`, and no change, if it does not fit.
    pub fn apply(&mut self, turn: &Turn) -> Option<()> {
        let over = match &mut self.play {
            Play::Seek(seek) => {
                let guess = seek.guess();
                let quit = SeekMove { guess, answer: Answer::Quit, next: guess };
                match turn.action {
                    Move::Answer(answer) => seek.apply(answer).ok()?,
                    Move::Replace => seek.apply(quit).ok()?,
                    _ => return None,
                }
                seek.end().is_some()
            }
            Play::Hide(secret, mode) => {
                apply_to_secret(secret, mode, turn)?;
                secret.end().is_some()
            }
        };
        self.turn += 1;
        self.last_move = turn.at;
        self.ending = self.ending.or(over.then_some(*turn));
        Some(())
    }
}

fn apply_to_secret(secret: &mut SecretGame, mode: &mut Mode, turn: &Turn) -> Option<()> {
    match (turn.action, mode) {
        (Move::Guess(number), _) => secret.apply(SecretMove::Guess(turn.player?, number)).ok()?,
        (Move::Stop | Move::Replace, _) => secret.apply(SecretMove::Stop).ok()?,
        (Move::Close, Mode::Contest(_)) => secret.apply(SecretMove::Close).ok()?,
        (Move::Forfeit, _) if secret.end().is_some() => {}
        (Move::Forfeit, _) => secret.apply(SecretMove::Forfeit(turn.player?)).ok()?,
        (Move::Visit(server), Mode::Daily(daily)) => daily.servers.push(server),
        (Move::Share, Mode::Daily(daily)) => daily.shared = true,
        _ => return None,
    }
    Some(())
}
