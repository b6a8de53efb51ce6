//! Mastermind as the arcade sees it.

use clap::{ArgMatches, Args, FromArgMatches};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use serde::Deserialize;

use super::cli::Arguments;
use super::puzzle_route::{PuzzleChoice, PuzzleRoute};
use super::rules::{Level, MastermindGame, MastermindMode, PuzzleRound, RuleSet};
use super::session::puzzle::level_stars;
use super::shared::CodeRaceSetup;
use super::start::{GameStart, PuzzleStart};
use super::widgets::PegBoardPreview;
use super::{GAME, help, session, settings, solver};
use crate::arcade::{Archive, Field, GameMeta, Progress, Rules, Save, SaveError, Session};
use crate::games::{Failure, Game, Launch, MenuEntry, Opening};
use crate::lobby::SharedKind;
use crate::ui::{Help, Hue, Services, Theme};

const MENU_ENTRIES: &[MenuEntry] = &[
    MenuEntry::new("Play", "Break the computer's code before your guesses run out.", |services| {
        Ok(start(MastermindMode::Classic, services))
    })
    .table(|settings| Some(session::table_key(MastermindMode::Classic, settings::options(settings).rules))),
    MenuEntry::new("Puzzles", "The clues are given, and one code fits them all. Work it out.", |services| {
        let peg_set = settings::options(services.settings()).peg_set;
        Ok(PuzzleRoute::new(PuzzleChoice::Levels, peg_set).opening(services))
    })
    .help(help::PUZZLES)
    .remark(|archive| puzzle_progress(archive).unwrap_or_else(|| format!("{} levels", Level::COUNT))),
    MenuEntry::new(
        "The computer breaks your code",
        "Think of a code and give the clues, or enter it and watch.",
        |services| Ok(start(MastermindMode::Computer, services)),
    )
    .help(help::ANSWERING),
    MenuEntry::new("Duel", "You break its code, and then it breaks yours. Fewer guesses win.", |services| {
        Ok(start(MastermindMode::Duel, services))
    }),
];

fn start(mode: MastermindMode, services: &Services) -> Opening {
    let options = settings::options(services.settings());
    GameStart::new(services.new_meta(None), mode, options).into()
}

/// `12/60, 31 ★`, once a level is solved.
fn puzzle_progress(archive: &dyn Archive) -> Option<String> {
    let stars = level_stars(archive);
    (stars.solved() > 0).then(|| format!("{}/{}, {} ★", stars.solved(), Level::COUNT, stars.total()))
}

pub struct Mastermind;

impl Game for Mastermind {
    fn id(&self) -> &'static str {
        GAME
    }

    fn title(&self) -> &'static str {
        "Mastermind"
    }

    fn tagline(&self) -> &'static str {
        "Break the hidden code, clue by clue."
    }

    fn hue(&self) -> Hue {
        Hue::Pink
    }

    fn help(&self) -> Help {
        help::GUESSING
    }

    fn fields(&self) -> &'static [Field] {
        settings::FIELDS
    }

    fn menu_entries(&self) -> &'static [MenuEntry] {
        MENU_ENTRIES
    }

    fn progress(&self, archive: &dyn Archive) -> Option<String> {
        puzzle_progress(archive).map(|progress| format!("Puzzles {progress}"))
    }

    fn render_preview(&self, area: Rect, buf: &mut Buffer, theme: &Theme, progress: f32) {
        PegBoardPreview::new(theme, progress).render(area, buf);
    }

    fn daily_rules(&self) -> &'static str {
        "Hard: colours repeat"
    }

    fn daily(&self, meta: GameMeta, services: &mut Services) -> Opening {
        GameStart::daily(meta, services.settings()).into()
    }

    fn resume(&self, save: &Save, services: &mut Services) -> Result<Opening, SaveError> {
        if save.info.is(PuzzleRound::SAVE) {
            return Ok(PuzzleStart::resume(save, services.settings())?.into());
        }
        Ok(GameStart::resume(save, services.settings())?.into())
    }

    fn give_up(&self, save: &Save, archive: &mut dyn Archive) -> Result<(), SaveError> {
        if save.info.is(PuzzleRound::SAVE) {
            return Session::<PuzzleRound>::abandon_save(save, archive);
        }
        Session::<MastermindGame>::abandon_save(save, archive)
    }

    fn computer_average(&self, rules: &serde_json::Value, progress: &Progress) -> Option<f64> {
        solver::average_guesses(RuleSet::deserialize(rules).ok()?, progress).ok()?
    }

    fn shared_kinds(&self) -> Vec<SharedKind> {
        vec![SharedKind::of::<CodeRaceSetup>()]
    }

    fn describe(&self, command: clap::Command) -> clap::Command {
        Arguments::augment_args(command)
    }

    fn run(&self, arguments: &ArgMatches, services: &mut Services) -> Result<Launch, Failure> {
        Arguments::from_arg_matches(arguments)?.run(services)
    }
}
