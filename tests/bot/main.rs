//! People playing with the real binary, through a stand-in for Discord.

#[path = "../harness/mod.rs"]
mod harness;
#[path = "../stand_in/mod.rs"]
mod stand_in;
mod table;

mod answers;
mod chat;
mod contest_faults;
mod contest_tools;
mod contests;
mod copying;
mod daily;
mod database_faults;
mod discord_faults;
mod duel;
mod endpoint;
mod first_run;
mod fixtures;
mod forgetting;
mod gateway;
mod help;
mod hosting;
mod languages;
mod names;
mod operations;
mod races;
mod random_walk;
mod rate_limits;
mod registration;
mod restarts;
mod rounds;
mod scores;
mod secret;
mod seeking;
mod server;
mod setup;
mod shared_games;
mod stored;
mod strictness;
mod terminal;
mod test_clock;
mod two_processes;
mod typed_settings;

use std::io::Write;

/// Says what this run leaves out, past the capture of test output.
fn say_what_is_skipped() {
    for (variable, what) in [
        (
            "HILO_TEST_POSTGRES_URL",
            "PostgreSQL was skipped: these tests use SQLite",
        ),
        (
            "HILO_TEST_OPENAPI",
            "the check of requests against Discord's OpenAPI file was skipped",
        ),
    ] {
        if std::env::var_os(variable).is_none() {
            let note = format!("note: {what} ({variable} is not set)\n");
            std::io::stderr().write_all(note.as_bytes()).unwrap();
        }
    }
}
