//! What an import says of its reading, and the options that change it.

use crate::games::crosswords::model::{Board, Casing};
use crate::games::crosswords::words::open::read_bytes;
use crate::games::crosswords::words::{ListLayout, ReadOptions, Reading, WordList, read};

const GERMAN: &str = "Wort;Bedeutung\nHund;dog\nKatze;cat\nPferd;horse\nEnte;duck\n";

/// The entries, and then each warning.
fn told(text: &str, readings: &[Reading]) -> Vec<String> {
    let options = readings.iter().cloned().fold(ReadOptions::default(), ReadOptions::with);
    let import = read(text, &options).unwrap();
    [vec![import.list.listing()], import.warnings()].concat()
}

#[test]
fn a_header_is_reported_and_can_be_read_as_an_entry() {
    assert_eq!(
        told(GERMAN, &[]),
        [
            "HUND=dog|KATZE=cat|PFERD=horse|ENTE=duck",
            r#"line 1: skipped the header "Wort;Bedeutung"; --no-header reads it as an entry"#,
            r#"the words are from column 1 ("Wort"), not 2 ("Bedeutung"); --word-column 2 takes the words from there"#
        ]
    );
    assert!(told(GERMAN, &[Reading::Header(false)])[0].starts_with("WORT=Bedeutung|HUND"));
    assert_eq!(
        told(GERMAN, &[Reading::Header(true), Reading::WordColumn(1)]),
        ["DOG=Hund|CAT=Katze|HORSE=Pferd|DUCK=Ente"]
    );
}

#[test]
fn a_header_in_any_language_is_told_by_its_structure() {
    let lists = [
        "Sana;Selitys\nkoira;dog\nkissa;cat",
        "Tier,Auf Englisch\nHund,dog\nKatze,cat",
        "WOORD\tUITLEG\nHond\tBlaft heel hard\nKat\tSpint de hele dag",
        "ord;poäng\nhund;50\nkatt;25",
        "| sana | selitys |\n|---|---|\n| koira | dog |\n| kissa | cat |",
        "คำ,ความหมาย\nแมว,cat\nหมา,dog",
        "מילה,פירוש\nכלב,חיה נובחת\nחתול,חיה מייללת",
    ];
    for list in lists {
        let told = told(list, &[]);
        assert!(
            told[0].split('|').count() == 2 && told[1].starts_with("line 1: skipped the header"),
            "{told:?}"
        );
    }
}

#[test]
fn the_title_of_one_column_is_its_header() {
    for title in ["Farm animals\n\n", "Animals\n\n", "Animals\n=======\n", "Word\n"] {
        let list = format!("{title}cow\npig");
        let [entries, warning] = &told(&list, &[])[..] else { panic!("{list}") };
        assert!(entries == "COW|PIG" && warning.starts_with("line 1: skipped the header"), "{list}");
        assert_eq!(told(&list, &[Reading::Header(false)])[0].split('|').count(), 3);
    }
}

#[test]
fn a_first_word_that_looks_like_a_title_is_a_word() {
    let list = "Crossword\npuzzle\nriddle\nsudoku\n";
    assert_eq!(
        told(list, &[]),
        [
            "CROSSWORD|PUZZLE|RIDDLE|SUDOKU",
            r#"line 1: "Crossword" was read as an entry; --header takes it for a header"#
        ]
    );
    assert_eq!(told(list, &[Reading::Header(true)]), ["PUZZLE|RIDDLE|SUDOKU"]);
    for list in [
        "Paris,Capital city\ncat,Small pet\ndog,It barks",
        "Paris,Capital of France\ncat,a pet\ndog,it barks",
        "solution,mixture\nacid,sour stuff\nbase,bitter stuff",
        "DNA,Molecule\ncell,Tiny unit\ngene,Trait",
    ] {
        assert_eq!(WordList::of(list).len(), 3, "{list}");
    }
}

#[test]
fn a_list_without_doubt_gets_no_remark() {
    for list in [
        "cat\ndog\nice cream",
        "Cat\nDog\nHen",
        "1. cat: A small pet\n2. dog: It barks",
        "cat\tSmall pet\nox\tBig beast",
    ] {
        assert_eq!(told(list, &[])[1..], [""; 0], "{list}");
    }
}

