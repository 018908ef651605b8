//! What the compiler does not check of the catalogues.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent::FluentResource;
use icu_decimal::DecimalFormatter;
use regex_lite::Regex;

use super::stand_in::LOCALES;
use crate::i18n::{Language, Locale};

/// These hold only what differs from another catalogue.
const PARTIAL: [&str; 2] = ["en-GB", "es-419"];

pub const ENGLISH: &str = include_str!("../../locales/en-US/hilo.ftl");

fn source(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => source(path),
        false => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| read(&entry.unwrap().path()))
        .collect()
}

#[test]
fn every_message_is_used_and_is_given_arguments_if_it_takes_any() {
    let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let source = source.replace(char::is_whitespace, "");
    let lang = Language::load(Locale::default());
    let messages = ENGLISH
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic));
    let ids: Vec<_> = messages
        .map(|line| line.split_once(" =").unwrap().0)
        .collect();
    assert!(ids.len() > 100);
    for id in ids {
        // A message that does not parse is left out in silence.
        assert!(lang.has(id), "{id} has a mistake in its syntax");
        assert!(
            source.contains(&format!("lang,\"{id}\"")),
            "{id} is never used"
        );
        let takes_arguments = lang.get(id).contains("{$");
        assert!(
            !(takes_arguments && source.contains(&format!("lang,\"{id}\")"))),
            "{id}"
        );
    }
}

fn file(locale: Locale) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("locales")
        .join(locale.code());
    fs::read_to_string(folder.join("hilo.ftl")).unwrap()
}

/// Each message's text, by its id.
fn messages(file: &str) -> BTreeMap<String, String> {
    let message = Regex::new(r"(?m)^([a-z][\w-]*) *=(.*(?:\n+ .*)*)").unwrap();
    let all: Vec<_> = message
        .captures_iter(file)
        .map(|it| (it[1].into(), it[2].into()))
        .collect();
    let messages = BTreeMap::from_iter(all.clone());
    assert_eq!(messages.len(), all.len(), "a message stands twice");
    messages
}

fn found<'a>(pattern: &Regex, text: &'a str) -> BTreeSet<&'a str> {
    pattern
        .captures_iter(text)
        .map(|it| it.get(1).unwrap().as_str())
        .collect()
}

#[test]
fn there_is_a_catalogue_for_each_of_discords_locales() {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")).unwrap();
    let folders = folders.map(|it| it.unwrap().file_name().into_string().unwrap());
    let discords = BTreeSet::from_iter(LOCALES.split(' ').map(String::from));
    assert_eq!(BTreeSet::from_iter(folders), discords);
    assert_eq!(
        BTreeSet::from_iter(Locale::all().map(|it| it.code().into())),
        discords
    );
}

#[test]
fn each_parses_and_has_only_messages_of_englishs_with_the_same_arguments_and_commands() {
    let [arguments, commands, references, cases] = [
        r"\$(\w+)",
        r"`([^`]+)`",
        r"\{ *([a-z][\w-]*) *\}",
        r"\[(higher|lower|bot|player|first|second|none)\]",
    ]
    .map(|pattern| Regex::new(pattern).unwrap());
    let english = messages(ENGLISH);
    for locale in Locale::all().skip(1) {
        let (code, file) = (locale.code(), file(locale));
        assert!(
            file.lines().next().unwrap().contains("odel-translated"),
            "{code} does not say so"
        );
        if let Err((_, errors)) = FluentResource::try_new(file.clone()) {
            let line = file[..errors[0].pos.start].lines().count();
            panic!(
                "{code} has a mistake in its syntax, near line {line}: {}",
                errors[0]
            );
        }
        let translated = messages(&file);
        for (id, text) in &translated {
            let original = english
                .get(id)
                .unwrap_or_else(|| panic!("{code}: English has no {id}"));
            for same in [&arguments, &commands, &cases] {
                assert_eq!(found(same, text), found(same, original), "{code}: {id}");
            }
            let lacked = found(&references, text)
                .into_iter()
                .find(|&it| !translated.contains_key(it));
            assert_eq!(
                lacked, None,
                "{code}: {id} refers to a message that this file lacks"
            );
        }
    }
}

#[test]
#[ignore = "a new sentence may land before its translations"]
fn untranslated() {
    let (english, mut missing) = (messages(ENGLISH), Vec::new());
    for locale in Locale::all().filter(|locale| !PARTIAL.contains(&locale.code())) {
        let translated = messages(&file(locale));
        let ids = english.keys().filter(|&id| !translated.contains_key(id));
        missing.extend(ids.map(|id| format!("{}: {id}", locale.code())));
    }
    assert!(
        missing.is_empty(),
        "these fall back to English:\n{}",
        missing.join("\n")
    );
}

#[test]
fn what_a_catalogue_lacks_comes_from_its_parent_or_from_english() {
    let get = |code, id| Language::load(Locale::of(code).unwrap()).get(id);
    assert_eq!(get("en-GB", "button-higher"), "Higher");
    let (partial, full) = [PARTIAL[1], "es-ES"]
        .map(|it| messages(&file(Locale::of(it).unwrap())))
        .into();
    let id = full
        .keys()
        .find(|&id| id.starts_with("button-") && !partial.contains_key(id))
        .unwrap();
    assert_eq!(get("es-419", id), full[id].trim());
}

#[test]
fn numbers_are_grouped_as_cldr_has_it_and_read_back() {
    for locale in Locale::all() {
        let (lang, code) = (Language::load(locale), locale.code());
        let cldr = code.parse::<icu_locale_core::Locale>().unwrap().into();
        let cldr = DecimalFormatter::try_new(cldr, Default::default()).unwrap();
        for number in [0, 999, 50_000, 1_234_567, i64::MAX] {
            assert_eq!(
                lang.number(number),
                cldr.format(&number.into()).to_string(),
                "{code}"
            );
        }
        let powers =
            (0..19).flat_map(|power| [1, -1, 7].map(|times| 10_i64.pow(power) / 10 * times));
        for number in powers.chain([i64::MIN, i64::MAX]) {
            assert_eq!(
                hilo::parse_number(&lang.number(number)),
                Ok(number),
                "{code}"
            );
        }
    }
}

#[test]
fn lithuanian_and_romanian_plurals_go_by_the_last_digits() {
    let form = |code, count: u64| {
        let lang = Language::load(Locale::of(code).unwrap());
        i18n_embed_fl::fl!(lang, "numbers-left", count = count, shown = "N")
    };
    for (code, groups) in [
        ("lt", [[1, 21, 101], [2, 24, 109], [10, 111, 30]]),
        ("ro", [[1, 1, 1], [2, 101, 1019], [20, 100, 120]]),
    ] {
        let forms = groups.map(|counts| BTreeSet::from(counts.map(|count| form(code, count))));
        assert!(forms.iter().all(|same| same.len() == 1), "{forms:?}");
        assert_eq!(BTreeSet::from(forms).len(), 3);
    }
}
