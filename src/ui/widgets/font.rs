//! A pixel font, five pixels high, for titles and big numbers.

pub const HEIGHT: u16 = 5;

/// A character's rows, top first, with `#` for ink. What the font lacks is a gap.
fn glyph(character: char) -> [&'static str; HEIGHT as usize] {
    match character.to_ascii_uppercase() {
        '0' => ["###", "# #", "# #", "# #", "###"],
        '1' => [" # ", "## ", " # ", " # ", "###"],
        '2' => ["###", "  #", "###", "#  ", "###"],
        '3' => ["###", "  #", " ##", "  #", "###"],
        '4' => ["# #", "# #", "###", "  #", "  #"],
        '5' => ["###", "#  ", "###", "  #", "###"],
        '6' => ["###", "#  ", "###", "# #", "###"],
        '7' => ["###", "  #", "  #", "  #", "  #"],
        '8' => ["###", "# #", "###", "# #", "###"],
        '9' => ["###", "# #", "###", "  #", "###"],
        'A' => [" ## ", "#  #", "####", "#  #", "#  #"],
        'B' => ["### ", "#  #", "### ", "#  #", "### "],
        'C' => [" ###", "#   ", "#   ", "#   ", " ###"],
        'D' => ["### ", "#  #", "#  #", "#  #", "### "],
        'E' => ["####", "#   ", "### ", "#   ", "####"],
        'F' => ["####", "#   ", "### ", "#   ", "#   "],
        'G' => [" ###", "#   ", "# ##", "#  #", " ###"],
        'H' => ["#  #", "#  #", "####", "#  #", "#  #"],
        'I' => ["###", " # ", " # ", " # ", "###"],
        'J' => ["   #", "   #", "   #", "#  #", " ## "],
        'K' => ["#  #", "# # ", "##  ", "# # ", "#  #"],
        'L' => ["#  ", "#  ", "#  ", "#  ", "###"],
        'M' => ["#   #", "## ##", "# # #", "#   #", "#   #"],
        'N' => ["#  #", "## #", "# ##", "#  #", "#  #"],
        'O' => [" ## ", "#  #", "#  #", "#  #", " ## "],
        'P' => ["### ", "#  #", "### ", "#   ", "#   "],
        'Q' => [" ## ", "#  #", "#  #", "# # ", " # #"],
        'R' => ["### ", "#  #", "### ", "# # ", "#  #"],
        'S' => [" ###", "#   ", " ## ", "   #", "### "],
        'T' => ["#####", "  #  ", "  #  ", "  #  ", "  #  "],
        'U' => ["#  #", "#  #", "#  #", "#  #", " ## "],
        'V' => ["#   #", "#   #", "#   #", " # # ", "  #  "],
        'W' => ["#   #", "#   #", "# # #", "## ##", "#   #"],
        'X' => ["#  #", "#  #", " ## ", "#  #", "#  #"],
        'Y' => ["#   #", " # # ", "  #  ", "  #  ", "  #  "],
        'Z' => ["####", "   #", " ## ", "#   ", "####"],
        '-' => ["   ", "   ", "###", "   ", "   "],
        ':' => [" ", "#", " ", "#", " "],
        '!' => ["#", "#", "#", " ", "#"],
        _ => ["  "; HEIGHT as usize],
    }
}

/// Whether a pixel of a character is ink, for lettering within other art. A digit is 3 pixels wide.
pub fn is_inked(character: char, x: usize, y: usize) -> bool {
    glyph(character).get(y).and_then(|row| row.as_bytes().get(x)) == Some(&b'#')
}

/// One column of lettering.
#[derive(Clone, Copy)]
pub struct Column {
    /// Which character of the text it belongs to.
    pub index: usize,
    pub inked: [bool; HEIGHT as usize],
}

/// The columns of a text, with a blank one between characters.
pub fn columns(text: &str) -> Vec<Column> {
    let mut columns = Vec::new();
    for (index, rows) in text.chars().map(glyph).enumerate() {
        let column = |x| Column { index, inked: rows.map(|row| row.as_bytes().get(x) == Some(&b'#')) };
        columns.extend((0..=rows[0].len()).map(column));
    }
    columns.pop();
    columns
}
