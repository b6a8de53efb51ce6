//! What a screen has at hand while it renders, besides the buffer.

use std::cell::Cell;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::{ClickMap, Clickable, Effect, Theme};

/// The moment of a frame. It notes whether a running effect was drawn, so that another frame is due.
pub struct EffectClock {
    now: Duration,
    is_animating: Cell<bool>,
}

impl EffectClock {
    pub fn new(now: Duration) -> Self {
        Self { now, is_animating: Cell::new(false) }
    }

    /// How far an effect has run, from 0 to 1; `None` once it is over, or if effects are off.
    pub fn progress(&self, effect: Effect) -> Option<f32> {
        effect.progress(self.now).inspect(|_| self.is_animating.set(true))
    }

    pub fn is_animating(&self) -> bool {
        self.is_animating.get()
    }
}

/// The theme, the moment and the mouse, for a screen whose actions are `A`.
pub struct RenderContext<'a, A> {
    pub theme: &'a Theme,
    pub effects: &'a EffectClock,
    /// The state for widgets that keep nothing but their targets, such as buttons.
    pub clicks: &'a mut ClickMap<A>,
    /// What the pointer was over in the last frame, for previews that are drawn before their target.
    pub hovered: Option<A>,
    /// What the held button was pressed on, once the pointer has left it.
    pub dragged: Option<A>,
}

impl<A> RenderContext<'_, A> {
    /// Renders a part of the screen that has actions of its own. `own` finds those among the screen's.
    pub fn render_part<B: Clone + Into<A>, T>(
        &mut self,
        own: impl Fn(A) -> Option<B>,
        render: impl FnOnce(&mut RenderContext<B>) -> T,
    ) -> T
    where
        A: Clone,
    {
        let [hovered, dragged] = [&self.hovered, &self.dragged].map(|action| action.clone().and_then(&own));
        let clicks = &mut ClickMap::default();
        clicks.reset(self.clicks.pointer());
        let result =
            render(&mut RenderContext { theme: self.theme, effects: self.effects, clicks, hovered, dragged });
        for (area, target) in clicks.iter() {
            self.clicks.add(*area, target.clone());
        }
        result
    }

    /// Renders a widget whose state has click targets of its own, and turns each into an action.
    pub fn render_clickable<S: Clickable>(
        &mut self,
        widget: impl StatefulWidget<State = S>,
        area: Rect,
        buf: &mut Buffer,
        state: &mut S,
        action: impl Fn(S::Target) -> A,
    ) {
        state.clicks().reset(self.clicks.pointer());
        widget.render(area, buf, state);
        for (area, target) in state.clicks().iter() {
            self.clicks.add(*area, action(target.clone()));
        }
    }
}
