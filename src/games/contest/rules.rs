//! A contest's state, and how it is stored.

use std::time::Duration;

use hilo::{Bounds, Guess, Player, SecretEnd, SecretGame, SecretMove, SecretRules};

use crate::bot::prelude::*;
use crate::games::common::players_guess;
use crate::store::PrizeRow;

/// How long after its end a contest's win can be passed on.
pub const REROLL_FOR: Duration = Duration::from_hours(7 * 24);

/// The move that lets the closest guess win: the deadline, or `/contest end`.
pub const CLOSE: &str = "close";

/// The move that writes the next batch of results, after the end. As a move it happens once, and
/// cannot write a result for a player who is being forgotten.
pub const SCORE: &str = "score";

/// The move that sets the deadline after it, and after that the prize, unless that is empty.
pub const EDIT: &str = "edit";

/// The move that has the board posted anew. It is also the action of its button.
pub const BRING: &str = "bring";

/// The move that passes the win to the place after it, counted from 0.
pub const REROLL: &str = "reroll";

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
    /// How many [`BRING`] moves were made.
    pub brought: u32,
    /// When the deadline was last changed, and when the prize was.
    pub edited: [Option<Time>; 2],
    /// The winner's place in the ranking, counted from 0.
    pub place: usize,
    /// Who made the last reroll, and the place that had won until then.
    pub rerolled: Option<(Player, usize)>,
    ended: Option<Time>,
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
    pub fn new(secret: SecretGame, salt: u128, terms: Terms) -> Self {
        let (batches_scored, brought, edited, place, rerolled, ended) = Default::default();
        Self {
            secret,
            salt,
            terms,
            batches_scored,
            brought,
            edited,
            place,
            rerolled,
            ended,
        }
    }

    /// The winning guess, after any rerolls.
    pub fn winner(&self) -> Option<Guess> {
        self.secret
            .winner()
            .and(self.secret.ranking().get(self.place).copied())
    }

    fn edit(&mut self, made: &Move) -> Option<()> {
        let mut parts = made.text.splitn(3, ' ').skip(1);
        let (deadline, prize) = (Time(parts.next()?.parse().ok()?), parts.next()?);
        if deadline != self.terms.deadline {
            (self.terms.deadline, self.edited[0]) = (deadline, Some(made.at));
        }
        if !prize.is_empty() && self.terms.prize.as_deref() != Some(prize) {
            (self.terms.prize, self.edited[1]) = (Some(prize.into()), Some(made.at));
        }
        Some(())
    }

    /// Adds the winner's point, and their place among the channel's winners.
    fn add_win(game: &Game<Self>, commit: &mut Commit) -> Option<()> {
        let (winner, at) = (game.state.winner()?.player, game.state.ended?);
        let Terms { prize, role, .. } = game.state.terms.clone();
        commit.add_points(LEADERBOARD, game.server?, at.day(), winner, 1);
        commit.set_prize(
            game.channel,
            PrizeRow {
                game: game.id,
                winner,
                prize,
                role,
                at,
            },
        );
        commit.keep(game.id, at + REROLL_FOR);
        Some(())
    }

    /// Moves the win from the place that had it to the one that has it now.
    fn pass_win(game: &Game<Self>, commit: &mut Commit) -> Option<()> {
        let State {
            secret,
            rerolled,
            place,
            ended,
            ..
        } = &game.state;
        let (ranking, day) = (secret.ranking(), (*ended)?.day());
        let [former, winner] = [(*rerolled)?.1, *place].map(|place| ranking[place].player);
        let result = |player| GameResult {
            player,
            tries: secret.tries(player),
            won: player == winner,
        };
        let results = [former, winner]
            .into_iter()
            .filter(|&it| !is_alias(it))
            .map(result);
        commit.add_results(
            ResultsOf {
                day,
                ..game.results_of()
            },
            &Vec::from_iter(results),
        );
        commit.take_point(LEADERBOARD, game.server?, day, former);
        commit.add_job(RESULT_JOB, game.id, game.last_move);
        Self::add_win(game, commit)
    }

    /// Whether some players' results are still to be written.
    pub fn has_unscored(&self) -> bool {
        self.secret.history().len() > (self.batches_scored + 1) * SCORED_AT_ONCE
    }

    /// Adds the results of the present batch, for the day on which the contest ended.
    fn add_results(game: &Game<Self>, commit: &mut Commit) {
        let State {
            secret,
            batches_scored,
            ..
        } = &game.state;
        let batch = secret
            .history()
            .chunks(SCORED_AT_ONCE)
            .nth(*batches_scored)
            .unwrap_or_default();
        let day = game
            .ending
            .as_ref()
            .map_or(game.last_move, |ending| ending.at)
            .day();
        players_guess::add_results(
            secret,
            batch,
            ResultsOf {
                day,
                ..game.results_of()
            },
            commit,
        );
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
        let Terms {
            deadline: Time(deadline),
            prize,
            role,
            entry_role,
            min_account_age,
        } = self.terms.clone();
        let (min, max) = (rules.bounds().min(), rules.bounds().max());
        let (limit, hints) = (rules.limit(), rules.hints());
        (
            Stored {
                min,
                max,
                limit,
                hints,
                deadline,
                prize,
                role,
                entry_role,
                min_account_age,
            },
            players_guess::save_secret(&self.secret, Some(format!("{:032x}", self.salt))),
        )
    }

    fn load(stored: Stored, row: &GameRow) -> Option<Self> {
        let Stored {
            min,
            max,
            limit,
            hints,
            deadline,
            prize,
            role,
            entry_role,
            min_account_age,
        } = stored;
        let rules = SecretRules::contest(Bounds::new(min, max).ok()?, Some(limit), hints).ok()?;
        let (secret, salt) = players_guess::load_secret(rules, row)?;
        let terms = Terms {
            deadline: Time(deadline),
            prize,
            role,
            entry_role,
            min_account_age,
        };
        Some(Self::new(
            secret,
            u128::from_str_radix(&salt?, 16).ok()?,
            terms,
        ))
    }

    fn slot(game: &Game<Self>) -> Slot {
        Slot::Shared(game.channel)
    }

    fn apply(&mut self, made: &Move) -> Option<()> {
        match made.words()[..] {
            [CLOSE] => self.secret.apply(SecretMove::Close).ok()?,
            [SCORE] if self.is_over() => self.batches_scored += 1,
            [BRING] => self.brought += 1,
            [EDIT, ..] if !self.is_over() => self.edit(made)?,
            [REROLL, place] => {
                let others = self.place + 1..self.secret.ranking().len();
                let place = place.parse().ok().filter(|place| others.contains(place))?;
                (self.rerolled, self.place) = (Some((made.player?, self.place)), place);
            }
            _ => players_guess::apply(&mut self.secret, made)?,
        }
        self.ended = self.ended.or(self.is_over().then_some(made.at));
        Some(())
    }

    fn is_over(&self) -> bool {
        self.secret.end().is_some()
    }

    fn on_start(game: &Game<Self>, commit: &mut Commit) {
        commit.add_job(
            RESULT_JOB,
            game.id,
            game.last_move - Duration::from_millis(1),
        );
        commit.add_job(BOARD_JOB, game.id, game.last_move);
    }

    fn on_move(game: &Game<Self>, made: &Move, commit: &mut Commit) {
        match made.words()[0] {
            SCORE => Self::add_results(game, commit),
            EDIT => commit.wake_job(RESULT_JOB, game.id, made.at),
            REROLL => drop(Self::pass_win(game, commit)),
            _ => {}
        }
    }

    fn on_end(game: &Game<Self>, commit: &mut Commit) {
        Self::add_results(game, commit);
        if game.state.has_unscored() {
            commit.add_job(SCORES_JOB, game.id, game.last_move);
        }
        Self::add_win(game, commit);
        commit.retry_job(RESULT_JOB, game.id, game.last_move);
    }

    fn is_routine(&self, next: &Move) -> bool {
        players_guess::is_routine(&self.secret, next)
    }

    fn kept_until(&self) -> Time {
        let has_winner =
            self.secret.end() != Some(SecretEnd::Stopped) && !self.secret.history().is_empty();
        self.ended
            .filter(|_| has_winner)
            .map_or(Time(0), |ended| ended + REROLL_FOR)
    }
}
