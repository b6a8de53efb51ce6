use std::fs;

use super::*;
use crate::arcade::{Archive, Dice, Difficulty, Seed};
use crate::store::tests::*;

const CLEAN: &str =
    "[dice]\ndifficulty = \"hard\"\ntime-limit = 90\n[look]\neffects = false\naccent-colour = \"#ff8800\"\n";

fn home_with(config: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    put(&home.paths.config(), config);
    home
}

fn faults(text: &str) -> Vec<String> {
    read::read(text, &FIELDS).unwrap().1.iter().map(Fault::to_string).collect()
}

/// The file after setting the time limit to 30.
fn saved(config: &str) -> String {
    let home = home_with(config);
    home.open().set(&SECONDS.field, Value::Number(30));
    assert_eq!(home.open().settings().get(&SECONDS), 30, "{config}");
    text_of(&home.paths.config())
}

#[test]
fn a_config_as_people_write_it_reads_like_a_clean_one() {
    let clean = home_with(CLEAN).open().settings().clone();
    let values = (clean.get(&LEVEL), clean.get(&SECONDS), clean.get(&EFFECTS), clean.get(&ACCENT));
    assert_eq!(values, (Difficulty::Hard, 90, false, Some([255, 136, 0])));
    let swaps = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \t# why\n\n"),
        ("[dice]", "\u{feff}[ Dice ]"),
        ("[dice]", "; old\n// habits\n[dice"),
        ("[look]", "```\n```toml\n[look]"),
        ("hard", "ｈａｒｄ."),
        ("90", "９０"),
        ("colour", "color"),
        ("-", "_"),
        ("-", " "),
        ("false", "\"No\""),
        ("false", "off"),
        ("90", "\" 90 \""),
        ("90", "90.0"),
        ("90", "090,"),
        ("\"", ""),
        ("\"", "”"),
        ("\"hard\"", "‘hard’ # a comment"),
        ("\"hard\"", "\"hard"),
        (" = ", ": "),
        (" = ", "\u{a0}=\u{a0}"),
        ("#ff8800", "F80"),
        ("time-limit", "[look]\n[dice]\ntime-limit"),
        ("[dice]\ndifficulty = \"hard\"\n", "dice.difficulty = \"hard\"\ndice."),
    ];
    let mut files: Vec<Vec<u8>> = swaps.iter().map(|(old, new)| CLEAN.replace(old, new).into()).collect();
    files.push(CLEAN.to_uppercase().into());
    files.push(CLEAN.repeat(20).into());
    files.push(format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect());
    files.push([b"# caf\xe9\n", CLEAN.trim_end().as_bytes()].concat());
    for file in files {
        let mut store = home_with(&file).open();
        let shown = String::from_utf8_lossy(&file);
        assert_eq!((store.take_warnings(), store.settings()), (vec![], &clean), "{shown}");
    }
}

#[test]
fn a_warning_names_the_line_and_what_is_allowed() {
    let text = "effects = true\n[dice]\ndifficulty = \"\\u001b[2Jbrutal\"\ntime-limit = 9\ndificulty = 1\n[lok]\na = 1";
    assert_eq!(
        faults(text),
        [
            "line 1: \"effects\" belongs under [look]",
            "line 3: dice.difficulty cannot be \"brutal\"; it may be \"easy\", \"normal\" or \"hard\"",
            "line 4: dice.time-limit cannot be \"9\"; it may be a whole number from 10 to 600",
            "line 5: there is no setting \"dificulty\" (did you mean difficulty?); this section has difficulty \
             and time-limit",
            "line 6: there is no section \"lok\" (did you mean look?); there are dice, look and dice.custom",
        ]
    );
}

#[test]
fn a_guessed_encoding_is_named_beside_the_faults_that_it_may_have_caused() {
    let (_, faults) = read_bytes(b"[dice]\ndifficulty = \"d\xe9j\xe0\"", &FIELDS).unwrap();
    assert_eq!(faults.len(), 2);
    assert!(faults[0].cause.contains("was read as windows-1252"), "{faults:?}");
}

#[test]
fn one_broken_line_costs_no_other() {
    let clean = read::read(CLEAN, &FIELDS).unwrap().0;
    for broken in
        ["what is this", "= 3", "x = [1,", "x = \"\"\"", "x = {", "<<<<<<< HEAD", "difficulty = \"easy\""]
    {
        let mut store = home_with(CLEAN.replace("time-limit", &format!("{broken}\ntime-limit"))).open();
        assert_warns(&mut store, "config.toml, line 3: ");
        assert_eq!(store.settings(), &clean, "{broken}");
    }
}

#[test]
fn a_value_over_several_lines_survives_a_slip_elsewhere() {
    let text = "look.effects: no\ndice = {\n  time-limit = 90,\n}\n";
    let (settings, faults) = read::read(text, &FIELDS).unwrap();
    assert_eq!((settings.get(&SECONDS), settings.get(&EFFECTS), faults), (90, false, vec![]));
}

#[test]
fn of_a_key_in_a_repeated_section_the_later_value_counts() {
    let text = "[dice]\ntime-limit = 20\n[look]\n[dice]\ntime-limit = 30\n[dice]\ndifficulty = hard\n";
    let (settings, faults) = read::read(text, &FIELDS).unwrap();
    assert_eq!((settings.get(&SECONDS), settings.get(&LEVEL), faults), (30, Difficulty::Hard, vec![]));
}

