//! `hilo play`, with piped input.

use std::io::Write;
use std::process::{Command, Stdio};

use insta::assert_snapshot;

use crate::table::{HILO, Says};

fn run(args: &str, input: impl AsRef<[u8]>) -> std::process::Output {
    let mut command = Command::new(HILO);
    command.env_clear().arg("play").args(args.split(' '));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_ref())
        .unwrap();
    child.wait_with_output().unwrap()
}

fn play(args: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(args, input);
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &b""[..])
    );
    String::from_utf8(output.stdout)
        .unwrap()
        .replace(" \n", "\n")
}

#[test]
fn answers_are_taken_as_people_say_them() {
    assert_snapshot!(play("guess-my-number", "H\r\nToo  High\nhigh\n\n LOWER \ntoo low\nu\nCorrect!\nmaybe\nn\n"), @r#"
    Think of a number from 1 to 100.
    Tell me whether it is higher or lower than my guess.
    Guess 1 of at most 7: Is it 50? [h/l/c/q]
    Guess 2 of at most 7: Is it 75? [h/l/c/u/q]
    Guess 3 of at most 7: Is it 62? [h/l/c/u/q]
    Is your number higher, or my guess too high? Say "higher" or "too high".
    Guess 3 of at most 7: Is it 62? [h/l/c/u/q]
    Please answer with one of: higher, lower, correct, undo, quit.
    Guess 3 of at most 7: Is it 62? [h/l/c/u/q]
    Guess 4 of at most 7: Is it 56? [h/l/c/u/q]
    Guess 5 of at most 7: Is it 59? [h/l/c/u/q]
    Guess 4 of at most 7: Is it 56? [h/l/c/u/q]
    Your number is 56
    I found it in 4 guesses.
    Play again? [y/n]
    Please answer y or n.
    Play again? [y/n]
    "#);
}

#[test]
fn what_is_no_number_costs_no_try_and_another_round_is_offered() {
    let text = play(
        "secret --min 1,000 --max 1000 --limit 1",
        b"abc\n4.5\n\xff\n\n7\n1 000\ny\nq\n",
    );
    text.says("Correct! It took you 1 try.\nReview:\n  1,000 → found · best guess\n")
        .says("Game over. The secret number was 1,000.");
    assert_eq!(text.matches("cost no try").count(), 5);
}

#[test]
fn running_out_of_tries_shows_the_secret_and_a_better_guess() {
    let text = play(
        "secret --min -9223372036854775808 --max 9223372036854775807 --limit 1",
        "9223372036854775807\n",
    );
    text.says("is greater than the secret number")
        .says("Game over. The secret number was");
    play("secret --max 1000000000000 --limit 1", "1\n")
        .says("500,000,000,000 was best")
        .lacks("certain");
}

#[test]
fn the_other_games_and_the_lies_are_there() {
    play("three-guesses --max 1", "h\nc\n")
        .says("the range ends at 1")
        .says("Got it in one!");
    play("three-guesses --max 1000000000000", "h\nh\nh\nno\n")
        .says("one of: correct, wrong, quit")
        .says("You win");
    play("guess-my-number --max 1 --lies 1", "h\nh\nc\n")
        .says("a second lie")
        .says("Your lie: higher than 1.");
    play("secret --lies 1", "q\n")
        .says("You have 7 tries. I may lie once.")
        .says("I told no lie.");
}

#[test]
fn the_end_of_the_input_ends_it_quietly() {
    for game in ["guess-my-number", "secret", "three-guesses", "duel"] {
        assert!(play(game, "").ends_with('\n'));
    }
}

#[test]
fn options_that_make_no_game_name_the_flag() {
    for (args, advice) in [
        ("secret --min 30", "set --max as well as --min"),
        ("secret --min 30 --max 20", "--min (30) is above --max (20)"),
        ("secret --limit 0", "Set --limit"),
    ] {
        let output = run(args, "");
        String::from_utf8(output.stderr).unwrap().says(advice);
        assert_eq!(output.status.code(), Some(2));
    }
}

#[test]
fn right_means_correct_and_q_quits_without_a_question() {
    play("guess-my-number", "right\n").says("Your number is 50");
    for game in ["guess-my-number", "secret", "three-guesses", "duel"] {
        play(game, "q\n").lacks("Play again");
    }
}

#[test]
fn a_duel_is_played_to_its_end_and_reviewed() {
    // Whatever is left, one of these fits, and the others are refused.
    let moves: String = (0..10)
        .flat_map(|_| 1..20)
        .map(|number| format!("{number}\n"))
        .collect();
    let text = play("duel", format!("20\n{moves}"));
    text.says("Name a number from 1 to 19.")
        .says("Yours: ")
        .says("win the duel");
    text.says("Review:\n  You: 1 → ").says("% to win");
}
