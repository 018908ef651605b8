//! The lines of a `.env` file.
//!
//! Values are taken literally: a password may hold `$`, and a token may follow `Bot `. That rules
//! out `dotenvy`, which expands the one, refuses the other, and quotes a bad line in its error.

/// How other programs start a line that sets a variable: sh, cmd, PowerShell and Containerfiles.
const COMMANDS: [&str; 4] = ["export ", "set ", "$env:", "env "];

/// A line's name and its value, which is still in its quotes if it has any. `None` if it has no `=`.
pub fn split(line: &str) -> Option<(&str, &str)> {
    let starts_with = |command: &&str| {
        line.get(..command.len())
            .is_some_and(|it| it.eq_ignore_ascii_case(command))
    };
    let line = line[COMMANDS.into_iter().find(starts_with).map_or(0, str::len)..].trim_start();
    // cmd quotes the whole of it: set "NAME=value".
    let whole = without_comment(line)
        .trim_end()
        .strip_prefix('"')
        .and_then(|line| line.strip_suffix('"'));
    let (name, value) = whole.unwrap_or(line).split_once('=')?;
    if whole.is_some() {
        return Some((name.trim(), value));
    }
    // With a quote left open, nothing says where the value ends, so it is left whole.
    let cut = without_comment(value).trim_end();
    let open = cut.trim_start().starts_with('"') && cut.matches('"').count() == 1;
    Some((
        name.trim(),
        if open {
            value
        } else {
            cut.strip_suffix(';')
                .filter(|it| it.ends_with(['"', '\'']))
                .unwrap_or(cut)
        },
    ))
}

/// A value up to the ` #` that starts a comment. Inside quotes, that is part of the value.
pub fn without_comment(value: &str) -> &str {
    let text = value.trim_start();
    let closed = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')]
        .into_iter()
        .find_map(|(open, close)| {
            let (_, after) = text.strip_prefix(open)?.split_once(close)?;
            Some(value.len() - after.len())
        });
    let (quoted, rest) = value.split_at(closed.unwrap_or(0));
    &value[..quoted.len() + before_hash(rest).len()]
}

/// A text up to its first ` #`, quoted or not.
pub fn before_hash(text: &str) -> &str {
    &text[..[" #", "\t#"]
        .iter()
        .filter_map(|mark| text.find(mark))
        .min()
        .unwrap_or(text.len())]
}
