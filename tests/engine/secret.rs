use hilo::{
    Hidden, Player, RulesError, SecretEnd, SecretGame, SecretMove, SecretRefusal, SecretRules,
};
use proptest::prelude::*;

use crate::{bounds, rng};

const ALICE: Player = Player(1);
const BOB: Player = Player(2);

fn hiding(number: i64, rules: SecretRules) -> SecretGame {
    SecretGame::resume(
        rules,
        ALICE,
        Hidden {
            number,
            lie_at: None,
        },
    )
    .unwrap()
}

#[test]
fn both_ends_of_a_range_get_drawn() {
    let mut rng = rng();
    for (min, max) in [(1, 20), (i64::MAX - 1, i64::MAX), (i64::MIN, i64::MIN + 1)] {
        let rules = SecretRules::open(bounds(min, max), None, false).unwrap();
        let drawn: Vec<_> = (0..200)
            .map(|_| SecretGame::start(rules, ALICE, &mut rng).hidden().number)
            .collect();
        assert_eq!(
            (drawn.iter().min(), drawn.iter().max()),
            (Some(&min), Some(&max))
        );
    }
}

#[test]
fn the_limit_is_from_1_to_100_and_by_default_just_enough() {
    let limit =
        |max, limit| SecretRules::open(bounds(1, max), limit, false).map(SecretRules::limit);
    assert_eq!(
        [limit(15, None), limit(16, None), limit(20, Some(100))],
        [Ok(4), Ok(5), Ok(100)]
    );
    assert_eq!(
        [limit(20, Some(0)), limit(20, Some(101))],
        [Err(RulesError::Limit { most: 100 }); 2]
    );
    assert_eq!(
        SecretRules::open(bounds(i64::MIN, i64::MAX), None, false)
            .unwrap()
            .limit(),
        65
    );
}

#[test]
fn the_last_try_can_win_and_a_stranger_cannot_use_it_up() {
    let mut game = hiding(
        12,
        SecretRules::open(bounds(1, 20), Some(1), false).unwrap(),
    );
    game.guess(BOB, 3).unwrap();
    assert_eq!(
        (game.guess(BOB, 12), game.end()),
        (Err(SecretRefusal::NoTriesLeft), None)
    );
    game.guess(ALICE, 12).unwrap();
    assert_eq!(
        (game.winner(), game.guess(Player(3), 12)),
        (Some(ALICE), Err(SecretRefusal::Over))
    );
}

#[test]
fn a_contest_outlasts_everyones_tries_and_ranks_nobody_before_its_end() {
    let mut game = hiding(
        i64::MAX,
        SecretRules::contest(bounds(i64::MIN, i64::MAX), Some(1), false).unwrap(),
    );
    assert_eq!(game.guess(ALICE, 0), Err(SecretRefusal::Host));
    assert_eq!(game.guess(BOB, i64::MIN), Ok(hilo::Verdict::Miss));
    assert_eq!((game.end(), game.ranking().len()), (None, 0));
    game.apply(SecretMove::Close).unwrap();
    assert_eq!(
        (game.end(), game.winner()),
        (Some(SecretEnd::Closed), Some(BOB))
    );
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn answers_never_rule_the_secret_out_and_refusals_change_nothing(
        number in 1..=30_i64,
        lie_at in proptest::option::of(0..6_u32),
        guesses in proptest::collection::vec((1..4_u64, -2..33_i64), 0..30),
    ) {
        let rules = SecretRules::open(bounds(1, 30), Some(4), lie_at.is_some()).unwrap();
        let mut game = SecretGame::resume(rules, ALICE, Hidden { number, lie_at }).unwrap();
        for (player, guess) in guesses {
            let (before, turn) = (game.clone(), SecretMove::Guess(Player(player), guess));
            match game.apply(turn) {
                Ok(()) => {
                    // Those who have guessed have joined, and so has the starter.
                    let used = |p| game.history().iter().filter(|g| g.player == p).count();
                    let mut joined = game.history().iter().map(|g| g.player).chain([ALICE]);
                    let spent = joined.all(|p| used(p) == 4).then_some(SecretEnd::OutOfTries);
                    let end = if guess == number { Some(SecretEnd::Found) } else { spent };
                    prop_assert_eq!(game.end(), end);
                    prop_assert_eq!(game.history().len(), before.history().len() + 1);
                }
                Err(_) => prop_assert_eq!(&game, &before),
            }
            prop_assert!(game.possible(ALICE).contains(number));
        }
    }
}

#[test]
fn a_contest_keeps_each_players_knowledge_apart_and_an_open_game_shares_it() {
    let carol = Player(3);
    let contest = SecretRules::contest(bounds(1, 20), None, true).unwrap();
    let open = SecretRules::open(bounds(1, 20), None, false).unwrap();
    for (rules, left_for_carol) in [(contest, 20), (open, 10)] {
        let mut game = hiding(12, rules);
        game.guess(BOB, 10).unwrap();
        assert_eq!(
            [BOB, carol].map(|player| game.possible(player).count()),
            [10, left_for_carol]
        );
        assert_eq!(
            [BOB, carol].map(|player| game.guesses_of(player).count()),
            [1, 0]
        );
        assert!(!game.has_forfeits());
        game.apply(SecretMove::Forfeit(BOB)).unwrap();
        assert!(game.has_forfeits());
    }
}

#[test]
fn a_lie_is_told_only_where_the_rules_allow_one_and_is_named_at_the_end() {
    for lies in [true, false] {
        let rules = SecretRules::open(bounds(1, 20), None, lies).unwrap();
        let hidden = Hidden {
            number: 12,
            lie_at: Some(0),
        };
        let mut game = SecretGame::resume(rules, ALICE, hidden).unwrap();
        game.guess(ALICE, 10).unwrap();
        assert_eq!(game.lie(), None);
        game.guess(ALICE, 12).unwrap();
        assert_eq!(
            game.lie().map(|lie| (lie.guess, lie.holds_for(12))),
            lies.then_some((10, false))
        );
    }
}

#[test]
fn a_win_scores_one_more_than_the_tries_it_spared() {
    assert_eq!(
        [1, 5, 12].map(|tries| SecretRules::DAILY.score(tries)),
        [12, 8, 1]
    );
}
