//! How long Prospector keeps a click waiting, and how a simulated player fares in Classic.

#[path = "../src/games/coins/rules/tests/racer.rs"]
mod racer;

use std::hint::black_box;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tui_games::arcade::{Choice, Dice, Difficulty, GameMeta, Origin, Outcome, Seed};
use tui_games::games::coins::rules::{Cell, Cells, CoinGame, Mode, Odds, RuleSet, Span, Tile};

const BOARDS: u64 = 5_000;
const RACES: u64 = 20_000;

fn main() {
    let hard = RuleSet::preset(Mode::Prospector, Difficulty::Hard);
    let densest = Odds { pits: Span::exactly(*Mode::Prospector.pits().end()), ..hard.odds() };
    let densest = RuleSet::custom(Mode::Prospector, densest).expect("the most pits allowed are allowed");

    println!(
        "{:<32}{:>10}{:>10}{:>10}",
        format!("Prospector, {BOARDS} boards (ms)"),
        "median",
        "99%",
        "worst"
    );
    let presets = Difficulty::ALL.iter().map(|difficulty| RuleSet::preset(Mode::Prospector, *difficulty));
    for rules in presets.chain([densest]) {
        let name = format!("Deal, {} ({} pits)", rules.level().label(), rules.odds().pits);
        percentiles(&name, first_clicks(rules));
    }
    percentiles("Proof after a pit, Hard", falls(hard));

    println!("\n{:<32}{:>14}{:>16}", format!("Classic, {RACES} games"), "clock's end", "median coins");
    for difficulty in Difficulty::ALL {
        races(RuleSet::preset(Mode::Classic, *difficulty));
    }
}

/// A game as it is when nobody chose its seed, so that it is dealt around the first click.
fn game(rules: RuleSet, seed: u64) -> CoinGame {
    CoinGame::new(rules, GameMeta::new(Seed(seed), Origin::Random, Timestamp::UNIX_EPOCH))
}

fn timed_click(game: &mut CoinGame, dice: &mut Dice) -> Duration {
    let cell = Cell::new(dice.below(Cell::SIDE), dice.below(Cell::SIDE)).expect("the cell is on the board");
    let began = Instant::now();
    black_box(game.click(cell).is_ok());
    began.elapsed()
}

fn first_clicks(rules: RuleSet) -> Vec<Duration> {
    let mut dice = Dice::new(Seed(0));
    (0..BOARDS).map(|seed| timed_click(&mut game(rules, seed), &mut dice)).collect()
}

/// The times of the clicks that hit a pit, for a player who clicks at random.
fn falls(rules: RuleSet) -> Vec<Duration> {
    let (mut dice, mut times) = (Dice::new(Seed(0)), Vec::new());
    for mut game in (0..BOARDS).map(|seed| game(rules, seed)) {
        while !game.is_over() {
            let pits_hit = game.pits_hit();
            let time = timed_click(&mut game, &mut dice);
            times.extend((game.pits_hit() > pits_hit).then_some(time));
        }
    }
    times
}

fn percentiles(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, high, worst] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
    println!("{name:<32}{median:>10.3}{high:>10.3}{worst:>10.3}");
}

fn races(rules: RuleSet) {
    let (mut survivors, mut scores) = (0, Vec::new());
    for mut game in (0..RACES).map(|seed| game(rules, seed)) {
        survivors += u32::from(racer::race(&mut game));
        scores.push(game.coins());
    }
    scores.sort_unstable();
    let percent = 100.0 * f64::from(survivors) / RACES as f64;
    println!("{:<32}{percent:>13.1}%{:>16}", rules.label(), scores[scores.len() / 2]);
}
