//! What is possible, and what a guess was worth.

use hilo::{Bounds, Hidden, Player, SecretGame, SecretMove, SecretRules};

use crate::bounds;

const ME: Player = Player(1);

fn game(rules: SecretRules, number: i64, lie_at: Option<u32>, guesses: &[i64]) -> SecretGame {
    let mut game = SecretGame::resume(
        rules,
        if rules.is_contest() { Player(9) } else { ME },
        Hidden { number, lie_at },
    )
    .unwrap();
    for &guess in guesses {
        game.guess(ME, guess).unwrap();
    }
    game
}

fn ends(range: Option<Bounds>) -> Option<(i64, i64)> {
    range.map(|range| (range.min(), range.max()))
}

#[test]
fn the_truthful_range_is_empty_once_the_answers_prove_a_lie() {
    let rules = SecretRules::open(bounds(3, 20), None, true).unwrap();
    let left = |guesses| game(rules, 5, Some(0), guesses).possible(ME);
    assert_eq!(
        (ends(left(&[10]).span()), ends(left(&[10]).if_truthful())),
        (Some((3, 20)), Some((11, 20)))
    );
    assert_eq!(ends(left(&[10, 15]).if_truthful()), Some((11, 14)));
    assert_eq!(
        (
            ends(left(&[10, 7]).if_truthful()),
            ends(left(&[10, 7]).span())
        ),
        (None, Some((3, 20)))
    );
}

#[test]
fn a_review_comes_at_the_end_and_advises_only_where_a_miss_cost_a_guess() {
    let rules = SecretRules::open(bounds(1, 20), None, false).unwrap();
    assert_eq!(game(rules, 12, None, &[2]).review().count(), 0);
    let reviews: Vec<_> = game(rules, 12, None, &[2, 11, 12])
        .review()
        .map(|it| (it.before, it.after, it.better))
        .collect();
    assert_eq!(reviews, [(20, 18, Some(10)), (18, 9, None), (9, 1, None)]);

    let mut contest = game(
        SecretRules::contest(bounds(1, 20), None, true).unwrap(),
        12,
        None,
        &[2],
    );
    contest.apply(SecretMove::Close).unwrap();
    assert_eq!(contest.review().count(), 0);
}

#[test]
fn no_certain_win_is_named_where_the_tries_left_allow_none() {
    let better = |limit| -> Vec<_> {
        let rules = SecretRules::open(bounds(1, 20), Some(limit), false).unwrap();
        game(rules, 12, None, &[2, 3, 12][..3.min(limit as usize)])
            .review()
            .map(|it| it.better)
            .collect()
    };
    assert_eq!(better(1), [None]);
    assert_eq!(better(5), [Some(10), None, None]);
    assert_eq!(better(6), [Some(10), Some(11), None]);
}

#[test]
fn the_numbers_that_need_a_lie_lie_on_either_side() {
    let rules = SecretRules::open(bounds(1, 100), None, true).unwrap();
    let if_lied = |guesses| game(rules, 30, None, guesses).possible(ME).if_lied();
    assert_eq!(if_lied(&[]), []);
    assert_eq!(if_lied(&[50, 20]), [bounds(1, 19), bounds(51, 100)]);
    assert_eq!(if_lied(&[50, 20, 40]), [bounds(1, 19), bounds(41, 49)]);
}
