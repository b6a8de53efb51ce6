use serde_json::{Value, json};

use super::*;

fn saved() -> Value {
    let mut game = with_hands(animals(), hidden(people(2)), &["TI", "GO"]);
    run(&mut game, "T@Ab I@Ad G@Ad O@Ac");
    serde_json::to_value(game).unwrap()
}

#[test]
fn a_damaged_save_is_an_error() {
    assert!(serde_json::from_value::<TableGame>(saved()).is_ok());
    let damage = [
        ("/setup/hand", json!(9), "hand size"),
        ("/laid/0", json!([0, 5, 0]), "tile at Af"),
        ("/laid/0/2", json!(2), "tile at Ab"),
        ("/laid/1", json!([200, 200, 0]), "cannot have been laid"),
        ("/seats/0/hand", json!("ZZ"), "hands"),
        ("/seats/0/hand", json!(""), "hands"),
        ("/seats/0/quit", json!(true), "hands"),
        ("/seats", json!([]), "hands"),
        ("/turn/seat", json!(2), "turn"),
        ("/turn/play", json!(3), "turn"),
        ("/misses/0/1", json!("I"), "wrong tiles"),
        ("/log/1/seat", json!(7), "log"),
        ("/log/0", json!({"seat": 0, "deed": "passed", "completed": [9]}), "log"),
    ];
    for (pointer, value, cause) in damage {
        let mut save = saved();
        *save.pointer_mut(pointer).unwrap() = value;
        let error = serde_json::from_value::<TableGame>(save).unwrap_err().to_string();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}

#[test]
fn the_log_keeps_only_the_latest_plays() {
    let mut game = with_hands(animals(), people(2), &["EI", "RO"]);
    for _ in 0..25 {
        run(&mut game, "pass pass pass pass pass pass pass pass");
    }
    let last = run(&mut game, "E");
    assert_eq!(
        (game.plays(), game.log().len(), game.log().next_back()),
        (201, game::LOG_LENGTH, Some(&last))
    );
}
