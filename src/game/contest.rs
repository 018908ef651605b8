//! What a contest has beyond the engine's rules.

use std::fmt::Write;
use std::time::Duration;

use sha2::{Digest, Sha256};

use super::{RoleId, Time};

/// What the host chose.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Terms {
    pub prize: Option<String>,
    /// Given to the winner.
    pub role: Option<RoleId>,
    pub entry_role: Option<RoleId>,
    /// In days.
    pub min_account_age: Option<u32>,
}

impl Terms {
    /// In characters.
    pub const LONGEST_PRIZE: u16 = 200;
    /// In days.
    pub const OLDEST_ACCOUNT: u32 = 3650;
}

/// How a host ends a contest early.
#[derive(Debug, Clone, Copy)]
pub enum Finish {
    /// The closest guess wins.
    End,
    /// Nobody wins.
    Cancel,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Contest {
    pub deadline: Time,
    pub salt: u128,
    pub terms: Terms,
}

impl Contest {
    pub const DEFAULT_LENGTH: Duration = Duration::from_hours(1);
    pub const LONGEST: Duration = Duration::from_hours(30 * 24);

    /// A little after the deadline, so that a guess received just before it is counted first.
    pub fn closes(&self) -> Time {
        self.deadline + Duration::from_secs(2)
    }

    /// The text that is hashed, and revealed at the end.
    pub fn proof(&self, secret: i64) -> String {
        format!("{secret}:{:032x}", self.salt)
    }

    /// The SHA-256 that the board shows from the start.
    pub fn commitment(&self, secret: i64) -> String {
        Sha256::digest(self.proof(secret)).iter().fold(String::new(), |mut hex, byte| {
            let _ = write!(hex, "{byte:02x}");
            hex
        })
    }
}
