//! Tests `NumberGuesser`.

use hilo::{Clue, Conflict, Direction, NumberGuesser, RulesError};

/// Returns the guesses with which a guesser finds `secret`, including the correct guess.
fn guesses_to_find(min: i64, max: i64, secret: i64) -> Vec<i64> {
    let mut guesser = NumberGuesser::new(min, max).unwrap();
    let mut guesses = Vec::new();
    loop {
        let guess = guesser.current_guess();
        assert!(!guesses.contains(&guess), "a guess was repeated");
        guesses.push(guess);

        if secret == guess {
            return guesses;
        }
        if secret > guess {
            guesser.higher().unwrap();
        } else {
            guesser.lower().unwrap();
        }
    }
}

#[test]
fn every_secret_of_every_range_up_to_200_is_found_in_time() {
    for count in 1..=200_i64 {
        for min in [1, -count / 2] {
            let max = min + count - 1;
            let longest = (min..=max)
                .map(|secret| guesses_to_find(min, max, secret).len())
                .max();
            assert_eq!(longest, Some(count.ilog2() as usize + 1), "{min} to {max}");
        }
    }
}

#[test]
fn the_midpoint_is_rounded_down() {
    assert_eq!(guesses_to_find(1, 100, 62), [50, 75, 62]);
    assert_eq!(guesses_to_find(1, 100, 25), [50, 25]);
    assert_eq!(guesses_to_find(-4, -1, -3), [-3]);
}

#[test]
fn the_ends_of_i64_do_not_overflow() {
    assert_eq!(guesses_to_find(i64::MIN, i64::MAX, i64::MAX).len(), 65);
    assert_eq!(guesses_to_find(i64::MIN, i64::MAX, i64::MIN).len(), 64);

    for end in [i64::MIN, i64::MAX] {
        let mut guesser = NumberGuesser::new(end, end).unwrap();
        assert_eq!(guesser.higher(), Err(Conflict::EndOfRange(end)));
        assert_eq!(guesser.lower(), Err(Conflict::EndOfRange(end)));
    }
}

#[test]
fn a_backwards_range_is_refused() {
    let error = RulesError::Backwards { min: 2, max: 1 };
    assert_eq!(NumberGuesser::new(2, 1), Err(error));
}

#[test]
fn an_impossible_answer_names_the_nearest_cause_and_changes_nothing() {
    // Lower than 8, lower than 4 and higher than 2 leave only the number 3.
    let mut guesser = NumberGuesser::new(1, 15).unwrap();
    guesser.lower().unwrap();
    guesser.lower().unwrap();
    guesser.higher().unwrap();
    let before = guesser.clone();

    let conflict_with = |guess, direction| Err(Conflict::Earlier(Clue { guess, direction }));
    assert_eq!(guesser.higher(), conflict_with(4, Direction::Lower));
    assert_eq!(guesser.lower(), conflict_with(2, Direction::Higher));
    assert_eq!(guesser, before);

    guesser.reset();
    assert_eq!(guesser, NumberGuesser::new(1, 15).unwrap());
}
