//! What a finished contest stores: each player's result, and the winner's point and prize.
//!
//! The results of a large contest are stored in batches, so that other games can store their moves
//! between two batches. The first batch is stored in the commit that ends the contest. All results
//! count for the day on which the contest ended.

use hilo::Player;

use super::state::{Contest, REROLL_WINDOW};
use crate::clock::Time;
use crate::games::common::players_guess::stored::add_results;
use crate::ids::UserId;
use crate::sessions::Game;
use crate::store::{Commit, GameResult, PrizeRow, ResultSource};

/// The name under which the wins of contests are stored.
pub const LEADERBOARD: &str = "contests";

/// The number of guesses in one batch.
const GUESSES_PER_BATCH: usize = 500;

/// Whether the results of some players have not been stored yet. The first batch is stored when the
/// contest ends, and `batches_scored` counts only the batches after that one.
pub fn has_batches_left(contest: &Contest) -> bool {
    let stored_batches = contest.batches_scored + 1;
    contest.engine.history().len() > stored_batches * GUESSES_PER_BATCH
}

/// Stores the players' results for one batch of guesses. The contest's field `batches_scored` is
/// the index of that batch.
pub fn add_current_batch(game: &Game<Contest>, commit: &mut Commit) {
    let engine = &game.state.engine;
    let mut batches = engine.history().chunks(GUESSES_PER_BATCH);
    if let Some(batch) = batches.nth(game.state.batches_scored) {
        add_results(engine, batch, result_source(game), commit);
    }
}

/// Gives the winner a leaderboard point, and adds the win to the channel's list of prizes. Does
/// nothing if there is no winner.
pub fn add_win(game: &Game<Contest>, commit: &mut Commit) {
    let (Some(server), Some(ended_at), Some(winning_guess)) =
        (game.server, game.ended_at(), game.state.winning_guess())
    else {
        return;
    };
    let winner = winning_guess.player;
    if let Some(user) = UserId::of(winner) {
        commit.add_points(LEADERBOARD, server, ended_at.day(), user, 1);
    }
    set_prize(game, winner, ended_at, commit);
}

/// Puts `winner` into the channel's list of prizes, and keeps the contest stored while
/// `/contest reroll` is possible.
fn set_prize(game: &Game<Contest>, winner: Player, ended_at: Time, commit: &mut Commit) {
    let settings = &game.state.settings;
    let prize = PrizeRow {
        game: game.id,
        winner,
        prize: settings.prize.clone(),
        role: settings.role,
        at: ended_at,
    };
    commit.set_prize(game.channel, prize);
    commit.keep_game_until(game.id, ended_at + REROLL_WINDOW);
}

/// Moves the win, the leaderboard point and the prize from the former winner to the new winner. It
/// is called after `/contest reroll`.
pub fn move_win(game: &Game<Contest>, commit: &mut Commit) {
    let contest = &game.state;
    let (Some(reroll), Some(winning_guess)) = (contest.last_reroll, contest.winning_guess()) else {
        return;
    };
    let source = result_source(game);
    let result_of = |player, won| GameResult {
        player,
        tries: contest.engine.tries(player),
        won,
    };
    let results = [
        result_of(reroll.former_winner, false),
        result_of(winning_guess.player, true),
    ];
    commit.add_results(source, &results);

    let (Some(server), Some(ended_at)) = (game.server, game.ended_at()) else {
        return;
    };
    let former_winner = UserId::of(reroll.former_winner);
    let new_winner = UserId::of(winning_guess.player);
    commit.move_point(LEADERBOARD, server, ended_at, former_winner, new_winner);
    set_prize(game, winning_guess.player, ended_at, commit);
}

/// Says which game the results come from, and for which day they count. They count for the day on
/// which the contest ended, even if they are stored later.
fn result_source(game: &Game<Contest>) -> ResultSource {
    let ended_at = game.ended_at().unwrap_or(game.last_move);
    ResultSource {
        day: ended_at.day(),
        ..game.result_source()
    }
}
