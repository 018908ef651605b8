//! Where settings come from: the settings file, `.env` and the environment.
//!
//! No error here quotes a value or a line, since any of them may hold the token.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Result, anyhow, bail};
use toml::Spanned;

use super::dotenv;
use super::names::{FROM_FILE, NAMES, key_of, nearest_file, nearest_first, nearest_later, unknown};

const BACKSLASH: &str = "a backslash starts an escape between double quotes. Put the value in \
    single quotes, like 'sqlite://C:\\Users\\ann\\games.db'";

/// A setting as it was written.
struct Entry {
    /// An error says why it cannot be what was meant.
    value: Result<String, String>,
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
    /// What release 0.1.0, which misread some forms, took for `database_url`, and its folder.
    pub former_database: Option<(String, PathBuf)>,
    /// Where the `DATABASE_URL` of other programs is set, if it is.
    pub foreign_database: Option<String>,
    pub warnings: Vec<String>,
}

impl Sources {
    pub fn load(path: &Path) -> Result<Self> {
        let folder = path.parent().map(Path::to_owned).unwrap_or_default();
        let mut sources = Self {
            folder,
            ..Self::default()
        };
        if let Some(text) = read(path)? {
            sources.add_toml(path, &text)?;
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
        let parse = |Entry {
                         value,
                         place,
                         folder,
                     }: &Entry| {
            let value = value.as_ref().map_err(|cause| anyhow!("{place} {cause}"))?;
            if value.contains(char::REPLACEMENT_CHARACTER) {
                bail!("{place} holds bytes that are not UTF-8; save it as UTF-8");
            }
            parse(value, folder).ok_or_else(|| anyhow!("{place} must be {expected}"))
        };
        self.entries.get(key).map(parse).transpose()
    }

    /// Where the setting `key` was read.
    pub fn place(&self, key: &str) -> Option<String> {
        Some(self.entries.get(key)?.place.clone())
    }

    fn set(
        &mut self,
        key: &'static str,
        value: Result<&str, String>,
        place: String,
        folder: &Path,
    ) {
        let value = value.map(|value| unquoted(value).to_owned());
        if value.as_deref() != Ok("") {
            self.entries.insert(
                key,
                Entry {
                    value,
                    place,
                    folder: folder.into(),
                },
            );
        }
    }

    fn note_former(&mut self, key: &str, value: &str, folder: &Path) {
        if key == "database_url" && !unquoted(value).is_empty() {
            self.former_database = Some((unquoted(value).into(), folder.into()));
        }
    }

    fn add_toml(&mut self, path: &Path, text: &str) -> Result<()> {
        let line_of = |offset| {
            text.bytes()
                .take(offset)
                .filter(|&byte| byte == b'\n')
                .count()
        };
        let at = |offset| format!("{}:{}", path.display(), 1 + line_of(offset));
        let table: BTreeMap<Spanned<String>, toml::Value> =
            toml::from_str(text).map_err(|error| {
                let offset = error.span().map_or(0, |span| span.start);
                let line = text.lines().nth(line_of(offset)).unwrap_or_default();
                if line
                    .split('"')
                    .nth(1)
                    .is_some_and(|quoted| quoted.contains('\\'))
                {
                    return anyhow!("{}: {BACKSLASH}", at(offset));
                }
                let (at, cause) = (at(offset), error.message().trim());
                anyhow!(
                    "{at}: {cause}. Write each setting once, as key = \"value\", in straight quotes"
                )
            })?;
        let folder = self.folder.clone();
        for (name, value) in table {
            let at = at(name.span().start);
            let Some(&(key, _)) = NAMES.iter().find(|(key, _)| key == name.get_ref()) else {
                bail!("{at}: {}", unknown(name.get_ref(), |(key, _)| key));
            };
            let value = match value {
                toml::Value::String(text) => text,
                toml::Value::Integer(number) => number.to_string(),
                toml::Value::Boolean(flag) if key == "chat" => flag.to_string(),
                _ => bail!("{at}: {key} must be text in quotes, or a whole number"),
            };
            self.note_former(key, &value, &folder);
            // "C:\temp\new.db" is valid TOML, for a name with a tab and a line break in it.
            let misread = key == "database_url" && value.trim().contains(char::is_control);
            let value = if misread {
                Err(format!("is misread: {BACKSLASH}"))
            } else {
                Ok(&*value)
            };
            self.set(key, value, format!("{at}: {key}"), &folder);
        }
        Ok(())
    }

    fn add_dotenv(&mut self, text: &str) -> Result<()> {
        let mut lines: Vec<_> = text.split('\n').map(str::trim).zip(1..).collect();
        // The files come first, so that a variable with the value itself wins.
        lines.sort_by_key(|(line, _)| {
            !dotenv::split(line).is_some_and(|(name, _)| name.ends_with("_FILE"))
        });
        for (line, number) in lines {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let Some((name, value)) = dotenv::split(line) else {
                bail!(".env:{number}: write each setting as NAME=value");
            };
            if let Some((name, value)) =
                line.strip_prefix("export ").unwrap_or(line).split_once('=')
            {
                let key = key_of(name.trim()).unwrap_or_default();
                self.note_former(key, dotenv::before_hash(value), Path::new(""));
            }
            let upper = name.to_uppercase();
            if self.add_variable(name, check_comment(value), format!(".env:{number}: {name}")) {
                continue;
            } else if upper.starts_with("HILO_") || upper == "DISCORD_TOKEN" {
                // Other names may be another program's.
                bail!(".env:{number}: {}", unknown(name, |(_, variable)| variable));
            } else if let Some((_, meant)) = NAMES
                .iter()
                .find(|(key, it)| name == *key || name.ends_with(&format!(" {it}")))
            {
                self.warnings.push(format!(
                    ".env:{number} is skipped; to set {meant}, start the line with it"
                ));
            }
        }
        Ok(())
    }

    fn add_environment(&mut self) -> Result<()> {
        // The files come first, so that a variable with the value itself wins.
        let files = FROM_FILE.map(|(_, variable)| variable);
        for name in files
            .into_iter()
            .chain(NAMES.map(|(_, name)| name))
            .chain(["DATABASE_URL"])
        {
            let Some(value) = env::var_os(name) else {
                continue;
            };
            let value = value.to_string_lossy();
            self.note_former(key_of(name).unwrap_or_default(), &value, Path::new(""));
            // systemd and Docker hand a line of an environment file over with its comment.
            let comment = "has a comment after it (` #`), which counts as part of the value here. \
                           Put the comment on a line of its own. If the # is part of the value, set \
                           it in config.toml";
            let has_comment =
                value.starts_with('#') || dotenv::without_comment(&value).len() < value.len();
            self.add_variable(
                name,
                if has_comment {
                    Err(comment.into())
                } else {
                    Ok(&value)
                },
                name.into(),
            );
        }
        // Only a near miss is a mistake: Kubernetes, for one, sets HILO_PORT for a service.
        for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
            let meant =
                nearest_first(&name).filter(|(_, variable)| env::var_os(variable).is_none());
            if name.to_uppercase().starts_with("HILO_") && meant.is_some() {
                bail!(
                    "in the environment: {}",
                    unknown(&name, |(_, variable)| variable)
                );
            } else if let Some(meant) = nearest_file(&name).or(nearest_later(&name)) {
                self.warnings
                    .push(format!("{name} is ignored; did you mean {meant}?"));
            }
        }
        Ok(())
    }

