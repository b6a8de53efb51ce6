//! The panel that every game shows at its end.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Borders, StatefulWidget, Widget};

use super::rows::{PROMPT_ROWS, PanelRows, WantedRows};
use super::{GameOver, GameOverAction};
use crate::arcade::{Name, Rank};
use crate::ui::layout::{centered, row};
use crate::ui::widgets::{Banner, ButtonRow, HighScores, WrappedText, outline};
use crate::ui::{ClickMap, Ink, Surface, Theme};

const WIDEST_SCORES: u16 = 48;

/// From top to bottom: a banner, the game's summary, room for its details, the rank, the question or the
/// name field, the seed, and the high scores. It needs 28 columns. Where rows are short, the spacing goes
/// first, then the high scores, the banner and the details; the question and its buttons go last.
pub struct GameOverPanel<'a, A> {
    theme: &'a Theme,
    game_over: &'a GameOver,
    title: &'a str,
    banner: Option<Banner<'a>>,
    summary: Text<'a>,
    details: RangeInclusive<u16>,
    scores_title: Option<&'a str>,
    action: PhantomData<A>,
}

/// Where each part goes. One that is left out has an empty area.
struct PanelAreas {
    banner: Rect,
    summary: Rect,
    details: Rect,
    rank: Rect,
    prompt: Rect,
    seed: Rect,
    scores: Rect,
}

impl<'a, A: From<GameOverAction>> GameOverPanel<'a, A> {
    pub fn new(theme: &'a Theme, game_over: &'a GameOver) -> Self {
        Self {
            theme,
            game_over,
            title: "",
            banner: None,
            summary: Text::default(),
            details: 0..=0,
            scores_title: None,
            action: PhantomData,
        }
    }

    /// The title of its frame.
    pub fn title(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    /// A word in pixel letters. It is left out where they do not fit.
    pub fn banner(self, word: &'a str, ink: Ink) -> Self {
        Self { banner: Some(Banner::new(self.theme, word, ink)), ..self }
    }

    /// A banner whose characters each have their own ink.
    pub fn coloured_banner(self, characters: impl IntoIterator<Item = (char, Ink)>) -> Self {
        Self { banner: Some(Banner::coloured(self.theme, characters)), ..self }
    }

    /// Lines that say how the game ended. They are centred and wrapped.
    pub fn summary(self, lines: impl IntoIterator<Item = Line<'a>>) -> Self {
        Self { summary: lines.into_iter().collect(), ..self }
    }

    /// Leaves rows for a widget of the game's own, to be rendered in [`GameOverPanel::details_area`].
    /// The fewest come before the banner and the high scores, and the rest after them.
    pub fn details(self, rows: RangeInclusive<u16>) -> Self {
        Self { details: rows, ..self }
    }

    /// Shows the high scores under this heading.
    pub fn high_scores(self, title: &'a str) -> Self {
        Self { scores_title: Some(title), ..self }
    }

    /// The rows left for the details when the panel is rendered in `area`.
    pub fn details_area(&self, area: Rect) -> Rect {
        self.areas(area).details
    }

    fn block(&self) -> Block<'static> {
        let ink = if self.title.is_empty() { Ink::Faint } else { Ink::Accent };
        outline(self.theme, self.title, ink).style(self.theme.surface(Surface::Panel))
    }

