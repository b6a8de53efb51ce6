//! How long Prospector keeps a click waiting, and how a simulated player fares in Classic.

#[path = "../src/games/coins/session/tests/simulated_player.rs"]
mod simulated_player;

use std::hint::black_box;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tui_games::arcade::{Choice, Dice, Difficulty, GameMeta, Origin, Outcome, Seed, Session};
use tui_games::games::coins::rules::{
    CoinGame, CoinMode, CountRange, Move, RuleNumbers, RuleSet, Square, SquareSet, SquareView,
};

const BOARDS: u64 = 5_000;
const GAMES: u64 = 20_000;

fn main() {
    let hard = RuleSet::preset(CoinMode::Prospector, Difficulty::Hard);
    let densest =
        RuleNumbers { pits: CountRange::exactly(*CoinMode::Prospector.pits().end()), ..hard.numbers() };
    let densest = RuleSet::custom(CoinMode::Prospector, densest).expect("the most pits allowed are allowed");

    println!(
        "{:<32}{:>10}{:>10}{:>10}",
        format!("Prospector, {BOARDS} boards (ms)"),
        "median",
        "99%",
        "worst"
    );
    let presets = Difficulty::ALL.iter().map(|difficulty| RuleSet::preset(CoinMode::Prospector, *difficulty));
    for rules in presets.chain([densest]) {
        let name = format!("Deal, {} ({} pits)", rules.level().label(), rules.numbers().pits);
        percentiles(&name, first_clicks(rules));
    }
    percentiles("Proof after a pit, Hard", pit_clicks(hard));

    println!("\n{:<32}{:>14}{:>16}", format!("Classic, {GAMES} games"), "clock's end", "median coins");
    for difficulty in Difficulty::ALL {
        survival(RuleSet::preset(CoinMode::Classic, *difficulty));
    }
}

/// A game as it is when nobody chose its seed, so that it is dealt around the first click.
fn start(rules: RuleSet, seed: u64) -> Session<CoinGame> {
    let meta = GameMeta::new(Seed(seed), Origin::Random, Timestamp::UNIX_EPOCH);
    Session::new(meta, CoinGame::new(rules, meta.seed, meta.origin))
}

fn timed_click(session: &mut Session<CoinGame>, dice: &mut Dice) -> Duration {
    let square =
        Square::new(dice.below(Square::SIDE), dice.below(Square::SIDE)).expect("the square is on the board");
    let began = Instant::now();
    black_box(session.play(Move::Click(square)).is_ok());
    began.elapsed()
}

fn first_clicks(rules: RuleSet) -> Vec<Duration> {
    let mut dice = Dice::new(Seed(0));
    (0..BOARDS).map(|seed| timed_click(&mut start(rules, seed), &mut dice)).collect()
}

/// The times of the clicks that hit a pit, for a player who clicks at random.
fn pit_clicks(rules: RuleSet) -> Vec<Duration> {
    let (mut dice, mut times) = (Dice::new(Seed(0)), Vec::new());
    for mut session in (0..BOARDS).map(|seed| start(rules, seed)) {
        while session.game().outcome().is_none() {
            let pits_hit = session.game().pits_hit();
            let time = timed_click(&mut session, &mut dice);
            times.extend((session.game().pits_hit() > pits_hit).then_some(time));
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

/// Prints how often the simulated player reaches the clock's end, and with how many coins.
fn survival(rules: RuleSet) {
    let (mut survivors, mut scores) = (0, Vec::new());
    for mut session in (0..GAMES).map(|seed| start(rules, seed)) {
        simulated_player::play_to_the_end(&mut session);
        survivors += u32::from(session.game().outcome() == Some(Outcome::Won));
        scores.push(session.game().coins());
    }
    scores.sort_unstable();
    let percent = 100.0 * f64::from(survivors) / GAMES as f64;
    println!("{:<32}{percent:>13.1}%{:>16}", rules.label(), scores[scores.len() / 2]);
}
