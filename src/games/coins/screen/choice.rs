//! The choice of a find, which takes the board's place between two boards of an Expedition.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Action;
use crate::arcade::{Choice, cycled};
use crate::games::coins::rules::{CoinGame, Find, Pack};
use crate::games::coins::widgets::FindCards;
use crate::ui::{ClickMap, Command, Key, RenderContext};

pub struct FindChoice {
    offer: [Find; Pack::OFFERED],
    selected: Find,
    cards: ClickMap<Find>,
}

impl FindChoice {
    /// The choice that a game waits for, if it does.
    pub fn of(game: &CoinGame) -> Option<Self> {
        game.offer().map(|offer| Self { offer, selected: offer[0], cards: ClickMap::default() })
    }

    pub fn commands(&self) -> Vec<Command<Action>> {
        let by_digit = |(digit, find): (char, Find)| {
            Command::new(Key::Char(digit), format!("Take {}", find.label()), Action::Take(find)).help_only()
        };
        let mut commands = vec![
            Command::new(Key::Enter, "Take", Action::Take(self.selected)).or(Key::SPACE),
            Command::new(Key::Down, "Choose", Action::MoveCursor(Key::Down)).shown_as("↑↓"),
        ];
        commands.extend(('1'..).zip(self.offer).map(by_digit));
        commands
    }

    pub fn key(&mut self, key: Key) {
        let steps = if key == Key::Tab { 1 } else { key.arrow().map_or(0, |(rows, columns)| rows + columns) };
        self.selected = cycled(&self.offer, &self.selected, steps);
    }

    pub fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let cards = FindCards { theme: context.theme, offer: self.offer, selected: self.selected };
        context.render_clickable(cards, area, buf, &mut self.cards, Action::Take);
    }
}
