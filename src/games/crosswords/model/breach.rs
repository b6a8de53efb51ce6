//! The rules of a newspaper grid.

use std::collections::{HashMap, HashSet};

use super::{Answer, Direction, Pattern, Position, Slot};

/// A place where a pattern is no newspaper grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Breach {
    #[error("the block at {} has no partner a half turn away", .0.in_words())]
    Asymmetric(Position),
    #[error("the cell at {} is not in both an across and a down word", .0.in_words())]
    Unchecked(Position),
    #[error("{0} has fewer than {shortest} letters", shortest = Pattern::SHORTEST_WORD)]
    Short(Slot),
    #[error("{answer} is both {first} and {second}")]
    Repeated { answer: Answer, first: Slot, second: Slot },
    /// The first cell of a piece that is not the largest.
    #[error("the cells at {} are cut off from the rest", .0.in_words())]
    CutOff(Position),
}

impl Breach {
    /// The cells to point at.
    pub fn cells(&self) -> Vec<Position> {
        match self {
            Self::Asymmetric(cell) | Self::Unchecked(cell) | Self::CutOff(cell) => vec![*cell],
            Self::Short(slot) | Self::Repeated { second: slot, .. } => slot.cells().collect(),
        }
    }
}

impl Pattern {
    /// The fewest letters of a word in a newspaper grid.
    pub const SHORTEST_WORD: usize = 3;

    /// All that keeps it from being a newspaper grid, empty cells aside.
    pub fn breaches(&self) -> Vec<Breach> {
        let slots = self.slots();
        let is_lone = |block: &Position| !self.is_open(*block) && self.is_open(self.opposite(*block));
        let is_unchecked = |cell: &Position| {
            let has_neighbour = |direction| {
                [-1, 1]
                    .into_iter()
                    .filter_map(|steps| cell.step(direction, steps))
                    .any(|next| self.is_open(next))
            };
            !has_neighbour(Direction::Across) || !has_neighbour(Direction::Down)
        };
        let mut breaches: Vec<Breach> =
            self.size().positions().filter(is_lone).map(Breach::Asymmetric).collect();
        breaches.extend(self.open_cells().filter(is_unchecked).map(Breach::Unchecked));
        breaches.extend(
            slots.iter().copied().filter(|slot| slot.length < Self::SHORTEST_WORD).map(Breach::Short),
        );
        let mut used = HashMap::new();
        for (answer, second) in slots.into_iter().filter_map(|slot| Some((self.answer(slot)?, slot))) {
            let first = *used.entry(answer.clone()).or_insert(second);
            if first != second {
                breaches.push(Breach::Repeated { answer, first, second });
            }
        }
        let mut pieces = self.pieces();
        pieces.sort_by_key(|(_, cells)| std::cmp::Reverse(*cells));
        breaches.extend(pieces.into_iter().skip(1).map(|(first, _)| Breach::CutOff(first)));
        breaches
    }

    /// The first cell of each connected part, and how many cells the part has.
    fn pieces(&self) -> Vec<(Position, usize)> {
        let (mut reached, mut pieces) = (HashSet::new(), Vec::new());
        for first in self.open_cells() {
            let (before, mut edge) = (reached.len(), vec![first]);
            while let Some(cell) = edge.pop() {
                if self.is_open(cell) && reached.insert(cell) {
                    for direction in [Direction::Across, Direction::Down] {
                        edge.extend([-1, 1].into_iter().filter_map(|steps| cell.step(direction, steps)));
                    }
                }
            }
            pieces.extend((reached.len() > before).then_some((first, reached.len() - before)));
        }
        pieces
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn breaches(rows: &str) -> Vec<String> {
        Pattern::of(rows).breaches().iter().map(Breach::to_string).collect()
    }

    #[test]
    fn a_newspaper_grid_has_no_breach() {
        assert_eq!(breaches("#CAT. ..... ..... ..... ....#"), [""; 0]);
    }

    #[test]
    fn each_rule_names_its_place() {
        assert_eq!(
            breaches("#... .... .... ...."),
            ["the block at row 1, column 1 has no partner a half turn away"]
        );
        assert_eq!(
            breaches("#.# ... ... ... #.#"),
            ["row 1, column 2", "row 5, column 2"]
                .map(|cell| format!("the cell at {cell} is not in both an across and a down word"))
        );
        assert_eq!(
            breaches("##.. .... .... .... ..##"),
            ["1 across has fewer than 3 letters", "7 across has fewer than 3 letters"]
        );
        assert_eq!(breaches("CAT A.. T.."), ["CAT is both 1 across and 1 down"]);
        assert_eq!(
            breaches("...#... ...#... ...#..."),
            ["the cells at row 1, column 5 are cut off from the rest"]
        );
    }
}
