//! The named players' records against each other.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

use crate::arcade::Name;
use crate::arcade::summary::Career;
use crate::ui::layout::Cut;
use crate::ui::widgets::Scroll;
use crate::ui::{Canvas, Ink};

/// The lines by which the page keys scroll.
pub const PAGE: isize = 10;

/// A name, its figures, and a rival with the games won, drawn and lost against them.
type Cells = [String; 7];

const HEADINGS: [&str; 7] = ["Player", "Games", "Wins", "Words", "Forfeits", "Against", "W-D-L"];

pub fn draw(canvas: &mut Canvas, area: Rect, careers: &BTreeMap<Name, Career>, scroll: &Scroll) {
    let mut players: Vec<(&Name, &Career)> = careers.iter().collect();
    players.sort_by_key(|(_, career)| std::cmp::Reverse((career.won, career.points)));
    let lines: Vec<Cells> = players.into_iter().flat_map(|(name, career)| lines_of(name, career)).collect();
    let mut inside = canvas.panel(area, "Players");
    draw_line(canvas, inside.cut_top(1), &HEADINGS.map(str::to_owned), Ink::Accent);
    let shown = scroll.view(inside.height.into(), lines.len());
    Scroll::draw_bar(canvas, area.inset(1, 1), &shown, lines.len());
    for (row, line) in inside.rows().zip(&lines[shown]) {
        draw_line(canvas, row, line, Ink::Text);
    }
}

/// One line for each rival, with the player's own figures on the first.
fn lines_of(name: &Name, career: &Career) -> Vec<Cells> {
    let mut lines = vec![Cells::default(); career.rivals.len().max(1)];
    let figures = [career.played.into(), career.won.into(), career.points, career.forfeits.into()];
    lines[0][0] = name.to_string();
    lines[0][1..5].clone_from_slice(&figures.map(|figure: u64| figure.to_string()));
    for (line, (rival, games)) in lines.iter_mut().zip(&career.rivals) {
        line[5] = rival.to_string();
        line[6] = format!("{}-{}-{}", games.ahead, games.level, games.behind);
    }
    lines
}

fn draw_line(canvas: &mut Canvas, mut row: Rect, cells: &Cells, ink: Ink) {
    let name_width = Name::WIDTH as u16;
    canvas.text(row.cut_left(name_width), &cells[0], ink);
    for (figure, width) in cells[1..5].iter().zip([6, 6, 7, 10]) {
        canvas.right(row.cut_left(width), figure, ink);
    }
    row.cut_left(3);
    canvas.text(row.cut_left(name_width + 1), &cells[5], ink);
    canvas.text(row, &cells[6], ink);
}
