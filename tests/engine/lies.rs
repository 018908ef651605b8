//! Tests the strategy for games with one lie, against known values and against brute force.

use std::collections::HashMap;

use hilo::{
    Answer, Clue, Direction, Guess, Hidden, Player, RulesError, SecretGame, SecretRules, SeekGame,
    SeekRules, SeekStyle, Verdict,
};
use rand::RngExt;

use crate::{bounds, seeded_rng};

const ME: Player = Player(1);

/// Returns the rules for the numbers from 1 to `count`, where the player may lie to the bot.
fn player_lies(count: i64) -> SeekRules {
    SeekRules::new(SeekStyle::OneLie, bounds(1, count)).unwrap()
}

/// Returns the rules for the numbers from 1 to `count`, where the bot may lie to the player.
fn bot_lies(count: i64) -> SecretRules {
    SecretRules::open(bounds(1, count), None, true).unwrap()
}

/// Checks, for each number of guesses, the size of the largest range in which that many guesses
/// always find the number. The first entry of `largest_counts` is the size for 3 guesses, the next
/// entry for 4 guesses, and so on. `guesses_needed` returns the number of guesses for a range of a
/// given size.
fn assert_largest_counts(largest_counts: [i64; 11], guesses_needed: fn(i64) -> u32) {
    for (count, guesses) in largest_counts.into_iter().zip(3..) {
        assert!(guesses_needed(count) <= guesses, "{count} in {guesses}");
        assert_eq!(guesses_needed(count + 1), guesses + 1, "{count} + 1");
    }
    assert_eq!(guesses_needed(1000), 14);
}

#[test]
fn the_largest_range_for_each_number_of_guesses_has_the_known_size() {
    let when_the_player_lies = [1, 3, 5, 11, 18, 33, 59, 107, 195, 359, 659];
    assert_largest_counts(when_the_player_lies, |count| {
        player_lies(count).most_guesses()
    });

    let when_the_bot_lies = [3, 5, 9, 15, 25, 43, 75, 133, 235, 423, 767];
    assert_largest_counts(when_the_bot_lies, |count| bot_lies(count).limit());
}

#[test]
fn a_game_with_a_lie_takes_at_most_1000_numbers() {
    let range = bounds(0, 1000);
    let too_wide = RulesError::TooWideForLies { most: 1000 };
    assert_eq!(SeekRules::new(SeekStyle::OneLie, range), Err(too_wide));
    assert_eq!(SecretRules::open(range, None, true), Err(too_wide));
}

/// Returns the clues that are false if the hidden number is `number`.
fn false_clues(clues: &[Clue], number: i64) -> Vec<Clue> {
    clues
        .iter()
        .copied()
        .filter(|clue| !clue.holds_for(number))
        .collect()
}

/// Plays every possible continuation of `game`, by trying every answer that the game accepts. This
/// covers every secret with every position of the lie. Returns the number of guesses in the longest
/// game.
///
/// `endings` counts, for each secret, the games that end with that secret.
fn play_every_answer(game: &SeekGame, endings: &mut HashMap<i64, u32>) -> u32 {
    // If the current guess is correct, the game must name the one false answer, if there is one.
    let mut found = game.clone();
    found.answer(Answer::Correct, &mut seeded_rng()).unwrap();
    assert_eq!(
        false_clues(game.history(), game.guess()),
        found.lie().as_slice()
    );
    *endings.entry(game.guess()).or_default() += 1;

    let mut longest = game.tries();
    for answer in [Answer::Higher, Answer::Lower] {
        let mut next = game.clone();
        if next.answer(answer, &mut seeded_rng()).is_ok() {
            longest = longest.max(play_every_answer(&next, endings));
        } else {
            assert_answer_is_impossible(game, answer);
        }
    }
    longest
}

/// Checks that, after `answer`, every number would need more than one lie.
fn assert_answer_is_impossible(game: &SeekGame, answer: Answer) {
    let mut clues = game.history().to_vec();
    clues.push(Clue {
        guess: game.guess(),
        direction: answer.direction().unwrap(),
    });

    for secret in 1..=game.rules().bounds().max() {
        let lies = clues.iter().filter(|clue| !clue.holds_for(secret)).count();
        assert!(lies > 1, "a possible answer was refused");
    }
}

#[test]
fn the_bot_finds_every_secret_wherever_the_lie_is() {
    for (count, most_guesses) in [(1, 2), (20, 8), (100, 10), (1000, 14)] {
        let game = SeekGame::start(player_lies(count), &mut seeded_rng());
        let mut endings = HashMap::new();
        assert_eq!(play_every_answer(&game, &mut endings), most_guesses);

        // Each secret is found in the honest game, and in at least one game with a lie.
        assert!((1..=count).all(|secret| endings[&secret] >= 2));
    }
}

