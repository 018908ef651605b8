//! Reads the text of settings files, and handles the quotes and comments around a value.

use std::path::Path;
use std::{fs, io};

use anyhow::{Result, bail};

const NO_BREAK_SPACE: char = '\u{a0}';
const BYTE_ORDER_MARK: char = '\u{feff}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// Opening and closing quotes. Word processors replace straight quotes with the curly quotes.
const QUOTE_PAIRS: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// Reads a text file. The encodings and line endings of Notepad and PowerShell are accepted too.
///
/// A byte order mark decides the encoding, and the default is UTF-8. Invalid bytes become U+FFFD.
/// Every line ending becomes `\n`. A no-break space, which text copied from a browser can contain,
/// becomes a normal space.
pub fn read_file(path: &Path) -> io::Result<String> {
    let bytes = fs::read(path)?;
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(&bytes);

    Ok(normalize_line_endings(&text).replace(NO_BREAK_SPACE, " "))
}

/// Replaces the line endings of Windows and of old Macs with `\n`.
pub fn normalize_line_endings(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Reads a text file with [`read_file`]. Returns `None` if the file does not exist. Fails if the
/// file has a line in UTF-16 that no byte order mark announces.
pub fn read_optional_file(path: &Path) -> Result<Option<String>> {
    let text = match read_file(path) {
        Ok(text) => text,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => bail!("{}: {error}", path.display()),
    };

    if let Some(index) = text.lines().position(is_utf16_read_as_utf8) {
        bail!(
            "{}:{}: this line has text in UTF-16, which PowerShell writes when it appends with \
             `>>`. Delete the line, type it again in an editor, and save the file as UTF-8",
            path.display(),
            index + 1
        );
    }
    Ok(Some(text))
}

/// In UTF-16, each ASCII character comes with a zero byte. The zero byte of a line ending appears
/// at the start of the next line.
fn is_utf16_read_as_utf8(line: &str) -> bool {
    let is_two_characters = |bytes: &[u8]| matches!(bytes, [1..=255, 0, 1..=255, 0]);
    line == "\0" || line.as_bytes().windows(4).any(is_two_characters)
}

/// Whether an editor shows nothing for a character. Such characters come from pasted text, and
/// from files that were joined.
pub fn is_invisible(character: char) -> bool {
    matches!(character, BYTE_ORDER_MARK | ZERO_WIDTH_SPACE)
}

/// Removes the spaces and the quotes at both ends of a value.
pub fn trim_quotes(value: &str) -> &str {
    value.trim().trim_matches(is_quote).trim()
}

fn is_quote(character: char) -> bool {
    QUOTE_PAIRS
        .iter()
        .any(|&(opening, closing)| character == opening || character == closing)
}

/// Removes the comment from the end of a value. A comment starts with a `#` after a space or a tab.
/// If the value is in quotes, a `#` between the quotes belongs to the value.
pub fn strip_comment(value: &str) -> &str {
    let quoted_length = quoted_prefix_length(value);
    let after_quotes = &value[quoted_length..];
    let unquoted_length = strip_comment_ignoring_quotes(after_quotes).len();

    &value[..quoted_length + unquoted_length]
}

/// Returns the length in bytes of `value` up to and including its closing quote. Returns 0 if the
/// value does not start with a quote, or if the quote is never closed.
fn quoted_prefix_length(value: &str) -> usize {
    for (opening, closing) in QUOTE_PAIRS {
        if let Some(after_opening) = value.trim_start().strip_prefix(opening)
            && let Some((_, after_closing)) = after_opening.split_once(closing)
        {
            return value.len() - after_closing.len();
        }
    }
    0
}

/// Cuts `text` before the first space or tab that is followed by `#`, even between quotes.
pub fn strip_comment_ignoring_quotes(text: &str) -> &str {
    let comment_start = [" #", "\t#"]
        .into_iter()
        .filter_map(|pattern| text.find(pattern))
        .min();

    match comment_start {
        Some(start) => &text[..start],
        None => text,
    }
}
