//! Checks the codebreaker's totals and times its hints and puzzles. It fails if a total is too high.
//!
//! Name sections to run only those: `cargo bench --bench mastermind -- hints puzzles totals entropy`.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use tui_games::arcade::{Choice, Dice, Progress, Seed};
use tui_games::games::mastermind::rules::{
    Code, GuessTurn, Notes, Peg, Puzzle, RuleSet, RuleValues, RulesLevel,
};
use tui_games::games::mastermind::solver::{self, deduction::Hint};

/// Pegs, kinds of peg, repeats, the most guesses allowed over all codes, and whether a proof is due.
const TOTALS: [(usize, usize, bool, usize, bool); 9] = [
    (3, 6, false, 436, true),
    (3, 6, true, 854, true),
    (4, 6, false, 1435, true),
    (4, 6, true, 5625, true),
    (4, 7, false, 3633, true),
    (4, 7, true, 11_228, false),
    (4, 8, false, 7797, false),
    (4, 10, true, 55_750, false),
    (5, 8, true, 179_300, false),
];

fn main() -> ExitCode {
    let named: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wanted = |section| named.is_empty() || named.iter().any(|name| name == section);
    if wanted("hints") {
        hints();
    }
    if wanted("puzzles") {
        puzzles();
    }
    let met = (!wanted("totals") || totals()) & (!wanted("entropy") || against_entropy());
    if met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Rules with this many kinds of peg, the eleventh being the blank.
fn rules(length: usize, kinds: usize, repeats: bool) -> RuleSet {
    let custom = RuleValues { length, colours: kinds.min(10), guesses: 12, repeats, blanks: kinds > 10 };
    custom.try_into().expect("the rules are in range")
}

fn with_repeats(of: RuleSet) -> RuleSet {
    rules(of.length(), of.kinds(), true)
}

/// All the rules that differ to the codebreaker.
fn every_rule_set() -> impl Iterator<Item = RuleSet> {
    let sizes = RuleSet::LENGTHS.flat_map(|length| (6..=Peg::KINDS).map(move |kinds| (length, kinds)));
    sizes.flat_map(|(length, kinds)| [false, true].map(|repeats| rules(length, kinds, repeats)))
}

fn name(rules: RuleSet) -> String {
    format!("{}x{} {}", rules.length(), rules.kinds(), if rules.repeats() { "repeats" } else { "no repeats" })
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn hints() {
    println!("{:<18} {:>10} {:>10} {:>10}", "hints", "median", "slowest", "review");
    let report = |label: &str, rules, games| {
        let (mut hints, review) = time_games(rules, games);
        hints.sort();
        let (median, slowest) = (hints[hints.len() / 2], hints[hints.len() - 1]);
        println!("{label:<18} {median:>10.1?} {slowest:>10.1?} {review:>10.1?}");
    };
    for level in RulesLevel::ALL {
        if let Some(rules) = level.rules() {
            report(level.name(), rules, 12);
        }
    }
    for rules in every_rule_set() {
        report(&name(rules), rules, 3);
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}\n", peak.trim());
    }
}

/// The time of each hint, and of the slowest review, in games that open with up to two random guesses.
fn time_games(rules: RuleSet, games: usize) -> (Vec<Duration>, Duration) {
    let (mut dice, progress) = (Dice::new(Seed(1)), Progress::default());
    let (mut hints, mut review) = (Vec::new(), Duration::ZERO);
    for game in 0..games {
        let code = rules.random_code(&mut dice);
        let mut guesses: Vec<_> = (0..game % 3).map(|_| with_repeats(rules).random_code(&mut dice)).collect();
        while guesses.last() != Some(&code) {
            let history: Vec<_> = guesses.iter().map(|&guess| GuessTurn::against(code, guess)).collect();
            let (hint, time) = timed(|| solver::next_guess(rules, &history, &progress));
            guesses.push(hint.ok().flatten().expect("true clues get a hint"));
            hints.push(time);
        }
        review = review.max(timed(|| solver::review(rules, code, &guesses, &progress)).1);
    }
    (hints, review)
}

/// The time to set a random puzzle, and that of the slowest hint on the way to its code.
fn puzzles() {
    println!("{:<18} {:>10} {:>10} {:>10}", "puzzles", "median", "slowest", "hint");
    for rules in [RuleSet::EASY, RuleSet::NORMAL, RuleSet::HARD, RuleSet::EXPERT, rules(6, Peg::KINDS, true)]
    {
        let (mut dice, mut times, mut slowest_hint) = (Dice::new(Seed(1)), Vec::new(), Duration::ZERO);
        for _ in 0..100 {
            let (puzzle, time) = timed(|| Puzzle::random(rules, &mut dice));
            times.push(time);
            let mut notes = Notes::default();
            while let (Some(hint), time) =
                timed(|| Hint::find(rules, puzzle.clues(), puzzle.technique(), &notes))
            {
                hint.write_in(&mut notes);
                slowest_hint = slowest_hint.max(time);
            }
        }
        times.sort();
        println!("{:<18} {:>10.1?} {:>10.1?} {slowest_hint:>10.1?}", name(rules), times[50], times[99]);
    }
}

fn totals() -> bool {
    heading("limit");
    let met = TOTALS
        .map(|(length, kinds, repeats, limit, proof)| meets(rules(length, kinds, repeats), limit, proof));
    !met.contains(&false)
}

fn against_entropy() -> bool {
    heading("entropy");
    let missed = |&rules: &RuleSet| {
        let guesses: Vec<_> = with_repeats(rules).codes().map(PackedCode::new).collect();
        let codes: Vec<_> = rules.codes().map(PackedCode::new).collect();
        !meets(rules, entropy_total(&codes, &guesses), rules.length() == 3 && !rules.repeats())
    };
    every_rule_set().filter(|rules| rules.code_count() <= 10_000).filter(missed).count() == 0
}

fn heading(limit: &str) {
    println!(
        "{:<18} {limit:>8} {:>8} {:>8} {:>6} {:>7} {:>10}",
        "all codes", "total", "average", "worst", "proved", "time"
    );
}

fn meets(rules: RuleSet, limit: usize, proof: bool) -> bool {
    let (solution, time) = timed(|| solver::solve_all(rules, &Progress::default()));
    let solution = solution.expect("the rules are small enough");
    let (total, average, worst, proved) =
        (solution.total(), solution.average(), solution.worst(), solution.optimal);
    let met = total <= limit && (proved || !proof);
    let verdict = if met { "" } else { "  MISSED" };
    println!(
        "{:<18} {limit:>8} {total:>8} {average:>8.3} {worst:>6} {proved:>7} {time:>10.1?}{verdict}",
        name(rules)
    );
    met
}

/// A code for the reference player, which shares nothing with the engine.
#[derive(Clone, Copy, PartialEq)]
struct PackedCode {
    holes: [u8; 8],
    copies: [u8; 16],
}

impl PackedCode {
    fn new(code: Code) -> Self {
        let mut packed = Self { holes: [0; 8], copies: [0; 16] };
        for (hole, peg) in code.pegs().iter().enumerate() {
            packed.holes[hole] = peg.index() as u8;
            packed.copies[peg.index()] += 1;
        }
        packed
    }

    /// A number below 64 for each clue.
    fn clue(&self, other: &Self) -> usize {
        let misses: u8 = self.holes.iter().zip(other.holes).map(|(&one, other)| u8::from(one != other)).sum();
        let keys: u8 = self.copies.iter().zip(other.copies).map(|(&one, other)| one.min(other)).sum();
        usize::from(misses * 8 + keys)
    }
}

/// The guesses that the maximum-entropy rule takes over all the codes, preferring a possible code on a tie.
fn entropy_total(codes: &[PackedCode], guesses: &[PackedCode]) -> usize {
    if codes.len() <= 2 {
        return (1..=codes.len()).sum();
    }
    let weights: Vec<_> = (0..=codes.len()).map(|size| size as f64 * (size.max(1) as f64).log2()).collect();
    let mut best = (f64::MAX, &codes[0]);
    for guess in codes.iter().chain(guesses) {
        let mut sizes = [0_u16; 64];
        codes.iter().for_each(|code| sizes[code.clue(guess)] += 1);
        let weight: f64 =
            sizes.iter().filter(|&&size| size > 1).map(|&size| weights[usize::from(size)]).sum();
        if weight < best.0 - 1e-9 {
            best = (weight, guess);
        }
        if weight == 0.0 {
            break;
        }
    }
    let mut parts = vec![Vec::new(); 64];
    codes.iter().filter(|&code| code != best.1).for_each(|code| parts[code.clue(best.1)].push(*code));
    codes.len() + parts.iter().map(|part| entropy_total(part, guesses)).sum::<usize>()
}
