//! The games in which the computer seeks: undo, the lie and the end.

use hilo::{Answer, Clue, Direction, SeekGame, SeekRules, SeekStyle};

use crate::rng;

fn after(style: SeekStyle, answers: &[Answer]) -> SeekGame {
    let rules = SeekRules::new(style, style.default_bounds()).unwrap();
    let mut game = SeekGame::start(rules, &mut rng());
    answers
        .iter()
        .for_each(|&answer| game.answer(answer, &mut rng()).unwrap());
    game
}

#[test]
fn each_style_has_its_range_and_its_most_guesses() {
    let styles = [
        SeekStyle::Truthful,
        SeekStyle::OneLie,
        SeekStyle::ThreeGuesses,
    ];
    let rules = styles.map(|style| after(style, &[]).rules());
    assert_eq!(
        rules.map(|it| (it.bounds().max(), it.most_guesses())),
        [(100, 7), (100, 10), (20, 3)]
    );
}

#[test]
fn undo_goes_back_to_the_guess_before_and_a_finished_game_takes_no_answer() {
    let game = after(
        SeekStyle::Truthful,
        &[Answer::Higher, Answer::Lower, Answer::Undo],
    );
    let first = Clue {
        guess: 50,
        direction: Direction::Higher,
    };
    assert_eq!((game.guess(), game.history()), (75, &[first][..]));
    assert_eq!(after(SeekStyle::Truthful, &[Answer::Quit]).answers(), []);
}

#[test]
fn the_lie_is_named_once_the_number_is_found() {
    let answers = [Answer::Higher, Answer::Lower, Answer::Lower, Answer::Lower];
    let ending = |last| after(SeekStyle::OneLie, &[&answers[..], &[last]].concat()).lie();
    assert_eq!(
        ending(Answer::Correct),
        Some(Clue {
            guess: 50,
            direction: Direction::Higher
        })
    );
    assert_eq!(ending(Answer::Quit), None);
}
