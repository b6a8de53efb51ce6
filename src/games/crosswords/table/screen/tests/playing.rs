use super::*;
use crate::arcade::Placing;
use crate::ui::{Button, MouseKind};

#[test]
fn a_tile_is_inserted_by_typing_by_the_cursor_or_by_a_click() {
    let ways: [fn(&mut Player); 6] = [
        |player| _ = player.types("aD\n"),
        |player| _ = player.types("Ad1"),
        |player| _ = player.keys(&[Key::Right, Key::Right, Key::Enter]),
        |player| _ = player.keys(&[Key::Right, Key::Right, Key::SPACE]),
        |player| _ = player.keys(&[Key::Right, Key::Right]).click("1 Insert"),
        |player| _ = player.click_at(cell(player, "Ad")),
    ];
    for way in ways {
        let mut player = holding("G", "");
        way(player.sees("Player 1's turn · play 1 of 2").sees("Bag 2"));
        player.sees("inserted G at Ad").sees("play 2 of 2").sees("Bag 1");
    }
}

#[test]
fn a_refused_play_says_why_and_costs_nothing() {
    let mut player = holding("GIO", "");
    player.types("Ad\n");
    let before = game(&player);
    for (keys, reason) in [
        ("Af\n", "Words fill in order: Ab comes before Af"),
        ("Ad\n", "Ad is already covered"),
        ("Ea\n", "Ea is empty"),
        ("Zz\n", "Zz is off the board"),
        ("A3\n", "\"A3\" is not a position"),
        ("hello there\n", "is not a position"),
        ("2z\n", "Z is not in your hand"),
        ("Bd I\n", "Bd needs O, not I"),
    ] {
        player.types(keys).sees(reason).sees("Cell _");
        assert_eq!(game(&player), before);
    }
}

#[test]
fn a_tile_is_swapped_by_its_letter_by_tab_or_by_a_click() {
    let ways: [fn(&mut Player); 3] = [
        |player| _ = player.types("2a\n"),
        |player| _ = player.key(Key::Tab).types("2\n"),
        |player| {
            let place = tile(player, 'A');
            player.click("Swap").click_at(place);
        },
    ];
    for way in ways {
        let mut player = holding("A", "");
        way(&mut player);
        assert!(matches!(last_result(&player), PlayResult::Swapped { gave, .. } if gave == letter('A')));
    }
}

#[test]
fn a_swap_can_be_called_off() {
    for key in [Key::Esc, Key::Backspace, Key::Left] {
        let mut player = holding("A", "");
        player.types("2").sees("Tile _").sees("Which tile").key(key).sees("Cell _").misses("Which tile");
        assert_eq!(game(&player).plays(), 0);
    }
}

#[test]
fn tab_leads_the_cursor_to_a_cell_for_the_tile_only_while_cells_are_lit() {
    let mut player = holding("GIO", "");
    player.keys(&[Key::Tab, Key::Enter]).sees("inserted G at Ad");
    let mut player = holding("GIO", "--difficulty hard");
    player.keys(&[Key::Tab, Key::Enter]).sees("T is not in your hand");
    player.keys(&[Key::Ctrl('p'), Key::Tab, Key::BackTab, Key::Enter]).sees("inserted G at Ad");
}

#[test]
fn a_tile_can_be_dragged_to_its_cell_and_a_double_click_plays_once() {
    let mut player = holding("GO", "");
    let (from, onto) = (tile(&player, 'G'), cell(&player, "Ad"));
    player
        .mouse(MouseKind::Press(Button::Left), from)
        .mouse(MouseKind::Release, onto)
        .sees("inserted G at Ad");
    let next = cell(&player, "Bd");
    player.click_at(next).click_at(next).sees("inserted O at Bd").sees("Player 2's turn");
}

#[test]
fn quitting_asks_first_and_is_a_forfeit() {
    let mut player = holding("", "");
    player.types("4").sees("Leave the table?").key(Key::Enter).sees("Player 1's turn");
    player.types("quit\ny").sees("Player 2 wins").sees("forfeit").sees("Play again? (Y/N)");
    let placings: Vec<Placing> = player.records()[0].seats.iter().map(|seat| seat.placing).collect();
    assert_eq!(placings, [Placing::Forfeit, Placing::Won]);
}

#[test]
fn a_player_who_has_let_two_turns_go_by_is_told_to_insert() {
    let mut player = holding("G", "");
    player.sees("row and column (Ab)").types("333").misses("must insert");
    player.types("3").sees("If you hold back again, next turn you must insert");
    player.types("3333").sees("play 1 of 2 · must insert").sees("so now you must insert");
    assert_eq!(game(player.types("3")).plays(), 8);
    player.types("Ad\n").misses("must insert").types("3").sees("Player 2's turn");
}

#[test]
fn a_whole_game_is_recorded_once_and_the_rematch_is_a_new_game() {
    let mut player = Player::new("crossword --difficulty easy --players 3 --seed 4");
    let first = player.session::<TableGame>();
    play_out(player.wait(2000)).sees("Seed 4").sees("OSTRICH");
    let [record] = &player.records()[..] else { panic!("one game was played") };
    assert_eq!(record.seats.iter().map(|seat| seat.score).sum::<u32>(), 20);
    assert!(record.duration_ms >= 2000);
    player.types("r");
    assert_eq!(&game(&player), first.game());
    play_out(&mut player).types("y").sees("Player 1's turn");
    let rematch = player.session::<TableGame>();
    assert_eq!(
        (rematch.game().setup(), rematch.game().board()),
        (first.game().setup(), first.game().board())
    );
    assert_ne!(rematch.meta().id, first.meta().id);
    assert_eq!(player.records().len(), 2);
}

#[test]
fn a_finished_word_is_announced_and_an_idle_game_does_not_wake() {
    let mut player = holding("", "");
    while game(&player).log().all(|event| event.completed.is_empty()) {
        make_a_play(&mut player);
    }
    player.sees("finished").sees("+1 point");
    assert!(player.app.deadline().is_some());
    assert_eq!(player.wait(1000).app.deadline(), None);
}

#[test]
fn the_marks_are_explained_once_a_person_has_inserted() {
    let mut player = holding("GO", "");
    player.types("Ad\n").sees("Click a cell").types("Bd\n").sees("¹ ² tiles to finish a word");
}
