//! The state of a `/secret` game, and how it is stored.

use std::time::Duration;

use hilo::{Bounds, SecretEnd, SecretGame, SecretRules};

use crate::bot::live_board;
use crate::bot::prelude::*;
use crate::games::common::players_guess::{self, PlayersGuess};

/// After this long without a guess, anyone may replace a channel's game.
const REPLACEABLE_AFTER: Duration = Duration::from_mins(5);

#[derive(Clone)]
pub struct State {
    pub secret: SecretGame,
    pub solo: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stored {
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
        let stored = Stored {
            min,
            max,
            limit: rules.limit(),
            lies: rules.lies(),
            solo: self.solo,
        };
        (stored, players_guess::save_secret(&self.secret, None))
    }

    fn load(
        Stored {
            min,
            max,
            limit,
            lies,
            solo,
        }: Stored,
        row: &GameRow,
    ) -> Option<Self> {
        let rules = SecretRules::open(Bounds::new(min, max).ok()?, Some(limit), lies).ok()?;
        Some(Self {
            secret: players_guess::load_secret(rules, row)?.0,
            solo,
        })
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
        let State { secret, solo } = &game.state;
        live_board::show_end(game, commit);
        players_guess::add_results(secret, secret.history(), game.results_of(), commit);
        if secret.end() != Some(SecretEnd::Stopped) {
            commit.add_accuracies(Self::KIND, secret.accuracies().filter(|it| !is_alias(it.0)));
        }
        if let Some(winner) = secret.winner().filter(|_| !solo) {
            commit.add_channel_win(game.id, game.channel, winner, game.last_move);
        }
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
}
