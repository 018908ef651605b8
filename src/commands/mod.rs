//! The slash commands that are no game. Each has one file here.

mod forget_me;
mod help;
mod leaderboard;
mod stats;

use crate::bot::Command;

pub const ALL: &[&dyn Command] =
    &[&stats::Stats, &leaderboard::Leaderboard, &forget_me::ForgetMe, &help::Help];
