//! Titles and header rows, which are not entries.

use super::columns::ListColumns;
use super::field::{self, LetterCase};
use super::lines::ListLine;
use super::majority;
use super::separator::Separator;

/// Titles and a header are looked for in this many lines at the top.
const TOP_LINES: usize = 6;
/// A title is compared with this many lines below it.
const COMPARED_LINES: usize = 200;
const TITLE_WORDS: [&str; 7] = ["list", "words", "spelling", "spellings", "vocabulary", "vocab", "crossword"];
const DAYS: [&str; 5] = ["monday", "tuesday", "wednesday", "thursday", "friday"];
const LANGUAGES: [&str; 12] = [
    "english",
    "french",
    "spanish",
    "german",
    "italian",
    "portuguese",
    "latin",
    "français",
    "español",
    "deutsch",
    "inglés",
    "englisch",
];
/// A longer list was not typed by hand, and has no headings among its entries.
const MOST_SECTIONED: usize = 2000;

/// The index of the header row, with the columns that it names.
pub(super) fn header(lines: &[ListLine], separator: Separator) -> Option<(usize, ListColumns)> {
    let have_markers = majority(lines.iter().take(COMPARED_LINES), |line| line.has_marker);
    let mut is_first = true;
    for (index, line) in lines.iter().enumerate().take(TOP_LINES) {
        if let Some(columns) =
            ListColumns::named(line, separator, is_first, have_markers).filter(|_| !line.has_marker)
        {
            return Some((index, columns));
        }
        if is_first && names_languages(line, &lines[index + 1..], separator) {
            return Some((index, ListColumns::PLAIN));
        }
        // Details such as `Date,2024` may stand above a header, but only ahead of a blank line.
        if has_fields(line, separator) && !line.is_before_blank {
            is_first = false;
        }
        if index > 1 && !is_first && !lines[index..].iter().take(TOP_LINES).any(|line| line.is_before_blank) {
            break;
        }
    }
    None
}

/// How many lines at the top are a title.
pub(super) fn title_lines(lines: &[ListLine], separator: Separator) -> usize {
    let is_title = |index: &usize| is_title(&lines[*index], &lines[index + 1..], separator);
    (0..lines.len().saturating_sub(1).min(TOP_LINES)).take_while(is_title).count()
}

/// `Animals:`, wherever it stands. Where colons lead to clues, only one with a blank line after it.
pub(super) fn is_section(line: &ListLine, separator: Separator) -> bool {
    let label = line.text.strip_suffix(':').filter(|label| Separator::of(label).is_none());
    label.is_some()
        && (separator != Separator::Colon
            || line.is_before_blank
            || LetterCase::of(&line.text) == LetterCase::Sentence)
}

/// Whether what stands before a colon names a group of words, as `Week 3` and `Monday` do.
pub(super) fn is_label(text: &str) -> bool {
    let is_label_word =
        |part: &str| TITLE_WORDS.contains(&part) || DAYS.contains(&part) || field::is_number(part);
    text.to_lowercase().split(' ').any(is_label_word)
}

/// Marks the headings among a list's entries, such as `Challenge words`. Returns whether there are any.
pub(super) fn mark_sections(lines: &mut [ListLine]) -> bool {
    if lines.len() > MOST_SECTIONED {
        return false;
    }
    let opens_block = |index: &usize| *index == 0 || lines[index - 1].is_before_blank;
    let is_bare =
        |line: &ListLine| !line.has_marker && !line.is_indented && Separator::of(&line.text).is_none();
    let case = |index: &usize| LetterCase::of(&lines[*index].text);
    // Every block starts in one letter case, which no other line has.
    let (firsts, others): (Vec<usize>, Vec<usize>) = (0..lines.len()).partition(opens_block);
    let stand_out = firsts.len() > 1
        && others.len() >= 2 * firsts.len()
        && firsts.iter().all(|index| {
            case(index) == case(&0) && case(index) != LetterCase::Lower && is_bare(&lines[*index])
        })
        && others.iter().all(|index| case(index) != case(&0));
    let have_markers = majority(&*lines, |line| line.has_marker);
    let is_heading = |index: &usize| {
        let (line, lower) = (&lines[*index], field::undecorated(&lines[*index].text).to_lowercase());
        let Some(next) = lines.get(index + 1) else { return false };
        let is_phrase = (2..=3).contains(&field::word_count(&lower));
        let is_capitalised = case(index) != LetterCase::Lower;
        let is_direction = ["across", "down"].contains(&&*lower);
        is_bare(line)
            && (is_phrase && lower.ends_with(" words")
                || have_markers && next.has_marker && (is_direction || is_capitalised && opens_block(index))
                || stand_out && opens_block(index))
    };
    let headings: Vec<usize> = (0..lines.len()).filter(is_heading).collect();
    headings.iter().for_each(|index| lines[*index].is_heading = true);
    !headings.is_empty()
}

