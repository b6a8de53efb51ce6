//! Making TOML of a file that is not quite TOML, with every line keeping its number.

use toml_edit::Document;

use crate::arcade::text;
use crate::disk::Fault;

/// A file with more broken lines than this is not a config.
const MOST_FAULTS: usize = 50;
/// The most lines that one value is taken to cover.
const LONGEST_VALUE: usize = 40;

pub struct Mended {
    pub document: Document<String>,
    /// The lines that could not be understood, which are now comments.
    pub faults: Vec<Fault>,
}

pub fn mend(text: &str) -> Result<Mended, Fault> {
    if let Ok(document) = Document::parse(text.to_owned()) {
        return Ok(Mended { document, faults: Vec::new() });
    }
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let mut faults = Vec::new();
    let mut index = 0;
    while index < lines.len() && faults.len() <= MOST_FAULTS {
        let length = statement_length(&lines[index..]);
        if length.is_none() {
            match mend_line(&lines[index]).filter(|line| is_toml(line)) {
                Some(line) => lines[index] = line,
                None => faults.push(give_up(&mut lines, index, "is not of the form key = value")),
            }
        }
        index += length.unwrap_or(1);
    }
    // Each statement is now sound by itself, so what is still wrong is a name that comes twice.
    for attempt in faults.len()..=MOST_FAULTS {
        let text = lines.join("\n") + "\n";
        let offset = match Document::parse(text.clone()) {
            Ok(document) => return Ok(Mended { document, faults }),
            Err(error) => error.span().map_or(0, |span| span.start),
        };
        let index = line_at(&text, offset).min(lines.len()) - 1;
        if let Some(name) = section_name(&lines[index]) {
            // Spaces make the name another one for TOML, and the same one for us.
            lines[index] = format!("[\"{name}{}\"]", " ".repeat(attempt + 1));
        } else {
            faults.push(give_up(&mut lines, index, "sets again what an earlier line has set"));
        }
    }
    Err(Fault::new("too little of this file is TOML"))
}

/// The line, counted from 1, that holds a byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
}

fn is_toml(text: &str) -> bool {
    Document::parse(text).is_ok()
}

/// How many lines the first statement covers, if it is sound.
fn statement_length(lines: &[String]) -> Option<usize> {
    let may_go_on = lines[0].contains(['[', '{']) || lines[0].contains("\"\"\"") || lines[0].contains("'''");
    let most = if may_go_on { lines.len().min(LONGEST_VALUE) } else { 1 };
    (1..=most).find(|length| is_toml(&lines[..*length].join("\n")))
}

fn give_up(lines: &mut [String], index: usize, why: &str) -> Fault {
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
    if line.is_empty() || line.starts_with('#') {
        return Some(line.to_owned());
    }
    if [";", "//", "```"].iter().any(|start| line.starts_with(start)) {
        return Some(format!("# {line}"));
    }
    if let Some(name) = section_name(line) {
        // Whatever the name, the line must stay a header, or its keys would join the section before.
        let comment = line.find('#').map_or(String::new(), |start| format!(" {}", &line[start..]));
        let bare = format!("[{name}]{comment}");
        return Some(if is_toml(&bare) { bare } else { format!("[\"{name}\"]{comment}") });
    }
    let (key, rest) = line.split_once(['=', ':'])?;
    let key = key.trim().trim_matches(is_quote).replace(' ', "-");
    let rest = rest.trim().trim_start_matches(is_quote);
    // A `#` that comes first starts a colour, and any later one a comment.
    let end = rest.match_indices('#').map(|(at, _)| at).find(|at| *at > 0).unwrap_or(rest.len());
    let (value, comment) = rest.split_at(end);
    let value = value.trim_end_matches(|last: char| is_quote(last) || matches!(last, ' ' | ',' | ';'));
    Some(format!("{key} = {} {comment}", toml_edit::Value::from(value)).trim_end().to_owned())
}
