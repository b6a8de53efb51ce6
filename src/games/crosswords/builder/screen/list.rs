//! Reading and searching the editor's word list, without holding up a frame.

use std::time::Duration;

use super::{Action, BuilderScreen};
use crate::disk::FileError;
use crate::games::crosswords::builder::source::Source;
use crate::games::crosswords::builder::vocabulary::Vocabulary;
use crate::ui::Context;
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::Notice;

/// A list of more words than this cannot be searched within a frame.
const SEARCHED_AT_ONCE: usize = 150_000;
/// Such a list is searched once the keys have rested this long, which a held key never does.
const REST: Duration = Duration::from_millis(120);

impl BuilderScreen {
    /// Whether the list is one that is read after the first frame, and before the first key.
    pub(super) fn awaits_packs(&self) -> bool {
        self.awaits_list && self.project.vocabulary.source().is_some_and(Source::is_built_in)
    }

    pub(super) fn read_list(&mut self, context: &mut Context<Self>) {
        self.awaits_list = false;
        self.project.vocabulary.clone().read_for(self, context, Action::List);
    }

    /// Looks for the suggestions now, or puts that off if it would be felt.
    pub(super) fn plan_search(&mut self) {
        if self.awaits_list {
            self.search_in = Duration::ZERO;
        } else if self.project.vocabulary.list().len() > SEARCHED_AT_ONCE {
            self.search_in = REST;
        } else {
            self.search();
        }
    }

    pub(super) fn search(&mut self) {
        self.aim.search(self.project.board(), self.project.vocabulary.list());
    }

    /// Does what was put off, once its time has come.
    pub(super) fn catch_up(&mut self, elapsed: Duration, context: &mut Context<Self>) {
        self.search_in = self.search_in.saturating_sub(elapsed);
        if self.awaits_packs() {
            self.read_list(context);
        } else if self.search_in.is_zero() {
            self.search();
        }
    }

    /// Says how much the list holds, and whether its reading deserves a look.
    pub(super) fn tell_of_list(&mut self) {
        let vocabulary = &self.project.vocabulary;
        let Some(reading) = vocabulary.reading() else { return };
        let mut words = format!("{}: {}.", vocabulary.name(), vocabulary.summary());
        if reading.alternative.is_some() {
            words += &format!(" Each line was read as {}.", reading.layout.meaning());
        }
        self.notice = Notice::plain(words + " Ctrl-L shows the list.");
    }

    pub(super) fn take_list(
        &mut self,
        list: Result<Box<Vocabulary>, FileError>,
        context: &mut Context<Self>,
    ) {
        match list {
            Ok(vocabulary) => {
                self.project.vocabulary = *vocabulary;
                if self.notice.is_empty() {
                    self.tell_of_list();
                }
            }
            Err(error) => {
                let text = format!("{error}\n\nThe board is as you left it. Ctrl-L chooses another list.");
                context.open(Dialog::<()>::notice("Cannot read the word list", text));
            }
        }
        self.changed(self.notice.clone(), context);
    }
}
