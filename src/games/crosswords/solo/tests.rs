use ratatui::layout::Position;

use super::recipe::Recipe;
use super::sitting::Sitting;
use crate::arcade::{Choice, Dice, Origin, Outcome, Ranking, Seed};
use crate::games::Failure;
use crate::games::crosswords::formats::{self, Format};
use crate::games::crosswords::model::{About, Cell, Grid, Size, Square, Word};
use crate::games::crosswords::words::Pack;
use crate::testing::{Home, Player};
use crate::ui::theme::{Capabilities, Depth};
use crate::ui::{Key, MouseKind};

const RING: &str = "3 x 3\nAa H CAT\nCa H BED\nAa V COB\nAc V TAD\n\n[clues 1]\ntitle: Ring\nnotes: Mind the gap\n\
                    CAT: It purrs\nBED: Place to sleep\nCOB: Male swan\nTAD: Small amount\n";
const OPEN: &str = "crossword solo ~/ring.txt";
const ANSWERS: &str = "cat\nbed\ncob\nta";

fn home() -> Home {
    let home = Home::new();
    home.write("ring.txt", RING);
    home
}

/// A grid of As with some blocks, circles and bars, whose every clue is this long.
fn write_large(home: &Home, side: u8, solution: Option<&str>, clue_words: usize) {
    let size = Size::square(side);
    let cell = |index: usize| match index % 11 {
        5 => Cell::Block,
        rest => Cell::Open(Square {
            solution: solution.map(str::to_owned),
            circled: rest == 7,
            bar_right: index == 2,
            ..Square::default()
        }),
    };
    let grid = Grid::new(About::default(), size, (0..size.area()).map(cell).collect()).unwrap();
    let word =
        |(way, cells)| Word::new(way, cells, Some(format!("{}end {way:?}.", "riddle ".repeat(clue_words))));
    let words = grid.runs().into_iter().map(word).collect();
    home.write(
        "large.ipuz",
        formats::write_grid(&grid.with_numbered_words(words).unwrap(), Format::Ipuz).unwrap().bytes,
    );
}

fn solve(player: &mut Player) {
    let sitting: Sitting = player.state();
    let grid = sitting.attempt.crossword().grid();
    for word in grid.words() {
        player.types(&grid.answer(word).unwrap()).key(Key::Tab);
    }
}

#[test]
fn a_puzzle_is_solved_across_a_restart_and_recorded_once() {
    let mut player = home().play(OPEN);
    player.types("cat\nb").wait(3000);
    insta::assert_snapshot!("solving", player.screen());
    let saved: Sitting = player.state();
    player.home.write("moved.txt", RING);
    let mut player = player.restart("crossword solo ~/moved.txt");
    player.sees("It purrs").key(Key::Esc).sees("Paused · 50% in 0:03").misses("It purrs");
    player.wait(9000).key(Key::Esc);
    assert_eq!(player.state::<Sitting>(), saved);
    player.wait(2000).types("ed\ncob\nta").wait(2100);
    insta::assert_snapshot!("solved", player.screen());
    let [record] = &player.records()[..] else { panic!("one record") };
    assert_eq!((&*record.mode, &*record.table, record.score, record.duration_ms), ("solo", "3x3", 4, 5000));
    assert_eq!(
        (record.ranking, record.outcome, player.snapshot().is_none()),
        (Ranking::ShortestTime, Outcome::Won, true)
    );
    assert_eq!(std::fs::read_to_string(player.home.path().join("ring.txt")).unwrap(), RING);
}

#[test]
fn a_second_solve_sets_no_best_time() {
    let mut player = home().play(OPEN);
    player.types(ANSWERS).sees("New high score!");
    let mut player = player.restart(OPEN);
    player.sees("Played before").types(ANSWERS).sees("Not ranked: played before");
    assert_eq!(player.records()[1].ranking, Ranking::Unranked);
}

#[test]
fn a_mistake_is_told_and_help_is_recorded() {
    let mut player = home().play(OPEN);
    player.types("cat\nbed\ncob\ntx").sees("there is a").key(Key::Ctrl('k')).types("p");
    player.sees("1 letter is wrong").sees("✗").key(Key::Ctrl('r')).types("w");
    player.sees("3 of 4 words unaided").sees("Not ranked: played with help");
    assert_eq!(player.records()[0].help, ["check", "reveal"]);
}

#[test]
fn revealing_everything_asks_first_and_is_a_loss() {
    let mut player = home().play(OPEN);
    player
        .key(Key::Ctrl('r'))
        .types("p\n")
        .misses("Given up")
        .key(Key::Ctrl('r'))
        .types("py")
        .sees("Given up");
    player.wait(600).key(Key::Tab).sees("Place to sleep");
    assert_eq!((player.records()[0].outcome, player.records()[0].score), (Outcome::Lost, 0));
}

