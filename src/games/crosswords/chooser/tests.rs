use super::*;
use crate::arcade::{Progress, Seed};
use crate::games::crosswords::words::Pack;
use crate::testing::Home;

const PACK: ChooserRow = ChooserRow::Source(SourceKind::Pack);
const SAVED_BOARD: ChooserRow = ChooserRow::Source(SourceKind::SavedBoard);

const PACKS_ONLY: Offer = Offer {
    kinds: &[SourceKind::Pack],
    all_packs: Some("Mixed"),
    sizes: SizeSteps::Listed(&[5]),
    board_files: FileQuestion::BOARD,
    list_files: FileQuestion::LIST,
};
const EVERY_KIND: Offer = Offer { kinds: SourceKind::ALL, all_packs: None, ..PACKS_ONLY };

fn chooser(offer: &'static Offer, selection: Selection, home: &Home) -> Chooser {
    Chooser::new(offer, selection, home.services().files(), &home.path().join("boards"))
}

#[test]
fn the_packs_go_round_through_all_packs_where_that_is_offered() {
    for (offer, expected) in [(&PACKS_ONLY, None), (&EVERY_KIND, Some(Pack::Weather))] {
        let mut chooser = chooser(offer, Selection::default(), &Home::new());
        chooser.step(PACK, -1);
        assert_eq!(chooser.selection.pack, expected);
        chooser.step(PACK, 1);
        assert_eq!(chooser.selection.pack, Some(Pack::Animals));
    }
}

#[test]
fn only_what_is_offered_is_looked_for_or_selected() {
    let home = Home::new();
    home.write("usr/share/dict/words", "cat\n");
    assert!(chooser(&EVERY_KIND, Selection::default(), &home).has_dictionary());
    let packs = chooser(&PACKS_ONLY, Selection::default(), &home);
    assert!(!packs.has_dictionary());
    assert_eq!(packs.source(), Ok(WordSource::Pack(Pack::Animals).into()));
}

#[test]
fn a_saved_board_that_has_gone_gives_way_to_the_first_that_is_not_hidden() {
    let home = Home::new();
    let board = |name| home.path().join("boards").join(name);
    let gone = Selection {
        kind: SourceKind::SavedBoard,
        saved_board: Some(board("gone.txt")),
        ..Selection::default()
    };
    let mut without_boards = chooser(&EVERY_KIND, gone.clone(), &home);
    without_boards.step(SAVED_BOARD, 1);
    assert_eq!(without_boards.source(), Err(NoBoard::NoneSaved));

    for name in ["boards/._a.txt", "boards/a.txt", "boards/b.puz", "boards/c.html"] {
        home.write(name, "");
    }
    let mut chooser = chooser(&EVERY_KIND, gone, &home);
    assert_eq!(chooser.source(), Ok(BoardSource::File(board("a.txt"))));
    chooser.step(SAVED_BOARD, -1);
    assert_eq!(chooser.source(), Ok(BoardSource::File(board("b.puz"))));
}

#[test]
fn words_become_a_board_with_their_name_unless_none_fits() {
    let source = BoardSource::from(WordSource::Typed("tiger\ngoat\n".to_owned()));
    let load = |side| source.load(Some(Size::square(side)), Seed(1), &Progress::default());
    let board = load(5).unwrap().board;
    assert_eq!((board.about.title.as_str(), board.words().len()), ("Typed words", 2));
    assert_eq!(load(3).unwrap_err().to_string(), "No word of the list fits on a 3x3 board.");
}
