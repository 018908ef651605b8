//! Turns a typed slash command into the data of an interaction, as Discord's client does.

use serde_json::{Map, Value, json};

use super::codes::{command_type, option_type};
use super::values::{has_item, id_of, items_of, text_of};
use super::{SERVER, State, User, payloads, permission, snowflake};

/// The largest value of an integer option. The smallest value is the negative of this number.
///
/// <https://discord.com/developers/docs/interactions/application-commands#application-command-object-application-command-option-type>
const MAX_INTEGER: i64 = (1 << 53) - 1;

/// Returns the `data` for a line such as `/name subcommand option:value option:"two words"`.
///
/// Panics if Discord's client would not offer the command to `user`. Does not check a value against
/// the minimum and maximum of its option. A real client can also send such a value, if the client
/// has an old copy of the command.
pub fn parse(state: &State, user: &User, line: &str) -> Value {
    let words = split_words(line.trim_start_matches('/'));
    let name = words[0];
    let command = find_command(state, name);
    assert_is_offered(command, user, line);

    let has_subcommands = items_of(&command["options"])
        .iter()
        .any(|option| option["type"] == option_type::SUBCOMMAND);
    let options = if has_subcommands {
        vec![parse_subcommand(command, words[1], &words[2..])]
    } else {
        parse_options(command, &words[1..])
    };

    json!({
        "id": snowflake().to_string(),
        "type": command_type::CHAT_INPUT,
        "name": name,
        "options": options,
        "resolved": { "users": resolve_users(&options) },
    })
}

/// Splits `line` at each space that is not between double quotes.
fn split_words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut word_start = 0;
    let mut is_in_quotes = false;

    for (index, character) in line.char_indices() {
        if character == '"' {
            is_in_quotes = !is_in_quotes;
        } else if character == ' ' && !is_in_quotes {
            words.push(&line[word_start..index]);
            word_start = index + 1;
        }
    }

    words.push(&line[word_start..]);
    words
}

/// Returns the registered command that has this name. A command of the server has priority over a
/// global command. Panics if there is no such command.
fn find_command<'a>(state: &'a State, name: &str) -> &'a Value {
    for scope in [Some(SERVER), None] {
        if let Some(commands) = state.commands.get(&scope)
            && let Some(command) = commands.iter().find(|command| command["name"] == name)
        {
            return command;
        }
    }
    panic!("{name} is not registered");
}

/// Returns the definition of one of the options or subcommands of `command`.
fn find_option<'a>(command: &'a Value, name: &str) -> &'a Value {
    items_of(&command["options"])
        .iter()
        .find(|option| option["name"] == name)
        .unwrap_or_else(|| panic!("{name} is not registered"))
}

/// Panics unless Discord would offer `command` to `user`. The command must be available in the
/// user's kind of channel, and the user must have the permissions that the command requires.
fn assert_is_offered(command: &Value, user: &User, line: &str) {
    // If the command does not have a field, every value of that field is allowed.
    let allows =
        |field: &str, value: u64| command[field].is_null() || has_item(&command[field], value);
    let is_offered_here = allows("contexts", user.place.context_type())
        && allows("integration_types", user.place.integration_type());
    assert!(is_offered_here, "{line} is not offered here");

    // If the command names no permissions, the user only needs to see the channel.
    let permissions = text_of(&command["default_member_permissions"]);
    let needed: u64 = permissions.parse().unwrap_or(permission::VIEW);
    assert!(
        user.permissions & needed == needed,
        "{line} is not offered to this user"
    );
}

/// Returns the JSON for the subcommand `name`. Discord sends a subcommand as an option that
/// contains the subcommand's own options.
fn parse_subcommand(command: &Value, name: &str, words: &[&str]) -> Value {
    let subcommand = find_option(command, name);
    json!({
        "type": option_type::SUBCOMMAND,
        "name": name,
        "options": parse_options(subcommand, words),
    })
}

/// Parses words of the form `option:value`. Each value gets the type that `command` defines.
fn parse_options(command: &Value, words: &[&str]) -> Vec<Value> {
    let mut options = Vec::new();

    for word in words {
        let (name, typed) = word.split_once(':').expect("expected option:value");
        let kind = &find_option(command, name)["type"];
        let value = match kind.as_u64() {
            Some(option_type::INTEGER) => json!(parse_integer(typed)),
            Some(option_type::BOOLEAN) => json!(typed.eq_ignore_ascii_case("true")),
            _ => json!(typed.trim_matches('"')),
        };
        options.push(json!({ "type": kind, "name": name, "value": value }));
    }
    options
}

/// Parses the value of an integer option. Panics if Discord could not send that value.
fn parse_integer(typed: &str) -> i64 {
    let integer: i64 = typed.parse().expect("expected an integer");
    assert!(
        integer.abs() <= MAX_INTEGER,
        "Discord cannot send {integer}"
    );
    integer
}

/// Returns the user object of each user who is the value of an option, by user id. Also searches
/// the options of subcommands.
fn resolve_users(options: &[Value]) -> Map<String, Value> {
    let mut users = Map::new();

    for option in options {
        if option["type"] == option_type::USER {
            let id = id_of(&option["value"]).expect("expected a user id");
            users.insert(text_of(&option["value"]).to_owned(), payloads::user(id));
        }
        users.extend(resolve_users(items_of(&option["options"])));
    }
    users
}
