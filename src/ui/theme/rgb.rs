//! Colour arithmetic.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

/// The channel values of the 256-colour palette's cube.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];

impl Rgb {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(value: u32) -> Self {
        Self([(value >> 16) as u8, (value >> 8) as u8, value as u8])
    }

    /// `share` of the way to `other`, from 0 to 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let channel = |index: usize| {
            let (from, to) = (f32::from(self.0[index]), f32::from(other.0[index]));
            (from + (to - from) * share + 0.5) as u8
        };
        Self([channel(0), channel(1), channel(2)])
    }

    /// The channels as amounts of light, from 0 to 1.
    pub fn linear(self) -> [f32; 3] {
        self.0.map(|channel| match f32::from(channel) / 255.0 {
            low if low <= 0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        })
    }

    pub fn luminance(self) -> f32 {
        let [red, green, blue] = self.linear();
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let (ours, theirs) = (self.luminance() + 0.05, other.luminance() + 0.05);
        ours.max(theirs) / ours.min(theirs)
    }

    /// The nearest of the 256 colours, leaving out the first 16, which users redefine.
    pub fn index(self) -> u8 {
        let step =
            |channel: u8| CUBE.windows(2).filter(|pair| channel > pair[0].midpoint(pair[1])).count() as u8;
        let [red, green, blue] = self.0.map(step);
        let mean = self.0.iter().map(|channel| u32::from(*channel)).sum::<u32>() / 3;
        let (cube, grey) =
            (16 + 36 * red + 6 * green + blue, 232 + (mean.saturating_sub(3) / 10).min(23) as u8);
        let distance = |index| {
            let pairs = self.0.into_iter().zip(Self::of_index(index).0);
            pairs.map(|(ours, theirs)| u32::from(ours.abs_diff(theirs)).pow(2)).sum::<u32>()
        };
        if distance(grey) < distance(cube) { grey } else { cube }
    }

    /// The colour that [`Rgb::index`] names.
    pub fn of_index(index: u8) -> Self {
        match usize::from(index.saturating_sub(16)) {
            cube @ 0..216 => Self([CUBE[cube / 36], CUBE[cube / 6 % 6], CUBE[cube % 6]]),
            grey => Self([8 + 10 * (grey - 216) as u8; 3]),
        }
    }
}
