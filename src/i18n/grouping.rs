//! Writes a number with the digit separators of a language, such as 1,234,567 or 1.234.567.
//!
//! A test compares the result with Unicode's locale data (CLDR). There is one intended difference:
//! in every language, a number with four or more digits gets separators. So no line shows both 4243
//! and 10.000.

use fluent::FluentValue;

/// The way in which a language separates groups of digits.
#[derive(Debug, Clone, Copy)]
pub enum Grouping {
    /// 1,234,567
    Comma,
    /// 1.234.567
    Dot,
    /// 1 234 567, with no-break spaces.
    Space,
    /// 1 234 567, with narrow no-break spaces.
    NarrowSpace,
    /// 12,34,567, as in India.
    Lakh,
}

impl Grouping {
    /// Returns `number` with its digits grouped.
    pub fn format(self, number: i128) -> String {
        let (separator, group_size) = match self {
            Self::Comma => (',', 3),
            Self::Dot => ('.', 3),
            Self::Space => ('\u{a0}', 3),
            Self::NarrowSpace => ('\u{202f}', 3),
            Self::Lakh => (',', 2),
        };

        let mut text = number.to_string();
        let sign_length = usize::from(number < 0);

        // Separators are inserted from the right. The rightmost group always has three digits.
        let mut position = text.len().saturating_sub(3);
        while position > sign_length {
            text.insert(position, separator);
            position = position.saturating_sub(group_size);
        }
        text
    }

    /// Returns the function that Fluent, the translation library, calls to format the numeric
    /// arguments of a message.
    ///
    /// Fluent takes a function pointer, which cannot capture `self`. So each variant needs its own
    /// closure. `M` is the type of Fluent's cache, which the closures do not use.
    pub fn fluent_formatter<M>(self) -> fn(&FluentValue<'_>, &M) -> Option<String> {
        match self {
            Self::Comma => |value, _| Self::Comma.format_argument(value),
            Self::Dot => |value, _| Self::Dot.format_argument(value),
            Self::Space => |value, _| Self::Space.format_argument(value),
            Self::NarrowSpace => |value, _| Self::NarrowSpace.format_argument(value),
            Self::Lakh => |value, _| Self::Lakh.format_argument(value),
        }
    }

    /// Formats a numeric argument of a translated message. Returns `None` for other arguments, so
    /// that Fluent formats them itself.
    fn format_argument(self, value: &FluentValue<'_>) -> Option<String> {
        let FluentValue::Number(number) = value else {
            return None;
        };
        Some(self.format(number.value as i128))
    }
}
