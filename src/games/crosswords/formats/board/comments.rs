//! A board file's comments, which are carried over when the board is written again.

use std::collections::BTreeMap;

use super::line::{self, LineKind};
use crate::arcade::text;
use crate::games::crosswords::model::Answer;

/// A line that a comment can stay with, known by what survives an edit of the board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Anchor {
    Size,
    Word(Answer),
    Heading,
    /// A line of the section of clues, by its name in capitals.
    Named(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    Above(Anchor),
    After(Anchor),
    End,
}

/// Each comment with its mark, in the file's order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comments(Vec<(Place, String)>);

impl Comments {
    pub fn of(file: &str) -> Self {
        let (mut comments, mut waiting, mut anchors) = (Vec::new(), Vec::new(), AnchorFinder::default());
        for line in file.lines().map(text::clean).filter(|line| !line::is_blank(line)) {
            if line::is_comment(&line) {
                waiting.push(line.trim().to_owned());
                continue;
            }
            let anchor = anchors.next(&line);
            let above = anchor.clone().map_or(Place::End, Place::Above);
            comments.extend(waiting.drain(..).map(|comment| (above.clone(), comment)));
            // In a clue, a `#` is text.
            if let Some((anchor, comment)) = anchor.zip(line::trailing_comment(&line))
                && !matches!(anchor, Anchor::Named(_))
            {
                comments.push((Place::After(anchor), comment.to_owned()));
            }
        }
        comments.extend(waiting.into_iter().map(|comment| (Place::End, comment)));
        Self(comments)
    }

    pub fn texts(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(|(_, comment)| comment.as_str())
    }

    /// A board file with each comment at its line. One whose line has gone goes to the end.
    pub fn put_into(&self, file: &str) -> String {
        let mut lines: Vec<(Vec<&str>, String)> =
            file.lines().map(|line| (Vec::new(), line.to_owned())).collect();
        let (mut anchors, mut indices) = (AnchorFinder::default(), BTreeMap::new());
        for (index, line) in file.lines().enumerate() {
            if let Some(anchor) = anchors.next(line) {
                indices.entry(anchor).or_insert(index);
            }
        }
        let mut at_end = Vec::new();
        for (place, comment) in &self.0 {
            match place {
                Place::Above(anchor) if indices.contains_key(anchor) => {
                    lines[indices[anchor]].0.push(comment);
                }
                Place::After(anchor) if indices.contains_key(anchor) => {
                    lines[indices[anchor]].1 += &format!(" {comment}");
                }
                _ => at_end.push(comment.as_str()),
            }
        }
        let mut all: Vec<&str> = Vec::new();
        for (above, line) in &lines {
            all.extend(above);
            all.push(line);
        }
        all.extend((!at_end.is_empty()).then_some(""));
        all.extend(at_end);
        all.join("\n") + "\n"
    }
}

/// Tells what each line of a file is in turn, blank lines and comments aside.
#[derive(Default)]
struct AnchorFinder {
    has_size: bool,
    is_in_clues: bool,
}

impl AnchorFinder {
    fn next(&mut self, line: &str) -> Option<Anchor> {
        if !std::mem::replace(&mut self.has_size, true) {
            return Some(Anchor::Size);
        }
        if let Some((name, _)) = line.split_once(':').filter(|_| self.is_in_clues) {
            return Some(Anchor::Named(name.trim().to_uppercase()));
        }
        match LineKind::of(line) {
            LineKind::Heading(_) => {
                self.is_in_clues = true;
                Some(Anchor::Heading)
            }
            LineKind::Word => line::word(line).ok().map(|(word, _)| Anchor::Word(word.answer)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COMMENTED: &str = "# Week 3\n5x7 // small\n# Big cats\nab h tiger # check\n\n# Farm\nAd V GOAT\n\
                             [clues 1]\n# From the book\nTIGER: The #1 cat\n# Done\n";

    #[test]
    fn a_comment_stays_with_its_line() {
        let file = "5 x 7\nBb H TIGER\nBd V GOAT\n\n[clues 1]\nTIGER: The #1 cat\n";
        assert_eq!(
            Comments::of(COMMENTED).put_into(file),
            "# Week 3\n5 x 7 // small\n# Big cats\nBb H TIGER # check\n# Farm\nBd V GOAT\n\n\
             [clues 1]\n# From the book\nTIGER: The #1 cat\n\n# Done\n"
        );
        assert_eq!(Comments::default().put_into(file), file);
    }

    #[test]
    fn a_comment_whose_line_has_gone_goes_to_the_end() {
        assert_eq!(
            Comments::of(COMMENTED).put_into("5 x 7\nAd V GOAT\n"),
            "# Week 3\n5 x 7 // small\n# Farm\nAd V GOAT\n\n# Big cats\n# check\n# From the book\n# Done\n"
        );
    }
}
