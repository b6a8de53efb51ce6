//! Resolving a file's entities before it is parsed.
//!
//! The parser sets no limit on what they expand to, and refuses what sloppy writers take from HTML: `&nbsp;`,
//! a bare `&` and `<br>`. Every line keeps its number.

use std::collections::HashMap;

use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::limits::{self, LIMIT_BYTES};
use crate::games::crosswords::formats::markup;

/// How far one entity may be defined by others.
const DEEPEST: usize = 16;
const LONGEST_NAME: usize = 64;

/// The XML without its declaration and document type, and with only numbers for references.
pub fn resolve(file: &str) -> Result<String, Fault> {
    let file = text::clean_lines(file);
    let mut resolver = Resolver { room: LIMIT_BYTES.saturating_sub(file.len()), ..Resolver::default() };
    resolver
        .copy(&file, 0)
        .map_err(|fault| Fault::at(resolver.xml.matches('\n').count() + 1, fault.cause))?;
    Ok(resolver.xml)
}

#[derive(Default)]
struct Resolver<'a> {
    xml: String,
    /// `None` for an entity that stands for another file.
    declared: HashMap<&'a str, Option<&'a str>>,
    /// The bytes that entities may still add.
    room: usize,
}

impl<'a> Resolver<'a> {
    fn copy(&mut self, mut rest: &'a str, depth: usize) -> Result<(), Fault> {
        while let Some(start) = rest.find(['&', '<', '\n']) {
            self.xml += &rest[..start];
            rest = &rest[start..];
            let length = match rest.as_bytes()[0] {
                b'&' => self.reference(rest, depth)?,
                b'<' => self.tag(rest),
                _ => self.put(if depth == 0 { "\n" } else { " " }, 1),
            };
            rest = &rest[length..];
        }
        self.xml += rest;
        Ok(())
    }

    /// Writes text in place of so many bytes, and returns their number.
    fn put(&mut self, text: &str, length: usize) -> usize {
        self.xml += text;
        length
    }

    fn reference(&mut self, rest: &'a str, depth: usize) -> Result<usize, Fault> {
        let end = rest.bytes().take(LONGEST_NAME).position(|byte| byte == b';');
        if let Some((&name, &value)) = end.and_then(|end| self.declared.get_key_value(&rest[1..end])) {
            let refusal = |cause| Fault::new(format!("the entity {} {cause}", text::excerpt(name)));
            let value = value.ok_or_else(|| refusal("stands for another file, which is not read"))?;
            if depth == DEEPEST {
                return Err(refusal("is defined by itself, or through too many others"));
            }
            self.spend(value.len())?;
            self.copy(value, depth + 1)?;
            return Ok(name.len() + 2);
        }
        let (meaning, length) = markup::leading_reference(rest).unwrap_or(("&".to_owned(), 1));
        let kept =
            meaning.chars().filter(|character| "\t\n".contains(*character) || !text::is_unsafe(*character));
        let numbers: String = kept.map(|character| format!("&#{};", u32::from(character))).collect();
        self.spend(numbers.len().saturating_sub(length))?;
        Ok(self.put(&numbers, length))
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Fault> {
        self.room =
            self.room.checked_sub(bytes).ok_or_else(|| limits::expands_too_far("the entities expand"))?;
        Ok(())
    }

    fn tag(&mut self, rest: &'a str) -> usize {
        let through = |end: &str| rest.find(end).map_or(rest.len(), |start| start + end.len());
        let dropped = if rest.starts_with("<?xml") {
            through("?>")
        } else if rest.starts_with("<!--") {
            through("-->")
        } else if rest.starts_with("<!DOCTYPE") {
            self.document_type(rest)
        } else if rest.starts_with("<![CDATA[") {
            return self.put(&rest[..through("]]>")], through("]]>"));
        } else if let Some(tag) = ["<br></br>", "<br>"].into_iter().find(|tag| rest.starts_with(tag)) {
            return self.put("<br/>", tag.len());
        } else {
            return self.put("<", 1);
        };
        self.put(&"\n".repeat(rest[..dropped].matches('\n').count()), dropped)
    }

    /// Notes the entities that a document type declares, and returns its length.
    fn document_type(&mut self, text: &'a str) -> usize {
        let (mut rest, mut open) = (text, 0);
        while let Some(start) = rest.find(['<', '>', '"', '\'']) {
            let (mark, after) = rest[start..].split_at(1);
            let past = |end: &str| after.split_once(end).map_or("", |(_, rest)| rest);
            rest = after;
            match mark {
                "<" if after.starts_with("!--") => rest = past("-->"),
                "<" => {
                    open += 1;
                    after.strip_prefix("!ENTITY").into_iter().for_each(|entity| self.declare(entity));
                }
                ">" if open == 1 => return text.len() - rest.len(),
                ">" => open -= 1,
                quote => rest = past(quote),
            }
        }
        text.len()
    }

    fn declare(&mut self, entity: &'a str) {
        let entity = entity.trim_start();
        let (name, rest) = entity.split_at(entity.find([' ', '\n', '<', '>']).unwrap_or(entity.len()));
        let quoted = |quote: char| Some(rest.trim_start().strip_prefix(quote)?.split_once(quote)?.0);
        self.declared.entry(name).or_insert(quoted('"').or_else(|| quoted('\'')));
    }
}
