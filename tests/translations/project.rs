//! Finds, removes and confirms stale translations. A translation is *stale* if it is not known to
//! match the current English text. A *catalogue* is the Fluent file of one language. The *record*
//! stores the English text from which each translation was made.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::catalogue::Catalogue;
use crate::record::Record;

pub const RECORD_PATH: &str = "tests/translations/record.toml";
const ENGLISH: &str = "en-US";

const ADVICE: &str = "\
If the translations no longer fit, remove them. Players then see the English:
    cargo run --example translations -- remove [MESSAGE]...
If the translations are correct for today's English, confirm them:
    cargo run --example translations -- confirm [MESSAGE]...
Without a MESSAGE, a command takes every stale translation. `--language CODE` takes one language.";

/// Language codes by message id.
pub type LanguagesById = BTreeMap<String, Vec<String>>;

/// The stale translations that a command works on.
#[derive(clap::Args)]
pub struct Selection {
    /// Only these messages. The default is every stale message. Write `--` before a term's id.
    #[arg(value_name = "MESSAGE")]
    ids: Vec<String>,
    /// Only this language, such as `de` or `pt-BR`. The default is every language.
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
}

/// A translation that is not known to match today's English.
struct Stale {
    id: String,
    language: String,
}

/// The catalogues and the record of one copy of Hilo's source.
pub struct Project {
    root: PathBuf,
    english: Catalogue,
    /// Every other catalogue, by language code.
    translations: BTreeMap<String, Catalogue>,
    record: Record,
}

impl Project {
    /// Reads the catalogues and the record under the folder `root`.
    pub fn load(root: &Path) -> Result<Self> {
        let mut translations = BTreeMap::new();
        for folder in fs::read_dir(root.join("locales"))? {
            let folder = folder?;
            if !folder.path().is_dir() {
                continue;
            }
            let language = folder.file_name().to_string_lossy().into_owned();
            let catalogue = read(&catalogue_path(root, &language), Catalogue::parse)?;
            translations.insert(language, catalogue);
        }

        let english = translations.remove(ENGLISH);
        Ok(Self {
            root: root.to_owned(),
            english: english.context("there is no English catalogue")?,
            translations,
            record: read(&root.join(RECORD_PATH), |file| Record::parse(&file))?,
        })
    }

    /// Writes the files that have changed. If a translation no longer exists, its entry in the
    /// record is deleted.
    pub fn save(mut self) -> Result<()> {
        for (language, catalogue) in &self.translations {
            write_if_changed(&catalogue_path(&self.root, language), catalogue.source())?;
        }

        self.record.retain(|id, language| {
            let catalogue = self.translations.get(language);
            catalogue.is_some_and(|catalogue| catalogue.contains(id))
        });
        write_if_changed(&self.root.join(RECORD_PATH), &self.record.to_toml()?)
    }

    /// Returns a text that lists the stale translations and explains how to fix them. Returns
    /// `None` if nothing is stale.
    pub fn report(&self) -> Option<String> {
        let stale = self.stale();
        if stale.is_empty() {
            return None;
        }

        // Group the languages that were translated from the same English text of a message. Each
        // group gets one paragraph.
        let mut groups: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for Stale { id, language } in &stale {
            let recorded = self.record.get(id, language);
            groups.entry((id, recorded)).or_default().push(language);
        }

        let mut paragraphs = Vec::new();
        for ((id, recorded), languages) in groups {
            let problem = match (recorded, self.english.full_text(id)) {
                (_, None) => "  English has no such message.".to_owned(),
                (None, Some(_)) => "  The translation has no record.".to_owned(),
                (Some(recorded), Some(current)) => format!(
                    "  Translated from:\n{}\n  The English is now:\n{}",
                    indent(recorded),
                    indent(&current)
                ),
            };
            paragraphs.push(format!(
                "{id} is stale in: {}\n{problem}",
                languages.join(" ")
            ));
        }
        paragraphs.push(ADVICE.to_owned());
        Some(paragraphs.join("\n\n"))
    }

