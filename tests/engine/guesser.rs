use hilo::{Clue, Conflict, Direction, NumberGuesser, RulesError};

/// The guesses that find `secret`.
fn guesses(min: i64, max: i64, secret: i64) -> Vec<i64> {
    let mut guesser = NumberGuesser::new(min, max).unwrap();
    let mut guesses = vec![guesser.current_guess()];
    while guesser.current_guess() != secret {
        if secret > guesser.current_guess() {
            guesser.higher()
        } else {
            guesser.lower()
        }
        .unwrap();
        assert!(
            !guesses.contains(&guesser.current_guess()),
            "a guess was repeated"
        );
        guesses.push(guesser.current_guess());
    }
    guesses
}

#[test]
fn every_secret_of_every_range_up_to_200_is_found_in_time() {
    for count in 1..=200_i64 {
        for min in [1, -count / 2] {
            let max = min + count - 1;
            let most = (min..=max)
                .map(|secret| guesses(min, max, secret).len())
                .max();
            assert_eq!(most, Some(count.ilog2() as usize + 1), "{min} to {max}");
        }
    }
}

#[test]
fn the_midpoint_is_rounded_down() {
    assert_eq!(guesses(1, 100, 62), [50, 75, 62]);
    assert_eq!(guesses(1, 100, 25), [50, 25]);
    assert_eq!(guesses(-4, -1, -3), [-3]);
}

#[test]
fn the_ends_of_i64_do_not_overflow() {
    assert_eq!(guesses(i64::MIN, i64::MAX, i64::MAX).len(), 65);
    assert_eq!(guesses(i64::MIN, i64::MAX, i64::MIN).len(), 64);
    for end in [i64::MIN, i64::MAX] {
        let mut guesser = NumberGuesser::new(end, end).unwrap();
        assert_eq!(
            [guesser.higher(), guesser.lower()],
            [Err(Conflict::EndOfRange(end)); 2]
        );
    }
}

#[test]
fn an_impossible_answer_names_the_nearest_cause_and_changes_nothing() {
    assert_eq!(
        NumberGuesser::new(2, 1),
        Err(RulesError::Backwards { min: 2, max: 1 })
    );
    let mut guesser = NumberGuesser::new(1, 15).unwrap();
    guesser.lower().unwrap();
    guesser.lower().unwrap();
    guesser.higher().unwrap();
    let before = guesser.clone();
    let earlier = |guess, direction| Err(Conflict::Earlier(Clue { guess, direction }));
    assert_eq!(guesser.higher(), earlier(4, Direction::Lower));
    assert_eq!(guesser.lower(), earlier(2, Direction::Higher));
    assert_eq!(guesser, before);
    guesser.reset();
    assert_eq!(guesser, NumberGuesser::new(1, 15).unwrap());
}
