use serde_json::{Value, json};

use super::*;

#[test]
fn a_game_is_restored_exactly_after_any_move_and_a_refused_move_changes_nothing() {
    let mut dice = Dice::new(Seed(9));
    for (seed, mode) in (0..12).zip(CoinMode::ALL.iter().cycle()) {
        let mut game = game(RuleSet::custom(*mode, numbers(9, 4, 3)).unwrap(), seed, Origin::Random);
        for _ in 0..1000 {
            if let Some(offer) = game.offer().filter(|_| dice.below(2) == 0) {
                game.take(offer[0]).unwrap();
            }
            let play = dice
                .pick(&[CoinGame::click, CoinGame::click, CoinGame::second_click, CoinGame::flag])
                .copied()
                .unwrap();
            let before = game.clone();
            assert_eq!(play(&mut game, any_square(&mut dice)).is_err(), game == before);
            assert_eq!(
                serde_json::from_str::<CoinGame>(&serde_json::to_string(&game).unwrap()).unwrap(),
                game
            );
        }
    }
}

#[test]
fn rules_are_stored_in_plain_words() {
    let stored = json!({
        "mode": "classic", "level": "normal", "seconds": 120, "lives": 3, "pits": [1, 3], "coins": [35, 50],
    });
    assert_eq!(serde_json::to_value(RuleSet::default()).unwrap(), stored);
}

#[test]
fn a_damaged_save_is_an_error_that_says_what_is_wrong() {
    let mut game = game(RuleSet::daily(), 1, Origin::Chosen);
    game.click(at("A0")).unwrap();
    let all = json!(SquareSet::ALL);
    let damage = [
        ("/rules/seconds", json!(0), "seconds must be"),
        ("/rules/lives", json!(9), "not the odds of Normal"),
        ("/board/start", json!(100), "off the board"),
        ("/board/start", Value::Null, "does not fit"),
        ("/board/pits", json!("0"), "does not fit"),
        ("/board/coins", json!(game.board.pits), "does not fit"),
        ("/board/flags", all.clone(), "does not fit"),
        ("/board/provable", all.clone(), "does not fit"),
        ("/board/turned", json!("f".repeat(26)), "25 hex digits"),
        ("/boards_cleared", json!(u32::MAX), "do not agree"),
        ("/coins", json!(51), "do not agree"),
        ("/pits_hit", json!(4), "more pits"),
    ];
    let refusal = |saved| serde_json::from_value::<CoinGame>(saved).unwrap_err().to_string();
    for (path, value, cause) in damage {
        let mut saved = json!(game);
        *saved.pointer_mut(path).unwrap() = value;
        assert!(refusal(saved).contains(cause), "{path}");
    }
    let mut saved = json!(game);
    (saved["board"]["turned"], saved["coins"]) = (json!("0"), json!(1));
    assert!(refusal(saved).contains("before the first stone"));
    let mut saved = json!(game);
    (saved["board"]["turned"], saved["board"]["coins"]) = (all, json!("0"));
    assert!(refusal(saved).contains("state of play"));
}

#[test]
fn a_damaged_expedition_is_an_error_too() {
    let mut game = laid_out(CoinMode::Expedition, squares("A0"), squares("F5"));
    game.click(at("J9")).unwrap();
    let damage = [
        ("/pack/finds", json!(["chest"]), "the finds"),
        ("/pack/finds", json!(["wand"]), "unknown variant"),
        ("/pack/seconds", json!(u32::MAX), "the finds"),
        ("/pack/lives", json!(i32::MIN), "the finds"),
        ("/pack/lives", json!(-3), "state of play"),
        ("/phase", json!("digging"), "the finds"),
        ("/rules/mode", json!("prospector"), "the finds"),
        ("/board/coins", json!(squares("F5")), "state of play"),
        ("/coins", json!(u32::MAX), "do not agree"),
    ];
    for (path, value, cause) in damage {
        let mut saved = json!(game);
        *saved.pointer_mut(path).unwrap() = value;
        let refusal = serde_json::from_value::<CoinGame>(saved).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{path}: {refusal}");
    }
}
