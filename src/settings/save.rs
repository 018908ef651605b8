//! Writes the settings file for `hilo setup`.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
use std::path::Path;

use anyhow::{Result, bail};
use secrecy::ExposeSecret;
use toml_edit::{DocumentMut, Item, Value};

use super::Settings;
use super::text::read_optional_file;

/// A new settings file starts as a copy of the example, whose comments explain every setting.
const EXAMPLE_FILE: &str = include_str!("../../config.example.toml");

/// The Unix permissions that let only the owner of a file read and write the file.
#[cfg(unix)]
const OWNER_ONLY: u32 = 0o600;

/// Saves the `token` and `chat` settings in the file at `path`. The file's other settings and its
/// comments are kept. On Unix, only the file's owner can read the file afterwards.
pub fn save(path: &Path, settings: &Settings) -> Result<()> {
    let text = match read_optional_file(path)? {
        Some(text) => text,
        // In the example file, the `chat` line is a comment. Remove its `#`, so that the value is
        // saved at that line.
        None => EXAMPLE_FILE.replace("#chat =", "chat ="),
    };
    // The parser's error is left out, because it quotes a line that may contain the token.
    let Ok(mut document) = text.parse::<DocumentMut>() else {
        bail!("it is not valid TOML");
    };

    // A token from the file that `DISCORD_TOKEN_FILE` names is not copied into the settings file,
    // so that it stays in one place.
    let token_has_own_file = settings.token_place.ends_with("_FILE");
    if !token_has_own_file {
        let token = settings.token.expose_secret();
        set_value(&mut document, "token", Value::from(token));
    }
    if settings.chat || document.contains_key("chat") {
        set_value(&mut document, "chat", Value::from(settings.chat));
    }

    replace_file(path, &document.to_string())?;
    Ok(())
}

/// Sets `key` to `value`, and keeps the spaces and the comment around the key's old value.
fn set_value(document: &mut DocumentMut, key: &str, mut value: Value) {
    if let Some(old_value) = document.get(key).and_then(Item::as_value) {
        *value.decor_mut() = old_value.decor().clone();
    }
    document[key] = Item::Value(value);
}

/// Creates or replaces the file at `path`. The text goes into a temporary file, which is then
/// renamed, so that a crash cannot leave a half-written settings file.
fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    // If the path is a symbolic link, the link's target is replaced and the link stays.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let temporary_path = path.with_added_extension(std::process::id().to_string());

    let result = write_private_file(&temporary_path, text, &path)
        .and_then(|()| fs::rename(&temporary_path, &path));
    if result.is_err() {
        // The error in `result` is more useful, so an error from this removal is ignored.
        let _ = fs::remove_file(&temporary_path);
    }
    result
}

/// Writes a new file at `path`. On Unix, only the file's owner can read the new file, and if a file
/// exists at `replaced_path`, the new file gets that file's owner.
fn write_private_file(path: &Path, text: &str, replaced_path: &Path) -> io::Result<()> {
    let mut options = OpenOptions::new();
    options.write(true).create_new(true);
    #[cfg(unix)]
    options.mode(OWNER_ONLY);
    let mut file = options.open(path)?;

    #[cfg(unix)]
    if let Ok(replaced) = fs::metadata(replaced_path) {
        fchown(&file, Some(replaced.uid()), None)?;
    }

    file.write_all(text.as_bytes())?;
    file.sync_all()
}
