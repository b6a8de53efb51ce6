//! Tests on random lists and damaged workbooks. `TUI_GAMES_FUZZ` sets the number of rounds for each test.

use super::open::read_bytes;
use super::workbook::tests::{ods, xlsx, zipped};
use super::{Import, ReadOptions, Reading, WordList, read};
use crate::arcade::{Dice, Seed, text};
use crate::games::crosswords::formats::fuzz::{damaged, rounds};

const PIECES: &str = "cat¦Dog¦OX¦é¦word¦clue¦Words¦no¦50¦1.¦ ¦  ¦\n¦\n¦\n¦\n¦\t¦,¦,¦;¦:¦ - ¦—¦\"¦\"¦|¦ (¦)¦#¦=¦>¦**¦\x1b[¦---¦，¦،¦-¦–¦? ¦\
                      /¦ / ¦ii. ¦ and ¦a b c¦ı¦कि¦ि¦שם¦¿¦<br>¦&#27;¦{{c1::¦}}¦[sound:¦]¦Q: ¦A: ¦\u{202e}";
const STARTS: [&str; 5] = ["", "", "", "#html:true\n", "#separator:comma\n#deck column:1\n"];

fn assert_is_sound(import: &Import) {
    let wordings = import.list.entries().flat_map(|(_, wording)| {
        [wording.clue.map(|clue| clue.to_string()), wording.spelling.map(|spelling| spelling.to_string())]
    });
    let names = import.report.decisions.iter().map(|decision| decision.name().to_owned());
    for printed in wordings.flatten().chain(import.warnings()).chain(names) {
        assert!(!printed.contains(text::is_unsafe), "{printed:?}");
    }
    let stored = serde_json::to_string(&import.list).unwrap();
    assert_eq!(serde_json::from_str::<WordList>(&stored).unwrap(), import.list);
}

#[test]
fn random_text_reads_safely_and_alike_when_what_was_judged_is_given() {
    let (mut dice, pieces) = (Dice::new(Seed(4)), PIECES.split('¦').collect::<Vec<_>>());
    for _ in 0..rounds() * 5 {
        let mut text = (*dice.pick(&STARTS).unwrap()).to_owned();
        text.extend((0..dice.below(30)).map(|_| *dice.pick(&pieces).unwrap()));
        let Ok(import) = read(&text, &ReadOptions::default()) else { continue };
        assert_is_sound(&import);
        for decision in &import.report.decisions {
            let given = read(&text, &ReadOptions::default().with(decision.taken.clone()));
            // To name a column is also to say that the list is a table.
            if !matches!(decision.taken, Reading::WordColumn(_) | Reading::ClueColumn(_)) {
                assert_eq!(given.map(|given| given.list).as_ref(), Ok(&import.list), "{text:?} {decision:?}");
            }
            read(&text, &ReadOptions::default().with(decision.stepped(1))).iter().for_each(assert_is_sound);
        }
    }
}

#[test]
fn any_words_and_clues_that_are_written_as_csv_read_back() {
    let (mut dice, pieces) =
        (Dice::new(Seed(5)), ["It", "is", "\"so\"", "a,", "b;", "c:", "-", "#", "(d)", "e\nf", "|"]);
    for _ in 0..rounds() {
        let mut writer =
            csv::WriterBuilder::new().delimiter(*dice.pick(b",;\t").unwrap()).from_writer(Vec::new());
        writer.write_record(["word", "clue"]).unwrap();
        let entries = ["otter", "heron", "toad"].map(|word| {
            let rest: Vec<&str> = (0..dice.below(6)).map(|_| *dice.pick(&pieces).unwrap()).collect();
            let clue = format!("Clue {}", rest.join(" "));
            writer.write_record([word, clue.trim()]).unwrap();
            format!("{}={}", word.to_uppercase(), clue.trim().replace('\n', " "))
        });
        let file = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        assert_eq!(WordList::of(&file).listing(), entries.join("|"), "{file}");
    }
}

#[test]
fn a_damaged_workbook_is_read_or_refused() {
    let mut dice = Dice::new(Seed(6));
    let workbooks =
        [xlsx(&[("Pets", "A1=Word|B1=Clue|A2=cat|B2=It purrs|C2=50"), ("Farm", "B2=ox")]), ods(2)];
    for _ in 0..rounds() {
        let mut parts = dice.pick(&workbooks).unwrap().clone();
        let file = match parts.get_mut(dice.below(6)) {
            Some((_, content)) => {
                *content = damaged(content, &mut dice);
                zipped(&parts)
            }
            None => damaged(&zipped(&parts), &mut dice),
        };
        match read_bytes(&file, &ReadOptions::default()) {
            Ok(import) => assert_is_sound(&import),
            Err(fault) => assert!(!fault.to_string().contains(text::is_unsafe), "{fault:?}"),
        }
    }
}
