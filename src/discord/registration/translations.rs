//! Merges the translated versions of the commands into the English commands.
//!
//! Discord expects one JSON object for each command, with the translations of a field beside that
//! field: `description` is English, and `description_localizations` maps locales to translations.
//!
//! <https://discord.com/developers/docs/interactions/application-commands#localization>

use serde_json::Value;

use crate::i18n::Locale;

/// Adds the translations for `locale` to the `english` commands. `translated` must contain the same
/// commands in the same order, built in the language of `locale`.
pub fn add_translations(english: &mut [Value], translated: &[Value], locale: Locale) {
    for (command, translated_command) in english.iter_mut().zip(translated) {
        translate_entry(command, translated_command, locale, "description");
    }
}

/// Adds the translation of `field` to the entry `english`, which is a command, an option or a
/// choice. Then does the same for the options and the choices inside that entry. A translation that
/// equals the English text is left out.
fn translate_entry(english: &mut Value, translated: &Value, locale: Locale, field: &str) {
    if english[field] != translated[field] {
        let localizations = &mut english[format!("{field}_localizations")];
        localizations[locale.code()] = translated[field].clone();
    }

    for (option, translated_option) in child_pairs(english, translated, "options") {
        translate_entry(option, translated_option, locale, "description");
    }

    // The name of a choice can be translated, because Hilo recognises a choice by its value.
    for (choice, translated_choice) in child_pairs(english, translated, "choices") {
        translate_entry(choice, translated_choice, locale, "name");
    }
}

/// Pairs each element of the list `english[list_name]` with the element at the same position in
/// `translated[list_name]`. Returns no pairs if either list is missing.
fn child_pairs<'a>(
    english: &'a mut Value,
    translated: &'a Value,
    list_name: &str,
) -> Vec<(&'a mut Value, &'a Value)> {
    let Some(Value::Array(english_list)) = english.get_mut(list_name) else {
        return Vec::new();
    };
    let Some(Value::Array(translated_list)) = translated.get(list_name) else {
        return Vec::new();
    };

    english_list.iter_mut().zip(translated_list).collect()
}
