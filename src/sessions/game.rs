//! A game in play: the state that its rules keep, and who plays it, where and since when.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use hilo::Player;
use serde::Serialize;
use serde_json::{Map, Value};

use super::{Caller, Rules};
use crate::clock::Time;
use crate::i18n::Locale;
use crate::ids::{ChannelId, GameId, InteractionId, ServerId};
use crate::store::{Commit, GameRow, Marker, Move, ResultsOf, Slot};

#[derive(Debug, Clone)]
pub struct Game<R> {
    pub id: GameId,
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    pub owner: Player,
    /// The language of what it shows to a channel.
    pub locale: Locale,
    /// How many moves were made.
    pub version: u32,
    /// The time of the start, until there is a move.
    pub last_move: Time,
    /// The move that ended the game.
    pub ending: Option<Box<Move>>,
    pub state: R,
    /// One for each player who left through `/forget-me`.
    markers: Vec<Marker>,
}

/// Reads a stored game, if it is of one kind and makes sense. It is that kind's [`Game::load`].
pub type Loader = fn(&GameRow, &[Marker]) -> Option<Arc<dyn AnyGame>>;

impl<R: Rules> Game<R> {
    pub(super) fn new(row: &GameRow, markers: &[Marker], state: R) -> Self {
        let GameRow {
            id,
            channel,
            server,
            owner,
            started: last_move,
            ..
        } = *row;
        let (locale, markers) = (row.locale.as_deref().and_then(Locale::of), markers.to_vec());
        let locale = locale.unwrap_or_default();
        Self {
            id,
            channel,
            server,
            owner,
            locale,
            version: 0,
            last_move,
            ending: None,
            state,
            markers,
        }
    }

    pub fn load(row: &GameRow, markers: &[Marker]) -> Option<Arc<dyn AnyGame>> {
        let mut options: Map<String, Value> = serde_json::from_str(&row.rules).ok()?;
        options.remove("game").filter(|kind| kind == R::KIND)?;
        let state = R::load(serde_json::from_value(options.into()).ok()?, row)?;
        Some(Arc::new(Self::new(row, markers, state)))
    }

    /// The row for a game that `caller` starts.
    pub(super) fn row(caller: &Caller, state: &R) -> GameRow {
        let (rules, secret) = Self::texts(state);
        let Caller {
            channel,
            server,
            player: owner,
            now: started,
            ..
        } = *caller;
        let locale = Some(caller.locale.code().into());
        GameRow {
            id: GameId(caller.interaction.0),
            channel,
            server,
            owner,
            rules,
            secret,
            started,
            locale,
        }
    }

    /// Starts a game in this one's place, in the `commit` that ends this one.
    pub fn follow_with(&self, id: GameId, state: R, commit: &mut Commit) {
        let (rules, secret) = Self::texts(&state);
        let Self {
            channel,
            server,
            owner,
            last_move: started,
            ..
        } = *self;
        let locale = Some(self.locale.code().into());
        let row = GameRow {
            id,
            channel,
            server,
            owner,
            rules,
            secret,
            started,
            locale,
        };
        let next = Self::new(&row, &[], state);
        commit.add_game(row, Some(&R::slot(&next)), started);
        R::on_start(&next, commit);
    }

    /// A new game's rules and its secret, as they are stored.
    fn texts(state: &R) -> (String, Option<String>) {
        #[derive(Serialize)]
        struct Tagged<T> {
            game: &'static str,
            #[serde(flatten)]
            options: T,
        }
        let (options, secret) = state.save();
        let rules = serde_json::to_string(&Tagged {
            game: R::KIND,
            options,
        });
        (rules.expect("options are a struct"), secret)
    }

    /// Whether `player` has left this game through `/forget-me`.
    pub fn was_left_by(&self, player: Player) -> bool {
        !self.markers.is_empty() && self.markers.contains(&Marker::in_game(self.id, player))
    }

    /// Where this game's results go: to the day of its last move.
    pub fn results_of(&self) -> ResultsOf {
        ResultsOf {
            kind: R::KIND,
            game: self.id,
            server: self.server,
            day: self.last_move.day(),
        }
    }

