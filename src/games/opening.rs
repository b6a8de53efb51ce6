//! A game that is dealt or loaded, before it is decided whether it is drawn or told in lines.

use crate::ui::dialogs::Dialog;
use crate::ui::plain::BoxedPage;
use crate::ui::{BoxedScreen, Services};

/// What both the full screen and plain mode can show: a game's session with all that it starts from, or a
/// choice of games.
pub trait Openable: 'static {
    fn screen(self: Box<Self>, services: &mut Services) -> BoxedScreen;

    /// The page, or why there is none.
    fn page(self: Box<Self>, services: &mut Services) -> Result<BoxedPage, String>;
}

/// Any [`Openable`].
pub struct Opening {
    target: Box<dyn Openable>,
    /// It comes from a saved game, which has been claimed.
    is_resumed: bool,
}

impl<T: Openable> From<T> for Opening {
    fn from(target: T) -> Self {
        Self { target: Box::new(target), is_resumed: false }
    }
}

impl Opening {
    /// For what has no plain mode. `name` is such as `the builder`.
    pub fn full_screen_only(name: &'static str, screen: impl Into<BoxedScreen>) -> Self {
        let screen = screen.into();
        Self { is_resumed: screen.resumed, target: Box::new(FullScreenOnly { name, screen }) }
    }

    /// For a game that cannot be opened just now.
    pub(super) fn notice(title: &'static str, text: &'static str) -> Self {
        Unavailable { title, text }.into()
    }

    pub(super) fn resumed(self) -> Self {
        Self { is_resumed: true, ..self }
    }

    pub fn screen(self, services: &mut Services) -> BoxedScreen {
        BoxedScreen { resumed: self.is_resumed, ..self.target.screen(services) }
    }

    /// A resumed game's claim passes to the page with its first snapshot.
    pub fn page(self, services: &mut Services) -> Result<BoxedPage, String> {
        self.target.page(services)
    }
}

struct FullScreenOnly {
    name: &'static str,
    screen: BoxedScreen,
}

impl Openable for FullScreenOnly {
    fn screen(self: Box<Self>, _: &mut Services) -> BoxedScreen {
        self.screen
    }

    fn page(self: Box<Self>, _: &mut Services) -> Result<BoxedPage, String> {
        Err(format!(
            "{} has no plain mode; with --no-plain before the command it opens full screen",
            self.name
        ))
    }
}

struct Unavailable {
    title: &'static str,
    text: &'static str,
}

impl Openable for Unavailable {
    fn screen(self: Box<Self>, _: &mut Services) -> BoxedScreen {
        Dialog::<()>::notice(self.title, self.text).into()
    }

    fn page(self: Box<Self>, _: &mut Services) -> Result<BoxedPage, String> {
        Err(self.text.to_owned())
    }
}
