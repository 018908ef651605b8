//! Accuracy, against its definition worked out number by number, and the daily's score.

use hilo::{Clue, Direction, Hidden, Player, SecretGame, SecretRules, Verdict};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::{bounds, rng};

const ME: Player = Player(1);

/// Each possible number, and how many answers speak against it.
fn standing(game: &SecretGame) -> Vec<(i64, usize)> {
    let (range, history) = (game.rules().bounds(), game.history());
    let against = |n| {
        history
            .iter()
            .filter(|g| !g.clue().unwrap().holds_for(n))
            .count()
    };
    let numbers = (range.min()..=range.max()).filter(|&n| history.iter().all(|g| g.number != n));
    numbers
        .map(|n| (n, against(n)))
        .filter(|it| it.1 <= game.rules().lies().into())
        .collect()
}

fn sure_to_remove(game: &SecretGame, numbers: &[(i64, usize)], guess: i64) -> usize {
    let clean = numbers.iter().filter(|it| it.1 == 0).count();
    let q = (2..)
        .find(|&q| clean * q + numbers.len() - clean < 1 << q)
        .unwrap();
    let weight = |against| match (game.rules().lies(), against) {
        (true, 0) => q - 1,
        (true, 1) | (false, 0) => 1,
        _ => 0,
    };
    let left = |direction| -> usize {
        let others = numbers.iter().filter(|it| it.0 != guess);
        let clue = Clue { guess, direction };
        others
            .map(|&(n, against)| weight(against + usize::from(!clue.holds_for(n))))
            .sum()
    };
    let total: usize = numbers.iter().map(|it| weight(it.1)).sum();
    total - left(Direction::Higher).max(left(Direction::Lower))
}

#[test]
fn it_is_what_a_guess_is_sure_to_remove_over_what_the_best_is() {
    let rng = &mut rng();
    for round in 0..300 {
        let range = bounds(-3, rng.random_range(-3..50));
        let rules = SecretRules::open(range, Some(100), round % 3 > 0).unwrap();
        let mut game = SecretGame::start(rules, ME, rng);
        while game.end().is_none() {
            let (numbers, possible) = (standing(&game), game.possible(ME));
            let removes = |it: &(i64, usize)| (it.0, sure_to_remove(&game, &numbers, it.0));
            let all: Vec<_> = numbers.iter().map(removes).collect();
            let most = all.iter().map(|it| it.1).max().unwrap();
            let best = all.iter().find(|it| it.1 == most).unwrap().0;
            for &(guess, removed) in &all {
                let accuracy = possible.accuracy(guess).unwrap();
                assert_eq!(accuracy.fraction(), removed as f64 / most as f64);
                assert_eq!(accuracy.better(), (removed < most).then_some(best));
            }
            let guess = all.choose(rng).unwrap().0;
            if game.guess(ME, guess).unwrap() != Verdict::Hit {
                assert_eq!(game.possible(ME).accuracy(guess), None);
            }
        }
    }
}

#[test]
fn the_widest_range_has_a_best_guess_and_a_worst() {
    let rules = SecretRules::open(bounds(i64::MIN, i64::MAX), None, false).unwrap();
    let all = SecretGame::start(rules, ME, &mut rng()).possible(ME);
    let better = |guess| all.accuracy(guess).unwrap().better();
    assert_eq!(
        [-1, 0, 1, i64::MIN].map(better),
        [None, None, Some(-1), Some(-1)]
    );
    assert_eq!(all.accuracy(i64::MAX).unwrap().fraction(), 0.5_f64.powi(63));
}

fn choices(game: &SecretGame) -> Vec<i64> {
    game.possible(ME)
        .ranges()
        .flat_map(|run| run.min()..=run.max())
        .collect()
}

fn best_guesses(game: &SecretGame) -> Vec<i64> {
    let possible = game.possible(ME);
    let is_best = |&guess: &i64| possible.accuracy(guess).unwrap().better().is_none();
    choices(game).into_iter().filter(is_best).collect()
}

#[test]
fn perfect_play_scores_twelve_whatever_is_hidden_and_whichever_best_guess_is_made() {
    fn play_on(game: &SecretGame) {
        if game.end().is_some() {
            return assert_eq!(game.accuracy_score(), 12, "{game:?}");
        }
        for guess in best_guesses(game) {
            let mut game = game.clone();
            game.guess(ME, guess).unwrap();
            play_on(&game);
        }
    }
    for (number, lie_at) in (1..=100).flat_map(|number| (0..6).map(move |at| (number, Some(at)))) {
        play_on(&SecretGame::resume(SecretRules::DAILY, ME, Hidden { number, lie_at }).unwrap());
    }
}

/// The mean score over 400 dailies, and in how many of them the lie was met.
fn dailies(strategy: fn(&SecretGame, &mut ChaCha8Rng) -> i64) -> (f64, usize) {
    let (rng, mut points, mut lies) = (&mut rng(), 0, 0);
    for _ in 0..400 {
        let mut game = SecretGame::start(SecretRules::DAILY, ME, rng);
        assert!(game.hidden().lie_at.unwrap() < 6);
        while game.end().is_none() {
            game.guess(ME, strategy(&game, rng)).unwrap();
        }
        (points, lies) = (
            points + game.accuracy_score(),
            lies + usize::from(game.lie().is_some()),
        );
    }
    (f64::from(points) / 400.0, lies)
}

#[test]
fn skill_sets_the_score_and_most_players_meet_the_lie() {
    let (best, met_by_best) = dailies(|game, _| best_guesses(game)[0]);
    let (halver, met_by_halver) = dailies(|game, _| match game.possible(ME).if_truthful() {
        Some(trusted) => trusted.min().midpoint(trusted.max()),
        None => game.possible(ME).best_guess().unwrap(),
    });
    let (random, _) = dailies(|game, rng| *choices(game).choose(rng).unwrap());
    let (lucky, _) = dailies(|game, _| game.hidden().number);
    println!("{best} {halver} {random} {lucky}; met the lie: {met_by_best} {met_by_halver}");
    for (score, expected) in [(best, 12.0), (halver, 10.1), (random, 5.1), (lucky, 6.3)] {
        assert!(
            (score - expected).abs() < 0.5,
            "{score} is far from {expected}"
        );
    }
    assert!(met_by_best.min(met_by_halver) > 300);
}

#[test]
fn a_win_scores_at_least_one_and_a_loss_nothing() {
    let score = |number, guesses: &mut dyn Iterator<Item = i64>| {
        let hidden = Hidden {
            number,
            lie_at: None,
        };
        let mut game = SecretGame::resume(SecretRules::DAILY, ME, hidden).unwrap();
        guesses.for_each(|guess| assert!(game.guess(ME, guess).is_ok()));
        game.accuracy_score()
    };
    assert_eq!(score(1, &mut (1..=1)), 1);
    assert_eq!(score(100, &mut (50..62)), 0);
    assert_eq!(score(100, &mut (50..51)), 0);
}
