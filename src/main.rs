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

#[cfg(test)]
#[path = "../tests/inside/mod.rs"]
mod tests;

use std::process::ExitCode;

use app::Stop;
use clap::Parser;
use cli::{Cli, Command};
use i18n::{Language, sentences};

/// Serenity builds and drops several trees for each event, so the allocator shows in the benchmark.
#[cfg(feature = "jemalloc")]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

fn main() -> ExitCode {
    let Cli { config, command } = Cli::parse();
    let config = config.as_deref();
    let done = match command.unwrap_or(Command::Run) {
        Command::Run => app::start(config, app::run),
        Command::Check => app::start(config, app::check),
        Command::ClearCommands => app::start(config, app::clear_commands),
        Command::Play(play) => {
            let lang = &Language::english();
            let flag = |option: &str| format!("--{option}");
            let usage =
                |error| Stop::Usage(sentences::rules_error(lang, error, flag, |it| play.has(it)));
            play.setup().map(|setup| terminal::play(setup, lang, &mut rand::rng())).map_err(usage)
        }
    };
    done.map_or_else(Stop::report, |()| ExitCode::SUCCESS)
}
