//! The keys that move a cursor over a board.

use crate::games::crosswords::model::{Direction, Position, ReadingOrder, Size};
use crate::ui::Key;

/// The key that does the same on a grid read from the left: from the right, Left and Right change places.
pub fn mirrored(key: Key, order: ReadingOrder) -> Key {
    match (key, order) {
        (Key::Left, ReadingOrder::RightToLeft) => Key::Right,
        (Key::Right, ReadingOrder::RightToLeft) => Key::Left,
        _ => key,
    }
}

/// Where a key takes the cursor: arrows by one, Home and End along the row, the page keys along the column.
pub fn moved(cursor: Position, key: Key, size: Size, order: ReadingOrder) -> Option<Position> {
    Some(match (key, mirrored(key, order).arrow()) {
        (_, Some((0, steps))) => size.step(cursor, Direction::Across, steps).unwrap_or(cursor),
        (_, Some((steps, _))) => size.step(cursor, Direction::Down, steps).unwrap_or(cursor),
        (Key::Home, _) => Position { column: 0, ..cursor },
        (Key::End, _) => Position { column: size.columns - 1, ..cursor },
        (Key::PageUp, _) => Position { row: 0, ..cursor },
        (Key::PageDown, _) => Position { row: size.rows - 1, ..cursor },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_stops_at_the_edges() {
        let after = |key| {
            moved(Position::new(0, 1), key, Size::new(3, 5), ReadingOrder::LeftToRight).map(<(u8, u8)>::from)
        };
        assert_eq!([Key::Up, Key::Down, Key::Right].map(after), [(0, 1), (1, 1), (0, 2)].map(Some));
        assert_eq!([Key::Home, Key::End, Key::PageDown].map(after), [(0, 0), (0, 4), (2, 1)].map(Some));
        assert_eq!(after(Key::Enter), None);
    }

    #[test]
    fn from_right_to_left_the_left_arrow_goes_on_and_home_is_still_the_first_column() {
        let after = |key| moved(Position::new(0, 1), key, Size::new(3, 5), ReadingOrder::RightToLeft);
        assert_eq!([Key::Left, Key::Right, Key::Home].map(|key| after(key).unwrap().column), [2, 0, 0]);
    }
}
