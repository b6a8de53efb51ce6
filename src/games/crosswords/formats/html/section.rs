//! The puzzle or the key as HTML. Each starts a page.

use std::collections::BTreeMap;

use super::list::PrintedList;
use super::sizes::{self, Arrangement, PageSpace, PrintSizes};
use super::svg::GridSvg;
use crate::games::crosswords::formats::normalize::escaped;
use crate::games::crosswords::model::{About, Position, ReadingOrder};

const NAME_LINE: &str = "<p class=\"name-line\"><span>Name</span><span>Date</span></p>\n";

pub struct Section<'a> {
    title: &'a str,
    /// Stands opposite the title, such as `Answers`.
    kind: &'static str,
    about: &'a About,
    drawing: &'a GridSvg<'a>,
    /// What is written in the grid.
    letters: BTreeMap<Position, String>,
    pub has_name_line: bool,
    pub notes: String,
    pub word_bank: Vec<String>,
    pub lists: Vec<PrintedList>,
}

impl<'a> Section<'a> {
    pub fn new(
        title: &'a str,
        kind: &'static str,
        about: &'a About,
        drawing: &'a GridSvg<'a>,
        letters: BTreeMap<Position, String>,
    ) -> Self {
        let (notes, word_bank, lists) = Default::default();
        Self { title, kind, about, drawing, letters, has_name_line: false, notes, word_bank, lists }
    }

    pub fn fits_one_page(&self) -> bool {
        self.space().on_one_page(&self.lists).is_some()
    }

    pub fn html(&self) -> String {
        let space = self.space();
        let PrintSizes { cell, points, columns, arrangement } =
            space.on_one_page(&self.lists).unwrap_or_else(|| space.on_two_pages());
        [
            "<section>\n".to_owned(),
            if self.has_name_line { NAME_LINE } else { "" }.to_owned(),
            self.heading(),
            paragraph("notes", &self.notes),
            self.word_bank(),
            format!(
                "<div class=\"{}\"{}>\n",
                if arrangement == Arrangement::Beside { "beside" } else { "under" },
                self.direction()
            ),
            self.drawing.svg(cell, &self.letters),
            format!("<div class=\"lists\" style=\"columns:{columns};font-size:{points}pt\">\n"),
            self.lists.iter().map(|list| list.html(arrangement == Arrangement::ColumnEach)).collect(),
            "</div>\n</div>\n</section>\n".to_owned(),
        ]
        .concat()
    }

    fn space(&self) -> PageSpace {
        PageSpace::new(self.drawing.size(), self.title, &self.notes)
            .minus_name_line(self.has_name_line)
            .minus_word_bank(&self.word_bank)
    }

    /// The attribute that starts the lists at the right, where the grid starts there.
    fn direction(&self) -> &'static str {
        match self.drawing.reading_order() {
            ReadingOrder::LeftToRight => "",
            ReadingOrder::RightToLeft => " dir=\"rtl\"",
        }
    }

    fn heading(&self) -> String {
        format!(
            "<header{}>\n<h1 dir=\"auto\" style=\"font-size:{}pt\">{}</h1>\n{}</header>\n\
             <div class=\"credits\">\n{}{}</div>\n",
            self.direction(),
            sizes::title_points(self.title),
            escaped(self.title),
            paragraph("kind", if self.kind == self.title { "" } else { self.kind }),
            paragraph("author", &self.about.author),
            paragraph("copyright", &self.about.copyright),
        )
    }

    fn word_bank(&self) -> String {
        if self.word_bank.is_empty() {
            return String::new();
        }
        let words: String =
            self.word_bank.iter().map(|word| format!("<li dir=\"auto\">{}</li>\n", escaped(word))).collect();
        format!(
            "<fieldset class=\"bank\"{}>\n<legend>Word bank</legend>\n<ul>\n{words}</ul>\n</fieldset>\n",
            self.direction()
        )
    }
}

fn paragraph(class: &str, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let lines: Vec<String> = text.lines().map(escaped).collect();
    format!("<p class=\"{class}\" dir=\"auto\">{}</p>\n", lines.join("<br>"))
}
