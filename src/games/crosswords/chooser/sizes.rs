//! Choosing a board's size, by steps or by typing.

use crate::arcade::text;
use crate::games::crosswords::model::Size;
use crate::ui::dialogs::Prompt;
use crate::ui::widgets::TextField;

/// The size of a board when none is chosen.
pub const USUAL_SIZE: Size = Size::square(15);

/// The sizes that Left and Right lead through.
#[derive(Clone, Copy, Debug)]
pub enum SizeSteps {
    /// Only the squares with these sides, in rising order, going round at the ends.
    Listed(&'static [u8]),
    /// A row and a column more or fewer.
    BothSides { smallest: u8 },
    /// Every square. Below the smallest comes `None`, the size that fits the list.
    SquaresOrFitted { smallest: u8 },
}

impl SizeSteps {
    pub(super) fn can_be_typed(self) -> bool {
        !matches!(self, Self::Listed(_))
    }

    pub(super) fn stepped(self, size: Option<Size>, steps: isize) -> Option<Size> {
        let Some(Size { rows, columns }) = size else { return Some(USUAL_SIZE) };
        let step = |side: u8| side.saturating_add_signed(steps as i8).min(Size::BOARD_SIDE);
        match self {
            Self::Listed(sides) => {
                let index = sides.partition_point(|side| *side < rows) as isize + steps;
                Some(Size::square(sides[index.rem_euclid(sides.len() as isize) as usize]))
            }
            Self::BothSides { smallest } => {
                Some(Size::new(step(rows).max(smallest), step(columns).max(smallest)))
            }
            Self::SquaresOrFitted { smallest } => {
                Some(step(rows.max(columns))).filter(|side| *side >= smallest).map(Size::square)
            }
        }
    }
}

/// Asks for a size, and suggests the current one.
pub fn size_prompt(size: Size) -> Prompt<Size> {
    let field = TextField::suggesting(&size.to_string(), 9);
    Prompt::new("Board size", "Rows x columns, up to 26x26.", field, |typed| {
        typed.parse().map_err(text::sentence)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stepped(sizes: SizeSteps, size: &str, steps: isize) -> String {
        sizes.stepped(size.parse().ok(), steps).map_or_else(|| "fitted".to_owned(), |size| size.to_string())
    }

    #[test]
    fn listed_sizes_go_round() {
        let sizes = SizeSteps::Listed(&[5, 11, 21]);
        assert_eq!(
            [-2, -1, 1, 2].map(|steps| stepped(sizes, "11x11", steps)),
            ["21x21", "5x5", "21x21", "5x5"]
        );
    }

    #[test]
    fn each_side_stops_at_its_own_limit() {
        let sizes = SizeSteps::BothSides { smallest: 4 };
        assert_eq!([-1, 1].map(|steps| stepped(sizes, "4x26", steps)), ["4x25", "5x26"]);
    }

    #[test]
    fn the_fitted_size_lies_below_the_smallest_square() {
        let sizes = SizeSteps::SquaresOrFitted { smallest: 5 };
        assert_eq!(
            ["5x5", "4x20", "fitted"].map(|size| stepped(sizes, size, -1)),
            ["fitted", "19x19", "15x15"]
        );
    }
}
