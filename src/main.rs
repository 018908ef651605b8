//! The `hilo` binary: the bot and the terminal games, both built on the library's public API.
//!
//! `docs/architecture.md` is the map.

mod app;
mod cli;
mod discord;
mod game;
mod ops;
mod sessions;
mod settings;
mod store;
mod terminal;
mod words;

use std::process::ExitCode;

use app::Stop;
use clap::Parser;
use cli::{Cli, Command};

/// Serenity builds and drops several trees for each event, so the allocator shows in the benchmark.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

fn main() -> ExitCode {
    let Cli { config, command } = Cli::parse();
    let config = config.as_deref();
    let done = match command.unwrap_or(Command::Run) {
        Command::Run => app::start(config, app::run),
        Command::Check => app::start(config, app::check),
        Command::ClearCommands => app::start(config, app::clear_commands),
        Command::Play(play) => play.setup().map(terminal::play).map_err(|error| {
            Stop::Usage(words::rules_error(error, |option| format!("--{option}")))
        }),
    };
    done.map_or_else(Stop::report, |()| ExitCode::SUCCESS)
}
