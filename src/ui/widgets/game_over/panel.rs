//! The panel that every game shows at its end.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Borders, StatefulWidget, Widget};

use super::rows::{DAILY_ROWS, PROMPT_ROWS, PanelRows, ScoreRows, WantedRows};
use super::{GameOver, GameOverAction};
use crate::arcade::summary::TABLE_LENGTH;
use crate::arcade::{Name, Rank};
use crate::ui::layout::{centered, row};
use crate::ui::widgets::{Banner, ButtonRow, WrappedText, outline, panel};
use crate::ui::{ClickMap, Ink, Surface, Theme};

/// The widest that the high scores are within the panel's frame.
const WIDEST_SCORES: u16 = 48;
/// The high scores are left out if there is no room for this many places.
const FEWEST_PLACES: u16 = 2;

/// From top to bottom: a banner, the game's summary, room for its details, the rank, a daily's streak,
/// the question or the name field, the seed, and the high scores. It needs 28 columns. Where rows are short,
/// the lower places of the high scores go first, then the spacing, the high scores, the banner and the
/// details; the question and its buttons go last.
pub struct GameOverPanel<'a, A> {
    theme: &'a Theme,
    game_over: &'a GameOver,
    title: &'a str,
    has_frame: bool,
    banner: Option<Banner<'a>>,
    summary: Text<'a>,
    details: RangeInclusive<u16>,
    has_details_first: bool,
    scores_title: Option<&'a str>,
    places_before_gaps: u16,
    action: PhantomData<A>,
}

