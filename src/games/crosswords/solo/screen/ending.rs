//! The end of a puzzle, and the next one.

use ratatui::layout::Rect;

use super::Solver;
use super::action::{Action, Edit, Move, Open, ctrl};
use crate::arcade::summary::TABLE_LENGTH;
use crate::arcade::{GameMeta, text};
use crate::games::crosswords::route::CrosswordRoute;
use crate::games::crosswords::solo::rules::Ending;
use crate::games::crosswords::solo::shelf::Shelf;
use crate::games::crosswords::solo::sitting::{Sitting, Source};
use crate::ui::dialogs::Dialog;
use crate::ui::legacy::Cut;
use crate::ui::legacy::Finale;
use crate::ui::legacy::finale::{self, Naming};
use crate::ui::{Command, Context, Effect, Ink, Key, Painter};

pub struct Close {
    pub finale: Finale,
    pub cheer: Effect,
    /// The player has gone back to read the clues.
    pub is_reviewed: bool,
    ending: Ending,
}

impl Solver {
    /// Records the puzzle if it has just ended.
    pub(super) fn conclude(&mut self, context: &mut Context<Self>) {
        let Some(ending) = self.attempt().ending().filter(|_| self.close.is_none()) else { return };
        let is_repeat = Shelf::add(&mut *context.archive, &self.sitting);
        let record = self.sitting.record(ending, is_repeat);

        let brief = format!("Crossword {}: {}\n{}", record.table, self.outcome(ending), self.score());
        let mut finale = Finale::new(record, Naming::Offered, &brief, context);
        if let Some(cause) = self.sitting.unranked_because(ending, is_repeat) {
            finale.explain_unranked(cause);
        }
        let cheer = if ending == Ending::Solved { context.effect(2000) } else { Effect::default() };
        self.close = Some(Close { finale, cheer, is_reviewed: false, ending });
        context.bell();
    }

    /// Another puzzle by the same recipe, or after a file the list of puzzles.
    pub(super) fn again(&mut self, ticket: GameMeta, context: &mut Context<Self>) {
        let Source::Made(recipe) = self.sitting.source else {
            return context.switch_to(CrosswordRoute::SoloLibrary);
        };
        match Sitting::made(recipe, ticket) {
            // A puzzle that was only glanced at is not worth a place among the saved games.
            Ok(next) if self.attempt().is_untouched() && self.sitting.ticket.day().is_none() => {
                context.archive.discard(self.sitting.ticket.id);
                *self = Self::new(next, context);
                context.save();
            }
            Ok(next) => context.replace(Self::new(next, context)),
            Err(error) => context.open(Dialog::<()>::failure("Cannot start", error)),
        }
    }

    pub(super) fn closing_commands(&self, close: &Close) -> Vec<Command<Action>> {
        let mut commands: Vec<Command<Action>> = close.finale.commands();
        if !self.has_seed() {
            commands.retain(|command| {
                !matches!(command.action, Action::Open(Open::Finale(finale::Action::Replay)))
            });
        }
        if !close.finale.is_typing() {
            commands.extend([
                Command::new(Key::Tab, "Clues", Move::ChangeClue(1)),
                Command::new(Key::BackTab, "Previous clue", Move::ChangeClue(-1)).help_only(),
                Command::new(Key::SPACE, "Turn", Move::Turn).help_only(),
                ctrl('t', "Notes", Open::About).in_menu(),
                ctrl('n', "New game", Open::New).in_menu(),
                ctrl('o', "Puzzles", Open::Library).in_menu(),
            ]);
        }
        commands.push(ctrl('z', "Undo", Edit::Undo).help_only());
        commands
    }

    pub(super) fn draw_close(&self, painter: &mut Painter<Action>, close: &Close, mut area: Rect) {
        let (word, ink) = match close.ending {
            Ending::Solved => ("Solved", Ink::Good),
            Ending::Unchecked => ("Filled", Ink::Accent),
            Ending::GivenUp => ("Over", Ink::Muted),
        };
        let banner = if area.height >= 30 && area.width >= 56 { 6 } else { 4 };
        // A file has no seed, so the row that would show it is left off.
        let finale = if self.has_seed() { Finale::HEIGHT + 2 } else { Finale::HEIGHT - 1 };
        if !close.is_reviewed {
            area = area.middle(area.width, banner + 3 + finale + 1 + TABLE_LENGTH as u16 + 2);
        }
        painter.banner(area.cut_top(banner), word, |_| ink);
        painter.centred(area.cut_top(1), &self.outcome(close.ending), Ink::Strong);
        painter.centred(area.cut_top(2), &self.score(), Ink::Text);
        close.finale.draw(painter, area.cut_top(finale));
        area.cut_top(1);
        if close.is_reviewed {
            self.lists.draw(painter, area, self.attempt());
        } else {
            let title = format!("Best times · {}", self.attempt().crossword().grid().size());
            let inside = painter.panel(area.middle(44, area.height), &title);
            close.finale.draw_scores(painter, inside);
        }
    }

    fn has_seed(&self) -> bool {
        matches!(self.sitting.source, Source::Made(_))
    }

    fn outcome(&self, ending: Ending) -> String {
        let time = text::clock(self.sitting.elapsed);
        match ending {
            Ending::Solved => format!("Solved in {time}"),
            Ending::Unchecked => format!("Filled in {time}, unchecked"),
            Ending::GivenUp => format!("Given up after {time}"),
        }
    }

    fn score(&self) -> String {
        let attempt = self.attempt();
        format!("{} of {} unaided", attempt.unaided(), text::count(attempt.words().count(), "word"))
    }
}
