//! Whole numbers as people type and read them.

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

/// What may stand between groups of digits. The last three are the spaces that word processors
/// and French phone keyboards insert.
const SEPARATORS: [char; 9] = [',', '.', '_', '\'', '’', ' ', '\u{a0}', '\u{2009}', '\u{202f}'];

/// Reads a whole number, with spaces around it, a sign, or digits grouped in threes.
///
/// Anything else is refused, never cut short.
///
/// ```
/// use hilo::parse_number;
///
/// assert_eq!(parse_number(" -1,000 "), Ok(-1000));
/// assert_eq!(parse_number("1.000"), Ok(1000));
/// assert!(parse_number("4.5").is_err());
/// assert!(parse_number("12abc").is_err());
/// ```
pub fn parse_number(text: &str) -> Result<i64, NumberError> {
    let text = text.trim();
    if text.is_empty() {
        return Err(NumberError::Empty);
    }
    let (sign, unsigned) = match text.strip_prefix(['-', '−']) {
        Some(rest) => ("-", rest),
        None => ("", text.strip_prefix('+').unwrap_or(text)),
    };
    let digits = match unsigned.chars().find(|c| SEPARATORS.contains(c)) {
        Some(separator) => ungroup(unsigned, separator).ok_or(NumberError::NotWhole)?,
        None => unsigned.to_owned(),
    };
    if digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) {
        return Err(NumberError::NotWhole);
    }
    format!("{sign}{digits}").parse().map_err(|_| NumberError::TooLarge)
}

/// Joins thousands groups. `0.500` is a fraction, so the first group has no leading zero.
fn ungroup(text: &str, separator: char) -> Option<String> {
    let (first, rest) = text.split_once(separator)?;
    let grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(separator).all(|group| group.len() == 3);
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
