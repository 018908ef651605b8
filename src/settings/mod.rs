//! The settings, checked once. `config.example.toml` describes each.

mod dotenv;
mod file;
mod names;
mod sources;

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
pub use file::save;
use secrecy::{ExposeSecret, SecretString};
use sources::Sources;
use tracing::Level;
use url::Url;

use crate::clock::{DAY, parse_duration};
use crate::discord::PortalSettings;
use crate::discord::gateway::Shards;
use crate::ids::ServerId;
use crate::store::{Location, Store};

pub const DEFAULT_FILE: &str = "config.toml";

pub struct Settings {
    /// Empty if none is set.
    pub token: SecretString,
    /// Worth saying, since an old token in `.env` wins over a new one in the file.
    pub token_place: String,
    pub test_server: Option<ServerId>,
    pub database: Location,
    pub idle_timeout: Duration,
    /// Interactions a second for one user; 0 is off.
    pub rate_limit: u32,
    /// Whether members may guess by typing.
    pub chat: bool,
    pub shards: Option<Shards>,
    /// Where to take interactions over HTTP.
    pub endpoint: Option<SocketAddr>,
    pub listen: Option<SocketAddr>,
    pub log_level: Level,
    pub json_logs: bool,
    /// Scheme, host and port.
    pub discord_api_url: String,
    /// What is odd about the settings, though they can be used.
    pub warnings: Vec<String>,
}

impl Settings {
    /// The settings of a command that needs a token.
    pub fn load(config: Option<&Path>) -> Result<Self> {
        let settings = Self::load_without_token(config)?;
        if settings.has_token() {
            Ok(settings)
        } else {
            Err(no_token(config))
        }
    }

    pub fn load_without_token(config: Option<&Path>) -> Result<Self> {
        match config.filter(|path| matches!(path.try_exists(), Ok(false))) {
            Some(path) => bail!("{}: there is no such file", path.display()),
            None => Self::load_so_far(config),
        }
    }

    pub fn has_token(&self) -> bool {
        !self.token.expose_secret().is_empty()
    }

    pub fn portal_settings(&self) -> PortalSettings {
        PortalSettings {
            chat: self.chat,
            endpoint: self.endpoint.is_some(),
        }
    }

    /// Whatever is set, though the settings file may be still to be made.
    pub fn load_so_far(config: Option<&Path>) -> Result<Self> {
        let mut sources = Sources::load(config.unwrap_or(Path::new(DEFAULT_FILE)))?;
        let test_server = sources.get("test_server", "a server's id, all digits", server)?;
        let database = database(&mut sources)?;
        let idle_timeout = sources.get("idle_timeout", "a time from 1s to 365d, like 24h", idle)?;
        let rate_limit = sources.get("rate_limit", "a whole number; 0 is off", parse)?;
        let chat = sources.get("chat", "true or false", flag)?;
        let shards = sources.get(
            "shards",
            r#"like "0-1/4" or "2/4", counting from 0"#,
            shards,
        )?;
        let listen = sources.get(
            "listen",
            "an address and a port, like 127.0.0.1:9100",
            address,
        )?;
        let endpoint = sources.get(
            "endpoint",
            "an address and a port, like 127.0.0.1:8080",
            address,
        )?;
        if endpoint.is_some_and(|it| it.port() != 0) && endpoint == listen {
            bail!("`endpoint` and `listen` need a port each, since /metrics must not be public");
        }
        let log_level = sources.get("log_level", "error, warn, info or debug", level)?;
        let json_logs = sources.get("log_format", "text or json", is_json)?;
        let api = sources.get(
            "discord_api_url",
            "like http://127.0.0.1:8080, no path",
            origin,
        )?;
        let token = sources.get("token", "the bot's token and nothing else", token)?;
        Ok(Self {
            token: token.unwrap_or_default(),
            token_place: sources.place("token").unwrap_or_default(),
            test_server,
            database,
            idle_timeout: idle_timeout.unwrap_or(DAY),
            rate_limit: rate_limit.unwrap_or(30),
            chat: chat.unwrap_or(false),
            shards,
            endpoint,
            listen,
            log_level: log_level.unwrap_or(Level::INFO),
            json_logs: json_logs.unwrap_or(false),
            discord_api_url: api.unwrap_or("https://discord.com".into()),
            warnings: sources.warnings,
        })
    }
}

