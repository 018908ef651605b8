//! Deletes the data of a user or of a server. `/forget-me` and the operator's commands
//! `hilo forget-user` and `hilo forget-server` all use this module.

use super::Router;
use crate::clock::Time;
use crate::ids::{ServerId, UserId};
use crate::sessions::{SessionError, Sessions};
use crate::store::Store;

/// The parts of the bot that a deletion needs. It does not need Discord, so the operator's commands
/// work without a token, and in another process than the running bot.
pub struct Eraser<'a> {
    pub router: &'a Router,
    pub sessions: &'a Sessions,
    pub store: &'a Store,
    pub now: Time,
}

impl Eraser<'_> {
    /// Removes a user from every game, and deletes their names and scores. After a failure, this
    /// function can be run again.
    pub async fn forget_user(&self, user: UserId) -> Result<(), SessionError> {
        for command in self.router.commands() {
            command.forget_user(self, user).await?;
        }
        self.sessions.forget(user, self.now).await
    }

    /// Deletes a server's games, settings, names, points and bans. After a failure, this function
    /// can be run again.
    pub async fn forget_server(&self, server: ServerId) -> Result<(), SessionError> {
        for command in self.router.commands() {
            command.forget_server(self, server).await?;
        }
        Ok(self.store.forget_server(server).await?)
    }
}
