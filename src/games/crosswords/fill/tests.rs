use super::*;
use crate::games::crosswords::lexicon;
use crate::games::crosswords::model::Size;
use crate::games::crosswords::words::WordList;

fn index(words: &str) -> WordIndex {
    WordList::of(&words.replace(' ', "\n")).index(|_| true)
}

fn filled(filler: Filler, rows: &str) -> Result<String, String> {
    let filled = filler.fill(&Pattern::of(rows), &Progress::default());
    filled.map(|filled| filled.to_string().trim().replace('\n', " ")).map_err(|error| error.to_string())
}

/// The words of a grid, read from its text alone.
fn words_in(rows: &str) -> Vec<String> {
    let rows: Vec<Vec<char>> = rows.split(' ').map(|row| row.chars().collect()).collect();
    let columns = (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column]).collect::<String>());
    let lines: Vec<String> = rows.iter().map(String::from_iter).chain(columns).collect();
    lines
        .iter()
        .flat_map(|line| line.split('#'))
        .filter(|word| word.chars().count() > 1)
        .map(str::to_owned)
        .collect()
}

fn is_fill(rows: &str, pattern: &str, list: &BTreeSet<String>) -> bool {
    let words = words_in(rows);
    let given = words_in(pattern);
    rows.chars()
        .zip(pattern.chars())
        .all(|(filled, was)| filled == was || was == '.' && filled.is_alphabetic())
        && words.iter().all(|word| list.contains(word) || given.contains(word))
        && words.iter().collect::<BTreeSet<_>>().len() == words.len()
}

/// Every fill, found by trying each letter in each cell.
fn every_fill(pattern: &str, alphabet: &[char], list: &BTreeSet<String>) -> Vec<String> {
    let mut grids = vec![pattern.to_owned()];
    let could_be_word =
        |word: &String| word.contains('.') || list.contains(word) || words_in(pattern).contains(word);
    for _ in pattern.matches('.') {
        let next = |grid: &String| {
            alphabet.iter().map(|letter| grid.replacen('.', &letter.to_string(), 1)).collect::<Vec<_>>()
        };
        grids = grids.iter().flat_map(next).filter(|grid| words_in(grid).iter().all(could_be_word)).collect();
    }
    grids.retain(|grid| is_fill(grid, pattern, list));
    grids
}

fn random_list(alphabet: &[char], count: usize, dice: &mut Dice) -> BTreeSet<String> {
    (0..count).map(|_| (0..dice.within(2..=3)).map(|_| *dice.pick(alphabet).unwrap()).collect()).collect()
}

fn index_of(list: &BTreeSet<String>) -> WordIndex {
    WordIndex::new(list.iter().map(|word| (word.chars().filter_map(Letter::new), Score::default())))
}

#[test]
fn a_fill_is_found_exactly_when_one_exists_and_the_candidates_are_those_of_the_fills() {
    let (alphabet, mut found) = (['A', 'B', 'C', 'D'], 0);
    for seed in 0..400 {
        let mut dice = Dice::new(Seed(seed));
        let pattern =
            *dice.pick(&["... ... ...", "... ... ..#", "... .#. ...", "..A ... #..", "... B.. CAB"]).unwrap();
        let list = random_list(&alphabet, dice.within(12..=40), &mut dice);
        let (fills, index) = (every_fill(pattern, &alphabet, &list), index_of(&list));
        let filler = Filler::new(&index).seed(Seed(seed));
        match filled(filler, pattern) {
            Ok(rows) => assert!(fills.contains(&rows), "{seed}: {rows}"),
            Err(error) => assert!(fills.is_empty() && error.starts_with("no fill exists"), "{seed}: {error}"),
        }
        let grid = Pattern::of(pattern);
        let candidates = filler.candidates(&grid, grid.slots()[0], &Progress::default()).unwrap_or_default();
        assert!(candidates.iter().all(|candidate| candidate.is_proven));
        assert_eq!(
            candidates.iter().map(|candidate| candidate.answer.to_string()).collect::<BTreeSet<_>>(),
            fills.iter().map(|fill| fill[..3].to_owned()).collect(),
            "{seed}"
        );
        found += usize::from(!fills.is_empty());
    }
    assert!((80..320).contains(&found), "{found} of the patterns had a fill");
}

#[test]
fn an_alphabet_of_hundreds_of_letters_is_filled_exactly() {
    let alphabet: Vec<char> = ('一'..).take(300).collect();
    for seed in 0..100 {
        let mut dice = Dice::new(Seed(seed));
        let mut list = random_list(&alphabet, 3000, &mut dice);
        let planted: String = "... ... ..."
            .chars()
            .map(|cell| if cell == '.' { *dice.pick(&alphabet).unwrap() } else { cell })
            .collect();
        list.extend(words_in(&planted));
        let rows = filled(Filler::new(&index_of(&list)).seed(Seed(seed)), "... ... ...").unwrap();
        assert!(is_fill(&rows, "... ... ...", &list), "{seed}: {rows}");
    }
}