#[test]
fn columns_that_are_left_out_are_named_and_can_be_taken() {
    let list = "Pets,cat,A small pet,gato,3\nPets,dog,It barks a lot,perro,4";
    assert_eq!(
        told(list, &[]),
        [
            "CAT=A small pet|DOG=It barks a lot",
            "columns 1, 4 and 5 were left out; --clue-column 1 takes the clues from there"
        ]
    );
    assert_eq!(told(list, &[Reading::ClueColumn(Some(3))]), ["CAT=gato|DOG=perro"]);
    assert_eq!(told(list, &[Reading::ClueColumn(None)]), ["CAT|DOG"]);
    assert_eq!(told("CAT;50;3\nDOG;25;3", &[]), ["CAT|DOG", "column 3 was left out"]);
    assert_eq!(told("cat,3\ntiger,5", &[]), ["CAT|TIGER", "column 2 was read as scores"]);
    assert_eq!(
        told("word;score\nCAT;50\nDOG;2x\nHEN;3", &[]).last().unwrap(),
        "line 3: left out the \"2x\" of \"DOG;2x\""
    );
}

#[test]
fn scores_are_the_numbers_after_the_words_or_the_column_of_that_name() {
    for list in [
        "CAT;60\nDOG;25\nHEN",
        "cat,60.0\ndog,25.5\nhen,",
        "cat;60;A small pet\ndog;25;It barks a lot\nhen;50;It lays eggs",
        "cat\tA small pet\t60\ndog\tIt barks a lot\t25\nhen\tIt lays eggs\t50",
        "Score,Word,Length\n60,cat,3\n25,dog,3\n,hen,3",
    ] {
        let scores: Vec<u32> = WordList::of(list).scored().map(|(_, score)| score.0).collect();
        assert_eq!(scores, [60, 25, 50], "{list}");
    }
}

#[test]
fn a_column_is_given_by_name_number_or_letter() {
    let by = |name: &str| {
        read(GERMAN, &ReadOptions { word_column: Some(name.to_owned()), ..ReadOptions::default() })
    };
    for name in ["bedeutung", "2", "B"] {
        assert!(by(name).unwrap().list.listing().starts_with("DOG=Hund"));
    }
    assert_eq!(by("3").unwrap_err().cause, "there is no column \"3\"; the list has 2 columns");
}

