//! Tests on randomly damaged files. `TUI_GAMES_FUZZ` sets the number of rounds for each test.

use serde_json::{Value, json};

use super::report::PuzzleReport;
use super::samples::{ANIMALS, FANCY, RING, RING_JPZ, RING_TEXT, RING_XD, bytes, edited, zipped};
use super::{Format, SourceFormat, read};
use crate::arcade::{Choice, Dice, Seed, text};

/// Something that a reader looks for, or that a terminal obeys.
fn awkward_fragment(dice: &mut Dice) -> &'static str {
    const ALL: &str = "\x1b[2J|\u{9b}|\u{202e}|\\u001b|&#27;|&#x9d;|\0|\n|\r|\"|:|:= \"\\u0007\"|;|<b>|\
                       [clues 1]\n|Zz V A|999999999999999999999|-1|null|[|ß|İ|GRBS|.|</i>|&|&a;|<!--|-->|<![CDATA[|\
                       <!DOCTYPE a [<!ENTITY a \"&a;\">]>|1-99|{/|/}|{!|{\\| ~ |## Grid\n|A1 ^|=|*|<DOWN>\n|ש|कि";
    dice.pick(&ALL.split('|').collect::<Vec<_>>()).unwrap()
}

pub fn rounds() -> usize {
    std::env::var("TUI_GAMES_FUZZ").ok().and_then(|rounds| rounds.parse().ok()).unwrap_or(1000)
}

pub fn damaged(file: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut file = file.to_vec();
    for _ in 0..dice.within(1..=3) {
        let start = dice.below(file.len() + 1);
        let end = (start + dice.below(12)).min(file.len());
        let (range, patch) = match dice.below(12) {
            0 => (start..file.len(), Vec::new()),
            1 => (start..end, Vec::new()),
            2 => (start..start, file[start..end].repeat(dice.below(30))),
            3..=6 => (start..start, awkward_fragment(dice).into()),
            _ => (start..end.min(start + 1), vec![dice.below(256) as u8]),
        };
        file.splice(range, patch);
    }
    file
}

/// Any one value in a JSON document.
fn random_value<'a>(value: &'a mut Value, dice: &mut Dice) -> &'a mut Value {
    let children =
        value.as_array().map(Vec::len).or(value.as_object().map(|object| object.len())).unwrap_or(0);
    if children == 0 || dice.below(8) == 0 {
        return value;
    }
    let index = dice.below(children);
    let child = match value {
        Value::Object(object) => object.values_mut().nth(index).unwrap(),
        array => &mut array[index],
    };
    random_value(child, dice)
}

fn assert_safe(shown: &str) {
    assert!(!shown.chars().any(|character| character != '\n' && text::is_unsafe(character)), "{shown:?}");
}

fn assert_all_safe(value: &Value) {
    match value {
        Value::String(shown) => assert_safe(shown),
        Value::Array(items) => items.iter().for_each(assert_all_safe),
        Value::Object(object) => object.values().for_each(assert_all_safe),
        _ => {}
    }
}

/// Whether the file opens. If so, it is safe to show and in proportion to the file, and its copies open.
fn opens_safely(file: &[u8], named: SourceFormat) -> bool {
    let puzzle = match read(file, Some(named)) {
        Ok(puzzle) => puzzle,
        Err(fault) => {
            assert_safe(&fault.to_string());
            assert!(fault.cause.len() < 500, "{fault}");
            return false;
        }
    };
    assert_all_safe(&serde_json::to_value(&puzzle.grid).unwrap());
    assert_safe(&PuzzleReport::new(&puzzle).to_string());
    assert!(puzzle.warnings.len() <= 21);
    assert!(puzzle.grid.words().iter().map(|word| word.cells.len()).sum::<usize>() <= 2 * file.len());
    for format in Format::ALL.iter().copied() {
        let Ok(written) = puzzle.write(format) else { continue };
        written.losses.iter().for_each(|loss| assert_safe(loss));
        if format != Format::Html {
            let size = read(&written.bytes, None).map(|copy| copy.grid.size());
            assert_eq!(size, Ok(puzzle.grid.size()), "{format:?} from {}", file.escape_ascii());
        }
    }
    true
}

fn assert_all_read_safely(format: SourceFormat, mut file: impl FnMut(&mut Dice) -> Vec<u8>) {
    let (dice, rounds) = (&mut Dice::new(Seed::of(format.name())), rounds());
    let opened = (0..rounds).filter(|_| opens_safely(&file(dice), format)).count();
    assert!(opened >= rounds / 20, "only {opened} files were whole enough to test what follows reading");
}

