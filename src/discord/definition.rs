//! Describes a slash command: what is registered with Discord, and how its answers are deferred.

use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use super::options::OptionDefinition;
use super::{Deferral, Interaction};
use crate::i18n::{Language, Text};

/// Where Discord offers a command, from the widest reach to the narrowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// In servers and DMs, also where only the user has installed the app.
    Anywhere,
    /// In servers, also where only the user has installed the app.
    Servers,
    /// Only in servers that have added the bot. A command needs this if it posts by itself.
    ServersWithBot,
}

/// The definition of a command or of a subcommand.
pub struct Definition {
    pub name: &'static str,
    pub description: Text,
    /// The prefix of the [`CustomId`](super::CustomId)s that this command handles.
    pub button_prefix: Option<&'static str>,
    /// How the command is deferred if its answer is slow.
    pub deferral: Deferral,
    pub(super) reach: Reach,
    required_permissions: Option<Permissions>,
    options: Vec<OptionDefinition>,
    subcommands: Vec<Self>,
}

impl Definition {
    /// A command without options that everyone can use anywhere.
    pub fn new(name: &'static str, description: Text) -> Self {
        Self {
            name,
            description,
            button_prefix: None,
            deferral: Deferral::Quiet,
            reach: Reach::Anywhere,
            required_permissions: None,
            options: Vec::new(),
            subcommands: Vec::new(),
        }
    }

    /// Adds an option. Discord demands that required options come before the others.
    pub fn option(mut self, option: impl Into<OptionDefinition>) -> Self {
        self.options.push(option.into());
        self
    }

    pub fn subcommand(mut self, subcommand: Self) -> Self {
        self.subcommands.push(subcommand);
        self
    }

    pub fn reach(self, reach: Reach) -> Self {
        Self { reach, ..self }
    }

    /// Offers the command only to members with these permissions. A server can change this in its
    /// settings.
    pub fn requires(self, permissions: Permissions) -> Self {
        Self {
            required_permissions: Some(permissions),
            ..self
        }
    }

    /// Sends this command the clicks on all buttons whose id has this prefix.
    pub fn buttons(self, prefix: &'static str) -> Self {
        Self {
            button_prefix: Some(prefix),
            ..self
        }
    }

    /// Sets how the command is deferred if its answer is slow.
    pub fn deferral(self, deferral: Deferral) -> Self {
        Self { deferral, ..self }
    }

    /// Whether Discord offers this command to the user of `interaction`, in the place where they
    /// are. It cannot see changes that a server has made to who may use the command.
    pub fn is_offered_to(&self, interaction: &Interaction) -> bool {
        let is_in_reach = match self.reach {
            Reach::Anywhere => true,
            Reach::Servers => interaction.server.is_some(),
            Reach::ServersWithBot => interaction.bot_is_member,
        };
        let granted = interaction.permissions;
        let is_permitted = match self.required_permissions {
            Some(required) => granted.contains(required) || granted.administrator(),
            None => true,
        };
        is_in_reach && is_permitted
    }

    /// The options of the named subcommand, or the command's own options if there is no such
    /// subcommand.
    pub(super) fn options_of(&self, subcommand: Option<&str>) -> &[OptionDefinition] {
        match self
            .subcommands
            .iter()
            .find(|known| Some(known.name) == subcommand)
        {
            Some(subcommand) => &subcommand.options,
            None => &self.options,
        }
    }

    /// The command as it is registered in a single server.
    pub(super) fn build(&self, lang: &Language) -> CreateCommand {
        let mut command = CreateCommand::new(self.name).description((self.description)(lang));
        if let Some(permissions) = self.required_permissions {
            command = command.default_member_permissions(permissions);
        }
        command.set_options(self.build_options(lang))
    }

    /// The command as it is registered globally. `user_install` says whether the application's
    /// settings let users install it for themselves.
    pub(super) fn build_global(&self, lang: &Language, user_install: bool) -> CreateCommand {
        let mut installs = vec![InstallationContext::Guild];
        if user_install && self.reach != Reach::ServersWithBot {
            installs.push(InstallationContext::User);
        }

        let mut contexts = vec![InteractionContext::Guild];
        if self.reach == Reach::Anywhere {
            contexts.push(InteractionContext::BotDm);
            if user_install {
                contexts.push(InteractionContext::PrivateChannel);
            }
        }
        self.build(lang)
            .integration_types(installs)
            .contexts(contexts)
    }

    /// The subcommands and the options. Discord registers a subcommand as a kind of option.
    fn build_options(&self, lang: &Language) -> Vec<CreateCommandOption> {
        let mut built = Vec::new();
        for subcommand in &self.subcommands {
            let description = (subcommand.description)(lang);
            let option = CreateCommandOption::new(
                CommandOptionType::SubCommand,
                subcommand.name,
                description,
            );
            built.push(option.set_sub_options(subcommand.build_options(lang)));
        }
        for option in &self.options {
            built.push(option.build(lang));
        }
        built
    }
}
