//! Asks the operator a yes-or-no question in the terminal.

use std::io::{self, Write};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

/// Asks a question until the answer is valid. An empty line gives `default`. Returns `None` if
/// standard input is closed or cannot be read.
pub fn ask(question: &str, default: Answer) -> Option<Answer> {
    let choices = match default {
        Answer::Yes => "[Y/n]",
        Answer::No => "[y/N]",
    };
    print!("{question} ");

    loop {
        print!("{choices} ");
        // The prompt has no line break, so it only appears after a flush.
        let _ = io::stdout().flush();

        let line = io::stdin().lines().next()?.ok()?;
        match line.trim().to_lowercase().as_str() {
            "" => return Some(default),
            "y" | "yes" => return Some(Answer::Yes),
            "n" | "no" => return Some(Answer::No),
            _ => print!("Please answer y or n. "),
        }
    }
}
