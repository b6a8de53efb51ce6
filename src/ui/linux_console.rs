//! Stand-ins for what the Linux console cannot show.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use super::ascii;

/// What the kernel's font (CP437) and the distributions' (Lat15) both have beyond ASCII.
const GLYPHS: &str = "─│┌┐└┘├┤┬┴┼═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡╢╣╤╥╦╧╨╩╪╫╬█░▒■▲▶▼◀♦•·←↑→↓\
                      ÄÅÆÇÉÑÖÜßàáâäåæçèéêëìíîïñòóôöùúûüÿ¡¿¢£¥§¶ªº«»¬°±²µ¼½÷ƒπ∞≈≡≤≥";

/// The character in the console's fonts that looks most like a character.
pub fn nearest(character: char) -> char {
    match character {
        _ if GLYPHS.contains(character) => character,
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '━' => '═',
        '┃' | '▐' => '║',
        '┏' => '╔',
        '┓' => '╗',
        '┗' => '╚',
        '┛' => '╝',
        '▓' => '▒',
        '▪' | '□' | '▆' => '■',
        '…' => '»',
        '▴' => '▲',
        '▾' => '▼',
        '◂' => '◀',
        '▸' => '▶',
        '●' => '•',
        '◆' | '♥' => '♦',
        _ => ascii::nearest(character),
    }
}

/// The console shows bold as a brighter colour, and black would become a grey that is hard to read.
pub fn keep_black_text_black(buf: &mut Buffer) {
    for cell in buf.content.iter_mut().filter(|cell| cell.fg == Color::Black) {
        cell.modifier.remove(Modifier::BOLD);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use insta::assert_snapshot;
    use ratatui::style::Stylize;
    use ratatui::text::Span;
    use ratatui::widgets::Widget;

    use super::*;
    use crate::testing::{self, Home, Player, text_of};
    use crate::ui::theme::{Capabilities, Depth};
    use crate::ui::{Hue, Key, Surface};

    const CONSOLE: Capabilities = Capabilities { depth: Depth::LinuxConsole, ..Capabilities::FULL };
    const BACKGROUNDS: [Color; 8] = {
        use Color::*;
        [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray]
    };

    fn shown(span: Span) -> Buffer {
        testing::render(&testing::theme(CONSOLE), span.width() as u16, 1, |area, buf| span.render(area, buf))
    }

    fn play(command: &str) -> Player {
        let mut home = Home::new();
        home.capabilities = CONSOLE;
        home.play(command)
    }

    #[test]
    fn lines_arrows_and_western_letters_stay_and_the_rest_is_replaced() {
        assert_eq!(text_of(&shown("╭─┏━→é▸✓▀ő山|□…".into())), "┌─╔═→é▶+\"o? |■»");
    }

    #[test]
    fn no_character_becomes_one_that_the_fonts_lack() {
        let mut sent = ('\u{a0}'..='\u{2800}').map(nearest);
        assert_eq!(sent.find(|glyph| !glyph.is_ascii() && !GLYPHS.contains(*glyph)), None);
    }

    #[test]
    fn black_text_alone_is_never_bold() {
        let modifier = |span: Span| shown(span.bold())[(0, 0)].modifier;
        assert_eq!([modifier("a".black()), modifier("a".red())], [Modifier::empty(), Modifier::BOLD]);
    }

    #[test]
    fn eight_backgrounds_keep_all_pegs_apart() {
        let theme = testing::theme(CONSOLE);
        let body = |hue: &Hue| {
            let buf = testing::render(&theme, 1, 1, |area, buf| theme.solid_fill(*hue).render(area, buf));
            let cell = &buf[(0, 0)];
            assert!(BACKGROUNDS.contains(&cell.bg), "{hue:?}");
            (cell.bg, (cell.symbol() != " ").then(|| (cell.symbol().to_owned(), cell.fg)))
        };
        let bodies: HashSet<_> = Hue::ALL[..=Hue::Grey as usize].iter().map(body).collect();
        assert_eq!(bodies.len(), 12);
    }

    #[test]
    fn text_on_a_hue_is_black_or_white_and_so_reads_in_any_palette() {
        let theme = testing::theme(CONSOLE);
        for hue in Hue::ALL {
            let text = theme.surface(Surface::Solid(hue)).fg;
            assert!(matches!(text, Some(Color::Black | Color::White)), "{hue:?} has {text:?}");
        }
    }

    #[test]
    fn every_game_keeps_to_the_consoles_glyphs_and_backgrounds() {
        let commands = [
            "",
            "mastermind --colours 10 --blanks --seed 1",
            "coins --mode prospector --seed 1",
            "crossword --players 4 --seed 1",
            "crossword build --pack food --size 6x6 --seed 1",
            "crossword solo --pack animals --size 7x7 --seed 1",
        ];
        for (command, (width, height)) in
            commands.into_iter().flat_map(|command| [(command, (80, 24)), (command, (160, 48))])
        {
            let mut player = play(command);
            player.resize(width, height).types("ywkt").key(Key::Enter).wait(3000);
            let screen = player.screen();
            assert!(screen.chars().all(|glyph| glyph.is_ascii() || GLYPHS.contains(glyph)), "{screen}");
            assert!(!screen.contains("##") && !screen.contains("=="), "drawn in ASCII:\n{screen}");
            let is_shown = |colour: &Color| *colour == Color::Reset || BACKGROUNDS.contains(colour);
            let mut backgrounds = player.buffer().content.iter().map(|cell| cell.bg);
            assert_eq!(backgrounds.find(|colour| !is_shown(colour)), None, "{screen}");
        }
    }

    #[test]
    fn the_menu() {
        assert_snapshot!(play("").wait(10_000).styled_screen());
    }

    #[test]
    fn stones_coins_and_the_clock() {
        assert_snapshot!(play("coins --mode prospector --seed 1").key(Key::Enter).wait(3000).styled_screen());
    }

    #[test]
    fn ten_pegs_and_both_key_pegs() {
        let mut player = play("mastermind --colours 10 --seed 1");
        player.types("rgby").key(Key::Enter).wait(3000).types("owkt").key(Key::Enter).wait(3000);
        assert_snapshot!(player.styled_screen());
    }

    #[test]
    fn a_solo_grid_has_shaded_blocks_and_numbers_of_one_size() {
        let mut player = play("crossword solo --pack animals --size 11x11 --seed 1");
        player.sees("▒▒▒").resize(160, 48).sees("├12─").misses("²");
    }
}
