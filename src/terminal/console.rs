//! Prints lines on standard output and reads the player's answers from standard input.

use std::io::{self, BufRead, IsTerminal, Write};

use hilo::Answer;
use unicode_normalization::UnicodeNormalization;

use crate::i18n::{Language, sentences};

/// The reason to stop playing: the player quit, the input ended, or the output was closed.
///
/// This type is returned as an error so that `?` leaves the game. The program then exits normally.
pub struct Stopped;

impl From<io::Error> for Stopped {
    fn from(_: io::Error) -> Self {
        Self
    }
}

/// Prints a line. Unlike `println!`, this function does not panic if the output is closed.
pub fn print_line(line: impl AsRef<str>) -> Result<(), Stopped> {
    writeln!(io::stdout(), "{}", line.as_ref())?;
    Ok(())
}

/// Prints a question and reads one line. Returns the line's words, separated by single spaces.
pub fn prompt(question: &str) -> Result<String, Stopped> {
    write!(io::stdout(), "{question} ")?;
    io::stdout().flush()?;

    let mut bytes = Vec::new();
    let input_ended = io::stdin().lock().read_until(b'\n', &mut bytes)? == 0;

    // When the player presses Enter, a terminal starts a new line by itself. If the input has ended
    // or is not a terminal, print the line break here.
    if input_ended || !io::stdin().is_terminal() {
        print_line("")?;
    }
    if input_ended {
        return Err(Stopped);
    }

    // Decoding removes a byte order mark and replaces bytes that are not valid UTF-8.
    let (line, _encoding, _had_errors) = encoding_rs::UTF_8.decode(&bytes);
    let words: Vec<&str> = line.split_ascii_whitespace().collect();
    Ok(words.join(" "))
}

/// Converts a word to the form in which answers are compared. `Ｈ` and `h!` both become `h`.
pub fn normalize(word: &str) -> String {
    // Unicode's NFKC form turns full-width letters into ordinary letters.
    let standard: String = word.nfkc().collect();
    let lowercase = standard.to_lowercase();
    lowercase.trim_matches(['.', '!', '¡', ' ']).to_owned()
}

/// Returns whether the player typed "q", "quit", or the word for "quit" in their language.
pub fn is_quit(lang: &Language, typed: &str) -> bool {
    let typed = normalize(typed);
    let translated = normalize(&sentences::answer_label(lang, Answer::Quit));
    typed == "q" || typed == "quit" || typed == translated
}
