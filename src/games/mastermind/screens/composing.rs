//! Putting a row of pegs together, by key and by mouse.

use super::action::{Clueing, Edit};
use super::{Action, MastermindScreen};
use crate::games::mastermind::play::Draft;
use crate::games::mastermind::rules::Peg;
use crate::ui::widgets::Notice;
use crate::ui::{Context, Gesture, Screen};

impl MastermindScreen {
    pub(super) fn edit(&mut self, edit: Edit, context: &mut Context<Self>) {
        let rules = self.sitting.rules();
        let draft = &mut self.sitting.draft;
        (self.notice, self.reused) = Default::default();
        match edit {
            Edit::Pick(hole) => return draft.pick(hole),
            Edit::Step(steps) => return draft.step(steps),
            Edit::Place(peg) => self.notice = draft.place(peg).err().map(Notice::bad).unwrap_or_default(),
            Edit::Cycle { forwards } => draft.cycle(forwards, rules),
            Edit::Undo => draft.undo(),
            Edit::Empty => draft.empty(draft.cursor()),
            Edit::Reuse { row, .. } => {
                if let Some(turn) = self.turns().get(row) {
                    (self.sitting.draft, self.reused) = (Draft::of(turn.guess), Some(row));
                }
            }
        }
        self.keep(context);
    }

    pub(super) fn type_peg(&mut self, typed: char, context: &mut Context<Self>) {
        // People part pegs with these, as in `R G B Y`.
        if matches!(typed, ' ' | ',') {
            return;
        }
        let (rules, peg_set) = (self.sitting.rules(), self.sitting.peg_set);
        match peg_set.peg(typed).filter(|&peg| rules.has(peg)) {
            Some(peg) => self.edit(Edit::Place(peg), context),
            None => {
                let letters: String = rules.pegs().map(|peg| peg_set.letter(peg)).collect();
                self.notice =
                    Notice::bad(format_args!("{typed} is not a colour here. Use one of {letters}."));
            }
        }
    }

    /// A pasted row fills the draft, and waits for Enter like any other.
    pub(super) fn paste_row(&mut self, text: &str, context: &mut Context<Self>) {
        match self.sitting.peg_set.parse_guess(text, self.sitting.rules()) {
            Ok(row) => {
                (self.sitting.draft, self.notice) = (Draft::of(row), Notice::default());
                self.keep(context);
            }
            Err(error) => self.notice = Notice::bad(format_args!("Not pasted: {error}.")),
        }
    }

    /// The peg that dragging from a target carries.
    pub(super) fn carried(&self, from: &Action) -> Option<Peg> {
        match *from {
            Action::Edit(Edit::Place(peg)) => Some(peg),
            Action::Edit(Edit::Reuse { grabbed, .. }) => grabbed,
            Action::Edit(Edit::Pick(hole)) => *self.sitting.draft.holes().get(hole)?,
            _ => None,
        }
    }

    pub(super) fn handle_pegs(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        match gesture {
            Gesture::Click(Action::Edit(edit)) | Gesture::DoubleClick(Action::Edit(edit)) => {
                self.before_press = Some(self.sitting.draft.clone());
                self.edit(edit, context);
            }
            Gesture::RightClick(Action::Edit(Edit::Pick(hole))) => {
                self.sitting.draft.pick(hole);
                self.edit(Edit::Empty, context);
            }
            Gesture::Wheel { over, steps } => {
                if let Some(Action::Edit(Edit::Pick(hole))) = over {
                    self.sitting.draft.pick(hole);
                }
                self.edit(Edit::Cycle { forwards: steps < 0 }, context);
            }
            Gesture::Drop { from, onto } => self.drop_peg(&from, onto.as_ref(), context),
            gesture => self.click(gesture, context),
        }
    }

    /// A double click on `Answer` must not say of the next guess that nothing matches.
    pub(super) fn click(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        let is_repeat = matches!(gesture, Gesture::DoubleClick(Action::Clue(Clueing::Answer)));
        if !(is_repeat && self.desk.is_blank()) {
            self.default_gesture(gesture, context);
        }
    }

    fn drop_peg(&mut self, from: &Action, onto: Option<&Action>, context: &mut Context<Self>) {
        let (Some(peg), Some(before)) = (self.carried(from), self.before_press.take()) else { return };
        let draft = &mut self.sitting.draft;
        match (from, onto) {
            (Action::Edit(Edit::Pick(_)), Some(&Action::Edit(Edit::Pick(hole)))) => draft.swap_with(hole),
            (&Action::Edit(Edit::Pick(hole)), _) => draft.empty(hole),
            (_, Some(&Action::Edit(Edit::Pick(hole)))) => {
                *draft = before;
                draft.put(hole, peg);
            }
            // The drag was called off, and the press with it.
            _ => *draft = before,
        }
        (self.notice, self.reused) = Default::default();
        self.keep(context);
    }
}
