//! Reads one Fluent file, which holds the texts of one language, and removes entries without
//! reformatting the rest. An entry is a message or a term. A term is a text that only other entries
//! use, and its id starts with `-`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Result, bail};
use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement};
use fluent_syntax::{parser, serializer};

/// The Fluent file of one language.
pub struct Catalogue {
    source: String,
    /// The messages and terms by id. The id of a term starts with `-`.
    entries: BTreeMap<String, Entry>,
}

/// A message or a term.
struct Entry {
    /// The entry in Fluent's standard layout, without its comment.
    text: String,
    /// The ids of the messages and terms that the entry refers to directly.
    references: BTreeSet<String>,
    /// The index of the line that holds the entry's id.
    line: usize,
    /// How many lines of comment belong to the entry.
    comment_lines: usize,
}

impl Catalogue {
    /// Parses a file. Fails on a syntax error, and on an id that is defined twice.
    pub fn parse(source: String) -> Result<Self> {
        let newlines: Vec<usize> = source
            .match_indices('\n')
            .map(|(offset, _)| offset)
            .collect();

        let resource = match parser::parse(source.as_str()) {
            Ok(resource) => resource,
            Err((_, errors)) => {
                let line = line_index(&newlines, errors[0].pos.start) + 1;
                bail!("syntax error near line {line}: {}", errors[0]);
            }
        };

        let mut entries = BTreeMap::new();
        for parsed in resource.body {
            let Some((id, entry)) = read_entry(&source, &newlines, parsed) else {
                continue;
            };
            if entries.insert(id.clone(), entry).is_some() {
                bail!("{id} is defined twice");
            }
        }
        Ok(Self { source, entries })
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.entries.keys()
    }

    pub fn contains(&self, id: &str) -> bool {
        self.entries.contains_key(id)
    }

    /// Returns the text of an entry, followed by the text of every entry that it refers to.
    ///
    /// The referenced entries are included because they are part of what a player reads.
    pub fn full_text(&self, id: &str) -> Option<String> {
        let mut text = self.entries.get(id)?.text.clone();
        for reference in self.all_references(id) {
            if let Some(entry) = self.entries.get(reference) {
                text.push_str(&entry.text);
            }
        }
        Some(text.trim_end().to_owned())
    }

    /// Returns the ids that an entry refers to, directly or through other entries.
    fn all_references(&self, id: &str) -> BTreeSet<&str> {
        let mut found = BTreeSet::new();
        let mut to_visit = vec![id];
        while let Some(next) = to_visit.pop() {
            let Some(entry) = self.entries.get(next) else {
                continue;
            };
            for reference in &entry.references {
                if found.insert(reference.as_str()) {
                    to_visit.push(reference);
                }
            }
        }
        found
    }

    /// Removes the entries `ids` and every entry that refers to them. Returns all removed ids.
    ///
    /// The entries that refer to them must also be removed, because Fluent looks for a referenced
    /// entry in the same language only. If that entry is missing, the player sees `{the-id}`.
    pub fn remove(&mut self, ids: &BTreeSet<String>) -> Result<Vec<String>> {
        let lines: Vec<&str> = self.source.split_inclusive('\n').collect();

        let mut removed_ids = Vec::new();
        let mut removed_lines = BTreeSet::new();
        for (id, entry) in &self.entries {
            let references = self.all_references(id);
            let loses_a_reference = references.iter().any(|&other| ids.contains(other));
            if ids.contains(id) || loses_a_reference {
                removed_ids.push(id.clone());
                removed_lines.extend(self.lines_of(entry, &lines));
            }
        }

        let mut source = String::new();
        for (index, line) in lines.iter().enumerate() {
            if !removed_lines.contains(&index) {
                source.push_str(line);
            }
        }
        *self = Self::parse(source)?;
        Ok(removed_ids)
    }

