use std::fs;

use crate::games::Failure;
use crate::testing::Home;

const BOARD: &str = "5 x 7\nAb H TIGER\nAd V GOAT\n";
const PHRASES: &str = "cell wall\tStiff outer layer\nfood chain\tWho eats whom\n\
                       cold-blooded\tWarmed by the sun\nnucleus\tWhere the genes are\n";

fn home() -> Home {
    let home = Home::new();
    home.write("b.txt", BOARD);
    home.write("phrases.txt", PHRASES);
    home
}

fn read(home: &Home, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(home.path().join(name)).unwrap()).into_owned()
}

fn refusal(home: &Home, command: &str) -> String {
    home.print(&format!("crossword {command}")).unwrap_err().to_string()
}

fn remarks(home: &Home, command: &str) -> Vec<String> {
    home.print(&format!("crossword {command}")).unwrap().remarks
}

#[test]
fn a_file_that_is_not_ours_is_replaced_only_by_force_whatever_its_name() {
    let home = home();
    let page = "<!DOCTYPE html>\n<html>\n<head>\n<title>Mine</title></head><body>The grid</body></html>";
    let letter = "3 x 4\n\nDear all, the room is that small.\n";
    for (name, content) in [("index.html", page), ("d.puz", "Notes"), ("d.ipuz", "{}"), ("d.txt", letter)] {
        for command in
            [format!("convert ~/b.txt ~/{name}"), format!("generate --pack food --size 5x5 -o ~/{name}")]
        {
            home.write(name, content);
            assert!(refusal(&home, &command).ends_with("; --force replaces it"), "{command}");
            assert_eq!(read(&home, name), content);
            remarks(&home, &format!("{command} --force"));
            assert_ne!(read(&home, name), content);
        }
    }
}

#[test]
fn our_own_files_are_replaced_and_so_is_a_page_of_an_earlier_release() {
    let home = home();
    home.write("out.html", include_str!("../../../../../tests/samples/page-v1.html"));
    for name in ["out.html", "out.html", "out.puz", "out.puz", "out.ipuz", "out.ipuz", "out.txt", "out.txt"] {
        assert_eq!(remarks(&home, &format!("convert ~/b.txt ~/{name}")), [""; 0]);
    }
    assert!(read(&home, "out.html").contains("Fill-in"));
}

