//! The panel that every game shows at its end.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, StatefulWidget, Widget};

use super::{GameOver, GameOverAction};
use crate::arcade::Name;
use crate::arcade::summary::TABLE_LENGTH;
use crate::ui::layout::{centered, row};
use crate::ui::widgets::{Banner, ButtonRow, HighScores, Label, outline};
use crate::ui::{ClickMap, Ink, Surface, Theme};

/// The fewest rows that are worth giving to the high scores, with their heading.
const LEAST_SCORES: u16 = 4;

/// From top to bottom: a banner, the game's summary, room for its details, the rank with the question
/// or the name field, and the high scores. It needs 32 columns. Where rows are short, the spacing goes
/// first, then the high scores, then the banner.
pub struct GameOverPanel<'a, A> {
    theme: &'a Theme,
    game_over: &'a GameOver,
    title: &'a str,
    banner: Option<(&'a str, Ink)>,
    summary: Vec<Line<'a>>,
    details: RangeInclusive<u16>,
    scores_title: Option<&'a str>,
    action: PhantomData<A>,
}

struct Areas {
    banner: Rect,
    summary: Rect,
    details: Rect,
    question: Rect,
    scores: Rect,
    /// The blank rows between the parts: none or one.
    gap: u16,
}

impl<'a, A: From<GameOverAction>> GameOverPanel<'a, A> {
    pub fn new(theme: &'a Theme, game_over: &'a GameOver) -> Self {
        Self {
            theme,
            game_over,
            title: "",
            banner: None,
            summary: Vec::new(),
            details: 0..=0,
            scores_title: None,
            action: PhantomData,
        }
    }

    /// The title of its frame.
    pub fn title(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    /// A word in pixel letters.
    pub fn banner(self, word: &'a str, ink: Ink) -> Self {
        Self { banner: Some((word, ink)), ..self }
    }

    /// Lines that say how the game ended. They are centred, and always shown.
    pub fn summary(self, lines: impl IntoIterator<Item = Line<'a>>) -> Self {
        Self { summary: lines.into_iter().collect(), ..self }
    }

    /// Leaves rows for a widget of the game's own, to be rendered in [`GameOverPanel::details_area`].
    pub fn details(self, rows: RangeInclusive<u16>) -> Self {
        Self { details: rows, ..self }
    }

    /// Shows the high scores under this heading.
    pub fn high_scores(self, title: &'a str) -> Self {
        Self { scores_title: Some(title), ..self }
    }

    pub fn details_area(&self, area: Rect) -> Rect {
        self.areas(area).details
    }

    fn block(&self) -> Block<'static> {
        let ink = if self.title.is_empty() { Ink::Faint } else { Ink::Accent };
        outline(self.theme, self.title, ink).style(self.theme.surface(Surface::Panel))
    }

    fn areas(&self, area: Rect) -> Areas {
        let inside = self.block().inner(area);
        let question = 3 + u16::from(self.game_over.game.seed.is_some());
        let summary = self.summary.len() as u16;
        let mut spare = inside.height.saturating_sub(question + summary);
        // Takes as many of the wanted rows as are left, or none if that is fewer than `least`.
        let mut take = |least: u16, wanted: u16| {
            let taken = if spare >= least { wanted.min(spare) } else { 0 };
            spare -= taken;
            taken
        };
        let mut details = take(0, *self.details.start());
        // ASCII has no half blocks, so its smallest pixel letters are taller.
        let smallest = if self.theme.has_unicode() { 3 } else { 5 };
        let mut banner = self.banner.map_or(0, |_| take(smallest, smallest));
        let scores = self.scores_title.map_or(0, |_| take(LEAST_SCORES, TABLE_LENGTH as u16 + 1));
        let gap = u16::from(take(5, 5) > 0);
        banner += if banner == 3 { take(2, 2) } else { 0 };
        details += take(0, self.details.end() - details);
        let heights = [banner, summary, details, question + 2 * gap, scores];
        let shown = heights.into_iter().filter(|height| *height > 0).map(Constraint::Length);
        let parts = Layout::vertical(shown).flex(Flex::Center).spacing(gap).split(inside);
        let mut parts = parts.iter().copied();
        let [banner, summary, details, question, scores] =
            heights.map(|height| (height > 0).then(|| parts.next()).flatten().unwrap_or_default());
        Areas { banner, summary, details, question, scores, gap }
    }

    /// The rank, the name field or the question, its buttons, and the seed.
    fn render_question(&self, area: Rect, gap: u16, buf: &mut Buffer, clicks: &mut ClickMap<A>) {
        use GameOverAction::*;
        let (theme, GameOver { game, name, may_name, .. }) = (self.theme, self.game_over);
        let ink = if game.rank.place().is_some() { Ink::Accent } else { Ink::Muted };
        Label::new(theme.line(game.rank.to_string(), ink).centered()).render(row(area, 0), buf);
        let question = row(area, 1 + gap);
        let mut buttons = Vec::new();
        if let Some(field) = name {
            let [label, input] =
                Layout::horizontal([6, Name::WIDTH as u16 + 1]).flex(Flex::Center).areas(question);
            theme.span("Name", Ink::Strong).render(label, buf);
            field.widget(theme).render(input, buf);
            buttons.extend([("OK", AcceptName), ("Skip", SkipName)]);
        } else {
            theme.line("Play again? (Y/N)", Ink::Strong).centered().render(question, buf);
            buttons.extend([("Yes", Again), ("No", Leave)]);
            buttons.extend(may_name.then_some(("Add name", AskName)));
        }
        ButtonRow::new(theme, buttons).focus(0).render(row(area, 2 + gap), buf, clicks);
        if let Some(seed) = game.seed {
            let spans = [theme.span("Seed ", Ink::Muted), theme.span(seed.to_string(), Ink::Text)];
            Line::from_iter(spans).centered().render(row(area, 3 + 2 * gap), buf);
        }
    }

    fn render_scores(&self, title: &str, area: Rect, buf: &mut Buffer) {
        let (theme, area) = (self.theme, centered(area, 48, area.height));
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
        if let Some((word, ink)) = self.banner {
            Banner::new(self.theme, word, ink).render(areas.banner, buf);
        }
        self.render_question(areas.question, areas.gap, buf, clicks);
        if let Some(title) = self.scores_title {
            self.render_scores(title, areas.scores, buf);
        }
        for (row, line) in areas.summary.rows().zip(self.summary) {
            Label::new(line.centered()).render(row, buf);
        }
    }
}