    /// Removes the selected stale translations, and the translations that refer to them. Returns
    /// the removed translations.
    pub fn remove(&mut self, selection: &Selection) -> Result<LanguagesById> {
        let mut ids_by_language: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for Stale { id, language } in self.select(selection)? {
            ids_by_language.entry(language).or_default().insert(id);
        }

        let mut removed = LanguagesById::new();
        for (language, catalogue) in &mut self.translations {
            let Some(ids) = ids_by_language.get(language) else {
                continue;
            };
            for id in catalogue.remove(ids)? {
                removed.entry(id).or_default().push(language.clone());
            }
        }
        Ok(removed)
    }

    /// Marks the selected stale translations as correct, by recording the current English for them.
    /// Returns the confirmed translations. Fails if English lacks a selected message.
    pub fn confirm(&mut self, selection: &Selection) -> Result<LanguagesById> {
        let mut confirmed = LanguagesById::new();
        for Stale { id, language } in self.select(selection)? {
            let Some(english) = self.english.full_text(&id) else {
                bail!("English has no {id}, so its translations can only be removed");
            };
            self.record.insert(&id, &language, &english);
            confirmed.entry(id).or_default().push(language);
        }
        Ok(confirmed)
    }

    /// Returns every stale translation.
    fn stale(&self) -> Vec<Stale> {
        let mut stale = Vec::new();
        for (language, catalogue) in &self.translations {
            for id in catalogue.ids() {
                if self.is_stale(id, language) {
                    stale.push(Stale {
                        id: id.clone(),
                        language: language.clone(),
                    });
                }
            }
        }
        stale
    }

    /// Returns whether the translation of `id` into `language` is stale. It is stale if the
    /// recorded English is missing or differs from the current English. It is also stale if English
    /// has no message with this id.
    fn is_stale(&self, id: &str, language: &str) -> bool {
        let Some(english) = self.english.full_text(id) else {
            // A term is a helper text that other entries use. A language may define terms that
            // English does not have, so such a term is not stale.
            let is_term = id.starts_with('-');
            return !is_term;
        };
        self.record.get(id, language) != Some(&english)
    }

    /// Returns the stale translations that match `selection`. Fails if `selection` names an unknown
    /// language, or a message without a stale translation, because that is probably a typing
    /// mistake.
    fn select(&self, selection: &Selection) -> Result<Vec<Stale>> {
        let mut selected = self.stale();

        if let Some(language) = &selection.language {
            let is_known = self.translations.contains_key(language);
            ensure!(is_known, "there is no translation into {language}");
            selected.retain(|stale| stale.language == *language);
        }

        for id in &selection.ids {
            let is_stale = selected.iter().any(|stale| stale.id == *id);
            ensure!(is_stale, "there is no stale translation of {id}");
        }
        if !selection.ids.is_empty() {
            selected.retain(|stale| selection.ids.contains(&stale.id));
        }
        Ok(selected)
    }
}

pub fn catalogue_path(root: &Path, language: &str) -> PathBuf {
    root.join("locales").join(language).join("hilo.ftl")
}

/// Reads and parses a file. An error names the file.
fn read<T>(path: &Path, parse: impl Fn(String) -> Result<T>) -> Result<T> {
    let context = || format!("cannot read {}", path.display());
    let file = fs::read_to_string(path).with_context(context)?;
    parse(file).with_context(context)
}

/// Writes a file unless it already holds `text`. This avoids needless builds, because Cargo
/// rebuilds the bot whenever a catalogue is written.
fn write_if_changed(path: &Path, text: &str) -> Result<()> {
    if fs::read_to_string(path)? != text {
        fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// Puts four spaces before each line of `text`.
fn indent(text: &str) -> String {
    format!("    {}", text.replace('\n', "\n    "))
}
