//! The `clues` field, and tying each clue to its cells.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use serde_json::Value;

use super::clue::{ClueDirection, CluePart, IpuzClue};
use super::{EXTENSION, items};
use crate::disk::Fault;
use crate::games::crosswords::formats::lengths::LengthWriter;
use crate::games::crosswords::formats::limits::{self, CellCount};
use crate::games::crosswords::formats::markup::{self, MarkupReader};
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::formats::{mirror, normalize, words};
use crate::games::crosswords::model::{Direction, Grid, Position, ReadingOrder, Word};

/// The grid with a word for each clue, or for each run if the file has no clues.
pub fn read(
    root: &Value,
    mut grid: Grid,
    reader: &mut MarkupReader,
    warnings: &mut Remarks,
    unread: &mut Remarks,
) -> Result<Grid, Fault> {
    let clues = clues(root, reader)?;
    let order = stored_order(&grid, &clues);
    if order == ReadingOrder::RightToLeft {
        grid = mirror::mirrored(&grid);
    }
    if clues.is_empty() {
        return words::unclued(grid, warnings);
    }
    if clues.iter().all(|clue| clue.cells.is_empty())
        && grid.squares().all(|(_, square)| square.label.is_none())
    {
        grid = words::numbered(grid)?;
    }
    let finder = CellFinder::new(&grid, &clues, order);
    let (mut found, mut count) = (Vec::new(), CellCount::default());
    for clue in &clues {
        let cells = finder.cells(clue);
        count.add(cells.len())?;
        found.push(cells);
    }
    assign_unclued_runs(words::runs(&grid), &clues, &mut found);
    let (mut all, mut lengths) = (Vec::new(), LengthWriter::default());
    for (clue, cells) in clues.iter().zip(found) {
        let mut word = word(&grid, clue, cells);
        if root["showenumerations"] == false {
            lengths.hide(&clue.enumeration);
        } else {
            lengths.add(&mut word, &clue.enumeration);
        }
        all.push(word);
    }
    lengths.report(unread);
    words::report_unplaced(&all, warnings);
    grid.with_words(all).map_err(Fault::new)
}

/// From the right if the script and the numbers both run that way. Without a solution, the clues tell the script.
fn stored_order(grid: &Grid, clues: &[IpuzClue]) -> ReadingOrder {
    if !mirror::is_numbered_from_the_right(grid) {
        ReadingOrder::LeftToRight
    } else if grid.squares().any(|(_, square)| square.solution.is_some()) {
        grid.reading_order()
    } else {
        ReadingOrder::of(clues.iter().filter_map(|clue| clue.text.as_deref()).flat_map(str::chars))
    }
}

/// Across, then down, then any other lists.
fn clues(root: &Value, reader: &mut MarkupReader) -> Result<Vec<IpuzClue>, Fault> {
    let lists = || root["clues"].as_object().into_iter().flatten();
    limits::check_clues(lists().map(|(_, list)| items(list).len()).sum())?;
    let mut clues = Vec::new();
    for (key, list) in lists() {
        let (name, label) = key.split_once(':').unwrap_or((key, key));
        let direction = ClueDirection::named(name);
        let is_usual =
            matches!(direction, ClueDirection::Straight(_)) && label.trim().eq_ignore_ascii_case(name.trim());
        let heading = normalize::name(&markup::plain(label))?.filter(|_| !is_usual);
        let extension = &root[EXTENSION][key];
        for (index, value) in items(list).iter().enumerate() {
            clues.push(IpuzClue {
                heading: heading.clone(),
                ..IpuzClue::new(value, &extension[index], direction, reader)?
            });
        }
    }
    clues.sort_by_key(|clue| clue.direction);
    Ok(clues)
}

/// Gives the clues that have no number the runs that have no clue, in reading order.
fn assign_unclued_runs(runs: Vec<Word>, clues: &[IpuzClue], found: &mut [Vec<Position>]) {
    let taken: BTreeSet<(ClueDirection, Position)> = clues
        .iter()
        .zip(&*found)
        .filter_map(|(clue, cells)| Some((clue.direction, *cells.first()?)))
        .collect();
    let mut free = BTreeMap::<ClueDirection, VecDeque<_>>::new();
    for run in runs
        .into_iter()
        .filter(|run| !taken.contains(&(ClueDirection::Straight(run.direction), run.cells[0])))
    {
        free.entry(ClueDirection::Straight(run.direction)).or_default().push_back(run.cells);
    }
    for (clue, cells) in
        clues.iter().zip(found).filter(|(clue, cells)| clue.has_no_position() && cells.is_empty())
    {
        *cells = free.get_mut(&clue.direction).and_then(VecDeque::pop_front).unwrap_or_default();
    }
}

