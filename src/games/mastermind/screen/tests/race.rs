use crate::arcade::Placing;
use crate::games::mastermind::rules::{CodeRace, PegSet};
use crate::testing::Party;
use crate::ui::Key;

const WITH_SETTER: &[Key] = &[Key::Down, Key::Right];

/// Three players, and Di watching.
fn race(keys: &[Key]) -> Party {
    let mut party = Party::new(&["Ada", "Bo", "Cy", "Di"]);
    party.start("Mastermind", keys, &["Ada", "Bo", "Cy"]).of("Di").click("watch  ");
    party
}

fn winning_guess(party: &Party) -> String {
    PegSet::default().spell(party.game::<CodeRace>().round(0).code()) + "\n"
}

/// Twelve guesses that cannot be right, as a Normal code has no repeats.
fn twelve_misses() -> String {
    ["rr", "gg"]
        .iter()
        .flat_map(|start| "rgbyop".chars().map(move |peg| format!("{start}{peg}{peg}\n")))
        .collect()
}

fn placings(party: &Party) -> Vec<Placing> {
    party.records()[0].seats.iter().map(|seat| seat.placing).collect()
}

#[test]
fn a_race_as_a_racer_and_a_watcher_see_it() {
    let mut party = race(&[]);
    party.of("Ada").types("rrgg\nbyop\n");
    party.of("Bo").types("oopp\nrg");
    insta::assert_snapshot!(party.wait(1000).picture("Bo"));
    insta::assert_snapshot!(party.picture("Di"));
}

/// The code and the guesses differ between the two races, and the clues do not.
#[test]
fn nothing_but_the_clues_reaches_a_rival_or_a_watcher() {
    let screens = |code: &str, guesses: &str| {
        let mut party = race(WITH_SETTER);
        party.of("Ada").types(code);
        party.of("Bo").types(guesses);
        party.wait(1000);
        ["Cy", "Di"].map(|name| {
            let word = party.word_of(name);
            party.of(name).resize(160, 48).styled_screen().replace(&word, "")
        })
    };
    assert_eq!(screens("rgby\n", "rgop\nrgby\n"), screens("poyb\n", "porg\npoyb\n"));
}

#[test]
fn a_racer_who_is_out_of_guesses_sees_the_code_only_at_the_end() {
    let screen = |code: &str| {
        let mut party = race(WITH_SETTER);
        party.of("Ada").types(code);
        party.of("Bo").types(&"pppp\n\n".repeat(12));
        party.wait(1000).of("Bo").sees("out of guesses");
        party.picture("Bo")
    };
    assert_eq!(screen("rgby\n"), screen("ybgr\n"));
}

#[test]
fn the_fewest_guesses_win_and_then_the_first() {
    let mut party = race(&[]);
    let code = winning_guess(&party);
    party.of("Ada").types("rrrr\ngggg\n").types(&code).sees("You broke it!");
    party.of("Bo").types("rrrr\n");
    party.of("Cy").types("rrrr\n").types(&code);
    party.of("Bo").types(&code).sees("Cy wins in 2 guesses");
    assert_eq!(placings(&party), [Placing::Lost, Placing::Lost, Placing::Won]);
    insta::assert_snapshot!(party.wait(3000).picture("Di"));
}

#[test]
fn a_setter_keeps_to_the_rules_sees_the_guesses_and_wins_if_all_fail() {
    let mut party = race(WITH_SETTER);
    party.of("Bo").sees("Ada is setting the code").types("rgby\n").misses("RGBY");
    party.of("Ada").types("rrgg\n").sees("No:").keys(&[Key::Backspace; 4]).types("rgby\n");
    party.of("Bo").types("gpby\n").sees("GPBY: ++-");
    party.of("Ada").sees("GPBY: ++-");
    party.of("Bo").types(&twelve_misses());
    party.of("Cy").types(&twelve_misses()).sees("Ada wins: nobody broke the code");
    assert_eq!(placings(&party), [Placing::Won, Placing::Lost, Placing::Lost]);
}

#[test]
fn a_missing_racer_is_waited_for_until_someone_who_is_done_goes_on() {
    let mut party = race(&[]);
    let code = winning_guess(&party);
    party.drop_out("Cy");
    party.of("Ada").misses("^W").key(Key::Ctrl('w')).types(&code);
    party.wait(5000).of("Bo").types(&code);
    party.of("Ada").sees("Cy is away").key(Key::Ctrl('w'));
    party.wait(114_000).of("Ada").misses("^W");
    party.wait(1000).of("Ada").sees("^W").key(Key::Ctrl('w'));
    party.wait(800).of("Bo").sees("Ada wins in 1 guess");
    assert_eq!(placings(&party)[2], Placing::Forfeit);
}

#[test]
fn the_dealt_code_stands_in_for_that_of_a_missing_setter() {
    let mut party = race(WITH_SETTER);
    party.drop_out("Ada");
    party.wait(120_000).of("Bo").key(Key::Ctrl('w'));
    party.wait(800).of("Cy").sees("Turn 1 of 12");
}

#[test]
fn a_save_with_a_move_that_breaks_a_rule_is_damaged() {
    let mut party = race(&[]);
    party.of("Ada").types("rrrr\n");
    let saved = serde_json::to_string(&party.game::<CodeRace>()).unwrap();
    for damaged in
        [saved.replace(r#""seat":0"#, r#""seat":3"#), saved.replace(r#""guess":"#, r#""set-code":"#)]
    {
        assert!(serde_json::from_str::<CodeRace>(&damaged).is_err(), "{damaged}");
    }
}

#[test]
fn a_racer_who_is_here_gets_five_minutes_and_one_who_gives_up_cannot_win() {
    let mut party = race(&[]);
    let code = winning_guess(&party);
    party.of("Ada").types(&code).key(Key::Ctrl('n')).types("y");
    party.of("Bo").types("rrrr\n").types(&code);
    party.wait(299_000).of("Bo").misses("^W");
    party.wait(1000).of("Bo").sees("Cy has not moved").key(Key::Ctrl('w'));
    party.wait(800).of("Bo").sees("Bo wins in 2 guesses");
}
