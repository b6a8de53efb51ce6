use super::list::PrintedList;
use super::shape::{self, CellFill};
use super::sizes::{Arrangement, PageSpace};
use super::{BLANK_PAGE, Pages, SheetOptions, is_page, write};
use crate::games::crosswords::formats::Format;
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::formats::samples::{ANIMALS, RING, bytes, puzzle};
use crate::games::crosswords::model::{Board, Grid, Size};

fn page(file: &str) -> String {
    String::from_utf8(bytes(file, Format::Html)).unwrap()
}

/// The letters in the grid of each sheet.
fn letters(page: &str) -> Vec<String> {
    let letter =
        |line: &str| Some(line.strip_prefix("<text class=\"letter\"")?.split(['>', '<']).nth(1)?.to_owned());
    page.split("<section>").skip(1).map(|sheet| sheet.lines().filter_map(letter).collect()).collect()
}

#[test]
fn the_first_sheet_has_the_clues_and_only_the_second_has_the_answers() {
    let page = page(RING);
    assert_eq!(letters(&page), ["", "CATOOWWIN"]);
    let first = page.split("<section>").nth(1).unwrap();
    assert!(first.contains("<b>2</b><span dir=\"auto\">Small city</span>") && !first.contains("TOWN"));
    assert_eq!((first.matches("class=\"number\"").count(), first.matches("<circle").count()), (3, 1));
}

#[test]
fn a_board_without_clues_is_a_fill_in_with_one_word_given() {
    let page = page(ANIMALS);
    assert_eq!(letters(&page), ["TIGER", "TIGEROAT"]);
    let order = ["4 letters", ">GOAT<", "5 letters", "☑", ">TIGER<"].map(|text| page.find(text).unwrap());
    assert!(order.is_sorted());
}

#[test]
fn text_stays_text_and_nothing_is_fetched() {
    let markup = "</title><script>&";
    let page = page(&format!(
        "{ANIMALS}[clues 1]\ntitle: {markup}\nauthor: {markup}\nnotes: {markup}\nGOAT: {markup}"
    ));
    assert_eq!(page.matches("&lt;/title&gt;&lt;script&gt;&amp;").count(), 7);
    assert!(["<script", "src=", "href=", "url(", "@import"].iter().all(|text| !page.contains(text)));
}

#[test]
fn without_a_solution_there_is_one_sheet_and_a_remark() {
    let unsolved: String = RING.lines().filter(|line| !line.contains("\"solution\"")).collect();
    let written = puzzle(unsolved).write(Format::Html).unwrap();
    assert_eq!(letters(str::from_utf8(&written.bytes).unwrap()), [""]);
    assert_eq!(
        written.losses.last().unwrap(),
        "there is no solution to print, so the page has no sheet of answers"
    );
}

#[test]
fn a_daily_puzzle_fits_one_page_and_a_tall_one_has_its_clues_beside_it() {
    let sizes = |size, clues| {
        let items = vec![("12".to_owned(), "A clue of the usual length".into()); clues];
        PageSpace::new(size, "Title", "").on_one_page(&[PrintedList { heading: "Across".to_owned(), items }])
    };
    assert!(
        sizes(Size::square(15), 78)
            .is_some_and(|sizes| sizes.cell >= 7.0 && sizes.arrangement == Arrangement::Flowing)
    );
    assert!(sizes(Size::new(30, 9), 30).is_some_and(|sizes| sizes.arrangement == Arrangement::Beside));
    assert_eq!(sizes(Size::square(25), 220), None);
}

fn sheet(grid: &Grid, options: &SheetOptions) -> String {
    write(grid, options, &mut Remarks::default()).unwrap()
}

#[test]
fn puzzle_and_key_come_alone_or_with_a_blank_page_between_them() {
    let printed = |pages| sheet(&puzzle(RING).grid, &SheetOptions { pages, ..SheetOptions::default() });
    let pages = [Pages::Puzzle, Pages::Key, Pages::Both].map(printed);
    assert_eq!(
        pages.each_ref().map(|page| letters(page)),
        [vec![""], vec!["CATOOWWIN"], vec!["", "CATOOWWIN"]]
    );
    assert_eq!(
        pages.each_ref().map(|page| page.contains(&format!("</section>\n{BLANK_PAGE}<section>"))),
        [false, false, true]
    );
    assert!(pages.iter().all(|page| is_page(page)));
}

#[test]
fn the_word_bank_is_alphabetical_and_only_the_puzzle_has_it_and_the_name_line() {
    let board = "5 x 5\nAa H ZUMO\nCa H ÁRBOL\nEa H AZUL\n[clues 1]\nZUMO: juice\nÁRBOL (spelled): árbol";
    let options = SheetOptions { name_line: true, word_bank: true, ..SheetOptions::default() };
    let page = sheet(&puzzle(board).grid, &options);
    let (puzzle, key) = page.split_once(BLANK_PAGE).unwrap();
    assert!([">Name<", ">árbol<", ">AZUL<", ">ZUMO<"].map(|text| puzzle.find(text).unwrap()).is_sorted());
    assert!(!key.contains("Word bank") && !key.contains(">Name<"));
}

#[test]
fn only_the_gaps_that_words_enclose_are_shaded() {
    let gaps = |words: &[&str]| {
        let cells = shape::printed_cells(&Grid::from(&Board::of("9x9", words))).collect::<Vec<_>>();
        cells
            .iter()
            .filter(|(_, fill)| *fill == CellFill::Shaded)
            .map(|(at, _)| at.to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(gaps(&["Aa H CART", "Aa V COW", "Ca H WAIT", "Ad V TOT"]), ["Bb", "Bc"]);
    assert_eq!(gaps(&["Aa H CART", "Aa V COW", "Ca H WAIT"]), [""; 0]);
    // Its sides are closed, though one corner is open.
    assert_eq!(gaps(&["Aa H CAT", "Aa V COW", "Ca H WE", "Ac V TO"]), ["Bb"]);
}

#[test]
fn a_hebrew_grid_and_its_lists_start_at_the_right() {
    let page = page("1 x 3\nAa H לחם\n[clues 1]\nלחם: bread");
    let letter = |x: u32, letter: char| format!("x=\"{x}\" y=\"85\" font-size=\"56\">{letter}<");
    assert!([letter(255, 'ל'), letter(155, 'ח'), letter(55, 'ם')].iter().all(|text| page.contains(text)));
    assert!(
        page.contains("<div class=\"under\" dir=\"rtl\">") && page.contains("class=\"number\" x=\"297\"")
    );
}

#[test]
fn italics_and_subscripts_reach_the_page_through_a_board_file() {
    let html = "<i>Daisy</i> drinks H<sub>2</sub>O";
    let board = format!("{ANIMALS}[clues 1]\nGOAT:=html \"{html}\"\nTIGER: <i> is text here");
    let page = page(str::from_utf8(&bytes(&board, Format::Board)).unwrap());
    assert!(page.contains(&format!(">{html}<")) && page.contains(">&lt;i&gt; is text here<"));
}

#[test]
fn across_and_down_of_a_classroom_puzzle_have_a_column_each() {
    let list = |heading: &str| PrintedList {
        heading: heading.to_owned(),
        items: vec![("12".to_owned(), "A short clue".into()); 13],
    };
    let sizes =
        PageSpace::new(Size::square(15), "Title", "").on_one_page(&["Across", "Down"].map(list)).unwrap();
    assert_eq!((sizes.arrangement, sizes.columns, sizes.points), (Arrangement::ColumnEach, 2, 11.0));
}