fn word(grid: &Grid, clue: &IpuzClue, cells: Vec<Position>) -> Word {
    let direction = match (clue.direction, cells.as_slice()) {
        (ClueDirection::Straight(direction), _) => direction,
        (_, [first, second, ..]) if first.column == second.column => Direction::Down,
        _ => Direction::Across,
    };
    let first_number = || grid.square(*cells.first()?)?.label.clone();
    let label = clue.label.clone().or_else(first_number).unwrap_or_default();
    let spelling = clue.spelling.as_ref().and_then(|written| words::spelling(grid, &cells, written));
    Word { label, direction, cells, clue: clue.text.clone(), spelling, heading: clue.heading.clone() }
}

/// Finds the cells that numbers and coordinates stand for.
struct CellFinder<'a> {
    grid: &'a Grid,
    numbered: HashMap<&'a str, Position>,
    /// The coordinate of the first row and column.
    origin: usize,
    /// The way that the file counts its columns.
    order: ReadingOrder,
}

impl<'a> CellFinder<'a> {
    fn new(grid: &'a Grid, clues: &[IpuzClue], order: ReadingOrder) -> Self {
        let numbered = words::numbered_cells(grid);
        // Writers disagree on whether coordinates count from 0 or 1, so the one that fits better is taken.
        let agreement = |origin: &usize| -> usize {
            let of_clue = |clue: &IpuzClue| {
                let start = clue.cells.first().and_then(|cell| open_cell(grid, *cell, *origin, order));
                let numbered = clue.parts.first().and_then(|part| numbered.get(part.number.as_str()));
                let open =
                    clue.cells.iter().filter_map(|cell| open_cell(grid, *cell, *origin, order)).count();
                open + usize::from(start.is_some() && start.as_ref() == numbered)
            };
            clues.iter().map(of_clue).sum()
        };
        let origin = usize::from(agreement(&1) >= agreement(&0));
        Self { grid, numbered, origin, order }
    }

    fn cells(&self, clue: &IpuzClue) -> Vec<Position> {
        if !clue.cells.is_empty() {
            return clue
                .cells
                .iter()
                .filter_map(|cell| open_cell(self.grid, *cell, self.origin, self.order))
                .collect();
        }
        let whole = |part: &CluePart| match self.numbered.contains_key(part.number.as_str()) {
            true => vec![part.clone()],
            false => part.split(),
        };
        let mut seen = BTreeSet::new();
        let runs = clue
            .parts
            .iter()
            .flat_map(whole)
            .enumerate()
            .map(|(index, part)| self.run(&part, clue.direction, index == 0));
        // A writer may name a part both in the clue's number and in `continued`.
        runs.filter(|run| seen.insert((run.first().copied(), run.last().copied()))).flatten().collect()
    }

    /// The cells from a number on. A later part that names no direction goes the way in which a word starts.
    fn run(&self, part: &CluePart, list: ClueDirection, is_first: bool) -> Vec<Position> {
        let Some(&start) = self.numbered.get(part.number.as_str()) else { return Vec::new() };
        let starts = |direction: &Direction| {
            let before = start.step(*direction, -1).and_then(|before| self.grid.next(before, *direction));
            before.is_none() && self.grid.next(start, *direction).is_some()
        };
        let likely = |usual: Direction| [usual, usual.turned()].into_iter().find(starts).unwrap_or(usual);
        match part.direction.unwrap_or(list) {
            ClueDirection::Straight(direction) if is_first || part.direction.is_some() => {
                self.grid.run(start, direction)
            }
            ClueDirection::Straight(direction) => self.grid.run(start, likely(direction)),
            ClueDirection::Either => self.grid.run(start, likely(Direction::Across)),
            ClueDirection::Diagonal { down, across } => {
                let next =
                    |from: &Position| from.step(Direction::Down, down)?.step(Direction::Across, across);
                let line = std::iter::successors(Some(start), next);
                line.take_while(|cell| self.grid.square(*cell).is_some()).collect()
            }
            ClueDirection::Unknown => Vec::new(),
        }
    }
}

fn open_cell(
    grid: &Grid,
    (column, row): (usize, usize),
    origin: usize,
    order: ReadingOrder,
) -> Option<Position> {
    let place = |coordinate: usize| u8::try_from(coordinate.checked_sub(origin)?).ok();
    let columns = grid.size().columns;
    let column = order.place(place(column).filter(|column| *column < columns)?, columns);
    Some(Position::new(place(row)?, column)).filter(|position| grid.square(*position).is_some())
}
