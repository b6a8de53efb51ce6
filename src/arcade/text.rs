//! Making text safe to show, and wording numbers.

use std::borrow::Cow;
use std::time::Duration;

/// Whether a terminal could take a character as a command, or reorder a line for it.
pub fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(character, '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// One line that is safe to print: escape sequences go whole, and tabs and line ends become spaces.
pub fn clean(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) || !text.chars().any(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let mut kept = String::with_capacity(text.len());
    let mut rest = text.chars().peekable();
    while let Some(character) = rest.next() {
        match character {
            '\x1b' if rest.next_if_eq(&'[').is_some() => {
                while rest.next_if(|next| (' '..='?').contains(next)).is_some() {}
                rest.next_if(|next| ('@'..='~').contains(next));
            }
            '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => kept.push(' '),
            _ if is_unsafe(character) => {}
            _ => kept.push(character),
        }
    }
    Cow::Owned(kept)
}

/// [`clean`] for each line of a longer text.
pub fn clean_lines(text: &str) -> String {
    text.lines().map(clean).collect::<Vec<_>>().join("\n")
}

/// A safe, short quotation of what a file or a player said, for an error message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let text = text.trim();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}...\"", clean(&text[..end])),
        None => format!("\"{}\"", clean(text)),
    }
}

/// A stored name as a screen shows it: `high-contrast` becomes `High contrast`.
pub fn label(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if matches!(letter, '-' | '_') { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A cause as a sentence. A file's name at its start keeps its letter case.
pub fn sentence(cause: &str) -> String {
    let first = cause.split(' ').next().filter(|word| word.chars().all(char::is_alphabetic)).unwrap_or("");
    let stop = if cause.ends_with(['.', '!', '?']) { "" } else { "." };
    format!("{}{}{stop}", label(first), &cause[first.len()..])
}

/// `1 word`, `1,200 words`, `2 guesses`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with(['s', 'x']) || noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number as u64))
}

/// `1,296`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `a, b and c`, with `and` or `or` as the last link.
pub fn list(items: &[impl AsRef<str>], link: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, first)) if !first.is_empty() => format!("{} {link} {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// `4:05`, or `1:04:05` from an hour on.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_control_sequence_survives() {
        assert_eq!(clean("\x1b[1;32mgreen\x1b[0m\tand\u{202e} \u{9b}plain\x07"), "green and plain");
        assert_eq!(clean("\x1b]0;title\x07"), "]0;title");
        assert_eq!(clean_lines("a\x1b[2J\r\nb"), "a\nb");
        assert_eq!(excerpt(&"é".repeat(99)), format!("\"{}...\"", "é".repeat(40)));
    }

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!(
            [count(1, "guess"), count(2, "guess"), count(1200, "word")],
            ["1 guess", "2 guesses", "1,200 words"]
        );
        assert_eq!(grouped(1_002_003), "1,002,003");
        assert_eq!([list(&["a"], "or"), list(&["a", "b", "c"], "or")], ["a", "a, b or c"]);
        assert_eq!([245, 3845].map(|seconds| clock(Duration::from_secs(seconds))), ["4:05", "1:04:05"]);
        assert_eq!(["it is gone", "a.txt: gone."].map(sentence), ["It is gone.", "a.txt: gone."]);
        assert_eq!(label("high-contrast"), "High contrast");
    }
}
