//! Registering the slash commands. If that fails, the bot serves with those that Discord has.

use std::time::Duration;

use serde_json::{Map, Value};
use tracing::{info, warn};

use super::rest::{Application, code};
use super::{Definition, Rest, RestError};
use crate::i18n::{Language, Locale};
use crate::ids::ServerId;
use crate::retry::Backoff;

const RETRY: Backoff = Backoff {
    first: Duration::from_secs(5),
    factor: 2,
    longest: Duration::from_mins(10),
};

/// The type of the command that Discord creates when Activities are switched on. A list without it
/// is refused.
const ENTRY_POINT: u8 = 4;

pub struct Registration<'a> {
    rest: &'a Rest,
    application: &'a Application,
    /// `None` is everywhere.
    server: Option<ServerId>,
    commands: Vec<Value>,
}

impl<'a> Registration<'a> {
    pub fn new(
        rest: &'a Rest,
        application: &'a Application,
        server: Option<ServerId>,
        mut commands: Vec<Definition>,
        load: fn(Locale) -> Language,
    ) -> Self {
        commands.sort_by_key(|command| command.reach);
        // Each language is dropped again at once, so that those that nobody uses take no memory.
        let build = |locale| {
            let lang = &load(locale);
            let build = |command: &Definition| match server {
                Some(_) => command.build(lang),
                None => command.build_global(lang, application.allows_user_install()),
            };
            Vec::from_iter(
                commands
                    .iter()
                    .flat_map(|it| serde_json::to_value(build(it))),
            )
        };
        let mut commands = build(Locale::default());
        for locale in Locale::all().filter(|&it| it != Locale::default()) {
            add_translations(&mut commands, &build(locale), locale, "description");
        }
        Self {
            rest,
            application,
            server,
            commands,
        }
    }

    /// Replaces Discord's list with ours, unless they are the same.
    pub async fn send(&self) -> Result<(), RestError> {
        let known = self.rest.commands(self.application, self.server).await?;
        let (kept, known): (Vec<_>, Vec<_>) = known
            .into_iter()
            .partition(|command| command["type"] == ENTRY_POINT);
        if self.outline(&known) == self.outline(&self.commands) {
            return Ok(());
        }
        let all = [&self.commands[..], &kept].concat();
        self.rest
            .set_commands(self.application, self.server, &all)
            .await
    }

    /// Makes the first attempt. Gives the later ones, to run beside the bot if they are needed.
    pub async fn start(self) -> impl Future<Output = ()> {
        if let Some(server) = self.server {
            info!("registering the commands in test server {server} only");
        } else if !self.application.allows_user_install() {
            info!("user install is off in the Developer Portal: registering for servers only");
        }
        let (mut failures, mut next_try) = (1, self.attempt(1).await);
        async move {
            while let Some(wait) = next_try {
                tokio::time::sleep(wait).await;
                failures += 1;
                next_try = self.attempt(failures).await;
            }
        }
    }

    /// Gives the wait until the next attempt, if there is to be one.
    async fn attempt(&self, number: u32) -> Option<Duration> {
        let error = self.send().await.err()?;
        let capped = error.has_code(code::TOO_MANY_COMMANDS_TODAY);
        let asked = error
            .retry_after()
            .or(capped.then_some(Duration::from_hours(1)));
        let wait = (error.is_transient() || capped).then(|| RETRY.wait(number, asked));
        let fix = match (wait, self.server, error.status()) {
            (Some(wait), ..) => {
                let wait = humantime::format_duration(Duration::from_secs(wait.as_secs()));
                let cap = if capped {
                    "Discord allows 200 new commands a day. "
                } else {
                    ""
                };
                format!("{cap}Nothing needs doing; Hilo tries again in {wait}")
            }
            (None, Some(_), Some(403 | 404)) => {
                "Check the id in test_server and invite the bot there first, then restart".into()
            }
            (None, ..) => "Check the application's Installation page in the Developer Portal, \
                           then restart. If that is in order, this release may be too old"
                .into(),
        };
        warn!("cannot register the commands, so those that Discord has stay: {error}. {fix}");
        wait
    }

    /// What decides how commands look and work, by name. Discord adds ids and leaves out defaults.
    fn outline(&self, commands: &[Value]) -> Map<String, Value> {
        let outline = |command: &Value| {
            let mut fields = essentials(command);
            let added = [
                "id",
                "application_id",
                "guild_id",
                "version",
                "dm_permission",
                "default_permission",
            ];
            let global_only = ["contexts", "integration_types"];
            fields.retain(|key, value| {
                let key = &key.as_str();
                let is_default = *key == "type" && *value == 1;
                !(added.contains(key)
                    || is_default
                    || (self.server.is_some() && global_only.contains(key)))
            });
            (command["name"].to_string(), fields.into())
        };
        commands.iter().map(outline).collect()
    }
}

/// Adds a `field` of each of the `translated` entries to the English one, and so on for their options
/// and choices. A choice is known by its value, so its name is translated too.
fn add_translations(english: &mut [Value], translated: &[Value], locale: Locale, field: &str) {
    for (entry, translated) in english.iter_mut().zip(translated) {
        if entry[field] != translated[field] {
            entry[format!("{field}_localizations")][locale.code()] = translated[field].clone();
        }
        for (list, field) in [("options", "description"), ("choices", "name")] {
            let inner = entry.get_mut(list).and_then(Value::as_array_mut);
            if let Some((inner, translated)) = inner.zip(translated[list].as_array()) {
                add_translations(inner, translated, locale, field);
            }
        }
    }
}

/// An object without the fields that are null, false or empty, at any depth.
fn essentials(object: &Value) -> Map<String, Value> {
    let field = |(key, value): (&String, &Value)| {
        let value = match value {
            Value::Null | Value::Bool(false) => return None,
            Value::Object(fields) if fields.is_empty() => return None,
            Value::Array(items) if items.is_empty() => return None,
            Value::Array(items) if items[0].is_object() => items.iter().map(essentials).collect(),
            other => other.clone(),
        };
        Some((key.clone(), value))
    };
    object
        .as_object()
        .into_iter()
        .flatten()
        .filter_map(field)
        .collect()
}
