//! The popups of the game's screen.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::action::Action;
use super::picker::PlayInput;
use crate::games::crosswords::model::{Board, Clue};
use crate::games::crosswords::table::rules::TableGame;
use crate::games::crosswords::table::widgets::clue_rows;
use crate::games::crosswords::widgets::clue_line;
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::{Form, FormAction, FormRow, FormState, Popup, WrappedText};
use crate::ui::{Command, Context, Ink, Key, Question, RenderContext, Role, Screen};

const CLUES_TITLE: &str = "Clues";
const CLUES_WIDTH: u16 = 84;
/// The rows under the list in which the selected clue is shown in full.
const FULL_CLUE_HEIGHT: u16 = 3;

/// Asks the player whose turn it is whether they mean to quit.
pub fn confirm_quit(game: &TableGame) -> Dialog<Action> {
    let name = game.label(game.turn().seat);
    let text = format!(
        "{name} leaves the table for good, which counts as a forfeit. To stop and go on later, use the menu \
         instead."
    );
    Dialog::confirm("Leave the table?", text, Action::Input(PlayInput::Quit)).cautious()
}

pub fn confirm_end() -> Dialog<Action> {
    let text = "The scores stay as they are. The game is not ranked, and nobody wins it.";
    Dialog::confirm("End the game as it stands?", text, Action::EndAsItStands).cautious()
}

/// Lists the clues of the unfinished words, and answers with the word that is chosen.
pub struct ClueListDialog {
    board: Arc<Board>,
    rows: Vec<FormRow<usize>>,
    form: FormState<usize>,
}

impl ClueListDialog {
    pub fn new(game: &TableGame, selected: Option<usize>) -> Self {
        let mut form = FormState::default();
        if let Some(word) = selected {
            form.select(word);
        }
        Self { board: game.board().clone(), rows: clue_rows(game), form }
    }

    fn selected_clue(&self) -> Option<&Clue> {
        self.board.words()[self.form.selected(&self.rows)?].clue.as_ref()
    }
}

impl Question for ClueListDialog {
    type Answer = usize;
}

impl Screen for ClueListDialog {
    type Action = FormAction<usize>;

    fn title(&self) -> String {
        CLUES_TITLE.to_owned()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn commands(&self) -> Vec<Command<Self::Action>> {
        Vec::from_iter(
            self.form.choice(&self.rows).map(|choice| Command::new(Key::Enter, "Go there", choice)),
        )
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.form.key(key, &self.rows) {
            self.act(action, context);
        }
    }

    fn act(&mut self, action: Self::Action, context: &mut Context<Self>) {
        self.form.select(*action.id());
        if let FormAction::Choose(word) = action {
            context.answer(word);
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Self::Action>) {
        let theme = context.theme;
        let popup =
            Popup::new(theme, CLUES_TITLE, CLUES_WIDTH, self.rows.len() as u16 + 1 + FULL_CLUE_HEIGHT);
        let [list, full_clue] = Layout::vertical([Constraint::Fill(1), Constraint::Length(FULL_CLUE_HEIGHT)])
            .spacing(1)
            .areas(popup.inner(area));
        popup.render(area, buf);
        context.render_clickable(Form::new(theme, &self.rows), list, buf, &mut self.form, |action| action);
        if let Some(clue) = self.selected_clue() {
            WrappedText::new(clue_line(clue, theme.ink(Ink::Strong))).render(full_clue, buf);
        }
    }
}
