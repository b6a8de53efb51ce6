//! A race's layout: one racer's board, and beside it everyone's clues and the controls or the result.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{Action, GUESS_ACTIONS, RaceView};
use crate::games::mastermind::rules::{CodeRace, GuessTurn, RaceRole};
use crate::games::mastermind::screen::layout::{ScreenAreas, SidePanels, render_dragged};
use crate::games::mastermind::screen::message::HOW_TO_GUESS;
use crate::games::mastermind::screen::row_edit::{DraggedPeg, RowEdit};
use crate::games::mastermind::screen::side_column::guessing_goal;
use crate::games::mastermind::widgets::{BoardInput, ControlsPanel, PegBoard, PegBoardLayout, RulesPanel};
use crate::lobby::widgets::Scoreboard;
use crate::lobby::{SharedGame, SharedRules};
use crate::ui::layout::centered;
use crate::ui::widgets::{Confetti, Notice};
use crate::ui::{ClickMap, Ink, RenderContext, Theme, columns};

/// What a row of the scoreboard needs besides the name and the clues.
const BESIDE_CLUES: u16 = 17;

pub fn render_race(
    view: &RaceView,
    shared: &SharedGame<CodeRace>,
    area: Rect,
    buf: &mut Buffer,
    context: &mut RenderContext<Action>,
) -> Option<Rect> {
    let (theme, race, rules) = (context.theme, shared.game(), shared.game().rules());
    let layout = PegBoardLayout::fitting(area.as_size(), rules.length(), rules.guesses(), theme);
    let areas = ScreenAreas::new(area, layout);
    let dragged = context.dragged.as_ref().and_then(|target| view.editor.dragged_from(target));
    let board =
        board(view, shared, dragged, layout, theme).clue_progress(context.effects.progress(view.clue_effect));
    context.render_clickable(board, areas.board, buf, &mut ClickMap::default(), Action::from);
    let column = areas.header.union(areas.side);
    let scoreboard = scoreboard(shared, column.width, theme);
    if race.is_over() {
        let (board, result) = (whose_board(view, shared), centered(column, column.width, 22));
        let question = scoreboard.render_result(&race.status(), &board, Flex::Start, result, buf);
        Confetti::new(theme, context.effects.progress(view.confetti)).render(areas.board, buf);
        return Some(question);
    }
    let [scores, side] = Layout::vertical([Length(scoreboard.height()), Fill(1)]).areas(column);
    scoreboard.render(scores, buf);
    let panels = SidePanels {
        controls: controls(view, shared, dragged, theme),
        rules: RulesPanel::new(theme, guessing_goal(rules.guesses()), rules, None),
        editor: (view.role == Some(RaceRole::Guessing)).then_some(&view.editor),
    };
    panels.render(side, buf, context);
    render_dragged(dragged, view.editor.peg_set(), area, buf, context);
    None
}

fn board<'a>(
    view: &'a RaceView,
    shared: &'a SharedGame<CodeRace>,
    dragged: Option<DraggedPeg>,
    layout: PegBoardLayout,
    theme: &'a Theme,
) -> PegBoard<'a> {
    let race = shared.game();
    let board = PegBoard::for_player(theme, layout, race.round(view.shown))
        .code(race.code_for(shared.seat()))
        .hides_guesses(!race.shows_guesses(view.shown, shared.seat()));
    match view.role {
        Some(RaceRole::Guessing) => {
            view.editor.with_notes(board).input(BoardInput::Guess(view.editor.view(dragged)))
        }
        Some(RaceRole::Setting) => board.input(BoardInput::Code(view.editor.view(dragged))),
        _ => board,
    }
}

fn whose_board(view: &RaceView, shared: &SharedGame<CodeRace>) -> String {
    match shared.seat() == Some(view.shown) {
        true => "Your board".to_owned(),
        false => format!("{}'s board", shared.seats()[view.shown].name),
    }
}

