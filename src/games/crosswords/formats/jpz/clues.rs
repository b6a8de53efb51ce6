//! The `word` and `clue` elements, and tying the one to the other.

use std::collections::HashMap;

use roxmltree::Node;

use super::element::Element;
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::lengths::LengthWriter;
use crate::games::crosswords::formats::limits::{self, CellCount};
use crate::games::crosswords::formats::markup::{self, MarkupReader};
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::formats::{normalize, words};
use crate::games::crosswords::model::{Direction, Grid, Position, Spelling, Word};

/// The grid with a word for each clue, or for each run if the file has no clues.
pub fn read(
    crossword: Node,
    grid: Grid,
    markup: &mut MarkupReader,
    warnings: &mut Remarks,
    unread: &mut Remarks,
) -> Result<Grid, Fault> {
    // An arrow word has its clues in the cells of its grid.
    let cells = crossword.children_named("grid").flat_map(|grid| grid.children_named("cell"));
    let lists: Vec<Node> = crossword.children_named("clues").chain(cells).collect();
    let clues = lists.iter().map(|list| list.children_named("clue").count()).sum();
    limits::check_clues(clues)?;
    if clues == 0 {
        return words::unclued(grid, warnings);
    }
    let finder = AnswerFinder::new(crossword, &grid)?;
    let (mut all, mut count, mut lengths) = (Vec::new(), CellCount::default(), LengthWriter::default());
    let mut astray = 0;
    for element in lists {
        let list = ClueList::new(element, &finder);
        for clue in element.children_named("clue") {
            let mut word = finder.word(clue, &list).map_err(|fault| clue.fault(fault.cause))?;
            count.add(word.cells.len())?;
            astray += usize::from(list.is_direction_named && finder.misses_its_number(&word));
            word.clue = markup.clue(&clue.html());
            lengths.add(&mut word, clue.value("format").unwrap_or_default());
            all.push(word);
        }
    }
    if astray > 0 {
        warnings.add(format!(
            "the file answers {} away from the cell with that number",
            text::count(astray, "clue")
        ));
    }
    lengths.report(unread);
    words::report_unplaced(&all, warnings);
    all.sort_by_key(|word| word.direction);
    if grid.squares().any(|(_, square)| square.label.is_some()) {
        grid.with_words(all).map_err(Fault::new)
    } else if all.iter().all(|word| word.label.is_empty()) {
        grid.with_numbered_words(all).map_err(Fault::new)
    } else {
        words::numbered_by_their_clues(grid, all)
    }
}

struct ClueList {
    /// `None` for `Across` and `Down`.
    heading: Option<String>,
    /// By its title, or else by most of its answers.
    direction: Direction,
    is_direction_named: bool,
    /// The solver must find where its answers go, and the words that it names are not theirs.
    is_fake: bool,
}

impl ClueList {
    fn new(list: Node, finder: &AnswerFinder) -> Self {
        let title = markup::plain(&list.child("title").map(|title| title.html()).unwrap_or_default());
        let title = normalize::shortened_name(&title);
        let named = match title.as_deref().unwrap_or_default().trim_end_matches(':').to_lowercase().as_str() {
            "across" => Some(Direction::Across),
            "down" => Some(Direction::Down),
            _ => None,
        };
        let answers = list.children_named("clue").filter_map(|clue| finder.answer(clue));
        let (downs, others): (Vec<_>, Vec<_>) = answers
            .filter_map(|answer| direction_of(&answer.cells))
            .partition(|direction| *direction == Direction::Down);
        let usual = if downs.len() > others.len() { Direction::Down } else { Direction::Across };
        Self {
            heading: title.filter(|_| named.is_none()),
            direction: named.unwrap_or(usual),
            is_direction_named: named.is_some(),
            is_fake: list.flag("fake"),
        }
    }
}

/// The way that cells start out, if it is along a row or a column.
fn direction_of(cells: &[Position]) -> Option<Direction> {
    match cells {
        [first, second, ..] if first.row == second.row => Some(Direction::Across),
        [first, second, ..] if first.column == second.column => Some(Direction::Down),
        _ => None,
    }
}

/// A `word` element.
struct JpzAnswer {
    cells: Vec<Position>,
    spelling: Option<Spelling>,
}

struct AnswerFinder<'a> {
    grid: &'a Grid,
    by_id: HashMap<String, JpzAnswer>,
    numbered: HashMap<&'a str, Position>,
}

impl<'a> AnswerFinder<'a> {
    fn new(crossword: Node, grid: &'a Grid) -> Result<Self, Fault> {
        let (mut by_id, mut count) = (HashMap::new(), CellCount::default());
        for word in crossword.children_named("word") {
            let own = Some(word).filter(|word| word.value("x").or(word.value("y")).is_some());
            let mut cells = Vec::new();
            for part in own.into_iter().chain(word.children_named("cells")) {
                let positions = part.positions(grid.size())?;
                count.add(positions.len())?;
                cells.extend(positions.into_iter().filter(|position| grid.square(*position).is_some()));
            }
            let spelling = word.value("solution").and_then(|written| words::spelling(grid, &cells, written));
            by_id.insert(word.value("id").unwrap_or_default().to_owned(), JpzAnswer { cells, spelling });
        }
        Ok(Self { grid, by_id, numbered: words::numbered_cells(grid) })
    }

    fn answer(&self, clue: Node) -> Option<&JpzAnswer> {
        self.by_id.get(clue.value("word")?)
    }

    fn misses_its_number(&self, word: &Word) -> bool {
        self.numbered.get(word.label.as_str()).is_some_and(|cell| !word.cells.contains(cell))
    }

    /// A word that has yet to get its clue.
    fn word(&self, clue: Node, list: &ClueList) -> Result<Word, Fault> {
        let label = normalize::name(clue.value("number").unwrap_or_default())?;
        let numbered = label.as_deref().and_then(|label| self.numbered.get(label).copied());
        let (cells, spelling) = match (self.answer(clue), numbered) {
            _ if list.is_fake => (Vec::new(), None),
            // `See 4` names the whole answer of 4, and stands for the part of it that starts at its own number.
            (Some(answer), Some(start)) if clue.flag("is-link") && answer.cells.contains(&start) => {
                let mut ways = [list.direction, list.direction.turned()]
                    .map(|way| self.grid.run(start, way))
                    .into_iter();
                let is_part =
                    |run: &Vec<Position>| run.get(1).is_some_and(|next| answer.cells.contains(next));
                (ways.find(is_part).unwrap_or_else(|| answer.cells.clone()), None)
            }
            (Some(answer), _) => (answer.cells.clone(), answer.spelling.clone()),
            (None, Some(start)) if list.is_direction_named => (self.grid.run(start, list.direction), None),
            (None, _) => (Vec::new(), None),
        };
        let direction = direction_of(&cells).filter(|_| !list.is_direction_named).unwrap_or(list.direction);
        let label = label.or_else(|| self.grid.square(*cells.first()?)?.label.clone()).unwrap_or_default();
        Ok(Word { label, direction, cells, clue: None, spelling, heading: list.heading.clone() })
    }
}
