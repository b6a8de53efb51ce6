//! The checks here read a grid's text, and share no code with what made it.

use std::collections::{BTreeSet, HashSet};

use jiff::civil::date;

use super::*;
use crate::games::crosswords::model::Placement;

/// Asserts the rules of a newspaper grid of a style, and returns its words.
fn checked_words(text: &str, style: Style) -> Vec<String> {
    let (side, most_blocks, most_words, long_entry) = match style {
        Style::Mini => (5, 6, 10, 5),
        Style::Midi => (9, 16, 34, 8),
        Style::Full => (15, 42, 78, 9),
    };
    let rows: Vec<String> = text.lines().map(str::to_owned).collect();
    assert!(rows.len() == side && rows.iter().all(|row| row.len() == side), "{text}");
    let is_block: Vec<bool> = rows.concat().chars().map(|cell| cell == '#').collect();
    assert!(is_block.iter().eq(is_block.iter().rev()), "no symmetry:\n{text}");
    assert!(text.matches('#').count() <= most_blocks, "{text}");

    let columns = (0..side).map(|column| rows.iter().map(|row| &row[column..=column]).collect::<String>());
    let lines: Vec<String> = rows.iter().cloned().chain(columns).collect();
    let words: Vec<String> = lines
        .iter()
        .flat_map(|line| line.split('#'))
        .filter(|run| !run.is_empty())
        .map(str::to_owned)
        .collect();
    assert!(words.len() <= most_words && words.iter().all(|word| word.len() >= 3), "{text}");
    assert!(words.iter().any(|word| word.len() >= long_entry), "no long entry:\n{text}");

    let mut unreached: BTreeSet<usize> = (0..side * side).filter(|cell| !is_block[*cell]).collect();
    let mut edge = Vec::from_iter(unreached.pop_first());
    while let Some(cell) = edge.pop() {
        let beside = [cell.wrapping_sub(1), cell + 1].into_iter().filter(|next| next / side == cell / side);
        edge.extend(
            beside.chain([cell.wrapping_sub(side), cell + side]).filter(|next| unreached.remove(next)),
        );
    }
    assert!(unreached.is_empty(), "several pieces:\n{text}");
    words
}

fn check_puzzle(board: &Board, spec: NewspaperSpec) {
    let text = Pattern::from(board).to_string();
    let words = checked_words(&text, spec.style);
    let distinct: BTreeSet<String> = words.iter().cloned().collect();
    assert!(distinct.len() == words.len() && board.words().len() == words.len(), "{text}");
    for word in &words {
        let forms = ["S", "ES", "D", "ED", "ING", "ER"].map(|ending| format!("{word}{ending}"));
        let is_form =
            |form: &String| distinct.contains(form) && (!form.ends_with('D') || form.ends_with("ED"));
        assert!(!forms.iter().any(is_form), "two forms of {word}:\n{text}");
    }
    for word in board.words() {
        assert!(distinct.contains(&word.answer.to_string()));
        assert!(
            level_of(word).is_some_and(|level| spec.clues.is_none_or(|asked| asked == level)),
            "{word:?}"
        );
    }
    assert_eq!(
        board.words().iter().map(|word| word.clue.as_deref()).collect::<HashSet<_>>().len(),
        words.len()
    );
}

fn level_of(word: &Placement) -> Option<ClueLevel> {
    let entry = lexicon::find(&word.answer)?;
    ClueLevel::ALL
        .iter()
        .copied()
        .find(|level| entry.clues(*level).any(|clue| Some(clue) == word.clue.as_deref()))
}

#[test]
fn patterns_keep_the_rules_and_vary() {
    for (style, fewest_distinct) in [(Style::Mini, 8), (Style::Midi, 80), (Style::Full, 195)] {
        let patterns: BTreeSet<String> =
            (0..200).map(|seed| design(style, &mut Dice::new(Seed(seed))).to_string()).collect();
        patterns.iter().for_each(|pattern| drop(checked_words(pattern, style)));
        assert!(patterns.len() >= fewest_distinct, "{style}: {}", patterns.len());
    }
}

