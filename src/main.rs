//! The `hilo` binary: the bot and the terminal games, both built on the library's public API.
//!
//! `docs/architecture.md` is the map.

mod app;
mod board;
mod bot;
mod cli;
mod clock;
mod commands;
mod discord;
mod games;
mod i18n;
mod ids;
mod jobs;
mod ops;
mod retry;
mod sessions;
mod settings;
mod store;
mod terminal;
#[cfg(feature = "test-control")]
mod test_control;

#[cfg(test)]
#[path = "../tests/inside/mod.rs"]
mod tests;

use std::io::Write;
use std::process::ExitCode;

use app::ExitError;
use clap::Parser;
use cli::{Cli, Command};
use i18n::{Language, sentences};
use settings::Settings;

/// Serenity builds and drops several trees for each event, so the allocator shows in the benchmark.
#[cfg(feature = "jemalloc")]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

fn main() -> ExitCode {
    app::start(run(Cli::parse())).map_or_else(ExitError::report, |()| ExitCode::SUCCESS)
}

async fn run(Cli { config, command }: Cli) -> Result<(), ExitError> {
    let config = config.as_deref();
    if command.is_none() {
        app::offer(config).await?;
    }
    match command.unwrap_or(Command::Run) {
        Command::Run => app::run(Settings::load(config)?).await,
        Command::Setup { yes } => app::setup(config, yes).await,
        Command::Check => app::check(Settings::load(config)?).await,
        Command::ClearCommands => app::clear_commands(Settings::load(config)?).await,
        Command::CopyDatabase { to } => {
            app::copy_database(Settings::load_without_token(config)?, &to).await
        }
        Command::Completions { shell } => print(&cli::completions(shell)),
        Command::Man => print(&cli::manual()),
        Command::Play(play) => {
            let lang = &Language::of_terminal();
            let flag = |option: &str| format!("--{option}");
            let usage = |error| {
                ExitError::Usage(sentences::rules_error(lang, error, flag, |it| play.has(it)))
            };
            play.setup()
                .map(|setup| terminal::play(setup, lang, &mut rand::rng()))
                .map_err(usage)
        }
    }
}

fn print(text: &[u8]) -> Result<(), ExitError> {
    std::io::stdout()
        .write_all(text)
        .map_err(|error| ExitError::Failed(error.to_string()))
}
