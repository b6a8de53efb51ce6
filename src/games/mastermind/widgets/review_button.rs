//! The line of a game's result that leads to its review.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::ui::layout::centered;
use crate::ui::widgets::{Meter, PushButton};
use crate::ui::{ClickMap, Ink, Theme};

const BUTTON_WIDTH: u16 = 10;
const REMARK_WIDTH: u16 = 10;

/// What stands beside the button.
#[derive(Clone, Copy, Debug)]
pub enum ReviewRemark {
    /// How far the work on the review is, from 0 to 1.
    Progress(f64),
    /// Out of 100.
    Skill(u8),
}

/// The `Review` button and a remark, in the middle of their area.
pub struct ReviewButton<'a, A> {
    theme: &'a Theme,
    action: A,
    remark: Option<ReviewRemark>,
}

impl<'a, A> ReviewButton<'a, A> {
    pub fn new(theme: &'a Theme, action: A, remark: Option<ReviewRemark>) -> Self {
        Self { theme, action, remark }
    }
}

impl<A> StatefulWidget for ReviewButton<'_, A> {
    type State = ClickMap<A>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<A>) {
        let remark_width = if self.remark.is_some() { REMARK_WIDTH } else { 0 };
        let [remark, button] = Layout::horizontal([remark_width, BUTTON_WIDTH])
            .flex(Flex::Center)
            .areas(centered(area, area.width, 1));
        PushButton::new(self.theme, "Review", self.action).render(button, buf, clicks);
        match self.remark {
            Some(ReviewRemark::Progress(share)) => {
                let meter = Rect { width: remark.width.saturating_sub(1), ..remark };
                Meter::new(self.theme, share, Ink::Accent).render(meter, buf);
            }
            Some(ReviewRemark::Skill(skill)) => {
                self.theme.span(format!("Skill {skill}"), Ink::Text).render(remark, buf);
            }
            None => {}
        }
    }
}
