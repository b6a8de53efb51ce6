//! A step as a sentence for the player.

use std::cmp::Ordering;

use super::claim::{Claim, Claims, Facts};
use super::count::{Count, Miscount, Source};
use super::step::{Reason, Step};
use crate::arcade::text;
use crate::games::mastermind::rules::{Peg, PegSet, RuleSet};

/// What goes before a colour's name for its first peg in the code, its second, and so on.
const COPIES: [&str; *RuleSet::LENGTHS.end()] =
    ["", "a second ", "a third ", "a fourth ", "a fifth ", "a sixth "];

impl Step {
    /// Such as `Clue 2 has no marks, so Red and Green are not in the code.`
    pub fn sentence(&self, peg_set: PegSet) -> String {
        let words = Words(peg_set);
        let so = words.facts(self.conclusion);
        text::sentence(&match &self.reason {
            Reason::Reached { count, by } => words.reached(count, *by, &so),
            Reason::Needed { count, by } => words.needed(count, *by, self.conclusion),
            Reason::NoneInPlace(clues) => {
                let numbers: Vec<String> = clues.iter().map(|clue| (clue + 1).to_string()).collect();
                format!(
                    "clues {} have no +, so none of their pegs is in the right hole",
                    text::list(&numbers, "and")
                )
            }
            Reason::LastHoles(peg) => format!("{} has nowhere else to go, so {so}", words.colour(*peg)),
            Reason::NoMisplaced { clue, peg } => words.no_misplaced(*clue, *peg, self.conclusion),
            Reason::Compared(one, other) => format!("{}, which can only be if {so}", compared(one, other)),
            Reason::Supposed { chain, broken, how } => {
                let mut results: Vec<String> = chain.iter().map(|link| words.link(link)).collect();
                results.push(failure(*broken, *how));
                format!("{so}, or else {}", text::list(&results, "and"))
            }
        })
    }
}

/// The wording of whatever names a colour.
#[derive(Clone, Copy)]
struct Words(PegSet);

impl Words {
    fn reached(self, count: &Count, by: Claims, so: &str) -> String {
        let (pegs, is_one) = (self.list(by), by.len() == 1);
        match count.source {
            Source::Marks(clue) if count.total == 0 => format!("clue {} has no marks, so {so}", clue + 1),
            Source::Exact(clue) if count.total == 0 => {
                format!("clue {} has no +, so none of its pegs is in the right hole", clue + 1)
            }
            Source::Marks(_) | Source::Exact(_) => {
                format!("{pegs} {} {}, so {so}", if is_one { "earns" } else { "earn" }, marks(count))
            }
            Source::Missed(_) => {
                let explain = if is_one { "explains" } else { "explain" };
                format!(
                    "{}, which {pegs} {explain}, so the code's other pegs are all in that row",
                    shortfall(count)
                )
            }
            // A hole's other colours go without saying, so only the code's count is ever reached.
            Source::Code | Source::Hole(_) => format!("{pegs} fill the code, so it has no other peg"),
        }
    }

    fn needed(self, count: &Count, by: Claims, conclusion: Facts) -> String {
        let (pegs, in_full) = (self.list(by), self.facts(conclusion));
        let subject = if by.len() == 1 { "it is" } else { "they are" };
        let so = match is_about_holes(conclusion) {
            _ if conclusion.yes != by => in_full.clone(),
            true => format!("{subject} in place"),
            false => format!("{subject} in the code"),
        };
        match count.source {
            Source::Marks(clue) if count.total == count.claims.len() => {
                format!("clue {} has a mark for every peg, so {in_full}", clue + 1)
            }
            Source::Marks(_) | Source::Exact(_) => format!("only {pegs} can earn {}, so {so}", marks(count)),
            Source::Missed(_) => format!("{}, which only {pegs} can explain, so {so}", shortfall(count)),
            Source::Code => format!("only {pegs} are left to fill the code, so {so}"),
            Source::Hole(hole) => format!("no other colour is left for hole {}, so {in_full}", hole + 1),
        }
    }

    fn no_misplaced(self, clue: usize, peg: Peg, conclusion: Facts) -> String {
        let earns = match conclusion.no.iter().next() {
            None => "must earn a mark",
            Some(Claim::Has { copies: 1, .. }) => "cannot earn a +",
            Some(_) => "cannot earn another +",
        };
        let (colour, so) = (self.colour(peg), self.facts(conclusion));
        format!("clue {} has no -, and its {colour} {earns}, so {so}", clue + 1)
    }

    /// One step within a supposition: `Blue would be out (clue 2)`.
    fn link(self, link: &Step) -> String {
        let clue = link.clues().first().map(|clue| format!(" (clue {})", clue + 1)).unwrap_or_default();
        let Facts { yes, no } = link.conclusion;
        let clause = match (yes.is_empty(), is_about_holes(link.conclusion)) {
            (false, true) => self.placings(yes, "would be", "and"),
            (true, true) => self.placings(no, "would not be", "nor"),
            (false, false) => format!("{} would be in", self.list(yes)),
            (true, false) => format!("{} would be out", self.list(without_implied(no))),
        };
        clause + &clue
    }

