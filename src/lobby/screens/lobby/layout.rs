//! Where the parts of the lobby go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::lobby::widgets::{PeoplePanel, StandingsPanel};
use crate::ui::layout::centered;

const LEAST_PICTURE_HEIGHT: u16 = 10;
/// From this width the picture of the selected game is beside the list. Otherwise it is below, if it fits.
const WIDTH_FOR_PICTURE: u16 = 124;
/// From this height there is a banner.
const HEIGHT_FOR_BANNER: u16 = 34;

/// `banner`, `invitation` and `picture` may be empty.
pub struct LobbyLayout {
    pub banner: Rect,
    pub invitation: Rect,
    pub games: Rect,
    pub picture: Rect,
    pub people: Rect,
    pub standings: Rect,
    pub caption: Rect,
    pub message: Rect,
}

impl LobbyLayout {
    /// `invitation` and `list` are the heights that those want.
    pub fn new(
        area: Rect,
        invitation: u16,
        list: u16,
        people: &PeoplePanel,
        standings: &StandingsPanel,
    ) -> Self {
        let page = centered(area.inner(Margin::new(1, 0)), 140, 40);
        let banner = if page.height >= HEIGHT_FOR_BANNER { 7 } else { 0 };
        let [banner, invitation, body, caption, message] =
            Layout::vertical([Length(banner), Length(invitation), Fill(1), Length(1), Length(1)]).areas(page);
        let [games, side] = Layout::horizontal([Fill(1), Length(32)]).spacing(1).areas(body);
        let [games, picture] = match games.height.checked_sub(list + LEAST_PICTURE_HEIGHT) {
            _ if page.width >= WIDTH_FOR_PICTURE => Layout::horizontal([Fill(1); 2]).spacing(1).areas(games),
            Some(_) => Layout::vertical([Length(list), Fill(1)]).areas(games),
            None => [games, Rect::ZERO],
        };
        // Everyone's name comes before the standings.
        let spare = side.height.saturating_sub(people.least_height(side.width));
        let standings = Some(standings.height().min(side.height / 2).min(spare)).filter(|rows| *rows >= 3);
        let [people, standings] = Layout::vertical([Fill(1), Length(standings.unwrap_or(0))]).areas(side);
        let banner = banner.inner(Margin::new(0, 1));
        Self { banner, invitation, games, picture, people, standings, caption, message }
    }
}
