//! Mends the plural rules of Lithuanian and Romanian.
//!
//! Both go by a count's last digits, but `intl_pluralrules` 7.0.2, which Fluent uses, looks at the
//! whole count. So those two catalogues select on `PLURAL($count)`.

use fluent::FluentValue;

use super::Locale;

/// A count that the library gives the same form as the real rules give the first argument.
pub fn plural<'a>(locale: Locale, arguments: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [FluentValue::Number(count)] = arguments else {
        return FluentValue::Error;
    };
    let count = count.value as u64;
    FluentValue::from(match (locale.code(), count % 100, count % 10) {
        _ if count <= 20 => count,
        ("lt", 11..=19, _) => 11,
        ("lt", _, last @ 2..) => last,
        ("ro", 1..=19, _) => 19,
        _ => count,
    })
}
