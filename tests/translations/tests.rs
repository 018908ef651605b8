//! Checks that none of Hilo's translations is stale, and tests the `translations` command on small
//! sample projects. A translation is *stale* if it is not known to match the current English text.
//! To *confirm* a translation is to record that it matches.

use std::fs;
use std::path::Path;

use anyhow::Result;
use clap::Parser;
use tempfile::TempDir;

use crate::project::{Project, RECORD_PATH, catalogue_path};
use crate::{Command, run};

#[test]
fn no_translation_is_stale() {
    let project = Project::load(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap();
    if let Some(report) = project.report() {
        panic!("\n{report}\n");
    }
}

const ENGLISH: &str = "\
-bot = Hilo
undo = Undo
wait = Wait 5 minutes.
tip = Press { undo }.
help = { $count ->
        [one] { tip }
       *[other] Ask { -bot }.
    }
";

/// The sample project uses this text for both of its languages, `de` and `fr`.
const TRANSLATION: &str = "\
### Glossary

-bot = Hilo
-own-term = Minuten
undo   =   Zurück

# A note on wait.
wait =
    Warte 5

    { -own-term }.

## Help

tip = Drücke { undo }.
help = { $count ->
[one] { tip }
*[other] Frag { -bot }.
}
";

/// A small project whose translations are all confirmed at the start.
struct SampleProject(TempDir);

impl SampleProject {
    /// Creates the project in a temporary folder, with English, German and French, and confirms all
    /// translations.
    fn new() -> Self {
        let sample = Self(TempDir::new().unwrap());
        for (language, text) in [("en-US", ENGLISH), ("de", TRANSLATION), ("fr", TRANSLATION)] {
            create_file(&catalogue_path(sample.0.path(), language), text);
        }
        create_file(&sample.0.path().join(RECORD_PATH), "");

        sample.run("confirm").unwrap();
        assert!(sample.stale_headings().is_empty());
        sample
    }

    /// Runs the `translations` command on this project. Spaces separate the `arguments`.
    fn run(&self, arguments: &str) -> Result<()> {
        let line = format!("translations {arguments}");
        run(self.0.path(), &Command::try_parse_from(line.split(' '))?)
    }

    /// Returns the Fluent file of `language`.
    fn read(&self, language: &str) -> String {
        fs::read_to_string(catalogue_path(self.0.path(), language)).unwrap()
    }

    /// Replaces `old` with `new` in the Fluent file of `language`. Panics if the file lacks `old`.
    fn edit(&self, language: &str, old: &str, new: &str) {
        let text = self.read(language);
        assert!(text.contains(old));
        let path = catalogue_path(self.0.path(), language);
        fs::write(path, text.replace(old, new)).unwrap();
    }

    /// Returns the report of stale translations, or an empty text if no translation is stale.
    fn report(&self) -> String {
        let project = Project::load(self.0.path()).unwrap();
        project.report().unwrap_or_default()
    }

    /// Returns one line for each heading in the report. The line `wait: de fr` means that the
    /// German and French translations of the message `wait` are not known to match the English.
    fn stale_headings(&self) -> Vec<String> {
        self.report()
            .lines()
            .filter(|line| line.contains(" is stale in"))
            .map(|line| line.replace(" is stale in", ""))
            .collect()
    }
}

fn create_file(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn the_report_names_the_message_the_languages_both_texts_and_the_commands() {
    let sample = SampleProject::new();
    sample.edit("en-US", "5 minutes", "10 minutes");

    assert_eq!(sample.stale_headings(), ["wait: de fr"]);
    for expected in [
        "Wait 5 minutes.",
        "Wait 10 minutes.",
        "cargo run --example translations -- remove",
        "cargo run --example translations -- confirm",
    ] {
        assert!(sample.report().contains(expected), "{expected}");
    }
}

#[test]
fn comments_layout_new_english_and_corrected_translations_make_nothing_stale() {
    let sample = SampleProject::new();
    sample.edit("en-US", "wait = ", "new = New\n\n# A note.\nwait =\n    ");
    sample.edit("de", "Zurück", "Rückgängig");

    assert_eq!(sample.report(), "");
}

#[test]
fn a_new_translation_is_stale_until_it_is_confirmed() {
    let sample = SampleProject::new();
    sample.edit("en-US", "wait =", "new = New\nwait =");
    sample.edit("de", "tip =", "new = Neu\ntip =");
    assert_eq!(sample.stale_headings(), ["new: de"]);
    assert!(sample.report().contains("no record"));

    sample.run("confirm new").unwrap();
    assert_eq!(sample.report(), "");
}

/// When an English entry changes, the translations of the entries that refer to it also become
/// stale. In the sample, `help` refers to the message `tip` and to the term `-bot`, and `tip`
/// refers to `undo`. A term is a Fluent entry that only other entries use. Its id starts with `-`.
#[test]
fn a_change_reaches_the_messages_that_refer_to_the_changed_message_or_term() {
    let sample = SampleProject::new();
    sample.edit("en-US", "Undo", "Back");
    assert_eq!(
        sample.stale_headings(),
        ["help: de fr", "tip: de fr", "undo: de fr"]
    );

    sample.run("confirm").unwrap();
    sample.edit("en-US", "Hilo", "the bot");
    assert_eq!(sample.stale_headings(), ["-bot: de fr", "help: de fr"]);

    // The `--` stops the id `-bot` from being read as a flag.
    sample.run("confirm -- -bot").unwrap();
    assert_eq!(sample.stale_headings(), ["help: de fr"]);
}

#[test]
fn confirm_takes_only_the_named_message_and_language_and_edits_no_catalogue() {
    let sample = SampleProject::new();
    sample.edit("en-US", "5 minutes", "10 minutes");
    sample.edit("en-US", "Ask", "Call");

    sample.run("confirm wait --language de").unwrap();
    assert_eq!(sample.stale_headings(), ["help: de fr", "wait: fr"]);
    assert_eq!(sample.read("de"), TRANSLATION);

    // Removing the remaining stale translations keeps the confirmed translation.
    sample.run("remove").unwrap();
    assert!(sample.read("de").contains("wait ="));
    assert!(!sample.read("fr").contains("wait ="));
}

#[test]
fn remove_deletes_a_message_with_its_note_and_its_record_and_nothing_else() {
    let sample = SampleProject::new();
    sample.edit("en-US", "5 minutes", "10 minutes");
    sample.run("remove").unwrap();

    let message = "# A note on wait.\nwait =\n    Warte 5\n\n    { -own-term }.\n";
    assert_eq!(sample.read("de"), TRANSLATION.replace(message, ""));
    assert_eq!(sample.read("en-US"), ENGLISH.replace('5', "10"));
    assert_eq!(sample.report(), "");

    let record = fs::read_to_string(sample.0.path().join(RECORD_PATH)).unwrap();
    assert!(!record.contains("wait"));
}

#[test]
fn remove_also_deletes_the_translations_that_would_refer_to_nothing() {
    let sample = SampleProject::new();
    // Only the German `wait` refers to `undo`. The English `wait` does not.
    sample.edit("de", "Warte 5", "{ undo }");
    sample.edit("en-US", "Undo", "Back");
    sample.run("remove undo").unwrap();

    assert_eq!(
        sample.read("de"),
        "### Glossary\n\n-bot = Hilo\n-own-term = Minuten\n\n\n## Help\n\n"
    );
    assert!(sample.read("fr").contains("wait ="));
    assert_eq!(sample.report(), "");
}

#[test]
fn a_message_that_english_lacks_can_be_removed_but_not_confirmed() {
    let sample = SampleProject::new();
    sample.edit("en-US", "wait = Wait 5 minutes.\n", "");

    assert!(sample.run("confirm").is_err());
    assert_eq!(sample.stale_headings(), ["wait: de fr"]);

    sample.run("remove wait").unwrap();
    assert_eq!(sample.report(), "");
}

#[test]
fn a_wrong_name_or_a_syntax_error_stops_the_command_before_any_change() {
    let sample = SampleProject::new();
    sample.edit("en-US", "5 minutes", "10 minutes");
    for arguments in ["remove wait wiat", "remove undo", "remove --language xx"] {
        assert!(sample.run(arguments).is_err(), "{arguments}");
    }

    sample.edit("fr", "Drücke { undo }", "Drücke { undo ! }");
    let error = format!("{:#}", sample.run("remove").unwrap_err());
    assert!(
        error.contains("hilo.ftl: syntax error near line 15"),
        "{error}"
    );
    assert_eq!(sample.read("de"), TRANSLATION);
}
