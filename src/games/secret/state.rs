//! The state of a `/secret` game, and how it is stored.

use hilo::{Bounds, Player, SecretEnd, SecretGame, SecretRules};
use serde::{Deserialize, Serialize};

use crate::clock::Time;
use crate::games::common::players_guess::stored::{StoredSecret, add_results, load_secret_game};
use crate::games::common::players_guess::{self, GuessMove};
use crate::ids::UserId;
use crate::sessions::{Game, GameState, IllegalMove, LoadError, Saved};
use crate::store::{Commit, GameRow, Slot};

#[derive(Clone)]
pub struct Secret {
    pub engine: SecretGame,
    /// Whether only the player who started the game may guess.
    pub solo: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredOptions {
    min: i64,
    max: i64,
    limit: u32,
    lies: bool,
    solo: bool,
}

impl GameState for Secret {
    const KIND: &str = "secret";
    const HAS_LIVE_BOARD: bool = true;
    type Move = GuessMove;

    fn save(&self) -> Saved {
        let rules = self.engine.rules();
        let options = StoredOptions {
            min: rules.bounds().min(),
            max: rules.bounds().max(),
            limit: rules.limit(),
            lies: rules.lies(),
            solo: self.solo,
        };
        Saved::new(Self::KIND, &options).with_secret(&StoredSecret::of(&self.engine))
    }

    fn load(row: &GameRow) -> Result<Self, LoadError> {
        let options: StoredOptions = row.read_options()?;
        let range = Bounds::new(options.min, options.max)?;
        let rules = SecretRules::open(range, Some(options.limit), options.lies)?;
        Ok(Self {
            engine: load_secret_game(row, rules)?,
            solo: options.solo,
        })
    }

    /// Returns the game's slot, which is a place in the store that holds one game at a time. In
    /// each channel, every player has a slot for a solo game, and there is one slot for a shared
    /// game.
    fn slot(game: &Game<Self>) -> Option<Slot> {
        if game.state.solo {
            Some(Slot::Own(game.channel, game.owner))
        } else {
            Some(Slot::Channel(game.channel))
        }
    }

    fn apply(&mut self, next: &GuessMove, _at: Time) -> Result<(), IllegalMove> {
        next.apply_to(&mut self.engine)
    }

    fn forfeit(&mut self, player: Player) {
        players_guess::forfeit(&mut self.engine, player);
    }

    fn cancel(&mut self) {
        players_guess::cancel(&mut self.engine);
    }

    fn is_over(&self) -> bool {
        self.engine.end().is_some()
    }

    /// Stores the players' results and, unless the game was stopped, the accuracy of their guesses.
    /// A win in a shared game is also added to the channel's recent wins.
    fn on_end(game: &Game<Self>, commit: &mut Commit) {
        let engine = &game.state.engine;
        add_results(engine, engine.history(), game.result_source(), commit);
        if engine.end() != Some(SecretEnd::Stopped) {
            commit.add_accuracies(Self::KIND, engine.accuracies());
        }
        if !game.state.solo
            && let Some(winner) = engine.winner().and_then(UserId::of)
        {
            commit.add_channel_win(game.id, game.channel, winner, game.last_move);
        }
    }

    fn is_routine(&self, next: &GuessMove) -> bool {
        next.is_routine_in(&self.engine)
    }
}
