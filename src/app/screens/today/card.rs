//! One challenge's card: its game's picture until it is played, and then its squares.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Action;
use crate::arcade::daily::ChallengeState;
use crate::games;
use crate::ui::layout::centered;
use crate::ui::widgets::{Label, PushButton, Squares, Tile, outline};
use crate::ui::{ClickMap, Ink, Surface, Theme};

const BUTTON_WIDTH: u16 = 14;

pub struct ChallengeCard<'a> {
    pub theme: &'a Theme,
    /// Its game's place in [`games::ALL`].
    pub index: usize,
    pub state: &'a ChallengeState,
    pub is_selected: bool,
    /// How far its picture has played.
    pub progress: f32,
}

/// What choosing a card does.
pub fn verb(state: &ChallengeState) -> &'static str {
    match state {
        ChallengeState::New => "Play",
        ChallengeState::Begun(_) => "Continue",
        ChallengeState::Played(_) => "Share",
        ChallengeState::Practice => "Practise",
    }
}

impl StatefulWidget for ChallengeCard<'_> {
    type State = ClickMap<Action>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Action>) {
        use Constraint::{Fill, Length};
        let (theme, game, action) = (self.theme, games::ALL[self.index], Action::Choose(self.index));
        let frame = match (self.is_selected, clicks.add(area, action)) {
            (true, _) => Ink::Accent,
            (false, true) => Ink::Text,
            (false, false) => Ink::Faint,
        };
        let block = outline(theme, "", frame).style(theme.surface(Surface::Panel));
        let inside = block.inner(area);
        block.render(area, buf);
        let air = u16::from(inside.height >= 20);
        let [title, picture, line, button] =
            Layout::vertical([Length(1 + 2 * air), Fill(1), Length(1 + air), Length(1)]).areas(inside);
        let picture = picture.inner(Margin::new(0, air));
        let name =
            if self.state.is_open() { game.title().to_owned() } else { format!("✓ {}", game.title()) };
        let surface = if self.is_selected { Surface::Solid(game.hue()) } else { Surface::Tint(game.hue()) };
        Tile::new(&name, theme.surface(surface).bold()).render(title, buf);
        match self.state {
            ChallengeState::Played(card) if !card.rows.is_empty() => {
                Squares::new(theme, &card.rows).render(picture, buf);
            }
            _ => game.render_preview(picture, buf, theme, self.progress),
        }
        let (text, ink) = match self.state {
            ChallengeState::New => (game.daily_rules(), Ink::Text),
            ChallengeState::Begun(progress) => (progress.as_str(), Ink::Text),
            ChallengeState::Played(card) => (card.headline.as_str(), Ink::Strong),
            ChallengeState::Practice => ("Seen before", Ink::Muted),
        };
        Label::new(theme.line(text, ink).centered()).render(line, buf);
        PushButton::new(theme, verb(self.state), action).focused(self.is_selected).render(
            centered(button, BUTTON_WIDTH, 1),
            buf,
            clicks,
        );
    }
}
