use super::list::PrintedList;
use super::sizes::PageSpace;
use crate::games::crosswords::formats::Format;
use crate::games::crosswords::formats::samples::{ANIMALS, RING, bytes, puzzle};
use crate::games::crosswords::model::Size;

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
        let items = vec![("12".to_owned(), "A clue of the usual length".to_owned()); clues];
        PageSpace::new(size, "Title", "").on_one_page(&[PrintedList { heading: "Across".to_owned(), items }])
    };
    assert!(sizes(Size::square(15), 78).is_some_and(|sizes| sizes.cell >= 7.0 && !sizes.is_beside));
    assert!(sizes(Size::new(30, 9), 30).is_some_and(|sizes| sizes.is_beside));
    assert_eq!(sizes(Size::square(25), 220), None);
}
