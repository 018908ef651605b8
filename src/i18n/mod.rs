//! The language that a player is spoken to in.
//!
//! Every word comes from the Fluent catalogues in `locales`, which are built into the binary.
//! `fl!(lang, "id", name = value)` gives a message, and does not compile if English lacks it. What
//! another language lacks is given in English.

mod grouping;
mod locale;
mod plurals;
pub mod sentences;

use std::ops::Deref;
use std::sync::OnceLock;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;
pub use locale::Locale;

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Catalogues;

/// A message whose language is chosen later, such as `|lang| fl!(lang, "help-about")`.
pub type Text = fn(&Language) -> String;

pub struct Language {
    locale: Locale,
    loader: FluentLanguageLoader,
}

impl Language {
    pub fn load(locale: Locale) -> Self {
        let id = |locale: Locale| locale.code().parse().expect("a locale's code");
        let loader = FluentLanguageLoader::new("hilo", id(Locale::default()));
        let wanted = Vec::from_iter([locale].into_iter().chain(locale.parent()).map(id));
        loader
            .load_languages(&Catalogues, &wanted)
            .expect("the catalogues are built in");
        // Fluent's invisible marks around each argument would end up inside mentions and commands.
        loader.set_use_isolating(false);
        loader.with_bundles_mut(|bundle| {
            bundle.set_formatter(Some(locale.grouping().formatter()));
            let _ = bundle.add_function("PLURAL", move |given, _| plurals::plural(locale, given));
        });
        Self { locale, loader }
    }

    /// The one that the terminal is set to.
    pub fn of_terminal() -> Self {
        let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].map(std::env::var);
        let code = variables
            .into_iter()
            .flatten()
            .find(|code| !code.is_empty());
        Self::load(
            code.and_then(|code| Locale::closest(&code))
                .unwrap_or_default(),
        )
    }

    /// A game's number, to show or to pass to a message. Only counts are passed as numbers, since
    /// Fluent's are floats and would round a large one.
    pub fn number(&self, number: impl Into<i128>) -> String {
        self.locale.grouping().write(number.into())
    }
}

impl Deref for Language {
    type Target = FluentLanguageLoader;

    fn deref(&self) -> &Self::Target {
        &self.loader
    }
}

/// Every language, each loaded when it is first needed.
pub struct Languages {
    pub load: fn(Locale) -> Language,
    loaded: [OnceLock<Box<Language>>; Locale::COUNT],
}

impl Languages {
    pub fn new(load: fn(Locale) -> Language) -> Self {
        Self {
            load,
            loaded: Default::default(),
        }
    }

    pub fn get(&self, locale: Locale) -> &Language {
        self.loaded[locale.index()].get_or_init(|| (self.load)(locale).into())
    }
}
