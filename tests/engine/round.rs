//! `RoundGame`.

use hilo::{Bounds, Direction, Player, RoundGame, SecretRefusal, Verdict};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

fn round(max: i64, hints: bool, number: i64) -> RoundGame {
    RoundGame::resume(Bounds::new(1, max).unwrap(), hints, number).unwrap()
}

#[test]
fn only_hints_narrow_what_is_left_and_the_first_hit_ends_it() {
    let (mut with, mut without) = (round(100, true, 42), round(100, false, 42));
    assert_eq!(
        with.guess(Player(1), 10),
        Ok(Verdict::Go(Direction::Higher))
    );
    assert_eq!(with.guess(Player(1), 5), Ok(Verdict::Go(Direction::Higher)));
    assert_eq!(without.guess(Player(1), 10), Ok(Verdict::Miss));
    assert_eq!(
        (with.left().min(), without.left().min(), with.winner()),
        (11, 1, None)
    );
    assert_eq!(
        with.guess(Player(1), 101),
        Err(SecretRefusal::OutOfRange(with.bounds()))
    );
    assert_eq!(with.guess(Player(2), 42), Ok(Verdict::Hit));
    assert_eq!(with.guess(Player(1), 42), Err(SecretRefusal::Over));
    with.withdraw(Player(2));
    assert_eq!(
        (with.winner(), with.tries(Player(1)), with.players()),
        (Some((Player(2), 42)), 2, 2)
    );
    assert!(RoundGame::resume(with.bounds(), true, 0).is_err());
}

#[test]
fn at_its_most_guesses_the_earliest_of_the_closest_who_is_still_in_wins() {
    let mut game = round(1000, false, 500);
    for (player, number) in [(1, 499), (2, 600), (2, 502), (3, 498), (2, 498)] {
        game.guess(Player(player), number).unwrap();
    }
    game.withdraw(Player(1));
    while game.guess(Player(4), 1).is_ok() {}
    assert_eq!(
        (game.guesses(), game.winner()),
        (RoundGame::MOST_GUESSES, Some((Player(2), 502)))
    );
}

#[test]
fn halving_keeps_the_secret_inside_and_never_leaves_it_alone() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut ranges = vec![Bounds::new(i64::MIN, i64::MAX).unwrap()];
    ranges.extend((0..300).map(|width| {
        let min = rng.random_range(-200..200);
        Bounds::new(min, min + width).unwrap()
    }));
    for range in ranges {
        let (mut game, mut before) = (RoundGame::start(range, false, rng), range.count());
        while let Some(half) = game.halve() {
            assert!(half.contains(game.number()) && half.count() >= 2);
            assert!([before / 2, before.div_ceil(2)].contains(&half.count()));
            before = half.count();
        }
        assert!(before < 4);
    }
}
