//! How long Prospector keeps a click waiting, and how simulated players fare in Classic and Expedition.

#[path = "../src/games/coins/session/tests/simulated_player.rs"]
mod simulated_player;
#[path = "../src/games/coins/session/tests/simulated_prospector.rs"]
mod simulated_prospector;

use std::hint::black_box;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use simulated_prospector::Prospector;
use tui_games::arcade::{Choice, Dice, Difficulty, GameMeta, Origin, Seed, Session};
use tui_games::games::coins::rules::{
    CoinGame, CoinMode, CountRange, Find, Move, RuleNumbers, RuleSet, Square, SquareSet, SquareView,
};

const BOARDS: u64 = 5_000;
const GAMES: u64 = 20_000;
const RUNS: u64 = 1_000;
/// The runs whose every choice is examined, and how often each find on offer is played out.
const EXAMINED_RUNS: u64 = 200;
const PLAY_OUTS: u64 = 8;
const BOLD: Prospector = Prospector { readings_per_slip: 10, is_bold: true, ..Prospector::ORDINARY };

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

    println!(
        "\n{:<32}{:>16}{:>18}{:>14}{:>8}{:>14}",
        format!("Expedition, {RUNS} runs"),
        "seconds",
        "coins",
        "of median",
        "board",
        "clock's end"
    );
    let at_speed = |speed| Prospector { speed, ..Prospector::ORDINARY };
    for difficulty in Difficulty::ALL {
        let rules = RuleSet::preset(CoinMode::Expedition, *difficulty);
        for (name, player) in [("ordinary", at_speed(1)), ("twice as quick", at_speed(2)), ("bold", BOLD)] {
            expeditions(&format!("{}, {name}", rules.label()), rules, player);
        }
    }

    println!("\n{:<32}{:>22}{:>22}", "Finds: best of three, and coins", "ordinary", "bold");
    let merits = [Prospector::ORDINARY, BOLD].map(merits_of_finds);
    for find in Find::ALL {
        let [ordinary, bold] = merits.each_ref().map(|merits| merits[find.index()].to_string());
        println!("{:<32}{ordinary:>22}{bold:>22}", find.label());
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
        survivors += u32::from(session.game().lives() > 0);
        scores.push(session.game().coins());
    }
    scores.sort_unstable();
    let percent = 100.0 * f64::from(survivors) / GAMES as f64;
    println!("{:<32}{percent:>13.1}%{:>16}", rules.label(), scores[scores.len() / 2]);
}

/// Prints the quartiles of a player's times and scores, and the median of the boards reached.
fn expeditions(name: &str, rules: RuleSet, player: Prospector) {
    let mut runs: Vec<_> = (0..RUNS).map(|seed| start(rules, seed)).collect();
    let mut dice = Dice::new(Seed(0));
    runs.iter_mut().for_each(|run| player.play_to_the_end(run, &mut dice));
    let quartiles = |figure: fn(&Session<CoinGame>) -> u32| {
        let mut figures: Vec<u32> = runs.iter().map(figure).collect();
        figures.sort_unstable();
        [1, 2, 3].map(|quarter| figures[figures.len() * quarter / 4])
    };
    let (seconds, coins) =
        (quartiles(|run| run.elapsed().as_secs() as u32), quartiles(|run| run.game().coins()));
    let [low, _, high] = coins.map(|quartile| 100.0 * (f64::from(quartile) / f64::from(coins[1]) - 1.0));
    let (spread, depth) = (format!("{low:+.0}% {high:+.0}%"), quartiles(|run| run.game().depth())[1]);
    let survivors = 100 * runs.iter().filter(|run| run.game().lives() > 0).count() / runs.len();
    let [seconds, coins] = [seconds, coins].map(|[low, median, high]| format!("{low} {median} {high}"));
    println!("{name:<32}{seconds:>16}{coins:>18}{spread:>14}{depth:>8}{survivors:>13}%");
}

/// How a find did when it was on offer.
#[derive(Clone, Copy, Default)]
struct Merit {
    offers: u32,
    times_best: u32,
    /// The sum of its final scores above the mean of the three on offer.
    lead: f64,
}

impl std::fmt::Display for Merit {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [best, lead] =
            [f64::from(100 * self.times_best), self.lead].map(|sum| sum / f64::from(self.offers));
        write!(formatter, "{best:.0}% of {:>3} {lead:>+6.1}", self.offers)
    }
}

/// At each choice of some Normal runs, takes each find in turn and plays the rest of the run several times.
fn merits_of_finds(player: Prospector) -> Vec<Merit> {
    let rules = RuleSet::preset(CoinMode::Expedition, Difficulty::Normal);
    let (mut merits, mut dice) = (vec![Merit::default(); Find::ALL.len()], Dice::new(Seed(0)));
    for mut run in (0..EXAMINED_RUNS).map(|seed| start(rules, seed)) {
        while let Some(offer) = player.play_to_the_choice(&mut run, &mut dice) {
            let branches = offer.map(|find| {
                let mut branch = run.clone();
                branch.play(Move::Take(find)).expect("the find is on offer");
                branch
            });
            let scores = branches.each_ref().map(|branch| mean_score(branch, player, &mut dice));
            for (find, score) in offer.into_iter().zip(scores) {
                let merit = &mut merits[find.index()];
                merit.offers += 1;
                merit.times_best += u32::from(scores.iter().all(|other| score >= *other));
                merit.lead += score - scores.iter().sum::<f64>() / scores.len() as f64;
            }
            run = branches[dice.below(branches.len())].clone();
        }
    }
    merits
}

fn mean_score(run: &Session<CoinGame>, player: Prospector, dice: &mut Dice) -> f64 {
    let score = |_| {
        let mut run = run.clone();
        player.play_to_the_end(&mut run, dice);
        f64::from(run.game().coins())
    };
    (0..PLAY_OUTS).map(score).sum::<f64>() / PLAY_OUTS as f64
}
