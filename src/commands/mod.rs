//! The slash commands that are not games. Each has a file or a folder of its own.

mod forget_me;
mod help;
mod leaderboard;
mod server;
mod stats;

use crate::bot::Command;

/// Every command that is not a game, in the order in which `/help` lists them.
pub const ALL: &[&dyn Command] = &[
    &stats::StatsCommand,
    &leaderboard::LeaderboardCommand,
    &forget_me::ForgetMeCommand,
    &server::ServerCommand,
    &help::HelpCommand,
];