/// `English,French`, above lines that name no language.
fn names_languages(line: &ListLine, below: &[ListLine], separator: Separator) -> bool {
    let is_language = |field: &str| LANGUAGES.contains(&&*field::undecorated(field).to_lowercase());
    separator.fields(&line.text).take(3).map(is_language).eq([true, true])
        && !below.is_empty()
        && !below.iter().take(COMPARED_LINES).any(|line| separator.fields(&line.text).any(is_language))
}

fn has_fields(line: &ListLine, separator: Separator) -> bool {
    Separator::of(&line.text).is_some_and(|own| {
        let separator = if separator.find(&line.text).is_some() { separator } else { own };
        separator.fields(&line.text).filter(|field| !field::undecorated(field).is_empty()).nth(1).is_some()
    })
}

/// A title has to differ from the lines below it, in more ways the more it looks like an entry.
fn is_title(line: &ListLine, below: &[ListLine], separator: Separator) -> bool {
    let below = &below[..below.len().min(COMPARED_LINES)];
    let text = field::undecorated(line.text.trim_end_matches([',', ';', '\t']));
    let lower = text.to_lowercase();
    if line.has_marker {
        return false;
    }
    if line.is_underlined && !majority(below, |line| line.is_underlined)
        || ["word", "words"].contains(&&*lower)
    {
        return true;
    }
    if line.text.ends_with(':') && Separator::of(&line.text[..line.text.len() - 1]).is_none() {
        return true;
    }
    // A header that calls its other columns by unknown names, such as `Word,Example`.
    let has_phrase = |line: &ListLine| separator.fields(&line.text).any(|field| field::word_count(field) > 1);
    let starts_header =
        separator.fields(&lower).next().is_some_and(|first| field::undecorated(first) == "word");
    if starts_header && separator != Separator::Space && !has_phrase(line) && majority(below, has_phrase) {
        return true;
    }
    let case = LetterCase::of(text);
    if case == LetterCase::Lower {
        return false;
    }
    let body = &below[below.iter().take(TOP_LINES).position(|line| line.has_marker).unwrap_or(0)..];
    let is_apart =
        line.is_before_blank && below.iter().filter(|line| line.is_before_blank).count() * 3 < below.len();
    let has_title_word = lower.split([' ', ':']).any(|part| TITLE_WORDS.contains(&part));
    let is_phrase = field::word_count(text) > 1;
    let others_have_fields = below.iter().all(|line| has_fields(line, separator));
    if body.len() > 1 && body.iter().all(|line| line.has_marker) {
        return true;
    }
    if has_fields(line, separator) {
        let is_odd_one = !below.iter().any(|other| Separator::of(&other.text) == Separator::of(&line.text));
        return is_odd_one && (is_apart || has_title_word && !others_have_fields);
    }
    let first_field =
        |line: &ListLine| LetterCase::of(separator.fields(line.text.trim()).next().unwrap_or(""));
    let usual = first_field(&below[0]);
    let differs = case != usual && below.len() > 1 && below.iter().all(|line| first_field(line) == usual);
    let is_phrase_alone = is_phrase
        && !majority(below, |line| separator == Separator::Space && field::word_count(&line.text) > 1);
    let signs = [is_apart, is_phrase_alone, differs, others_have_fields && below.len() > 1, has_title_word];
    signs.into_iter().filter(|sign| *sign).count() > 1
}