#[test]
fn ctrl_z_undoes_and_never_suspends() {
    let mut player = home().play(OPEN);
    player.key(Key::Ctrl('z')).sees("nothing to undo").types("ca").key(Key::Ctrl('z')).sees("C _ _");
    player.key(Key::Ctrl('y')).sees("C A _").key(Key::Ctrl('s')).sees("Saved");
    player.key(Key::Home).types(ANSWERS).wait(600).key(Key::Ctrl('z')).sees("Solved in");
    assert!(player.terminal_commands().is_empty());
}

#[test]
fn numbers_rebuses_pencil_pastes_and_notes_work() {
    let mut player = home().play(OPEN);
    player.types("2d\n").sees("2D Small amount").types("7\n").sees("No clue has the number");
    player.key(Key::Ctrl('e')).types("star\n").key(Key::Up).sees("Rebus: STAR");
    player.key(Key::Ctrl('p')).key(Key::Down).types("q").sees("Pencil").sees(" q ");
    player.click("Place to sleep").send(crate::ui::Event::Paste("b e d room".to_owned())).sees("B E D (3)");
    player.key(Key::Ctrl('t')).sees("Mind the gap");
}

#[test]
fn a_whole_grid_shows_at_80_by_24_with_or_without_colour() {
    let plain = Capabilities { depth: Depth::NoColour, unicode: false, light: false };
    for (name, side, capabilities) in
        [("compact", 15, Capabilities::FULL), ("plain", 15, plain), ("ruled", 9, plain)]
    {
        let mut home = Home::new();
        home.capabilities = capabilities;
        write_large(&home, side, Some("A"), 2);
        insta::assert_snapshot!(name, home.play("crossword solo ~/large.ipuz").types("ab").screen());
    }
}

#[test]
fn long_clues_show_in_full() {
    for (side, clue_words) in [(15, 14), (15, 28), (21, 28), (9, 28)] {
        let home = Home::new();
        write_large(&home, side, Some("A"), clue_words);
        let screen = home.play("crossword solo ~/large.ipuz").screen();
        assert!(screen.contains("Across.") && screen.contains("Down.") && !screen.contains('…'), "{screen}");
    }
}

#[test]
fn a_large_grid_scrolls_with_the_cursor() {
    let home = Home::new();
    write_large(&home, 40, Some("A"), 1);
    let mut player = home.play("crossword solo ~/large.ipuz");
    player.sees("▼").sees("▶").misses("▲").key(Key::BackTab).key(Key::End).types("z");
    player.sees("▲").sees("◀").misses("▼").sees("Z");
}

#[test]
fn a_grid_without_a_solution_says_so_and_can_be_finished() {
    let home = Home::new();
    write_large(&home, 2, None, 1);
    let mut player = home.play("crossword solo ~/large.ipuz");
    player.sees("no solution").types("ab\nac\nb4").click("Finish").types("y").sees("Not ranked: no solution");
    assert_eq!(player.records()[0].outcome, Outcome::Drawn);
}

#[test]
fn what_cannot_be_solved_is_refused_with_the_way_out() {
    let home = Home::new();
    home.write("bare.txt", "3 x 3\nAa H CAT\n");
    let refusal = home.print("crossword solo ~/bare.txt").unwrap_err().to_string();
    assert!(
        ["bare.txt", "no clues", "builder", "table"].iter().all(|part| refusal.contains(part)),
        "{refusal}"
    );
    for flags in ["--size 1x1", "--daily --size 9x9", "a.puz --seed 1", "--pack nonesuch"] {
        assert!(matches!(home.print(&format!("crossword solo {flags}")), Err(Failure::Usage(_))), "{flags}");
    }
}

#[test]
fn the_daily_is_the_same_for_everyone_and_resumes() {
    let mut player = Player::new("crossword solo --daily");
    let sitting: Sitting = player.sees("Daily 2026-03-14").state();
    assert_eq!(sitting.fingerprint, "c989eb79e5d60f70");
    let mut player = player.restart("crossword solo --daily");
    assert_eq!(player.state::<Sitting>().ticket, sitting.ticket);
    solve(&mut player);
    player.wait(600).types("s").sees("Crossword 11x11: Solved in");
    assert!(matches!(player.records()[0].origin, Origin::Daily(_)));
    let replay = Player::new(&format!("crossword solo --seed {}", sitting.ticket.seed));
    assert_eq!(replay.state::<Sitting>().fingerprint, sitting.fingerprint);
}

#[test]
fn the_packs_and_sizes_on_offer_go_round() {
    let last = Recipe::default().with_next_pack(-1).with_next_size(-4);
    assert_eq!(last, Recipe { pack: Pack::ALL.last().copied(), size: Size::square(21) });
    assert_eq!(last.with_next_pack(1).with_next_size(1), Recipe { pack: None, size: Size::square(5) });
}

#[test]
fn a_new_game_keeps_the_old_one_only_if_it_was_begun() {
    let mut player = Player::new("crossword solo --pack food --size 5x5");
    player.wait(1100).key(Key::Ctrl('n')).types("x").key(Key::Ctrl('n')).key(Key::Ctrl('o'));
    assert_eq!(player.screen().matches("% in 0:00").count(), 2);
}

