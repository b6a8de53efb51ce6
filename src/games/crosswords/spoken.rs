//! A clue as plain mode says it, at the table and alone.

use crate::arcade::text;

/// `1 across, 4 letters: Feline friends. So far: C, 2 blanks, S.` A word with no letter yet has no last part.
pub fn clue(name: &str, clue: &str, cells: &[Option<String>]) -> String {
    let clue = with_blanks_said(clue);
    let stop =
        if clue.trim_end_matches(['"', '\'', '”', '’']).ends_with(['.', '!', '?']) { "" } else { "." };
    let line = format!("{name}, {}: {clue}{stop}", text::count(cells.len(), "letter"));
    match cells.iter().flatten().count() {
        0 => line,
        known if known == cells.len() => format!("{line} Filled: {}.", letters(cells)),
        _ => format!("{line} So far: {}.", letters(cells)),
    }
}

/// A screen reader may pass over the line that stands for a missing word.
fn with_blanks_said(clue: &str) -> String {
    let characters: Vec<char> = clue.chars().collect();
    let said = |run: &[char]| if run.len() > 1 { "(blank)".to_owned() } else { run[0].to_string() };
    characters.chunk_by(|one, next| (*one, *next) == ('_', '_')).map(said).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clue_ends_as_a_sentence_and_says_its_blanks() {
        let cells = [Some("T".to_owned()), None, None];
        assert_eq!(
            clue("1 down", "___ Talks", &cells),
            "1 down, 3 letters: (blank) Talks. So far: T, 2 blanks."
        );
        assert_eq!(clue("1 down", "\"a_b?\"", &[None]), "1 down, 1 letter: \"a_b?\"");
    }
}
