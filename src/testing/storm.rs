//! Random input through every screen. `STORMS=40 cargo test storm` runs more of it.

use ratatui::layout::Position;

use super::{Home, Party, Player};
use crate::arcade::{Dice, Save, Seed};
use crate::games;
use crate::lobby::{Credential, Limits};
use crate::ui::theme::{Capabilities, Depth};
use crate::ui::{Button, Event, Key, MouseKind};

const STEPS: usize = 250;
const KEYS: [Key; 16] = {
    use Key::*;
    [
        Enter, Enter, Enter, Esc, Tab, BackTab, Backspace, Delete, Up, Down, Left, Right, Home, End, PageUp,
        PageDown,
    ]
};
const PASTES: [&str; 4] = ["cat\tPet\r\ntiger: Striped\nñu, 山", "\x1b[2J\x07\u{202e}", "Aa H CAT", ""];

/// One random thing that a player, a mouse, a clock or a window manager might do. No slash or dot is
/// typed, so that no file name can lead out of the test's home.
fn random_event(player: &mut Player, dice: &mut Dice) {
    let size = player.buffer().area;
    let at = Position::new(dice.below(size.width.into()) as u16, dice.below(size.height.into()) as u16);
    let pick = |dice: &mut Dice, from: &str| *dice.pick(&from.chars().collect::<Vec<_>>()).unwrap();
    match dice.below(100) {
        0..30 => player.key(*dice.pick(&KEYS).unwrap()),
        30..50 => player.key(Key::Char(pick(dice, "rgbyopRGBYabcdehvn0123456_+-!?, é山"))),
        50..56 => player.key(Key::Ctrl(pick(dice, "abdefgklnopqrstuvwxyz"))),
        56..73 => player.click_at(at),
        73..78 => player.click_at(Position::new(at.x, size.height - 1)),
        78..80 => player.click_at(at).click_at(at),
        80..86 => {
            let kinds = [
                MouseKind::Press(Button::Left),
                MouseKind::Press(Button::Right),
                MouseKind::Release,
                MouseKind::Move,
                MouseKind::Wheel(1),
                MouseKind::Wheel(-1),
            ];
            player.mouse(*dice.pick(&kinds).unwrap(), at)
        }
        86..94 => player.wait(dice.below(900) as u64),
        94 => player.sleep(dice.below(4000) as u64).send(Event::Away),
        95 => player.send(Event::Paste((*dice.pick(&PASTES).unwrap()).to_owned())),
        96 => player.resize(dice.within(1..=500) as u16, dice.within(1..=200) as u16).resize(80, 23),
        97 => player.resize(dice.within(80..=170) as u16, dice.within(24..=50) as u16),
        98 if dice.below(2) == 0 => player.hold_jobs(),
        _ => player.release_jobs().resize(80, 24),
    };
}

/// A snapshot must open, and give the same snapshot again.
fn check_round_trip(save: &Save, spare: &Home) {
    let game = games::ALL.iter().find(|game| game.id() == save.info.game).unwrap();
    let resumed =
        game.resume(save, &mut spare.services()).unwrap_or_else(|error| panic!("{error}: {}", save.json()));
    let again = resumed
        .screen(&mut spare.services())
        .screen
        .snapshot()
        .unwrap_or_else(|| panic!("a resumed game is not saved: {}", save.json()));
    assert_eq!((again.info.id, again.json()), (save.info.id, save.json()));
}

/// Whether a file picker has climbed out of the test's home. The home's name alone would not tell, as the
/// screen beneath may show it.
fn has_left_home(player: &Player) -> bool {
    let in_path = format!("{}{}", std::path::MAIN_SEPARATOR, crate::disk::file_name(player.home.path()));
    player.shows("Name or path") && !player.shows(&in_path)
}

/// A home with a folder of puzzles: a board, one with a clue in italics, one in Hindi and a broken one.
fn home_with_puzzles() -> Home {
    let home = Home::new();
    home.write("week/pets.txt", "2 x 3\nAa H ABC\nAa V AD\n[clues 1]\nABC: Start\nAD: Notice\n");
    home.write("week/italic.ipuz", include_bytes!("../../tests/cases/italic-clues.ipuz"));
    home.write("week/hindi.ipuz", include_bytes!("../../tests/cases/hindi-cells.ipuz"));
    home.write("week/page.puz", "<html>");
    home
}

