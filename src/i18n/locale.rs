//! Discord's locales, each of which has a folder in `locales`.

use super::grouping::Grouping::{self, Comma, Dot, Lakh, NarrowSpace, Space};

/// The default is US English.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Locale(u8);

/// The code, the language's own name, and how it groups digits.
const ALL: [(&str, &str, Grouping); Locale::COUNT] = [
    ("en-US", "English, US", Comma),
    ("en-GB", "English, UK", Comma),
    ("bg", "български", Space),
    ("cs", "Čeština", Space),
    ("da", "Dansk", Dot),
    ("de", "Deutsch", Dot),
    ("el", "Ελληνικά", Dot),
    ("es-ES", "Español", Dot),
    ("es-419", "Español, LATAM", Comma),
    ("fi", "Suomi", Space),
    ("fr", "Français", NarrowSpace),
    ("hi", "हिन्दी", Lakh),
    ("hr", "Hrvatski", Dot),
    ("hu", "Magyar", Space),
    ("id", "Bahasa Indonesia", Dot),
    ("it", "Italiano", Dot),
    ("ja", "日本語", Comma),
    ("ko", "한국어", Comma),
    ("lt", "Lietuviškai", Space),
    ("nl", "Nederlands", Dot),
    ("no", "Norsk", Space),
    ("pl", "Polski", Space),
    ("pt-BR", "Português do Brasil", Dot),
    ("ro", "Română", Dot),
    ("ru", "Русский", Space),
    ("sv-SE", "Svenska", Space),
    ("th", "ไทย", Comma),
    ("tr", "Türkçe", Dot),
    ("uk", "Українська", Space),
    ("vi", "Tiếng Việt", Dot),
    ("zh-CN", "中文（简体）", Comma),
    ("zh-TW", "中文（繁體）", Comma),
];

impl Locale {
    pub const COUNT: usize = 32;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The locale of exactly this code.
    pub fn of(code: &str) -> Option<Self> {
        Self::all().find(|locale| locale.code() == code)
    }

    /// The closest to a code as a person or a system writes it, such as `DE`, `es_MX.UTF-8` or `nb`.
    pub fn closest(code: &str) -> Option<Self> {
        let code = code
            .trim()
            .split(['.', '@'])
            .next()?
            .replace('_', "-")
            .to_lowercase();
        let (language, region) = code.split_once('-').unwrap_or((&code, ""));
        let wanted = match (language, region) {
            ("es", "" | "es") => "es-es",
            ("es", _) => "es-419",
            ("zh", "hk" | "mo" | "hant") => "zh-tw",
            ("nb" | "nn", _) => "no",
            _ => &code,
        };
        let exact = Self::all().find(|locale| locale.code().eq_ignore_ascii_case(wanted));
        exact.or_else(|| Self::all().find(|it| it.code().split('-').next() == Some(language)))
    }

    pub fn code(self) -> &'static str {
        ALL[self.index()].0
    }

    pub fn own_name(self) -> &'static str {
        ALL[self.index()].1
    }

    pub(super) fn grouping(self) -> Grouping {
        ALL[self.index()].2
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// The catalogue that its own only adds to, unless that is English.
    pub(super) fn parent(self) -> Option<Self> {
        Self::of("es-ES").filter(|_| self.code() == "es-419")
    }
}
