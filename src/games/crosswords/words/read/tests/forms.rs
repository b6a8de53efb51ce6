//! Each form that a list can have.

use crate::arcade::Choice;
use crate::disk::Fault;
use crate::games::crosswords::words::{Import, ListLayout, ReadOptions, Reading, SkippedEntries};

fn read(text: &str, layout: Option<ListLayout>) -> Result<Import, Fault> {
    crate::games::crosswords::words::read(text, &ReadOptions { layout, ..ReadOptions::default() })
}

/// `CAT=Pet|DOG`, then `?` and the other layout, then `!` and each line with something skipped.
fn outcome(text: &str, layout: Option<ListLayout>) -> String {
    let import = match read(text, layout) {
        Ok(import) => import,
        Err(fault) => return fault.to_string(),
    };
    let mut outcome = import.list.listing();
    for doubt in import.report.doubts() {
        if let Reading::Layout(other) = doubt.other {
            outcome += &format!(" ?{}", other.name());
        }
    }
    outcome.extend(import.report.skipped.first.iter().map(|fault| format!(" !{}", fault.line.unwrap())));
    outcome
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter(|(text, expected)| outcome(text, None) != *expected);
    let wrong: Vec<_> = wrong
        .map(|(text, expected)| format!("{text:?}: {} is not {expected}", outcome(text, None)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_plain_list_reads_alike_however_it_is_formatted() {
    let texts = [
        "cat\nice cream\ndog",
        "\u{feff} Cat \r\n\r\nICE-CREAM\rdog\r\ncat\n",
        "cat\n\nice  cream\n\tdog\n",
        "# Pets: some\ncat # a pet, mostly\nice cream\n// more\ndog",
        "1. cat\n2) ice cream\n(3) dog",
        "1 cat\n2 ice cream\n3 dog",
        "1\tcat\n2\tice cream\n3\tdog",
        "1 - cat\n2 - ice cream\n3: dog",
        "a) cat\nb) ice cream\nc. dog",
        "- cat\n* ice cream\n•\tdog",
        "## Words\n```text\n- [ ] **cat**\n- [x] _ice cream_\n- `dog`\n```",
        "cat, ice cream, dog",
        "Cat, ice cream, and dog.",
        "1. cat, 2. ice cream, 3. dog",
        "cat;ice cream;dog;",
        "cat\tice cream\tdog",
        "cat,\nice cream,\ndog,",
        "[\"cat\", \"ice cream\", \"dog\"]",
        "CAT;50\nICE CREAM;25\nDOG;50",
        "cat (3)\nice cream (3,5)\ndog (3)",
        "word,score\ncat,1\nice cream,2\ndog,3",
    ];
    check(&texts.map(|text| (text, "CAT|ICECREAM|DOG")));
}

#[test]
fn a_clue_follows_any_separator_and_may_hold_the_others() {
    for mark in [
        "\t", ":", ": ", ";", " ; ", ",", ", ", " - ", " – ", " — ", "—", " -- ", " = ", " | ", "   ", " -> ",
    ] {
        let text = format!(
            "cat{mark}Pet that purrs\nice cream{mark}Cold, sweet; note: it melts - fast\nox\nyo-yo{mark}Toy"
        );
        check(&[(&text, "CAT=Pet that purrs|ICECREAM=Cold, sweet; note: it melts - fast|OX|YOYO=Toy")]);
    }
}

#[test]
fn a_table_reads_alike_however_it_is_exported() {
    let texts = [
        "word,clue\ncat,Small pet\ndog,\"It barks, often\"",
        "Word, Clue\ncat, Small pet\ndog, It barks, often",
        "sep=;\n\"Answer\";\"Hint\"\n\"cat\";\"Small pet\"\n\"dog\";\"It barks,\n often\"\n;\n",
        "clue,word\nSmall pet,cat\n\"It barks, often\",dog",
        "Small pet\tcat\nIt barks, often\tdog",
        "id,level,word,clue,by\n1,easy,cat,Small pet,me\n2,hard,dog,\"It barks, often\",you",
        "\tword\tclue\n0\tcat\tSmall pet\n1\tdog\tIt barks, often",
        "No\tWord\tClue\n1.\tcat\tSmall pet\n2.\tdog\tIt barks, often",
        "Animal,Definition\ncat,Small pet\ndog,\"It barks, often\"",
        "1,cat,Small pet\n2,dog,\"It barks, often\"",
        "cat,Small pet,easy\ndog,\"It barks, often\",hard",
        "\"cat\", \"Small pet\", \"easy\"\n\"dog\", \"It barks,\noften\", \"hard\"",
        "\"Small pet\";cat\n\"It barks, often\";dog",
        "cat,Small pet,,\ndog,It barks, often,,",
        "cat\tSmall pet\tchecked\ndog\tIt barks, often",
        "CAT;50;Small pet\nDOG;25;It barks, often",
        "CAT;Small pet;50\nDOG;It barks, often;25",
        "| Word | Clue |\n|---|:--|\n| cat | Small pet |\n| dog | It barks, often |",
        "1. **cat:** Small pet\n2. **dog** - It barks, often",
        "cat (Small pet)\ndog (It barks, often)",
        "cat (noun): Small\u{a0}pet\ndog (noun): \x1b[1;32mIt barks,\x1b[0m often",
    ];
    check(&texts.map(|text| (text, "CAT=Small pet|DOG=It barks, often")));
}

#[test]
fn quotes_and_numbers_in_clues_are_kept() {
    check(&[
        ("cat,\"It says \"\"meow\"\"\"\ninch,12 make 1'", "CAT=It says \"meow\"|INCH=12 make 1'"),
        (
            "cat,\"Meow\" is its cry\ndog,\"Open quote\nox,\"Big beast\"",
            "CAT=\"Meow\" is its cry|DOG=\"Open quote|OX=Big beast",
        ),
        ("\"Woof, woof, woof\" - dog\n\"Moo, she says\" - cow", "DOG=Woof, woof, woof|COW=Moo, she says"),
        ("\"cow\", \"She says, \"\"moo\"\"\"", "COW=She says, \"moo\""),
        ("dozen: 12\ncat: A small pet\ndog: It barks", "DOZEN=12|CAT=A small pet|DOG=It barks"),
        ("CAT;50\nDOG;50;It barks; it bites\nOX;20", "CAT|DOG=It barks; it bites|OX"),
        ("a1,\"Two\nlines here\"\nb2,A bad word\ncat,A small pet", "CAT=A small pet !1 !3"),
    ]);
}

#[test]
fn slight_signs_tell_clues_from_words() {
    check(&[
        ("cat,pet\ndog,barks at night\nhen,bird", "CAT=pet|DOG=barks at night|HEN=bird"),
        ("cat,A pet, small\ndog,Barks, big", "CAT=A pet, small|DOG=Barks, big"),
        ("Ice cream\tdessert\nHot dog\tsnack", "ICECREAM=dessert|HOTDOG=snack ?words"),
        ("CAT\nA small pet\nDOG\nIt barks, often", "CAT=A small pet|DOG=It barks, often"),
        ("cat: A small pet\n  that purrs\ndog: It barks", "CAT=A small pet that purrs|DOG=It barks"),
        ("word,clue\ncat,Small\tpet\ndog,Barker", "CAT=Small pet|DOG=Barker"),
        ("Word,Example\ncat,A small pet", "CAT=A small pet"),
        ("1. cat\t3. dog\n2. hen\t4. ox", "CAT|DOG|HEN|OX"),
        ("cat - dog - hen", "CAT|DOG|HEN"),
        ("cat dog\nhen ox", "CAT|DOG|HEN|OX ?phrases"),
    ]);
}

#[test]
fn headings_are_skipped_and_reported() {
    check(&[
        ("Spelling words\nCow\nPig", "COW|PIG !1"),
        ("Animals\n1. Cow\n2. Pig", "COW|PIG !1"),
        ("Farm:\ncow\npig\n\nWild:\nfox", "COW|PIG|FOX !1 !5"),
        ("Unit two: the farm\n\ncow\npig", "COW|PIG !1"),
        ("Values\t\ncow\tIt moos\npig\tIt oinks", "COW=It moos|PIG=It oinks !1"),
        ("Farm report,\n,\nword,clue\ncow,It moos", "COW=It moos !1"),
        ("word,clue\ncow,It moos\n,Lost clue\npig,", "COW=It moos|PIG !3"),
        ("cow\tIt moos\n\tLost clue", "COW=It moos !2"),
    ]);
}

#[test]
fn headings_among_the_entries_are_skipped_too() {
    check(&[
        ("cow\npig\n\nChallenge words\nfox\nhen", "COW|PIG|FOX|HEN !4"),
        ("FARM\ncow\npig\n\nWILD\nfox\nowl", "COW|PIG|FOX|OWL !1 !5"),
        ("Farm\n1. Cow\n2. Pig\n\nWild\n3. Fox", "COW|PIG|FOX !1 !5"),
        (
            "Across\n1. cow - It moos\n3. pig - It oinks\nDown\n2. hen - It clucks",
            "COW=It moos|PIG=It oinks|HEN=It clucks !1 !4",
        ),
        ("This week's words are: cow, pig, hen and fox.", "COW|PIG|HEN|FOX ?clues !1"),
        ("Monday: cow, pig\nTuesday: hen, fox", "COW|PIG|HEN|FOX ?clues !1 !2"),
        ("Name: ____\nDate: ____\n\n1. cow\n2. pig\n3. hen", "COW|PIG|HEN !1 !2"),
        ("Pets: cat, dog, hen", "CAT|DOG|HEN ?clues !1"),
        ("cow\n2. pig\n3. hen", "COW|PIG|HEN"),
        ("up\ndown\nacross\nover", "UP|DOWN|ACROSS|OVER"),
        ("Paris\ncow\npig\n\nfox\nowl\nhen", "PARIS|COW|PIG|FOX|OWL|HEN"),
    ]);
}

#[test]
fn a_worksheet_reads_like_a_plain_list_with_clues() {
    let texts = [
        "cat:\n  A small pet\ndog:\n  It barks, often\nox:\n  A big beast",
        "Cat:\nA small pet\n\nDog:\nIt barks, often\n\nOx:\nA big beast",
        "1. cat\n   - A small pet\n2. dog\n   - It barks, often\n3. ox\n   - A big beast",
        "cat\n\tA small pet\ndog\n\tIt barks, often\nox\n\tA big beast",
        "Word: cat\nClue: A small pet\n\nWord: dog\nClue: It barks, often\n\nWord: ox\nClue: A big beast",
        "Q: A small pet\nA: cat\nQ: It barks, often\nA: dog\nQ: A big beast\nA: ox",
        "cat: A small pet; dog: It barks, often; ox: A big beast",
        "cat / A small pet\ndog / It barks, often\nox / A big beast",
        "cat,noun,A small pet\ndog,noun,\"It barks, often\"\nox,noun,A big beast",
        "cat\tn.\tA small pet\ndog\tn.\tIt barks, often\nox\tn.\tA big beast",
        "Spelling Word\tSentence\ncat\tA small pet\ndog\tIt barks, often\nox\tA big beast",
    ];
    check(&texts.map(|text| (text, "CAT=A small pet|DOG=It barks, often|OX=A big beast")));
    check(&[
        ("What purrs? cat\nWhat barks? dog", "CAT=What purrs?|DOG=What barks?"),
        ("The ___ purrs. (cat)\nIt barks at night (dog)", "CAT=The ___ purrs.|DOG=It barks at night"),
        ("cat-a small pet\nyo-yo-toy on a string", "CAT=a small pet|YOYO=toy on a string"),
        ("English,Spanish\ncat,gato\ndog,perro", "CAT=gato|DOG=perro"),
        (
            "leaf: the green part of a plant, in which it\nmakes its food\nroot: It drinks",
            "LEAF=the green part of a plant, in which it makes its food|ROOT=It drinks",
        ),
    ]);
}

#[test]
fn what_only_looks_like_a_worksheet_is_left_alone() {
    check(&[
        ("cat: Who purrs? Me\ndog: Who barks? You", "CAT=Who purrs? Me|DOG=Who barks? You"),
        (
            "cat, A small pet (furry)\ndog, It barks a lot (loud)",
            "CAT=A small pet (furry)|DOG=It barks a lot (loud)",
        ),
        ("yo-yo - A small toy\nx-ray - It shows bones", "YOYO=A small toy|XRAY=It shows bones"),
        ("English, French, Latin\nGerman, Dutch", "ENGLISH|FRENCH|LATIN|GERMAN|DUTCH"),
        ("cat,dog,ice cream\nox,pig,sea lion", "CAT|DOG|ICECREAM|OX|PIG|SEALION ?clues"),
        ("dozen,12\nscore,20\ncat,A small pet", "DOZEN=12|SCORE=20|CAT=A small pet"),
        ("hot dog, pie, fish and chips", "HOTDOG|PIE|FISHANDCHIPS"),
        ("noun, verb, adverb, comma", "NOUN|VERB|ADVERB|COMMA"),
    ]);
}

#[test]
fn a_spelling_list_loses_no_word_to_its_punctuation() {
    let texts = [
        "cat, dog, hen and pig",
        "cat, dog, hen & pig",
        "cat/dog/hen/pig",
        "cat / dog / hen / pig",
        "cat(s)\ndog/hen\npig",
        "i. cat\nii. dog\niii. hen\niv. pig",
        "1-cat\n2-dog\n3-hen\n4-pig",
    ];
    check(&texts.map(|text| (text, "CAT|DOG|HEN|PIG")));
    check(&[("New York\nNew Jersey\nNorth Dakota", "NEWYORK|NEWJERSEY|NORTHDAKOTA ?words")]);
}

#[test]
fn boards_and_documents_are_not_read_as_lines_of_words() {
    check(&[
        ("5 x 7\nAb H TIGER\nAd V GOAT\n\n  a b c d e f g\nA   T I G E R", "TIGER|GOAT"),
        ("5 x 7\ncat\ndog\nhen", "CAT|DOG|HEN ?words !1"),
        ("%PDF-1.4\nstream", "this is a PDF document; save it as plain text, or paste its words"),
        ("{\\rtf1\\ansi\ncat", "this is a rich text document; save it as plain text, or paste its words"),
    ]);
    assert_eq!(read("5x7\nAb H TIGER\nAb V GOAT", None).unwrap_err().line, Some(3));
}

#[test]
fn a_first_entry_is_not_taken_for_a_heading() {
    check(&[
        ("Cow\n\nPig\nHen", "COW|PIG|HEN"),
        ("Paris\ncow\npig", "PARIS|COW|PIG"),
        ("Ice cream\nCake\nPie", "ICECREAM|CAKE|PIE"),
        ("Ice cream\n\nCake\n\nPie", "ICECREAM|CAKE|PIE"),
        ("cow\npig: It oinks\nhen: It clucks", "COW|PIG=It oinks|HEN=It clucks"),
        ("word,Part of a sentence\nclue,Hint", "WORD=Part of a sentence|CLUE=Hint"),
    ]);
}

#[test]
fn a_doubtful_layout_is_reported_and_can_be_overruled() {
    let cases = [
        ("cat, dog\nox, hen", "CAT|DOG|OX|HEN ?clues", ListLayout::Clues, "CAT=dog|OX=hen"),
        ("cat\tgato\nox\tbuey", "CAT=gato|OX=buey ?words", ListLayout::Words, "CAT|GATO|OX|BUEY"),
        (
            "Pets: cat, dog\nFarm: ox, hen",
            "PETS=cat, dog|FARM=ox, hen ?words",
            ListLayout::Words,
            "CAT|DOG|OX|HEN !1 !2",
        ),
        ("cat dog ox\nhen pig", "CAT|DOG|OX|HEN|PIG ?phrases", ListLayout::Phrases, "CATDOGOX|HENPIG"),
        ("sea lion\nred fox\nox", "SEALION|REDFOX|OX ?words", ListLayout::Words, "SEA|LION|RED|FOX|OX"),
        (
            "cat Small furry pet\nox Big beast",
            "CAT=Small furry pet|OX=Big beast ?words",
            ListLayout::Clues,
            "CAT=Small furry pet|OX=Big beast",
        ),
    ];
    for (text, detected, layout, overruled) in cases {
        assert_eq!(
            (outcome(text, None).as_str(), outcome(text, Some(layout)).as_str()),
            (detected, overruled)
        );
    }
    assert_eq!(
        read("cat, dog", None).unwrap().warnings(),
        ["each line was read as separate words; --layout clues reads it as a word and its clue"]
    );
    check(&[
        ("cat dog ox hen pig", "CAT|DOG|OX|HEN|PIG"),
        ("cat 50\ndog 25", "CAT|DOG ?phrases"),
        ("cat, dog, ox\nhen, pig, ant, bee\nfox: Sly one", "CAT|DOG|OX|HEN|PIG|ANT|BEE|FOX=Sly one"),
    ]);
}

#[test]
fn other_alphabets_keep_their_accents() {
    check(&[("nin\u{303}o\nNIÑO\nüber\nλόγος\nёж", "NIÑO|ÜBER|ΛΌΓΟΣ|ЁЖ")]);
}

#[test]
fn unusable_entries_are_all_counted_and_the_first_reported() {
    let text =
        format!("cat\nr2d2\nx\n{}\nthis is not a word\n7 dwarfs\ncat\ndog\nox\nhen\npig", "z".repeat(27));
    let import = read(&text, None).unwrap();
    assert_eq!(import.summary(), "5 words, 0 clues, 1 duplicate, 5 skipped");
    assert_eq!(
        import.report.skipped.first.iter().map(Fault::to_string).collect::<Vec<_>>(),
        [
            "line 2: skipped \"r2d2\": '2' is not a letter",
            "line 3: skipped \"x\": a word needs at least 2 letters",
            "line 4: skipped \"zzzzzzzzzzzzzzzzzzzzzzzzzzz\": a board holds words of at most 26 letters",
            "line 5: skipped \"this is not a word\": it looks like a sentence, not a word",
            "line 6: skipped \"7 dwarfs\": '7' is not a letter",
        ]
    );
    let import = read(&format!("cat\n{}", "x\n".repeat(150)), None).unwrap();
    assert_eq!((import.report.skipped.count, import.report.skipped.first.len()), (150, SkippedEntries::KEPT));
    assert_eq!(import.warnings().last().unwrap(), "50 more skipped");
}

#[test]
fn a_list_without_words_or_with_too_many_lines_is_a_fault() {
    check(&[
        ("", "the list has no words"),
        ("# Nothing\n\n", "the list has no words"),
        ("word,clue\n", "the list has no words"),
        ("\n42", "line 2: the list has no usable word; skipped \"42\": '4' is not a letter"),
        (&"\n".repeat(5_000_001), "the list is longer than the limit of 5,000,000 lines"),
    ]);
}
