//! Choosing squares by keys and by mouse.

use super::*;

fn turned(player: &Player) -> String {
    (!stones(player)).iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_coordinate_may_be_typed_in_any_of_its_forms() {
    let mut player = Player::new(ALL_COINS);
    player.types("D,3\ne4\nF, 5\ng1 7\nj\n");
    assert_eq!(turned(&player), "D3 E4 F5 G1 G7 J7");
}

#[test]
fn a_wrong_coordinate_gets_a_message_and_costs_nothing() {
    for typed in ["k3\n", "Z,9 ", "d10\n", "D,12\n", "é\n", "x1!"] {
        let mut player = Player::new(ALL_COINS);
        player.types("\n").types(typed).sees("no such cell").sees("Coins 0");
        assert_eq!(turned(player.types("b2\n").misses("no such cell")), "A0 B2", "{typed:?}");
    }
}

#[test]
fn arrows_stop_at_the_edges_and_home_and_end_go_there() {
    let mut player = Player::new(ALL_COINS);
    player.keys(&[Key::Up, Key::Left, Key::Down, Key::Right, Key::SPACE]);
    player.keys(&[Key::End, Key::PageDown, Key::Right, Key::Enter, Key::Home, Key::PageUp, Key::Enter]);
    assert_eq!(turned(&player), "A0 B1 J9");
}

#[test]
fn the_whole_tile_is_the_target_at_every_size() {
    for (width, height) in [(80, 24), (120, 35), (160, 48), (260, 90)] {
        let mut player = Player::new(ALL_COINS);
        player.resize(width, height);
        let (first, last) = (place(&player, at("C3")), place(&player, at("J9")));
        player.click_at(first.as_position()).click_at(Position::new(last.right() - 1, last.bottom() - 1));
        assert_eq!(turned(&player), "C3 J9");
    }
}

#[test]
fn a_double_click_turns_a_stone_and_takes_its_coin() {
    let mut player = Player::new(ALL_COINS);
    click(&mut player, at("E5")).sees("Coins 0");
    click(&mut player, at("E5")).sees("Coins 1");
}

#[test]
fn a_double_click_on_the_last_coin_turns_no_stone_of_the_next_board() {
    let mut player = Player::new(ALL_COINS);
    collect(&mut player, 99).types("j9\n");
    click(&mut player, at("J9"));
    click(&mut player, at("J9")).sees("Board 2").sees("Board cleared!").sees("Coins 100").sees("Lives 7");
    assert_eq!(stones(&player), SquareSet::ALL);
}

#[test]
fn only_a_separate_click_on_a_satisfied_number_turns_its_neighbours() {
    let mut player = Player::new(PROSPECTOR);
    player.types("\n");
    let (pits, covered) = (pits(&player), stones(&player));
    let has_both = |square: &Square| {
        !(square.neighbours() & pits).is_empty() && !(square.neighbours() & (covered - pits)).is_empty()
    };
    let stone = (covered - pits).iter().find(has_both).unwrap();
    for pit in (stone.neighbours() & pits).iter() {
        player.mouse(MouseKind::Press(Button::Right), centre(&player, pit));
    }
    click(&mut player, stone);
    click(&mut player, stone).misses("no coin");
    assert_eq!(!stones(&player) & (covered - pits), stone.into());
    click(player.wait(MOMENT), stone);
    assert!((stones(&player) & stone.neighbours()).is_empty());
}

#[test]
fn flags_count_against_the_pits_and_protect_their_stones() {
    let mut player = Player::new(PROSPECTOR);
    player.types("\n").sees("Pits left 15");
    let pit = pits(&player).first().unwrap();
    player.types(&format!("{pit}!")).sees("Pits left 14").types("\n").sees("is flagged").sees("Lives 3");
    player.mouse(MouseKind::Press(Button::Right), centre(&player, pit)).sees("Pits left 15");
    Player::new("coins").misses("Pits left").types("!").sees("flags are for Prospector");
}

#[test]
fn a_first_click_anywhere_on_a_marked_board_turns_the_marked_stone() {
    let (mut by_mark, mut elsewhere) = (Player::new(PROSPECTOR), Player::new(PROSPECTOR));
    by_mark.sees("★ stone, H8").click("▄★▄").misses("★");
    click(&mut elsewhere, at("A0"));
    assert_eq!(stones(&by_mark), stones(&elsewhere));
}

#[test]
fn a_pit_costs_a_life_and_shows_what_was_provably_safe() {
    let mut player = Home::with_config("[display]\nbell = true").play(PROSPECTOR);
    let pit = pits(player.types("\n")).first().unwrap();
    click(&mut player, pit).sees("Lives 2").sees(&format!("A pit at {pit}!")).sees("Pits left 14");
    let safe = game(&player).provably_safe().len();
    assert!(safe > 0);
    // One more is in the message.
    assert_eq!(player.screen().matches('✓').count(), safe + 1);
    assert_eq!(bells(&mut player), 1);
}

#[test]
fn the_way_to_the_next_life_is_shown() {
    let mut player = Player::new(ALL_COINS);
    collect(&mut player, 24).sees("24/25").sees("Lives 3");
    player.types("j9\n\n").sees(" 0/25").sees("Lives 4").sees("An extra life!");
}

#[test]
fn dragging_picks_up_the_coins_between_the_reported_places_and_turns_nothing() {
    let mut player = Player::new(ALL_COINS);
    player.types("c2\nc4\nc7\ne7\nj0\n");
    let drag = |player: &mut Player, kind, name| game(player.mouse(kind, centre(player, at(name)))).coins();
    assert_eq!(drag(&mut player, MouseKind::Move, "J0"), 0);
    assert_eq!(drag(&mut player, MouseKind::Press(Button::Left), "C0"), 0);
    assert_eq!(drag(&mut player, MouseKind::Move, "C0"), 0);
    assert_eq!(drag(&mut player, MouseKind::Move, "C7"), 3);
    assert_eq!(drag(&mut player, MouseKind::Release, "G7"), 4);
    assert_eq!(drag(&mut player, MouseKind::Move, "J0"), 4);
    assert_eq!(turned(player.misses("no coin")), "C0 C2 C4 C7 E7 J0");
}

#[test]
fn a_solved_board_banks_its_coins_and_says_so() {
    let mut player = Player::new("coins --mode prospector --pits 1 --coins 40 --seed 4");
    player.types("\n").sees("40 coins banked").sees("Coins 40").sees("Board 2").sees("Lives 4");
}
