//! Tests `Accuracy`, which compares a guess with the best guess. The tests check it against slow
//! code that follows its definition directly. They also test the score of the daily puzzle.

use std::ops::Range;

use hilo::{Clue, Direction, Hidden, Player, SecretGame, SecretRules, Verdict};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::{bounds, seeded_rng};

const ME: Player = Player(1);

/// A number that is still possible.
struct Candidate {
    number: i64,
    /// How many answers contradict the number.
    contradictions: usize,
}

/// Finds the possible numbers of a running game by checking each number against each answer.
fn candidates(game: &SecretGame) -> Vec<Candidate> {
    let range = game.rules().bounds();
    let allowed_lies = usize::from(game.rules().lies());
    let clues: Vec<Clue> = game
        .history()
        .iter()
        .map(|guess| guess.clue().unwrap())
        .collect();

    let mut candidates = Vec::new();
    for number in range.min()..=range.max() {
        let was_guessed = clues.iter().any(|clue| clue.guess == number);
        let contradictions = clues.iter().filter(|clue| !clue.holds_for(number)).count();
        if !was_guessed && contradictions <= allowed_lies {
            candidates.push(Candidate {
                number,
                contradictions,
            });
        }
    }
    candidates
}

/// Measures how useful `guess` is in the worst case. Returns how much the total weight of the
/// possible numbers falls if `guess` gets the less helpful answer ("higher" or "lower").
///
/// The weight of a possible number measures how much work is left to rule the number out. In a game
/// with a lie, a number that no answer contradicts weighs more than a number that one answer
/// contradicts. In a game without a lie, each possible number weighs 1.
fn certainly_removed(rules: SecretRules, candidates: &[Candidate], guess: i64) -> usize {
    // No answer contradicts a trusted number. One answer contradicts a doubted number.
    let trusted = candidates
        .iter()
        .filter(|candidate| candidate.contradictions == 0)
        .count();
    let doubted = candidates.len() - trusted;

    // This is Berlekamp's volume bound, a lower limit on the guesses that are still needed. The
    // number of possible sequences of answers (`1 << guesses`) must be greater than the number of
    // ways in which the game can end.
    let guesses_needed = (2..)
        .find(|&guesses| trusted * guesses + doubted < 1 << guesses)
        .unwrap();
    let weight = |contradictions| match (rules.lies(), contradictions) {
        (true, 0) => guesses_needed - 1,
        (true, 1) | (false, 0) => 1,
        _ => 0,
    };

    let weight_after = |direction| {
        let clue = Clue { guess, direction };
        let mut total = 0;
        for candidate in candidates {
            if candidate.number != guess {
                let is_contradicted = !clue.holds_for(candidate.number);
                total += weight(candidate.contradictions + usize::from(is_contradicted));
            }
        }
        total
    };

    let weight_before: usize = candidates
        .iter()
        .map(|candidate| weight(candidate.contradictions))
        .sum();
    weight_before - weight_after(Direction::Higher).max(weight_after(Direction::Lower))
}

/// Checks the accuracy of every possible guess in the game's current position.
fn assert_accuracies_match_the_definition(game: &SecretGame) {
    let candidates = candidates(game);
    let removed_by = |guess| certainly_removed(game.rules(), &candidates, guess);

    let guesses: Vec<i64> = candidates
        .iter()
        .map(|candidate| candidate.number)
        .collect();
    let most = guesses
        .iter()
        .map(|&guess| removed_by(guess))
        .max()
        .unwrap();
    let best = guesses
        .iter()
        .copied()
        .find(|&guess| removed_by(guess) == most);

    for guess in guesses {
        let removed = removed_by(guess);
        let expected_better = if removed < most { best } else { None };

        let accuracy = game.possible(ME).accuracy(guess).unwrap();
        assert_eq!(accuracy.fraction(), removed as f64 / most as f64);
        assert_eq!(accuracy.better(), expected_better);
    }
}

#[test]
fn accuracy_is_the_weight_that_a_guess_removes_divided_by_what_the_best_guess_removes() {
    let rng = &mut seeded_rng();
    for game_index in 0..300 {
        let range = bounds(-3, rng.random_range(-3..50));
        let lies = game_index % 3 > 0;
        let rules = SecretRules::open(range, Some(100), lies).unwrap();

        let mut game = SecretGame::start(rules, ME, rng);
        while game.end().is_none() {
            assert_accuracies_match_the_definition(&game);

            let guess = candidates(&game).choose(rng).unwrap().number;
            if game.guess(ME, guess).unwrap() != Verdict::Hit {
                assert_eq!(game.possible(ME).accuracy(guess), None);
            }
        }
    }
}

