//! The colours of each theme, and the config keys that override them.

use super::Hue;
use super::rgb::Rgb;
use crate::arcade::options::ThemeName;
use crate::arcade::{Field, Setting, Settings};

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub background: Rgb,
    pub panel: Rgb,
    pub tile: Rgb,
    pub border: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    pub accent: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
    /// In the order of [`Hue`].
    pub hues: [Rgb; Hue::ALL.len()],
}

/// `roles` are in the order of [`Palette`]'s fields.
const fn palette(roles: [u32; 9], hues: [u32; Hue::ALL.len()]) -> Palette {
    let mut colours = [Rgb::BLACK; Hue::ALL.len()];
    let mut index = 0;
    while index < colours.len() {
        colours[index] = Rgb::hex(hues[index]);
        index += 1;
    }
    Palette {
        background: Rgb::hex(roles[0]),
        panel: Rgb::hex(roles[1]),
        tile: Rgb::hex(roles[2]),
        border: Rgb::hex(roles[3]),
        text: Rgb::hex(roles[4]),
        muted: Rgb::hex(roles[5]),
        accent: Rgb::hex(roles[6]),
        good: Rgb::hex(roles[7]),
        bad: Rgb::hex(roles[8]),
        hues: colours,
    }
}

const VIVID: [u32; Hue::ALL.len()] = [
    0xf0434f, 0x35c46a, 0x3d8bff, 0xffd83d, 0xff8c26, 0xff93cf, 0xa56bf5, 0x3fdcea, 0xf5f5f5, 0x3a3a42,
    0xcfb088, 0x8b93a7, 0x7a5230,
];
/// Told apart by lightness and by blue against yellow, which red-green colour blindness spares.
const DISTINCT: [u32; Hue::ALL.len()] = [
    0xb8231f, 0x009b7d, 0x1f66e5, 0xffee33, 0xf08c00, 0xf7b8dc, 0x5e2f96, 0x45b8ff, 0xffffff, 0x33333a,
    0xd1b47c, 0x8b93a7, 0x7a5230,
];

const DARK: Palette = palette(
    [0x0f1220, 0x181c30, 0x2a3050, 0x454e7d, 0xe9ecf8, 0xa2abcf, 0xffc94d, 0x5fe0a0, 0xff8593],
    VIVID,
);
const LIGHT: Palette = palette(
    [0xfaf7f0, 0xf0ebdf, 0xdfd8c6, 0xb0a78f, 0x23263a, 0x565a70, 0x5b3fd1, 0x116b3e, 0xb3202f],
    VIVID,
);
const HIGH_CONTRAST: Palette = palette(
    [0x000000, 0x000000, 0x303030, 0xffffff, 0xffffff, 0xd7d7d7, 0xffff00, 0x5fff87, 0xff9f9f],
    VIVID,
);
const COLOUR_BLIND: Palette = palette(
    [0x0f1220, 0x181c30, 0x2a3050, 0x454e7d, 0xe9ecf8, 0xa2abcf, 0xffe066, 0x7cc8ff, 0xffa057],
    DISTINCT,
);

type Override = Setting<Option<[u8; 3]>>;

const fn colour(key: &'static str, help: &'static str) -> Override {
    Setting::colour(("colours", key), help)
}

/// The roles in the order of [`Palette`]'s fields, and then the hues.
const OVERRIDES: [Override; 9 + Hue::ALL.len()] = [
    colour("background", "Behind everything."),
    colour("panel", "Panels, dialogs and the two bars."),
    colour("tile", "Buttons and plain tiles."),
    colour("border", "Frames and rules."),
    colour("text", "Ordinary text."),
    colour("muted", "Less important text."),
    colour("accent", "The cursor, keys and headings."),
    colour("good", "Good news."),
    colour("bad", "Bad news."),
    colour("red", "The red peg, and lives."),
    colour("green", "The green peg."),
    colour("blue", "The blue peg."),
    colour("yellow", "The yellow peg, and coins."),
    colour("orange", "The orange peg."),
    colour("pink", "The pink peg."),
    colour("purple", "The purple peg."),
    colour("cyan", "The cyan peg."),
    colour("white", "The white peg."),
    colour("black", "The black peg."),
    colour("tan", "The tan peg."),
    colour("grey", "Stones."),
    colour("brown", "Dirt."),
];

/// The config's `[colours]` section.
pub fn colour_fields() -> impl Iterator<Item = Field> {
    OVERRIDES.iter().map(|setting| setting.field)
}

impl Palette {
    pub fn named(name: ThemeName, light_terminal: bool) -> Self {
        match name {
            ThemeName::Auto if light_terminal => LIGHT,
            ThemeName::Auto | ThemeName::Dark => DARK,
            ThemeName::Light => LIGHT,
            ThemeName::HighContrast => HIGH_CONTRAST,
            ThemeName::ColourBlind => COLOUR_BLIND,
        }
    }

    pub fn overridden(mut self, settings: &Settings) -> Self {
        let Self { background, panel, tile, border, text, muted, accent, good, bad, hues } = &mut self;
        let slots = [background, panel, tile, border, text, muted, accent, good, bad].into_iter().chain(hues);
        for (slot, setting) in slots.zip(&OVERRIDES) {
            *slot = settings.get(setting).map_or(*slot, Rgb);
        }
        self
    }
}
