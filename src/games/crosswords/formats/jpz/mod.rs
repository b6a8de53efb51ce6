//! Crossword Compiler's XML, which a `.jpz` holds zipped or plain. It is read and never written.

mod cells;
mod clues;
mod element;
mod entities;
mod unread;
mod xml;

use roxmltree::Node;
pub use xml::declared_encoding;

use self::element::Element;
use super::markup::MarkupReader;
use super::remarks::{self, Remarks};
use super::{mirror, normalize};
use crate::disk::Fault;
use crate::games::crosswords::model::{About, Grid};

const PUZZLE: &str = "rectangular-puzzle";

/// Whether a text is XML with a puzzle of any kind, and not a web page around one.
pub fn has_puzzle(file: &str) -> bool {
    let tags = [PUZZLE, "crossword-compiler"].map(|name| [format!("<{name}"), format!(":{name}")]);
    let start = tags.iter().flatten().filter_map(|tag| file.find(tag)).min();
    file.trim_start().starts_with('<') && start.is_some_and(|start| !file[..start].contains("<html"))
}

/// `unread` collects what the file holds beyond the grid.
pub fn read(file: &str, warnings: &mut Remarks, unread: &mut Remarks) -> Result<Grid, Fault> {
    let file = entities::resolve(file)?;
    let document = xml::parse(&file)?;
    let no_puzzle =
        || Fault::new("this is an XML document, but not a .jpz file: it has no rectangular-puzzle");
    let puzzle = document.descendants().find(|node| node.is(PUZZLE)).ok_or_else(no_puzzle)?;
    let crossword = crossword(puzzle)?;
    let mut markup = MarkupReader::default();
    let grid = cells::read(crossword, about(puzzle, &mut markup), warnings, unread)?;
    let grid = clues::read(crossword, grid, &mut markup, warnings, unread)?;
    unread::report(puzzle, unread);
    markup.report(unread);
    Ok(mirror::in_reading_order(grid))
}

/// The element that has the grid is named for the kind of puzzle.
fn crossword<'a>(puzzle: Node<'a, 'a>) -> Result<Node<'a, 'a>, Fault> {
    let is_kind = |node: &Node| node.is_element() && !node.is("metadata") && !node.is("instructions");
    match (puzzle.child("crossword"), puzzle.children().find(is_kind)) {
        (Some(crossword), _) => Ok(crossword),
        (None, Some(other)) => Err(remarks::other_kind(other.tag_name().name())),
        (None, None) => Err(puzzle.fault("the file has no crossword")),
    }
}

/// Some writers put the title and the copyright among the applet's settings.
fn about(puzzle: Node, markup: &mut MarkupReader) -> About {
    let owners = [
        puzzle.child("metadata"),
        Some(puzzle),
        puzzle.parent().and_then(|root| root.child("applet-settings")),
    ];
    let mut field = |names: &[&str]| {
        let elements =
            owners.iter().flatten().flat_map(|owner| names.iter().filter_map(|name| owner.child(name)));
        let mut texts = elements.map(|element| normalize::lines(&markup.plain(&element.html())));
        texts.find(|text| !text.is_empty()).unwrap_or_default()
    };
    let mut notes = vec![field(&["description"]), field(&["instructions"])];
    notes.dedup();
    About {
        title: normalize::line(&field(&["title"])),
        author: normalize::line(&field(&["creator", "author"])),
        copyright: normalize::line(&field(&["copyright", "rights"])),
        notes: notes.join("\n").trim().to_owned(),
    }
}

#[cfg(test)]
mod tests;