/// Plays `game` to its end, and always makes the best guess.
///
/// The best guess depends only on the answers so far, and finding it is slow. So `cache` keeps the
/// best guess for each sequence of answers, in which `true` stands for "higher".
fn play_best_guesses(game: &mut SecretGame, cache: &mut HashMap<Vec<bool>, i64>) {
    let mut answers = Vec::new();
    while game.end().is_none() {
        let guess = *cache
            .entry(answers.clone())
            .or_insert_with(|| game.possible(ME).best_guess().unwrap());
        let verdict = game.guess(ME, guess).unwrap();
        answers.push(verdict == Verdict::Go(Direction::Higher));
    }
}

#[test]
fn the_default_limit_is_enough_for_every_secret_wherever_the_bot_lies() {
    for (count, limit) in [(20, 7), (100, 10), (1000, 14)] {
        let rules = bot_lies(count);
        assert_eq!(rules.limit(), limit);

        let mut cache = HashMap::new();
        for number in 1..=count {
            for lie_at in 0..limit {
                let hidden = Hidden {
                    number,
                    lie_at: Some(lie_at),
                };
                let mut game = SecretGame::resume(rules, ME, hidden).unwrap();
                play_best_guesses(&mut game, &mut cache);
                assert_eq!(game.winner(), Some(ME), "{hidden:?}");

                let clues: Vec<Clue> = game
                    .history()
                    .iter()
                    .copied()
                    .filter_map(Guess::clue)
                    .collect();
                assert_eq!(false_clues(&clues, number), game.lie().as_slice());
            }
        }
    }
}

/// A number is ruled out once it has this many strikes. A strike is an answer that contradicts it.
const STRIKES_TO_RULE_OUT: u8 = 2;

/// Finds the fewest guesses for a position by trying every guess.
///
/// A position is a list with one entry for each number, from the lowest number to the highest. The
/// entry counts the answers that contradict the number (its strikes).
#[derive(Default)]
struct BruteForce {
    cache: HashMap<Vec<u8>, u32>,
}

impl BruteForce {
    /// Returns the fewest guesses that are certain to find the secret. `strikes` says, for each
    /// number, how many answers contradict that number.
    fn guesses_needed(&mut self, strikes: &[u8]) -> u32 {
        let possible = without_ruled_out(strikes);
        if let Some(&guesses) = self.cache.get(&possible) {
            return guesses;
        }

        let guesses = (0..possible.len())
            .map(|guess| 1 + self.guesses_needed_after(&possible, guess))
            .min()
            .unwrap_or(0);
        self.cache.insert(possible, guesses);
        guesses
    }

    /// Returns how many more guesses are needed after the number at index `guess` gets the less
    /// helpful of its two answers. `strikes` says, for each number, how many answers contradict
    /// that number.
    fn guesses_needed_after(&mut self, strikes: &[u8], guess: usize) -> u32 {
        let if_higher = self.guesses_needed(&add_strikes(strikes, guess, Direction::Higher));
        let if_lower = self.guesses_needed(&add_strikes(strikes, guess, Direction::Lower));
        if_higher.max(if_lower)
    }
}

/// Removes the numbers that too many answers contradict. `strikes` holds the count of such answers
/// for each number.
fn without_ruled_out(strikes: &[u8]) -> Vec<u8> {
    strikes
        .iter()
        .copied()
        .filter(|&count| count < STRIKES_TO_RULE_OUT)
        .collect()
}

/// Returns the strikes after the number at index `guess` is answered with `direction`. A number's
/// strikes are the count of answers that contradict the number.
fn add_strikes(strikes: &[u8], guess: usize, direction: Direction) -> Vec<u8> {
    let mut strikes = strikes.to_vec();
    let contradicted = match direction {
        Direction::Higher => &mut strikes[..guess],
        Direction::Lower => &mut strikes[guess + 1..],
    };
    for count in contradicted {
        *count += 1;
    }

    // The bot never lies about a correct guess. So "higher" or "lower" rules out the guessed
    // number.
    strikes[guess] += STRIKES_TO_RULE_OUT;
    strikes
}

#[test]
fn the_review_of_any_play_agrees_with_brute_force() {
    let mut rng = seeded_rng();
    let mut brute_force = BruteForce::default();
    // The range starts at 0, so each number is its own index in `strikes`.
    let rules = SecretRules::open(bounds(0, 23), Some(100), true).unwrap();

    for _ in 0..200 {
        let mut game = SecretGame::start(rules, ME, &mut rng);
        while game.end().is_none() {
            // A guess that is already ruled out is refused, and the loop draws another guess.
            let _ = game.guess(ME, rng.random_range(0..24));
        }

        let mut strikes = vec![0; 24];
        for review in game.review() {
            let guess = review.guess;
            assert_eq!(review.before, without_ruled_out(&strikes).len() as u128);

            let needed = brute_force.guesses_needed(&strikes);
            // A guess is optimal if fewer guesses are needed after it, whatever the answer is.
            let mut is_optimal =
                |number: i64| brute_force.guesses_needed_after(&strikes, number as usize) < needed;
            let needs_no_advice = is_optimal(guess.number) || guess.verdict == Verdict::Hit;
            assert_eq!(review.better.is_none(), needs_no_advice);
            assert!(review.better.is_none_or(is_optimal));

            if let Some(direction) = guess.direction() {
                strikes = add_strikes(&strikes, guess.number as usize, direction);
            }
        }
    }
}
