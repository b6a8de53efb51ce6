use std::collections::HashMap;

use super::*;
use crate::arcade::Choice;
use crate::games::crosswords::model::Answer;
use crate::games::crosswords::words::decency;

const LONGEST_CLUE: usize = 60;

fn clues(entry: &Entry) -> impl Iterator<Item = &'static str> {
    ClueLevel::ALL.iter().flat_map(|level| entry.clues(*level))
}

fn capitals(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_uppercase()
}

fn are_forms(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|word| roots(&word.parse::<Answer>().unwrap()));
    one.iter().any(|root| other.contains(root))
}

#[test]
fn it_has_enough_answers_of_each_length_in_order() {
    for (length, fewest) in
        [(3, 600), (4, 2400), (5, 3800), (6, 3200), (7, 2600), (8, 1500), (9, 1500), (15, 150)]
    {
        assert!(of_length(length).len() >= fewest, "{length}");
    }
    assert!(entries().count() >= 15_000);
    for length in LENGTHS {
        let answers: Vec<String> = of_length(length).iter().map(|entry| capitals(entry.written)).collect();
        assert!(
            answers.iter().all(|answer| answer.len() == length)
                && answers.is_sorted_by(|one, next| one < next),
            "{length}"
        );
    }
    assert!(entries().all(|entry| find(&entry.answer()).is_some_and(|found| found.written == entry.written)));
}

#[test]
fn every_answer_is_decent_and_has_a_score_and_enough_clues_of_both_levels() {
    let is_decent = decency();
    for entry in entries() {
        let (written, count) = (entry.written, clues(entry).count());
        assert!(written.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b' '), "{written}");
        assert!(written.to_lowercase().split(' ').all(&is_decent), "{written}");
        assert!((25..=100).contains(&entry.score.0), "{written}");
        assert!(ClueLevel::ALL.iter().all(|level| entry.clues(*level).count() > 0), "{written}");
        assert!(
            count >= if entry.answer().len() <= 4 { 3 } else { 2 } && count == entry.clue_count(),
            "{written}"
        );
    }
}

#[test]
fn every_clue_is_short_plain_text_without_its_answer_and_no_template() {
    for entry in entries() {
        for clue in clues(entry) {
            let is_plain = clue.bytes().all(|byte| matches!(byte, b' '..=b'~')) && !clue.contains("  ");
            assert!(is_plain && (1..=LONGEST_CLUE).contains(&clue.len()), "{}: {clue}", entry.written);
            assert!(!capitals(clue).contains(&capitals(entry.written)), "{}: {clue}", entry.written);
            let templates = ["plural of", "past tense of", "more than one"];
            assert!(
                !templates.iter().any(|start| clue.to_lowercase().starts_with(start)),
                "{}: {clue}",
                entry.written
            );
        }
    }
}

#[test]
fn no_clue_serves_twice_among_answers_of_one_length() {
    for length in LENGTHS {
        let mut answers = HashMap::new();
        for (entry, clue) in
            of_length(length).iter().flat_map(|entry| clues(entry).map(move |clue| (entry, clue)))
        {
            let words = clue.to_lowercase().replace(|mark: char| !mark.is_alphanumeric() && mark != '_', "");
            assert_eq!(answers.insert(words, entry.written), None, "{}: {clue}", entry.written);
        }
    }
}

#[test]
fn inflections_derivatives_and_phrases_are_forms_of_their_word() {
    let forms = "EAT EATS, ATE EATEN, ATE EATING, RUN RUNNING, RAN RUNNERS, TRY TRIED, TRIES TRYING, USE REUSED, ICE ICY, \
                 ICE ICEAGE, ICED ICECREAM, LEAF LEAVES, MAN MEN, EASY EASIER, TIE TYING, GOES WENT, ACT ACTOR, SKI SKIED";
    let strangers = "EAT TEA, CAT CATTLE, RING RANGE, ARE AREA, ONE STONE, ATSEA ATLAST, INTHEAIR ONTHEROCKS";
    for (pairs, expected) in [(forms, true), (strangers, false)] {
        for (one, other) in pairs.split(", ").filter_map(|pair| pair.split_once(' ')) {
            assert_eq!(are_forms(one, other), expected, "{one} {other}");
        }
    }
}
