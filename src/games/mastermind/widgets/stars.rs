//! A puzzle's stars: as a line of text, and as a picture for its ending.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::games::mastermind::rules::Stars;
use crate::ui::layout::centered;
use crate::ui::widgets::Pixels;
use crate::ui::{Hue, Ink, Shade, Theme};

const STAR: [&str; 8] =
    ["    #    ", "   ###   ", "#########", " ####### ", "  #####  ", "  #####  ", " ### ### ", " #     # "];
const STAR_STRIDE: u16 = 11;

/// Those earned stand out, and the others are hollow.
pub fn star_line(theme: &Theme, stars: Stars) -> Line<'static> {
    let ink = |index| if index < stars.count() { Ink::Accent } else { Ink::Muted };
    stars
        .to_string()
        .chars()
        .enumerate()
        .map(|(index, star)| theme.span(star.to_string(), ink(index)))
        .collect()
}

/// Large where there is room.
pub struct StarsPicture<'a> {
    pub theme: &'a Theme,
    pub stars: Stars,
}

impl StarsPicture<'_> {
    pub const HEIGHT: u16 = STAR.len() as u16 / 2;
    const WIDTH: u16 = Stars::MOST as u16 * STAR_STRIDE - 2;
}

impl Widget for StarsPicture<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, stars } = self;
        if !theme.has_art() || area.width < Self::WIDTH || area.height < Self::HEIGHT {
            return star_line(theme, stars).centered().render(centered(area, area.width, 1), buf);
        }
        let pixels = Pixels::new(theme, |x, y| {
            let is_inked = STAR[usize::from(y)].as_bytes().get(usize::from(x % STAR_STRIDE)) == Some(&b'#');
            let colour = if usize::from(x / STAR_STRIDE) < stars.count() {
                Some(theme.pigment(Hue::Yellow, if y < 5 { Shade::Plain } else { Shade::Dark }))
            } else {
                theme.ink(Ink::Faint).fg
            };
            colour.filter(|_| is_inked)
        });
        pixels.render(centered(area, Self::WIDTH, Self::HEIGHT), buf);
    }
}
