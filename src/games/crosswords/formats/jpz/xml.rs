//! Parsing XML, with errors that give the line.

use roxmltree::{Document, Error, ParsingOptions};

use crate::arcade::text;
use crate::disk::{Fault, TextEncoding};

/// Five times what the largest grid needs.
const MOST_NODES: u32 = 500_000;
/// For the namespaces of a file, and the attributes of an element. The parser compares each with every other.
const MOST_NAMES: usize = 256;

/// The encoding that an XML declaration names, unless the bytes show that it is wrong.
pub fn declared_encoding(bytes: &[u8]) -> Option<TextEncoding> {
    let rest = bytes.trim_ascii_start().strip_prefix(b"<?xml")?;
    let declaration = str::from_utf8(rest.split(|byte| *byte == b'>').next()?).ok()?;
    let encoding: TextEncoding =
        declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?.parse().ok()?;
    (str::from_utf8(bytes).is_err() && !encoding.to_string().starts_with("UTF")).then_some(encoding)
}

pub fn parse(file: &str) -> Result<Document<'_>, Fault> {
    check_names(file)?;
    let options = ParsingOptions { nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(file, options).map_err(|error| match error {
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream | Error::NoRootNode => {
            Fault::at(file.lines().count().max(1), "the file is cut short: download it again")
        }
        Error::NodesLimitReached => {
            Fault::new(format!("the XML is past the limit of {}", text::count(MOST_NODES as usize, "node")))
        }
        _ => {
            let cause = error.to_string().replace(&format!(" at {}", error.pos()), "");
            let cause: String = text::clean(&cause).chars().take(100).collect();
            Fault::at(error.pos().row as usize, format!("the XML is broken: {cause}"))
        }
    })
}

fn check_names(file: &str) -> Result<(), Fault> {
    let attributes =
        |tag: &str| tag.split('=').filter(|value| value.trim_start().starts_with(['"', '\''])).count();
    if file.matches("xmlns:").count() > MOST_NAMES || file.split('<').any(|tag| attributes(tag) > MOST_NAMES)
    {
        return Err(Fault::new(format!(
            "the XML is past the limit of {MOST_NAMES} namespaces, or attributes in a tag"
        )));
    }
    Ok(())
}
