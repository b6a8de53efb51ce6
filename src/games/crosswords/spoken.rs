//! A clue as plain mode says it, at the table and alone.

use crate::arcade::text;

/// `1 across, 4 letters: Feline friends. So far: C, 2 blanks, S.` A word with no letter yet has no last part.
pub fn clue(name: &str, clue: &str, cells: &[Option<String>]) -> String {
    let stop =
        if clue.trim_end_matches(['"', '\'', '”', '’']).ends_with(['.', '!', '?']) { "" } else { "." };
    let line = format!("{name}, {}: {clue}{stop}", text::count(cells.len(), "letter"));
    match cells.iter().flatten().count() {
        0 => line,
        known if known == cells.len() => format!("{line} Filled: {}.", letters(cells)),
        _ => format!("{line} So far: {}.", letters(cells)),
    }
}

/// `C, 2 blanks, S`. The commas make a screen reader spell.
pub fn letters(cells: &[Option<String>]) -> String {
    let run = |run: &[Option<String>]| match run {
        [Some(letter)] => letter.clone(),
        [None] => "blank".to_owned(),
        blanks => format!("{} blanks", blanks.len()),
    };
    cells.chunk_by(|one, next| one.is_none() && next.is_none()).map(run).collect::<Vec<_>>().join(", ")
}
