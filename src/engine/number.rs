//! Whole numbers as people type and read them.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Why a text is not a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// There is nothing but white space.
    #[error("nothing was typed")]
    Empty,
    /// It is a fraction, a word, or has something after the digits.
    #[error("not a whole number")]
    NotWhole,
    /// It does not fit an `i64`.
    #[error("too many digits")]
    TooLarge,
}

/// What may stand between groups of digits. After the plain ones come the spaces that word
/// processors and French phone keyboards insert, the Arabic separator, and the full-width forms.
const SEPARATORS: [char; 13] = [
    ',', '.', '_', '\'', '’', ' ', '\u{a0}', '\u{2009}', '\u{202f}', '٬', '，', '．', '\u{3000}',
];

/// Reads a whole number, with spaces around it, a sign, or digits grouped in threes or the Indian
/// way. The digits may be of any script, and invisible marks, as pasted text has, are ignored.
///
/// Anything else is refused, never cut short.
///
/// ```
/// use hilo::parse_number;
///
/// assert_eq!(parse_number(" -1,000 "), Ok(-1000));
/// assert_eq!(parse_number("1.000"), Ok(1000));
/// assert_eq!(parse_number("٥٠"), Ok(50));
/// assert!(parse_number("4.5").is_err());
/// assert!(parse_number("12abc").is_err());
/// ```
pub fn parse_number(text: &str) -> Result<i64, NumberError> {
    let visible = text
        .chars()
        .filter(|c| c.general_category() != GeneralCategory::Format);
    let text: String = visible.map(|c| ascii_digit(c).unwrap_or(c)).collect();
    let text = text.trim();
    if text.is_empty() {
        return Err(NumberError::Empty);
    }
    let (sign, unsigned) = match text.strip_prefix(['-', '−', '–', '－', 'ー']) {
        Some(rest) => ("-", rest),
        None => ("", text.strip_prefix(['+', '＋']).unwrap_or(text)),
    };
    let digits = match unsigned.chars().find(|c| SEPARATORS.contains(c)) {
        Some(separator) => ungroup(unsigned, separator).ok_or(NumberError::NotWhole)?,
        None => unsigned.to_owned(),
    };
    if digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) {
        return Err(NumberError::NotWhole);
    }
    format!("{sign}{digits}")
        .parse()
        .map_err(|_| NumberError::TooLarge)
}

/// Unicode keeps each script's decimal digits together, from zero to nine.
fn ascii_digit(c: char) -> Option<char> {
    let run = ('\0'..=c)
        .rev()
        .take_while(|c| c.general_category() == GeneralCategory::DecimalNumber);
    char::from_digit(run.count().checked_sub(1)? as u32 % 10, 10)
}

/// Joins groups of digits. `0.500` is a fraction, so the first group has no leading zero.
fn ungroup(text: &str, separator: char) -> Option<String> {
    let lengths: Vec<usize> = text.split(separator).map(str::len).collect();
    let [first, middle @ .., 3] = &lengths[..] else {
        return None;
    };
    let groups_of =
        |size| (1..=size).contains(first) && middle.iter().all(|&length| length == size);
    // 12,34,567 is how India writes it. With dots or spaces, it would be a date or a phone number.
    let grouped = !text.starts_with('0') && (groups_of(3) || (separator == ',' && groups_of(2)));
    grouped.then(|| text.replace(separator, ""))
}

/// Prints a number so that [`parse_number`] reads it back, with commas from five digits on.
///
/// ```
/// assert_eq!(hilo::format_number(1000), "1000");
/// assert_eq!(hilo::format_number(-1_234_567), "-1,234,567");
/// ```
pub fn format_number(number: impl Into<i128>) -> String {
    let number = number.into();
    let mut text = number.to_string();
    if number.unsigned_abs() >= 10_000 {
        let first_digit = usize::from(number < 0);
        for at in (first_digit + 1..text.len() - 2).rev().step_by(3) {
            text.insert(at, ',');
        }
    }
    text
}
