//! Writing the settings file, for `hilo setup`.

use std::fs;
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
use std::path::Path;

use anyhow::{Context, Result};
use secrecy::ExposeSecret;
use toml_edit::{DocumentMut, Value};

use super::{Settings, sources};

/// A new file starts as this, so that it explains the other settings.
const EXAMPLE: &str = include_str!("../../config.example.toml");

/// Puts the token and `chat` into the file, and keeps all else that is in it. Only its owner can
/// read it afterwards.
pub fn save(path: &Path, settings: &Settings) -> Result<()> {
    let text = sources::read(path)?.unwrap_or_else(|| EXAMPLE.replace("#chat =", "chat ="));
    // Not with the error, which would quote a line that may hold the token.
    let mut file: DocumentMut = text.parse().ok().context("it is not valid TOML")?;
    // One that is kept in a file of its own stays there alone.
    if !settings.token_place.ends_with("_FILE") {
        set(&mut file, "token", settings.token.expose_secret().into());
    }
    if settings.chat || file.contains_key("chat") {
        set(&mut file, "chat", settings.chat.into());
    }
    // A new file takes the old one's place, so that a crash cannot leave half of one.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let new = path.with_added_extension(std::process::id().to_string());
    let saved = write(&new, &file.to_string(), &path).and_then(|()| fs::rename(&new, path));
    Ok(saved.inspect_err(|_| drop(fs::remove_file(new)))?)
}

/// Makes a file that only the owner of the `old` one can read.
fn write(path: &Path, text: &str, old: &Path) -> io::Result<()> {
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    options.mode(0o600);
    let mut file = options.write(true).create_new(true).open(path)?;
    #[cfg(unix)]
    if let Ok(old) = fs::metadata(old) {
        fchown(&file, Some(old.uid()), None)?;
    }
    file.write_all(text.as_bytes())?;
    file.sync_all()
}

/// Keeps the comment after the old value.
fn set(file: &mut DocumentMut, key: &str, mut value: Value) {
    if let Some(old) = file.get(key).and_then(|old| old.as_value()) {
        *value.decor_mut() = old.decor().clone();
    }
    file[key] = value.into();
}