#[test]
fn damaged_board_files_do_no_harm() {
    let file =
        format!("{ANIMALS}\n[clues 1]\ntitle: Zoo\nnotes:= \" Two\"\nTIGER: Cat\nAd V GOAT: It butts\n");
    assert_all_read_safely(SourceFormat::Board, |dice| damaged(file.as_bytes(), dice));
}

#[test]
fn damaged_puz_files_do_no_harm() {
    let files = [RING, ANIMALS].map(|file| bytes(file, Format::Puz));
    assert_all_read_safely(SourceFormat::Puz, |dice| damaged(dice.pick(&files).unwrap(), dice));
}

#[test]
fn damaged_jpz_text_does_no_harm() {
    let declared = edited(
        RING_JPZ,
        &[("<crossword-c", "<!DOCTYPE a [<!ENTITY a '<i>&nbsp;</i>'>]><crossword-c"), ("It", "&a;")],
    );
    assert_all_read_safely(SourceFormat::Jpz, |dice| {
        let file = damaged(dice.pick(&[RING_JPZ, &declared]).unwrap().as_bytes(), dice);
        if dice.below(4) == 0 { zipped(&[("ring.xml", &file)]) } else { file }
    });
}

#[test]
fn damaged_jpz_attributes_do_no_harm() {
    let values = ["", "0", "1", "2", "3", "3-1", "1-3", "256", "block", "void", "clue", "true", "ש", "1,2"];
    let names =
        ["type", "hint", "is-link", "format", "left-bar", "solve-state", "background-color", "number"];
    assert_all_read_safely(SourceFormat::Jpz, |dice| {
        // Every second part is an attribute's value.
        let mut parts: Vec<String> = RING_JPZ.split('"').map(str::to_owned).collect();
        for _ in 0..dice.within(1..=4) {
            let (index, value) = (2 * dice.below(parts.len() / 2) + 1, dice.pick(&values).unwrap());
            parts[index] = match dice.below(2) {
                0 => (*value).to_owned(),
                _ => format!("{}\" {}=\"{value}", parts[index], dice.pick(&names).unwrap()),
            };
        }
        parts.join("\"").into_bytes()
    });
}

#[test]
fn damaged_archives_do_no_harm() {
    let file = zipped(&[("notes.txt", &[7; 9000]), ("ring.xml", RING_JPZ.as_bytes())]);
    assert_all_read_safely(SourceFormat::Jpz, |dice| {
        let mut file = file.clone();
        let index = dice.below(file.len());
        file[index] = dice.below(256) as u8;
        if dice.below(2) == 0 { damaged(&file, dice) } else { file }
    });
}

#[test]
fn damaged_xd_files_do_no_harm() {
    let headed = "## Metadata\nRebus: 1=O|A 23=AB\nSpecial: shaded\n## Grid\nc1*\n?._\n23שׂ\n## Clues\n\
                  A1. {/a {*b*}/} {@c|d@} ~ COT ~ CAT // C|OT\nA1 ^Hint: e\n1. f ~ CXA\nT9. g\n\
                  ## Design\n<style>A, B { bar-top: true; background: circle }</style>\n...\nA..\n..B\n## Start\nC..";
    assert_all_read_safely(SourceFormat::Xd, |dice| {
        damaged(dice.pick(&[RING_XD, headed]).unwrap().as_bytes(), dice)
    });
}

#[test]
fn damaged_across_lite_text_does_no_harm() {
    assert_all_read_safely(SourceFormat::AcrossText, |dice| damaged(RING_TEXT.as_bytes(), dice));
}

#[test]
fn damaged_ipuz_text_does_no_harm() {
    assert_all_read_safely(SourceFormat::Ipuz, |dice| {
        damaged(dice.pick(&[RING, FANCY]).unwrap().as_bytes(), dice)
    });
}

#[test]
fn damaged_ipuz_values_do_no_harm() {
    let files =
        [RING, FANCY].map(|file| serde_json::from_slice::<Value>(&bytes(file, Format::Ipuz)).unwrap());
    assert_all_read_safely(SourceFormat::Ipuz, |dice| {
        let mut root = dice.pick(&files).unwrap().clone();
        for _ in 0..dice.within(1..=4) {
            let value = match dice.below(5) {
                0 => json!(awkward_fragment(dice)),
                1 => json!(dice.pick(&[0, 1, 2, 3, 255, 256, u64::MAX])),
                2 => Value::Null,
                _ => random_value(&mut root, dice).clone(),
            };
            *random_value(&mut root, dice) = value;
        }
        root.to_string().into_bytes()
    });
}
