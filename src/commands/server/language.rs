//! `/server language`: sets the language of the bot's public messages in a server.

use i18n_embed_fl::fl;

use crate::bot::{CommandError, Context, Refusal};
use crate::discord::{CommandOption, Definition, Options, RequiredOption, Suggestion};
use crate::i18n::{Language, Locale};
use crate::ids::ServerId;
use crate::store::StoreError;

/// The value that removes the server's setting.
const AUTO: &str = "auto";

/// The text between a language's name and its code in a suggestion.
const SEPARATOR: &str = " · ";

const LANGUAGE: RequiredOption<String> =
    CommandOption::string("language", |lang| fl!(lang, "server-language-language"))
        .with(|option, _| option.set_autocomplete(true).max_length(100))
        .required();

pub fn definition() -> Definition {
    Definition::new("language", |lang| fl!(lang, "server-language-about")).option(LANGUAGE)
}

/// The error for a text that is not the name or the code of one of Hilo's languages.
struct UnknownLanguage;

impl Refusal for UnknownLanguage {
    fn explain(&self, lang: &Language) -> String {
        fl!(lang, "server-language-unknown")
    }
}

/// One of the values that are suggested for the option.
struct Choice {
    /// Such as "Deutsch · de".
    label: String,
    value: &'static str,
}

impl Choice {
    /// Returns whether `typed` equals the whole label ("Deutsch · de"), the language's name or the
    /// language's code. `typed` must be in lower case.
    fn is_named_by(&self, typed: &str) -> bool {
        let label = self.label.to_lowercase();
        label == typed || label.split(SEPARATOR).any(|part| part == typed)
    }
}

/// Lists the values that the user can choose: the automatic setting, and then each of Hilo's
/// languages.
fn choices(lang: &Language) -> Vec<Choice> {
    let mut choices = vec![Choice {
        label: fl!(lang, "server-language-auto"),
        value: AUTO,
    }];
    for locale in Locale::all() {
        let label = format!("{}{SEPARATOR}{}", locale.native_name(), locale.code());
        choices.push(Choice {
            label,
            value: locale.code(),
        });
    }
    choices
}

/// Suggests the languages whose label contains the text that the user has `typed` so far. A
/// language comes first if its label starts with that text, or if its code equals that text.
pub fn suggest(lang: &Language, typed: &str) -> Vec<Suggestion> {
    let typed = typed.trim().to_lowercase();
    let mut best = Vec::new();
    let mut others = Vec::new();
    for choice in choices(lang) {
        let label = choice.label.to_lowercase();
        let suggestion = Suggestion {
            label: choice.label,
            value: choice.value.to_owned(),
        };
        if !label.contains(&typed) {
            continue;
        }
        if label.starts_with(&typed) || choice.value == typed {
            best.push(suggestion);
        } else {
            others.push(suggestion);
        }
    }
    best.append(&mut others);
    best
}

/// Sets or removes the server's language. Returns the confirmation for the caller.
pub async fn set(
    ctx: &Context<'_>,
    server: ServerId,
    options: &Options<'_>,
) -> Result<String, CommandError> {
    // If the user picks no suggestion, Discord sends the text as it was typed. So a language's name
    // has to work as well as its code.
    let typed = options.require(LANGUAGE)?.trim().to_lowercase();
    let value = match choices(ctx.lang)
        .iter()
        .find(|choice| choice.is_named_by(&typed))
    {
        Some(choice) => choice.value,
        // The text may still be another form of a language code, such as `es_MX`.
        None => &typed,
    };
    let chosen = if value == AUTO {
        None
    } else {
        Some(Locale::closest(value).ok_or(UnknownLanguage)?)
    };

    let code = chosen.map(Locale::code);
    ctx.bot
        .store
        .change(|commit| commit.set_server_locale(server, code))
        .await?;
    Ok(describe_setting(chosen, ctx.lang))
}

/// Describes the server's language for `/server show`.
pub async fn status(ctx: &Context<'_>, server: ServerId) -> Result<String, StoreError> {
    let code = ctx.bot.store.server_locale(server).await?;
    let chosen = code.as_deref().and_then(Locale::from_code);
    Ok(describe_setting(chosen, ctx.lang))
}

fn describe_setting(chosen: Option<Locale>, lang: &Language) -> String {
    match chosen {
        Some(locale) => fl!(lang, "server-language-set", language = locale.native_name()),
        None => fl!(lang, "server-language-unset"),
    }
}
