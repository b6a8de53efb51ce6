//! The shades that a sprite is drawn in.

use ratatui::style::Color;

use crate::ui::{Hue, Shade, Theme};

/// A hue from its glint to its deepest shadow.
#[derive(Clone, Copy)]
pub struct HueShades {
    pub glint: Color,
    pub light: Color,
    pub plain: Color,
    pub dark: Color,
    pub deep: Color,
}

impl HueShades {
    pub fn of(theme: &Theme, hue: Hue) -> Self {
        let [glint, light, plain, dark, deep] =
            [Shade::Glint, Shade::Light, Shade::Plain, Shade::Dark, Shade::Deep]
                .map(|shade| theme.pigment(hue, shade));
        let usual = Self { glint, light, plain, dark, deep: theme.blend(dark, deep, 0.5) };
        match hue {
            // Gold turns orange in shadow, where yellow would turn olive.
            Hue::Yellow => Self {
                dark: theme.blend(plain, theme.pigment(Hue::Orange, Shade::Plain), 0.7),
                deep: theme.pigment(Hue::Orange, Shade::Dark),
                ..usual
            },
            // Among 256 colours, the nearest to a dark red is a magenta.
            Hue::Red if !theme.has_true_colour() => {
                Self { dark: theme.blend(plain, deep, 0.6), deep: theme.blend(plain, deep, 0.8), ..usual }
            }
            // Stones are darker, so that coins stand out.
            Hue::Grey => Self {
                glint: light,
                light: plain,
                plain: theme.blend(plain, dark, 0.5),
                dark: theme.blend(dark, deep, 0.2),
                ..usual
            },
            _ => usual,
        }
    }

    /// The colour of a sprite's pixel, if that is one of its own hue.
    pub fn colour_of(&self, pixel: u8) -> Option<Color> {
        match pixel {
            b'*' => Some(self.glint),
            b'+' => Some(self.light),
            b'o' => Some(self.plain),
            b'-' => Some(self.dark),
            b'=' => Some(self.deep),
            _ => None,
        }
    }
}
