//! Reads the `.env` file in the current folder.
//!
//! Values are taken literally, because a password may contain `$` and a token may be written as
//! `Bot TOKEN`. The `dotenvy` crate is not suitable: it expands `$`, it refuses the space after
//! `Bot`, and its errors quote the faulty line, which may contain the token.

use std::path::Path;

use anyhow::{Result, bail};

use super::names::{NameStyle, SETTINGS, Variable, unknown_setting_message};
use super::sources::{RawValue, Sources};
use super::text::{read_optional_file, strip_comment, strip_comment_ignoring_quotes};

pub const FILE_NAME: &str = ".env";

/// The commands that set a variable in sh, in cmd, in PowerShell and in a Containerfile. People
/// copy such lines into `.env`, so a line may start with any of these commands.
const COMMAND_PREFIXES: [&str; 4] = ["export ", "set ", "$env:", "env "];

/// A line of the file that is neither empty nor a comment.
struct Line<'a> {
    /// The first line of the file is line 1.
    number: usize,
    text: &'a str,
}

/// The two sides of `NAME=value`.
struct Assignment<'a> {
    name: &'a str,
    /// If the value is written in quotes, the quotes are included here.
    value: &'a str,
}

/// Adds the settings in `.env` to `sources`. A missing file adds nothing.
pub fn read_into(sources: &mut Sources) -> Result<()> {
    let Some(content) = read_optional_file(Path::new(FILE_NAME))? else {
        return Ok(());
    };

    let mut file_lines = Vec::new();
    let mut other_lines = Vec::new();
    for (index, text) in content.split('\n').enumerate() {
        let text = text.trim();
        if text.is_empty() || text.starts_with('#') {
            continue;
        }

        let line = Line {
            number: index + 1,
            text,
        };
        match parse_assignment(text) {
            Some(assignment) if assignment.name.ends_with("_FILE") => file_lines.push(line),
            _ => other_lines.push(line),
        }
    }

    // The `_FILE` variables, whose value is the path of a file, are added first. So `DISCORD_TOKEN`
    // overrides `DISCORD_TOKEN_FILE` in any order of the lines.
    for line in file_lines.iter().chain(&other_lines) {
        add_line(sources, line)?;
    }
    Ok(())
}

/// Adds the variable that one line sets to `sources`. Fails if the line is not an assignment.
fn add_line(sources: &mut Sources, line: &Line) -> Result<()> {
    let file_and_line = format!("{FILE_NAME}:{}", line.number);
    let Some(Assignment { name, value }) = parse_assignment(line.text) else {
        bail!("{file_and_line}: write each setting as NAME=value");
    };

    // Release 0.1.0 splits some lines differently, and so may have created its database at another
    // path. Record that release's value too, so that Hilo can find the database.
    if let Some(legacy) = parse_legacy_assignment(line.text) {
        sources.set_legacy_variable(legacy.name, legacy.value);
    }

    let Some(variable) = Variable::from_name(name) else {
        return report_unknown_name(sources, name, &file_and_line);
    };
    let place = format!("{file_and_line}: {name}");
    sources.set_variable(variable, reject_unclear_comment(value), place);
    Ok(())
}

/// Handles a name that is not one of Hilo's variables.
///
/// A name that is clearly meant for Hilo is an error. Any other name may belong to another program
/// that shares the file. Such a name gets a warning if it resembles a setting, and is otherwise
/// ignored.
fn report_unknown_name(sources: &mut Sources, name: &str, file_and_line: &str) -> Result<()> {
    let upper_case_name = name.to_uppercase();
    if upper_case_name.starts_with("HILO_") || upper_case_name == "DISCORD_TOKEN" {
        let message = unknown_setting_message(name, NameStyle::Variable);
        bail!("{file_and_line}: {message}");
    }

    for setting in SETTINGS {
        let variable = setting.variable;
        let is_key_of_settings_file = name == setting.key;
        let follows_unknown_command = name.ends_with(&format!(" {variable}"));

        if is_key_of_settings_file || follows_unknown_command {
            sources.warnings.push(format!(
                "{file_and_line} is skipped; to set {variable}, start the line with it"
            ));
            break;
        }
    }
    Ok(())
}

/// Splits a line into its name and its value. A shell command before the name, such as `export`,
/// and a comment after the value are removed. Returns `None` if the line has no `=`.
fn parse_assignment(line: &str) -> Option<Assignment<'_>> {
    let line = strip_command_prefix(line).trim_start();

    // In the Windows shell cmd, the quotes surround the whole assignment: set "NAME=value".
    let without_comment = strip_comment(line).trim_end();
    if let Some(after_quote) = without_comment.strip_prefix('"')
        && let Some(between_quotes) = after_quote.strip_suffix('"')
    {
        let (name, value) = between_quotes.split_once('=')?;
        return Some(Assignment {
            name: name.trim(),
            value,
        });
    }

    let (name, rest_of_line) = line.split_once('=')?;
    Some(Assignment {
        name: name.trim(),
        value: extract_value(rest_of_line),
    })
}

/// Splits a line into its name and its value in the same way as release 0.1.0. That release knows
/// only the command `export`, and treats ` #` as the start of a comment even between quotes.
fn parse_legacy_assignment(line: &str) -> Option<Assignment<'_>> {
    let line = line.strip_prefix("export ").unwrap_or(line);
    let (name, rest_of_line) = line.split_once('=')?;

    Some(Assignment {
        name: name.trim(),
        value: strip_comment_ignoring_quotes(rest_of_line),
    })
}

/// Removes one of the [`COMMAND_PREFIXES`], in upper or lower case, from the start of a line.
fn strip_command_prefix(line: &str) -> &str {
    for prefix in COMMAND_PREFIXES {
        if let Some((start, rest)) = line.split_at_checked(prefix.len())
            && start.eq_ignore_ascii_case(prefix)
        {
            return rest;
        }
    }
    line
}

/// Returns the value in the text that follows the `=`. A comment is removed, and so is a semicolon
/// after the closing quote.
fn extract_value(rest_of_line: &str) -> &str {
    let value = strip_comment(rest_of_line).trim_end();

    // If a quote is never closed, the end of the value is unknown, so nothing is removed.
    let starts_with_quote = value.trim_start().starts_with('"');
    if starts_with_quote && value.matches('"').count() == 1 {
        return rest_of_line;
    }

    match value.strip_suffix(';') {
        Some(before_semicolon) if before_semicolon.ends_with(['"', '\'']) => before_semicolon,
        _ => value,
    }
}

/// Rejects a value if its end could be either a comment or a part of the value. A wrong guess
/// could, for example, make Hilo create an empty database under a wrong file name.
fn reject_unclear_comment(value: &str) -> RawValue {
    // In `"abc #def`, the value could end before the `#` or at the end of the line.
    let has_unclosed_quote = value.matches('"').count() == 1;
    let has_comment_start = strip_comment_ignoring_quotes(value) != value;
    if has_unclosed_quote && has_comment_start {
        return Err("has a quote that is never closed".to_owned());
    }

    // In `sqlite://a.db# note` or `sqlite://a.db ;note`, the note could be part of the file name.
    let is_unquoted_path = value.trim_start().starts_with("sqlite://");
    let resembles_comment = value.contains("# ") || value.contains(" ;");
    if is_unquoted_path && resembles_comment {
        let reason = "seems to have a comment. Start that with ` #`, or put the value in quotes";
        return Err(reason.to_owned());
    }

    Ok(value.to_owned())
}
