//! `tui-games crossword solo`.

use std::path::PathBuf;

use super::screen::SoloScreen;
use super::screen::library::SoloLibraryScreen;
use super::source;
use super::spec::PuzzleSpec;
use crate::games::crosswords::Crosswords;
use crate::games::crosswords::model::Size;
use crate::games::crosswords::words::Pack;
use crate::games::{self, Deal, Failure, choice};
use crate::ui::{BoxedScreen, Services};

/// Solve a clued puzzle alone; with no arguments, list recent puzzles and offer a new one
#[derive(clap::Args)]
#[group(id = "solo")]
pub struct Arguments {
    /// A .puz or .ipuz file, or a board file with clues; it is never changed
    #[arg(conflicts_with_all = ["pack", "size", "seed", "daily"])]
    file: Option<PathBuf>,
    /// Make a new puzzle from this word pack [default: all of them]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = choice::<Pack>(), conflicts_with = "daily")]
    pack: Option<Pack>,
    /// Make a new puzzle of these rows and columns, up to 26x26 [default: 11x11]
    #[arg(long, value_name = "RxC", conflicts_with = "daily")]
    size: Option<Size>,
    #[command(flatten)]
    deal: Deal,
}

impl Arguments {
    pub fn run(self, services: &mut Services) -> Result<BoxedScreen, Failure> {
        let Self { file, pack, size, deal } = self;
        Ok(match file {
            Some(path) => super::play_file(&path, services)?,
            None if deal.daily => games::start_daily(&Crosswords, services),
            None if (pack, size, deal.seed) == (None, None, None) => SoloLibraryScreen::new(services).into(),
            None => {
                let spec = PuzzleSpec { pack, size: size.unwrap_or(PuzzleSpec::default().size) };
                let session = source::generate(spec, services.new_meta(deal.seed)).map_err(Failure::usage)?;
                SoloScreen::new(session, services).into()
            }
        })
    }
}
