//! Cutting a file at its tags.

use std::collections::BTreeMap;

use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::remarks::Remarks;

const TAGS: [&str; 9] =
    ["TITLE", "AUTHOR", "COPYRIGHT", "SIZE", "GRID", "REBUS", "ACROSS", "DOWN", "NOTEPAD"];

pub struct Section<'a> {
    /// That of its tag.
    pub line: usize,
    /// Numbered and trimmed.
    pub lines: Vec<(usize, &'a str)>,
}

impl<'a> Section<'a> {
    pub fn filled_lines(&self) -> impl Iterator<Item = (usize, &'a str)> {
        self.lines.iter().copied().filter(|(_, line)| !line.is_empty())
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|(_, line)| *line).collect::<Vec<_>>().join("\n")
    }
}

/// By their tags in capitals.
pub struct Sections<'a>(BTreeMap<String, Section<'a>>);

impl<'a> Sections<'a> {
    pub fn new(file: &'a str, unread: &mut Remarks) -> Result<Self, Fault> {
        let mut found: Vec<(String, Section)> = Vec::new();
        let mut lines = (1..).zip(file.lines()).skip_while(|(_, line)| line.trim().is_empty());
        lines.next();
        for (number, line) in lines {
            let current = found.last_mut();
            if let Some((tag, rest)) = tag_of(line, current.as_ref().map(|(tag, _)| tag.as_str())) {
                let lines = Some((number, rest)).filter(|_| !rest.is_empty()).into_iter().collect();
                found.push((tag, Section { line: number, lines }));
            } else if let Some((_, section)) = current {
                section.lines.push((number, line.trim()));
            } else if !line.trim().is_empty() {
                return Err(Fault::at(
                    number,
                    format!("{} is under no tag, such as <TITLE>", text::excerpt(line)),
                ));
            }
        }
        let mut sections = BTreeMap::new();
        for (tag, section) in found {
            if let Some(Section { line, .. }) = sections.get(&tag) {
                return Err(Fault::at(section.line, format!("this section is at line {line} already")));
            }
            sections.insert(tag, section);
        }
        unread.add_left_out("the section", sections.keys().filter(|tag| !TAGS.contains(&tag.as_str())));
        Ok(Self(sections))
    }

    pub fn get(&self, tag: &str) -> Option<&Section<'a>> {
        self.0.get(tag)
    }

    pub fn required(&self, tag: &str) -> Result<&Section<'a>, Fault> {
        self.get(tag).ok_or_else(|| Fault::new(format!("the file has no <{tag}> section, or is cut short")))
    }
}

/// A line's tag and what follows it. Among clues and notes, `<GASP>` and an indented `<TITLE>` are text.
fn tag_of<'a>(line: &'a str, current: Option<&str>) -> Option<(String, &'a str)> {
    let (tag, rest) = line.trim().strip_prefix('<')?.split_once('>')?;
    let (tag, rest) = (tag.to_ascii_uppercase(), rest.trim());
    let is_tag = match current {
        Some("ACROSS" | "DOWN" | "NOTEPAD") => {
            rest.is_empty() && ["REBUS", "ACROSS", "DOWN", "NOTEPAD"].contains(&tag.as_str())
        }
        _ => TAGS.contains(&tag.as_str()) || rest.is_empty() && line.starts_with('<'),
    };
    is_tag.then_some((tag, rest))
}
