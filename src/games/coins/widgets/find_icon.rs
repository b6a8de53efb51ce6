//! The pictures of the finds.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::tiles::HueShades;
use crate::games::coins::rules::Find;
use crate::ui::widgets::Pixels;
use crate::ui::{Hue, Shade, Theme};

/// In pixels.
const SIDE: u16 = 8;

/// It takes no room where there is no art.
pub struct FindIcon<'a> {
    pub theme: &'a Theme,
    pub find: Find,
    pub zoom: u16,
}

impl FindIcon<'_> {
    /// Before the zoom.
    pub const ROWS: u16 = SIDE / 2;

    pub fn width(&self) -> u16 {
        if self.theme.has_art() { SIDE * self.zoom } else { 0 }
    }
}

impl Widget for FindIcon<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (hue, rows) = picture(self.find);
        let [own, gold, wood] = [hue, Hue::Yellow, Hue::Brown].map(|hue| HueShades::of(self.theme, hue));
        // Pale things would not show on a light theme.
        let backdrop = Some(self.theme.pigment(Hue::Black, Shade::Deep));
        let pixel = |x: u16, y: u16| match *rows
            .as_bytes()
            .get(usize::from(y / self.zoom * (SIDE + 1) + x / self.zoom))?
        {
            b'$' => Some(gold.plain),
            b'#' => Some(wood.plain),
            shade => own.colour_of(shade).or(backdrop),
        };
        Pixels::new(self.theme, pixel).render(area, buf);
    }
}

/// Eight rows in the shades of a hue, as in the tiles' sprites, with `$` for gold and `#` for wood.
#[rustfmt::skip]
fn picture(find: Find) -> (Hue, &'static str) {
    use Hue::*;
    match find {
        Find::Rations =>     (Red,    ".++..oo. +*ooooo- +oooooo- +oooooo- .ooooo-. ..ooo-.. ...o-... ........"),
        Find::Chest =>       (Brown,  "........ .++++++. +oooooo- -------- +oo$$oo- +oo$$oo- +oooooo- ========"),
        Find::Idol =>        (Green,  "..+++o.. .+$oo$-. .+oooo-. .+o==o-. ..+oo-.. ++oooo-- ..+oo-.. .+oooo-."),
        Find::Hourglass =>   (Cyan,   "++++oooo .+$$$$-. ..+$$-.. ...+-... ..+..-.. .+.$$.-. .+$$$$-. oooo----"),
        Find::MidnightOil => (Purple, "....$... ...$$... ...$$... ..++oo.. ...+-... .++ooo-. +*ooooo- .oo----."),
        Find::Lantern =>     (Orange, "...++... ..+..-.. .++ooo-. .+$$$$-. .+$**$-. .+$$$$-. .+oooo-. ..----.."),
        Find::Pickaxe =>     (Grey,   "..*++o.. .*+##oo. *+.##.oo +..##..- ...##... ...##... ...##... ...##..."),
        Find::Chalk =>       (White,  "......+o .....+o- ....+o-. ...+o-.. ..+o-... ..o-.... ........ o.oo.ooo"),
        Find::Mole =>        (Tan,    "........ ..+++o.. .++oooo. .+=oo=-. .+o**o-. *+oooo-* ######## ########"),
        Find::Dynamite =>    (Red,    ".....$.$ ....##$. ...#.... ..+oo-.. ..+oo-.. ..====.. ..+oo-.. ..+oo-.."),
        Find::Helmet =>      (Orange, "........ ..+++o.. .++$$oo. .+o$$o-. .+oooo-. ++oooo-- -------- ........"),
        Find::Timber =>      (Tan,    "++++++++ oooooooo .+-..+-. .+-..+-. .+-..+-. .+-..+-. .+-..+-. ++--++--"),
        Find::RichVein =>    (Grey,   "..+++o.. .++oo$$. +ooo$$o- +o$$$oo- +$$oo$o- $$ooo$$- +oooooo- .------."),
        Find::Magnet =>      (Red,    "..+++o.. .++oooo. ++o..oo- +o....o- +o....o- +o....o- **....** **....**"),
        Find::GoldPan =>     (Grey,   "........ ....$... .$....$. ...$$... *+$$$$oo +oooooo- .+oooo-. ..----.."),
        Find::Watch =>       (Cyan,   "...$$... ..++oo.. .+*=**-. +**=***- +**===*- +******- .o****-. ..----.."),
        Find::Medal =>       (Blue,   "+o....o- +oo..oo- .+oooo-. ..+oo-.. ...$$... ..$*$$.. ..$$$$.. ...$$..."),
        Find::Ledger =>      (Green,  "-++++++. -oooooo* -o$$$$o* -oooooo* -o$$ooo* -oooooo* -oooooo* .*******"),
        Find::Canary =>      (Yellow, "....++o. ...+o=o# ...+oo-. .++ooo-. +o--oo-. o.ooo-.. ...#.#.. ########"),
    }
}
