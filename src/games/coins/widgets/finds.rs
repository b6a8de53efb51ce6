//! An Expedition's finds: those on offer, and those that were taken.

use indexmap::IndexSet;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::find_icon::FindIcon;
use crate::arcade::Choice;
use crate::games::coins::rules::{Find, Pack};
use crate::ui::layout::{centered, row};
use crate::ui::widgets::{Banner, WrappedText, outline, panel};
use crate::ui::{ClickMap, Ink, Surface, Theme};

const WIDEST_CARD: u16 = 72;
/// In a lower area the heading is one row, and the icons are not magnified.
const HEIGHT_FOR_LARGE_CARDS: u16 = 38;

/// A heading, and a numbered card for each find. Its state receives a click target for each.
pub struct FindCards<'a> {
    pub theme: &'a Theme,
    pub offer: [Find; Pack::OFFERED],
    pub selected: Find,
}

impl FindCards<'_> {
    fn render_card(&self, number: usize, icon: FindIcon, is_hovered: bool, area: Rect, buf: &mut Buffer) {
        let (theme, find) = (self.theme, icon.find);
        let ink = if find == self.selected { Ink::Accent } else { Ink::Faint };
        let surface = if is_hovered { Surface::Hover } else { Surface::Panel };
        let kind = if find.lasts() { " for the whole run " } else { " at once " };
        let block = outline(theme, &format!("{number}  {}", find.label()), ink)
            .title_bottom(Line::styled(kind, theme.ink(Ink::Muted).not_dim().not_bold()).right_aligned())
            .style(theme.surface(if theme.has_surfaces() { surface } else { Surface::Panel }));
        let [picture, words] = Layout::horizontal([Constraint::Length(icon.width()), Constraint::Fill(1)])
            .spacing(icon.width() / 4)
            .areas(block.inner(area));
        block.render(area, buf);
        icon.render(picture, buf);
        let about =
            WrappedText::new(theme.line(find.about(), if is_hovered { Ink::Strong } else { Ink::Text }));
        let height = about.height(words.width);
        about.render(centered(words, words.width, height), buf);
    }
}

impl StatefulWidget for FindCards<'_> {
    type State = ClickMap<Find>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Find>) {
        let theme = self.theme;
        let (zoom, heading_rows) = if area.height < HEIGHT_FOR_LARGE_CARDS { (1, 2) } else { (2, 4) };
        let card_rows = FindIcon::ROWS * zoom + 2;
        let [heading, cards @ ..] = Layout::vertical([heading_rows, card_rows, card_rows, card_rows])
            .flex(Flex::Center)
            .spacing(zoom - 1)
            .areas::<4>(centered(area, area.width.saturating_sub(2).min(WIDEST_CARD), area.height));
        let heading = if zoom == 1 { row(heading, 0) } else { heading };
        Banner::new(theme, "Take one find", Ink::Accent).render(heading, buf);
        for (number, (find, card)) in (1..).zip(self.offer.into_iter().zip(cards)) {
            let is_hovered = clicks.add(card, find);
            self.render_card(number, FindIcon { theme, find, zoom }, is_hovered, card, buf);
        }
    }
}

/// A panel that names the finds that are at work. It says what the latest do, as far as there is room.
pub struct PackPanel<'a> {
    pub theme: &'a Theme,
    pub pack: &'a Pack,
}

impl PackPanel<'_> {
    pub const FEWEST_ROWS: u16 = 4;

    /// `Lantern`, or `Lantern ×2`.
    fn name(&self, find: Find) -> String {
        match self.pack.count(find) {
            1 => find.label(),
            count => format!("{} ×{count}", find.label()),
        }
    }
}

impl Widget for PackPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, block) = (self.theme, panel(self.theme, "Finds"));
        let inside = block.inner(area);
        block.render(area, buf);
        let latest_first: IndexSet<Find> =
            self.pack.finds().iter().rev().copied().filter(|find| find.lasts()).collect();
        let with_about = |find: &Find| {
            Line::from(vec![
                theme.span(self.name(*find) + " ", Ink::Strong),
                theme.span(find.about(), Ink::Muted),
            ])
        };
        let names: Vec<String> = latest_first.iter().map(|find| self.name(*find)).collect();
        let describing = |count: usize| {
            let rest = (count < names.len()).then(|| theme.line(names[count..].join(", "), Ink::Strong));
            WrappedText::new(latest_first.iter().take(count).map(with_about).chain(rest).collect::<Vec<_>>())
        };
        let text = if self.pack.finds().is_empty() {
            WrappedText::new(theme.line("Each cleared board earns more time and a find.", Ink::Muted))
        } else if names.is_empty() {
            WrappedText::new(theme.line("None that lasts, so far.", Ink::Muted))
        } else {
            let mut fullest_first = (1..=names.len()).rev().map(describing);
            fullest_first
                .find(|text| text.height(inside.width) <= inside.height)
                .unwrap_or_else(|| describing(0))
        };
        text.render(inside, buf);
    }
}
