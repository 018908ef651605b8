//! Lists Discord's locales. Each locale has a folder in `locales`.
//!
//! <https://discord.com/developers/docs/reference#locales>

use super::grouping::Grouping;

/// One of Discord's locales, stored as an index into [`LOCALES`]. The default is US English.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Locale(u8);

/// The facts about one locale.
struct LocaleInfo {
    code: &'static str,
    native_name: &'static str,
    grouping: Grouping,
}

impl LocaleInfo {
    const fn new(code: &'static str, native_name: &'static str, grouping: Grouping) -> Self {
        Self {
            code,
            native_name,
            grouping,
        }
    }
}

/// Every locale. US English must be first, because index 0 is the default [`Locale`].
const LOCALES: [LocaleInfo; Locale::COUNT] = [
    LocaleInfo::new("en-US", "English, US", Grouping::Comma),
    LocaleInfo::new("en-GB", "English, UK", Grouping::Comma),
    LocaleInfo::new("bg", "български", Grouping::Space),
    LocaleInfo::new("cs", "Čeština", Grouping::Space),
    LocaleInfo::new("da", "Dansk", Grouping::Dot),
    LocaleInfo::new("de", "Deutsch", Grouping::Dot),
    LocaleInfo::new("el", "Ελληνικά", Grouping::Dot),
    LocaleInfo::new("es-ES", "Español", Grouping::Dot),
    LocaleInfo::new("es-419", "Español, LATAM", Grouping::Comma),
    LocaleInfo::new("fi", "Suomi", Grouping::Space),
    LocaleInfo::new("fr", "Français", Grouping::NarrowSpace),
    LocaleInfo::new("hi", "हिन्दी", Grouping::Lakh),
    LocaleInfo::new("hr", "Hrvatski", Grouping::Dot),
    LocaleInfo::new("hu", "Magyar", Grouping::Space),
    LocaleInfo::new("id", "Bahasa Indonesia", Grouping::Dot),
    LocaleInfo::new("it", "Italiano", Grouping::Dot),
    LocaleInfo::new("ja", "日本語", Grouping::Comma),
    LocaleInfo::new("ko", "한국어", Grouping::Comma),
    LocaleInfo::new("lt", "Lietuviškai", Grouping::Space),
    LocaleInfo::new("nl", "Nederlands", Grouping::Dot),
    LocaleInfo::new("no", "Norsk", Grouping::Space),
    LocaleInfo::new("pl", "Polski", Grouping::Space),
    LocaleInfo::new("pt-BR", "Português do Brasil", Grouping::Dot),
    LocaleInfo::new("ro", "Română", Grouping::Dot),
    LocaleInfo::new("ru", "Русский", Grouping::Space),
    LocaleInfo::new("sv-SE", "Svenska", Grouping::Space),
    LocaleInfo::new("th", "ไทย", Grouping::Comma),
    LocaleInfo::new("tr", "Türkçe", Grouping::Dot),
    LocaleInfo::new("uk", "Українська", Grouping::Space),
    LocaleInfo::new("vi", "Tiếng Việt", Grouping::Dot),
    LocaleInfo::new("zh-CN", "中文（简体）", Grouping::Comma),
    LocaleInfo::new("zh-TW", "中文（繁體）", Grouping::Comma),
];

impl Locale {
    pub const COUNT: usize = 32;

    /// Returns every locale, starting with US English.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Returns the locale that has exactly this Discord code, such as `pt-BR`.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|locale| locale.code() == code)
    }

    /// Returns the best locale for a code from a person or an operating system, such as `DE`,
    /// `es_MX.UTF-8` or `nb`. Returns `None` if Discord does not have the language.
    pub fn closest(code: &str) -> Option<Self> {
        // A system's code can end in an encoding or a modifier: `de_DE.UTF-8`, `de_DE@euro`.
        let without_suffix = code.trim().split(['.', '@']).next()?;
        let code = without_suffix.replace('_', "-").to_lowercase();
        let (language, region) = code.split_once('-').unwrap_or((&code, ""));

        // Some codes differ from Discord's. Spanish outside Spain becomes Latin American Spanish
        // (419). Hong Kong, Macao and `hant` use traditional Chinese, as Taiwan does. Both written
        // forms of Norwegian become `no`.
        let discord_code = match (language, region) {
            ("es", "" | "es") => "es-es",
            ("es", _) => "es-419",
            ("zh", "hk" | "mo" | "hant") => "zh-tw",
            ("nb" | "nn", _) => "no",
            _ => &code,
        };
        let exact = Self::all().find(|locale| locale.code().eq_ignore_ascii_case(discord_code));
        if exact.is_some() {
            return exact;
        }

        // Discord does not have this region, so use the first locale of the language.
        Self::all().find(|locale| locale.code().split('-').next() == Some(language))
    }

    /// Returns Discord's code for the locale, such as `pt-BR`.
    pub fn code(self) -> &'static str {
        LOCALES[self.index()].code
    }

    /// Returns the name of the language in that language, such as "Deutsch".
    pub fn native_name(self) -> &'static str {
        LOCALES[self.index()].native_name
    }

    pub(super) fn grouping(self) -> Grouping {
        LOCALES[self.index()].grouping
    }

    /// Returns the position of the locale in [`Self::all`].
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// Returns the locale to try before English when this locale lacks a message. Only Latin
    /// American Spanish (`es-419`) has such a parent, which is the Spanish of Spain.
    pub(super) fn parent(self) -> Option<Self> {
        if self.code() == "es-419" {
            Self::from_code("es-ES")
        } else {
            None
        }
    }
}