#[test]
fn punctuation_endings_and_second_meanings_are_kept() {
    let list = "¿dónde?,where\n¡hola!,hello\nrojo/a,red\nbanco,bank\nbanco,bench\nbanco,bank\n";
    assert_eq!(
        told(list, &[Reading::Layout(ListLayout::Clues), Reading::WordColumn(0), Reading::Header(false)]),
        ["DÓNDE=where|HOLA=hello|ROJO=red|BANCO=bank; bench", r#"line 3: left out the "a" of "rojo/a""#]
    );
    assert_eq!(told("banco\tbank\nbanco\tbench", &[])[0], "BANCO=bank; bench");
    let spellings = WordList::of("¿dónde?\nrojo/a\nParis\ncat\nOX\niPod")
        .entries()
        .map(|(_, wording)| wording.spelling.as_deref().unwrap_or("-").to_owned())
        .collect::<Vec<_>>();
    assert_eq!(spellings, ["¿dónde?", "rojo/a", "Paris", "cat", "-", "iPod"]);
}

#[test]
fn the_clue_of_a_phrase_ends_in_its_lengths() {
    let list = "cell wall\tStiff outer layer\nfood chain\tWho eats whom\ncold-blooded\tWarmed by the sun\nnucleus\tWhere the genes are\n";
    let mut board =
        Board::of("7x12", &["Aa H CELLWALL", "Ca H FOODCHAIN", "Ea H COLDBLOODED", "Ga H NUCLEUS"]);
    WordList::of(list).attach_clues(&mut board);
    let clues: Vec<_> = board.words().iter().filter_map(|word| word.clue.as_deref()).collect();
    assert_eq!(
        clues,
        ["Stiff outer layer (4,4)", "Who eats whom (4,5)", "Warmed by the sun (4-7)", "Where the genes are"]
    );
    assert_eq!(board.words()[0].spelling.as_deref(), Some("cell wall"));
}

#[test]
fn quizlet_exports_read_with_any_separators() {
    for between in ["\t", ",", " - ", ": "] {
        for after in ["\n", ";", "\n\n", "|"] {
            let cards = [
                ("otter", "Swims, dives"),
                ("heron", "Tall wader"),
                ("sea toad", "Warty; hops"),
                ("newt", "Pond dweller"),
            ];
            let export =
                cards.map(|(term, definition)| format!("{term}{between}{definition}{after}")).concat();
            let expected = "OTTER=Swims, dives|HERON=Tall wader|SEATOAD=Warty; hops|NEWT=Pond dweller";
            assert_eq!(told(&export, &[]), [expected], "{export:?}");
        }
    }
    assert_eq!(told("perro,dog;gato,cat;", &[Reading::WordColumn(1)]), ["DOG=perro|CAT=gato"]);
    assert_eq!(told("otter,River swimmer;heron,Tall wader;", &[]), ["OTTER=River swimmer|HERON=Tall wader"]);
    assert_eq!(
        told("otter\tSwims\nin rivers\n\nheron\tTall wader\n\n", &[])[0],
        "OTTER=Swims in rivers|HERON=Tall wader"
    );
}

#[test]
fn lists_in_other_scripts_read() {
    let lists = [
        ("किताब\tbook\nतारा\tstar\nराजा\tking\nकमल\tlotus\nबकरी\tgoat\n", vec![3, 2, 2, 3, 3]),
        ("שלום\tpeace\nשמש\tsun\nלחם\tbread\nמים\twater\nמלך\tking\n", vec![4, 3, 3, 3, 3]),
        ("தமிழ்\nபூனை", vec![3, 2]),
        ("แม่น้ำ, แมว, ปลา", vec![3, 3, 3]),
        ("كتاب، قلم، مدرسة", vec![4, 3, 5]),
        ("١. كتاب\n٢. قلم", vec![4, 3]),
    ];
    for (list, lengths) in lists {
        assert_eq!(
            WordList::of(list).answers().map(|answer| answer.len()).collect::<Vec<_>>(),
            lengths,
            "{list}"
        );
    }
    let cyrillic = encoding_rs::WINDOWS_1251.encode("кошка\r\nсобака\r\nкорова\r\nлошадь\r\n").0;
    assert_eq!(
        read_bytes(&cyrillic, &ReadOptions::default()).unwrap().list.listing(),
        "КОШКА|СОБАКА|КОРОВА|ЛОШАДЬ"
    );
}

#[test]
fn a_turkish_list_keeps_its_two_letters_i_and_one_name_makes_none() {
    let turkish = "bilgi\nkız\nİzmir\nkedi\nılık\n";
    assert_eq!(
        told(turkish, &[]),
        [
            "BİLGİ|KIZ|İZMİR|KEDİ|ILIK",
            "the list was read as Turkish, where the capital of i is İ; --casing usual makes it I"
        ]
    );
    assert_eq!(told("Paris\nİzmir\nLima", &[])[0], "PARIS|İZMIR|LIMA");
    assert_eq!(told("bilgi\nkedi", &[Reading::Casing(Casing::Turkish)]), ["BİLGİ|KEDİ"]);
    assert_eq!(told("girl\tkız\nmild\tılık", &[])[0], "GIRL=kız|MILD=ılık");
}

fn says(text: &str, part: &str) -> bool {
    told(text, &[])[1..].iter().any(|warning| warning.contains(part))
}

#[test]
fn phrases_that_were_taken_for_clues_are_a_doubt_and_questions_are_none() {
    for list in ["to run\tcorrer\nto eat\tcomer", "ir de compras: shop\nmontar a caballo: ride"] {
        assert!(says(list, "--word-column 1"), "{list}");
    }
    assert!(!says("What purrs?\tcat\nWhat barks?\tdog", "--word-column"));
}

#[test]
fn a_first_row_that_could_be_a_header_in_an_unknown_language_is_a_doubt() {
    for list in ["sana;selitys\nkoira;dog\nkissa;cat", "சொல்\tபொருள்\nமரம்\tதரு\nஅம்மா\tதாய்"]
    {
        assert!(says(list, "was read as an entry; --header"), "{list}");
    }
}

#[test]
fn a_list_that_may_be_turkish_is_a_doubt() {
    for list in ["kedi: Miyavlayan hayvan\ncivciv: Tavuğun yavrusu", "kedi\nçiçek\nüzüm"] {
        assert!(says(list, "--casing turkish"), "{list}");
    }
    assert!(!says("garçon\nfille", "--casing"));
}

#[test]
fn a_repeated_header_is_skipped_and_words_without_clues_are_named() {
    let list = "Word,Clue\nperro,A dog\ngato,A cat\nFarm,\nWord,Clue\noveja,A sheep";
    assert_eq!(told(list, &[])[0], "PERRO=A dog|GATO=A cat|FARM|OVEJA=A sheep");
    assert!(says(list, "there is no clue for 1 word: FARM") && says(list, "line 5: skipped"));
}

#[test]
fn every_column_under_a_header_can_be_words_and_clues_follow_their_column() {
    let list = "Week 1,Week 2,Week 3\nbecause,friend,school\npeople,again,water";
    assert_eq!(
        told(list, &[Reading::Layout(ListLayout::Words)])[0],
        "BECAUSE|FRIEND|SCHOOL|PEOPLE|AGAIN|WATER"
    );
    assert_eq!(told(list, &[Reading::WordColumn(1)])[0], "FRIEND=school|AGAIN=water");
}

#[test]
fn numbered_words_side_by_side_are_all_words() {
    assert_eq!(told("1. said 3. were\n2. have 4. there", &[]), ["SAID|WERE|HAVE|THERE"]);
}
