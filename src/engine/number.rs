//! Parses and formats whole numbers in the ways that people write them.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// The reason why [`parse_number`] refused a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// The text is empty or holds only white space.
    #[error("nothing was typed")]
    Empty,
    /// The text is not a whole number. For example, it is a fraction or contains letters.
    #[error("not a whole number")]
    NotWhole,
    /// The number does not fit in an `i64`.
    #[error("too many digits")]
    TooLarge,
}

/// The characters that may separate groups of digits.
///
/// After the ordinary characters come three spaces that word processors and French phone keyboards
/// insert, the Arabic thousands separator, and the full-width comma, dot and space.
const SEPARATORS: [char; 13] = [
    ',', '.', '_', '\'', '’', ' ', '\u{a0}', '\u{2009}', '\u{202f}', '٬', '，', '．', '\u{3000}',
];

/// The characters that keyboards produce when a person means a minus sign.
const MINUS_SIGNS: [char; 5] = ['-', '−', '–', '－', 'ー'];

/// The ordinary and the full-width plus sign.
const PLUS_SIGNS: [char; 2] = ['+', '＋'];

/// [`format_number`] groups the digits of a number whose absolute value is at least this large.
const MIN_GROUPED_NUMBER: u128 = 10_000;

/// Parses a whole number as a person would type it.
///
/// The text may have:
///
/// - white space around the number, and a sign;
/// - digits in groups of three (`1,234,567`, `1.234.567`, `1 234 567`), or grouped as in India
///   (`12,34,567`);
/// - digits of any script;
/// - invisible formatting marks, which pasted text often contains.
///
/// # Errors
///
/// Any other text is a [`NumberError`]. The function never reads only a part of the text.
///
/// # Examples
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
    let normalized = normalize(text);
    let text = normalized.trim();
    if text.is_empty() {
        return Err(NumberError::Empty);
    }

    let (sign, unsigned) = match text.strip_prefix(MINUS_SIGNS) {
        Some(rest) => ("-", rest),
        None => ("", text.strip_prefix(PLUS_SIGNS).unwrap_or(text)),
    };

    let digits = match unsigned
        .chars()
        .find(|character| SEPARATORS.contains(character))
    {
        Some(separator) if is_validly_grouped(unsigned, separator) => {
            unsigned.replace(separator, "")
        }
        Some(_) => return Err(NumberError::NotWhole),
        None => unsigned.to_owned(),
    };
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(NumberError::NotWhole);
    }

    // Only a sign and digits are left, so parsing can fail only by overflow.
    let plain = format!("{sign}{digits}");
    plain.parse().map_err(|_| NumberError::TooLarge)
}

/// Removes invisible formatting marks, and converts the digits of every writing system to ASCII.
fn normalize(text: &str) -> String {
    text.chars()
        .filter(|character| character.general_category() != GeneralCategory::Format)
        .map(|character| to_ascii_digit(character).unwrap_or(character))
        .collect()
}

/// Converts a decimal digit of any writing system, such as Arabic, to ASCII. Returns `None` for
/// other characters.
fn to_ascii_digit(character: char) -> Option<char> {
    let is_digit =
        |character: &char| character.general_category() == GeneralCategory::DecimalNumber;
    if !is_digit(&character) {
        return None;
    }

    // Unicode stores each set of digits in order from 0 to 9. So a digit's value is the number of
    // digits directly before it in Unicode. Some sets follow each other without a gap. The count
    // then includes ten digits for each earlier set, and `% 10` removes them.
    let digits_before = ('\0'..character).rev().take_while(is_digit).count();
    char::from_digit(digits_before as u32 % 10, 10)
}

/// Returns whether `separator` divides `text` into groups of valid lengths. For example,
/// `1,234,567` is valid, and `1,23` is not.
fn is_validly_grouped(text: &str, separator: char) -> bool {
    // `0.500` is a fraction, so a grouped number must not start with a zero.
    if text.starts_with('0') {
        return false;
    }

    // The last group always has three digits.
    let lengths: Vec<usize> = text.split(separator).map(str::len).collect();
    let [first, middle @ .., 3] = lengths.as_slice() else {
        return false;
    };
    let has_groups_of =
        |size| (1..=size).contains(first) && middle.iter().all(|&length| length == size);

    // India writes 12,34,567. With dots or spaces, such groups would be a date or a phone number.
    has_groups_of(3) || (separator == ',' && has_groups_of(2))
}

/// Formats a number, with commas between the groups of digits if it has five digits or more.
///
/// [`parse_number`] can read the result for every `i64`.
///
/// ```
/// assert_eq!(hilo::format_number(1000), "1000");
/// assert_eq!(hilo::format_number(-1_234_567), "-1,234,567");
/// ```
pub fn format_number(number: impl Into<i128>) -> String {
    let number = number.into();
    let mut text = number.to_string();
    if number.unsigned_abs() < MIN_GROUPED_NUMBER {
        return text;
    }

    // Commas are inserted from the right, before every third digit.
    let sign_length = usize::from(number < 0);
    let mut position = text.len();
    while position > sign_length + 3 {
        position -= 3;
        text.insert(position, ',');
    }
    text
}
