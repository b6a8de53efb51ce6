//! Warnings and losses as they are gathered.

use std::fmt::Display;

use crate::arcade::text;
use crate::disk::Fault;

pub const DIAGRAMLESS: &str = "this diagramless puzzle is shown with its blocks";

/// The refusal of a sudoku, an acrostic and the like.
pub fn other_kind(name: &str) -> Fault {
    Fault::new(format!(
        "this puzzle is of the kind {}, and only crosswords can be opened",
        text::excerpt(name)
    ))
}

/// Sentences that are safe to print. Past a screenful they are only counted.
#[derive(Debug, Default)]
pub struct Remarks {
    kept: Vec<String>,
    further: usize,
}

impl Remarks {
    const MOST: usize = 20;

    pub fn add(&mut self, remark: impl Display) {
        if self.kept.len() < Self::MOST {
            self.kept.push(text::clean(&remark.to_string()).into_owned());
        } else {
            self.further += 1;
        }
    }

    /// Adds `the header "date" is left out`, or the like for several names, or nothing for none.
    pub fn add_left_out(&mut self, noun: &str, names: impl IntoIterator<Item = impl AsRef<str>>) {
        const MOST_NAMED: usize = 8;
        let mut names = names.into_iter();
        let mut named: Vec<String> =
            names.by_ref().take(MOST_NAMED).map(|name| text::excerpt(name.as_ref())).collect();
        named.extend(
            Some(names.count()).filter(|others| *others > 0).map(|others| text::count(others, "other")),
        );
        match named.as_slice() {
            [] => {}
            [name] => self.add(format!("{noun} {name} is left out")),
            _ => self.add(format!("{noun}s {} are left out", text::list(&named, "and"))),
        }
    }

    pub fn finish(mut self) -> Vec<String> {
        if self.further > 0 {
            self.kept.push(format!("and {} more", text::grouped(self.further as u64)));
        }
        self.kept
    }
}
