//! The choice of a puzzle, and the puzzle after it.

use std::path::{Path, PathBuf};

use crate::arcade::{Choice, Session};
use crate::disk;
use crate::games::crosswords::lexicon::ClueLevel;
use crate::games::crosswords::newspaper::{NewspaperSpec, Style};
use crate::games::crosswords::solo::daily;
use crate::games::crosswords::solo::folder::{self, FileContent};
use crate::games::crosswords::solo::progress::{PuzzleProgress, SoloProgress};
use crate::games::crosswords::solo::session::{SAVE, SoloGame};
use crate::games::crosswords::solo::source::{self, PuzzleSource};
use crate::games::crosswords::solo::spec::PuzzleSpec;
use crate::games::crosswords::solo::start::{self, SoloStart};
use crate::games::{self, Opening};
use crate::ui::Services;
use crate::ui::plain::{BoxedPage, MenuItem, PlainMenu};

pub fn library() -> BoxedPage {
    PlainMenu::new(
        "Solve alone. A puzzle file is opened from the shell: tui-games crossword solo FILE",
        |services| {
            let todays = Style::ALL.iter().map(|&style| {
                let label = format!("Today's {}, {}", style.name(), style.size());
                MenuItem::page(label, move |services| daily::open(style, services).page(services))
            });
            let newspapers = ClueLevel::ALL.iter().flat_map(|&clues| {
                Style::ALL.iter().map(move |&style| PuzzleSpec::Newspaper(NewspaperSpec::new(style, clues)))
            });
            let specs =
                newspapers.chain([PuzzleSpec::CrissCross { pack: None, size: PuzzleSpec::USUAL_SIZE }]);
            let new = specs.map(|spec| {
                MenuItem::page(format!("New {}", spec.name().to_lowercase()), move |services| {
                    generate(spec, services)
                })
            });
            todays.chain(new).chain(games::saved_game_items(services, |save| save.is(SAVE))).collect()
        },
    )
    .into()
}

/// The folder's puzzles, each with how far it is, and the files that cannot be read with their faults.
pub fn folder(path: &Path) -> Result<BoxedPage, String> {
    let files = folder::list(path).map_err(|fault| fault.in_file(path).to_string())?;
    let contents = files.into_iter().map(|file| (file.read(), file.path));
    let contents: Vec<_> = contents.filter(|(content, _)| !matches!(content, FileContent::Other)).collect();
    if contents.is_empty() {
        return Err(format!("{}: there is no puzzle in this folder", disk::shown(path)));
    }
    Ok(PlainMenu::new(format!("The puzzles in {}", disk::shown(path)), move |services| {
        let progress = SoloProgress::load(&mut *services.archive);
        let item = |(content, path): &(FileContent, PathBuf)| {
            let label = match content {
                FileContent::Puzzle(puzzle) => {
                    let state = match progress.of(&puzzle.fingerprints) {
                        PuzzleProgress::New => "New".to_owned(),
                        PuzzleProgress::Begun(save) => save.caption.progress.clone(),
                        PuzzleProgress::Finished(result) => result.headline(),
                    };
                    format!("{}, {}. {state}", puzzle.title, puzzle.size)
                }
                FileContent::Broken(_) | FileContent::Other => {
                    format!("{}, which cannot be read", disk::file_name(path))
                }
            };
            let path = path.clone();
            MenuItem::page(label, move |services| {
                start::play_file(&path, services).map_err(|failure| failure.to_string())?.page(services)
            })
        };
        contents.iter().map(item).collect()
    })
    .into())
}

/// What `Play again?` leads to.
pub enum NextPuzzle {
    Daily(Style),
    Generated(PuzzleSpec),
    /// A file's puzzle, from an empty grid.
    Same(Box<SoloGame>),
}

impl NextPuzzle {
    pub fn after(game: &SoloGame) -> Self {
        match (&game.source, game.source.next_daily()) {
            (_, Some(style)) => Self::Daily(style),
            (PuzzleSource::Generated(spec), None) => Self::Generated(spec.another()),
            (PuzzleSource::File(_), None) => Self::Same(Box::new(game.afresh())),
        }
    }

    pub fn announcement(&self) -> String {
        match self {
            Self::Daily(style) => format!("Playing again leads to today's {}.", style.name()),
            Self::Generated(_) => "Playing again makes another puzzle.".to_owned(),
            Self::Same(_) => "Playing again empties this grid, and sets no best time.".to_owned(),
        }
    }

    pub fn open(&self, services: &mut Services) -> Result<BoxedPage, String> {
        match self {
            Self::Daily(style) => daily::open(*style, services).page(services),
            Self::Generated(spec) => generate(*spec, services),
            Self::Same(game) => {
                let session = Session::new(services.new_meta(None), SoloGame::clone(game));
                Opening::from(SoloStart::new(session)).page(services)
            }
        }
    }
}

fn generate(spec: PuzzleSpec, services: &mut Services) -> Result<BoxedPage, String> {
    let session = source::generate(spec, services.new_meta(None)).map_err(|error| error.to_string())?;
    Opening::from(SoloStart::new(session)).page(services)
}