const DATABASE_URL: &str = "sqlite://PATH with no ?options, or postgres://USER:PASSWORD@HOST/NAME, with any / ? # \
    in the password percent-encoded";

/// The database that is set, unless the games are in the one that release 0.1.0 took it for.
fn database(sources: &mut Sources) -> Result<Location> {
    let default = || Location::Sqlite(sources.folder.join("hilo.db"));
    let meant = sources.get_at("database_url", DATABASE_URL, Location::parse);
    let Some(place) = sources.place("database_url") else {
        sources.warnings.extend(sources.foreign_database.as_ref().map(|place| {
            format!("{place} is ignored, so the games go to SQLite. To use that database, set HILO_DATABASE_URL")
        }));
        return Ok(default());
    };
    let former = match &sources.former_database {
        Some((url, folder)) => Location::parse(url, folder),
        None => Some(default()),
    };
    let same = |former: &Location| matches!(&meant, Ok(Some(meant)) if meant.is_same_file(former));
    match former.filter(|former| !same(former) && Store::is_from_first_release(former)) {
        Some(former) => {
            sources.warnings.push(format!(
                "{place} is not followed: release 0.1.0 misread it and kept the games in the \
                 {former}, so that is still used. To follow it, stop Hilo and move that file"
            ));
            Ok(former)
        }
        None => Ok(meant?.unwrap_or_else(default)),
    }
}

fn parse<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

fn flag(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

fn server(text: &str) -> Option<ServerId> {
    parse(text).filter(|&id| id > 0).map(ServerId)
}

fn idle(text: &str) -> Option<Duration> {
    parse_duration(text).filter(|&idle| idle <= DAY * 365)
}

fn address(text: &str) -> Option<SocketAddr> {
    text.to_socket_addrs().ok()?.next()
}

fn level(text: &str) -> Option<Level> {
    let levels = [Level::ERROR, Level::WARN, Level::INFO, Level::DEBUG];
    levels
        .into_iter()
        .find(|level| level.as_str().eq_ignore_ascii_case(text))
}

fn is_json(text: &str) -> Option<bool> {
    let format = text.to_lowercase();
    (format == "json" || format == "text").then(|| format == "json")
}

/// A token has no spaces or quotes of its own, so those come from pasting.
pub fn token(text: &str) -> Option<SecretString> {
    let pasted = |c: char| c.is_whitespace() || "\"'\u{feff}\u{200b}".contains(c);
    let mut words = text
        .split(pasted)
        .filter(|word| !word.is_empty())
        .peekable();
    words.next_if(|word| word.eq_ignore_ascii_case("bot"));
    let token: String = words.collect();
    (!token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic())).then(|| token.into())
}

fn no_token(config: Option<&Path>) -> anyhow::Error {
    let path = config.unwrap_or(Path::new(DEFAULT_FILE)).display();
    let misnamed = [path.to_string(), ".env".into()]
        .into_iter()
        .find(|name| Path::new(&format!("{name}.txt")).exists())
        .map(|name| format!("\nThere is a {name}.txt here: rename it to {name}."));
    anyhow!(
        "no bot token is set.\n\
         Get one at https://discord.com/developers/applications (your application, Bot, Reset Token),\n\
         then run `hilo setup`. Or set DISCORD_TOKEN, in the environment or in a .env file in the current folder,\n\
         or `token` in {path} (a copy of config.example.toml).{}\n\
         `hilo play secret` needs no token.",
        misnamed.unwrap_or_default()
    )
}

fn shards(text: &str) -> Option<Shards> {
    let (ours, total) = text.split_once('/')?;
    let (first, last) = ours.split_once('-').unwrap_or((ours, ours));
    let [first, last, total] = [first, last, total].map(|part| part.trim().parse::<u32>().ok());
    let (first, last, total) = (first?, last?, total?);
    (first <= last && last < total).then_some(Shards {
        ours: first..=last,
        total,
    })
}

fn origin(text: &str) -> Option<String> {
    let url = Url::parse(text).ok()?;
    let origin = url.origin().ascii_serialization();
    (matches!(url.scheme(), "http" | "https") && url.as_str() == format!("{origin}/"))
        .then_some(origin)
}
