//! The theme in use, kept in step with the settings and the terminal's background.

use crate::arcade::{Archive, Settings};
use crate::ui::Theme;
use crate::ui::theme::Capabilities;

/// The memo that spares a light terminal a dark first frame.
const LIGHT_TERMINAL: &str = "light-terminal";

pub struct ActiveTheme {
    theme: Theme,
    /// What the theme was made from.
    settings: Settings,
    capabilities: Capabilities,
}

impl ActiveTheme {
    /// The background is taken to be as in the last run, until the terminal says otherwise.
    pub fn new(mut capabilities: Capabilities, archive: &dyn Archive) -> Self {
        capabilities.light = archive.recall(LIGHT_TERMINAL).unwrap_or(capabilities.light);
        Self::from_settings(archive.settings(), capabilities)
    }

    fn from_settings(settings: &Settings, capabilities: Capabilities) -> Self {
        Self { theme: Theme::new(settings, capabilities), settings: settings.clone(), capabilities }
    }

    pub fn get(&self) -> &Theme {
        &self.theme
    }

    /// Returns whether the theme was made anew.
    pub fn follow_settings(&mut self, settings: &Settings) -> bool {
        let has_changed = self.settings != *settings;
        if has_changed {
            *self = Self::from_settings(settings, self.capabilities);
        }
        has_changed
    }

    /// Returns whether the theme was made anew.
    pub fn follow_background(&mut self, light: bool, archive: &mut dyn Archive) -> bool {
        let has_changed = self.capabilities.light != light;
        if has_changed {
            self.capabilities.light = light;
            self.theme = Theme::new(&self.settings, self.capabilities);
            archive.remember(LIGHT_TERMINAL, &light);
        }
        has_changed
    }
}
