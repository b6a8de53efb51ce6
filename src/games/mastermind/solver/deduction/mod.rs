//! Reasoning as a person does it: in steps that can each be said in a sentence. It sees only the clues.
//!
//! Each clue is a few `Count`s of `Claims`, and a [`Step`] decides some claims from them and from the
//! `Knowledge` so far. `docs/solver.md` lists the steps.

mod claim;
mod count;
mod hint;
mod knowledge;
mod step;
#[cfg(test)]
mod tests;
mod wording;

use strum::VariantArray;

use self::claim::{Claims, Facts};
use self::count::{Count, Miscount, Source};
pub use self::hint::Hint;
use self::knowledge::Knowledge;
use self::step::Reason;
pub use self::step::{Step, Technique};
use crate::games::mastermind::rules::{GuessTurn, Peg, RuleSet};

/// The steps that follow from some clues, the easy ones first. It ends when the code is known, or
/// when no step is left that is easy enough.
#[derive(Clone)]
pub struct Deduction<'a> {
    clues: &'a [GuessTurn],
    counts: Vec<Count>,
    known: Knowledge,
    hardest: Technique,
}

impl<'a> Deduction<'a> {
    /// It takes no step harder than `hardest`.
    pub fn new(rules: RuleSet, clues: &'a [GuessTurn], hardest: Technique) -> Self {
        Self { clues, counts: Count::all(rules, clues), known: Knowledge::new(rules), hardest }
    }

    /// The hardest kind of step that the way to the code cannot do without, or `None` if no steps reach it.
    pub fn hardest_needed(rules: RuleSet, clues: &'a [GuessTurn]) -> Option<Technique> {
        let mut deduction = Self::new(rules, clues, Technique::Reading);
        Technique::VARIANTS.iter().copied().find(|&hardest| {
            deduction.hardest = hardest;
            deduction.by_ref().for_each(drop);
            deduction.known.is_complete()
        })
    }

    /// Takes every step, and counts the claims that are still undecided.
    pub fn undecided(mut self) -> usize {
        self.by_ref().for_each(drop);
        self.known.open().len()
    }

    fn easiest_step(&self) -> Option<Step> {
        let may_use = |technique| technique <= self.hardest;
        let direct = self.direct_steps(self.known).min_by_key(Step::technique);
        direct
            .filter(|step| may_use(step.technique()))
            .or_else(|| may_use(Technique::Comparing).then(|| self.comparison())?)
            .or_else(|| may_use(Technique::Supposing).then(|| self.best_supposition())?)
    }

    /// The steps that use at most one clue.
    fn direct_steps(&self, known: Knowledge) -> impl Iterator<Item = Step> {
        let facts = known.facts();
        let counted = self.counts.iter().filter_map(move |&count| {
            let conclusion = count.conclusion(facts)?;
            let reason = if conclusion.yes.is_empty() {
                Reason::Reached { count, by: count.claims & facts.yes }
            } else {
                Reason::Needed { count, by: count.claims - facts.no }
            };
            Some(Step { reason, conclusion })
        });
        let last_holes = known.rules().pegs().filter_map(move |peg| last_holes(peg, &known));
        let without_misplaced = self.clues.iter().enumerate().filter(|(_, turn)| turn.clue.misplaced() == 0);
        let in_place_or_out = without_misplaced.flat_map(move |(clue, turn)| {
            turn.guess.pegs().iter().filter_map(move |&peg| {
                let conclusion = in_place_or_out(*turn, peg, facts)?;
                Some(Step { reason: Reason::NoMisplaced { clue, peg }, conclusion })
            })
        });
        counted.chain(last_holes).chain(in_place_or_out)
    }

    fn comparison(&self) -> Option<Step> {
        let pairs = self.counts.iter().flat_map(|one| self.counts.iter().map(move |other| (one, other)));
        let mut comparable = pairs.filter(|(one, other)| match (one.source, other.source) {
            (Source::Marks(_), Source::Marks(_)) | (Source::Exact(_), Source::Exact(_)) => true,
            (Source::Marks(one), Source::Missed(other)) | (Source::Missed(one), Source::Marks(other)) => {
                one != other
            }
            _ => false,
        });
        comparable.find_map(|(one, other)| {
            let conclusion = one.conclusion_beside(other, self.known.facts())?;
            Some(Step { reason: Reason::Compared(*one, *other), conclusion })
        })
    }

