//! Reads and writes `record.toml`. For each translation, that file holds the English text from
//! which the translation was made.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};

const HEADER: &str = "\
# The English that each translation was made from, with every message that the English refers to.
# `cargo run --example translations` writes this file. See \"Changing words\" in CONTRIBUTING.md.

";

/// The recorded English, by message id and then by language.
#[derive(Default)]
pub struct Record(BTreeMap<String, BTreeMap<String, String>>);

/// One version of a message's English, as the file stores it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Version {
    english: String,
    /// The codes of the languages that were translated from this version, separated by spaces.
    languages: String,
}

impl Record {
    /// Parses the text of `record.toml`.
    pub fn parse(file: &str) -> Result<Self> {
        let versions_by_id: BTreeMap<String, Vec<Version>> = toml::from_str(file)?;

        let mut record = Self::default();
        for (id, versions) in versions_by_id {
            for version in versions {
                for language in version.languages.split_whitespace() {
                    record.insert(&id, language, &version.english);
                }
            }
        }
        Ok(record)
    }

    /// Returns the text of `record.toml`. For each message, the languages that were translated from
    /// the same English text share one entry.
    pub fn to_toml(&self) -> Result<String> {
        let mut versions_by_id: BTreeMap<&str, Vec<Version>> = BTreeMap::new();
        for (id, english_by_language) in &self.0 {
            let mut languages_by_english: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
            for (language, english) in english_by_language {
                languages_by_english
                    .entry(english)
                    .or_default()
                    .push(language);
            }

            for (english, languages) in languages_by_english {
                versions_by_id.entry(id).or_default().push(Version {
                    english: english.to_owned(),
                    languages: languages.join(" "),
                });
            }
        }
        Ok(format!("{HEADER}{}", toml::to_string(&versions_by_id)?))
    }

    /// Returns the English that the translation of `id` into `language` was made from.
    pub fn get(&self, id: &str, language: &str) -> Option<&str> {
        let english = self.0.get(id)?.get(language)?;
        Some(english)
    }

    /// Records that the translation of `id` into `language` was made from `english`.
    pub fn insert(&mut self, id: &str, language: &str, english: &str) {
        let english_by_language = self.0.entry(id.to_owned()).or_default();
        english_by_language.insert(language.to_owned(), english.to_owned());
    }

    /// Keeps only the records for which `keep(id, language)` is true.
    pub fn retain(&mut self, keep: impl Fn(&str, &str) -> bool) {
        for (id, english_by_language) in &mut self.0 {
            english_by_language.retain(|language, _| keep(id, language));
        }
    }
}