#[test]
fn the_library_lists_what_is_begun_finished_and_built() {
    let mut player = home().play(OPEN);
    player.types(ANSWERS);
    let boards = player.home.services().archive.boards_folder();
    crate::disk::replace(
        &boards.join("mine.txt"),
        RING.replace("Ring", "Mine").replace("purrs", "mews").as_bytes(),
    )
    .unwrap();
    crate::disk::replace(&boards.join("bare.txt"), b"3 x 3\nAa H CAT\n").unwrap();
    write_large(&player.home, 7, Some("A"), 1);
    let mut player = player.restart("crossword solo ~/large.ipuz");
    player.types("abc").key(Key::Ctrl('o')).keys(&[Key::Down; 4]);
    insta::assert_snapshot!("library", player.screen());
    player.key(Key::Delete).types("y").misses("In progress").click("solved in").sees("Played before");
    player.key(Key::Ctrl('o')).click("Mine").sees("It mews");
}

#[test]
fn the_library_lists_a_file_once_and_says_why_one_is_unreadable() {
    let home = Home::new();
    write_large(&home, 7, Some("A"), 1);
    home.write("page.puz", "<html>");
    home.write("._page.puz", "");
    let mut player = home.play("crossword solo");
    player.sees("7x7").sees("unreadable").misses("._page").click("large.ipuz").types("a").key(Key::Ctrl('o'));
    player.sees("In progress").sees("In this folder");
    assert_eq!(player.screen().matches("large.ipuz").count(), 1);
    player.resize(160, 48).keys(&[Key::Down; 5]).sees("web");
}

#[test]
fn a_wrong_checksum_is_said_at_once_and_the_puzzle_plays() {
    let home = Home::new();
    let ring = formats::read(RING.replace("notes: Mind the gap\n", "").as_bytes(), None).unwrap();
    let mut file = ring.write(Format::Puz).unwrap().bytes;
    file[0] ^= 1;
    home.write("ring.puz", file);
    home.play("crossword solo ~/ring.puz").sees("The checksum is wrong").types(ANSWERS).sees("Solved in");
}

#[test]
fn the_library_makes_puzzles_and_opens_files() {
    let mut player = home().play("crossword solo");
    player
        .keys(&[Key::Down, Key::Right, Key::Down, Key::Left, Key::Enter])
        .sees("Animals 9x9")
        .sees("Across");
    let path = player.home.path().join("ring.txt");
    player
        .key(Key::Ctrl('o'))
        .sees("Animals")
        .types("o")
        .types(path.to_str().unwrap())
        .key(Key::Enter)
        .sees("It purrs");
}

#[test]
fn the_wheel_scrolls_a_list_and_leaves_the_cursor() {
    let home = Home::new();
    write_large(&home, 15, Some("A"), 0);
    let mut player = home.play("crossword solo ~/large.ipuz");
    let (before, list) = (player.state::<Sitting>(), Position::new(60, 6));
    player.sees("▸").mouse(MouseKind::Wheel(3), list).misses("▸");
    assert_eq!(player.state::<Sitting>(), before);
    player.key(Key::Tab).sees("▸");
}

#[test]
fn a_version_1_save_still_plays() {
    let home = Home::new();
    let sample = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/solo-v1.json"));
    home.write("data/tui-games/saves/00000000000000c5.json", sample);
    home.write("ring.txt", RING);
    let mut player = home.play(OPEN);
    player
        .sees("✗")
        .key(Key::Ctrl('z'))
        .misses("✗")
        .types("1a\n")
        .types(ANSWERS)
        .sees("3 of 4 words unaided");
}

#[test]
fn random_input_at_any_size_breaks_nothing() {
    let keys = [
        Key::Tab,
        Key::BackTab,
        Key::Enter,
        Key::SPACE,
        Key::Backspace,
        Key::Up,
        Key::Down,
        Key::Right,
        Key::End,
    ];
    for (seed, depth) in
        [(1, Depth::TrueColour), (2, Depth::Sixteen), (3, Depth::Indexed), (4, Depth::NoColour)]
    {
        let (mut home, mut dice) = (Home::new(), Dice::new(Seed(seed)));
        home.capabilities = Capabilities { depth, unicode: seed != 3, light: false };
        write_large(&home, [1, 7, 14, 24][seed as usize - 1] + 1, Some("量A"), dice.below(60));
        let mut player = home.play("crossword solo ~/large.ipuz");
        for step in 0..100 {
            match dice.below(8) {
                0 => player.resize(dice.within(80..=200) as u16, dice.within(23..=60) as u16),
                1 => player.click_at(Position::new(dice.below(80) as u16, dice.below(22) as u16)),
                2 => player.key(Key::Ctrl(['z', 'y', 'p', 'k', 'x'][dice.below(5)])),
                3 | 4 => player.key(Key::Char(['w', 'l', '量', 'é'][dice.below(4)])),
                _ => player.key(keys[dice.below(keys.len())]),
            };
            if let Some(save) = (step % 10 == 9).then(|| player.snapshot()).flatten() {
                assert_eq!(save.state::<Sitting>(super::SAVE).unwrap().save().json(), save.json());
            }
        }
    }
}
