//! Tests the defaults, the undo and the endings of `SeekGame`, in which the bot guesses the
//! player's number.

use hilo::{Answer, Clue, Direction, SeekGame, SeekRules, SeekStyle};

use crate::seeded_rng;

const HIGHER_THAN_50: Clue = Clue {
    guess: 50,
    direction: Direction::Higher,
};

/// Returns a game on the style's default range, after the player has given `answers`.
fn play(style: SeekStyle, answers: &[Answer]) -> SeekGame {
    let rules = SeekRules::new(style, style.default_bounds()).unwrap();
    let mut game = SeekGame::start(rules, &mut seeded_rng());
    for &answer in answers {
        game.answer(answer, &mut seeded_rng()).unwrap();
    }
    game
}

#[test]
fn each_style_has_a_default_range_and_a_limit_of_guesses() {
    for (style, max, most_guesses) in [
        (SeekStyle::Truthful, 100, 7),
        (SeekStyle::OneLie, 100, 10),
        (SeekStyle::ThreeGuesses, 20, 3),
    ] {
        let rules = play(style, &[]).rules();
        assert_eq!(rules.bounds().max(), max);
        assert_eq!(rules.most_guesses(), most_guesses);
    }
}

#[test]
fn undo_returns_to_the_previous_guess() {
    let answers = [Answer::Higher, Answer::Lower, Answer::Undo];
    let game = play(SeekStyle::Truthful, &answers);

    assert_eq!(game.guess(), 75);
    assert_eq!(game.history(), [HIGHER_THAN_50]);
}

#[test]
fn a_finished_game_takes_no_answer() {
    assert_eq!(play(SeekStyle::Truthful, &[Answer::Quit]).answers(), []);
}

#[test]
fn the_lie_is_named_only_if_the_number_is_found() {
    let lie_after = |last_answer| {
        let answers = [
            Answer::Higher,
            Answer::Lower,
            Answer::Lower,
            Answer::Lower,
            last_answer,
        ];
        play(SeekStyle::OneLie, &answers).lie()
    };

    assert_eq!(lie_after(Answer::Correct), Some(HIGHER_THAN_50));
    assert_eq!(lie_after(Answer::Quit), None);
}
