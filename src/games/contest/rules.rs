//! A contest's state, and how it is stored.

use std::time::Duration;

use hilo::{Bounds, SecretGame, SecretMove, SecretRules};
use sha2::{Digest, Sha256};

use crate::bot::prelude::*;
use crate::games::common::players_guess;

pub const LONGEST: Duration = Duration::from_hours(30 * 24);

/// The move that lets the closest guess win: the deadline, or `/contest end`.
pub const CLOSE: &str = "close";

pub const LEADERBOARD: &str = "contests";
pub const BOARD_JOB: &str = "contest-board";
pub const RESULT_JOB: &str = "contest-result";

#[derive(Clone)]
pub struct State {
    pub secret: SecretGame,
    /// Keeps the published hash from giving the secret away.
    pub salt: u128,
    pub terms: Terms,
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
    /// A little after the deadline, so that a guess received just before it is counted first.
    pub fn closes(&self) -> Time {
        self.terms.deadline + Duration::from_secs(2)
    }

    /// The text that is hashed, and revealed at the end.
    pub fn proof(&self) -> String {
        format!("{}:{:032x}", self.secret.hidden().number, self.salt)
    }

    /// The SHA-256 that is shown from the start.
    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(self.proof()))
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
    const HOSTED: bool = true;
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
        Some(Self { secret, salt: u128::from_str_radix(&salt?, 16).ok()?, terms })
    }

    fn slot(game: &Game<Self>) -> Slot {
        Slot::Shared(game.channel)
    }

    fn apply(&mut self, made: &Move) -> Option<()> {
        match made.text.as_str() {
            CLOSE => self.secret.apply(SecretMove::Close).ok(),
            _ => players_guess::apply(&mut self.secret, made),
        }
    }

    fn is_over(&self) -> bool {
        self.secret.end().is_some()
    }

    fn on_start(game: &Game<Self>, commit: &mut Commit) {
        commit.add_job(BOARD_JOB, game.id, Time(0));
        commit.add_job(RESULT_JOB, game.id, game.state.closes());
    }

    fn on_end(game: &Game<Self>, commit: &mut Commit) {
        players_guess::add_results(&game.state.secret, game.results_of(), commit);
        if let Some((server, winner)) = game.server.zip(game.state.secret.winner()) {
            commit.add_points(LEADERBOARD, server, game.last_move.day(), winner, 1);
        }
        commit.wake_job(RESULT_JOB, game.id);
    }

    fn is_routine(&self, next: &Move) -> bool {
        players_guess::is_routine(&self.secret, next)
    }
}
