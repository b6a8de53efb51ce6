use super::*;

#[test]
fn only_the_clues_show() {
    let mut player = holding("GIO", "--hidden");
    player.sees("Ab across (5)  Striped cat").misses("Ad down");
    let picture = player.buffer().clone();
    for position in ["Ab", "Ac", "Ad", "Ae", "Af", "Bd", "Cd", "Dd"] {
        let place = cell(&player, position);
        assert!(picture[place].symbol().chars().all(|shown| !shown.is_alphabetic()));
    }
    player.types("Ad").sees("Striped cat").sees("Ad down (4)    It butts");
}

#[test]
fn a_wrong_tile_uses_up_the_play_and_is_remembered() {
    let mut player = holding("GIO", "--hidden");
    player.types("Ad o\n").sees("Player 1 missed with O at Ad").sees("play 2 of 2").sees("not O");
    player.types("o\n").sees("O has already been tried at Ad").types("g\n").sees("inserted G at Ad");
}

#[test]
fn a_tile_and_a_cell_are_picked_with_the_mouse() {
    let mut player = holding("GIO", "--hidden");
    let (start, tile) = (cell(&player, "Ad"), tile(&player, 'G'));
    player.click_at(start).sees("Pick the tile to try at Ad").click_at(tile).click_at(start);
    player.sees("inserted G at Ad").types("o\n").sees("inserted O at Bd");
}

#[test]
fn the_clues_are_listed_beside_the_board_by_the_cell_to_try() {
    let mut player = holding("GIO", "--hidden");
    player.sees("? try now  □ later").click("Ad ↓ It butts").types("g\n").sees("inserted G at Ad");
    player.sees("Bd ↓ It butts").key(Key::Ctrl('p')).misses("try now");
}

#[test]
fn the_list_of_clues_leads_to_a_words_next_cell() {
    let mut player = holding("GIO", "--hidden");
    player.key(Key::Ctrl('l')).sees("Striped cat").click("It butts").types("g\n");
    assert_eq!(game(&player).laid_by(at("Ad")), Some(0));
}
