//! Tests which numbers are possible in a game with a lie. Also tests the review of a finished game,
//! which says for each guess whether another guess was better.

use hilo::{Hidden, Player, SecretGame, SecretMove, SecretRules};

use crate::bounds;

const ME: Player = Player(1);
const HOST: Player = Player(9);

/// Returns a game with the secret `number`, after `ME` has made `guesses`. `lie_at` is the index,
/// from 0, of the guess that gets a false answer.
fn play(rules: SecretRules, number: i64, lie_at: Option<u32>, guesses: &[i64]) -> SecretGame {
    let starter = if rules.is_contest() { HOST } else { ME };
    let mut game = SecretGame::resume(rules, starter, Hidden { number, lie_at }).unwrap();
    for &guess in guesses {
        game.guess(ME, guess).unwrap();
    }
    game
}

#[test]
fn the_truthful_range_is_empty_once_the_answers_prove_a_lie() {
    // The secret is 5, and the first answer is the lie: "higher than 10".
    let rules = SecretRules::open(bounds(3, 20), None, true).unwrap();
    let after = |guesses| play(rules, 5, Some(0), guesses).possible(ME);

    assert_eq!(after(&[10]).span(), Some(bounds(3, 20)));
    assert_eq!(after(&[10]).if_truthful(), Some(bounds(11, 20)));
    assert_eq!(after(&[10, 15]).if_truthful(), Some(bounds(11, 14)));

    assert_eq!(after(&[10, 7]).if_truthful(), None);
    assert_eq!(after(&[10, 7]).span(), Some(bounds(3, 20)));
}

#[test]
fn a_review_names_a_better_guess_only_for_a_miss_that_made_the_game_longer() {
    let rules = SecretRules::open(bounds(1, 20), None, false).unwrap();
    let reviews: Vec<_> = play(rules, 12, None, &[2, 11, 12])
        .review()
        .map(|review| (review.before, review.after, review.better))
        .collect();
    assert_eq!(reviews, [(20, 18, Some(10)), (18, 9, None), (9, 1, None)]);
}

#[test]
fn a_running_game_and_a_contest_have_no_review() {
    let open_rules = SecretRules::open(bounds(1, 20), None, false).unwrap();
    assert_eq!(play(open_rules, 12, None, &[2]).review().count(), 0);

    let contest_rules = SecretRules::contest(bounds(1, 20), None, true).unwrap();
    let mut contest = play(contest_rules, 12, None, &[2]);
    contest.apply(SecretMove::Close).unwrap();
    assert_eq!(contest.review().count(), 0);
}

#[test]
fn no_better_guess_is_named_when_too_few_tries_are_left_for_a_certain_win() {
    let better_guesses = |limit, guesses: &[i64]| -> Vec<Option<i64>> {
        let rules = SecretRules::open(bounds(1, 20), Some(limit), false).unwrap();
        let game = play(rules, 12, None, guesses);
        game.review().map(|review| review.better).collect()
    };

    assert_eq!(better_guesses(1, &[2]), [None]);
    assert_eq!(better_guesses(5, &[2, 3, 12]), [Some(10), None, None]);
    assert_eq!(better_guesses(6, &[2, 3, 12]), [Some(10), Some(11), None]);
}

#[test]
fn the_numbers_that_need_a_lie_are_on_both_sides_of_the_truthful_range() {
    let rules = SecretRules::open(bounds(1, 100), None, true).unwrap();
    let if_lied = |guesses| play(rules, 30, None, guesses).possible(ME).if_lied();

    assert_eq!(if_lied(&[]), []);
    assert_eq!(if_lied(&[50, 20]), [bounds(1, 19), bounds(51, 100)]);
    assert_eq!(if_lied(&[50, 20, 40]), [bounds(1, 19), bounds(41, 49)]);
}
