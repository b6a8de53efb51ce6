//! How the table game's computers fare against each other and against a person who only waits to score,
//! how long they think, and how long a game takes.
//!
//! `cargo bench --bench table -- GAMES` plays another number of games than 300 for each main pairing.
//! Hidden letters gets a fifth as many, and the largest board a tenth.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tui_games::arcade::Difficulty::{self, Easy, Hard, Normal};
use tui_games::arcade::{Choice, Dice, Progress, Rules, Seed};
use tui_games::games::crosswords::generator::{Effort, generate};
use tui_games::games::crosswords::model::{Answer, Board, Direction, Letter, Placement, Position, Size};
use tui_games::games::crosswords::table::rules::{
    LetterMode, Move, Play, TableGame, TablePlayer, TableSetup,
};

const PACKS: [&str; 3] = [
    include_str!("../assets/packs/animals.txt"),
    include_str!("../assets/packs/food.txt"),
    include_str!("../assets/packs/travel.txt"),
];

fn main() {
    let games = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(300);
    let boards: Vec<Arc<Board>> = (0..9).map(|seed| generated(PACKS[seed % 3], 12, seed)).collect();
    let large = generated(&PACKS.concat(), 26, 0);
    println!("{:<36}   won  lost  tied  of decided  median play  99th centile", "Two computers");
    for (mode, games) in [(LetterMode::Open, games), (LetterMode::HiddenLetters, games / 5)] {
        for levels in [[Hard, Easy], [Hard, Normal], [Normal, Easy]] {
            duel(&boards, levels, mode, games);
        }
    }
    duel(std::slice::from_ref(&large), [Hard, Normal], LetterMode::Open, games / 10);
    println!("\n{:<36}   won  lost  tied  of decided  plays a game", "Passing unless one can score");
    let small: Vec<Arc<Board>> = (0..9).map(|seed| generated(PACKS[seed % 3], 7, seed)).collect();
    for boards in [&boards, &small] {
        Difficulty::ALL.iter().for_each(|level| wait_against(boards, *level, games));
    }
    println!("\n{:<36} words  median play  99th centile", "Four hard computers on 26x26");
    for (name, board) in [("generated", large), ("every cell lettered", solid())] {
        let mut times = Vec::new();
        let setup = TableSetup::new(vec![TablePlayer::Computer(Hard); 4]);
        play_out(
            TableGame::new(board.clone(), setup, Seed(0)).expect("the board is large"),
            Hard,
            &mut times,
        );
        println!("{name:<36} {:>5} {}", board.words().len(), centiles(times));
    }
}

/// Plays two levels against each other with seats alternated, and times the first.
fn duel(boards: &[Arc<Board>], levels: [Difficulty; 2], mode: LetterMode, games: usize) {
    let (mut wins, mut times) = ([0; 2], Vec::new());
    for round in 0..games {
        let players = [round, round + 1].map(|seat| TablePlayer::Computer(levels[seat % 2]));
        let setup = TableSetup { mode, ..TableSetup::new(players.to_vec()) };
        let game = TableGame::new(boards[round % boards.len()].clone(), setup, Seed(round as u64));
        if let [seat] = play_out(game.expect("the board is large"), levels[0], &mut times).winners()[..] {
            wins[(seat + round) % 2] += 1;
        }
    }
    let [first, second] = levels.map(Choice::label);
    let pairing = format!("{first} v {second}, {}, {}", boards[0].size(), mode.name());
    println!("{pairing:<36} {} {}", tally(wins, games), centiles(times));
}

/// Plays [`waiting_play`] against a computer, with seats alternated.
fn wait_against(boards: &[Arc<Board>], level: Difficulty, games: usize) {
    let (mut wins, mut plays) = ([0; 2], 0);
    for round in 0..games {
        let mut players = vec![TablePlayer::Person(None), TablePlayer::Computer(level)];
        players.rotate_left(round % 2);
        let board = boards[round % boards.len()].clone();
        let mut game =
            TableGame::new(board, TableSetup::new(players), Seed(round as u64)).expect("it is large");
        loop {
            game = play_out(game, level, &mut Vec::new());
            let Some(seat) = game.person_to_move() else { break };
            game.play(Move::Play { seat, play: waiting_play(&game, seat) }).expect("the play is allowed");
        }
        plays += game.plays() as usize;
        if let [seat] = game.winners()[..] {
            wins[(seat + round) % 2] += 1;
        }
    }
    let pairing = format!("against {}, {}", level.label(), boards[0].size());
    println!("{pairing:<36} {} {:>13}", tally(wins, games), plays / games.max(1));
}

