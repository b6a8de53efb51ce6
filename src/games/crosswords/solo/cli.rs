//! `tui-games crossword solo`.

use std::path::PathBuf;

use super::spec::PuzzleSpec;
use super::start::SoloStart;
use super::{daily, source};
use crate::arcade::Value;
use crate::games::crosswords::lexicon::ClueLevel;
use crate::games::crosswords::model::Size;
use crate::games::crosswords::newspaper::{NewspaperSpec, Style};
use crate::games::crosswords::settings::{CHECK_AS_YOU_TYPE, DOWNS_ONLY, HIDE_CLOCK};
use crate::games::crosswords::words::Pack;
use crate::games::{Deal, Failure, Opening, choice};
use crate::ui::Services;

/// Solve a clued puzzle alone; with no arguments, list recent puzzles and offer a new one
#[derive(clap::Args)]
#[group(id = "solo")]
pub struct Arguments {
    /// A puzzle file, a board file with clues, or a folder of them; no file is ever changed
    #[arg(value_name = "FILE|FOLDER", conflicts_with_all = ["style", "clues", "pack", "size", "seed", "daily"])]
    file: Option<PathBuf>,
    /// Make a newspaper puzzle of 5x5, 9x9 or 15x15; with --daily, play today's of that size
    #[arg(long, ignore_case = true, value_parser = choice::<Style>(), conflicts_with_all = ["pack", "size"])]
    style: Option<Style>,
    /// The newspaper puzzle's clues [default: easy]
    #[arg(long, value_name = "LEVEL", requires = "style", conflicts_with = "daily", ignore_case = true, value_parser = choice::<ClueLevel>())]
    clues: Option<ClueLevel>,
    /// Make a criss-cross from this word pack [default: all of them]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = choice::<Pack>(), conflicts_with = "daily")]
    pack: Option<Pack>,
    /// Make a criss-cross of these rows and columns, up to 26x26 [default: 11x11]
    #[arg(long, value_name = "RxC", conflicts_with = "daily")]
    size: Option<Size>,
    #[command(flatten)]
    deal: Deal,
    /// Mark wrong letters as they are typed, which counts as help
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    check_as_you_type: Option<bool>,
    /// Hide the across clues
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    downs_only: Option<bool>,
    /// Show the time only at the end
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    hide_clock: Option<bool>,
}

impl Arguments {
    pub fn run(self, services: &mut Services) -> Result<Opening, Failure> {
        let Self { file, style, clues, pack, size, deal, check_as_you_type, downs_only, hide_clock } = self;
        let flags =
            [(CHECK_AS_YOU_TYPE, check_as_you_type), (DOWNS_ONLY, downs_only), (HIDE_CLOCK, hide_clock)];
        for (setting, flag) in flags {
            if let Some(is_on) = flag {
                services.archive.set_for_run(&setting.field, Value::Switch(is_on));
            }
        }
        Ok(match file {
            Some(path) if path.is_dir() => SoloStart::Folder(path).into(),
            Some(path) => super::play_file(&path, services)?,
            None if deal.daily => daily::open(style.unwrap_or(daily::CHALLENGE), services),
            None if (style, pack, size, deal.seed) == (None, None, None, None) => SoloStart::Library.into(),
            None => {
                let spec = match style {
                    Some(style) => {
                        PuzzleSpec::Newspaper(NewspaperSpec::new(style, clues.unwrap_or_default()))
                    }
                    None => PuzzleSpec::CrissCross { pack, size: size.unwrap_or(PuzzleSpec::USUAL_SIZE) },
                };
                let session = source::generate(spec, services.new_meta(deal.seed)).map_err(Failure::usage)?;
                SoloStart::new(session).into()
            }
        })
    }
}
