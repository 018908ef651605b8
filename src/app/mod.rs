//! The commands that need settings, and how they end.

pub mod run;
mod setup;
mod system;
mod tools;

use std::process::ExitCode;

pub use run::run;
pub use setup::{offer, setup};
pub use tools::{check, clear_commands, copy_database};

use crate::discord::{FatalError, RestError};
use crate::store::{Location, OpenError};

/// Why the program ends early.
#[derive(Debug)]
pub enum ExitError {
    Usage(String),
    /// Someone has to change something; a supervisor should not restart.
    Misconfigured(String),
    Failed(String),
}

impl ExitError {
    pub fn report(self) -> ExitCode {
        let (code, cause) = match self {
            Self::Failed(cause) => (1, cause),
            Self::Usage(cause) => (2, cause),
            Self::Misconfigured(cause) => (78, cause), // EX_CONFIG
        };
        if tracing::dispatcher::has_been_set() {
            tracing::error!("{cause}");
        } else {
            eprintln!("hilo: {cause}");
        }
        code.into()
    }

    fn database(location: &Location, error: &OpenError) -> Self {
        let cause = format!("cannot use the {location}: {error}");
        if error.is_lasting() {
            Self::Misconfigured(cause)
        } else {
            Self::Failed(cause)
        }
    }
}

impl From<FatalError> for ExitError {
    fn from(fatal: FatalError) -> Self {
        Self::Misconfigured(fatal.to_string())
    }
}

impl From<RestError> for ExitError {
    fn from(error: RestError) -> Self {
        FatalError::of(&error).map_or_else(|| Self::Failed(error.to_string()), Self::from)
    }
}

/// The errors of the settings.
impl From<anyhow::Error> for ExitError {
    fn from(error: anyhow::Error) -> Self {
        Self::Misconfigured(error.to_string())
    }
}

/// Runs a command to its end.
///
/// One thread does all the work but SQLite's: an interaction is too small to be worth handing from
/// core to core. More cores are used by running more processes.
pub fn start(command: impl Future<Output = Result<(), ExitError>>) -> Result<(), ExitError> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    let runtime = runtime.map_err(|error| ExitError::Failed(format!("cannot start: {error}")))?;
    let done = runtime.block_on(command);
    // Without waiting for a name lookup that hangs.
    runtime.shutdown_background();
    done
}