/// Takes any word that this turn can finish, and otherwise passes. When it must insert, it picks the cell
/// that leaves its words furthest from done.
fn waiting_play(game: &TableGame, seat: usize) -> Play {
    let (board, playable) = (game.board(), game.playable());
    let can_finish = |word: usize| {
        let gaps = board.words()[word].cells().filter(|at| game.laid_by(*at).is_none());
        let needed: Vec<Letter> = gaps.filter_map(|at| board.letter(at)).collect();
        let copies = |tiles: &[Letter], tile: &Letter| tiles.iter().filter(|other| *other == tile).count();
        needed.len() <= usize::from(3 - game.turn().play)
            && needed.iter().all(|tile| copies(&needed, tile) <= copies(game.hand(seat), tile))
    };
    let within_reach = game.unfinished_words().into_iter().filter(|word| can_finish(*word));
    let scoring = within_reach.min_by_key(|word| game.gaps(*word)).and_then(|word| game.next_in(word));
    let safest = playable.into_iter().max_by_key(|at| board.words_at(*at).map(|word| game.gaps(word)).min());
    scoring.or(game.duty().and(safest)).map_or(Play::Pass, |at| Play::Insert { at, tile: None })
}

fn tally([won, lost]: [usize; 2], games: usize) -> String {
    let share = 100.0 * won as f64 / (won + lost).max(1) as f64;
    format!("{won:>5} {lost:>5} {:>5} {share:>10.1}%", games - won - lost)
}

fn play_out(mut game: TableGame, timed: Difficulty, times: &mut Vec<Duration>) -> TableGame {
    loop {
        let start = Instant::now();
        let Some(search) = game.computer_search() else { return game };
        let play = search(&Progress::default()).expect("the search is not cancelled");
        if game.player().level() == Some(timed) {
            times.push(start.elapsed());
        }
        game.play(play).expect("computers play by the rules");
    }
}

fn centiles(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let centile = |centile: usize| times.get(times.len() * centile / 100).map_or(0.0, Duration::as_secs_f64);
    format!("{:>9.2} ms {:>10.2} ms", centile(50) * 1e3, centile(99) * 1e3)
}

/// A board from a pack's words. Computers never read a clue, so any will do.
fn generated(pack: &str, side: u8, seed: usize) -> Arc<Board> {
    let words: Vec<Answer> = pack.lines().filter_map(|line| line.split_once('\t')?.0.parse().ok()).collect();
    let size = Some(Size::square(side));
    let mut board = generate(&words, size, Effort::Quick, Seed(seed as u64), &Progress::default());
    (0..board.words().len()).for_each(|word| board.set_clue(word, Some("A clue".into())));
    Arc::new(board)
}

/// Random letters in every cell, each in a short word across and a short word down.
fn solid() -> Arc<Board> {
    let (size, mut dice) = (Size::square(26), Dice::new(Seed(0)));
    let alphabet: Vec<Letter> = ('A'..='Z').filter_map(Letter::new).collect();
    let letters: Vec<Letter> = size.positions().map(|_| alphabet[dice.below(alphabet.len())]).collect();
    let word = |start: Position, direction| {
        let cells = (0..4).filter_map(|steps| size.index(start.step(direction, steps)?));
        Some(Placement::new(start, direction, Answer::new(cells.map(|cell| letters[cell]))?))
    };
    let across =
        size.positions().filter(|at| at.column % 4 == 0).filter_map(|at| word(at, Direction::Across));
    let down = size.positions().filter(|at| at.row % 4 == 0).filter_map(|at| word(at, Direction::Down));
    Arc::new(Board::with_words(size, across.chain(down)).expect("the words agree"))
}
