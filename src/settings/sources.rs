//! Where settings come from: the settings file, `.env` and the environment.
//!
//! No error here quotes a value or a line, since any of them may hold the token.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Result, anyhow, bail};
use toml::Spanned;

/// A setting's key in the file, and its variable.
type Names = (&'static str, &'static str);

const NAMES: [Names; 10] = [
    ("token", "DISCORD_TOKEN"),
    ("test_server", "HILO_TEST_SERVER"),
    ("database_url", "HILO_DATABASE_URL"),
    ("idle_timeout", "HILO_IDLE_TIMEOUT"),
    ("rate_limit", "HILO_RATE_LIMIT"),
    ("shards", "HILO_SHARDS"),
    ("listen", "HILO_LISTEN"),
    ("log_level", "HILO_LOG_LEVEL"),
    ("log_format", "HILO_LOG_FORMAT"),
    ("discord_api_url", "HILO_DISCORD_API_URL"),
];

/// A setting as it was written.
struct Entry {
    value: String,
    /// Such as "config.toml:3: rate_limit".
    place: String,
    /// Where its relative paths start.
    folder: PathBuf,
}

/// The value that wins for each key. An empty value counts as none.
#[derive(Default)]
pub struct Sources {
    entries: BTreeMap<&'static str, Entry>,
    /// The settings file's folder.
    pub folder: PathBuf,
}

impl Sources {
    pub fn load(config: Option<&Path>) -> Result<Self> {
        let path = config.unwrap_or(Path::new("config.toml"));
        let folder = path.parent().map(Path::to_owned).unwrap_or_default();
        let mut sources = Self { folder, ..Self::default() };
        match read(path)? {
            Some(text) => sources.add_toml(path, &text)?,
            None if config.is_some() => bail!("{}: there is no such file", path.display()),
            None => {}
        }
        if let Some(text) = read(Path::new(".env"))? {
            sources.add_dotenv(&text)?;
        }
        sources.add_environment()?;
        Ok(sources)
    }

    /// The setting `key`, if it is set. `expected` completes "… must be".
    pub fn get<T>(
        &self,
        key: &str,
        expected: &str,
        parse: fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        self.get_at(key, expected, |text, _| parse(text))
    }

    /// The same for a value with a path in it: `parse` is told where that starts.
    pub fn get_at<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl FnOnce(&str, &Path) -> Option<T>,
    ) -> Result<Option<T>> {
        let parse = |entry: &Entry| {
            if entry.value.contains(char::REPLACEMENT_CHARACTER) {
                bail!("{} holds bytes that are not UTF-8; save it as UTF-8", entry.place);
            }
            parse(&entry.value, &entry.folder)
                .ok_or_else(|| anyhow!("{} must be {expected}", entry.place))
        };
        self.entries.get(key).map(parse).transpose()
    }

    /// Where the setting `key` was read.
    pub fn place(&self, key: &str) -> Option<String> {
        Some(self.entries.get(key)?.place.clone())
    }

    fn set(&mut self, key: &'static str, value: &str, place: String, folder: PathBuf) {
        let value = value.trim().trim_matches(['"', '\'', '“', '”', '‘', '’']).trim().to_owned();
        if !value.is_empty() {
            self.entries.insert(key, Entry { value, place, folder });
        }
    }

    fn add_toml(&mut self, path: &Path, text: &str) -> Result<()> {
        let at = |offset: usize| {
            let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            format!("{}:{line}", path.display())
        };
        let table: BTreeMap<Spanned<String>, toml::Value> =
            toml::from_str(text).map_err(|error| {
                let at = at(error.span().map_or(0, |span| span.start));
                let cause = error.message().trim();
                anyhow!(
                    "{at}: {cause}. Write each setting once, as key = \"value\", in straight quotes"
                )
            })?;
        for (name, value) in table {
            let at = at(name.span().start);
            let Some(&(key, _)) = NAMES.iter().find(|(key, _)| key == name.get_ref()) else {
                bail!("{at}: {}", unknown(name.get_ref(), |(key, _)| key));
            };
            let value = match value {
                toml::Value::String(text) => text,
                toml::Value::Integer(number) => number.to_string(),
                _ => bail!("{at}: {key} must be text in quotes, or a whole number"),
            };
            self.set(key, &value, format!("{at}: {key}"), self.folder.clone());
        }
        Ok(())
    }

    fn add_environment(&mut self) -> Result<()> {
        for (key, variable) in NAMES {
            if let Some(value) = env::var_os(variable) {
                self.set(key, &value.to_string_lossy(), variable.into(), PathBuf::new());
            }
        }
        // Only a near miss is a mistake: Kubernetes, for one, sets HILO_PORT for a service.
        for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
            let meant = nearest(&name).filter(|(_, variable)| env::var_os(variable).is_none());
            if name.to_uppercase().starts_with("HILO_") && meant.is_some() {
                bail!("in the environment: {}", unknown(&name, |(_, variable)| variable));
            }
        }
        Ok(())
    }

    /// `NAME=value` lines, taken literally: a password may hold `$` and a token may follow `Bot `.
    /// That rules out `dotenvy`, which expands the one, refuses the other and quotes bad lines.
    fn add_dotenv(&mut self, text: &str) -> Result<()> {
        for (line, number) in text.split('\n').map(str::trim).zip(1..) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let Some((name, value)) = line.strip_prefix("export ").unwrap_or(line).split_once('=')
            else {
                bail!(".env:{number}: write each setting as NAME=value");
            };
            let name = name.trim();
            let value =
                value.split(" #").next().and_then(|v| v.split("\t#").next()).unwrap_or(value);
            let upper = name.to_uppercase();
            if let Some(&(key, _)) = NAMES.iter().find(|&&(_, variable)| variable == name) {
                self.set(key, value, format!(".env:{number}: {name}"), PathBuf::new());
            } else if upper.starts_with("HILO_") || upper == "DISCORD_TOKEN" {
                // Other names may be another program's.
                bail!(".env:{number}: {}", unknown(name, |(_, variable)| variable));
            }
        }
        Ok(())
    }
}

/// The setting that `name` is, or is a slip for.
fn nearest(name: &str) -> Option<Names> {
    let lower = name.to_lowercase();
    let distance = |known: &str| strsim::damerau_levenshtein(&lower, &known.to_lowercase());
    let distances = NAMES.map(|names| (distance(names.0).min(distance(names.1)), names));
    distances.into_iter().min().filter(|&(distance, _)| distance <= 3).map(|(_, names)| names)
}

/// Names the setting that was probably meant. `spell` picks its key or its variable.
fn unknown(name: &str, spell: fn(Names) -> &'static str) -> String {
    match nearest(name).map(spell) {
        Some(meant) => format!("unknown setting `{name}`; did you mean `{meant}`?"),
        None => {
            // Anything long may be a token in the wrong place.
            let name = if name.len() <= 20 { format!(" {name:?}") } else { String::new() };
            format!("unknown setting{name}; the settings are {}", NAMES.map(spell).join(", "))
        }
    }
}

/// The file's text, however Notepad or PowerShell saved it or a browser copied it. `None` if there
/// is no such file.
fn read(path: &Path) -> Result<Option<String>> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => bail!("{}: {error}", path.display()),
    };
    // A BOM decides the encoding, and bad bytes become U+FFFD.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Some(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")))
}