#[test]
fn the_widest_range_has_a_best_guess_and_a_worst_guess() {
    let rules = SecretRules::open(bounds(i64::MIN, i64::MAX), None, false).unwrap();
    let possible = SecretGame::start(rules, ME, &mut seeded_rng()).possible(ME);
    let accuracy = |guess| possible.accuracy(guess).unwrap();

    // The two middle numbers, -1 and 0, are both best guesses. `better` returns `None` for a best
    // guess, and otherwise the lowest best guess.
    assert_eq!(accuracy(-1).better(), None);
    assert_eq!(accuracy(0).better(), None);
    assert_eq!(accuracy(1).better(), Some(-1));
    assert_eq!(accuracy(i64::MIN).better(), Some(-1));
    // The highest number is certain to rule out only itself. A best guess rules out 2^63 numbers.
    assert_eq!(accuracy(i64::MAX).fraction(), 0.5_f64.powi(63));
}

/// Returns every number that can still be the secret.
fn possible_numbers(game: &SecretGame) -> Vec<i64> {
    game.possible(ME)
        .ranges()
        .flat_map(|range| range.min()..=range.max())
        .collect()
}

/// Returns every guess that has the highest accuracy.
fn best_guesses(game: &SecretGame) -> Vec<i64> {
    let possible = game.possible(ME);
    let mut guesses = possible_numbers(game);
    guesses.retain(|&guess| possible.accuracy(guess).unwrap().better().is_none());
    guesses
}

/// Returns a daily puzzle whose secret is `number`. `lie_at` is the index, from 0, of the guess
/// that gets a false answer.
fn daily(number: i64, lie_at: Option<u32>) -> SecretGame {
    SecretGame::resume(SecretRules::DAILY, ME, Hidden { number, lie_at }).unwrap()
}

/// Checks that a player who makes only best guesses gets 12, the highest score. If several guesses
/// are equally good, the game is continued with each of them.
fn assert_best_guesses_score_twelve(game: &SecretGame) {
    if game.end().is_some() {
        assert_eq!(game.accuracy_score(), 12, "{game:?}");
        return;
    }
    for guess in best_guesses(game) {
        let mut next = game.clone();
        next.guess(ME, guess).unwrap();
        assert_best_guesses_score_twelve(&next);
    }
}

#[test]
fn perfect_play_scores_twelve_whatever_is_hidden_and_whichever_best_guess_is_made() {
    for number in 1..=100 {
        // The daily puzzle tells its lie in one of the first six answers.
        for lie_at in 0..6 {
            assert_best_guesses_score_twelve(&daily(number, Some(lie_at)));
        }
    }
}

/// The results of one strategy over many daily puzzles.
#[derive(Debug)]
struct Results {
    mean_score: f64,
    games_with_a_lie: usize,
}

/// Plays 400 daily puzzles, in which `strategy` chooses every guess.
fn play_dailies(strategy: fn(&SecretGame, &mut ChaCha8Rng) -> i64) -> Results {
    const GAMES: u32 = 400;

    let rng = &mut seeded_rng();
    let mut total_score = 0;
    let mut games_with_a_lie = 0;
    for _ in 0..GAMES {
        let mut game = SecretGame::start(SecretRules::DAILY, ME, rng);
        assert!(game.hidden().lie_at.unwrap() < 6);
        while game.end().is_none() {
            game.guess(ME, strategy(&game, rng)).unwrap();
        }

        total_score += game.accuracy_score();
        if game.lie().is_some() {
            games_with_a_lie += 1;
        }
    }
    Results {
        mean_score: f64::from(total_score) / f64::from(GAMES),
        games_with_a_lie,
    }
}

#[test]
fn skill_decides_the_score_and_most_players_are_told_the_lie() {
    let perfect = play_dailies(|game, _| best_guesses(game)[0]);
    let halving = play_dailies(|game, _| match game.possible(ME).if_truthful() {
        Some(trusted) => trusted.min().midpoint(trusted.max()),
        None => game.possible(ME).best_guess().unwrap(),
    });
    let random = play_dailies(|game, rng| *possible_numbers(game).choose(rng).unwrap());
    let lucky = play_dailies(|game, _| game.hidden().number);

    assert!(perfect.games_with_a_lie > 300, "{perfect:?}");
    assert!(halving.games_with_a_lie > 300, "{halving:?}");
    for (results, expected) in [
        (perfect, 12.0),
        (halving, 10.1),
        (random, 5.1),
        (lucky, 6.3),
    ] {
        let score = results.mean_score;
        assert!(
            (score - expected).abs() < 0.5,
            "{score} is far from {expected}"
        );
    }
}

/// Returns the score of a daily puzzle without a lie, after guessing each of `guesses` in order.
fn daily_score(secret: i64, guesses: Range<i64>) -> u32 {
    let mut game = daily(secret, None);
    for guess in guesses {
        game.guess(ME, guess).unwrap();
    }
    game.accuracy_score()
}

#[test]
fn a_win_scores_at_least_one_and_a_lost_or_unfinished_game_scores_nothing() {
    assert_eq!(daily_score(1, 1..2), 1);
    assert_eq!(daily_score(100, 50..62), 0);
    assert_eq!(daily_score(100, 50..51), 0);
}
