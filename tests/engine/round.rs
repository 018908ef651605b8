//! Tests `RoundGame`, one round of `/rounds`, in which many players guess the same secret number.

use hilo::{Direction, Player, RoundGame, SecretRefusal, Verdict};
use rand::RngExt;

use crate::{bounds, seeded_rng};

const ALICE: Player = Player(1);
const BOB: Player = Player(2);
const CAROL: Player = Player(3);
const DAVE: Player = Player(4);

#[test]
fn hints_narrow_the_range_and_the_first_correct_guess_ends_the_round() {
    let range = bounds(1, 100);
    let mut round = RoundGame::resume(range, true, 42).unwrap();

    assert_eq!(round.guess(ALICE, 10), Ok(Verdict::Go(Direction::Higher)));
    assert_eq!(round.guess(ALICE, 5), Ok(Verdict::Go(Direction::Higher)));
    assert_eq!(round.left().min(), 11);
    assert_eq!(round.winner(), None);

    assert_eq!(
        round.guess(ALICE, 101),
        Err(SecretRefusal::OutOfRange(range))
    );
    assert_eq!(round.guess(BOB, 42), Ok(Verdict::Hit));
    assert_eq!(round.guess(ALICE, 42), Err(SecretRefusal::Over));

    // Withdrawing from a finished round changes nothing.
    round.withdraw(BOB);
    assert_eq!(round.winner(), Some((BOB, 42)));
    assert_eq!(round.tries(ALICE), 2);
    assert_eq!(round.players(), 2);
    assert_eq!(round.bounds(), range);
}

#[test]
fn without_hints_a_miss_does_not_narrow_the_range() {
    let mut round = RoundGame::resume(bounds(1, 100), false, 42).unwrap();
    assert_eq!(round.guess(ALICE, 10), Ok(Verdict::Miss));
    assert_eq!(round.left(), bounds(1, 100));
}

#[test]
fn a_secret_outside_the_range_cannot_be_resumed() {
    assert!(RoundGame::resume(bounds(1, 100), true, 0).is_err());
}

#[test]
fn at_the_limit_of_guesses_the_earliest_closest_guess_that_was_not_withdrawn_wins() {
    let mut round = RoundGame::resume(bounds(1, 1000), false, 500).unwrap();
    for (player, number) in [
        (ALICE, 499),
        (BOB, 600),
        (BOB, 502),
        (CAROL, 498),
        (BOB, 498),
    ] {
        round.guess(player, number).unwrap();
    }
    round.withdraw(ALICE);

    // Dave uses up the remaining guesses.
    while round.guess(DAVE, 1).is_ok() {}
    assert_eq!(round.guesses(), RoundGame::MOST_GUESSES);
    assert_eq!(round.winner(), Some((BOB, 502)));
}

#[test]
fn halving_keeps_the_secret_in_the_range_and_never_reveals_the_secret() {
    let rng = &mut seeded_rng();
    let mut ranges = vec![bounds(i64::MIN, i64::MAX)];
    for width in 0..300 {
        let min = rng.random_range(-200..200);
        ranges.push(bounds(min, min + width));
    }

    let hints = false;
    for range in ranges {
        let mut round = RoundGame::start(range, hints, rng);
        let mut count = range.count();
        while let Some(half) = round.halve() {
            assert!(half.contains(round.number()));
            assert!(half.count() >= 2);
            assert!([count / 2, count.div_ceil(2)].contains(&half.count()));
            count = half.count();
        }
        assert!(count < 4);
    }
}