#[test]
fn the_largest_grid_is_filled_around_its_letters() {
    let is_block = |row: usize, column: usize| (row + column) % 5 == 4 || row + column == 50;
    let row = |row| (0..26).map(|column| if is_block(row, column) { '#' } else { '.' }).collect::<String>();
    let pattern = (0..26).map(row).collect::<Vec<_>>().join(" ").replacen('.', "Z", 1);
    let mut list: BTreeSet<String> = lexicon::entries().map(|entry| entry.answer().to_string()).collect();
    list.extend(('A'..='Z').flat_map(|one| ('A'..='Z').map(move |other| format!("{one}{other}"))));
    let rows = filled(Filler::new(&index_of(&list)), &pattern).unwrap();
    assert!(is_fill(&rows, &pattern, &list), "{rows}");
}

#[test]
fn a_seed_always_gives_the_same_fill_and_another_seed_another() {
    let list = random_list(&['A', 'B', 'C', 'D', 'E', 'F'], 300, &mut Dice::new(Seed(1)));
    let index = index_of(&list);
    let fills =
        [1, 2].map(|seed| filled(Filler::new(&index).seed(Seed(seed)), "...#... ...#... ...#...").unwrap());
    assert_eq!(fills, ["EBB#BAA BEF#CBF AED#ABA", "DAD#ABD BFF#EDC BCC#DFA"]);
}

#[test]
fn a_seed_always_gives_the_same_fill_of_a_hard_pattern_with_scores() {
    let mut dice = Dice::new(Seed(1));
    let mut word =
        || (0..5).filter_map(|_| Letter::new(char::from(b'A' + dice.below(9) as u8))).collect::<Vec<_>>();
    let words: BTreeSet<Vec<Letter>> = (0..450).map(|_| word()).collect();
    let index = WordIndex::new(words.into_iter().zip((0..).map(|number| Score(number * 37 % 100))));
    let filler = Filler::new(&index).seed(Seed(1));
    assert_eq!(
        filled(filler, "..... ..... ..... ..... ....."),
        Ok("HEGCA AEDBI HFFGC HHIAE IIEDE".to_owned())
    );
}

#[test]
fn high_scores_are_preferred_and_low_ones_can_be_ruled_out() {
    let index = index("AB;10 CD;10 AC;10 BD;10 EF;60 GH;70 EG;55 FH;90");
    for seed in 0..50 {
        let rows = filled(Filler::new(&index).seed(Seed(seed)), ".. ..").unwrap();
        assert!(rows.starts_with('E'), "{rows}");
    }
    assert_eq!(filled(Filler::new(&index), "A. C."), Ok("AB CD".to_owned()));
    let strict = Filler::new(&index).min_score(Score(55));
    assert_eq!(filled(strict, "EF .."), Ok("EF GH".to_owned()));
    assert!(filled(strict, "A. C.").is_err());
}

#[test]
fn banned_words_given_words_and_other_forms_of_a_word_stay_out() {
    let (index, banned) = (index("EATS ATE DOG CAT"), ["DOG".parse().unwrap()]);
    for seed in 0..20 {
        let filler = Filler::new(&index).seed(Seed(seed));
        assert_eq!(filled(filler.banned(&banned), "ATE#..."), Ok("ATE#CAT".to_owned()));
        assert_eq!(
            filled(filler.banned(&banned).one_form_each(lexicon::roots), "....#..."),
            Ok("EATS#CAT".to_owned())
        );
    }
    assert_eq!(filled(Filler::new(&index), "XYZ#C.."), Ok("XYZ#CAT".to_owned()));
}

#[test]
fn what_cannot_be_filled_names_its_slot() {
    let index = index("CAT COW DOG TEA OX");
    let cause = |rows| filled(Filler::new(&index), rows).unwrap_err().replace("no fill exists: ", "");
    assert_eq!(
        cause("...# ...."),
        "4 across (row 2, column 1) has 4 letters, and the list has no word of that length"
    );
    assert_eq!(cause("...#."), "the cell at row 1, column 5 is in no word");
    assert_eq!(cause("Z.T"), "no word of the list fits 1 across (row 1, column 1), which is Z?T");
    assert_eq!(cause("CAT#CAT#.."), "2 across (row 1, column 5) repeats the word of 1 across");
    assert_eq!(
        cause("..#.."),
        "2 slots have 2 letters, such as 1 across (row 1, column 1), and the list has 1 word of that length"
    );
    assert_eq!(cause("D.. ##. ##."), "no word for 2 down (row 1, column 3) agrees with the words around it");
    let pattern = Pattern::of("Z..#...#..Q");
    let slots = pattern.slots();
    assert_eq!(Filler::new(&index).wordless_slots(&pattern), [slots[0], slots[2]]);
}

#[test]
fn a_search_ends_at_its_limit_or_when_it_is_cancelled() {
    let (index, open) = (lexicon::list().index(|length| length == 7), Pattern::new(Size::square(7)));
    let gives_up =
        |filler: Filler, progress| matches!(filler.fill(&open, &progress), Err(FillError::NotFound(_)));
    assert!(gives_up(Filler::new(&index).steps(Steps(100_000)), Progress::default()));
    let cancelled = Progress::default();
    cancelled.cancel();
    assert!(gives_up(Filler::new(&index).steps(Steps(u64::MAX)), cancelled));
}
