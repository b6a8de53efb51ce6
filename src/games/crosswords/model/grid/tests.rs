use super::*;

/// Rows of letters, `#` for a block and a space for an omitted cell. A small letter has a bar on its right.
fn drawn(rows: &[&str]) -> Grid {
    let cell = |mark: char| match mark {
        '#' => Cell::Block,
        ' ' => Cell::Omitted,
        '?' => Cell::Open(Square::default()),
        _ => Cell::Open(Square {
            solution: Some(mark.to_uppercase().collect()),
            bar_right: mark.is_lowercase(),
            ..Square::default()
        }),
    };
    let size = Size::new(rows.len() as u8, rows[0].len() as u8);
    let grid = Grid::new(About::default(), size, rows.concat().chars().map(cell).collect()).unwrap();
    let words = grid.runs().into_iter().map(|(direction, cells)| Word::new(direction, cells, None)).collect();
    grid.with_numbered_words(words).unwrap()
}

fn listed(grid: &Grid) -> Vec<String> {
    let line = |word: &Word| {
        format!("{}{} {}", word.label, word.direction.letter(), grid.answer(word).unwrap_or_default())
    };
    grid.words().iter().map(line).collect()
}

#[test]
fn runs_end_at_blocks_bars_gaps_and_edges_and_share_a_number_where_they_start_together() {
    let grid = drawn(&["OxEN", "N# O", "EAST"]);
    assert_eq!(listed(&grid), ["1H OX", "2H EN", "4H EAST", "1V ONE", "3V NOT"]);
    assert_eq!(grid.square(Position::new(0, 3)).unwrap().label.as_deref(), Some("3"));
    assert_eq!(grid.run(Position::new(1, 1), Direction::Down), []);
    assert_eq!(*grid.cell(Position::new(9, 9)), Cell::Omitted);
}

#[test]
fn an_answer_with_a_hidden_cell_is_unknown() {
    let grid = drawn(&["A?", "T#"]);
    let answers: Vec<_> = grid.words().iter().map(|word| grid.answer(word)).collect();
    assert_eq!(answers, [None, Some("AT".to_owned())]);
}

#[test]
fn a_grid_that_contradicts_itself_is_refused() {
    let new = |size| Grid::new(About::default(), size, vec![Cell::Block]).unwrap_err();
    assert_eq!(new(Size::square(2)), "a 2x2 grid has 4 cells, not 1");
    assert_eq!(new(Size::new(101, 1)), "the grid is 101x1; a side can have from 1 to 100 cells");
    let astray = Word::new(Direction::Across, vec![Position::new(0, 2)], None);
    assert!(drawn(&["AT#"]).with_words(vec![astray]).unwrap_err().contains("Ac, which is not an open cell"));
}

#[test]
fn a_stored_grid_is_checked_again() {
    let grid = drawn(&["AT#"]);
    let json = serde_json::to_string(&grid).unwrap();
    assert_eq!(serde_json::from_str::<Grid>(&json).unwrap(), grid);
    assert!(serde_json::from_str::<Grid>(&json.replace("[0,1]", "[0,2]")).is_err());
}
