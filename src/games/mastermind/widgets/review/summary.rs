//! A whole game at a glance: its skill, the sum that leads from par to its guesses, and the computer's game.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::wording;
use crate::arcade::text;
use crate::games::mastermind::rules::PegSet;
use crate::games::mastermind::solver::{GameReview, GuessAmount};
use crate::ui::widgets::{Banner, Meter, WrappedText};
use crate::ui::{Ink, Theme, columns};

/// The rows of the skill in large letters.
const BANNER_HEIGHT: u16 = 3;

#[derive(Clone, Copy)]
pub struct ReviewSummary<'a> {
    pub theme: &'a Theme,
    pub review: &'a GameReview,
    pub peg_set: PegSet,
    /// Whether the skill is in large letters.
    pub is_large: bool,
}

impl ReviewSummary<'_> {
    pub fn height(&self, width: u16) -> u16 {
        self.banner_height() + 1 + self.sentences().height(width)
    }

    fn banner_height(&self) -> u16 {
        if self.is_large { BANNER_HEIGHT } else { 0 }
    }

    fn sentences(&self) -> WrappedText<'static> {
        WrappedText::new(vec![self.sum(), self.computers_game()])
    }

    /// `Par 3.99 + cost 1.20 - good luck 0.19 = 5 guesses`.
    fn sum(&self) -> Line<'static> {
        let review = self.review;
        let (luck, to_go) = (review.luck(), review.to_go);
        let terms = [
            (if review.is_proved() { "Par " } else { "Estimated par " }, review.par.to_string()),
            (" + cost ", review.cost().to_string()),
            (if luck < GuessAmount::ZERO { " + bad luck " } else { " - good luck " }, luck.abs().to_string()),
            (" = ", text::count(review.steps.len(), "guess")),
        ];
        let to_go = (to_go > GuessAmount::ZERO).then(|| (" + ", format!("{to_go} to go")));
        let spans =
            |(words, figure)| [self.theme.span(words, Ink::Muted), self.theme.span(figure, Ink::Strong)];
        terms.into_iter().chain(to_go).flat_map(spans).collect()
    }

    fn computers_game(&self) -> Line<'static> {
        let turns = &self.review.computer;
        let guesses: Vec<String> = turns.iter().map(|turn| self.peg_set.spell(turn.guess)).collect();
        let heading = format!("The computer needs {} for this code: ", text::count(turns.len(), "guess"));
        Line::from(vec![self.theme.span(heading, Ink::Muted), self.theme.span(guesses.join(" "), Ink::Text)])
    }
}

impl Widget for ReviewSummary<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, skill) = (self.theme, self.review.skill());
        let (title, ink) = wording::skill(skill);
        let (luck, luck_ink) = wording::luck(self.review.luck()).unwrap_or(("even luck", Ink::Text));
        let [banner, line, sentences] =
            Layout::vertical([Length(self.banner_height()), Length(1), Fill(1)]).areas(area);
        let figure = format!("Skill {skill}");
        if self.is_large {
            Banner::new(theme, &figure, ink).render(banner, buf);
        }
        let words = Line::from(vec![theme.span(format!("  {title}, "), ink), theme.span(luck, luck_ink)]);
        let figure_width = if self.is_large { 0 } else { columns(&figure) + 2 };
        let [figure_area, meter, words_area] =
            Layout::horizontal([Length(figure_width), Fill(1), Length(words.width() as u16)]).areas(line);
        Meter::new(theme, f64::from(skill) / 100.0, ink).render(meter, buf);
        theme.span(figure, Ink::Strong).render(figure_area, buf);
        words.render(words_area, buf);
        self.sentences().render(sentences, buf);
    }
}
