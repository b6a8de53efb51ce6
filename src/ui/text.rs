//! How much room text takes.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The columns that a line of text takes.
pub fn columns(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// Text that fits in `width` columns, ending in `…` if it was longer.
pub fn shorten(text: &str, width: u16) -> Cow<'_, str> {
    if columns(text) <= width {
        return text.into();
    }
    let mut used = 0;
    let fits = |grapheme: &&str| {
        used += grapheme.width();
        used < width.into()
    };
    text.graphemes(true).take_while(fits).chain((width > 0).then_some("…")).collect::<String>().into()
}

/// Text as lines of at most `width` columns, for the items of a list or table, which do not wrap.
pub fn wrap(text: &str, width: u16) -> Vec<Cow<'_, str>> {
    let options = textwrap::Options::new(width.into()).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortened_text_never_passes_its_width() {
        assert_eq!(
            [6, 5, 4, 1, 0].map(|width| shorten("山田太", width)),
            ["山田太", "山田…", "山…", "…", ""]
        );
    }
}