fn scoreboard<'a>(shared: &'a SharedGame<CodeRace>, width: u16, theme: &'a Theme) -> Scoreboard<'a> {
    let race = shared.game();
    let figure = |seat: usize| match (race.role(seat), race.broken_in(seat)) {
        (_, Some(used)) => theme.line(format!("broke it in {used}"), Ink::Good),
        (RaceRole::Setting, _) => theme.line("sets the code", Ink::Muted),
        (RaceRole::HasSet, _) => theme.line("set the code", Ink::Muted),
        (RaceRole::Finished, _) => theme.line("out of guesses", Ink::Bad),
        (RaceRole::Retired | RaceRole::AwaitingCode, _) => Line::default(),
        (RaceRole::Guessing, _) => {
            let room = width.saturating_sub(BESIDE_CLUES + columns(shared.seats()[seat].name.as_str()));
            latest_clues(race.round(seat).turns(), room, theme)
        }
    };
    let seats = race.standings().into_iter().chain(race.setter());
    let title = if race.is_over() { "Standings" } else { "Clues so far" };
    Scoreboard::new(theme, title, shared.seats(), shared.seat()).rows(seats.map(|seat| (seat, figure(seat))))
}

/// As many as fit, and always the last, with the number of guesses after them.
fn latest_clues(turns: &[GuessTurn], width: u16, theme: &Theme) -> Line<'static> {
    let mut line = theme.line(format!("{:>3}", turns.len()), Ink::Muted);
    for (age, turn) in turns.iter().rev().enumerate() {
        let clue = format!("[{:1}]", String::from(turn.clue));
        if age > 0 && line.width() + clue.len() > usize::from(width) + 3 {
            break;
        }
        line.spans.insert(0, theme.span(clue, if age == 0 { Ink::Strong } else { Ink::Muted }));
    }
    if turns.is_empty() { Line::default() } else { line }
}

fn controls<'a>(
    view: &RaceView,
    shared: &SharedGame<CodeRace>,
    dragged: Option<DraggedPeg>,
    theme: &'a Theme,
) -> ControlsPanel<'a, Action> {
    let (race, turns) = (shared.game(), shared.game().round(view.shown).turns());
    let (title, (tools, buttons)) = match view.role {
        Some(RaceRole::Guessing) => (
            format!("Turn {} of {}", turns.len() + 1, race.rules().guesses()),
            GUESS_ACTIONS.buttons(&view.editor, None),
        ),
        Some(RaceRole::Setting) => (
            "Your code".to_owned(),
            (Vec::new(), vec![("Set the code", Action::Submit), ("Undo", RowEdit::Undo.into())]),
        ),
        _ => {
            let has_next = race.racers().nth(1).is_some() && view.role != Some(RaceRole::AwaitingCode);
            (
                whose_board(view, shared),
                (Vec::new(), Vec::from_iter(has_next.then_some(("Next board", Action::NextBoard)))),
            )
        }
    };
    let last_turn = turns.last().filter(|_| race.shows_guesses(view.shown, shared.seat()));
    ControlsPanel {
        theme,
        title,
        last_clue: last_turn.map(|&turn| view.editor.peg_set().spell_turn(turn)),
        codes_left: None,
        message: dragged.map(DraggedPeg::prompt).unwrap_or_else(|| message(view, shared)),
        palette: if view.edits_row() { view.editor.palette() } else { Vec::new() },
        tools,
        buttons,
    }
}

fn message(view: &RaceView, shared: &SharedGame<CodeRace>) -> Notice {
    let race = shared.game();
    if !view.notice.is_empty() {
        return view.notice.clone();
    }
    let has_broken = shared.seat().is_some_and(|seat| race.round(seat).broken_in().is_some());
    shared.urgent_notice().or_else(|| view.editor.notes().prompt()).unwrap_or_else(|| match view.role {
        Some(RaceRole::Guessing) if race.round(view.shown).turns().is_empty() => Notice::plain(HOW_TO_GUESS),
        Some(RaceRole::Guessing) => Notice::default(),
        Some(RaceRole::Setting) => Notice::plain("Make a code for the others.\nThey will not see it."),
        Some(RaceRole::AwaitingCode) => {
            Notice::plain(format!("{} is setting the code.", shared.seats()[0].name))
        }
        Some(RaceRole::HasSet) if race.racers().any(|seat| race.broken_in(seat).is_some()) => {
            Notice::plain("Your code is broken.")
        }
        Some(RaceRole::HasSet) => Notice::plain("You win if nobody breaks it."),
        Some(RaceRole::Finished) if has_broken => {
            Notice::good("You broke it!\nThe others are still guessing.")
        }
        Some(RaceRole::Finished) => {
            Notice::plain("You are out of guesses.\nThe code shows when all are done.")
        }
        Some(RaceRole::Retired) | None => Notice::plain("The pegs show when the race is over."),
    })
}
