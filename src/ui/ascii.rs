//! Stand-ins for the characters that a terminal cannot show.

use unicode_normalization::UnicodeNormalization;

/// The ASCII character that looks most like a character.
pub fn nearest(character: char) -> char {
    match character {
        '─' | '━' | '╌' | '┄' | '–' | '—' | '−' | '╴' | '╶' => '-',
        '═' | '≡' => '=',
        '│' | '┃' | '║' | '▏' | '▕' | '▌' | '▐' | '┊' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '▁' | '▂' | '▃' => '_',
        '▀' | '▔' | '“' | '”' => '"',
        '▄' => ',',
        '░' | '·' | '∙' | '…' => '.',
        '▒' => ':',
        '\u{2580}'..='\u{259f}' | '■' | '▪' => '#',
        '←' | '◂' | '◀' | '‹' | '«' => '<',
        '→' | '▸' | '▶' | '›' | '»' => '>',
        '↑' | '▴' | '▲' => '^',
        '↓' | '▾' | '▼' => 'v',
        '●' | '•' | '★' | '✦' | '◆' | '♥' | '♦' => '*',
        '○' | '°' | '◌' | '◦' | '◇' | '□' | '♡' | '☆' => 'o',
        '×' | '✗' => 'x',
        '✓' => '+',
        '‘' | '’' => '\'',
        _ => std::iter::once(character).nfkd().next().filter(char::is_ascii).unwrap_or('?'),
    }
}
