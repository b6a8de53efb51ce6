use insta::assert_snapshot;

use super::*;
use crate::arcade::Progress;
use crate::games::mastermind::rules::{RuleSet, RuleValues};
use crate::games::mastermind::solver;
use crate::testing::{self, styled_text_of};
use crate::ui::theme::{Capabilities, Depth};

/// An Easy game against `GBR`, with room for so many guesses.
fn reviewed(limit: usize, guesses: &str) -> GameReview {
    let rules = RuleValues { guesses: limit, ..RuleSet::EASY.into() }.try_into().unwrap();
    let code = |letters| PegSet::Classic.parse_guess(letters, rules).unwrap();
    solver::review(rules, code("GBR"), &Vec::from_iter(guesses.split(' ').map(code)), &Progress::default())
        .unwrap()
}

fn last_choice(limit: usize, guesses: &str) -> String {
    let review = reviewed(limit, guesses);
    wording::choice(&review, review.steps.len() - 1, PegSet::Classic)
}

#[test]
fn a_guess_that_went_wrong_is_told_why() {
    let told =
        ["RRR", "RGB RGB", "RGB GYY", "YOP YYY", "RGB RBG", "RGB BRG GRB"].map(|game| last_choice(9, game));
    assert_eq!(
        told,
        [
            "Guess 1 repeated a colour, which the code cannot do.",
            "Guess 2 repeated guess 1. It could learn nothing.",
            "Guess 2 ignored clue 1: the code shares exactly 3 pegs with RGB, but this guess shares 1.",
            "Guess 2 ignored clue 1: the code shares no peg with YOP, but this guess shares 1. It could learn \
             nothing.",
            "Guess 2 ignored clue 1: the code matches RGB in no place, but this guess does in 1. It could \
             learn nothing.",
            "Guess 3 ignored clue 1: the code matches RGB in no place, but this guess does in 1. Only one \
             code was left.",
        ]
    );
    assert!(last_choice(2, "RGB GYY").ends_with("A last guess must be able to win."));
}

#[test]
fn a_sound_guess_is_praised_even_if_it_cannot_be_the_code() {
    assert_eq!(
        [(9, "RRG"), (9, "RGB BRG"), (9, "RGB BRG GBR"), (1, "RGB")]
            .map(|(limit, game)| last_choice(limit, game)),
        [
            "Guess 1 could not be the code, but was a fine test: it split the 120 possible codes well.",
            "Guess 2 was one of the two codes left: a toss of a coin.",
            "Guess 3 was the only code left.",
            "Guess 1 was the last, and had a chance of 1 in 120.",
        ]
    );
}

#[test]
fn a_clue_is_compared_with_an_average_one_unless_no_other_could_come() {
    let clues = |game| Vec::from_iter(reviewed(9, game).steps.iter().skip(1).map(wording::clue));
    let unkind = "Its clue left 1.00 guesses to go, where an average clue leaves 0.50.";
    assert_eq!(clues("RGB RGB BRG GBR"), [None, Some(unkind.to_owned()), None]);
    assert_eq!(clues("RGB GBR"), [Some("It won at a chance of 1 in 2.".to_owned())]);
}

#[test]
fn skill_and_luck_get_their_words_at_their_thresholds() {
    assert_eq!(
        [100, 99, 95, 94, 85, 84, 70, 69].map(|skill| wording::skill(skill).0),
        ["Faultless", "Excellent", "Excellent", "Solid", "Solid", "Shaky", "Shaky", "Careless"]
    );
    let word = |luck| wording::luck(GuessAmount::hundredths(luck)).map(|(word, _)| word);
    assert_eq!([25, 24, -24, -25].map(word), [Some("lucky"), None, None, Some("unlucky")]);
}

#[test]
fn a_review_that_does_not_fit_scrolls_no_further_than_its_last_guess() {
    let theme = testing::theme(Capabilities { depth: Depth::Sixteen, ..Capabilities::FULL });
    let review = reviewed(4, "RRR YOP RGB BRG");
    let table = ReviewTable::fitting(Size::new(62, 7), &theme, &review, PegSet::Classic);
    let mut state = TableState::new().with_offset(9);
    let buf =
        testing::render(&theme, 63, 7, |area, buf| table.render(Rect { width: 62, ..area }, buf, &mut state));
    assert_eq!(state.offset(), 2);
    assert_snapshot!("scrolled_loss", styled_text_of(&buf));
}