    /// Most suppositions that fail lead nowhere, so this is the one after which easier steps decide the most.
    fn best_supposition(&self) -> Option<Step> {
        let (open, most_links) = (self.known.open(), if self.hardest == Technique::Chaining { 2 } else { 1 });
        let refuted = Facts { yes: open, no: open }.each().filter_map(|supposed| {
            let known = self.known.with(supposed)?;
            let chain = (0..=most_links).find_map(|links| self.chain_to_miscount(known, links))?;
            let onward = self.known.with(supposed.opposite())?;
            let left = Self { known: onward, hardest: Technique::Comparing, ..self.clone() }.undecided();
            Some((left, supposed, known, chain))
        });
        let (_, supposed, known, mut chain) =
            refuted.min_by_key(|(left, _, _, chain)| (*left, chain.len()))?;
        self.trim(&mut chain, known);
        let (broken, how) = self.miscount(self.follow(&chain, known)?)?;
        Some(Step { reason: Reason::Supposed { chain, broken, how }, conclusion: supposed.opposite() })
    }

    fn chain_to_miscount(&self, known: Knowledge, links: usize) -> Option<Vec<Step>> {
        let Some(links_left) = links.checked_sub(1) else { return self.miscount(known).map(|_| Vec::new()) };
        self.direct_steps(known).find_map(|step| {
            let mut chain = self.chain_to_miscount(known.with(step.conclusion)?, links_left)?;
            chain.insert(0, step);
            Some(chain)
        })
    }

    /// Leaves out the conclusions that a chain can do without, which shortens its sentence.
    fn trim(&self, chain: &mut [Step], known: Knowledge) {
        for link in (0..chain.len()).rev() {
            for fact in chain[link].conclusion.each() {
                let whole = chain[link].conclusion;
                chain[link].conclusion = whole.without(fact);
                if self.follow(chain, known).and_then(|known| self.miscount(known)).is_none() {
                    chain[link].conclusion = whole;
                }
            }
        }
    }

    /// What is known after a chain, if each of its steps holds in turn.
    fn follow(&self, chain: &[Step], known: Knowledge) -> Option<Knowledge> {
        chain.iter().try_fold(known, |known, link| {
            let gives_link = |step: Step| {
                step.clues() == link.clues() && link.conclusion.without(step.conclusion).is_empty()
            };
            self.direct_steps(known).any(gives_link).then(|| known.with(link.conclusion))?
        })
    }

    fn miscount(&self, known: Knowledge) -> Option<(Source, Miscount)> {
        self.counts.iter().find_map(|count| Some((count.source, count.miscount(known.facts())?)))
    }
}

impl Iterator for Deduction<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = (!self.known.is_complete()).then(|| self.easiest_step())??;
        self.known = self.known.with(step.conclusion)?;
        Some(step)
    }
}

fn last_holes(peg: Peg, known: &Knowledge) -> Option<Step> {
    let places = Claims::places(peg, known.rules().length()) - known.facts().no;
    let open = known.facts().open(places);
    (!open.is_empty() && places.len() == *known.copies(peg).start())
        .then(|| Step { reason: Reason::LastHoles(peg), conclusion: Facts::yes(open) })
}

/// What follows for one colour of a guess whose clue has no `-`: it has a `+` for each of its marks.
fn in_place_or_out(turn: GuessTurn, peg: Peg, known: Facts) -> Option<Facts> {
    let holes = turn.guess.pegs().len();
    let pegs = Claims::pegs_of(turn.guess) & Claims::copies(peg, holes);
    let places = (Claims::places_of(turn.guess) & Claims::places(peg, holes)) - known.no;
    let conclusion = if (pegs & known.yes).len() == places.len() && !known.open(places).is_empty() {
        Facts::yes(known.open(places))
    } else {
        Facts::no(known.open(pegs - Claims::copies(peg, places.len())))
    };
    (!conclusion.is_empty()).then_some(conclusion)
}
