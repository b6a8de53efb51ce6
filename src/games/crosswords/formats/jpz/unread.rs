//! What a `.jpz` file holds that a grid does not, and that a conversion therefore loses.

use std::collections::BTreeSet;

use roxmltree::Node;

use super::element::Element;
use crate::games::crosswords::formats::remarks::Remarks;

/// The elements that are read, each with its attributes that are read or that only describe the file itself.
const READ: [(&str, &str); 10] = [
    ("rectangular-puzzle", "alphabet"),
    ("metadata", ""),
    ("crossword", ""),
    ("grid", "width height"),
    ("grid-look", "numbering-scheme cell-size-in-pixels clue-square-divider-width"),
    (
        "cell",
        "x y type solution solve-state hint number top-right-number background-shape background-color \
         left-bar right-bar top-bar bottom-bar",
    ),
    ("word", "id x y solution"),
    ("cells", "x y"),
    ("clues", "ordering fake"),
    ("clue", "word number format is-link"),
];
/// The elements whose content is text.
const TEXTS: [&str; 8] =
    ["title", "creator", "author", "copyright", "rights", "description", "instructions", "clue"];

pub fn report(puzzle: Node, unread: &mut Remarks) {
    let (mut elements, mut attributes, mut waiting) = (BTreeSet::new(), BTreeSet::new(), vec![puzzle]);
    while let Some(node) = waiting.pop() {
        let name = node.tag_name().name();
        let read = READ.iter().find(|(element, _)| *element == name).map(|(_, attributes)| *attributes);
        if let Some(read) = read {
            let set = node.attributes().filter(|attribute| !["", "false"].contains(&attribute.value()));
            let names = set.map(|attribute| attribute.name());
            attributes.extend(names.filter(|name| !read.split(' ').any(|known| known == *name)));
        }
        match read {
            _ if TEXTS.contains(&name) => {}
            Some(_) => waiting.extend(node.children().filter(Node::is_element)),
            None => elements.extend(has_content(node).then_some(name)),
        }
    }
    let beside = puzzle.parent().into_iter().flat_map(|root| root.children()).filter(|node| *node != puzzle);
    elements.extend(
        beside.filter(|node| node.is_element() && has_content(*node)).map(|node| node.tag_name().name()),
    );
    unread.add_left_out("the element", elements);
    unread.add_left_out("the attribute", attributes);
    if puzzle.descendants().any(|cell| cell.value("background-shape").is_some_and(|shape| shape != "circle"))
    {
        unread.add("the shapes in cells all become circles");
    }
}

/// Many writers write every element, whether or not they have anything for it.
fn has_content(element: Node) -> bool {
    let has_text = |node: Node| node.is_text() && node.text().is_some_and(|text| !text.trim().is_empty());
    element.descendants().any(|node| has_text(node) || node.attributes().len() > 0)
}
