//! `hilo play`: the games in a terminal, with no token and no database.

mod console;
mod secret;
mod seek;

use console::{Closed, confirm, say};

use crate::game::Setup;

/// Plays rounds until the player has had enough or the input ends.
pub fn play(setup: Setup) {
    let rounds = || -> Result<(), Closed> {
        loop {
            match setup {
                Setup::Seek(rules) => seek::round(rules)?,
                Setup::Secret { rules, .. } => secret::round(rules)?,
            }
            if !confirm("Play again?")? {
                return Ok(());
            }
            say("")?;
        }
    };
    let (Ok(()) | Err(Closed)) = rounds();
}
