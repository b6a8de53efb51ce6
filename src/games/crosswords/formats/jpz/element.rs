//! Looking at XML elements by their names alone, as writers disagree on the namespaces.

use std::fmt::Display;

use roxmltree::Node;

use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::markup;
use crate::games::crosswords::model::{Position, Size};

pub trait Element: Copy {
    fn is(&self, name: &str) -> bool;

    fn children_named(self, name: &str) -> impl Iterator<Item = Self>;

    fn child(self, name: &str) -> Option<Self> {
        self.children_named(name).next()
    }

    /// An attribute, unless it is blank.
    fn value(&self, name: &str) -> Option<&str>;

    fn flag(&self, name: &str) -> bool {
        self.value(name).is_some_and(|value| value == "1" || value.eq_ignore_ascii_case("true"))
    }

    /// What is inside it, as HTML with only the attributes `alt` and `style`.
    fn html(&self) -> String;

    /// An error at its line.
    fn fault(&self, cause: impl Display) -> Fault;

    /// The cells that its `x` and `y` name. Each counts from 1, and may be a range such as `2-5` or `5-2`.
    fn positions(&self, size: Size) -> Result<Vec<Position>, Fault> {
        let places = |name: &str, side: u8| {
            let range = self.value(name).unwrap_or_default();
            places(range, side).ok_or_else(|| {
                self.fault(format!("{name}={} is not on the {size} grid", text::excerpt(range)))
            })
        };
        let (rows, columns) = (places("y", size.rows)?, places("x", size.columns)?);
        Ok(rows.iter().flat_map(|row| columns.iter().map(|column| Position::new(*row, *column))).collect())
    }
}

fn places(range: &str, side: u8) -> Option<Vec<u8>> {
    let place = |number: &str| number.trim().parse::<u8>().ok()?.checked_sub(1).filter(|place| *place < side);
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let (first, last) = (place(first)?, place(last)?);
    Some(if first <= last { (first..=last).collect() } else { (last..=first).rev().collect() })
}

impl Element for Node<'_, '_> {
    fn is(&self, name: &str) -> bool {
        self.tag_name().name() == name
    }

    fn children_named(self, name: &str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.is(name))
    }

    fn value(&self, name: &str) -> Option<&str> {
        self.attribute(name).map(str::trim).filter(|value| !value.is_empty())
    }

    fn html(&self) -> String {
        // A loop, as a file can nest elements more deeply than there is stack.
        let (mut html, mut open) = (String::new(), Vec::<Node>::new());
        let name = |node: Node| {
            Some(node.tag_name().name().to_ascii_lowercase()).filter(|name| markup::is_tag(name))
        };
        for node in self.descendants().skip(1) {
            while let Some(ended) = open.pop_if(|last| Some(*last) != node.parent()) {
                html.extend(name(ended).filter(|name| name != "br").map(|name| format!("</{name}>")));
            }
            if node.is_element() {
                let attribute = |key| {
                    Some(format!(
                        " {key}=\"{}\"",
                        html_escape::encode_double_quoted_attribute(node.value(key)?)
                    ))
                };
                let attributes: String = ["alt", "style"].into_iter().filter_map(attribute).collect();
                html.extend(name(node).map(|name| format!("<{name}{attributes}>")));
                open.push(node);
            } else if let Some(text) = node.text().filter(|_| node.is_text()) {
                html += &markup::html_of(text);
            }
        }
        // The indentation of the XML is no part of the text.
        html.lines().map(str::trim).collect::<Vec<_>>().join("\n")
    }

    fn fault(&self, cause: impl Display) -> Fault {
        Fault::at(self.document().text_pos_at(self.range().start).row as usize, cause)
    }
}
