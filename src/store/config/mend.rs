//! Making TOML of a file that is not quite TOML, with every line keeping its number.

use std::collections::BTreeSet;

use toml::de::DeTable;

use crate::arcade::text;
use crate::disk::Fault;

/// A file with more broken lines than this is not a config.
const MOST_FAULTS: usize = 50;
/// The most lines that one value is taken to cover.
const LONGEST_VALUE: usize = 40;

/// The text with its slips of syntax corrected. Lines that make no sense become comments, with a fault each.
pub fn mend(text: &str) -> Result<(String, Vec<Fault>), Fault> {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let mut faults = Vec::new();
    let mut index = 0;
    while index < lines.len() && faults.len() <= MOST_FAULTS {
        let length = statement_length(&lines[index..]);
        if length.is_none() {
            match mend_line(&lines[index]).filter(|line| is_toml(line)) {
                Some(line) => lines[index] = line,
                None => faults.push(comment_out(&mut lines, index, "is not of the form key = value")),
            }
        }
        index += length.unwrap_or(1);
    }
    // Each statement is now sound by itself, so what is still wrong is a name that comes twice.
    let mut repeats = 0;
    loop {
        let text = lines.join("\n") + "\n";
        let errors = DeTable::parse_recoverable(&text).1;
        let line_ends: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let index_at = |start: usize| line_ends.partition_point(|end| *end < start).min(lines.len() - 1);
        let wrong: BTreeSet<usize> =
            errors.iter().map(|error| index_at(error.span().map_or(0, |span| span.start))).collect();
        // The keys of a repeated section seem to clash until it has a name of its own.
        let sections: Vec<_> =
            wrong.iter().filter_map(|index| Some((*index, section_name(&lines[*index])?))).collect();
        let changes = if sections.is_empty() { wrong.len() } else { sections.len() };
        if faults.len() + repeats + changes > MOST_FAULTS {
            return Err(Fault::new("too little of this file is TOML"));
        }
        match (wrong.first(), sections.is_empty()) {
            (None, _) => return Ok((text, faults)),
            (Some(_), true) => faults.extend(
                wrong
                    .iter()
                    .map(|index| comment_out(&mut lines, *index, "sets again what an earlier line has set")),
            ),
            (Some(_), false) => {
                for (index, name) in sections {
                    // Spaces make the name another one for TOML, and the same one for us.
                    repeats += 1;
                    lines[index] = format!("[\"{name}{}\"]", " ".repeat(repeats));
                }
            }
        }
    }
}

fn is_toml(text: &str) -> bool {
    DeTable::parse(text).is_ok()
}

/// Whether a line's value starts as one that may cover several lines.
fn opens_long_value(line: &str) -> bool {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim_start());
    ["[", "{", "\"\"\"", "'''"].iter().any(|start| value.starts_with(start))
}

/// How many lines the first statement covers, if it is sound.
fn statement_length(lines: &[String]) -> Option<usize> {
    let most = if opens_long_value(&lines[0]) { lines.len().min(LONGEST_VALUE) } else { 1 };
    (1..=most).find(|length| is_toml(&lines[..*length].join("\n")))
}

fn comment_out(lines: &mut [String], index: usize, why: &str) -> Fault {
    let fault = Fault::at(index + 1, format!("{} {why}, and is ignored", text::excerpt(&lines[index])));
    lines[index] = format!("# {}", text::clean(&lines[index]));
    fault
}

fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '`' | '“' | '”' | '„' | '‘' | '’' | '«' | '»')
}

/// The name in a line that is meant to start a section.
fn section_name(line: &str) -> Option<String> {
    let line = line.split('#').next()?.trim();
    let is_header = line.starts_with('[') || (line.ends_with(']') && !line.contains('='));
    let name = line.chars().filter(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_' | '.'));
    is_header.then(|| name.collect())
}

/// The TOML that a line was meant to be.
fn mend_line(line: &str) -> Option<String> {
    let line = text::clean(line).replace('\u{a0}', " ");
    let line = line.trim();
    if line.is_empty() || ["#", ";", "//", "```"].iter().any(|start| line.starts_with(start)) {
        return Some(format!("# {line}"));
    }
    if let Some(name) = section_name(line) {
        // Whatever the name, the line must stay a header, or its keys would join the section before.
        let comment = line.find('#').map_or(String::new(), |start| format!(" {}", &line[start..]));
        let bare = format!("[{name}]{comment}");
        return Some(if is_toml(&bare) { bare } else { format!("[\"{name}\"]{comment}") });
    }
    let (key, rest) = line.split_once(['=', ':']).filter(|_| !opens_long_value(line))?;
    let key = key.trim().trim_matches(is_quote).replace(' ', "-");
    let rest = rest.trim().trim_start_matches(is_quote);
    // A `#` that comes first starts a colour, and any later one a comment.
    let end = rest.match_indices('#').map(|(at, _)| at).find(|at| *at > 0).unwrap_or(rest.len());
    let (value, comment) = rest.split_at(end);
    let value = value.trim_end_matches(|last: char| is_quote(last) || matches!(last, ' ' | ',' | ';'));
    Some(format!("{key} = {} {comment}", toml_edit::Value::from(value)).trim_end().to_owned())
}
