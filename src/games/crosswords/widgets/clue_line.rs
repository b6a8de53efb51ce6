//! A clue as styled text.

use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use crate::games::crosswords::model::{Clue, TextRun};
use crate::ui::visible_text;

/// A clue in `style`, with its italics and bold, and without the characters that would not be drawn.
pub fn clue_line(clue: &Clue, style: Style) -> Line<'static> {
    let span = |run: &TextRun| {
        let mut emphasis = Modifier::empty();
        emphasis.set(Modifier::ITALIC, run.style.italic);
        emphasis.set(Modifier::BOLD, run.style.bold);
        Span::styled(visible_text(&run.plain()).into_owned(), style.add_modifier(emphasis))
    };
    clue.runs().iter().map(span).collect()
}

#[cfg(test)]
mod tests {
    use ratatui::style::Stylize;

    use super::*;
    use crate::games::crosswords::model::{Baseline, TextStyle};

    #[test]
    fn each_run_keeps_its_emphasis_on_top_of_the_style() {
        let plain = TextStyle::default();
        let runs = [
            ("Jaws", TextStyle { italic: true, ..plain }),
            (" ho\u{ad}me: H", plain),
            ("2", TextStyle { bold: true, baseline: Baseline::Subscript, ..plain }),
        ];
        let clue = runs.into_iter().map(|(text, style)| TextRun { text: text.into(), style }).collect();
        assert_eq!(
            clue_line(&clue, Style::new().red()).spans,
            ["Jaws".red().italic(), " home: H".red(), "₂".red().bold()]
        );
    }
}
