//! The pixel art.
//!
//! `*`, `+`, `o`, `-` and `=` are a sprite's own hue, from a glint down to deep shadow. `#` is black,
//! `.` is dirt and `,` is grit.

/// The square sprites of one size, side by side in the order of [`Sprite`].
pub struct SpriteSheet(&'static [&'static str]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sprite {
    Stone,
    CrackedStone,
    ChippedStone,
    Coin,
    Pit,
    Dirt,
}

impl SpriteSheet {
    /// In pixels.
    pub fn side(&self) -> u16 {
        self.0.len() as u16
    }

    /// `None` outside the sprite.
    pub fn pixel(&self, sprite: Sprite, x: u16, y: u16) -> Option<u8> {
        let (x, y, side) = (usize::from(x), usize::from(y), self.0.len());
        (x < side && y < side).then(|| self.0[y].as_bytes()[sprite as usize * (side + 1) + x])
    }
}

/// Too small for a round coin or for spikes, which block characters add.
#[rustfmt::skip]
pub const TINY: SpriteSheet = SpriteSheet(&[
    "++o ++o ++o ooo ### ...",
    "oo- oo- oo- ooo ### ...",
    "--- --- --- --- --- ...",
]);

pub const SMALL: SpriteSheet = SpriteSheet(&[
    "++++o ++++o ++++o .+++. ##### .....",
    "+ooo- ++oo- +ooo- +*oo- ##### .,...",
    "+ooo- +ooo- +ooo- +ooo- +#+#+ .....",
    "+ooo- +ooo- +oo-- +ooo- o#o#o ...,.",
    "o---= o---= o---= .---. ----- .....",
]);

pub const MEDIUM: SpriteSheet = SpriteSheet(&[
    "o+++++o o+++++o o+++++o ..+++.. ,=====, .......",
    "+*+ooo- +*oo-o- ++oooo- .+*ooo. ####### .,.....",
    "++oooo- +ooo-o- +ooo+o- +*o-oo- ####### .....,.",
    "+ooooo- +oooo-- +ooooo- +o-*-o- #*###*# .......",
    "+oooo-- +o+ooo- +-oooo- +oo-oo- #o#*#o# .......",
    "+ooo--- +ooooo- +o-oo-- .oooo-. -o-o-o- ..,....",
    "-=====- -=====- -=====- ..--=.. =-----= .......",
]);

pub const LARGE: SpriteSheet = SpriteSheet(&[
    ".+++++++. .+++++++. .+++++++. ...+++... ,=======, .........",
    "+**+oooo- +*+oo-oo- +*+ooooo- .++*ooo-. =#######= ..,......",
    "+*+ooooo- ++ooo-oo- ++ooo+oo- .+*o-oo-. ######### ......,..",
    "++oooooo- +ooooo-o- +oooooo+- +*o-+-oo- ####*#### .........",
    "+oooooo-- +oooooo-- +ooooooo- +o-+*o-o- #*##o##*# .........",
    "+oooooo-- +oo+oooo- +--ooooo- +oo-o-oo- #o##o##o# .,.......",
    "+ooooo--- +o+oooo-- +oo-ooo-- .ooo-oo-. #o-#o-#o- .......,.",
    "o-------= o-------= o-------= .--ooo--. oo-oo-oo- ....,....",
    ".=======. .=======. .=======. ...-==... =-------= .........",
]);

pub const HUGE: SpriteSheet = SpriteSheet(&[
    ".+++++++++. .+++++++++. .+++++++++. ...+++++... ,=========, ...........",
    "+**++ooooo- +**+oo-ooo- +**+oooooo- ..+**ooo-.. =#########= ..,........",
    "+*+ooooooo- +*+ooo-ooo- +*+ooo++oo- .+*oo-ooo-. ########### ........,..",
    "++oooooooo- ++ooooo-oo- ++oooooo+o- +*oo-+-ooo- #####*##### ...........",
    "++oooooooo- +oooooo-+-- +ooooooooo- +*o-+*o-oo- #####+##### .....,.....",
    "+oooooooo-- +ooooooooo- +ooooooooo- +o-+*ooo-o- #*###o###*# ...........",
    "+oooooooo-- +oo+oooooo- +--ooooooo- +oo-ooo-oo- #+###o###+# .,.........",
    "+ooooooo--- +o+oooooo-- +o+-ooooo-- +ooo-o-ooo= #o##oo-##o# .........,.",
    "+ooooo----- +ooooooo--- +ooo-ooo--- .-ooo-ooo=. oo-#oo-#oo- ...........",
    "o---------= o---------= o---------= ..-ooooo=.. oo-ooo--oo- ....,......",
    ".=========. .=========. .=========. ...--===... =---------= ...........",
]);

/// A small coin, beside a number and alone.
pub const CORNER_COIN: &[&str] = &["+o", "o-"];
pub const LONE_COIN: &[&str] = &[" ++ ", "+*o-", "+oo-", " -- "];

/// A mark of 5x5 pixels for a stone, in which `#` is black and `*` the ink that suits the tile.
pub type MarkSprite = [&'static [u8; 5]; 5];

pub const FLAG: MarkSprite = [b"#**  ", b"#****", b"#**  ", b"#    ", b"#    "];
pub const STAR: MarkSprite = [b"  #  ", b" ### ", b"#####", b" ### ", b"  #  "];
pub const TICK: MarkSprite = [b"    #", b"   ##", b"# ## ", b"###  ", b" #   "];

#[rustfmt::skip]
pub const HEART: [&[u8; 7]; 6] = [
    b" ++ oo ",
    b"+*oooo-",
    b"+ooooo-",
    b" oooo- ",
    b"  oo-  ",
    b"   -   ",
];
