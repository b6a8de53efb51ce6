//! The section `Design`: rules such as `O { background: circle }`, and a picture of the cells that they style.

use std::collections::{BTreeSet, HashMap};

use unicode_segmentation::UnicodeSegmentation;

use super::sections::Line;
use crate::disk::Fault;
use crate::games::crosswords::formats::decoration::{self, Side};
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::model::{Grid, Position, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Circle,
    Shade,
    Bar(Side),
}

pub struct Design(Vec<(Position, Look)>);

impl Design {
    /// Older files have the rules in a `header`, as `O={ background: circle }`.
    pub fn new(
        lines: &[Line],
        header: Option<&str>,
        size: Size,
        warnings: &mut Remarks,
        unread: &mut Remarks,
    ) -> Self {
        let is_rule = |(_, line): &Line| line.contains(['{', '}']) || line.contains("style>");
        let (rules, picture) = lines.split_at(lines.iter().rposition(is_rule).map_or(0, |last| last + 1));
        let rules: Vec<&str> = header.into_iter().chain(rules.iter().map(|(_, line)| *line)).collect();
        let rules = rules.join("\n").replace("<style>", "").replace("</style>", "").replace("={", "{");
        let looks = looks(&rules, unread);
        let fits = |(_, row): &Line| row.graphemes(true).count() == usize::from(size.columns);
        if let Some((first, _)) = picture.first()
            && (picture.len() != usize::from(size.rows) || !picture.iter().all(fits))
        {
            warnings
                .add(Fault::at(*first, "the design is not of the grid's size, so it may be out of place"));
        }
        let mut design = Vec::new();
        for (row, (_, line)) in (0..size.rows).zip(picture) {
            for (column, key) in (0..size.columns).zip(line.graphemes(true)) {
                design.extend(
                    looks.get(key).into_iter().flatten().map(|look| (Position::new(row, column), *look)),
                );
            }
        }
        Self(design)
    }

    pub fn draw_bars_and_circles(&self, grid: &mut Grid) {
        for &(position, look) in &self.0 {
            match (look, grid.square_mut(position)) {
                (Look::Circle, Some(square)) => square.circled = true,
                (Look::Bar(side), _) => decoration::bar(grid, position, side),
                _ => {}
            }
        }
    }

    pub fn shaded(&self) -> Vec<Position> {
        self.0.iter().filter(|(_, look)| *look == Look::Shade).map(|(position, _)| *position).collect()
    }
}

/// The looks of each key in the picture.
fn looks<'a>(rules: &'a str, unread: &mut Remarks) -> HashMap<&'a str, Vec<Look>> {
    let (mut by_key, mut others) = (HashMap::<_, Vec<_>>::new(), BTreeSet::new());
    for (keys, properties) in rules.split('}').filter_map(|rule| rule.split_once('{')) {
        let mut looks = Vec::new();
        for (name, value) in properties.split([';', '\n']).filter_map(|property| property.split_once(':')) {
            match (name.trim(), value.trim()) {
                (_, "false") => {}
                ("background", "circle") => add_once(&mut looks, Look::Circle),
                ("background" | "background-color" | "background-light", colour) => {
                    if decoration::is_tint(colour, true) {
                        add_once(&mut looks, Look::Shade);
                    }
                }
                ("bar-left", _) => add_once(&mut looks, Look::Bar(Side::Left)),
                ("bar-right", _) => add_once(&mut looks, Look::Bar(Side::Right)),
                ("bar-top", _) => add_once(&mut looks, Look::Bar(Side::Top)),
                ("bar-bottom", _) => add_once(&mut looks, Look::Bar(Side::Bottom)),
                (other, _) => _ = others.insert(other),
            }
        }
        for key in keys.split(',') {
            let known = by_key.entry(key.trim()).or_default();
            looks.iter().for_each(|look| add_once(known, *look));
        }
    }
    unread.add_left_out("the design's field", others);
    by_key
}

fn add_once(looks: &mut Vec<Look>, look: Look) {
    if !looks.contains(&look) {
        looks.push(look);
    }
}
