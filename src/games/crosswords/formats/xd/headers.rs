//! The lines such as `Title: Animals`.

use std::collections::{BTreeMap, HashMap};

use unicode_segmentation::UnicodeSegmentation;

use super::markup;
use super::sections::Line;
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::markup::MarkupReader;
use crate::games::crosswords::formats::normalize;
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::model::About;

/// The headers that are read, or that only repeat what the grid shows.
const READ: &str = "title author creator copyright description notes rebus special splitcharacter cluegroup design \
                    form width height size blacksquares whitespaces acrossclues downclues";
/// What some writers put for a header that has no value.
const BLANKS: [&str; 3] = ["", "N/A", "Not set"];

/// By their names in small letters.
pub struct Headers<'a>(BTreeMap<String, Vec<Line<'a>>>);

/// What a key in the grid stands for.
pub struct Rebus {
    pub letters: String,
    /// The file allows other letters too.
    pub has_alternatives: bool,
}

/// A header's name and value.
pub fn split(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once(':')?;
    let is_name = name.starts_with(char::is_alphabetic)
        && name.chars().all(|character| character.is_alphanumeric() || " -_".contains(character));
    is_name.then(|| (name.trim(), value.trim()))
}

impl<'a> Headers<'a> {
    pub fn new(lines: &[Line<'a>], warnings: &mut Remarks, unread: &mut Remarks) -> Self {
        let mut headers = BTreeMap::<_, Vec<_>>::new();
        for &(number, line) in lines {
            match split(line) {
                Some((_, value)) if BLANKS.contains(&value) => {}
                Some((name, value)) => headers.entry(name.to_lowercase()).or_default().push((number, value)),
                None => {
                    let cause = format!(
                        "{} is not a header such as Title: Pets, and is ignored",
                        text::excerpt(line)
                    );
                    warnings.add(Fault::at(number, cause));
                }
            }
        }
        unread.add_left_out(
            "the header",
            headers.keys().filter(|name| !READ.split(' ').any(|read| read == *name)),
        );
        Self(headers)
    }

    fn values(&self, name: &str) -> impl Iterator<Item = Line<'a>> {
        self.0.get(name).into_iter().flatten().copied()
    }

    /// A header that says how to read the rest, unless it is too long to be one.
    pub fn get(&self, name: &str) -> Option<&'a str> {
        const LONGEST: usize = 512;
        self.values(name).next().map(|(_, value)| value).filter(|value| value.len() <= LONGEST)
    }

    pub fn about(&self, notes: &[Line], reader: &mut MarkupReader) -> About {
        let mut field = |names: &[&str], more: &[Line]| {
            let lines = names.iter().flat_map(|name| self.values(name)).chain(more.iter().copied());
            let lines: Vec<&str> = lines.map(|(_, line)| line).collect();
            normalize::lines(&reader.plain(&markup::html(&lines.join("\n"))))
        };
        About {
            title: normalize::line(&field(&["title"], &[])),
            author: normalize::line(&field(&["author", "creator"], &[])),
            copyright: normalize::line(&field(&["copyright"], &[])),
            notes: field(&["description", "notes"], notes),
        }
    }

    /// The name of a list of clues other than `A` and `D`, from `Cluegroup: T=Themed`.
    pub fn group_name(&self, letter: char) -> Option<String> {
        let mut groups = self.get("cluegroup")?.split([',', ';']).filter_map(|group| group.split_once('='));
        normalize::shortened_name(groups.find(|(key, _)| key.trim().starts_with(letter))?.1)
    }

    /// From `Rebus: 1=STAR 2=A/B`. A key of several characters, as in `34=AR|OR`, shares out the letters.
    pub fn rebuses(&self) -> Result<HashMap<&'a str, Rebus>, Fault> {
        let mut rebuses = HashMap::new();
        for (number, line) in self.values("rebus") {
            for pair in line.split_whitespace().flat_map(pairs) {
                let refusal =
                    || Fault::at(number, format!("{} is not a rebus, such as 1=STAR", text::excerpt(pair)));
                let equals = pair.char_indices().skip(1).find(|(_, character)| *character == '=');
                let (keys, value) = pair.split_at(equals.ok_or_else(refusal)?.0);
                let choices: Vec<&str> =
                    value[1..].split(['/', '|']).filter(|choice| !choice.is_empty()).collect();
                let first = choices.iter().find(|choice| **choice != "()").filter(|_| choices.len() > 1);
                let letters = normalize::name(first.unwrap_or(&&value[1..]));
                let letters = letters.map_err(|fault| Fault::at(number, fault.cause))?.unwrap_or_default();
                let shares = if keys.graphemes(true).count() > 1 {
                    letters.graphemes(true).collect()
                } else {
                    vec![&*letters]
                };
                for (key, share) in keys.graphemes(true).zip(shares) {
                    let rebus = Rebus { letters: share.to_owned(), has_alternatives: first.is_some() };
                    rebuses
                        .entry(key)
                        .and_modify(|known: &mut Rebus| known.has_alternatives = true)
                        .or_insert(rebus);
                }
            }
        }
        Ok(rebuses)
    }
}

/// Some writers put commas between the rebuses, but a comma can be a rebus too.
fn pairs(word: &str) -> Vec<&str> {
    let parts: Vec<&str> = word.split_terminator(',').collect();
    if parts.iter().all(|part| part.contains('=') && !part.ends_with('=')) { parts } else { vec![word] }
}
