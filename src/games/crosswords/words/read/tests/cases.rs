//! The lists in `tests/cases`, read from their files.

use std::path::Path;

use crate::games::crosswords::words::{ListLayout, ReadOptions, open};

const RIVER: &str = "OTTER=River swimmer|HERON=Tall wader|TOAD=Warty hopper|NEWT=Pond dweller";

fn listing(name: &str, options: &ReadOptions) -> String {
    open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name), options)
        .unwrap()
        .list
        .listing()
}

#[test]
fn each_list_gives_all_its_words_and_clues() {
    let cases = [
        ("quizlet-semi.txt", RIVER),
        ("anki-columns.txt", RIVER),
        ("german-header.csv", "HUND=dog|KATZE=cat|PFERD=horse|ENTE=duck"),
        ("first-word.txt", "CROSSWORD|PUZZLE|RIDDLE|SUDOKU"),
        (
            "phrases.txt",
            "CELLWALL=Stiff outer layer|FOODCHAIN=Who eats whom|COLDBLOODED=Warmed by the sun|NUCLEUS=Where the genes are",
        ),
        ("windows-1251.txt", "КОШКА|СОБАКА|КОРОВА|ЛОШАДЬ"),
        ("hindi.txt", "किताब=book|तारा=star|राजा=king|कमल=lotus|बकरी=goat"),
        ("hebrew.txt", "שלום=peace|שמש=sun|לחם=bread|מים=water|מלך=king"),
        ("turkish.txt", "BİLGİ=knowledge|KIZ=girl|İZMİR=A city|KEDİ=cat|ILIK=lukewarm"),
    ];
    for (name, expected) in cases {
        assert_eq!(listing(name, &ReadOptions::default()), expected, "{name}");
    }
}

#[test]
fn pairs_with_commas_are_words_and_clues_if_asked() {
    let options = ReadOptions { layout: Some(ListLayout::Clues), ..ReadOptions::default() };
    assert_eq!(listing("spanish.csv", &options), "DÓNDE=where|HOLA=hello|ROJO=red|BANCO=bank; bench");
}
