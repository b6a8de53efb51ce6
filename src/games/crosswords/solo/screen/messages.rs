//! What the message line says.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::arcade::{Exclusion, Session, text};
use crate::games::crosswords::settings::CHECK_AS_YOU_TYPE;
use crate::games::crosswords::solo::rules::{Event, GridStatus, SoloAttempt};
use crate::games::crosswords::solo::session::SoloGame;
use crate::games::crosswords::solo::widgets::WordPattern;
use crate::games::crosswords::solo::wording;
use crate::ui::widgets::Notice;
use crate::ui::{Services, Theme, columns};

/// The columns of a title that the smallest title bar holds. Setters put instructions in longer ones.
const LONG_TITLE: u16 = 65;
/// The columns of a warning that the smallest message line holds.
const LONG_WARNING: u16 = 50;

pub const CHECKING: &str = "Checking as you type counts as help: ^A stops it.";

/// What the player most needs to know before the first letter, if anything.
pub fn at_start(session: &Session<SoloGame>, services: &Services) -> Notice {
    let known = session.foreknowledge(&*services.archive);
    let is_checking =
        services.settings().get(&CHECK_AS_YOU_TYPE) && session.game().attempt.require_solution().is_ok();
    let (game, crossword) = (session.game(), session.game().attempt.crossword());
    let has_notes = !crossword.grid().about.notes.is_empty();
    // That a puzzle cannot be checked is said all along, and needs no warning of its own.
    let warnings = if crossword.has_whole_solution() { game.warnings.as_slice() } else { &[] };
    Notice::plain(match warnings {
        _ if known == Some(Exclusion::AnswersSeen) => "Its answers were shown, so it sets no best time.",
        _ if known.is_some() => "Played before, so it sets no best time.",
        _ if game.attempt.has_head_start() => "It was begun elsewhere, so it sets no best time.",
        _ if is_checking => CHECKING,
        _ if !crossword.has_clues() => "The clues in this file are blank.",
        [] if has_notes => "This puzzle has notes: ^T shows them.",
        [] if columns(&SoloGame::title(session)) > LONG_TITLE => "^T shows the whole title.",
        [] if game.is_home_made => "A home-made board sets no best time.",
        [] => return Notice::default(),
        _ if has_notes => "This puzzle has notes and a warning: ^T shows them.",
        [warning] if columns(warning) <= LONG_WARNING => return Notice::plain(text::sentence(warning)),
        _ => "The file has a warning: ^T shows it.",
    })
}

/// What a check or a reveal found.
pub fn after(event: Event) -> Notice {
    match (wording::found(event), event) {
        (None, _) => Notice::default(),
        (Some(found), Event::Checked { wrong: 1.. }) => Notice::bad(found),
        (Some(found), Event::Revealed { letters: 1.. }) => Notice::plain(found),
        (Some(found), _) => Notice::good(found),
    }
}

/// What matters most about the grid or the cursor's cell, if anything does.
fn about_grid(attempt: &SoloAttempt) -> Notice {
    let (crossword, entry) = (attempt.crossword(), attempt.entry(attempt.cell()));
    match attempt.status() {
        GridStatus::Mistaken => Notice::bad(wording::MISTAKEN),
        GridStatus::Unverified => Notice::plain("The grid is full and cannot be checked: ^D finishes it."),
        _ if entry.is_rebus() => Notice::plain(format!("Rebus: {}", entry.text())),
        _ if crossword.lock().is_some() => Notice::plain("Locked: it cannot be checked until it is full."),
        _ if crossword.solution(attempt.cell()).is_none() && !crossword.has_whole_solution() => {
            Notice::plain("The file has no solution, so this cannot be checked.")
        }
        _ => Notice::default(),
    }
}

/// The latest notice, or else what matters about the grid, or else the current word's letters.
pub fn render(notice: &Notice, attempt: &SoloAttempt, area: Rect, buf: &mut Buffer, theme: &Theme) {
    match [notice, &about_grid(attempt)].into_iter().find(|notice| !notice.is_empty()) {
        Some(notice) => notice.widget(theme).render(area, buf),
        None => WordPattern::new(theme, attempt).render(area, buf),
    }
}
