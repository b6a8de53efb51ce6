//! Today's three puzzles in the library, with how far the player is in each.

use super::{Action, LibraryRow, SoloLibraryScreen};
use crate::arcade::{Archive, Choice, GameMeta, SaveInfo};
use crate::games::crosswords::GAME;
use crate::games::crosswords::newspaper::Style;
use crate::games::crosswords::solo::daily::{self, CHALLENGE};
use crate::games::crosswords::solo::progress::{PuzzleProgress, SoloProgress};
use crate::games::crosswords::solo::session::SoloGame;
use crate::ui::widgets::FormRow;
use crate::ui::{Context, Job};

#[derive(Default)]
pub struct TodaysPuzzles {
    /// The one on offer.
    pub style: Style,
    /// By style, each as it was left and with how far it is, if it was begun.
    puzzles: Vec<(SoloGame, Option<String>)>,
    job: Option<Job>,
}

impl TodaysPuzzles {
    /// Starts to generate them in the background, unless that has been started.
    pub fn generate(&mut self, context: &mut Context<SoloLibraryScreen>) {
        let today = context.calendar.today();
        let meta = GameMeta::daily(GAME, today, context.calendar.now());
        let game = move |style: &Style| daily::deal(*style, today, meta).game().clone();
        self.job.get_or_insert_with(|| {
            context.spawn(move |_| Action::Dailies(Style::ALL.iter().map(game).collect()))
        });
    }

    pub fn take(&mut self, games: Vec<SoloGame>, archive: &mut dyn Archive) {
        let progress = SoloProgress::load(archive);
        let with_remark = |game: SoloGame| {
            let remark = match progress.of_game(&game) {
                PuzzleProgress::New => None,
                PuzzleProgress::Begun(SaveInfo { caption, .. }) => Some(caption.progress.clone()),
                PuzzleProgress::Finished(result) => Some(result.remark()),
            };
            (progress.as_left(game, archive), remark)
        };
        self.puzzles = games.into_iter().map(with_remark).collect();
    }

    pub fn game(&self) -> Option<&SoloGame> {
        self.puzzles.get(self.style.index()).map(|(game, _)| game)
    }

    pub fn row(&self) -> FormRow<LibraryRow> {
        FormRow::stepper(LibraryRow::Daily, "Today's puzzle", self.style.to_string())
    }

    pub fn about(&self) -> String {
        match self.puzzles.get(self.style.index()) {
            Some((game, Some(remark))) => format!("{}: {remark}", game.name()),
            _ if self.style == CHALLENGE => {
                "The daily challenge, the same for everyone. It counts for your streak.".to_owned()
            }
            _ => "A larger puzzle of the day, the same for everyone, with easy and hard clues.".to_owned(),
        }
    }
}
