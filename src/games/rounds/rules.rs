//! One round's state, and how it is stored. The commit that ends a round starts the next.

use std::collections::HashMap;
use std::time::Duration;

use hilo::{Bounds, Player, RoundGame};

use crate::bot::prelude::*;
use crate::games::common::players_guess::STOP;

pub const PREFIX: &str = "r";
pub const LEADERBOARD: &str = "rounds";
pub const BOARD_JOB: &str = "rounds-board";
pub const RESULT_JOB: &str = "rounds-result";
pub const ROLE_JOB: &str = "rounds-role";

/// From a winner's announcement to the next round.
pub const PAUSE: Duration = Duration::from_secs(5);

// The moves, beside `stop` and `forfeit`.
/// The number follows. If it ends the round, so do the next round's id and its secret.
pub const GUESS: &str = "guess";
/// The time follows from which guesses count.
pub const OPEN: &str = "open";
pub const HINT: &str = "hint";

/// What the host chose. Each round hands it on to the next.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub min: i64,
    pub max: i64,
    pub hints: bool,
    /// In milliseconds.
    pub cooldown: u64,
    /// How many rounds there are, unless they go on.
    pub count: Option<u64>,
    pub prize: Option<String>,
    /// It passes from winner to winner.
    pub role: Option<RoleId>,
    pub entry_role: Option<RoleId>,
    /// Which round this is, counted from 1.
    pub round: u64,
}

#[derive(Clone)]
pub struct State {
    pub round: RoundGame,
    pub terms: Terms,
    /// `None` until the round before it has been announced.
    pub opens: Option<Time>,
    pub stopped: bool,
    /// The id and the secret of the round that follows it.
    pub next: Option<(GameId, i64)>,
    last_guesses: HashMap<Player, Time>,
}

impl State {
    pub fn new(terms: Terms, round: RoundGame) -> Self {
        Self {
            round,
            terms,
            opens: None,
            stopped: false,
            next: None,
            last_guesses: HashMap::new(),
        }
    }

    fn hiding(terms: Terms, number: i64) -> Option<Self> {
        let range = Bounds::new(terms.min, terms.max).ok()?;
        let round = RoundGame::resume(range, terms.hints, number).ok()?;
        Some(Self::new(terms, round))
    }

    pub fn cooldown(&self) -> Duration {
        Duration::from_millis(self.terms.cooldown)
    }

    /// When `player` may guess again, if they have to wait at all.
    pub fn next_guess(&self, player: Player) -> Option<Time> {
        Some(*self.last_guesses.get(&player)? + self.cooldown())
    }

    pub fn is_last(&self) -> bool {
        self.terms
            .count
            .is_some_and(|count| self.terms.round >= count)
    }

    /// The winner, if the win ranks: someone else has to have guessed too.
    pub fn ranked_winner(&self) -> Option<Player> {
        self.round
            .winner()
            .filter(|_| self.round.players() >= 2)
            .map(|(winner, _)| winner)
    }

    fn guess(&mut self, made: &Move, number: &str, next: &[&str]) -> Option<()> {
        let (player, number) = (made.player?, number.parse().ok()?);
        let next = match next {
            [] => None,
            [id, secret] => Some((GameId(id.parse().ok()?), secret.parse().ok()?)),
            _ => return None,
        };
        self.round.guess(player, number).ok()?;
        self.next = next;
        if self.terms.cooldown > 0 {
            self.last_guesses.insert(player, made.at);
        }
        Some(())
    }
}

impl Rules for State {
    const KIND: &str = "rounds";
    const STAFF_RUN: bool = true;
    type Options = Terms;

    fn save(&self) -> (Terms, Option<String>) {
        (
            self.terms.clone(),
            Some(serde_json::json!({ "number": self.round.number() }).to_string()),
        )
    }

    fn load(terms: Terms, row: &GameRow) -> Option<Self> {
        let secret: serde_json::Value = serde_json::from_str(row.secret.as_ref()?).ok()?;
        Self::hiding(terms, secret["number"].as_i64()?)
    }

    fn slot(game: &Game<Self>) -> Slot {
        Slot::Shared(game.channel)
    }

    fn apply(&mut self, made: &Move) -> Option<()> {
        match made.words()[..] {
            [Move::FORFEIT] if self.is_over() => {}
            _ if self.is_over() => return None,
            [GUESS, number, ref next @ ..] => self.guess(made, number, next)?,
            [OPEN, time] => self.opens = Some(Time(time.parse().ok()?)),
            [HINT] => drop(self.round.halve()?),
            [STOP] => self.stopped = true,
            [Move::FORFEIT] => self.round.withdraw(made.player?),
            _ => return None,
        }
        Some(())
    }

    fn is_over(&self) -> bool {
        self.stopped || self.round.is_over()
    }

    fn on_start(game: &Game<Self>, commit: &mut Commit) {
        commit.add_job(BOARD_JOB, game.id, game.last_move);
    }

    fn on_end(game: &Game<Self>, commit: &mut Commit) {
        let (state, now) = (&game.state, game.last_move);
        // At once, though the guess may be dated a little ahead of this machine's clock.
        commit.add_job(RESULT_JOB, game.id, Time(0));
        commit.retry_job(BOARD_JOB, game.id, now);
        if let Some((server, player)) = game.server.zip(state.ranked_winner()) {
            let result = GameResult {
                player,
                tries: state.round.tries(player),
                won: true,
            };
            commit.add_results(game.results_of(), &[result]);
            commit.add_points(LEADERBOARD, server, now.day(), player, 1);
            if state.terms.role.is_some() {
                commit.add_job(ROLE_JOB, game.id, now);
            }
        }
        let terms = Terms {
            round: state.terms.round.saturating_add(1),
            ..state.terms.clone()
        };
        if let Some((id, number)) = state.next
            && let Some(next) = Self::hiding(terms, number)
        {
            game.follow_with(id, next, commit);
        }
    }

    fn is_routine(&self, next: &Move) -> bool {
        let [GUESS, number] = next.words()[..] else {
            return false;
        };
        !self.stopped
            && number
                .parse()
                .is_ok_and(|number| self.round.would_end(number) == Ok(false))
    }
}
