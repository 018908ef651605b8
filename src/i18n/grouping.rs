//! How a language groups digits. A test holds this against Unicode's CLDR.
//!
//! Groups start at four digits in every language, so that no line has both 4243 and 10.000.

use fluent::FluentValue;

#[derive(Debug, Clone, Copy)]
pub enum Grouping {
    Comma,
    Dot,
    Space,
    NarrowSpace,
    /// 12,34,567.
    Lakh,
}

impl Grouping {
    pub fn write(self, number: i128) -> String {
        let (separator, size) = match self {
            Self::Comma => (',', 3),
            Self::Dot => ('.', 3),
            Self::Space => ('\u{a0}', 3),
            Self::NarrowSpace => ('\u{202f}', 3),
            Self::Lakh => (',', 2),
        };
        let mut text = number.to_string();
        let places = usize::from(number < 0) + 1..text.len().saturating_sub(2);
        places
            .rev()
            .step_by(size)
            .for_each(|at| text.insert(at, separator));
        text
    }

    /// The same for the counts in a message. Fluent takes only a plain function for that.
    pub fn formatter<M>(self) -> fn(&FluentValue<'_>, &M) -> Option<String> {
        match self {
            Self::Comma => |value, _| Self::Comma.count(value),
            Self::Dot => |value, _| Self::Dot.count(value),
            Self::Space => |value, _| Self::Space.count(value),
            Self::NarrowSpace => |value, _| Self::NarrowSpace.count(value),
            Self::Lakh => |value, _| Self::Lakh.count(value),
        }
    }

    fn count(self, value: &FluentValue<'_>) -> Option<String> {
        let FluentValue::Number(count) = value else {
            return None;
        };
        Some(self.write(count.value as i128))
    }
}
