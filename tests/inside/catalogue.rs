//! What the compiler does not check of the catalogue.

use std::fs;
use std::path::Path;

const ENGLISH: &str = include_str!("../../locales/en-US/hilo.ftl");

fn source(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => source(path),
        false => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_is_used_and_is_given_arguments_if_it_takes_any() {
    let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let source = source.replace(char::is_whitespace, "");
    let lang = crate::i18n::Language::english();
    let messages = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let ids: Vec<_> = messages.map(|line| line.split_once(" =").unwrap().0).collect();
    assert!(ids.len() > 100);
    for id in ids {
        // A message that does not parse is left out in silence.
        assert!(lang.has(id), "{id} has a mistake in its syntax");
        assert!(source.contains(&format!("lang,\"{id}\"")), "{id} is never used");
        let takes_arguments = lang.get(id).contains("{$");
        assert!(!(takes_arguments && source.contains(&format!("lang,\"{id}\")"))), "{id}");
    }
}