/// Where each part goes. One that is left out has an empty area.
struct PanelAreas {
    banner: Rect,
    summary: Rect,
    details: Rect,
    rank: Rect,
    daily: Rect,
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
            has_frame: true,
            banner: None,
            summary: Text::default(),
            details: 0..=0,
            has_details_first: false,
            scores_title: None,
            places_before_gaps: FEWEST_PLACES,
            action: PhantomData,
        }
    }

    /// The title of its frame.
    pub fn title(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    /// Leaves out its frame and background, which gives the banner the whole width. The high scores then
    /// have a frame of their own.
    pub fn without_frame(self) -> Self {
        Self { has_frame: false, ..self }
    }

    /// A word in pixel letters. Where they do not fit it is plain, or left out if the panel has a title.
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

    /// Puts the details above the summary.
    pub fn details_first(self) -> Self {
        Self { has_details_first: true, ..self }
    }

    /// Shows the high scores under this heading.
    pub fn high_scores(self, title: &'a str) -> Self {
        Self { scores_title: Some(title), ..self }
    }

    /// Gives up the blank rows between the parts rather than any place of the high scores.
    pub fn every_place(self) -> Self {
        Self { places_before_gaps: TABLE_LENGTH as u16, ..self }
    }

    /// The rows left for the details when the panel is rendered in `area`.
    pub fn details_area(&self, area: Rect) -> Rect {
        self.areas(area).details
    }

    fn block(&self) -> Block<'static> {
        if !self.has_frame {
            return Block::new();
        }
        let ink = if self.title.is_empty() { Ink::Faint } else { Ink::Accent };
        let block = outline(self.theme, self.title, ink).style(self.theme.surface(Surface::Panel));
        self.seed_line().into_iter().fold(block, Block::title_bottom)
    }

    /// A rule above the high scores or, in a panel with no frame, a frame around them.
    fn scores_block(&self, title: &str) -> Block<'static> {
        let theme = self.theme;
        if !self.has_frame {
            return panel(theme, title);
        }
        Block::new()
            .borders(Borders::TOP)
            .border_style(theme.ink(Ink::Faint))
            .title(Line::styled(format!(" {title} "), theme.ink(Ink::Muted).not_dim()).centered())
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
        let border_rows = if self.has_frame { 1 } else { 2 };
        WantedRows {
            banner: self.banner.iter().flat_map(|banner| banner.heights(width)).collect(),
            plain_banner: (self.banner.is_some() && self.title.is_empty()).into(),
            summary: self.summary_text().height(width),
            details: self.details.clone(),
            rank: if game.rank == Rank::Unranked { 0 } else { self.rank_text().height(width) },
            daily: self.game_over.daily.as_ref().map_or(0, |_| DAILY_ROWS),
            seed: (self.game_over.seed().is_some() && !self.has_frame).into(),
            scores: self.scores_title.map(|_| ScoreRows {
                fewest: border_rows + FEWEST_PLACES,
                before_gaps: border_rows + self.places_before_gaps,
                all: border_rows + TABLE_LENGTH as u16,
            }),
        }
    }

    fn areas(&self, area: Rect) -> PanelAreas {
        let inside = self.block().inner(area);
        let rows = PanelRows::share(inside.height, &self.wanted_rows(inside.width));
        let (upper, lower) =
            if self.has_details_first { (rows.details, rows.summary) } else { (rows.summary, rows.details) };
        let heights = [
            rows.banner,
            rows.gaps.below_banner,
            upper,
            rows.gaps.within_result,
            lower,
            rows.gaps.below_result,
            rows.rank,
            rows.gaps.below_rank,
            rows.daily,
            rows.gaps.below_daily,
            PROMPT_ROWS,
            rows.gaps.above_seed,
            rows.seed,
            rows.gaps.above_scores,
            rows.scores,
        ];
        let [banner, _, upper, _, lower, _, rank, _, daily, _, prompt, _, seed, _, scores] =
            Layout::vertical(heights).areas(centered(inside, inside.width, heights.iter().sum()));
        let (summary, details) = if self.has_details_first { (lower, upper) } else { (upper, lower) };
        PanelAreas { banner, summary, details, rank, daily, prompt, seed, scores }
    }

    /// The name field or the question, and its buttons.
    fn render_prompt(&self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<A>) {
        use GameOverAction::*;
        let theme = self.theme;
        let buttons = if let Some(field) = &self.game_over.name {
            let [label, input] =
                Layout::horizontal([6, Name::WIDTH as u16 + 1]).flex(Flex::Center).areas(row(area, 0));
            theme.span("Name", Ink::Strong).render(label, buf);
            field.widget(theme).render(input, buf);
            ButtonRow::new(theme, [("OK", AcceptName), ("Skip", SkipName)])
        } else {
            theme.line("Play again? (Y/N)", Ink::Strong).centered().render(row(area, 0), buf);
            let naming = self.game_over.may_name.then_some(("Add name", AskName));
            ButtonRow::new(theme, [("Yes", Again), ("No", Leave)].into_iter().chain(naming)).numbered()
        };
        let takes_enter = self.game_over.is_typing() || self.game_over.daily.is_none();
        buttons.focus(takes_enter.then_some(0)).render(row(area, 1), buf, clicks);
    }

    /// While a name is being typed, the streak has no buttons.
    fn render_daily(&self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<A>) {
        match &self.game_over.daily {
            Some(daily) if self.game_over.is_typing() => daily.line(self.theme).centered().render(area, buf),
            Some(daily) => {
                daily.render(area, buf, self.theme, clicks, |action| GameOverAction::Daily(action).into());
            }
            None => {}
        }
    }

    /// It stands in the frame, where there is one.
    fn seed_line(&self) -> Option<Line<'static>> {
        let style = self.theme.ink(Ink::Muted).not_dim().not_bold();
        self.game_over.seed().map(|seed| Line::styled(format!(" Seed {seed} "), style).centered())
    }

    fn render_scores(&self, area: Rect, buf: &mut Buffer) {
        let Some(title) = self.scores_title else { return };
        let area = if self.has_frame { centered(area, WIDEST_SCORES, area.height) } else { area };
        self.game_over.high_scores(self.theme).block(self.scores_block(title)).render(area, buf);
    }
}

impl<A: From<GameOverAction>> StatefulWidget for GameOverPanel<'_, A> {
    type State = ClickMap<A>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<A>) {
        let areas = self.areas(area);
        self.block().render(area, buf);
        self.summary_text().render(areas.summary, buf);
        self.rank_text().render(areas.rank, buf);
        self.render_daily(areas.daily, buf, clicks);
        self.render_prompt(areas.prompt, buf, clicks);
        self.seed_line().render(areas.seed, buf);
        self.render_scores(areas.scores, buf);
        if let Some(banner) = self.banner {
            banner.render(areas.banner, buf);
        }
    }
}
