//! Choosing the next word, by typing it or from the suggestions, and placing it.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::editor::{BoardEditor, RefusedWord};
use super::suggestions::Suggestions;
use super::{Action, messages, paste};
use crate::games::crosswords::builder::rules::{
    BuilderCursor, LineMeaning, PlacementError, PlacementPreview, Script, Suggestion, check_placement,
};
use crate::games::crosswords::builder::widgets::{InputLine, PreviewedWord, TurnButton};
use crate::games::crosswords::model::{Answer, Board, Placement};
use crate::ui::widgets::{Notice, TextField};
use crate::ui::{ClickMap, Context, Key, RenderContext, Screen, Services};

/// The longest line that can be typed: a place, a direction and a word with room for its spaces and marks.
const LINE_LIMIT: usize = 120;
const MOST_NEAR_MATCHES: usize = 5;

#[derive(Clone)]
pub enum PlaceAction {
    /// Do what the typed line says. The line is cleared, whether it is accepted or not.
    TypedLine,
    /// Place the suggestion with this index.
    Suggestion(usize),
    /// Add the word that was just refused to the list, and place it.
    AddUnlisted,
    PastedLines(String),
}

pub struct WordInput {
    field: TextField,
    preview: PlacementPreview,
    pub suggestions: Suggestions,
}

impl WordInput {
    pub fn new(editor: &BoardEditor) -> Self {
        let preview = PlacementPreview::new(editor.board(), editor.list(), editor.cursor, "");
        let suggestions = if editor.project.chosen_words.is_unread() {
            Suggestions::default()
        } else {
            Suggestions::new(&editor.project, &preview)
        };
        Self { field: TextField::new("", LINE_LIMIT), preview, suggestions }
    }

    /// Follows any change to the line, the cursor, the board or the list.
    pub fn refresh(&mut self, editor: &BoardEditor) {
        self.preview = PlacementPreview::new(editor.board(), editor.list(), editor.cursor, self.field.text());
        self.suggestions = Suggestions::new(&editor.project, &self.preview);
    }

    /// Where the next word would go.
    pub fn target(&self) -> BuilderCursor {
        self.preview.target
    }

    pub fn script(&self) -> Script {
        self.preview.script
    }

    pub fn is_blank(&self) -> bool {
        self.field.text().is_empty()
    }

    pub fn has_unlisted_word(&self) -> bool {
        self.suggestions.unlisted().is_some()
    }

    /// Whether no word is typed, selected or waiting to be added.
    pub fn is_idle(&self) -> bool {
        self.is_blank() && self.suggestions.selected().is_none() && !self.has_unlisted_word()
    }

    /// Enter places the selected suggestion or the typed word. With neither, it selects a suggestion.
    pub fn enter_action(&self) -> Action {
        match self.suggestions.selected() {
            Some(index) => Action::Place(PlaceAction::Suggestion(index)),
            None if self.is_blank() => Action::StepSuggestions(1),
            None => Action::Place(PlaceAction::TypedLine),
        }
    }

    /// Returns whether the key is one that edits the line.
    pub fn key(&mut self, key: Key) -> bool {
        self.field.key(key)
    }

    pub fn insert(&mut self, text: &str) {
        for character in text.chars().take(LINE_LIMIT) {
            self.field.key(Key::Char(character));
        }
    }

    pub fn clear(&mut self) {
        self.field.clear();
    }

    pub fn tick(
        &mut self,
        elapsed: Duration,
        editor: &BoardEditor,
        context: &mut Context<impl Screen<Action = Action>>,
    ) {
        self.suggestions.tick(elapsed, &editor.project, &self.preview, context);
    }

    pub fn step_suggestions(&mut self, steps: isize, editor: &BoardEditor) -> Notice {
        self.suggestions.step(steps, &editor.project, &self.preview);
        if self.suggestions.found_none() {
            return Notice::bad(format!("No word of the list fits through {}", self.target().position));
        }
        Notice::default()
    }

