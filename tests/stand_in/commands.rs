//! Registering slash commands, and typing one.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::limits::{Checked, length, require};
use super::{SERVER, State, User, list, may, payloads, snowflake, text};

pub fn check(commands: &Value, global: bool, user_install: bool) -> Checked {
    require(
        commands.is_array() && list(commands).len() <= 100,
        "not a list of up to 100",
    )?;
    check_level(list(commands))?;
    for command in list(commands) {
        require(
            size(command)? <= 8000,
            "a command has more than 8000 characters",
        )?;
        let (installs, contexts) = (
            list(&command["integration_types"]),
            list(&command["contexts"]),
        );
        let on_users = installs.contains(&json!(1));
        require(
            global || installs.len() + contexts.len() == 0,
            "contexts are for global commands",
        )?;
        require(
            user_install || !on_users,
            "user install is not enabled for the application",
        )?;
        require(
            on_users || !contexts.contains(&json!(2)),
            "context 2 needs user install",
        )?;
    }
    Ok(())
}

pub const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi \
    sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

/// What a command, an option or a choice counts toward a command's size: each field's longest
/// translation. Every translation is held to the field's own limit.
fn size(entry: &Value) -> Result<usize, String> {
    let mut size = text(&entry["value"]).len();
    for field in ["name", "description"] {
        let mut longest = length(field, &entry[field], 0..=100)?;
        for (locale, translated) in entry[format!("{field}_localizations")]
            .as_object()
            .into_iter()
            .flatten()
        {
            require(
                LOCALES.split(' ').any(|known| known == locale),
                "an unknown locale",
            )?;
            longest = longest.max(length(
                &format!("{locale}: {translated}"),
                translated,
                1..=100,
            )?);
        }
        size += longest;
    }
    let inner = list(&entry["options"])
        .iter()
        .chain(list(&entry["choices"]));
    Ok(size + inner.map(self::size).sum::<Result<usize, _>>()?)
}

fn check_level(entries: &[Value]) -> Checked {
    let mut names = HashSet::new();
    for entry in entries {
        let name = text(&entry["name"]);
        length("name", &entry["name"], 1..=32)?;
        length("description", &entry["description"], 1..=100)?;
        let allowed = |c: char| c.is_lowercase() || c.is_numeric() || "-_'".contains(c);
        require(
            name.chars().all(allowed) && names.insert(name),
            &format!("bad name {name}"),
        )?;
        let options = list(&entry["options"]);
        require(
            options.len() <= 25 && list(&entry["choices"]).len() <= 25,
            "more than 25",
        )?;
        require(
            options.is_sorted_by_key(|o| o["required"] != true),
            "required options come first",
        )?;
        check_level(options)?;
    }
    Ok(())
}

/// The `data` of `/name subcommand option:value option:"two words"`. Panics if the user's client
/// would not offer that. Values are not held to their bounds, since a client may be out of date.
pub fn typed(state: &State, user: &User, line: &str) -> Value {
    let mut quoted = false;
    let gap = |c| {
        quoted ^= c == '"';
        c == ' ' && !quoted
    };
    let words: Vec<_> = line.trim_start_matches('/').split(gap).collect();
    let registered = [Some(SERVER), None]
        .into_iter()
        .filter_map(|scope| state.commands.get(&scope));
    let command = named(registered.flatten(), words[0]);
    for (field, value) in [
        ("contexts", user.place.context()),
        ("integration_types", user.place.install()),
    ] {
        assert!(
            command[field].is_null() || list(&command[field]).contains(&json!(value)),
            "{line} is not offered here"
        );
    }
    let needs: u64 = text(&command["default_member_permissions"])
        .parse()
        .unwrap_or(may::VIEW);
    assert!(
        user.permissions & needs == needs,
        "{line} is not offered to this user"
    );

    let options = if list(&command["options"])
        .iter()
        .any(|option| option["type"] == 1)
    {
        let subcommand = named(list(&command["options"]), words[1]);
        vec![json!({ "type": 1, "name": words[1], "options": options(subcommand, &words[2..]) })]
    } else {
        options(command, &words[1..])
    };
    let all = options
        .iter()
        .chain(options.iter().flat_map(|option| list(&option["options"])));
    let users = all
        .filter(|option| option["type"] == 6)
        .map(|option| text(&option["value"]));
    let users: Value = users
        .map(|id| (id, payloads::user(id.parse().unwrap())))
        .collect();
    json!({
        "id": snowflake().to_string(), "type": 1, "name": words[0], "options": options,
        "resolved": { "users": users },
    })
}

fn named<'a>(entries: impl IntoIterator<Item = &'a Value>, name: &str) -> &'a Value {
    let found = entries.into_iter().find(|entry| entry["name"] == name);
    found.unwrap_or_else(|| panic!("{name} is not registered"))
}

fn options(command: &Value, words: &[&str]) -> Vec<Value> {
    let option = |word: &&str| {
        let (name, value) = word.split_once(':').expect("option:value");
        let kind = &named(list(&command["options"]), name)["type"];
        let value = match kind.as_u64() {
            Some(4) => {
                json!(
                    value
                        .parse::<i64>()
                        .ok()
                        .filter(|n| n.abs() < 1 << 53)
                        .expect("an integer")
                )
            }
            Some(5) => json!(value.eq_ignore_ascii_case("true")),
            _ => json!(value.trim_matches('"')),
        };
        json!({ "type": kind, "name": name, "value": value })
    };
    words.iter().map(option).collect()
}
