//! The slash commands that are no game. Each has one home here.

mod forget_me;
mod help;
mod leaderboard;
mod server;
mod stats;

use crate::bot::Command;

pub const ALL: &[&dyn Command] = &[
    &stats::Stats,
    &leaderboard::Leaderboard,
    &forget_me::ForgetMe,
    &server::Server,
    &help::Help,
];
