//! Setting a race up in a lobby.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use strum::{VariantArray, VariantNames};

use super::TITLE;
use super::rules::{CoinMode, CoinRace, RuleSet};
use super::screen::race::RaceView;
use super::widgets::CoinPreview;
use crate::arcade::{Choice, Difficulty, Progress, Seed, cycled};
use crate::lobby::{Offer, Plan, SharedSetup};
use crate::ui::Theme;

/// An Expedition's clock stops for each player's choices, so it cannot be shared.
const MODES: [CoinMode; 2] = [CoinMode::Classic, CoinMode::Prospector];
const SECONDS: [u32; 4] = [30, 60, RuleSet::DEFAULT_SECONDS, 300];

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Row {
    Mode,
    Difficulty,
    Seconds,
}

#[derive(Clone)]
pub struct CoinRaceSetup {
    mode: CoinMode,
    difficulty: Difficulty,
    seconds: u32,
}

impl SharedSetup for CoinRaceSetup {
    type View = RaceView;
    type Row = Row;

    const TITLE: &'static str = TITLE;
    const PLAYERS: &'static str = "2-8";
    const ABOUT: &'static str = "Race on the same boards against one clock. The most coins win.";

    fn new(_: &[Offer]) -> Self {
        Self { mode: CoinMode::Classic, difficulty: Difficulty::Normal, seconds: RuleSet::DEFAULT_SECONDS }
    }

    fn value(&self, row: Row) -> String {
        match row {
            Row::Mode => self.mode.label(),
            Row::Difficulty => self.difficulty.label(),
            Row::Seconds => self.seconds.to_string(),
        }
    }

    fn step(&mut self, row: Row, steps: isize) {
        match row {
            Row::Mode => self.mode = cycled(&MODES, &self.mode, steps),
            Row::Difficulty => self.difficulty = self.difficulty.cycled(steps),
            Row::Seconds => self.seconds = cycled(&SECONDS, &self.seconds, steps),
        }
    }

    fn prepare(&self, _: Seed, _: &Progress) -> Result<Plan, String> {
        let rules = RuleSet::preset(self.mode, self.difficulty).with_seconds(self.seconds);
        let rules = rules.map_err(|cause| cause.to_string())?;
        let title = format!("{}, {}", self.mode.label(), rules.label());
        Ok(Plan::new(title, 2..=8, move |names, seed| Ok(CoinRace::new(rules, names, seed))))
    }

    fn render_picture(area: Rect, buf: &mut Buffer, theme: &Theme) {
        CoinPreview::new(theme, 1.0).render(area, buf);
    }
}
