//! `/server language`: the language of what a server's channels share.

use crate::bot::prelude::*;

/// The value that takes the choice back.
const AUTO: &str = "auto";

const LANGUAGE: Opt<String> = Opt::text("language", |lang| fl!(lang, "server-language-language"))
    .with(|option, _| option.required(true).set_autocomplete(true).max_length(100));

pub fn definition() -> Definition {
    Definition::new("language", |lang| fl!(lang, "server-language-about")).option(LANGUAGE)
}

/// What each choice shows, and its value.
fn choices(lang: &Language) -> impl Iterator<Item = (String, &'static str)> {
    let languages =
        Locale::all().map(|it| (format!("{} · {}", it.own_name(), it.code()), it.code()));
    [(fl!(lang, "server-language-auto"), AUTO)]
        .into_iter()
        .chain(languages)
}

pub fn suggest(lang: &Language, typed: &str) -> Vec<(String, String)> {
    let typed = typed.trim().to_lowercase();
    let mut fitting: Vec<_> = choices(lang)
        .filter(|it| it.0.to_lowercase().contains(&typed))
        .collect();
    fitting.sort_by_key(|it| !it.0.to_lowercase().starts_with(&typed) && it.1 != typed);
    fitting
        .into_iter()
        .map(|(shown, value)| (shown, value.into()))
        .collect()
}

/// A client sends what is typed, unless a suggestion was picked. So a name has to do too.
pub async fn set(
    cx: &Context<'_>,
    server: ServerId,
    options: &Options<'_>,
) -> Result<String, Failure> {
    let typed = options
        .get(LANGUAGE)
        .unwrap_or_default()
        .trim()
        .to_lowercase();
    let is_named = |shown: &str| {
        [shown]
            .into_iter()
            .chain(shown.split(" · "))
            .any(|it| it.to_lowercase() == typed)
    };
    let value = choices(cx.lang)
        .find(|it| is_named(&it.0))
        .map_or(&*typed, |it| it.1);
    let unknown = || Failure::Refused(fl!(cx.lang, "server-language-unknown"));
    let chosen = (value != AUTO)
        .then(|| Locale::closest(value).ok_or_else(unknown))
        .transpose()?;
    cx.bot
        .store
        .change(|commit| commit.set_server_locale(server, chosen.map(Locale::code)))
        .await?;
    Ok(sentence(chosen, cx.lang))
}

pub async fn describe(cx: &Context<'_>, server: ServerId) -> Result<String, StoreError> {
    let code = cx.bot.store.server_locale(server).await?;
    Ok(sentence(code.and_then(|code| Locale::of(&code)), cx.lang))
}

fn sentence(chosen: Option<Locale>, lang: &Language) -> String {
    match chosen {
        Some(locale) => fl!(lang, "server-language-set", language = locale.own_name()),
        None => fl!(lang, "server-language-unset"),
    }
}
