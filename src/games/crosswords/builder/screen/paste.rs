//! What several pasted lines do.

use super::editor::{BoardEditor, RefusedWord};
use crate::games::crosswords::builder::rules::{Script, TypedPlacement};
use crate::games::crosswords::model::{Casing, Placement};
use crate::games::crosswords::words::{self, ReadOptions};
use crate::ui::Services;
use crate::ui::widgets::Notice;

/// Lines such as `Ak H EGGS` are placed, up to the first that is refused. Any other text joins the list.
pub fn place_or_list(
    text: &str,
    editor: &mut BoardEditor,
    services: &Services,
) -> Result<Notice, RefusedWord> {
    match placements(text, Script::of(editor.board(), editor.list()).casing) {
        Some(words) => words.into_iter().try_fold(Notice::default(), |_, word| editor.place(word, services)),
        None => Ok(add_to_list(text, editor)),
    }
}

/// `None` unless every line is blank or a word with its place.
fn placements(text: &str, casing: Casing) -> Option<Vec<Placement>> {
    let placement = |line: &str| match TypedPlacement::read(line, casing) {
        Ok(TypedPlacement::Word(word)) => Some(word),
        _ => None,
    };
    text.lines().filter(|line| !line.trim().is_empty()).map(placement).collect()
}

fn add_to_list(text: &str, editor: &mut BoardEditor) -> Notice {
    let options = ReadOptions { casing: editor.project.chosen_words.casing(), ..ReadOptions::default() };
    let import = match words::read(text, &options) {
        Ok(import) => import,
        Err(error) => return Notice::bad(error),
    };
    for (answer, wording) in import.list.entries() {
        editor.project.chosen_words.add(answer, wording);
    }
    let remarks: String = import.report.remarks().map(|remark| format!(" {remark}")).collect();
    Notice::good(format!("Added to the list: {}.{remarks}", import.summary()))
}
