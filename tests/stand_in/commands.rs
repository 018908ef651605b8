//! Discord's rules for the slash commands that a bot registers.

use std::collections::HashSet;

use serde_json::Value;

use super::SERVER;
use super::codes::{context_type, integration_type};
use super::limits::{Checked, MAX_CHOICES, check_length, require};
use super::values::{has_item, items_of, text_of};

/// <https://discord.com/developers/docs/interactions/application-commands#registering-a-command>
const MAX_COMMANDS: usize = 100;

/// The limit for all names, descriptions and values in one command together.
///
/// <https://discord.com/developers/docs/interactions/application-commands#slash-commands>
const MAX_COMMAND_SIZE: usize = 8000;

/// The limit for the name of a command or an option.
///
/// <https://discord.com/developers/docs/interactions/application-commands#application-command-object-application-command-naming>
const MAX_NAME_LENGTH: usize = 32;

/// The limit for a description, and for the name of a choice.
///
/// <https://discord.com/developers/docs/interactions/application-commands#application-command-object-application-command-option-structure>
const MAX_TEXT_LENGTH: usize = 100;

/// <https://discord.com/developers/docs/interactions/application-commands#application-command-object-application-command-structure>
const MAX_OPTIONS: usize = 25;

/// The codes of Discord's languages, separated by spaces.
///
/// <https://discord.com/developers/docs/reference#locales>
pub const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi \
    sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

/// Where a command is registered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Global,
    /// Only in [`SERVER`].
    Server,
}

impl Scope {
    /// Returns the id of the scope's server, which is also the scope's key in `State::commands`.
    pub fn server_id(self) -> Option<u64> {
        match self {
            Self::Global => None,
            Self::Server => Some(SERVER),
        }
    }
}

/// Checks the list of commands that the bot wants to register in `scope`.
pub fn check(body: &Value, scope: Scope, user_install_is_enabled: bool) -> Checked {
    let commands = items_of(body);
    require(
        body.is_array() && commands.len() <= MAX_COMMANDS,
        &format!("not a list of up to {MAX_COMMANDS}"),
    )?;
    check_names_and_options(commands)?;

    for command in commands {
        require(
            check_texts(command)? <= MAX_COMMAND_SIZE,
            &format!("a command has more than {MAX_COMMAND_SIZE} characters"),
        )?;
        check_contexts(command, scope, user_install_is_enabled)?;
    }
    Ok(())
}

/// Checks `integration_types` and `contexts`, the fields that say where a command is offered.
///
/// Only a global command may have these fields. A *user install* means that a user has added the
/// app to their own account. A command needs a user install to be offered in direct messages
/// between users (`PRIVATE_CHANNEL`, which is context 2).
///
/// <https://discord.com/developers/docs/interactions/application-commands#contexts>
fn check_contexts(command: &Value, scope: Scope, user_install_is_enabled: bool) -> Checked {
    let installs = &command["integration_types"];
    let contexts = &command["contexts"];

    let names_no_places = items_of(installs).is_empty() && items_of(contexts).is_empty();
    require(
        scope == Scope::Global || names_no_places,
        "contexts are for global commands",
    )?;

    if has_item(installs, integration_type::USER_INSTALL) {
        require(
            user_install_is_enabled,
            "user install is not enabled for the application",
        )
    } else {
        require(
            !has_item(contexts, context_type::PRIVATE_CHANNEL),
            "context 2 needs user install",
        )
    }
}

/// Checks the texts of `entry` and of everything inside it. `entry` is a command, an option or a
/// choice. Returns how many characters count toward Discord's size limit for the whole command.
fn check_texts(entry: &Value) -> Result<usize, String> {
    let mut size = text_of(&entry["value"]).len();
    size += check_translations(entry, "name")?;
    size += check_translations(entry, "description")?;

    for option in items_of(&entry["options"]) {
        size += check_texts(option)?;
    }
    for choice in items_of(&entry["choices"]) {
        size += check_texts(choice)?;
    }
    Ok(size)
}

/// Checks the default text and each translation of one field. Returns the length of the longest
/// text, because only the longest text counts toward the size of the command.
fn check_translations(entry: &Value, field: &str) -> Result<usize, String> {
    let mut longest = check_length(field, &entry[field], 0..=MAX_TEXT_LENGTH)?;
    let Some(translations) = entry[format!("{field}_localizations")].as_object() else {
        return Ok(longest);
    };

    for (locale, translation) in translations {
        let is_known = LOCALES.split(' ').any(|known| known == locale);
        require(is_known, "an unknown locale")?;

        let name_in_error = format!("{locale}: {translation}");
        let length = check_length(&name_in_error, translation, 1..=MAX_TEXT_LENGTH)?;
        longest = longest.max(length);
    }
    Ok(longest)
}

/// Checks a list of commands or a list of options, and then the options inside each entry.
fn check_names_and_options(entries: &[Value]) -> Checked {
    let mut seen_names = HashSet::new();

    for entry in entries {
        check_length("name", &entry["name"], 1..=MAX_NAME_LENGTH)?;
        check_length("description", &entry["description"], 1..=MAX_TEXT_LENGTH)?;

        let name = text_of(&entry["name"]);
        let is_unique = seen_names.insert(name);
        require(
            is_unique && name.chars().all(is_allowed_in_name),
            &format!("bad name {name}"),
        )?;

        let options = items_of(&entry["options"]);
        require(
            options.len() <= MAX_OPTIONS,
            &format!("more than {MAX_OPTIONS} options"),
        )?;
        require(
            items_of(&entry["choices"]).len() <= MAX_CHOICES,
            &format!("more than {MAX_CHOICES} choices"),
        )?;

        // `false` sorts before `true`, so the required options must be at the start.
        let is_optional = |option: &Value| option["required"] != true;
        require(
            options.is_sorted_by_key(is_optional),
            "required options come first",
        )?;

        check_names_and_options(options)?;
    }
    Ok(())
}

/// Returns whether the name of a command or an option may contain `character`.
fn is_allowed_in_name(character: char) -> bool {
    character.is_lowercase() || character.is_numeric() || "-_'".contains(character)
}
