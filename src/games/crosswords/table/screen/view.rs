//! Renders a game with the table's widgets, and holds their state.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::action::Action;
use super::feedback::PlayFeedback;
use super::layout::TableAreas;
use super::picker::{PlayInput, PlayPicker};
use crate::games::crosswords::model::Position;
use crate::games::crosswords::table::rules::TableGame;
use crate::games::crosswords::table::widgets::{
    CellClues, ControlButton, HandCards, HandCardsState, PlayControls, PlayLog, TableBoard, TurnBanner,
    hidden_legend, next_cell_rows, section,
};
use crate::games::crosswords::widgets::{GridState, GridTarget};
use crate::ui::widgets::{Form, FormAction, FormState, Notice};
use crate::ui::{ClickMap, Ink, RenderContext};

/// The rows of a log without a frame that shows one turn.
const SHORT_LOG_HEIGHT: u16 = 3;
/// The least rows that are worth a list of clues, without a frame and with one.
const CLUE_LIST_HEIGHTS: [u16; 2] = [4, 9];
/// The columns in which the clues' title can say what heads them, beside the legend.
const WIDTH_FOR_LONG_TITLE: u16 = 44;

/// What one frame shows.
#[derive(Clone, Copy)]
pub struct TableScene<'a> {
    pub game: &'a TableGame,
    pub picker: &'a PlayPicker,
    pub feedback: &'a PlayFeedback,
    /// The playable cells, if they are shown now.
    pub lit: Option<&'a [Position]>,
    /// For each person's seat in a lobby, why they are not at the table.
    pub absences: &'a [Option<&'static str>],
    /// What the message line says in place of the feedback.
    pub urgent: Option<&'a Notice>,
}

/// The widgets' scroll positions and click targets.
#[derive(Default)]
pub struct TableView {
    grid: GridState,
    hands: HandCardsState,
    clue_list: FormState<usize>,
    buttons: ClickMap<ControlButton>,
}

impl TableView {
    pub fn render_board(
        &mut self,
        scene: TableScene,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let TableScene { game, picker, feedback, lit, .. } = scene;
        let board = TableBoard::new(context.theme, game)
            .cursor(picker.target_cell(game))
            .lit(lit.unwrap_or_default(), picker.selected_tile())
            .flash(context.effects.progress(feedback.board_flash));
        let is_over = game.is_over();
        context.render_clickable(board, area, buf, &mut self.grid, |target| match target {
            GridTarget::Cell(at) if !is_over => PlayInput::Cell(at).into(),
            target => Action::MoveCursor(target.position()),
        });
    }

    /// Everything around the board of a game that is not over.
    pub fn render_play(
        &mut self,
        scene: TableScene,
        areas: &TableAreas,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let (TableScene { game, picker, feedback, lit, .. }, theme) = (scene, context.theme);
        TurnBanner::new(theme, game)
            .no_tile_fits(lit.is_some_and(<[Position]>::is_empty))
            .flash(context.effects.progress(feedback.turn_flash))
            .render(areas.banner, buf);
        self.render_side(scene, areas.side, buf, context);
        if game.hides_letters() {
            let cell = match context.hovered {
                Some(Action::Input(PlayInput::Cell(at))) if game.board().letter(at).is_some() => at,
                _ => picker.target_cell(game),
            };
            CellClues::new(theme, game, cell).render(areas.clues, buf);
        }
        let message =
            scene.urgent.cloned().unwrap_or_else(|| feedback.message(game, lit, picker.is_swapping()));
        message.widget(theme).render(areas.message, buf);
        let typed = picker.typed().to_string();
        let controls = PlayControls::new(theme, game).typed(&typed).swapping(picker.is_swapping());
        context.render_clickable(controls, areas.controls, buf, &mut self.buttons, Action::from);
    }

    /// The hands, then the list of clues if the letters are hidden and there is room, then the log.
    fn render_side(
        &mut self,
        scene: TableScene,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let (TableScene { game, picker, lit, .. }, theme) = (scene, context.theme);
        let size = self.hands.fit(game, area.as_size());
        let spare = area.height - size.total_height;
        let lists_clues = game.hides_letters() && spare >= SHORT_LOG_HEIGHT + CLUE_LIST_HEIGHTS[0];
        let is_framed = spare >= PlayLog::FRAMED_HEIGHT + CLUE_LIST_HEIGHTS[1];
        let log_height = match (lists_clues, is_framed) {
            (false, _) => spare,
            (true, false) => SHORT_LOG_HEIGHT,
            (true, true) => PlayLog::FRAMED_HEIGHT,
        };
        let heights =
            [Constraint::Length(size.total_height), Constraint::Fill(1), Constraint::Length(log_height)];
        let [hands, clues, log] = Layout::vertical(heights).areas(area);

        let cards = HandCards::new(theme, game, size)
            .selected(picker.target_tile(game))
            .lit(lit.unwrap_or_default())
            .remarks(scene.absences);
        context.render_clickable(cards, hands, buf, &mut self.hands, |tile| PlayInput::Tile(tile).into());
        if lists_clues {
            self.render_clue_list(scene, is_framed, clues, buf, context);
        }
        PlayLog::new(theme, game).render(log, buf);
    }

    fn render_clue_list(
        &mut self,
        scene: TableScene,
        is_framed: bool,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        if let Some(word) = scene.picker.cursor.word {
            self.clue_list.select(word);
        }
        let (theme, rows) = (context.theme, next_cell_rows(scene.game));
        let title = if area.width >= WIDTH_FOR_LONG_TITLE { "Clues, by next cell" } else { "Clues" };
        let mut block = section(theme, title, is_framed);
        if scene.lit.is_some() {
            let legend = Line::styled(format!(" {} ", hidden_legend(theme)), theme.ink(Ink::Muted).not_dim());
            block = block.title(legend.right_aligned());
        }
        let inside = block.inner(area);
        block.render(area, buf);
        let go_to_word = |action: FormAction<usize>| Action::GoToWord(*action.id());
        context.render_clickable(Form::new(theme, &rows), inside, buf, &mut self.clue_list, go_to_word);
    }
}
