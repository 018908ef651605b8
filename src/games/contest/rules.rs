//! A contest's state, and how it is stored.

use std::time::Duration;

use hilo::{Bounds, SecretGame, SecretMove, SecretRules};

use crate::bot::prelude::*;
use crate::games::common::players_guess;

pub const LONGEST: Duration = Duration::from_hours(30 * 24);

/// The move that lets the closest guess win: the deadline, or `/contest end`.
pub const CLOSE: &str = "close";

/// The move that writes the next batch of results, after the end. As a move it happens once, and
/// cannot write a result for a player who is being forgotten.
pub const SCORE: &str = "score";

/// How many guesses make a batch. The first batch is written with the move that ends the contest.
const SCORED_AT_ONCE: usize = 500;

pub const PREFIX: &str = "c";
pub const LEADERBOARD: &str = "contests";
pub const BOARD_JOB: &str = "contest-board";
pub const RESULT_JOB: &str = "contest-result";
pub const SCORES_JOB: &str = "contest-scores";

#[derive(Clone)]
pub struct State {
    pub secret: SecretGame,
    /// Keeps the published hash from giving the secret away.
    pub salt: u128,
    pub terms: Terms,
    /// How many [`SCORE`] moves were made.
    pub batches_scored: usize,
}

/// What the host chose, beyond the engine's rules.
#[derive(Clone)]
pub struct Terms {
    pub deadline: Time,
    pub prize: Option<String>,
    /// Given to the winner.
    pub role: Option<RoleId>,
    pub entry_role: Option<RoleId>,
    /// In days.
    pub min_account_age: Option<u32>,
}

impl State {
    /// Whether some players' results are still to be written.
    pub fn has_unscored(&self) -> bool {
        self.secret.history().len() > (self.batches_scored + 1) * SCORED_AT_ONCE
    }

    /// Adds the results of the present batch, for the day on which the contest ended.
    fn add_results(game: &Game<Self>, commit: &mut Commit) {
        let State { secret, batches_scored, .. } = &game.state;
        let batch =
            secret.history().chunks(SCORED_AT_ONCE).nth(*batches_scored).unwrap_or_default();
        let day = game.ending.as_ref().map_or(game.last_move, |ending| ending.at).day();
        players_guess::add_results(secret, batch, ResultsOf { day, ..game.results_of() }, commit);
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stored {
    min: i64,
    max: i64,
    limit: u32,
    hints: bool,
    deadline: i64,
    prize: Option<String>,
    role: Option<RoleId>,
    entry_role: Option<RoleId>,
    min_account_age: Option<u32>,
}

impl Rules for State {
    const KIND: &str = "contest";
    const STAFF_RUN: bool = true;
    type Options = Stored;

    fn save(&self) -> (Stored, Option<String>) {
        let rules = self.secret.rules();
        let Terms { deadline: Time(deadline), prize, role, entry_role, min_account_age } =
            self.terms.clone();
        let (min, max) = (rules.bounds().min(), rules.bounds().max());
        let (limit, hints) = (rules.limit(), rules.hints());
        (
            Stored { min, max, limit, hints, deadline, prize, role, entry_role, min_account_age },
            players_guess::save_secret(&self.secret, Some(format!("{:032x}", self.salt))),
        )
    }

    fn load(stored: Stored, row: &GameRow) -> Option<Self> {
        let Stored { min, max, limit, hints, deadline, prize, role, entry_role, min_account_age } =
            stored;
        let rules = SecretRules::contest(Bounds::new(min, max).ok()?, Some(limit), hints).ok()?;
        let (secret, salt) = players_guess::load_secret(rules, row)?;
        let terms = Terms { deadline: Time(deadline), prize, role, entry_role, min_account_age };
        Some(Self {
            secret,
            salt: u128::from_str_radix(&salt?, 16).ok()?,
            terms,
            batches_scored: 0,
        })
    }

    fn slot(game: &Game<Self>) -> Slot {
        Slot::Shared(game.channel)
    }

    fn apply(&mut self, made: &Move) -> Option<()> {
        match made.text.as_str() {
            CLOSE => self.secret.apply(SecretMove::Close).ok(),
            SCORE => self.is_over().then(|| self.batches_scored += 1),
            _ => players_guess::apply(&mut self.secret, made),
        }
    }

    fn is_over(&self) -> bool {
        self.secret.end().is_some()
    }

    fn on_start(game: &Game<Self>, commit: &mut Commit) {
        commit.add_job(RESULT_JOB, game.id, game.last_move - Duration::from_millis(1));
        commit.add_job(BOARD_JOB, game.id, game.last_move);
    }

    fn on_move(game: &Game<Self>, made: &Move, commit: &mut Commit) {
        if made.text == SCORE {
            Self::add_results(game, commit);
        }
    }

    fn on_end(game: &Game<Self>, commit: &mut Commit) {
        Self::add_results(game, commit);
        if game.state.has_unscored() {
            commit.add_job(SCORES_JOB, game.id, game.last_move);
        }
        if let Some((server, winner)) = game.server.zip(game.state.secret.winner()) {
            commit.add_points(LEADERBOARD, server, game.last_move.day(), winner, 1);
        }
        commit.retry_job(RESULT_JOB, game.id, game.last_move);
    }

    fn is_routine(&self, next: &Move) -> bool {
        players_guess::is_routine(&self.secret, next)
    }
}
