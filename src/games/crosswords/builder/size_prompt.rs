//! The dialog that asks for a board's size.

use crate::games::crosswords::model::Size;
use crate::ui::dialogs::Prompt;
use crate::ui::widgets::TextField;

/// A prompt that suggests the current size.
pub fn size_prompt(size: Size) -> Prompt<Size> {
    let field = TextField::suggesting(&size.to_string(), 9);
    Prompt::new("Board size", "Rows x columns, up to 26x26.", field, |typed| {
        typed.parse().map_err(str::to_owned)
    })
}
