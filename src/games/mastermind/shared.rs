//! Setting a race up in a lobby.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use strum::{VariantArray, VariantNames};

use super::rules::{CodeRace, RuleSet};
use super::screen::race::RaceView;
use super::widgets::PegBoardPreview;
use crate::arcade::{Choice, Dice, Progress, Seed, cycled};
use crate::lobby::{Offer, Plan, SharedSetup};
use crate::ui::Theme;

const LEVELS: [RuleSet; 4] = [RuleSet::EASY, RuleSet::NORMAL, RuleSet::HARD, RuleSet::EXPERT];

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Row {
    Difficulty,
    Code,
}

#[derive(Clone)]
pub struct CodeRaceSetup {
    rules: RuleSet,
    has_setter: bool,
}

impl SharedSetup for CodeRaceSetup {
    type View = RaceView;
    type Row = Row;

    const TITLE: &'static str = "Mastermind";
    const PLAYERS: &'static str = "2-8";
    const ABOUT: &'static str = "Race to break one code, or set one for the others. The fewest guesses win.";

    fn new(_: &[Offer]) -> Self {
        Self { rules: RuleSet::NORMAL, has_setter: false }
    }

    fn value(&self, row: Row) -> String {
        match row {
            Row::Difficulty => self.rules.level().label(),
            Row::Code => if self.has_setter { "I set it" } else { "Random" }.to_owned(),
        }
    }

    fn step(&mut self, row: Row, steps: isize) {
        match row {
            Row::Difficulty => self.rules = cycled(&LEVELS, &self.rules, steps),
            Row::Code => self.has_setter = !self.has_setter,
        }
    }

    fn prepare(&self, _: Seed, _: &Progress) -> Result<Plan, String> {
        let Self { rules, has_setter } = *self;
        let title =
            format!("{}{}", rules.level().label(), if has_setter { ", a player's code" } else { " race" });
        Ok(Plan::new(title, 2..=8, move |names, seed| {
            Ok(CodeRace::new(rules, names, has_setter, &mut Dice::new(seed)))
        }))
    }

    fn render_picture(area: Rect, buf: &mut Buffer, theme: &Theme) {
        PegBoardPreview::new(theme, 1.0).render(area, buf);
    }
}
