//! A slash command as it is registered.

use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use super::options::{Declared, Opt};
use super::{Deferral, Interaction, Request};
use crate::i18n::{Language, Text};

/// Where a command is offered.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// In servers and DMs, also through a user's own install.
    Anywhere,
    /// In any server, also through a user's own install.
    Servers,
    /// In servers that have added the bot, since it has to post there by itself.
    ServersWithBot,
}

/// A command or a subcommand.
pub struct Definition {
    pub name: &'static str,
    /// What the ids of its buttons start with.
    pub prefix: Option<&'static str>,
    pub(super) reach: Reach,
    deferrals: Vec<(&'static str, Deferral)>,
    pub description: Text,
    needs: Option<Permissions>,
    options: Vec<Declared>,
    subcommands: Vec<Self>,
}

impl Definition {
    pub fn new(name: &'static str, description: Text) -> Self {
        let (prefix, deferrals, needs, options, subcommands) = Default::default();
        let reach = Reach::Anywhere;
        Self {
            name,
            prefix,
            reach,
            deferrals,
            description,
            needs,
            options,
            subcommands,
        }
    }

    /// Required options have to come first.
    pub fn option<T>(mut self, option: Opt<T>) -> Self {
        self.options.push(option.declared);
        self
    }

    pub fn subcommand(mut self, subcommand: Self) -> Self {
        self.subcommands.push(subcommand);
        self
    }

    pub fn reach(self, reach: Reach) -> Self {
        Self { reach, ..self }
    }

    /// Offers it only to members with these permissions, unless a server decides otherwise.
    pub fn needs(self, permissions: Permissions) -> Self {
        Self {
            needs: Some(permissions),
            ..self
        }
    }

    /// Claims the buttons whose [`CustomId`](super::CustomId) has this prefix.
    pub fn buttons(self, prefix: &'static str) -> Self {
        Self {
            prefix: Some(prefix),
            ..self
        }
    }

    /// Sets how to defer a button whose action starts with `word`, or with "" the command itself.
    pub fn deferral(mut self, word: &'static str, deferral: Deferral) -> Self {
        self.deferrals.push((word, deferral));
        self
    }

    pub fn deferral_of(&self, request: &Request) -> Deferral {
        let word = match request {
            Request::Complete { .. } => return Deferral::Never,
            Request::Click { id: Some(id), .. } => id.words()[0],
            _ => "",
        };
        self.deferrals
            .iter()
            .find(|set| set.0 == word)
            .map_or(Deferral::Quiet, |set| set.1)
    }

    /// Whether it is offered to this player in this place, unless a server has decided otherwise.
    pub fn is_offered_to(&self, asker: &Interaction) -> bool {
        let in_reach = match self.reach {
            Reach::Anywhere => true,
            Reach::Servers => asker.server.is_some(),
            Reach::ServersWithBot => asker.bot_is_member,
        };
        let has = |needs| asker.permissions.contains(needs) || asker.permissions.administrator();
        in_reach && self.needs.is_none_or(has)
    }

    /// The options of this command, or of its subcommand of that name.
    pub(super) fn options_of(&self, subcommand: &str) -> &[Declared] {
        &self
            .subcommands
            .iter()
            .find(|known| known.name == subcommand)
            .unwrap_or(self)
            .options
    }

    /// As it is registered in one server.
    pub(super) fn build(&self, lang: &Language) -> CreateCommand {
        let mut command = CreateCommand::new(self.name).description((self.description)(lang));
        if let Some(needs) = self.needs {
            command = command.default_member_permissions(needs);
        }
        command.set_options(self.build_options(lang))
    }

    /// As it is registered everywhere. `user_install` says whether the application allows that.
    pub(super) fn build_global(&self, lang: &Language, user_install: bool) -> CreateCommand {
        let mut installs = vec![InstallationContext::Guild];
        if user_install && self.reach != Reach::ServersWithBot {
            installs.push(InstallationContext::User);
        }
        let mut contexts = vec![InteractionContext::Guild];
        if self.reach == Reach::Anywhere {
            contexts.push(InteractionContext::BotDm);
            contexts.extend(user_install.then_some(InteractionContext::PrivateChannel));
        }
        self.build(lang)
            .integration_types(installs)
            .contexts(contexts)
    }

    fn build_options(&self, lang: &Language) -> Vec<CreateCommandOption> {
        let subcommands = self.subcommands.iter().map(|sub| {
            CreateCommandOption::new(
                CommandOptionType::SubCommand,
                sub.name,
                (sub.description)(lang),
            )
            .set_sub_options(sub.build_options(lang))
        });
        subcommands
            .chain(self.options.iter().map(|option| option.build(lang)))
            .collect()
    }
}
