//! The clues of a game with hidden letters.

use ratatui::layout::Rect;

use super::{Action, Input, TableScreen};
use crate::arcade::Choice;
use crate::games::crosswords::model::Position;
use crate::ui::legacy::Cut;
use crate::ui::legacy::{Menu, MenuAction, Row, popup};
use crate::ui::{Command, Context, Ink, Key, Painter, Question, Role, Screen};

/// The log keeps these rows when the clues share its place.
const LOG: u16 = 5;
/// The columns of a clue's heading, such as `Ak across (12)`, with a gap.
const HEADING: u16 = 15;
/// The rows under the list in which the selected clue is wrapped, with a gap.
const IN_FULL: u16 = 4;

impl TableScreen {
    /// The unfinished words, in reading order.
    fn open_words(&self) -> Vec<usize> {
        let words = self.game().board().words();
        let mut open: Vec<usize> =
            (0..words.len()).filter(|word| self.game().won_by(*word).is_none()).collect();
        open.sort_by_key(|word| (words[*word].start, words[*word].direction));
        open
    }

    fn heading(&self, word: usize) -> String {
        let word = &self.game().board().words()[word];
        format!("{} {} ({})", word.start, word.direction.name(), word.answer.len())
    }

    fn clue(&self, word: usize) -> &str {
        self.game().board().words()[word].clue.as_deref().unwrap_or_default()
    }

    fn listed_clues(&self) -> Vec<Row> {
        let row = |word| {
            Row::item(format!("{:1$}{2}", self.heading(word), usize::from(HEADING), self.clue(word)), "")
        };
        self.open_words().into_iter().map(row).collect()
    }

    /// Moves the cursor, and the list of clues with it.
    pub(super) fn point_at(&mut self, at: Position) {
        self.cursor = at;
        if self.hides_letters() {
            let through = self.game().board().words_at(at);
            if let Some(row) =
                self.open_words().iter().position(|open| through.clone().any(|word| word == *open))
            {
                self.clue_menu.select(row);
            }
        }
    }

    pub(super) fn point_at_clue(&mut self, row: usize) {
        if let Some(at) = self.open_words().get(row).and_then(|word| self.game().next_in(*word)) {
            self.cursor = at;
            self.clue_menu.select(row);
        }
    }

    pub(super) fn clue_list(&self) -> ClueList {
        let clues = self.open_words().into_iter().map(|word| self.clue(word).to_owned()).collect();
        ClueList { rows: self.listed_clues(), clues, menu: self.clue_menu.clone() }
    }

    /// The clues of the cell under the pointer or the cursor, and the tiles that have proved wrong there.
    pub(super) fn draw_clues(&self, painter: &mut Painter<Action>, mut area: Rect) {
        if area.is_empty() {
            return;
        }
        let (game, board) = (self.game(), self.game().board());
        let at = match painter.hovered {
            Some(Action::Input(Input::Cell(at))) if board.letter(at).is_some() => at,
            _ => self.aim(),
        };
        area = area.inset(1, 0);
        let misses: Vec<String> = game.misses(at).map(|tile| tile.to_string()).collect();
        let words: Vec<usize> = board.words_at(at).collect();
        let rows = area.height / words.len().max(1) as u16;
        for (index, word) in words.into_iter().enumerate() {
            let mut place = area.cut_top(rows);
            painter.text(place.cut_left(HEADING), &self.heading(word), Ink::Accent);
            if index == 0 && !misses.is_empty() {
                let tried = painter.right(place, &format!(" not {}", misses.concat()), Ink::Bad);
                place.cut_right(tried.width);
            }
            painter.paragraph(place, self.clue(word), Ink::Text);
        }
    }

    /// Lists the clues at the top of the log's place, if there is room for both. Returns the rest.
    pub(super) fn draw_clue_panel(&self, painter: &mut Painter<Action>, mut area: Rect) -> Rect {
        if self.hides_letters() && area.height >= 2 * LOG && area.width >= 3 * HEADING {
            let inside = painter.panel(area.cut_top(area.height - LOG), "Clues");
            self.clue_menu.draw(painter, inside, &self.listed_clues());
        }
        area
    }
}

/// A popup with every unfinished word's clue. It answers with a row.
pub struct ClueList {
    rows: Vec<Row>,
    clues: Vec<String>,
    menu: Menu,
}

impl Question for ClueList {
    type Answer = usize;
}

impl Screen for ClueList {
    type Action = MenuAction;

    fn title(&self) -> String {
        "Clues".to_owned()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn commands(&self) -> Vec<Command<MenuAction>> {
        vec![Command::new(Key::Enter, "Go there", self.menu.choice(&self.rows))]
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.menu.key(key, &self.rows) {
            self.act(action, context);
        }
    }

    fn act(&mut self, action: MenuAction, context: &mut Context<Self>) {
        self.menu.select(action.row());
        if let MenuAction::Choose(row) = action {
            context.answer(row);
        }
    }

    fn draw(&self, painter: &mut Painter<MenuAction>, area: Rect) {
        let mut inside = popup(painter, area, &self.title(), 84, self.rows.len() as u16 + IN_FULL);
        let (mut foot, selected) = (inside.cut_bottom(IN_FULL), self.menu.selected(&self.rows));
        foot.cut_top(1);
        painter.paragraph(foot, self.clues.get(selected).map_or("", String::as_str), Ink::Strong);
        self.menu.draw(painter, inside, &self.rows);
    }
}