#[test]
fn no_more_faults_are_worded_than_are_shown() {
    assert_eq!(
        faults(&(0..5000).map(|key| format!("k{key} = 1\n")).collect::<String>()).len(),
        MOST_WARNINGS + 1
    );
}

#[test]
fn a_config_cut_or_garbled_anywhere_can_be_read_and_then_set() {
    let mut dice = Dice::new(Seed(1));
    let pieces =
        ["[", "]", "\"", "=", "\n", "#", ".", "{", "é", "\x1b", "[dice]", "[[dice]]\n", "dice = 1\n", "'''"];
    let mut garble = |_| {
        let mut text = CLEAN.to_owned();
        for _ in 0..3 {
            let at = dice.below(text.len());
            if text.is_char_boundary(at) {
                text.insert_str(at, dice.pick(&pieces).unwrap());
            }
        }
        text
    };
    let cuts = (0..CLEAN.len()).map(|length| CLEAN[..length].to_owned());
    for text in cuts.chain((0..1000).map(&mut garble)) {
        assert!(faults(&text).iter().all(|fault| fault.starts_with("line ")), "{text}");
        let mut document = mend::mend(&text).unwrap().0.parse::<DocumentMut>().unwrap();
        edit::set(&mut document, &SECONDS.field, Value::Number(30));
        edit::set(&mut document, &SIDES.field, Value::Number(8));
        let written = document.to_string();
        let settings = read::read(&written, &FIELDS).unwrap().0;
        assert!(written.parse::<DocumentMut>().is_ok(), "{written}");
        assert_eq!((settings.get(&SECONDS), settings.get(&SIDES)), (30, 8), "{text}\n{written}");
    }
}

#[test]
fn saving_changes_the_value_and_nothing_else() {
    let config =
        "\u{feff}# mine\r\n[Dice] # a game\r\n  Time_Limit  = '90' # short\r\nlater = [1]\r\n# end\r\n";
    assert_eq!(saved(config), config.replace("'90'", "30"));
    assert_eq!(saved("dice = { time-limit = 90 }\n"), "dice = { time-limit = 30 }\n");
}

#[test]
fn a_new_key_goes_into_its_section_and_a_new_section_at_the_end() {
    assert_eq!(saved("[DICE]\n\n# looks\n[look]\n"), "[DICE]\ntime-limit = 30\n\n# looks\n[look]\n");
    assert_eq!(
        saved("[look]\n# effects = false\n"),
        "[look]\n# effects = false\n\n[dice]\ntime-limit = 30\n"
    );
    let home = home_with("dice = { time-limit = 90 }\n# end\n");
    home.open().set(&SIDES.field, Value::Number(8));
    assert_eq!(home.open().settings().get(&SIDES), 8);
    assert!(text_of(&home.paths.config()).ends_with("# end\n"));
}

#[test]
fn saving_keeps_what_another_copy_has_changed() {
    let home = Home::new();
    let mut store = home.open();
    home.open().set(&EFFECTS.field, Value::Switch(false));
    store.set(&SIDES.field, Value::Number(8));
    drop(store);
    let expected = format!("{HEADING}\n[look]\neffects = false\n\n[dice.custom]\nsides = 8\n");
    assert_eq!(text_of(&home.paths.config()), expected);
}

#[test]
fn a_file_that_is_not_toml_is_copied_before_it_is_replaced() {
    let broken = "[dice]\ndifficulty = hard # ouch\nwhat is this\n";
    assert_eq!(saved(broken), "[dice]\ndifficulty = \"hard\" # ouch\ntime-limit = 30\n# what is this\n");
    for original in [broken.as_bytes(), b"\x89PNG\0\0\x01\x02\x03", "prose\n".repeat(999).as_bytes()] {
        let home = home_with(original);
        for seconds in [30, 40] {
            home.open().set(&SECONDS.field, Value::Number(seconds));
        }
        assert_eq!(kept(&home.paths.config(), "backup"), [original]);
        assert_eq!(home.open().settings().get(&SECONDS), 40);
    }
}

#[test]
fn a_huge_config_is_refused_and_left_alone_and_a_flood_of_faults_is_cut_short() {
    let home = home_with("#".repeat(2 << 20));
    let mut store = home.open();
    assert_warns(&mut store, "larger than the limit of 1 MiB; the default settings apply");
    store.set(&SECONDS.field, Value::Number(30));
    drop(store);
    assert_eq!(fs::metadata(home.paths.config()).unwrap().len(), 2 << 20);

    let mut store = home_with((0..500).map(|key| format!("k{key} = 1\n")).collect::<String>() + CLEAN).open();
    assert_eq!((store.take_warnings().len(), store.settings().get(&SECONDS)), (MOST_WARNINGS + 1, 90));
}

#[test]
fn the_example_documents_every_key_at_its_default() {
    let example = example_config(&FIELDS);
    let mut defaults = Settings::default();
    for field in &FIELDS {
        defaults.set(field, field.default);
    }
    assert_eq!(read::read(&example, &FIELDS), Ok((defaults, vec![])));
    let entry =
        "\n# How long it lasts.\n# Allowed: a whole number from 10 to 600.\ntime-limit = 120\n\n[look]\n";
    assert!(example.contains(entry), "{example}");
}