    /// Takes a variable from `.env` or the environment. `false` if it means nothing to Hilo.
    fn add_variable(&mut self, name: &str, value: Result<&str, String>, place: String) -> bool {
        if let Some(key) = key_of(name) {
            self.set(key, value, place, Path::new(""));
        } else if let Some(&(key, _)) = FROM_FILE.iter().find(|&&(_, variable)| variable == name) {
            let text = value.and_then(|path| match unquoted(path) {
                "" => Ok(String::new()),
                // The path stays out of the message, in case the token was put in its place.
                path => decode(Path::new(path))
                    .map_err(|error| format!("names a file that cannot be read: {error}"))
                    .and_then(|text| {
                        if text.trim().is_empty() {
                            Err("names an empty file".into())
                        } else {
                            Ok(text)
                        }
                    }),
            });
            self.set(
                key,
                text.as_deref().map_err(String::clone),
                place,
                Path::new(""),
            );
        } else if name == "DATABASE_URL" {
            self.foreign_database = (value.map(unquoted) != Ok("")).then_some(place);
        } else {
            return false;
        }
        true
    }
}

/// Refuses a value from `.env` of which it is unclear whether a comment follows it.
fn check_comment(value: &str) -> Result<&str, String> {
    let unclear = value.matches('"').count() == 1 && dotenv::before_hash(value) != value;
    let is_bare_path = value.trim_start().starts_with("sqlite://");
    if unclear {
        Err("has a quote that is never closed".into())
    } else if is_bare_path && (value.contains("# ") || value.contains(" ;")) {
        Err("seems to have a comment. Start that with ` #`, or put the value in quotes".into())
    } else {
        Ok(value)
    }
}

fn unquoted(value: &str) -> &str {
    value
        .trim()
        .trim_matches(['"', '\'', '“', '”', '‘', '’'])
        .trim()
}

/// A file's text, however Notepad or PowerShell saved it or a browser copied it.
fn decode(path: &Path) -> io::Result<String> {
    let bytes = fs::read(path)?;
    // A BOM decides the encoding, and bad bytes become U+FFFD.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " "))
}

/// The same, or `None` if there is no such file.
pub(super) fn read(path: &Path) -> Result<Option<String>> {
    match decode(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        text => text
            .map(Some)
            .map_err(|error| anyhow!("{}: {error}", path.display())),
    }
}
