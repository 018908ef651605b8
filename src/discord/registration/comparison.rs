//! Compares the commands that Discord has with the commands that Hilo wants to register.
//!
//! The two lists are never exactly equal as JSON. Discord adds fields such as ids, and leaves out
//! fields that have their default value. So both lists are normalized before they are compared.
//!
//! <https://discord.com/developers/docs/interactions/application-commands#application-command-object>

use std::collections::HashMap;

use serde_json::{Map, Value};

use crate::ids::ServerId;

/// The fields that Discord adds to a command when the command is registered.
const FIELDS_ADDED_BY_DISCORD: [&str; 6] = [
    "id",
    "application_id",
    "guild_id",
    "version",
    "dm_permission",
    "default_permission",
];

/// The fields that have no meaning for a command that is registered in one server.
const GLOBAL_ONLY_FIELDS: [&str; 2] = ["contexts", "integration_types"];

/// The type of a slash command, which is the default type of a command.
///
/// <https://discord.com/developers/docs/interactions/application-commands#application-command-object-application-command-types>
const SLASH_COMMAND_TYPE: u8 = 1;

type JsonObject = Map<String, Value>;

/// Returns whether two lists contain commands that look and work the same, in any order. `server`
/// is the server that the commands are registered in, or `None` for global commands.
pub fn are_same_commands(left: &[Value], right: &[Value], server: Option<ServerId>) -> bool {
    normalize_commands(left, server) == normalize_commands(right, server)
}

/// Returns a map from each command's name to its fields. Only the fields that affect how the
/// command looks and works are kept.
fn normalize_commands(commands: &[Value], server: Option<ServerId>) -> HashMap<String, JsonObject> {
    let mut commands_by_name = HashMap::new();

    for command in commands {
        let mut fields = without_empty_fields(command);

        for name in FIELDS_ADDED_BY_DISCORD {
            fields.remove(name);
        }
        // A slash command is the default type, so a command means the same without this field.
        if command["type"] == SLASH_COMMAND_TYPE {
            fields.remove("type");
        }
        if server.is_some() {
            for name in GLOBAL_ONLY_FIELDS {
                fields.remove(name);
            }
        }

        commands_by_name.insert(command["name"].to_string(), fields);
    }

    commands_by_name
}

/// Copies a JSON object without the fields that are null, false or empty. The objects in a list,
/// such as a command's options, are cleaned in the same way.
fn without_empty_fields(object: &Value) -> JsonObject {
    let mut kept_fields = JsonObject::new();
    let Some(fields) = object.as_object() else {
        return kept_fields;
    };

    for (name, value) in fields {
        if is_empty(value) {
            continue;
        }

        let cleaned_value = match value {
            Value::Array(items) if items.first().is_some_and(Value::is_object) => {
                items.iter().map(without_empty_fields).collect()
            }
            other => other.clone(),
        };
        kept_fields.insert(name.clone(), cleaned_value);
    }

    kept_fields
}

/// Returns whether `value` is null, false, an empty object or an empty list. Discord treats a field
/// with such a value like a missing field.
fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Object(fields) => fields.is_empty(),
        Value::Array(items) => items.is_empty(),
        _ => false,
    }
}
