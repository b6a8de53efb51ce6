//! The open screens, and the saved games that they hold.

use std::ops::Range;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::arcade::{Archive, SaveKeeper};
use crate::ui::{BoxedScreen, DynScreen, EffectClock, Role, Theme};

/// One open screen.
struct Level {
    screen: Box<dyn DynScreen>,
    keeper: SaveKeeper,
    unsaved: bool,
    /// How long its clock has run.
    timed: Duration,
}

impl Level {
    fn save(&mut self, archive: &mut dyn Archive) {
        self.unsaved = false;
        self.keeper.store(self.screen.snapshot(), archive);
    }
}

/// Bottom first. The top one has the input.
#[derive(Default)]
pub struct Stack(Vec<Level>);

impl Stack {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn screen(&self, index: usize) -> &dyn DynScreen {
        &*self.0[index].screen
    }

    pub fn screen_mut(&mut self, index: usize) -> &mut dyn DynScreen {
        &mut *self.0[index].screen
    }

    pub fn top(&self) -> Option<&dyn DynScreen> {
        self.0.last().map(|level| &*level.screen)
    }

    /// The top screen that fills the window.
    pub fn page(&self) -> usize {
        self.page_below(self.len())
    }

    /// [`Stack::page`], and the popups above it.
    pub fn visible(&self) -> Range<usize> {
        self.page()..self.len()
    }

    /// The nearest screen below `index` that fills the window.
    pub fn page_below(&self, index: usize) -> usize {
        self.0[..index].iter().rposition(|level| level.screen.role() != Role::Popup).unwrap_or(0)
    }

    /// The screens for which time passes: the top one, and a timed game that shows beneath it.
    pub fn running(&self) -> Vec<usize> {
        self.visible().filter(|index| index + 1 == self.len() || self.is_timed_at(*index)).collect()
    }

    /// How long until one of the running screens changes by itself.
    pub fn wake_in(&self) -> Option<Duration> {
        self.running().into_iter().filter_map(|index| self.screen(index).wake_in()).min()
    }

    /// Whether other people depend on any of the screens.
    pub fn is_shared(&self) -> bool {
        self.0.iter().any(|level| level.screen.is_shared())
    }

    /// Whether a game's clock is running in view.
    pub fn is_timed(&self) -> bool {
        self.visible().any(|index| self.is_timed_at(index))
    }

    /// Whether there is a game at `index` whose clock is running.
    pub fn is_timed_at(&self, index: usize) -> bool {
        self.0.get(index).is_some_and(|level| level.screen.role() == Role::Timed)
    }

    /// Renders the screens in view. Only the top one is told where the mouse is.
    pub fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        theme: &Theme,
        effects: &EffectClock,
        pointer: Option<Position>,
    ) {
        for index in self.visible() {
            let pointer = pointer.filter(|_| index + 1 == self.len());
            self.screen_mut(index).render(area, buf, theme, effects, pointer);
        }
    }

    pub fn push(&mut self, screen: BoxedScreen) {
        let claim = screen.resumed.then(|| screen.screen.snapshot()).flatten().map(|save| save.info.id);
        self.0.push(Level {
            screen: screen.screen,
            keeper: SaveKeeper::holding(claim),
            unsaved: false,
            timed: Duration::ZERO,
        });
    }

    /// Saves and drops the screens from `index` up.
    pub fn truncate(&mut self, index: usize, archive: &mut dyn Archive) {
        for mut level in self.0.drain(index.min(self.0.len())..).rev() {
            level.save(archive);
            level.keeper.release(archive);
        }
    }

    pub fn mark_unsaved(&mut self, index: usize) {
        self.0[index].unsaved = true;
    }

    /// Asks for a save with each whole second on a game's clock.
    pub fn count_time(&mut self, index: usize, elapsed: Duration) {
        let level = &mut self.0[index];
        level.unsaved |= (level.timed + elapsed).as_secs() > level.timed.as_secs();
        level.timed += elapsed;
    }

    pub fn save_changed(&mut self, archive: &mut dyn Archive) {
        self.0.iter_mut().filter(|level| level.unsaved).for_each(|level| level.save(archive));
    }
}
