//! Today's three puzzles in the library, with how far the player is in each.

use super::{Action, LibraryRow, SoloLibraryScreen};
use crate::arcade::{Archive, Choice, GameMeta, SaveInfo};
use crate::games::crosswords::GAME;
use crate::games::crosswords::newspaper::Style;
use crate::games::crosswords::solo::daily;
use crate::games::crosswords::solo::progress::{PuzzleProgress, SoloProgress};
use crate::games::crosswords::solo::session::SoloGame;
use crate::ui::widgets::FormRow;
use crate::ui::{Context, Job};

#[derive(Default)]
pub struct TodaysPuzzles {
    /// By style, each as it was left and with a remark on it. They are generated in the background.
    puzzles: Vec<(SoloGame, String)>,
    job: Option<Job>,
}

impl TodaysPuzzles {
    pub fn generate(&mut self, context: &mut Context<SoloLibraryScreen>) {
        let today = context.calendar.today();
        let meta = GameMeta::daily(GAME, today, context.calendar.now());
        self.job = Some(context.spawn(move |_| {
            Action::Dailies(
                Style::ALL.iter().map(|style| daily::deal(*style, today, meta).game().clone()).collect(),
            )
        }));
    }

    pub fn take(&mut self, games: Vec<SoloGame>, archive: &mut dyn Archive) {
        let progress = SoloProgress::load(archive);
        let with_remark = |game: SoloGame| {
            let remark = match progress.of_game(&game) {
                PuzzleProgress::New => String::new(),
                PuzzleProgress::Begun(SaveInfo { caption, .. }) => caption.progress.clone(),
                PuzzleProgress::Finished(result) => result.remark(),
            };
            (progress.as_left(game, archive), remark)
        };
        self.puzzles = games.into_iter().map(with_remark).collect();
    }

    pub fn game(&self, style: Style) -> Option<&SoloGame> {
        self.puzzles.get(style.index()).map(|(game, _)| game)
    }

    pub fn rows(&self) -> Vec<FormRow<LibraryRow>> {
        let row = |style: &Style| {
            let remark = self.puzzles.get(style.index()).map_or("", |(_, remark)| remark);
            FormRow::item(LibraryRow::Daily(*style), style.to_string(), remark)
        };
        [FormRow::heading(""), FormRow::heading("Today")]
            .into_iter()
            .chain(Style::ALL.iter().map(row))
            .collect()
    }
}
