//! Finds the translations whose English text has changed. Removes them, or confirms that they are
//! still correct.
//!
//! `record.toml` holds the English that each translation was made from. A translation is *stale*
//! when today's English differs from the recorded English, or when the translation has no record.
//!
//! This file is the command: `cargo run --example translations -- --help`. `cargo test` runs the
//! same check. The tool and the record are not part of the `hilo` binary.

mod catalogue;
mod project;
mod record;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::project::{Project, Selection};

/// Finds the translations whose English has changed, and removes or confirms them.
#[derive(Parser)]
#[command(bin_name = "cargo run --example translations --")]
enum Command {
    /// List the stale translations, and change nothing.
    Check,
    /// Remove stale translations, so that players see the English.
    Remove(Selection),
    /// Record that stale translations are correct for today's English.
    Confirm(Selection),
}

fn main() -> Result<ExitCode> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    run(root, &Command::parse())?;

    if let Some(report) = Project::load(root)?.report() {
        println!("{report}");
        return Ok(ExitCode::FAILURE);
    }
    println!("No translation is stale.");
    Ok(ExitCode::SUCCESS)
}

/// Runs a command on the project in the folder `root`, and prints what the command changed.
fn run(root: &Path, command: &Command) -> Result<()> {
    let mut project = Project::load(root)?;
    let (action, changed) = match command {
        // `Check` changes nothing. `main` lists the stale translations after every command.
        Command::Check => return Ok(()),
        Command::Remove(selection) => ("Removed", project.remove(selection)?),
        Command::Confirm(selection) => ("Confirmed", project.confirm(selection)?),
    };
    project.save()?;

    for (id, languages) in changed {
        println!("{action} {id} in: {}", languages.join(" "));
    }
    Ok(())
}
