//! Questions and answers on standard input and output.

use std::io::{self, BufRead, IsTerminal, Write};

use hilo::Answer;
use unicode_normalization::UnicodeNormalization;

use crate::i18n::{Language, sentences};

/// The player has quit, the input has ended or the output was closed. Each ends the program quietly.
pub struct Closed;

impl From<io::Error> for Closed {
    fn from(_: io::Error) -> Self {
        Self
    }
}

pub fn say(line: impl AsRef<str>) -> Result<(), Closed> {
    Ok(writeln!(io::stdout(), "{}", line.as_ref())?)
}

/// A word in the form in which answers are compared: `Ｈ` and `h!` are both `h`.
pub fn plain(word: &str) -> String {
    word.nfkc()
        .collect::<String>()
        .to_lowercase()
        .trim_matches(['.', '!', '¡', ' '])
        .to_owned()
}

pub fn is_quit(lang: &Language, typed: &str) -> bool {
    ["q", "quit", &plain(&sentences::answer(lang, Answer::Quit))].contains(&&*plain(typed))
}

/// The answer, with single spaces between its words.
pub fn ask(question: &str) -> Result<String, Closed> {
    write!(io::stdout(), "{question} ")?;
    io::stdout().flush()?;
    let mut line = Vec::new();
    let ended = io::stdin().lock().read_until(b'\n', &mut line)? == 0;
    // Only a terminal echoes the Enter key.
    if ended || !io::stdin().is_terminal() {
        say("")?;
    }
    if ended {
        return Err(Closed);
    }
    let line = encoding_rs::UTF_8.decode(&line).0;
    Ok(line.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
}
