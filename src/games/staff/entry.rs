//! Who may guess in a game that the staff run.
//!
//! A ban is not checked here. The store checks it inside the commit of the guess; see
//! `GameState::is_forbidden_by_ban`.

use i18n_embed_fl::fl;

use crate::board::markup;
use crate::bot::Refusal;
use crate::clock::{DAY, Time};
use crate::i18n::Language;
use crate::ids::RoleId;
use crate::sessions::Caller;

/// The conditions that the staff have set for a game.
#[derive(Debug, Clone, Copy)]
pub struct EntryRules {
    /// The role that a member needs.
    pub role: Option<RoleId>,
    /// How many days old a member's account must be.
    pub min_account_age: Option<u32>,
}

#[derive(Debug, Clone, Copy)]
pub enum NotEligible {
    NeedsRole(RoleId),
    AccountTooNew { min_days: u32 },
}

impl Refusal for NotEligible {
    fn explain(&self, lang: &Language) -> String {
        match *self {
            Self::NeedsRole(role) => fl!(lang, "entry-needs-role", role = markup::role(role)),
            Self::AccountTooNew { min_days } => {
                fl!(lang, "entry-account-too-new", days = min_days)
            }
        }
    }
}

impl EntryRules {
    /// Checks that the caller may guess. `roles` are the caller's roles in the server.
    pub fn check(self, caller: &Caller, roles: &[RoleId]) -> Result<(), NotEligible> {
        if let Some(role) = self.role
            && !roles.contains(&role)
        {
            return Err(NotEligible::NeedsRole(role));
        }
        // A user's id says when their account was created.
        let account_age = caller.now.since(Time::of_snowflake(caller.user.0));
        if let Some(min_days) = self.min_account_age
            && account_age < DAY * min_days
        {
            return Err(NotEligible::AccountTooNew { min_days });
        }
        Ok(())
    }

    /// The lines of a board that say who may guess.
    pub fn lines(self, lang: &Language) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(role) = self.role {
            lines.push(fl!(lang, "only-for", role = markup::role(role)));
        }
        if let Some(days) = self.min_account_age {
            lines.push(fl!(lang, "entry-account-age", days = days));
        }
        lines
    }
}
