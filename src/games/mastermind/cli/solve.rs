//! `tui-games mastermind solve`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::RuleFlags;
use crate::arcade::{Progress, Settings, text};
use crate::games::mastermind::rules::{CodeError, GuessTurn, PegSet, RuleSet};
use crate::games::mastermind::settings::MastermindOptions;
use crate::games::mastermind::solver::{self, SolvedCodes, SolvedGame};
use crate::games::{Failure, Printout};

/// Print how the computer breaks one code, or every code; the rules are Normal unless flags say otherwise
#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("codes").args(["code", "all"]).required(true)))]
pub struct SolveArguments {
    /// The code, in letters or digits, such as RGBY
    code: Option<String>,
    /// Break every code that the rules allow
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    rules: RuleFlags,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct SolveReport {
    games: Vec<GameInLetters>,
    total: usize,
    worst: usize,
    optimal: bool,
}

#[derive(Serialize)]
struct GameInLetters {
    code: String,
    guesses: Vec<String>,
}

impl SolveArguments {
    pub fn run(self) -> Result<Printout, Failure> {
        // A script must get the same answer whatever its user's settings are.
        let MastermindOptions { rules, peg_set, .. } = self.rules.applied_to(&Settings::default())?;
        let progress = Progress::default();
        let solution = match &self.code {
            Some(typed) => {
                let code = peg_set.parse_code(typed, rules).map_err(|error| usage_error(typed, &error))?;
                solver::solve(rules, code, &progress).map_err(|error| Failure::Failed(error.to_string()))?
            }
            None => solver::solve_all(rules, &progress).map_err(Failure::usage)?,
        };
        Ok(match &solution.games[..] {
            _ if self.json => Printout::json(&SolveReport::new(&solution, peg_set)),
            [game] => Printout::text(one_game(game, rules, peg_set)),
            _ => Printout::text(every_game(&solution, rules, peg_set)),
        })
    }
}

impl SolveReport {
    fn new(solution: &SolvedCodes, peg_set: PegSet) -> Self {
        let games = solution.games.iter().map(|game| GameInLetters::new(game, peg_set)).collect();
        Self { games, total: solution.total(), worst: solution.worst(), optimal: solution.optimal }
    }
}

impl GameInLetters {
    fn new(game: &SolvedGame, peg_set: PegSet) -> Self {
        let guesses = game.guesses.iter().map(|&guess| peg_set.spell(guess)).collect();
        Self { code: peg_set.spell(game.code), guesses }
    }
}

fn usage_error(typed: &str, error: &CodeError) -> Failure {
    let flag = match error {
        CodeError::Length { .. } => "--length",
        CodeError::UnknownKey { key: '_', .. } => "--blanks",
        CodeError::UnknownKey { .. } | CodeError::UnusedPeg => "--colours",
        CodeError::Repeat => "--repeats",
    };
    Failure::usage(format_args!("cannot solve {}: {error} (see {flag})", text::excerpt(typed)))
}

/// A line for each guess, with its clue and the codes that it leaves.
fn one_game(game: &SolvedGame, rules: RuleSet, peg_set: PegSet) -> String {
    let turns: Vec<GuessTurn> = game.turns().collect();
    let line = |(turn, number): (&GuessTurn, usize)| {
        let result = if turn.wins() {
            format!("broken in {}", text::count(number, "guess"))
        } else {
            format!("{} left", text::count(solver::codes_left(rules, &turns[..number]), "code"))
        };
        format!("{number:>2}  {}: {:<8}  {result}\n", peg_set.spell(turn.guess), turn.clue)
    };
    format!("{rules}\n") + &turns.iter().zip(1..).map(line).collect::<String>()
}

/// A line for each code, and then how many codes took each number of guesses.
fn every_game(solution: &SolvedCodes, rules: RuleSet, peg_set: PegSet) -> String {
    let mut spread = BTreeMap::<usize, usize>::new();
    let mut lines = Vec::new();
    for GameInLetters { code, guesses } in solution.games.iter().map(|game| GameInLetters::new(game, peg_set))
    {
        *spread.entry(guesses.len()).or_default() += 1;
        lines.push(format!("{code}: {}", guesses.join(" ")));
    }
    lines.push(format!("\n{rules}"));
    for (guesses, codes) in spread {
        lines.push(format!("{:>10}: {}", text::count(guesses, "guess"), text::count(codes, "code")));
    }
    let proof = if solution.optimal { "proved optimal" } else { "not proved optimal" };
    let (total, average, worst) = (solution.total(), solution.average(), solution.worst());
    lines.push(format!("Total {total}, average {average:.3}, worst {worst}; {proof}\n"));
    lines.join("\n")
}
