//! Discord's limits on messages and modals, which are stricter than its OpenAPI file.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{list, text};

pub type Checked = Result<(), String>;

pub fn require(holds: bool, rule: &str) -> Checked {
    if holds { Ok(()) } else { Err(rule.into()) }
}

/// Counted in UTF-16 units, the stricter reading of "characters".
pub fn length(name: &str, value: &Value, allowed: RangeInclusive<usize>) -> Result<usize, String> {
    let length = text(value).encode_utf16().count();
    require(
        allowed.contains(&length),
        &format!("{name} has length {length}, not {allowed:?}"),
    )?;
    Ok(length)
}

pub fn message(body: &Value) -> Checked {
    let content = length("content", &body["content"], 0..=2000)?;
    let (embeds, rows) = (list(&body["embeds"]), list(&body["components"]));
    require(
        content + embeds.len() + rows.len() > 0,
        "the message is empty",
    )?;
    require(embeds.len() <= 10, "more than 10 embeds")?;
    let total: usize = embeds.iter().map(embed).sum::<Result<_, _>>()?;
    require(total <= 6000, "more than 6000 characters in embeds")?;
    for kind in ["users", "roles"] {
        let allowed = &body["allowed_mentions"];
        let both =
            list(&allowed["parse"]).contains(&json!(kind)) && !list(&allowed[kind]).is_empty();
        require(!both, "allowed_mentions both parses and lists a kind")?;
    }
    buttons(rows)
}

fn embed(embed: &Value) -> Result<usize, String> {
    let mut total = length("title", &embed["title"], 0..=256)?
        + length("description", &embed["description"], 0..=4096)?
        + length("footer", &embed["footer"]["text"], 0..=2048)?
        + length("author", &embed["author"]["name"], 0..=256)?;
    require(list(&embed["fields"]).len() <= 25, "more than 25 fields")?;
    for field in list(&embed["fields"]) {
        total += length("field name", &field["name"], 1..=256)?;
        total += length("field value", &field["value"], 1..=1024)?;
    }
    require(total > 0, "an embed is empty")?;
    Ok(total)
}

fn buttons(rows: &[Value]) -> Checked {
    require(rows.len() <= 5, "more than 5 rows")?;
    let mut ids = HashSet::new();
    for row in rows {
        let buttons = list(&row["components"]);
        require(
            row["type"] == 1 && (1..=5).contains(&buttons.len()),
            "a row holds 1 to 5 buttons",
        )?;
        for button in buttons {
            let style = button["style"].as_u64().unwrap_or(0);
            require(
                button["type"] == 2 && (1..=4).contains(&style),
                "not a button with a custom_id",
            )?;
            length("label", &button["label"], 0..=80)?;
            length("custom_id", &button["custom_id"], 1..=100)?;
            require(
                ids.insert(text(&button["custom_id"])),
                "a custom_id is used twice",
            )?;
        }
    }
    Ok(())
}

pub fn modal(modal: &Value) -> Checked {
    length("modal title", &modal["title"], 1..=45)?;
    length("custom_id", &modal["custom_id"], 1..=100)?;
    require(
        (1..=5).contains(&list(&modal["components"]).len()),
        "a modal holds 1 to 5 components",
    )?;
    for row in list(&modal["components"]) {
        let [input] = list(&row["components"]) else {
            return Err("a row holds one input".into());
        };
        require(input["type"] == 4, "not a text input")?;
        length("input label", &input["label"], 1..=45)?;
        length("placeholder", &input["placeholder"], 0..=100)?;
        length("custom_id", &input["custom_id"], 1..=100)?;
    }
    Ok(())
}

pub fn suggestions(data: &Value) -> Checked {
    require(
        data["choices"].is_array() && list(&data["choices"]).len() <= 25,
        "not up to 25 choices",
    )?;
    list(&data["choices"])
        .iter()
        .try_for_each(|it| length("name", &it["name"], 1..=100).map(drop))
}