    /// `Blue is in the code, but Red is not`.
    fn facts(self, facts: Facts) -> String {
        let (yes, no) = (facts.yes, without_implied(facts.no));
        let subject = |claims: Claims| {
            format!("{} {}", self.list(claims), if claims.len() == 1 { "is" } else { "are" })
        };
        let clauses = match (is_about_holes(facts), yes.is_empty()) {
            (true, _) => [self.placings(yes, "is", "and"), self.placings(no, "is not", "nor")],
            (false, true) => [String::new(), subject(no) + " not in the code"],
            (false, false) => [subject(yes) + " in the code", subject(no) + " not"],
        };
        let said = clauses.into_iter().zip([yes, no]).filter(|(_, claims)| !claims.is_empty());
        said.map(|(clause, _)| clause).collect::<Vec<_>>().join(", but ")
    }

    /// `Red is in hole 1 and Blue in hole 3`, with some verb and last link.
    fn placings(self, claims: Claims, verb: &str, link: &str) -> String {
        text::list(&self.names(claims), link).replacen(" in ", &format!(" {verb} in "), 1)
    }

    fn list(self, claims: Claims) -> String {
        text::list(&self.names(claims), "and")
    }

    /// `Red`, `a second Red` or `Red in hole 1`. Holes go from left to right.
    fn names(self, claims: Claims) -> Vec<String> {
        let name = |claim| match claim {
            Claim::Has { peg, copies } => (0, format!("{}{}", COPIES[copies - 1], self.colour(peg))),
            Claim::At { peg, hole } => (hole, format!("{} in hole {}", self.colour(peg), hole + 1)),
        };
        let mut names: Vec<_> = claims.iter().map(name).collect();
        names.sort_by_key(|(hole, _)| *hole);
        names.into_iter().map(|(_, name)| name).collect()
    }

    fn colour(self, peg: Peg) -> &'static str {
        self.0.colour(peg).into()
    }
}

/// A step decides either which colours are in the code, or where they are.
fn is_about_holes(facts: Facts) -> bool {
    matches!((facts.yes | facts.no).iter().next(), Some(Claim::At { .. }))
}

/// Of some false claims, those worth saying: without a first Red there is plainly no second.
fn without_implied(no: Claims) -> Claims {
    let is_worth_saying = |claim: &Claim| match *claim {
        Claim::Has { peg, copies } => (no & Claims::copies(peg, copies - 1)).is_empty(),
        Claim::At { .. } => true,
    };
    no.iter().filter(is_worth_saying).collect()
}

/// `the mark of clue 1`, or `the 2 + marks of clue 3`.
fn marks(count: &Count) -> String {
    let marks = match (count.total, matches!(count.source, Source::Exact(_))) {
        (1, false) => "mark".to_owned(),
        (1, true) => "+".to_owned(),
        (total, false) => format!("{total} marks"),
        (total, true) => format!("{total} + marks"),
    };
    format!("the {marks} of clue {}", number(count))
}

/// `clue 1 is 2 marks short`.
fn shortfall(missed: &Count) -> String {
    format!("clue {} is {} short", number(missed), text::count(missed.total, "mark"))
}

fn number(count: &Count) -> usize {
    count.source.clue().map_or(0, |clue| clue + 1)
}

fn compared(one: &Count, other: &Count) -> String {
    let (first, second) = (number(one).min(number(other)), number(one).max(number(other)));
    let noun = match (one.source, other.source) {
        (Source::Exact(_), _) => "+ mark",
        (Source::Marks(_), Source::Marks(_)) => "mark",
        (source, _) => {
            let (marked, missed) = if let Source::Marks(_) = source { (one, other) } else { (other, one) };
            let pegs = marked.claims.len();
            let marks = text::count(marked.total + pegs - missed.total, "mark");
            return format!("clues {first} and {second} have {marks} between them for a code of {pegs} pegs");
        }
    };
    let (more, fewer) = match one.total.cmp(&other.total) {
        Ordering::Equal => return format!("clues {first} and {second} have equally many {noun}s"),
        Ordering::Greater => (one, other),
        Ordering::Less => (other, one),
    };
    let lead = text::count(more.total - fewer.total, noun);
    format!("clue {} has {lead} more than clue {}", number(more), number(fewer))
}

fn failure(broken: Source, how: Miscount) -> String {
    let (amount, opposite) = if how == Miscount::TooMany { ("many", "few") } else { ("few", "many") };
    match broken {
        Source::Marks(clue) => format!("clue {} would earn too {amount} marks", clue + 1),
        Source::Exact(clue) => format!("clue {} would earn too {amount} + marks", clue + 1),
        Source::Missed(clue) => format!("clue {} would earn too {opposite} marks", clue + 1),
        Source::Code => format!("the code would have too {amount} pegs"),
        Source::Hole(hole) => format!("no colour would be left for hole {}", hole + 1),
    }
}
