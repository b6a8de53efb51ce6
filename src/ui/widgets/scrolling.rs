//! How far a view scrolls to follow a cursor.

use std::ops::Range;

/// The items in view, with any cursor among them and, given room, a neighbour on each side of it.
pub(super) fn follow(first: &mut usize, cursor: Option<usize>, room: usize, total: usize) -> Range<usize> {
    if let Some(cursor) = cursor {
        let margin = usize::from(room > 4);
        let (earliest, latest) = ((cursor + 1 + margin).saturating_sub(room), cursor.saturating_sub(margin));
        *first = (*first).min(latest).max(earliest);
    }
    *first = (*first).min(total.saturating_sub(room));
    *first..total.min(*first + room)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_moves_only_when_the_cursor_nears_its_edge() {
        let mut first = 0;
        let views = [3, 4, 2, 1, 19].map(|cursor| follow(&mut first, Some(cursor), 5, 20));
        assert_eq!(views, [0..5, 1..6, 1..6, 0..5, 15..20]);
        assert_eq!(follow(&mut first, Some(0), 5, 0), 0..0);
    }

    #[test]
    fn without_a_cursor_the_view_stays_as_far_as_there_are_items() {
        assert_eq!([20, 8].map(|total| follow(&mut 6, None, 5, total)), [6..11, 3..8]);
    }
}