    /// When the game is dropped unless it moves.
    pub(super) fn expires(&self, idle: Duration) -> Time {
        (self.last_move + idle).max(self.state.kept_until())
    }

    pub(super) fn advance(&mut self, made: &Move) -> Option<()> {
        self.state.apply(made)?;
        self.version += 1;
        self.last_move = made.at;
        if self.ending.is_none() && self.state.is_over() {
            self.ending = Some(Box::new(made.clone()));
        }
        Some(())
    }
}

/// A [`Game`] of whatever kind, so that one map can hold them all.
pub trait AnyGame: Any + Send + Sync {
    fn kind(&self) -> &'static str;
    fn id(&self) -> GameId;
    fn channel(&self) -> ChannelId;
    fn server(&self) -> Option<ServerId>;
    fn owner(&self) -> Player;
    fn locale(&self) -> Locale;
    fn version(&self) -> u32;
    fn is_over(&self) -> bool;
    fn holds_slot(&self) -> bool;
    fn is_staff_run(&self) -> bool;
    /// The only one who may play, unless anyone may.
    fn sole_player(&self) -> Option<Player>;
    fn has_expired(&self, now: Time, idle: Duration) -> bool;
    /// Whether `caller` may put a new game, which may be `staff_run`, in this one's slot.
    fn gives_way(&self, caller: &Caller, staff_run: bool) -> bool;
    /// Adds a move to `commit`, with all that follows from it. Panics if it does not fit.
    fn record(&self, next: &Move, by: Option<InteractionId>, commit: &mut Commit);
    /// The game after a move, or `None` if it does not fit.
    fn after(self: Arc<Self>, made: &Move) -> Option<Arc<dyn AnyGame>>;
}

impl<R: Rules> AnyGame for Game<R> {
    fn kind(&self) -> &'static str {
        R::KIND
    }

    fn id(&self) -> GameId {
        self.id
    }

    fn channel(&self) -> ChannelId {
        self.channel
    }

    fn server(&self) -> Option<ServerId> {
        self.server
    }

    fn owner(&self) -> Player {
        self.owner
    }

    fn holds_slot(&self) -> bool {
        self.state.holds_slot()
    }

    fn locale(&self) -> Locale {
        self.locale
    }

    fn is_staff_run(&self) -> bool {
        R::STAFF_RUN
    }

    fn version(&self) -> u32 {
        self.version
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn sole_player(&self) -> Option<Player> {
        matches!(R::slot(self), Slot::Own(..) | Slot::Named(..)).then_some(self.owner)
    }

    fn has_expired(&self, now: Time, idle: Duration) -> bool {
        now >= self.expires(idle) && (self.is_over() || !R::STAFF_RUN)
    }

    fn gives_way(&self, caller: &Caller, staff_run: bool) -> bool {
        !R::STAFF_RUN && (staff_run || R::gives_way(self, caller))
    }

    fn record(&self, next: &Move, by: Option<InteractionId>, commit: &mut Commit) {
        commit.add_move(self.id, self.version, next, by);
        if self.state.is_routine(next) {
            return;
        }
        let mut after = self.clone();
        after
            .advance(next)
            .expect("the move was decided on this game");
        R::on_move(&after, next, commit);
        if self.holds_slot() && !after.holds_slot() {
            commit.vacate(self.id);
        }
        if after.is_over() && !self.is_over() {
            if self.sole_player().is_none() {
                commit.delete_markers(self.id);
            }
            R::on_end(&after, commit);
        }
    }

    fn after(mut self: Arc<Self>, made: &Move) -> Option<Arc<dyn AnyGame>> {
        Arc::make_mut(&mut self).advance(made)?;
        Some(self)
    }
}

impl dyn AnyGame {
    /// The game as its own kind, if that is `R`.
    pub fn downcast<R: Rules>(self: &Arc<Self>) -> Option<Arc<Game<R>>> {
        (Arc::clone(self) as Arc<dyn Any + Send + Sync>)
            .downcast()
            .ok()
    }
}
