//! Runs a `hilo` command that ends by itself, such as `hilo check`, and checks the result.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use tokio::time::timeout;

use crate::harness::Process;
use crate::stand_in::TOKEN;
use crate::table::{HILO, Says, Table};

pub const EXIT_SUCCESS: i32 = 0;

/// The exit code for a failure that may go away, such as a database that cannot be reached.
pub const EXIT_FAILURE: i32 = 1;

/// The exit code for a wrong command line.
pub const EXIT_USAGE: i32 = 2;

/// The exit code for a wrong setting. After this code, systemd does not restart the bot.
pub const EXIT_CONFIG: i32 = 78;

/// How long a command may run before the test fails.
pub const EXIT_TIMEOUT: Duration = Duration::from_secs(10);

/// The environment variable with the token that the simulated Discord accepts.
pub const VALID_TOKEN: (&str, &str) = ("DISCORD_TOKEN", TOKEN);

/// The result of a command that has ended.
pub struct Output {
    pub code: i32,
    /// The standard output, followed by the standard error.
    pub text: String,
}

impl Output {
    /// Asserts that the command ended with the exit code `expected`.
    #[track_caller]
    pub fn exits_with(&self, expected: i32) -> &Self {
        assert_eq!(self.code, expected, "the command printed:\n{}", self.text);
        self
    }
}

impl Says for Output {
    fn shown(&self) -> String {
        self.text.clone()
    }
}

/// Runs `hilo` in the test's folder. The only settings are the address of the simulated Discord and
/// the variables in `env`.
///
/// Fails the test if the command prints the token.
pub async fn run(table: &Table, args: &[&str], env: &[(&str, &str)]) -> Output {
    let mut command = Process::command(HILO, table.folder.path(), &table.discord);
    command.env_remove("DISCORD_TOKEN");
    command.envs(env.iter().copied());
    command.args(args);

    let finished = timeout(EXIT_TIMEOUT, command.output()).await;
    let output = finished.expect("the command should end").unwrap();

    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    text.lacks(TOKEN);

    let code = output.status.code().unwrap();
    Output { code, text }
}

/// Runs `hilo check` with a valid token and with `env`. A token in `env` replaces the valid token.
pub async fn check(table: &Table, env: &[(&str, &str)]) -> Output {
    let mut all_variables = vec![VALID_TOKEN];
    all_variables.extend(env);

    run(table, &["check"], &all_variables).await
}

/// Returns the path of a file in the folder in which `hilo` runs.
pub fn path_of(table: &Table, name: &str) -> PathBuf {
    table.folder.path().join(name)
}

/// Writes a file into the folder in which `hilo` runs.
pub fn write_file(table: &Table, name: &str, content: impl AsRef<[u8]>) {
    fs::write(path_of(table, name), content).unwrap();
}

/// Asserts that the owner can read and write a file in the test's folder, and nobody else can.
#[cfg(unix)]
#[track_caller]
pub fn assert_only_owner_has_access(table: &Table, name: &str) {
    use std::os::unix::fs::PermissionsExt;

    let permissions = fs::metadata(path_of(table, name)).unwrap().permissions();
    assert_eq!(permissions.mode() & 0o777, 0o600, "the mode of {name}");
}
