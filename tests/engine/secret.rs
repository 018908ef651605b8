//! Tests `SecretGame` and `SecretRules`. In these games, players guess the bot's secret number.

use hilo::{
    Hidden, Player, RulesError, SecretEnd, SecretGame, SecretMove, SecretRefusal, SecretRules,
    Verdict,
};
use proptest::{prop_assert, prop_assert_eq, proptest};

use crate::{bounds, seeded_proptest_config, seeded_rng};

const ALICE: Player = Player(1);
const BOB: Player = Player(2);
const CAROL: Player = Player(3);

/// Returns a game that Alice has started. Its secret is `number`, and the bot tells no lie.
fn game_with_secret(number: i64, rules: SecretRules) -> SecretGame {
    let hidden = Hidden {
        number,
        lie_at: None,
    };
    SecretGame::resume(rules, ALICE, hidden).unwrap()
}

#[test]
fn both_ends_of_a_range_get_drawn() {
    let mut rng = seeded_rng();
    for (min, max) in [(1, 20), (i64::MAX - 1, i64::MAX), (i64::MIN, i64::MIN + 1)] {
        let rules = SecretRules::open(bounds(min, max), None, false).unwrap();
        let secrets: Vec<i64> = (0..200)
            .map(|_| SecretGame::start(rules, ALICE, &mut rng).hidden().number)
            .collect();

        assert_eq!(secrets.iter().min(), Some(&min));
        assert_eq!(secrets.iter().max(), Some(&max));
    }
}

#[test]
fn the_limit_is_from_1_to_100_and_by_default_just_enough() {
    let limit = |range, limit| SecretRules::open(range, limit, false).map(SecretRules::limit);

    assert_eq!(limit(bounds(1, 15), None), Ok(4));
    assert_eq!(limit(bounds(1, 16), None), Ok(5));
    assert_eq!(limit(bounds(i64::MIN, i64::MAX), None), Ok(65));

    let bad_limit = Err(RulesError::Limit { most: 100 });
    assert_eq!(limit(bounds(1, 20), Some(0)), bad_limit);
    assert_eq!(limit(bounds(1, 20), Some(100)), Ok(100));
    assert_eq!(limit(bounds(1, 20), Some(101)), bad_limit);
}

#[test]
fn the_last_try_can_win_and_another_player_cannot_use_up_the_starters_tries() {
    let rules = SecretRules::open(bounds(1, 20), Some(1), false).unwrap();
    let mut game = game_with_secret(12, rules);

    game.guess(BOB, 3).unwrap();
    assert_eq!(game.guess(BOB, 12), Err(SecretRefusal::NoTriesLeft));
    assert_eq!(game.end(), None);

    game.guess(ALICE, 12).unwrap();
    assert_eq!(game.winner(), Some(ALICE));
    assert_eq!(game.guess(CAROL, 12), Err(SecretRefusal::Over));
}

#[test]
fn a_contest_goes_on_when_all_tries_are_used_and_ranks_nobody_before_its_end() {
    let rules = SecretRules::contest(bounds(i64::MIN, i64::MAX), Some(1), false).unwrap();
    let mut game = game_with_secret(i64::MAX, rules);

    assert_eq!(game.guess(ALICE, 0), Err(SecretRefusal::Host));
    assert_eq!(game.guess(BOB, i64::MIN), Ok(Verdict::Miss));
    assert_eq!(game.end(), None);
    assert_eq!(game.ranking(), []);

    game.apply(SecretMove::Close).unwrap();
    assert_eq!(game.end(), Some(SecretEnd::Closed));
    assert_eq!(game.winner(), Some(BOB));
}

/// Computes the expected ending of a game that anyone can join, using only the game's guesses.
/// Returns `None` if the game should continue. `limit` is the number of tries for each player.
fn expected_end(game: &SecretGame, secret: i64, limit: usize) -> Option<SecretEnd> {
    let history = game.history();
    if history.last()?.number == secret {
        return Some(SecretEnd::Found);
    }

    // Everyone who has guessed has joined the game, and so has Alice, who started it.
    let joined = history.iter().map(|guess| guess.player).chain([ALICE]);
    for player in joined {
        let tries = history
            .iter()
            .filter(|guess| guess.player == player)
            .count();
        if tries != limit {
            return None;
        }
    }
    Some(SecretEnd::OutOfTries)
}

proptest! {
    #![proptest_config(seeded_proptest_config())]

    #[test]
    fn answers_never_rule_the_secret_out_and_refusals_change_nothing(
        number in 1..=30_i64,
        lie_at in proptest::option::of(0..6_u32),
        guesses in proptest::collection::vec((1..4_u64, -2..33_i64), 0..30),
    ) {
        let rules = SecretRules::open(bounds(1, 30), Some(4), lie_at.is_some()).unwrap();
        let mut game = SecretGame::resume(rules, ALICE, Hidden { number, lie_at }).unwrap();

        for (player, guess) in guesses {
            let before = game.clone();
            if game.apply(SecretMove::Guess(Player(player), guess)).is_ok() {
                prop_assert_eq!(game.history().len(), before.history().len() + 1);
                prop_assert_eq!(game.history().last().unwrap().number, guess);
                prop_assert_eq!(game.end(), expected_end(&game, number, 4));
            } else {
                prop_assert_eq!(&game, &before);
            }
            prop_assert!(game.possible(ALICE).contains(number));
        }
    }
}

#[test]
fn answers_are_private_in_a_contest_and_shared_in_an_open_game() {
    let contest = SecretRules::contest(bounds(1, 20), None, true).unwrap();
    let open = SecretRules::open(bounds(1, 20), None, false).unwrap();

    for (rules, possible_for_carol) in [(contest, 20), (open, 10)] {
        let mut game = game_with_secret(12, rules);
        game.guess(BOB, 10).unwrap();

        assert_eq!(game.possible(BOB).count(), 10);
        assert_eq!(game.possible(CAROL).count(), possible_for_carol);
        assert_eq!(game.guesses_of(BOB).count(), 1);
        assert_eq!(game.guesses_of(CAROL).count(), 0);

        assert!(!game.has_forfeits());
        game.apply(SecretMove::Forfeit(BOB)).unwrap();
        assert!(game.has_forfeits());
    }
}

#[test]
fn a_lie_is_told_only_if_the_rules_allow_it_and_is_named_only_at_the_end() {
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
        assert_eq!(game.lie().is_some(), lies);
        if let Some(lie) = game.lie() {
            assert_eq!(lie.guess, 10);
            assert!(!lie.holds_for(12));
        }
    }
}

#[test]
fn a_win_scores_one_more_than_the_unused_tries() {
    assert_eq!(SecretRules::DAILY.score(1), 12);
    assert_eq!(SecretRules::DAILY.score(5), 8);
    assert_eq!(SecretRules::DAILY.score(12), 1);
}
