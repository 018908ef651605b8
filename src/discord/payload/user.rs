//! Users and server members in Discord's JSON, and the rules for their names and roles.

use serde::Deserialize;
use serenity::all::{self as model, Permissions, UserId};

use crate::ids::RoleId;

/// A Discord account.
///
/// <https://discord.com/developers/docs/resources/user#user-object>
#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    username: String,
    global_name: Option<String>,
    #[serde(default)]
    pub bot: bool,
}

/// A user's membership of one server.
///
/// <https://discord.com/developers/docs/resources/guild#guild-member-object>
#[derive(Deserialize)]
pub struct Member {
    pub user: Option<User>,
    nick: Option<String>,
    pub roles: Vec<model::RoleId>,
    /// The member's permissions in the channel of the interaction.
    pub permissions: Option<Permissions>,
}

impl User {
    /// Returns the name that Discord shows for this user. `member` is `None` outside a server.
    pub fn display_name(&self, member: Option<&Member>) -> String {
        let nick = member.and_then(|member| member.nick.as_deref());
        display_name(nick, self.global_name.as_deref(), &self.username)
    }
}

/// Chooses the name that Discord shows for a user. The first choice is the nickname in the server,
/// the second choice is the user's global display name, and the last choice is the username.
pub fn display_name(nick: Option<&str>, global_name: Option<&str>, username: &str) -> String {
    nick.or(global_name).unwrap_or(username).to_owned()
}

/// Returns a member's `roles` with the `@everyone` role added.
///
/// Every member has `@everyone`, but Discord leaves that role out of the list. The id of
/// `@everyone` is the id of the server.
pub fn roles_with_everyone(roles: &[model::RoleId], server: model::GuildId) -> Vec<RoleId> {
    let listed_roles = roles.iter().map(|role| RoleId(role.get()));
    let everyone = RoleId(server.get());

    listed_roles.chain([everyone]).collect()
}
