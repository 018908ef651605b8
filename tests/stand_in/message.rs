//! A message as people see it.

use std::time::Instant;

use serde_json::{Value, json};

use super::{State, list, text};

#[derive(Debug, Clone)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    /// The only user who sees it.
    pub private_to: Option<u64>,
    /// `content`, `embeds` and `components`.
    pub body: Value,
    /// The `content` that it was posted with.
    pub first_content: String,
    /// The mentions that notified someone, as written.
    pub pings: Vec<String>,
    /// When it was posted and each time it was edited, including the jumps of the test's clock.
    pub written: Vec<Instant>,
    /// The "thinking…" placeholder of a deferred command.
    pub loading: bool,
}

impl Message {
    pub fn title(&self) -> &str {
        text(&self.body["embeds"][0]["title"])
    }

    /// All that it shows, with disabled buttons in round brackets.
    pub fn text(&self) -> String {
        let mut lines = vec![text(&self.body["content"]).to_owned()];
        for embed in list(&self.body["embeds"]) {
            let fields = list(&embed["fields"])
                .iter()
                .flat_map(|f| [&f["name"], &f["value"]]);
            let parts = [&embed["title"], &embed["description"]]
                .into_iter()
                .chain(fields);
            lines.extend(
                parts
                    .chain([&embed["footer"]["text"]])
                    .map(|part| text(part).to_owned()),
            );
        }
        let label = |button: &Value| match button["disabled"].as_bool() {
            Some(true) => format!("({})", text(&button["label"])),
            _ => format!("[{}]", text(&button["label"])),
        };
        for row in list(&self.body["components"]) {
            lines.push(
                list(&row["components"])
                    .iter()
                    .map(label)
                    .collect::<Vec<_>>()
                    .join(" "),
            );
        }
        lines.retain(|line| !line.is_empty());
        lines.join("\n")
    }

    /// The label and `custom_id` of each button that can be pressed.
    pub fn buttons(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = list(&self.body["components"])
            .iter()
            .flat_map(|row| list(&row["components"]));
        all.filter(|b| b["disabled"] != true)
            .map(|b| (text(&b["label"]), text(&b["custom_id"])))
    }

    pub fn labels(&self) -> Vec<&str> {
        self.buttons().map(|(label, _)| label).collect()
    }

    /// Sets the fields that `body` has.
    pub(super) fn write(&mut self, body: &Value, now: Instant) {
        for field in ["content", "embeds", "components"] {
            if let Some(value) = body.get(field) {
                self.body[field] = value.clone();
            }
        }
        self.pings.extend(pings(body));
        self.written.push(now);
        self.loading = false;
    }
}

/// Only `content` pings, and only as far as `allowed_mentions` lets it.
fn pings(body: &Value) -> Vec<String> {
    let (content, allowed) = (text(&body["content"]), &body["allowed_mentions"]);
    let parsed = |kind| allowed.is_null() || list(&allowed["parse"]).contains(&json!(kind));
    let mentions = content
        .split("<@")
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.0));
    let notifies = |mention: &&str| {
        let (kind, id) = mention
            .strip_prefix('&')
            .map_or(("users", *mention), |id| ("roles", id));
        parsed(kind) || list(&allowed[kind]).contains(&json!(id))
    };
    let everyone = ["@everyone", "@here"]
        .into_iter()
        .filter(|all| content.contains(all) && parsed("everyone"));
    mentions
        .filter(notifies)
        .map(|id| format!("<@{id}>"))
        .chain(everyone.map(String::from))
        .collect()
}

impl State {
    pub(super) fn create_message(
        &mut self,
        channel: u64,
        private_to: Option<u64>,
        body: &Value,
    ) -> u64 {
        let mut message = Message {
            id: self.clock.snowflake(),
            channel,
            private_to,
            body: json!({ "content": "", "embeds": [], "components": [] }),
            first_content: text(&body["content"]).into(),
            pings: Vec::new(),
            written: Vec::new(),
            loading: false,
        };
        message.write(body, self.clock.instant());
        self.messages.entry(message.id).or_insert(message).id
    }

    /// What everyone sees in a channel, oldest first.
    pub fn public_in(&self, channel: u64) -> Vec<Message> {
        let shown = self
            .messages
            .values()
            .filter(|m| m.channel == channel && m.private_to.is_none());
        let mut shown: Vec<_> = shown.cloned().collect();
        shown.sort_by_key(|message| message.id);
        shown
    }
}