/// `opening` is pressed at each start, to reach a screen that chance seldom does.
fn storm(command: &str, opening: &[Key]) {
    let spare = Home::new();
    for seed in 0..std::env::var("STORMS").map_or(2, |storms| storms.parse().unwrap()) {
        let mut dice = Dice::new(Seed::of(&format!("{command} {seed}")));
        let mut home = home_with_puzzles();
        let depth =
            *dice.pick(&[Depth::TrueColour, Depth::Indexed, Depth::Sixteen, Depth::NoColour]).unwrap();
        home.capabilities = Capabilities { depth, unicode: seed % 3 != 1, light: seed % 2 == 1 };
        let mut player = home.play(command);
        player.keys(opening);
        for step in 0..STEPS {
            if player.app.is_over() || step % 100 == 99 {
                player = player.restart(command);
                player.keys(opening);
            }
            random_event(&mut player, &mut dice);
            if has_left_home(&player) {
                player.key(Key::Esc);
            }
            let screen = player.screen();
            assert!(!screen.contains(|character: char| character.is_control() && character != '\n'));
            assert!(home.capabilities.unicode || screen.is_ascii(), "{screen}");
            player.app.snapshots().iter().for_each(|save| check_round_trip(save, &spare));
        }
    }
}

/// Two players and a watcher in one game, who now and then drop out and come back.
fn storm_in_a_lobby(kind: &str) {
    const NAMES: [&str; 3] = ["Ada", "Bo", "山田 Cy with a long name"];
    for seed in 0..std::env::var("STORMS").map_or(2, |storms| storms.parse().unwrap()) {
        let (mut dice, mut home) = (Dice::new(Seed::of(&format!("{kind} {seed}"))), Home::new());
        let depth = [Depth::TrueColour, Depth::NoColour, Depth::Sixteen][seed % 3];
        home.capabilities = Capabilities { depth, unicode: true, light: seed % 2 == 1 };
        let mut party = Party::open(home, Limits::default(), &NAMES);
        let words = NAMES.map(|name| party.word_of(name));
        party.start(kind, &[], &NAMES[..2]).wait(3000).of(NAMES[2]).keys(&[Key::Home, Key::Enter]);
        for _ in 0..2 * STEPS {
            let person = dice.below(NAMES.len());
            random_event(party.of(NAMES[person]), &mut dice);
            if party.of(NAMES[person]).app.is_over() || dice.below(80) == 0 {
                party.cut_off(NAMES[person]);
                let password = Credential::Password(Party::CODE.to_owned());
                let player = party.join_with(NAMES[person], password).unwrap();
                if player.shows("Welcome back?") {
                    player.types(&words[person]).key(Key::Enter);
                }
                player.key(Key::Enter);
            }
            party.wait(dice.below(200) as u64);
        }
        let saves = party.saves().len();
        let party = Party::open(party.stop(), Limits::default(), &[]);
        assert_eq!((party.lobby.take_warnings(), party.saves().len()), (Vec::new(), saves));
    }
}

#[test]
fn the_games_of_a_lobby() {
    games::catalogue().kinds.iter().for_each(|kind| storm_in_a_lobby(kind.title));
}

macro_rules! storms {
    ($($name:ident: $command:literal $(then $opening:expr)?,)+) => {
        $(#[test]
        fn $name() {
            storm($command, &[$($opening)?]);
        })+
    };
}

storms! {
    the_menus: "",
    the_today_page: "" then Key::Enter,
    mastermind: "mastermind --guesses 2 --seed 1",
    mastermind_at_its_largest: "mastermind --length 6 --colours 10 --guesses 20 --blanks --seed 1",
    a_puzzle: "mastermind --level 40",
    the_puzzle_levels: "mastermind --level 1" then Key::Ctrl('l'),
    classic_coins: "coins --seconds 4 --seed 1",
    prospector: "coins --mode prospector --seed 1",
    expedition: "coins --mode expedition --pits 1 --seed 4",
    the_tables_setup: "crossword",
    a_classic_table: "crossword" then Key::Enter,
    a_table_of_four: "crossword --players 4 --bots 2 --seed 1",
    hidden_letters: "crossword --bots 1 --hidden --seed 1",
    the_builder: "crossword build --pack food --size 6x6 --seed 1",
    the_newspaper_builder: "crossword build --style mini --pack food --seed 1",
    a_solo_folder: "crossword solo ~/week",
    the_folder_picker: "crossword solo ~/week" then Key::Char('f'),
    the_print_form: "crossword solo ~/week/pets.txt" then Key::Ctrl('w'),
    the_solo_library: "crossword solo",
    a_solo_puzzle: "crossword solo --pack animals --size 7x7 --seed 1",
}
