//! The language that a player is spoken to in.
//!
//! Every word comes from the Fluent catalogue in `locales`, which is built into the binary.
//! `fl!(lang, "id", name = value)` gives a message, and does not compile if the catalogue lacks it.

pub mod sentences;

use std::ops::Deref;

use fluent::FluentValue;
use hilo::format_number;
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Catalogues;

/// A message whose language is chosen later, such as `|lang| fl!(lang, "help-about")`.
pub type Text = fn(&Language) -> String;

pub struct Language(FluentLanguageLoader);

impl Language {
    pub fn english() -> Self {
        let loader = FluentLanguageLoader::new("hilo", "en-US".parse().expect("a locale"));
        loader.load_fallback_language(&Catalogues).expect("the catalogue is built in");
        // Fluent's invisible marks around each argument would end up inside mentions and commands.
        loader.set_use_isolating(false);
        loader.with_bundles_mut(|bundle| {
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(count) => Some(grouped(count.value as i128)),
                _ => None,
            }));
        });
        Self(loader)
    }

    /// A game's number, to show or to pass to a message. Only counts are passed as numbers, since
    /// Fluent's are floats and would round a large one.
    pub fn number(&self, number: impl Into<i128>) -> String {
        grouped(number.into())
    }
}

/// With commas from four digits on, so that no line has both 4243 and 10,000.
fn grouped(number: i128) -> String {
    let mut text = format_number(number);
    if (1000..10_000).contains(&number.unsigned_abs()) {
        text.insert(text.len() - 3, ',');
    }
    text
}

impl Deref for Language {
    type Target = FluentLanguageLoader;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}