#[test]
fn the_word_list_and_a_read_only_file_are_not_replaced() {
    let home = home();
    home.write("w.html", "tiger\ngoat\n");
    for name in ["w.html", "b.txt"] {
        assert!(
            refusal(&home, &format!("generate --words ~/{name} -o ~/./{name}"))
                .contains("the word list itself")
        );
    }
    let mut permissions = fs::metadata(home.path().join("b.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path().join("b.txt"), permissions).unwrap();
    assert!(refusal(&home, "generate --pack food -o ~/b.txt").contains("b.txt: this file is read-only"));
    assert_eq!([read(&home, "w.html"), read(&home, "b.txt")], ["tiger\ngoat\n", BOARD]);
}

#[test]
fn a_name_that_promises_another_kind_of_file_is_refused() {
    let home = home();
    for command in ["generate --pack food --force -o", "convert ~/b.txt"] {
        assert!(refusal(&home, &format!("{command} ~/x.PDF")).contains("open it in a browser"));
        assert!(refusal(&home, &format!("{command} ~/x.docx")).contains("a .docx file cannot be written"));
    }
    assert!(!home.path().join("x.PDF").exists());
}

#[test]
fn comments_are_kept_or_their_loss_is_reported() {
    let home = home();
    let commented = "# Week 3\n5x7\nab h tiger # check\n";
    home.write("c.txt", commented);
    assert_eq!(remarks(&home, "convert ~/c.txt ~/c.txt"), [""; 0]);
    assert!(read(&home, "c.txt").starts_with("# Week 3\n5 x 7\nAb H TIGER # check\n"));
    assert_eq!(
        remarks(&home, "convert ~/c.txt ~/c.puz"),
        ["warning: a .puz file cannot hold 2 comments: left out"]
    );
    remarks(&home, "generate --words ~/phrases.txt -o ~/c.txt");
    assert!(read(&home, "c.txt").starts_with("# Week 3\n") && read(&home, "c.txt").ends_with("# check\n"));
    assert_eq!(
        remarks(&home, "convert ~/b.txt ~/c.txt"),
        ["warning: the file that is replaced loses 2 comments"]
    );
}

#[test]
fn the_flags_for_a_page_reach_it_and_are_refused_elsewhere() {
    let home = home();
    let flags = "--title Cells --instructions Solve --name-line --word-bank --pages puzzle";
    let said = remarks(&home, &format!("generate --words ~/phrases.txt {flags} -o ~/p.html"));
    assert!(said.last().unwrap().contains("--pages key --seed "), "{said:?}");
    let page = read(&home, "p.html");
    assert!([">Cells</h1>", ">Solve</p>", ">Name<", "Word bank"].iter().all(|text| page.contains(text)));
    assert_eq!(page.matches("<section>").count(), 1);
    assert!(matches!(home.print("crossword convert ~/b.txt ~/b.puz --word-bank"), Err(Failure::Usage(_))));
    assert!(
        home.print("crossword generate --pack food --title Lunch").unwrap().output.contains("title: Lunch\n")
    );
}

#[test]
fn phrases_keep_their_breaks_and_spelling_on_the_page_and_through_a_board_file() {
    let home = home();
    remarks(&home, "generate --words ~/phrases.txt --seed 1 -o ~/direct.html");
    remarks(&home, "generate --words ~/phrases.txt --seed 1 -o ~/board.txt");
    remarks(&home, "convert ~/board.txt ~/converted.html");
    let page = read(&home, "direct.html");
    assert_eq!(page, read(&home, "converted.html"));
    let (puzzle, key) = page.split_once("class=\"blank\"").unwrap();
    for clue in ["outer layer (4,4)<", "eats whom (4,5)<", "the sun (4-7)<", "genes are<"] {
        assert!(puzzle.contains(clue), "{clue}");
    }
    assert!(
        [">cell wall<", ">cold-blooded<", ">nucleus<"]
            .iter()
            .all(|word| key.contains(word) && !puzzle.contains(word))
    );
}

#[test]
fn a_board_does_not_become_its_own_page_and_a_page_reports_the_comments() {
    let home = home();
    home.write("b.html", BOARD);
    assert!(refusal(&home, "convert ~/b.html ~/b.html").contains("a page cannot be opened again"));
    assert_eq!(read(&home, "b.html"), BOARD);
    home.write("c.txt", format!("# Week 3\n{BOARD}"));
    assert_eq!(
        remarks(&home, "convert ~/c.txt ~/c.html"),
        ["warning: a printable page cannot hold 1 comment: left out"]
    );
}

#[test]
fn a_file_that_only_contains_a_puzzle_is_not_replaced() {
    let home = home();
    remarks(&home, "convert ~/b.txt ~/b.puz");
    let letter = [b"Dear all,\n".to_vec(), fs::read(home.path().join("b.puz")).unwrap()].concat();
    home.write("letter.txt", letter);
    assert!(refusal(&home, "convert ~/b.txt ~/letter.txt").contains("more in it than a puzzle; --force"));
}

#[test]
fn an_imported_puzzle_prints_its_word_breaks_and_each_heading_once() {
    let home = home();
    home.write("p.xd", "OX\nN#\n\nA1. Beast ~ O|X\nD1. Lit ~ ON\n");
    remarks(&home, "convert ~/p.xd ~/p.html");
    assert!(read(&home, "p.html").contains(">Beast (1,1)<"));
    let list = |title| {
        format!(r#"<clues><title>{title}</title><clue word="a">a</clue><clue word="d">d</clue></clues>"#)
    };
    let file = format!(
        r#"<rectangular-puzzle><crossword><grid width="2" height="2"><cell x="1-2" y="1-2"/></grid>
        <word id="a" x="1-2" y="1"/><word id="d" x="1" y="1-2"/>{}{}</crossword></rectangular-puzzle>"#,
        list("Inward"),
        list("Outward")
    );
    home.write("p.jpz", file);
    remarks(&home, "convert ~/p.jpz ~/p.html");
    assert_eq!(read(&home, "p.html").matches("<h2>").count(), 2);
}
