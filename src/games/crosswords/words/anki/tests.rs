use crate::games::crosswords::words::{Import, ReadOptions, read};

fn import(text: &str) -> Import {
    read(text, &ReadOptions::default()).unwrap()
}

#[test]
fn directives_name_the_separator_and_the_columns_to_pass_over() {
    let exports = [
        "#separator:tab\n#html:false\n#notetype column:1\n#deck column:2\n#tags column:5\n\
         Basic\tRivers\totter\tRiver swimmer\t\nBasic\tRivers\theron\tTall wader\t\n",
        "#separator:Semicolon\n#guid column:1\n#deck:Rivers\n\"#x;y\";otter;River swimmer\nAbc;heron;Tall wader",
        "#separator:|\n#tags:wet\n#notetype:Basic\notter|River swimmer\n# a comment\nheron|Tall wader",
        "#separator:Space\notter \"River swimmer\"\nheron \"Tall wader\"",
        "#columns:Back,Front\nRiver swimmer,otter\nTall wader,heron",
        "#html:true\n<b>otter</b>[sound:o.mp3]\tRiver<div>swimmer</div>\nheron&nbsp;\t\"<div>Tall</div>\n<div>wader</div>\"",
        "otter [sound:o.mp3]\tRiver swimmer<img src=\"o.jpg\">\nheron\tTall&nbsp;wader",
    ];
    for export in exports {
        assert_eq!(import(export).list.listing(), "OTTER=River swimmer|HERON=Tall wader", "{export}");
    }
}

#[test]
fn html_keeps_its_styles_in_an_export_and_is_text_elsewhere() {
    let notes = "water\tH<sub>2</sub>O &amp; <i>aqua</i>\nice\tIt is cold";
    let clue = import(&format!("#html:true\n{notes}")).list.wording(&"water".parse().unwrap()).clue.unwrap();
    assert_eq!((&*clue, clue.runs().last().unwrap().style.italic), ("H₂O & aqua", true));
    for text in [format!("#html:false\n{notes}"), notes.to_owned()] {
        assert_eq!(import(&text).list.listing(), "WATER=H<sub>2</sub>O &amp; <i>aqua</i>|ICE=It is cold");
    }
}

#[test]
fn each_cloze_deletion_is_a_word_that_no_clue_shows() {
    let export = "#html:true\nThe {{c1::otter::a mammal}} eats {{c2::fish}}.\t\nWhat wades all day?\theron";
    assert_eq!(
        import(export).list.listing(),
        "OTTER=The ___ (a mammal) eats ….|FISH=The … eats ___.|HERON=What wades all day?"
    );
}

#[test]
fn what_is_left_out_is_reported() {
    let import =
        import("#tags column:3\notter[sound:o.mp3]\tRiver swimmer\twet\n<img src=\"h.jpg\">\tTall wader\t");
    assert_eq!(
        import.warnings(),
        [
            "Anki's note types, decks and tags, and its sounds, and its pictures were left out",
            "line 3: skipped \"Tall wader\": the word is missing"
        ]
    );
}

#[test]
fn a_directive_that_cannot_be_followed_is_a_fault() {
    let fault = |text| read(text, &ReadOptions::default()).unwrap_err().to_string();
    assert!(
        fault("#html:true\n#separator:dash\notter-Swimmer").starts_with("line 2: the separator is \"dash\"")
    );
    assert_eq!(fault("#deck column:0\notter"), "line 1: the deck column is \"0\", and not a number from 1");
}