    fn summary_text(&self) -> WrappedText<'a> {
        WrappedText::new(self.summary.clone()).centered()
    }

    fn rank_text(&self) -> WrappedText<'a> {
        let rank = self.game_over.rank();
        let ink = if rank.place().is_some() { Ink::Accent } else { Ink::Muted };
        WrappedText::new(self.theme.line(rank.to_string(), ink)).centered()
    }

    fn wanted_rows(&self, width: u16) -> WantedRows {
        let game = &self.game_over.game;
        WantedRows {
            banner: self.banner.iter().flat_map(|banner| banner.heights(width)).collect(),
            summary: self.summary_text().height(width),
            details: self.details.clone(),
            rank: if game.rank == Rank::Unranked { 0 } else { self.rank_text().height(width) },
            seed: game.seed.is_some().into(),
            scores: self.scores_title.map(|_| game.high_scores.len() as u16),
        }
    }

    fn areas(&self, area: Rect) -> PanelAreas {
        let inside = self.block().inner(area);
        let rows = PanelRows::share(inside.height, &self.wanted_rows(inside.width));
        let sections = [rows.banner, rows.summary, rows.details, rows.prompt_section(), rows.scores];
        let [banner, summary, details, prompt_section, scores] = stack(inside, sections, rows.section_gap);
        let [rank, prompt, seed] =
            stack(prompt_section, [rows.rank, PROMPT_ROWS, rows.seed], rows.prompt_gap);
        PanelAreas { banner, summary, details, rank, prompt, seed, scores }
    }

    /// The name field or the question, and its buttons.
    fn render_prompt(&self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<A>) {
        use GameOverAction::*;
        let theme = self.theme;
        let mut buttons = Vec::new();
        if let Some(field) = &self.game_over.name {
            let [label, input] =
                Layout::horizontal([6, Name::WIDTH as u16 + 1]).flex(Flex::Center).areas(row(area, 0));
            theme.span("Name", Ink::Strong).render(label, buf);
            field.widget(theme).render(input, buf);
            buttons.extend([("OK", AcceptName), ("Skip", SkipName)]);
        } else {
            theme.line("Play again? (Y/N)", Ink::Strong).centered().render(row(area, 0), buf);
            buttons.extend([("Yes", Again), ("No", Leave)]);
            buttons.extend(self.game_over.may_name.then_some(("Add name", AskName)));
        }
        ButtonRow::new(theme, buttons).focus(0).render(row(area, 1), buf, clicks);
    }

    fn render_seed(&self, area: Rect, buf: &mut Buffer) {
        let Some(seed) = self.game_over.game.seed else { return };
        let spans = [self.theme.span("Seed ", Ink::Muted), self.theme.span(seed.to_string(), Ink::Text)];
        Line::from_iter(spans).centered().render(area, buf);
    }

    fn render_scores(&self, area: Rect, buf: &mut Buffer) {
        let Some(title) = self.scores_title else { return };
        let (theme, area) = (self.theme, centered(area, WIDEST_SCORES, area.height));
        let heading = Block::new()
            .borders(Borders::TOP)
            .border_style(theme.ink(Ink::Faint))
            .title(Line::styled(format!(" {title} "), theme.ink(Ink::Muted).not_dim()).centered());
        let game = &self.game_over.game;
        HighScores::new(theme, &game.high_scores, self.game_over.calendar)
            .marked(game.id)
            .render(heading.inner(area), buf);
        heading.render(area, buf);
    }
}

impl<A: From<GameOverAction>> StatefulWidget for GameOverPanel<'_, A> {
    type State = ClickMap<A>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<A>) {
        let areas = self.areas(area);
        self.block().render(area, buf);
        self.summary_text().render(areas.summary, buf);
        self.rank_text().render(areas.rank, buf);
        self.render_prompt(areas.prompt, buf, clicks);
        self.render_seed(areas.seed, buf);
        self.render_scores(areas.scores, buf);
        if let Some(banner) = self.banner {
            banner.render(areas.banner, buf);
        }
    }
}

/// Areas of these heights, one below the other in the middle of an area. A height of 0 takes no gap.
fn stack<const N: usize>(area: Rect, heights: [u16; N], gap: u16) -> [Rect; N] {
    let shown = heights.into_iter().filter(|height| *height > 0).map(Constraint::Length);
    let places = Layout::vertical(shown).flex(Flex::Center).spacing(gap).split(area);
    let mut places = places.iter().copied();
    let empty = Rect { height: 0, ..area };
    heights.map(|height| if height > 0 { places.next().unwrap_or(empty) } else { empty })
}