    /// Returns the indexes of the lines that hold an entry and its comment.
    fn lines_of(&self, entry: &Entry, lines: &[&str]) -> Range<usize> {
        let starts = self.entries.values().map(|other| other.line);
        let next_start = starts.filter(|&line| line > entry.line).min();

        // Blank lines and comments before the next entry are not part of this entry.
        let mut end = next_start.unwrap_or(lines.len());
        while lines[end - 1].trim().is_empty() || lines[end - 1].starts_with('#') {
            end -= 1;
        }
        entry.line - entry.comment_lines..end
    }
}

/// Turns a parsed message or term into its id and its `Entry`. `newlines` holds the offset of every
/// newline in `source`. Returns `None` for a comment.
fn read_entry(
    source: &str,
    newlines: &[usize],
    mut parsed: ast::Entry<&str>,
) -> Option<(String, Entry)> {
    let mut references = BTreeSet::new();
    let (prefix, name, comment) = match &mut parsed {
        ast::Entry::Message(message) => {
            if let Some(value) = &message.value {
                visit_pattern(value, &mut references);
            }
            visit_attributes(&message.attributes, &mut references);
            ("", message.id.name, message.comment.take())
        }
        ast::Entry::Term(term) => {
            visit_pattern(&term.value, &mut references);
            visit_attributes(&term.attributes, &mut references);
            ("-", term.id.name, term.comment.take())
        }
        _ => return None,
    };

    // The parser reports no positions. But `name` is a slice of `source`, so the distance between
    // their addresses is the position of the name.
    let offset = name.as_ptr().addr() - source.as_ptr().addr();
    let entry = Entry {
        text: serializer::serialize(&ast::Resource { body: vec![parsed] }),
        references,
        line: line_index(newlines, offset),
        comment_lines: comment.map_or(0, |comment| comment.content.len()),
    };
    Some((format!("{prefix}{name}"), entry))
}

/// Returns the index of the line that holds the byte at `offset`. `newlines` holds the offset of
/// every newline in the file.
fn line_index(newlines: &[usize], offset: usize) -> usize {
    newlines.partition_point(|&newline| newline < offset)
}

/// Adds to `references` the id of each message or term that the `attributes` refer to.
fn visit_attributes(attributes: &[ast::Attribute<&str>], references: &mut BTreeSet<String>) {
    for attribute in attributes {
        visit_pattern(&attribute.value, references);
    }
}

/// Adds to `references` the id of each message or term that `pattern` refers to. A pattern is a
/// text that can contain expressions in braces.
fn visit_pattern(pattern: &ast::Pattern<&str>, references: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            visit_expression(expression, references);
        }
    }
}

/// Adds to `references` the id of each message or term that `expression` refers to. Also searches
/// each variant, which is an alternative text such as a plural form.
fn visit_expression(expression: &Expression<&str>, references: &mut BTreeSet<String>) {
    match expression {
        Expression::Inline(inline) => visit_inline(inline, references),
        Expression::Select { selector, variants } => {
            visit_inline(selector, references);
            for variant in variants {
                visit_pattern(&variant.value, references);
            }
        }
    }
}

/// Adds to `references` the id of each message or term that `inline` refers to. An inline
/// expression is a single value. It does not itself choose between texts, such as plural forms.
fn visit_inline(inline: &InlineExpression<&str>, references: &mut BTreeSet<String>) {
    match inline {
        InlineExpression::MessageReference { id, .. } => {
            references.insert(id.name.to_owned());
        }
        InlineExpression::TermReference { id, .. } => {
            references.insert(format!("-{}", id.name));
        }
        InlineExpression::FunctionReference { arguments, .. } => {
            for argument in &arguments.positional {
                visit_inline(argument, references);
            }
        }
        InlineExpression::Placeable { expression } => visit_expression(expression, references),
        InlineExpression::StringLiteral { .. }
        | InlineExpression::NumberLiteral { .. }
        | InlineExpression::VariableReference { .. } => {}
    }
}
