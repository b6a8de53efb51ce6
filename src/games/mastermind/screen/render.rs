//! The screen's layout, and the widgets that show a game in play.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::clue_editor::ClueEditor;
use super::ending::GameEnding;
use super::guess_editor::DraggedPeg;
use super::in_play::GameInPlay;
use super::message::message;
use super::phase::InputPhase;
use super::side_column::SideColumn;
use super::{Action, commands};
use crate::games::mastermind::widgets::{
    BoardInput, ControlsPanel, PegBoard, PegBoardLayout, PegFace, PegImage, PegSize,
};
use crate::ui::layout::centered;
use crate::ui::widgets::Confetti;
use crate::ui::{ClickMap, RenderContext, Theme};

const WIDEST_SIDE: u16 = 64;
/// The height that the column beside the board can use, however short the board is.
const USEFUL_SIDE_HEIGHT: u16 = 36;

/// The board at the left. At the right the tally, and below it the controls or the result.
pub fn render_game(
    play: &GameInPlay,
    side: &SideColumn,
    ending: Option<&GameEnding>,
    area: Rect,
    buf: &mut Buffer,
    context: &mut RenderContext<Action>,
) {
    let (theme, effects) = (context.theme, context.effects);
    let layout = PegBoardLayout::fitting(area.as_size(), play.game().rules(), theme);
    let used =
        centered(area, layout.width() + 1 + WIDEST_SIDE, (layout.full_height() + 2).max(USEFUL_SIDE_HEIGHT));
    let [board_area, side_area] =
        Layout::horizontal([Length(layout.width()), Fill(1)]).spacing(1).areas(used);
    let dragged = context.dragged.as_ref().and_then(|target| play.guess_editor().dragged_from(target));

    let shows_player_board = ending.is_some_and(|ending| ending.shows_player_board);
    if let Some(board) = board(play, shows_player_board, dragged, layout, theme) {
        let board = board
            .clue_progress(effects.progress(play.clue_effect()))
            .reveal_progress(ending.and_then(|ending| effects.progress(ending.reveal_effect)));
        context.render_clickable(board, board_area, buf, &mut ClickMap::default(), Action::from);
    }
    let below_tally = side.render_tally(play.tally(), side_area, buf, theme);
    if let Some(ending) = ending {
        ending.render(play.game(), below_tally, buf, context);
        return Confetti::new(theme, effects.progress(ending.confetti_effect)).render(area, buf);
    }
    let controls_area = side.render_reference(play.game(), below_tally, buf, context);
    controls(play, dragged, theme).render(controls_area, buf, context.clicks);
    if let Some((DraggedPeg { peg, .. }, pointer)) = dragged.zip(context.clicks.pointer()) {
        PegImage::new(theme, PegFace::of(peg, play.peg_set()), PegSize::ROUND)
            .render(under_pointer(pointer, area), buf);
    }
}

/// The board of the latest round, unless the player's is asked for.
fn board<'a>(
    play: &'a GameInPlay,
    shows_player_board: bool,
    dragged: Option<DraggedPeg>,
    layout: PegBoardLayout,
    theme: &'a Theme,
) -> Option<PegBoard<'a>> {
    let computer_round = play.game().computer_round().filter(|_| !shows_player_board);
    let board = match computer_round {
        Some(round) => PegBoard::for_computer(theme, layout, round),
        None => PegBoard::for_player(theme, layout, play.game().player_round()?)
            .faulted(play.coach_warning().map(|warning| warning.row)),
    };
    let input = match play.phase() {
        InputPhase::Guessing => BoardInput::Guess(play.guess_editor().view(dragged)),
        InputPhase::EnteringCode => BoardInput::Code(play.guess_editor().view(dragged)),
        InputPhase::Answering => play.clue_editor().board_input(computer_round?),
        InputPhase::BetweenRounds | InputPhase::Watching | InputPhase::Over => BoardInput::None,
    };
    Some(board.peg_set(play.peg_set()).input(input))
}

fn controls<'a>(
    play: &GameInPlay,
    dragged: Option<DraggedPeg>,
    theme: &'a Theme,
) -> ControlsPanel<'a, Action> {
    let (phase, turns, guesses) = (play.phase(), play.game().latest_turns(), play.game().rules().guesses());
    let number = (play.clue_editor().earlier_row().unwrap_or(turns.len()) + 1).min(guesses);
    ControlsPanel {
        theme,
        title: match phase {
            InputPhase::Guessing => format!("Turn {number} of {guesses}"),
            InputPhase::BetweenRounds => "Half time".to_owned(),
            _ => format!("Computer's turn {number} of {guesses}"),
        },
        last_clue: turns.last().map(|&turn| play.peg_set().spell_turn(turn)),
        codes_left: play.codes_left().filter(|_| phase != InputPhase::BetweenRounds),
        message: message(play, dragged),
        palette: match phase {
            InputPhase::Guessing | InputPhase::EnteringCode => play.guess_editor().palette(),
            InputPhase::Answering => ClueEditor::palette(),
            InputPhase::BetweenRounds | InputPhase::Watching | InputPhase::Over => Vec::new(),
        },
        buttons: commands::buttons(play),
    }
}

/// The cells of a dragged peg: around the pointer, but wholly inside the area.
fn under_pointer(pointer: Position, area: Rect) -> Rect {
    PegSize::ROUND.around(pointer).clamp(area)
}
