//! Tests the game in which the bot has three random guesses.

use hilo::{Answer, Conflict, SeekEnd, SeekGame, SeekMove, SeekRefusal, SeekRules, SeekStyle};
use rand::RngExt;

use crate::{bounds, seeded_rng};

fn rules(min: i64, max: i64) -> SeekRules {
    SeekRules::new(SeekStyle::ThreeGuesses, bounds(min, max)).unwrap()
}

/// Returns the honest answer to the current guess. After the last guess, the game offers Wrong
/// instead of Higher and Lower.
fn true_answer(game: &SeekGame, secret: i64) -> Answer {
    if secret == game.guess() {
        Answer::Correct
    } else if game.answers().contains(&Answer::Wrong) {
        Answer::Wrong
    } else if secret > game.guess() {
        Answer::Higher
    } else {
        Answer::Lower
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Returns the bot's chance of finding `secret`, in a game with the range 1 to 20. The calculation
/// assumes that the bot chooses each allowed guess with the same probability.
fn chance_to_win(game: &SeekGame, secret: i64) -> f64 {
    let guess = game.guess();
    let answer = true_answer(game, secret);
    if answer == Answer::Correct {
        return 1.0;
    }
    if answer == Answer::Wrong {
        return 0.0;
    }

    let mut chances = Vec::new();
    for next in 1..=20 {
        let mut next_game = game.clone();
        if next_game
            .apply(SeekMove {
                guess,
                answer,
                next,
            })
            .is_ok()
        {
            chances.push(chance_to_win(&next_game, secret));
        }
    }
    mean(&chances)
}

#[test]
fn the_bots_exact_chance_to_win_is_29_95_percent() {
    let mut chances = Vec::new();
    for first_guess in 1..=20 {
        let game = SeekGame::resume(rules(1, 20), first_guess).unwrap();
        for secret in 1..=20 {
            chances.push(chance_to_win(&game, secret));
        }
    }
    assert_eq!(format!("{:.2}", mean(&chances) * 100.0), "29.95");
}

#[test]
fn the_bot_wins_about_29_95_percent_of_random_games() {
    let mut rng = seeded_rng();
    let mut wins = 0;
    for _ in 0..50_000 {
        let secret = rng.random_range(1..=20);
        let mut game = SeekGame::start(rules(1, 20), &mut rng);
        while game.end().is_none() {
            game.answer(true_answer(&game, secret), &mut rng).unwrap();
        }
        if game.end() == Some(SeekEnd::Found) {
            wins += 1;
        }
    }

    // The range is three standard deviations around the expected 14,975 wins.
    assert!((14_668..=15_282).contains(&wins), "{wins}");
}

#[test]
fn the_first_guess_is_drawn_from_the_whole_range() {
    let mut rng = seeded_rng();
    let first_guesses: Vec<i64> = (0..200)
        .map(|_| SeekGame::start(rules(1, 20), &mut rng).guess())
        .collect();
    assert_eq!(first_guesses.iter().min(), Some(&1));
    assert_eq!(first_guesses.iter().max(), Some(&20));

    let widest = rules(i64::MIN, i64::MAX);
    let signs: Vec<i64> = (0..20)
        .map(|_| SeekGame::start(widest, &mut rng).guess().signum())
        .collect();
    assert!(signs.contains(&1));
    assert!(signs.contains(&-1));
}

#[test]
fn wrong_about_the_only_number_left_is_a_conflict_and_there_is_no_undo() {
    let rng = &mut seeded_rng();
    let mut game = SeekGame::resume(rules(1, 3), 1).unwrap();
    assert_eq!(game.answer(Answer::Wrong, rng), Err(SeekRefusal::NotNow));

    for guess in [1, 2] {
        let turn = SeekMove {
            guess,
            answer: Answer::Higher,
            next: guess + 1,
        };
        game.apply(turn).unwrap();
        assert_eq!(game.answer(Answer::Undo, rng), Err(SeekRefusal::NotNow));
    }

    let conflict = SeekRefusal::Conflict(Conflict::OnlyOneLeft(3));
    assert_eq!(game.answer(Answer::Wrong, rng), Err(conflict));
}
