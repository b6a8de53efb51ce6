//! The sentences that the full screen and plain mode have in common.

use super::results::{HelpUsed, SoloResult};
use super::rules::{Event, SoloEnding};
use super::session::SoloGame;
use super::source::PuzzleSource;
use super::spec::PuzzleSpec;
use crate::arcade::{Choice, Origin, Rules, Session, text};

pub const GIVE_UP: &str = "Reveal every answer? That ends the puzzle, as given up.";
pub const MISTAKEN: &str = "The grid is full, but there is a mistake.";

/// What to ask before a full grid is declared finished, which would end it so.
pub fn finish_question(ending: SoloEnding) -> &'static str {
    match ending {
        SoloEnding::GivenUp => "Something is wrong, and a locked puzzle cannot say what. Give it up?",
        _ => "The file has no solution to compare this with. Finish it as it stands?",
    }
}

/// What a check or a reveal found.
pub fn found(event: Event) -> Option<String> {
    Some(match event {
        Event::Checked { wrong: 0 } => "Nothing is wrong there.".to_owned(),
        Event::Checked { wrong: 1 } => "1 letter is wrong.".to_owned(),
        Event::Checked { wrong } => format!("{wrong} letters are wrong."),
        Event::Revealed { letters: 0 } => "That was right already.".to_owned(),
        Event::Revealed { letters } => format!("Revealed {}.", text::count(letters, "letter")),
        Event::CursorMoved | Event::OptionsSet | Event::Edited | Event::WordFilled(_) => return None,
    })
}

/// The help that a finished puzzle took, and the score if it took any.
pub fn help_used(game: &SoloGame, result: &SoloResult) -> Vec<String> {
    let Some(HelpUsed { aids, unaided }) = &result.help else { return Vec::new() };
    let names: Vec<&str> = aids.iter().map(|aid| aid.name()).collect();
    if names.is_empty() {
        return vec!["No help used".to_owned()];
    }
    vec![format!("Help used: {}", text::list(&names, "and")), game.score_text(*unaided)]
}

/// A puzzle's notes, credits and warnings, under their headings.
pub fn notes(session: &Session<SoloGame>) -> impl Iterator<Item = (&'static str, String)> {
    let (game, grid) = (session.game(), session.game().grid());
    // A seed that was not chosen would give the answers away, so it waits for the end.
    let shows_seed = game.source.is_seeded() && (game.is_over() || session.meta().origin == Origin::Chosen);
    let seed = if shows_seed { format!(" from seed {}", session.meta().seed) } else { String::new() };
    let source = match &game.source {
        PuzzleSource::File(path) => path.clone(),
        PuzzleSource::Generated(PuzzleSpec::CrissCross { .. }) => {
            format!("Made{seed} with model-written clues.")
        }
        PuzzleSource::Generated(PuzzleSpec::Newspaper(_)) => format!("Made{seed} on this computer."),
    };
    let size = format!("{}, {}", grid.size(), text::count(grid.words().len(), "clue"));
    let mut credits =
        vec![SoloGame::title(session), grid.about.author.clone(), grid.about.copyright.clone(), size, source];
    credits.retain(|line| !line.is_empty());
    let sections = [
        ("Notes", grid.about.notes.clone()),
        ("Puzzle", credits.join("\n")),
        ("Warnings", game.warnings.join("\n")),
    ];
    sections.into_iter().filter(|(_, text)| !text.is_empty())
}