#[test]
fn seeded_puzzles_keep_the_rules() {
    for (style, seeds) in [(Style::Mini, 300), (Style::Midi, 60), (Style::Full, 15)] {
        for seed in 0..seeds {
            let spec = NewspaperSpec::new(style, ClueLevel::Easy.cycled(seed));
            check_puzzle(&spec.generate(Seed(seed as u64)), spec);
        }
    }
}

#[test]
fn a_month_of_dailies_keeps_the_rules_mixes_its_clues_and_seldom_repeats_one() {
    for (style, percent) in [(Style::Mini, 5), (Style::Midi, 10), (Style::Full, 20)] {
        let (mut seen, mut late, mut repeats, mut hard) = (HashSet::new(), 0, 0, 0);
        for day in 1..=30 {
            let spec = NewspaperSpec::daily(style, date(2027, 1, day));
            let board = spec.generate(Seed(0));
            check_puzzle(&board, spec);
            for word in board.words() {
                let is_new = seen.insert(word.clue.as_deref().unwrap().to_owned());
                late += usize::from(day > 25);
                repeats += usize::from(day > 25 && !is_new);
                hard += usize::from(level_of(word) == Some(ClueLevel::Hard));
            }
        }
        assert!(repeats * 100 < late * percent, "{style}: {repeats} of {late}");
        assert!((30..70).contains(&(hard * 100 / seen.len())), "{style}: {hard} of {}", seen.len());
    }
}

#[test]
fn a_daily_depends_on_its_date_alone_and_a_grid_not_on_its_clues() {
    let daily = |day, seed| NewspaperSpec::daily(Style::Mini, date(2027, 3, day)).generate(Seed(seed));
    assert_eq!(daily(1, 1), daily(1, 2));
    assert_ne!(daily(1, 1).words(), daily(2, 1).words());
    let [easy, hard] = [ClueLevel::Easy, ClueLevel::Hard]
        .map(|level| NewspaperSpec::new(Style::Midi, level).generate(Seed(7)));
    assert_eq!(Pattern::from(&easy), Pattern::from(&hard));
    for day in [Date::MIN, Date::MAX] {
        let spec = NewspaperSpec::daily(Style::Mini, day);
        check_puzzle(&spec.generate(Seed(0)), spec);
    }
}

#[test]
fn each_clue_of_a_word_has_one_day_of_the_cycle() {
    let entry = lexicon::of_length(3).iter().find(|entry| entry.clue_count() == 6).unwrap();
    let all = || ClueLevel::ALL.iter().flat_map(|level| entry.clues(*level)).collect::<Vec<_>>();
    let lowest = (0..31).map(|day| Turn(day).score(entry)).min().unwrap();
    let favoured = (100..131).map(Turn).filter(|turn| turn.score(entry) > lowest);
    let mut clues: Vec<&str> = favoured.map(|turn| turn.clues(entry, all())[0]).collect();
    clues.sort_by_key(|clue| all().iter().position(|other| other == clue));
    assert_eq!(clues, all());
}

#[test]
fn blocks_are_placed_around_theme_entries() {
    let blank = ".".repeat(15);
    let with_row = |number: usize, row: &str| {
        Pattern::of(&(0..15).map(|at| if at == number { row } else { &blank }).collect::<Vec<_>>().join(" "))
    };
    let (theme, mut dice) = (with_row(2, "SNOWEDUNDER#..."), Dice::new(Seed(1)));
    let patterns: Vec<String> = (0..20)
        .filter_map(|_| Some(design_around(Style::Full, &theme, 40, &mut dice)?.to_string()))
        .collect();
    assert!(patterns.len() >= 3);
    for pattern in patterns {
        assert!(checked_words(&pattern, Style::Full).contains(&"SNOWEDUNDER".to_owned()));
    }
    for impossible in [with_row(2, "THIRTEENCELLS#."), with_row(7, "SHORT#..LOPSIDE")] {
        assert_eq!(design_around(Style::Full, &impossible, 100, &mut dice), None);
    }
}
