//! One open cell of a puzzle. Every mark has a shape of its own, so none depends on colour.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Fill, Widget};

use super::colours::{Highlight, PaperColours};
use super::edges::CellEdges;
use crate::games::crosswords::model::{Casing, EntryMark, ReadingOrder, Square};
use crate::games::crosswords::widgets::GridLook;
use crate::ui::layout::{centered, row};
use crate::ui::{Ink, columns};

/// A cell with its number, circle, bars, breaks and entry, as far as its area has room for them.
pub struct PaperSquare<'a> {
    pub colours: &'a PaperColours<'a>,
    pub casing: Casing,
    pub order: ReadingOrder,
    pub square: &'a Square,
    pub edges: CellEdges,
    /// What is written in it, in capitals.
    pub entry: &'a str,
    pub mark: EntryMark,
    pub highlight: Highlight,
    /// How strongly an effect lights it, from 0 to 1.
    pub glow: f32,
    /// Whether it is one of the dark squares of a chequerboard, which sets cells of one row apart.
    pub is_dark: bool,
}

impl Widget for PaperSquare<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let is_shaded = self.is_dark && area.height == 1;
        let background = self.colours.background(self.highlight, self.square.circled, is_shaded, self.glow);
        if area.height == 1 {
            self.render_compact(area, buf, background);
        } else if GridLook::is_ruled(self.colours.theme, area.as_size()) {
            self.render_between_lines(area, buf, background);
        } else {
            self.render_with_edges(area, buf, background);
        }
    }
}

