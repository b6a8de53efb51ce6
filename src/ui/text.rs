//! How much room text takes.

use std::borrow::Cow;

use ratatui::text::Span;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The columns that a line of text takes.
pub fn columns(text: &str) -> u16 {
    let columns = if text.is_ascii() { text.len() } else { text.graphemes(true).map(cluster_columns).sum() };
    columns.try_into().unwrap_or(u16::MAX)
}

fn cluster_columns(cluster: &str) -> usize {
    cluster.width() + cluster.matches(is_uncounted_vowel).count()
}

/// The vowel signs of Bengali, Odia, Tamil, Kannada, Malayalam and Sinhala to which ratatui gives no column,
/// although they stand beside their consonant and most terminals give them one.
pub(super) fn is_uncounted_vowel(character: char) -> bool {
    const SIGNS: &str = "\u{9be}\u{9d7}\u{b3e}\u{b57}\u{bbe}\u{bd7}\u{cc0}\u{cc2}\u{cc7}\u{cc8}\u{cca}\u{ccb}\
                         \u{cd5}\u{cd6}\u{d3e}\u{d57}\u{dcf}\u{ddf}";
    ('\u{9be}'..='\u{ddf}').contains(&character) && SIGNS.contains(character)
}

/// Text that fits in `width` columns, ending in `…` if it was longer.
pub fn shorten(text: &str, width: u16) -> Cow<'_, str> {
    if columns(text) <= width {
        return text.into();
    }
    let mut used = 0;
    let fits = |grapheme: &&str| {
        used += cluster_columns(grapheme);
        used < width.into()
    };
    text.graphemes(true).take_while(fits).chain((width > 0).then_some("…")).collect::<String>().into()
}

/// [`columns`] for text in several styles.
pub fn width_of(spans: &[Span]) -> u16 {
    spans.iter().fold(0, |sum, span| sum.saturating_add(columns(&span.content)))
}

/// [`shorten`] for text in several styles.
pub fn shorten_spans<'a>(spans: &'a [Span], width: u16) -> Vec<Span<'a>> {
    let mut rest = width_of(spans);
    let (mut kept, mut room) = (Vec::new(), width);
    for span in spans {
        let needed = columns(&span.content);
        if rest > room && needed >= room {
            kept.push(Span::styled(shorten(&format!("{}…", span.content), room).into_owned(), span.style));
            break;
        }
        kept.push(Span::styled(&*span.content, span.style));
        (rest, room) = (rest - needed, room - needed);
    }
    kept
}

/// Text as lines of at most `width` columns, for the items of a list or table, which do not wrap.
pub fn wrap(text: &str, width: u16) -> Vec<Cow<'_, str>> {
    let options = textwrap::Options::new(width.into()).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
}

#[cfg(test)]
mod tests {
    use ratatui::style::Stylize;

    use super::*;

    #[test]
    fn shortened_text_never_passes_its_width() {
        assert_eq!(
            [6, 5, 4, 1, 0].map(|width| shorten("山田太", width)),
            ["山田太", "山田…", "山…", "…", ""]
        );
    }

    #[test]
    fn shortened_spans_keep_their_styles() {
        let spans = ["ab".italic(), "cd".bold()];
        assert_eq!(shorten_spans(&spans, 4), spans);
        assert_eq!(shorten_spans(&spans, 3), ["ab".italic(), "…".bold()]);
        assert_eq!(shorten_spans(&spans, 2), ["a…".italic()]);
    }

    #[test]
    fn each_written_character_is_measured_as_it_is_drawn() {
        assert_eq!(["किताब", "น้ำ", "ราชา", "ராஜா", "سلام"].map(columns), [5, 2, 4, 4, 4]);
    }
}
