//! The screen's layout, and the widgets that show a game in play.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::clue_editor::ClueEditor;
use super::ending::GameEnding;
use super::in_play::GameInPlay;
use super::layout::{ScreenAreas, SidePanels, render_dragged};
use super::message::message;
use super::phase::InputPhase;
use super::row_edit::DraggedPeg;
use super::side_column::{SideColumn, rules_panel};
use super::{Action, commands};
use crate::games::mastermind::widgets::{BoardInput, ControlsPanel, PegBoard, PegBoardLayout};
use crate::ui::widgets::Confetti;
use crate::ui::{ClickMap, RenderContext, Theme};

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
    let rules = play.game().rules();
    let layout = PegBoardLayout::fitting(area.as_size(), rules.length(), rules.guesses(), theme);
    let areas = ScreenAreas::new(area, layout);
    let dragged = context.dragged.as_ref().and_then(|target| play.guess_editor().dragged_from(target));

    let shows_player_board = ending.is_some_and(|ending| ending.shows_player_board);
    if let Some(board) = board(play, shows_player_board, dragged, layout, theme) {
        let board = board
            .clue_progress(effects.progress(play.clue_effect()))
            .reveal_progress(ending.and_then(|ending| effects.progress(ending.effects.reveal)));
        context.render_clickable(board, areas.board, buf, &mut ClickMap::default(), Action::from);
    }
    side.render_tally(play.tally(), areas.header, buf, theme);
    if let Some(ending) = ending {
        ending.render(play.game(), areas.side, buf, context);
        return Confetti::new(theme, effects.progress(ending.effects.confetti)).render(area, buf);
    }
    let panels = SidePanels {
        controls: controls(play, dragged, theme),
        rules: rules_panel(play.game(), theme),
        editor: (play.phase() == InputPhase::Guessing).then(|| play.guess_editor()),
    };
    side.render_panels(panels, areas.side, buf, context);
    render_dragged(dragged, play.peg_set(), area, buf, context);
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
    let board =
        if play.phase() == InputPhase::Guessing { play.guess_editor().with_notes(board) } else { board };
    Some(board.peg_set(play.peg_set()).input(input))
}

fn controls<'a>(
    play: &GameInPlay,
    dragged: Option<DraggedPeg>,
    theme: &'a Theme,
) -> ControlsPanel<'a, Action> {
    let (phase, turns, guesses) = (play.phase(), play.game().latest_turns(), play.game().rules().guesses());
    let number = (play.clue_editor().earlier_row().unwrap_or(turns.len()) + 1).min(guesses);
    let (tools, buttons) = commands::buttons(play);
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
        tools,
        buttons,
    }
}
