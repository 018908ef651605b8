use std::collections::HashMap;

use hilo::{
    Answer, Hidden, Player, RulesError, SecretGame, SecretRules, SeekGame, SeekRules, SeekStyle,
};

use crate::{bounds, rng};

const ME: Player = Player(1);

fn player_lies(count: i64) -> SeekRules {
    SeekRules::new(SeekStyle::OneLie, bounds(1, count)).unwrap()
}

fn bot_lies(count: i64) -> SecretRules {
    SecretRules::open(bounds(1, count), None, true).unwrap()
}

#[test]
fn the_largest_range_for_each_number_of_guesses_is_as_known() {
    let check = |largest: [i64; 11], needed: fn(i64) -> u32| {
        for (count, guesses) in largest.into_iter().zip(3..) {
            assert!(
                needed(count) <= guesses && needed(count + 1) == guesses + 1,
                "{count} in {guesses}"
            );
        }
        assert_eq!(needed(1000), 14);
    };
    check([1, 3, 5, 11, 18, 33, 59, 107, 195, 359, 659], |count| {
        player_lies(count).most_guesses()
    });
    check([3, 5, 9, 15, 25, 43, 75, 133, 235, 423, 767], |count| {
        bot_lies(count).limit()
    });
    let too_wide = Err(RulesError::TooWideForLies { most: 1000 });
    assert_eq!(
        SeekRules::new(SeekStyle::OneLie, bounds(0, 1000)).map(drop),
        too_wide
    );
    assert_eq!(
        SecretRules::open(bounds(0, 1000), None, true).map(drop),
        too_wide
    );
}

/// Plays on with every answer that is not refused: every secret, with every place for the lie.
/// Gives the longest game, and counts for each secret the games that end in it.
fn explore(game: &SeekGame, endings: &mut HashMap<i64, u32>) -> u32 {
    let mut found = game.clone();
    found.answer(Answer::Correct, &mut rng()).unwrap();
    let lies: Vec<_> = game
        .history()
        .iter()
        .copied()
        .filter(|clue| !clue.holds_for(game.guess()))
        .collect();
    assert_eq!(lies, Vec::from_iter(found.lie()));
    *endings.entry(game.guess()).or_default() += 1;

    let mut longest = game.tries();
    for answer in [Answer::Higher, Answer::Lower] {
        let mut next = game.clone();
        if next.answer(answer, &mut rng()).is_ok() {
            longest = longest.max(explore(&next, endings));
        } else {
            let mut clues = game.history().to_vec();
            clues.push(hilo::Clue {
                guess: game.guess(),
                direction: answer.direction().unwrap(),
            });
            let excused = |secret| clues.iter().filter(|clue| !clue.holds_for(secret)).count() <= 1;
            assert!(
                !(1..=game.rules().bounds().max()).any(excused),
                "a possible answer was refused"
            );
        }
    }
    longest
}

#[test]
fn the_bot_finds_every_secret_wherever_the_lie_is() {
    for (count, most) in [(1, 2), (20, 8), (100, 10), (1000, 14)] {
        let mut endings = HashMap::new();
        assert_eq!(
            explore(
                &SeekGame::start(player_lies(count), &mut rng()),
                &mut endings
            ),
            most
        );
        assert!((1..=count).all(|secret| endings[&secret] >= 2));
    }
}

#[test]
fn the_default_limit_suffices_for_every_secret_wherever_the_bot_lies() {
    for (count, limit) in [(20, 7), (100, 10), (1000, 14)] {
        let rules = bot_lies(count);
        assert_eq!(rules.limit(), limit);
        // The best guess depends on the answers alone, so each is worked out once.
        let mut plan = HashMap::new();
        for (number, lie_at) in
            (1..=count).flat_map(|number| (0..limit).map(move |at| (number, Some(at))))
        {
            let mut game = SecretGame::resume(rules, ME, Hidden { number, lie_at }).unwrap();
            let mut answers = 1_u32;
            while game.end().is_none() {
                let guess = *plan
                    .entry(answers)
                    .or_insert_with(|| game.possible(ME).best_guess().unwrap());
                answers = answers * 2
                    + u32::from(
                        game.guess(ME, guess).unwrap()
                            == hilo::Verdict::Go(hilo::Direction::Higher),
                    );
            }
            assert_eq!(game.winner(), Some(ME), "{number} with a lie at {lie_at:?}");
            let mut lies = game
                .history()
                .iter()
                .filter_map(|g| g.clue())
                .filter(|c| !c.holds_for(number));
            assert_eq!((lies.next(), lies.next()), (game.lie(), None));
        }
    }
}

/// The fewest guesses by trying everything. `strikes` counts the answers against each number.
fn brute_force(strikes: &[u8], known: &mut HashMap<Vec<u8>, u32>) -> u32 {
    let live: Vec<u8> = strikes
        .iter()
        .copied()
        .filter(|&strikes| strikes < 2)
        .collect();
    if let Some(&guesses) = known.get(&live) {
        return guesses;
    }
    let guesses = (0..live.len())
        .map(|at| 1 + worst_case(&live, at, known))
        .min()
        .unwrap_or(0);
    *known.entry(live).or_insert(guesses)
}

fn worst_case(strikes: &[u8], guess: usize, known: &mut HashMap<Vec<u8>, u32>) -> u32 {
    brute_force(&after(strikes, guess, true), known)
        .max(brute_force(&after(strikes, guess, false), known))
}

fn after(strikes: &[u8], guess: usize, higher: bool) -> Vec<u8> {
    let add = |at| {
        if at == guess {
            2
        } else {
            u8::from((at < guess) == higher)
        }
    };
    strikes
        .iter()
        .enumerate()
        .map(|(at, strikes)| strikes + add(at))
        .collect()
}

#[test]
fn the_review_of_any_play_agrees_with_brute_force() {
    let (mut rng, mut known) = (rng(), HashMap::new());
    let rules = SecretRules::open(bounds(0, 23), Some(100), true).unwrap();
    for _ in 0..200 {
        let mut game = SecretGame::start(rules, ME, &mut rng);
        while game.end().is_none() {
            let _ = game.guess(ME, rand::RngExt::random_range(&mut rng, 0..24));
        }
        let mut strikes = vec![0; 24];
        for review in game.review() {
            let needed = brute_force(&strikes, &mut known);
            let mut keeps = |guess: i64| worst_case(&strikes, guess as usize, &mut known) < needed;
            assert_eq!(
                review.better.is_none(),
                keeps(review.guess.number) || review.guess.verdict == hilo::Verdict::Hit
            );
            assert!(review.better.is_none_or(keeps));
            assert_eq!(
                review.before,
                strikes.iter().filter(|&&strikes| strikes < 2).count() as u128
            );
            strikes = after(
                &strikes,
                review.guess.number as usize,
                review.guess.verdict == hilo::Verdict::Go(hilo::Direction::Higher),
            );
        }
    }
}
