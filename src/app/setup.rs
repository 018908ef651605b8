//! `hilo setup`: from a token to an application that is ready to be invited.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use secrecy::ExposeSecret;

use super::ExitError;
use super::tools::rest;
use crate::discord::FatalError;
use crate::discord::rest::Application;
use crate::settings::{self, DEFAULT_FILE, Settings};

const WHERE_FROM: &str = "Open https://discord.com/developers/applications, make an application or \
    pick one, and under Bot choose Reset Token.";

const CHAT: &str = "\nIn /rounds, members can guess with a button, or by just typing a number. For \
    typing, Discord\nsends Hilo all messages. It drops all but the guesses, and stores no text.\n\
    May members guess by typing?";

fn is_at_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// For a bare `hilo`: offers the set-up if there is no token, and someone to ask.
pub async fn offer(config: Option<&Path>) -> Result<(), ExitError> {
    let has_no_token = Settings::load_so_far(config).is_ok_and(|it| !it.has_token());
    if has_no_token && is_at_terminal() && ask("No bot token is set. Set Hilo up now?", true)? {
        setup(config, false).await?;
        println!("\nStarting the bot. Ctrl-C stops it.");
    }
    Ok(())
}

/// With `yes` it asks nothing, and goes by the settings that are there.
pub async fn setup(config: Option<&Path>, yes: bool) -> Result<(), ExitError> {
    let mut settings = Settings::load_so_far(config)?;
    let application = match yes {
        true if settings.has_token() => rest(&settings).application().await?,
        true => {
            return Err(ExitError::Misconfigured(format!(
                "set DISCORD_TOKEN first. {WHERE_FROM}"
            )));
        }
        false if is_at_terminal() => ask_for_token(&mut settings).await?,
        false => {
            let cause =
                "there is no terminal to ask at. Set DISCORD_TOKEN, and run `hilo setup --yes`";
            return Err(ExitError::Usage(cause.into()));
        }
    };
    println!(
        "The token is that of the application {:?}.",
        application.name
    );
    settings.chat = if yes {
        settings.chat
    } else {
        ask(CHAT, settings.chat)?
    };

    let path = config.unwrap_or(Path::new(DEFAULT_FILE));
    let cannot = |error| ExitError::Failed(format!("cannot write {}: {error}", path.display()));
    settings::save(path, &settings).map_err(cannot)?;
    let readers = if cfg!(unix) {
        "which only you can read"
    } else {
        "so keep that file private"
    };
    println!("\nSaved in {}, {readers}.", path.display());
    let now = Settings::load_so_far(config)?;
    if now.token.expose_secret() != settings.token.expose_secret() {
        println!(
            "Warning: the token in {} wins over this one. Remove it there.",
            now.token_place
        );
    }
    if now.chat != settings.chat {
        println!(
            "Warning: HILO_CHAT wins over your answer. Remove it from .env or the environment."
        );
    }

    let switch = if settings.chat {
        "\n  - switch on Message Content Intent"
    } else {
        ""
    };
    println!(
        "\nIn the Developer Portal, the application has to:\n  - offer Guild Install and User Install\n  \
         - ask servers for the `bot` scope, and for the permissions that Hilo needs{switch}"
    );
    let may = yes || ask("May Hilo set that up for you?", true).unwrap_or(false);
    let changed = if may {
        rest(&settings)
            .set_up(&application, settings.portal_settings())
            .await
    } else {
        Ok(())
    };
    if changed.is_ok() {
        println!(
            "{}",
            if may {
                "That is set up."
            } else {
                "Nothing was changed there."
            }
        );
    }
    println!(
        "\nInvite the bot with {}",
        settings.portal_settings().invite_link(&application)
    );
    changed.map_err(|error| {
        ExitError::Failed(format!(
            "the application could not be changed, so do that in the Portal: {error}"
        ))
    })
}

/// Asks until Discord accepts one.
async fn ask_for_token(settings: &mut Settings) -> Result<Application, ExitError> {
    println!("{WHERE_FROM}");
    loop {
        let keep = if settings.has_token() {
            ", or press Enter to keep the one that is set"
        } else {
            ""
        };
        let typed =
            rpassword::prompt_password(format!("Paste the token{keep} (it stays hidden): "));
        let typed = typed.map_err(|_| cancelled())?;
        match settings::token(&typed) {
            Some(token) => (settings.token, settings.token_place) = (token, String::new()),
            None if typed.trim().is_empty() && settings.has_token() => {}
            None => {
                println!("That is no token.");
                continue;
            }
        }
        match rest(settings).application().await {
            Err(error) if FatalError::of(&error).is_some() => println!("{}.", FatalError::Token),
            answered => return Ok(answered?),
        }
        settings.token = Default::default();
    }
}

fn ask(question: &str, default: bool) -> Result<bool, ExitError> {
    print!("{question} ");
    loop {
        print!("{} ", if default { "[Y/n]" } else { "[y/N]" });
        let _ = io::stdout().flush();
        let answer = io::stdin()
            .lines()
            .next()
            .and_then(Result::ok)
            .ok_or_else(cancelled)?;
        match answer.trim().to_lowercase().as_str() {
            "" => return Ok(default),
            "y" | "yes" => return Ok(true),
            "n" | "no" => return Ok(false),
            _ => print!("Please answer y or n. "),
        }
    }
}

fn cancelled() -> ExitError {
    println!();
    ExitError::Failed("the set-up was cancelled".into())
}
