//! How a screen names another without knowing its type.

use super::{BoxedScreen, Services};

/// Somewhere to go. Screens name a route as plain data, and one router constructs them all, so they never
/// import each other.
pub trait Route {
    /// The screen, or why it cannot be opened.
    fn open(self, services: &mut Services) -> Result<BoxedScreen, String>;

    /// The title of the dialog that says why it cannot be opened.
    fn failure_title(&self) -> &'static str {
        "Cannot start"
    }
}
