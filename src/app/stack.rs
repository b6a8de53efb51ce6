//! The open screens, and the saved games that they hold.

use std::ops::Range;
use std::time::Duration;

use crate::arcade::{Archive, PlayId};
use crate::ui::{BoxedScreen, DynScreen, Role};

struct Entry {
    layer: Box<dyn DynScreen>,
    /// The saved game that other copies are kept from.
    claim: Option<PlayId>,
    unsaved: bool,
    /// How long its clock has run.
    timed: Duration,
}

impl Entry {
    fn save(&mut self, archive: &mut dyn Archive) {
        self.unsaved = false;
        let Some(save) = self.layer.snapshot() else { return };
        if let Some(earlier) = self.claim.replace(save.info.id).filter(|earlier| *earlier != save.info.id) {
            archive.release(earlier);
        }
        archive.save(save);
    }
}

/// Bottom first. The top one has the input.
#[derive(Default)]
pub struct Stack(Vec<Entry>);

impl Stack {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn layer(&self, index: usize) -> &dyn DynScreen {
        &*self.0[index].layer
    }

    pub fn layer_mut(&mut self, index: usize) -> &mut dyn DynScreen {
        &mut *self.0[index].layer
    }

    pub fn top(&self) -> Option<&dyn DynScreen> {
        self.0.last().map(|entry| &*entry.layer)
    }

    /// The top screen that fills the window, and the popups above it.
    pub fn visible(&self) -> Range<usize> {
        self.page_below(self.len())..self.len()
    }

    /// The nearest screen below `index` that fills the window.
    pub fn page_below(&self, index: usize) -> usize {
        self.0[..index].iter().rposition(|entry| entry.layer.role() != Role::Popup).unwrap_or(0)
    }

    /// The screens for which time passes: the top one, and a timed game that shows beneath it.
    pub fn running(&self) -> Vec<usize> {
        self.visible()
            .filter(|index| index + 1 == self.len() || self.layer(*index).role() == Role::Timed)
            .collect()
    }

    /// Whether a game's clock is running in view.
    pub fn is_timed(&self) -> bool {
        self.visible().any(|index| self.layer(index).role() == Role::Timed)
    }

    pub fn push(&mut self, screen: BoxedScreen) {
        let claim = screen.resumed.then(|| screen.layer.snapshot()).flatten().map(|save| save.info.id);
        self.0.push(Entry { layer: screen.layer, claim, unsaved: false, timed: Duration::ZERO });
    }

    /// Saves and drops the screens from `index` up.
    pub fn truncate(&mut self, index: usize, archive: &mut dyn Archive) {
        for mut entry in self.0.drain(index.min(self.0.len())..).rev() {
            entry.save(archive);
            if let Some(id) = entry.claim {
                archive.release(id);
            }
        }
    }

    pub fn mark_unsaved(&mut self, index: usize) {
        self.0[index].unsaved = true;
    }

    /// Asks for a save with each whole second on a game's clock.
    pub fn count_time(&mut self, index: usize, elapsed: Duration) {
        let entry = &mut self.0[index];
        entry.unsaved |= (entry.timed + elapsed).as_secs() > entry.timed.as_secs();
        entry.timed += elapsed;
    }

    pub fn save_changed(&mut self, archive: &mut dyn Archive) {
        self.0.iter_mut().filter(|entry| entry.unsaved).for_each(|entry| entry.save(archive));
    }
}