    pub fn place(&mut self, action: PlaceAction, editor: &mut BoardEditor, services: &Services) -> Notice {
        let result = match action {
            PlaceAction::TypedLine => self.enter_line(editor, services),
            PlaceAction::Suggestion(index) => {
                let Some(suggestion) = self.suggestions.get(index) else { return Notice::default() };
                self.field.clear();
                editor.place(suggestion.word.clone(), services)
            }
            PlaceAction::AddUnlisted => {
                let Some(word) = self.suggestions.unlisted() else { return Notice::default() };
                editor.project.chosen_words.add(&word.answer, word.wording());
                editor.place(word.clone(), services)
            }
            PlaceAction::PastedLines(text) => paste::place_or_list(&text, editor, services),
        };
        if let Err(RefusedWord { word, error: PlacementError::NotListed(_) }) = result {
            return self.offer_to_add(*word, editor);
        }
        self.refresh(editor);
        result.unwrap_or_else(|refused| Notice::bad(refused.error))
    }

    /// The word to show on the board: a suggestion, or else the one that is typed or waits to be added.
    pub fn previewed_word<'a>(
        &'a self,
        board: &Board,
        suggestion: Option<&'a Suggestion>,
    ) -> Option<PreviewedWord<'a>> {
        Some(match (suggestion, self.suggestions.unlisted(), &self.preview.meaning) {
            (Some(Suggestion { word, .. }), ..) | (_, _, LineMeaning::Word(word, Ok(_))) => {
                PreviewedWord::Fits(word)
            }
            (_, Some(unlisted), _) => PreviewedWord::Refused(unlisted, &[]),
            (_, _, LineMeaning::Word(word, _)) if self.is_incomplete(board) => {
                PreviewedWord::Incomplete(word)
            }
            (_, _, LineMeaning::Word(word, Err(error))) => PreviewedWord::Refused(word, error.cells()),
            _ => return None,
        })
    }

    /// What to say while the line is being typed.
    pub fn feedback(&self, board: &Board) -> Notice {
        match &self.preview.meaning {
            LineMeaning::Blank => Notice::default(),
            LineMeaning::Place(hint) => Notice::plain(*hint),
            LineMeaning::Invalid(cause) => Notice::bad(cause),
            LineMeaning::Word(word, Ok(crossings)) => messages::fits(word, *crossings),
            LineMeaning::Word(..) if self.is_incomplete(board) => {
                Notice::plain("Go on, or press Tab for a word that starts so")
            }
            LineMeaning::Word(_, Err(error)) => Notice::bad(error),
        }
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let line = InputLine {
            theme: context.theme,
            field: &self.field,
            target: self.target(),
            order: self.script().order,
        };
        context.render_clickable(line, area, buf, &mut ClickMap::default(), |TurnButton| Action::Turn);
    }

    /// Whether what is typed is no word yet, but may be the start of one that fits.
    fn is_incomplete(&self, board: &Board) -> bool {
        use PlacementError::{NotListed, TooShort};
        let is_unknown = matches!(self.preview.meaning, LineMeaning::Word(_, Err(TooShort | NotListed(_))));
        (is_unknown || self.preview.ends_half_typed(board)) && !self.suggestions.found_none()
    }

    fn enter_line(&mut self, editor: &mut BoardEditor, services: &Services) -> Result<Notice, RefusedWord> {
        let as_position = self.field.text().parse().ok().filter(|cell| editor.board().size().contains(*cell));
        self.field.clear();
        editor.cursor = match (&self.preview.meaning, as_position) {
            // Two letters, such as `Ak`, are a position unless they are a word of the list.
            (LineMeaning::Word(word, _), Some(position)) if !editor.list().contains(&word.answer) => {
                editor.cursor.moved_to(position)
            }
            (LineMeaning::Word(word, _), _) => return editor.place(word.clone(), services),
            (LineMeaning::Invalid(cause), _) => return Ok(Notice::bad(cause)),
            (LineMeaning::Blank | LineMeaning::Place(_), _) => self.target(),
        };
        Ok(Notice::default())
    }

    /// Refuses a word that is not listed, and suggests those of its near matches that fit in its place.
    fn offer_to_add(&mut self, word: Placement, editor: &mut BoardEditor) -> Notice {
        editor.cursor = BuilderCursor::at_start_of(&word);
        self.refresh(editor);
        let near_matches = editor.list().near(&word.answer, MOST_NEAR_MATCHES);
        let notice = messages::not_listed(&word.answer, &near_matches);
        let in_its_place = |answer: &Answer| {
            let word = Placement::new(word.start, word.direction, answer.clone());
            Some(Suggestion { crossings: check_placement(editor.board(), editor.list(), &word).ok()?, word })
        };
        let fitting = near_matches.into_iter().filter_map(in_its_place).collect();
        self.suggestions = Suggestions::for_unlisted(word, fitting);
        notice
    }
}
