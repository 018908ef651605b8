use hilo::{Answer, Conflict, SeekEnd, SeekGame, SeekMove, SeekRefusal, SeekRules, SeekStyle};
use rand::RngExt;

use crate::{bounds, rng};

fn rules(max: i64) -> SeekRules {
    SeekRules::new(SeekStyle::ThreeGuesses, bounds(1, max)).unwrap()
}

fn truth(game: &SeekGame, secret: i64) -> Answer {
    match secret.cmp(&game.guess()) {
        std::cmp::Ordering::Equal => Answer::Correct,
        _ if game.answers().contains(&Answer::Wrong) => Answer::Wrong,
        std::cmp::Ordering::Greater => Answer::Higher,
        std::cmp::Ordering::Less => Answer::Lower,
    }
}

/// The bot's chance, if it draws evenly among the next guesses that the game would accept.
fn chance(game: &SeekGame, secret: i64) -> f64 {
    let answer = truth(game, secret);
    if answer.direction().is_none() {
        return f64::from(answer == Answer::Correct);
    }
    let after = |next| {
        let mut game = game.clone();
        game.apply(SeekMove {
            guess: game.guess(),
            answer,
            next,
        })
        .ok()
        .map(|()| chance(&game, secret))
    };
    let chances: Vec<f64> = (1..=20).filter_map(after).collect();
    chances.iter().sum::<f64>() / chances.len() as f64
}

#[test]
fn the_bot_wins_29_95_percent_of_games() {
    let starts = (1..=20).flat_map(|first| (1..=20).map(move |secret| (first, secret)));
    let total: f64 = starts
        .map(|(first, secret)| chance(&SeekGame::resume(rules(20), first).unwrap(), secret))
        .sum();
    assert_eq!(format!("{:.2}", total / 4.0), "29.95");

    let mut rng = rng();
    let won = (0..50_000).filter(|_| {
        let (secret, mut game) = (
            rng.random_range(1..=20),
            SeekGame::start(rules(20), &mut rng),
        );
        while game.end().is_none() {
            game.answer(truth(&game, secret), &mut rng).unwrap();
        }
        game.end() == Some(SeekEnd::Found)
    });
    // Three standard deviations around 14,975.
    assert!((14_668..=15_282).contains(&won.count()));
}

#[test]
fn both_ends_get_drawn() {
    let mut rng = rng();
    let firsts: Vec<_> = (0..200)
        .map(|_| SeekGame::start(rules(20), &mut rng).guess())
        .collect();
    assert_eq!(
        (firsts.iter().min(), firsts.iter().max()),
        (Some(&1), Some(&20))
    );
    let widest = SeekRules::new(SeekStyle::ThreeGuesses, bounds(i64::MIN, i64::MAX)).unwrap();
    let signs: Vec<_> = (0..20)
        .map(|_| SeekGame::start(widest, &mut rng).guess().signum())
        .collect();
    assert!(signs.contains(&1) && signs.contains(&-1));
}

#[test]
fn wrong_about_the_only_number_left_is_a_conflict_and_there_is_no_undo() {
    let mut game = SeekGame::resume(rules(3), 1).unwrap();
    assert_eq!(
        game.answer(Answer::Wrong, &mut rng()),
        Err(SeekRefusal::NotNow)
    );
    for guess in [1, 2] {
        game.apply(SeekMove {
            guess,
            answer: Answer::Higher,
            next: guess + 1,
        })
        .unwrap();
        assert_eq!(
            game.answer(Answer::Undo, &mut rng()),
            Err(SeekRefusal::NotNow)
        );
    }
    assert_eq!(
        game.answer(Answer::Wrong, &mut rng()),
        Err(Conflict::OnlyOneLeft(3).into())
    );
}