impl PaperSquare<'_> {
    /// One row of two or three columns. With three, the number shows until the cell has a letter.
    fn render_compact(&self, area: Rect, buf: &mut Buffer, background: Style) {
        let theme = self.colours.theme;
        let background = if self.square.bar_below { background.underlined() } else { background };
        Fill::new(" ").style(background).render(area, buf);

        let is_free = self.entry.is_empty() && self.brackets(area.width).is_none();
        let has_room = |number: &&str| theme.has_art() && area.width > 2 && columns(number) <= area.width;
        match self.square.label.as_deref().filter(|number| is_free && has_room(number)) {
            Some(number) => {
                self.render_number(superscript(number), area, buf, self.colours.printed(background));
            }
            None => self.render_entry(area, buf, background, if theme.has_surfaces() { "" } else { "·" }),
        }
        if columns(self.entry) < 2 || area.width > 2 {
            self.render_compact_signs(area, buf, background);
        }
    }

    /// The last column takes one sign. A break below that finds it taken goes in the first, if that is free.
    fn render_compact_signs(&self, area: Rect, buf: &mut Buffer, background: Style) {
        let [right, below] = match self.brackets(area.width) {
            Some(_) => [None, None],
            None => [self.edges.sign_at_right(), self.edges.sign_below()],
        };
        let last = self.sign().or(self.edges.bar_right.then_some("▐")).or(right);
        let is_free = area.width > 2 && buf[area.as_position()].symbol() == " ";
        let first = below.filter(|_| last.is_some() && is_free);
        for (sign, place) in [(first, Rect { width: 1, ..area }), (last.or(below), last_column(area))] {
            Span::styled(sign.unwrap_or_default(), self.entry_style(background)).render(place, buf);
        }
    }

    /// A cell that draws its own left and bottom edges.
    fn render_with_edges(&self, area: Rect, buf: &mut Buffer, background: Style) {
        let bottom = row(area, area.height - 1);
        let mut fill = |symbol, area| Fill::new(symbol).style(background).render(area, buf);
        fill(" ", area);
        if self.square.bar_below {
            fill("▃", bottom);
        }
        if self.edges.bar_right {
            fill("▐", last_column(area));
        }
        if self.square.bar_below && self.edges.bar_right {
            fill("▟", last_column(bottom));
        }
        fill("▏", Rect { width: 1, ..area });

        let inside = Rect { x: area.x + 1, width: area.width - 1, ..area };
        if let Some(number) = self.square.label.as_deref() {
            let number = if area.height > 2 { number.into() } else { superscript(number) };
            self.render_number(number, inside, buf, self.colours.printed(background));
        }
        self.edges.render_breaks(area, buf, background.bold(), ["┇", "┅"]);
        self.render_sign(self.sign(), inside, buf, background);
        self.render_entry(row(inside, area.height / 2), buf, background, "");
        buf.set_style(bottom, Style::new().underlined());
    }

    /// A cell whose first row and column hold the grid's lines. Its number goes on the line above.
    fn render_between_lines(&self, area: Rect, buf: &mut Buffer, background: Style) {
        let inside = Rect::new(area.x + 1, area.y + 1, area.width - 1, area.height - 1);
        if let Some(number) = &self.square.label {
            // The Linux console has a superscript two, but no other.
            let number =
                if self.colours.theme.has_all_glyphs() { superscript(number) } else { number.into() };
            self.render_number(number, Rect { y: area.y, ..inside }, buf, Style::new().not_dim());
        }
        self.edges.render_breaks(area, buf, self.colours.theme.ink(Ink::Strong).not_dim(), [":", "·"]);
        Fill::new(" ").style(background).render(inside, buf);
        let middle = row(inside, (inside.height - 1) / 2);
        self.render_entry(middle, buf, background, "");
        self.render_sign(self.sign(), middle, buf, background);
    }

    /// The entry, or else `blank`, in the middle of a row and between its brackets.
    fn render_entry(&self, line: Rect, buf: &mut Buffer, background: Style, blank: &str) {
        let style = self.entry_style(background);
        let text = match self.mark {
            _ if self.entry.is_empty() => Span::styled(blank, background),
            EntryMark::Pencil => Span::styled(lower_case(self.entry, self.casing), style),
            _ => Span::styled(self.entry, style),
        };
        let width = columns(&text.content);
        let place = centered(line, width.max(1), 1);
        if let Some([left, right]) = self.brackets(line.width) {
            for (bracket, x) in [(left, place.x.saturating_sub(1)), (right, place.right())] {
                let beside = Rect { x, width: 1, ..place }.intersection(line);
                Span::styled(bracket, self.colours.printed(background)).render(beside, buf);
            }
        }
        text.render(place, buf);
        if width > place.width {
            Span::styled("…", style).render(last_column(place), buf);
        }
    }

    /// A number in the corner at which reading starts.
    fn render_number(&self, number: Cow<str>, area: Rect, buf: &mut Buffer, style: Style) {
        let width = columns(&number).min(area.width);
        let x = if self.is_mirrored() { area.right() - width } else { area.x };
        Span::styled(number, style).render(Rect { x, width, ..area }, buf);
    }

    fn is_mirrored(&self) -> bool {
        self.order == ReadingOrder::RightToLeft
    }

    /// A sign in the top corner that the number leaves free.
    fn render_sign(&self, sign: Option<&str>, area: Rect, buf: &mut Buffer, background: Style) {
        if let Some(sign) = sign {
            let place = if self.is_mirrored() { Rect { width: 1, ..area } } else { last_column(area) };
            Span::styled(sign, self.entry_style(background)).render(place, buf);
        }
    }

    /// What stands on each side of the entry for a circle, or for a cursor that colour cannot show.
    fn brackets(&self, width: u16) -> Option<[&'static str; 2]> {
        let [wide, narrow] = match (self.highlight, self.colours.theme.has_surfaces()) {
            (Highlight::Cursor, false) => [["[", "]"], ["", "◂"]],
            (Highlight::Friend(_), false) => [["{", "}"], ["", "}"]],
            _ if self.square.circled => [["(", ")"], ["", "°"]],
            _ => return None,
        };
        Some(if width > 2 { wide } else { narrow })
    }

    fn sign(&self) -> Option<&'static str> {
        match self.mark {
            EntryMark::Wrong => Some("✗"),
            EntryMark::Revealed => Some("•"),
            EntryMark::Pen | EntryMark::Pencil | EntryMark::Given => None,
        }
    }

    fn entry_style(&self, background: Style) -> Style {
        self.colours.entry(background, self.highlight, self.mark)
    }
}

fn lower_case(capitals: &str, casing: Casing) -> String {
    match casing {
        Casing::Usual => capitals.to_lowercase(),
        Casing::Turkish => capitals.replace('I', "ı").replace('İ', "i").to_lowercase(),
    }
}

fn last_column(area: Rect) -> Rect {
    area.columns().next_back().unwrap_or_default()
}

/// A number in superscript. Any other label stays as it is.
fn superscript(label: &str) -> Cow<'_, str> {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let digits: Option<String> =
        label.chars().map(|digit| Some(DIGITS[digit.to_digit(10)? as usize])).collect();
    digits.map_or(label.into(), Cow::Owned)
}
