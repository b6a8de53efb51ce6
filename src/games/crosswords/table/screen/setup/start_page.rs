//! The page that setup opens on: three games to choose from, and those that are saved.

use super::TableSetupRow;
use crate::arcade::{Archive, Choice, Difficulty, SaveInfo};
use crate::games::crosswords::table::preset::Preset;
use crate::games::crosswords::table::session::SAVE;
use crate::ui::widgets::FormRow;

/// The most saved games that are offered. The menu lists the others.
const MOST_SAVES: usize = 3;

/// Newest first.
pub fn saves(archive: &dyn Archive) -> Vec<SaveInfo> {
    archive.saves().into_iter().filter(|save| save.is(SAVE)).take(MOST_SAVES).collect()
}

pub fn rows(saves: &[SaveInfo]) -> Vec<FormRow<TableSetupRow>> {
    let preset_rows = |preset: &Preset| {
        [FormRow::item(TableSetupRow::Preset(*preset), preset.label(), remark(*preset)), FormRow::heading("")]
    };
    let continue_row = |SaveInfo { id, caption, .. }: &SaveInfo| {
        FormRow::item(TableSetupRow::Continue(*id), &caption.title, &caption.progress)
    };
    let mut rows: Vec<_> = Preset::ALL.iter().flat_map(preset_rows).collect();
    rows.push(FormRow::item(TableSetupRow::More, "More", "friends, boards, rules"));
    if !saves.is_empty() {
        rows.extend([FormRow::heading(""), FormRow::heading("Continue")]);
        rows.extend(saves.iter().map(continue_row));
    }
    rows
}

fn remark(preset: Preset) -> &'static str {
    match preset {
        Preset::Classic => "the full game",
        Preset::Quick => "five minutes",
        Preset::ClueBattle => "hidden letters",
    }
}

pub fn about(preset: Preset, difficulty: Difficulty) -> String {
    let opponent = format!("the {} computer", difficulty.name());
    match preset {
        Preset::Classic => format!("You against {opponent}, on a new board each time."),
        Preset::Quick => format!("You against {opponent}, on a small board."),
        Preset::ClueBattle => format!("Only the clues show. Find the words before {opponent} does."),
    }
}
