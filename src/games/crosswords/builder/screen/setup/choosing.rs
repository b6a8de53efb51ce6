//! What the rows of the setup page do.

use std::path::PathBuf;

use super::entry::Entry;
use super::pad::Pad;
use super::{Action, LIST_FOLDER, Setup};
use crate::arcade::{Choice, Seed};
use crate::games::crosswords::builder::project::{BuilderProject, USUAL_SIZE};
use crate::games::crosswords::builder::size_prompt::size_prompt;
use crate::games::crosswords::builder::source::Source;
use crate::games::crosswords::model::{Board, Size};
use crate::games::crosswords::route::CrosswordRoute;
use crate::games::crosswords::words::Pack;
use crate::ui::dialogs::{FilePicker, Working};
use crate::ui::legacy::MenuAction;
use crate::ui::{Context, Screen};

const SMALLEST_SIDE: u8 = 5;

impl Setup {
    pub(super) fn choose(&mut self, action: MenuAction, context: &mut Context<Self>) {
        self.sheet.leave();
        self.menu.select(action.row());
        let Some(steps) = action.steps() else { return };
        let is_step = matches!(action, MenuAction::Step(..));
        match self.selected() {
            Entry::Heading(_) => {}
            Entry::File => {
                let folder: Option<PathBuf> = context.archive.recall(LIST_FOLDER);
                let picker =
                    FilePicker::new("Word list", folder.as_deref(), &["txt", "csv", "tsv", "md", "dict"]);
                context.ask(picker, Action::Pick);
            }
            Entry::Type => {
                let pad = Pad::new(context);
                context.ask(pad, Action::Typed);
            }
            Entry::Pack if is_step => {
                let place = self.pack.map_or(Pack::ALL.len(), Pack::index) as isize + steps;
                self.pack = Pack::ALL.get(place.rem_euclid(Pack::ALL.len() as isize + 1) as usize).copied();
                self.read(self.pack_source(), context);
            }
            Entry::Pack => {
                self.read(self.pack_source(), context);
                self.select(&[Entry::Fill, Entry::Use]);
            }
            Entry::Dictionary => {
                let Some(path) = self.dictionary.clone() else { return };
                self.read(Source::Dictionary(path), context);
            }
            Entry::Layout => {
                let Some(reading) = self.vocabulary.reading() else { return };
                let layout = reading.alternative.unwrap_or(reading.layout.cycled(steps));
                self.vocabulary.in_layout(layout).read_for(self, context, Action::Read);
            }
            Entry::Size if is_step => self.size = stepped(self.board_size(), steps),
            Entry::Size => context.ask(size_prompt(self.board_size().unwrap_or(USUAL_SIZE)), Action::Size),
            Entry::Fill => context.ask(self.generating(context.seed()), Action::Made),
            Entry::ByHand => {
                let project = Box::new(self.project(self.board_size().unwrap_or(USUAL_SIZE)));
                context.switch_to(CrosswordRoute::Builder { project, warnings: Vec::new() });
            }
            Entry::Open => {
                let folder = context.archive.boards_folder();
                let picker = FilePicker::new("Open a board", Some(&folder), &["txt", "board", "puz", "ipuz"]);
                context.ask(picker, Action::Open);
            }
            Entry::Use => self.act(Action::Back, context),
        }
    }

    fn generating(&self, seed: Seed) -> Working<Box<Board>> {
        let (list, size) = (self.vocabulary.list().clone(), self.board_size());
        let effort = self.vocabulary.effort(size);
        Working::new("Making the board", move |progress| {
            Box::new(list.generate(size, effort, seed, progress).board)
        })
    }

    pub(super) fn project(&self, size: Size) -> BuilderProject {
        BuilderProject::new(size, self.vocabulary.clone())
    }
}

/// The next square size. Below the smallest lies the size that fits the list.
fn stepped(size: Option<Size>, steps: isize) -> Option<Size> {
    let Some(size) = size else { return Some(USUAL_SIZE) };
    let side = size.rows.max(size.columns).saturating_add_signed(steps as i8).min(Size::BOARD_SIDE);
    (side >= SMALLEST_SIDE).then_some(Size::square(side))
}
