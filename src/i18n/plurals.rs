//! Corrects the wrong plural rules that Fluent, the translation library, has for Lithuanian and
//! Romanian.
//!
//! In both languages, the plural form depends on the last digits of a count. Fluent uses
//! `intl_pluralrules` 7.0.2, which looks at the whole count instead. So the messages of these two
//! languages choose their form with `PLURAL($count)`, and this module implements that function.

use fluent::FluentValue;

use super::Locale;

/// Implements the function `PLURAL($count)` for translated messages. Returns a replacement for the
/// count, chosen so that Fluent picks the correct plural form. For example, in Lithuanian, 24
/// becomes 4.
pub fn equivalent_count<'a>(locale: Locale, arguments: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [FluentValue::Number(number)] = arguments else {
        return FluentValue::Error;
    };
    let count = number.value as u64;

    // Fluent's rules are correct up to 20.
    if count <= 20 {
        return count.into();
    }

    let last_digit = count % 10;
    let last_two_digits = count % 100;
    // In Lithuanian (`lt`), a count that ends in 11 to 19 has the form of 11, and any other count
    // that ends in 2 to 9 has the form of its last digit. In Romanian (`ro`), a count that ends in
    // 01 to 19 has the form of 19.
    let equivalent = match locale.code() {
        "lt" if (11..=19).contains(&last_two_digits) => 11,
        "lt" if last_digit >= 2 => last_digit,
        "ro" if (1..=19).contains(&last_two_digits) => 19,
        _ => count,
    };
    equivalent.into()
}
