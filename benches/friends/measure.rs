//! The evening that is measured: four tables and four full-size crosswords, with four guests at each.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::harness::host::{CODE, Host};
use crate::harness::ssh::{Connection, Guest};
use crate::harness::{ENTER, Home, RIGHT};

const GAMES: usize = 8;
const SEATS: usize = 4;
const ROUNDS: usize = 100;
/// Between one game's move and the next game's, so each has one every 0.4 s.
const MOVE_TIME: Duration = Duration::from_millis(50);
/// Longer than the time between two keepalives, so that those are counted.
const IDLE_TIME: Duration = Duration::from_secs(25);
/// The table's board has this many cells a side, and a word of As in every other row.
const SIDE: u8 = 15;

struct Game {
    guests: Vec<Guest>,
    is_table: bool,
    moves: usize,
    /// The seat that has stopped reading.
    stalled: Option<usize>,
}

impl Game {
    fn start(host: &Host, number: usize, (columns, rows): (u16, u16)) -> Self {
        let join =
            |seat| Connection::logged_in(host.port, &format!("g{number}s{seat}"), CODE).shell(columns, rows);
        let (mut guests, is_table): (Vec<Guest>, _) =
            ((0..SEATS).map(join).collect(), number.is_multiple_of(2));
        let (kind, keys) = if is_table { ("kkk", "") } else { ("kk", RIGHT) };
        guests[0].wait_for("Lobby").types("\x1b[F").types(kind).types(ENTER).wait_for("Open the game");
        guests[0].types(keys).types(ENTER).wait_for("Players");
        for seat in 1..SEATS {
            guests[seat].click(&format!("· g{number}s0")).wait_for("Players");
            guests[0].wait_for(&format!("• g{number}s{seat}"));
        }
        guests[0].types(ENTER);
        guests.iter_mut().for_each(|guest| _ = guest.wait_for("Esc Menu"));
        Self { guests, is_table, moves: 0, stalled: None }
    }

    /// Who moves next, and with which keys. Any tile fits the table's board, so each play is an insert.
    fn next_move(&self) -> (usize, String) {
        let (row, column) =
            (2 * (self.moves / usize::from(SIDE)) as u8, (self.moves % usize::from(SIDE)) as u8);
        match self.is_table {
            true => {
                (self.moves / 2 % SEATS, format!("{}{}\r", char::from(b'A' + row), char::from(b'a' + column)))
            }
            false => (self.moves % (SEATS - 1), format!("{}\t", char::from(b'a' + (self.moves % 26) as u8))),
        }
    }

    /// Makes a move, and gives how long it took to show on each of the other screens.
    fn play(&mut self) -> Vec<Duration> {
        let before: Vec<String> = self.guests.iter_mut().map(|guest| guest.catch_up().screen()).collect();
        let ((mover, keys), stalled, sent) = (self.next_move(), self.stalled, Instant::now());
        self.guests[mover].types(&keys);
        self.moves += 1;
        // The frames are timed as they come. Reading them waits, so as not to compete with the host.
        sleep(MOVE_TIME);
        let others = self.guests.iter_mut().zip(before).enumerate();
        let others = others.filter(|(seat, _)| *seat != mover && Some(*seat) != stalled);
        others
            .map(|(_, (guest, before))| guest.wait_until("the move", |screen| screen != before) - sent)
            .collect()
    }

    /// The last seat reads nothing more, and asks for whole frames until its output is stuck.
    fn stall(&mut self) {
        let guest = self.guests.last_mut().unwrap();
        guest.stop_reading();
        for step in 0..40 {
            guest.resize(160 + step % 2, 48);
            sleep(Duration::from_millis(20));
        }
        self.stalled = Some(SEATS - 1);
    }
}

/// The sum of a figure over all threads of the host.
fn of_threads(host: &Host, file: &str, figure: impl Fn(&str) -> Option<f64>) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", host.child.id())).unwrap();
    threads.filter_map(|thread| figure(&fs::read_to_string(thread.ok()?.path().join(file)).ok()?)).sum()
}

fn cpu_milliseconds(host: &Host) -> f64 {
    of_threads(host, "schedstat", |text| text.split(' ').next()?.parse().ok()) / 1e6
}

fn resident_mib(host: &Host) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", host.child.id())).unwrap();
    let kib =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse().ok());
    kib.map(|kib: f64| kib / 1024.0).unwrap()
}

fn print_row(size: (u16, u16), has_stall: bool) {
    let home = Home::new();
    let words = (0..SIDE)
        .step_by(2)
        .map(|row| format!("{}a H {}\n", char::from(b'A' + row), "A".repeat(SIDE.into())));
    home.write("board.txt", format!("{SIDE} x {SIDE}\n{}", words.collect::<String>()));
    let host = Host::start(&home, "--board board.txt");
    let empty = resident_mib(&host);
    let mut games: Vec<Game> = (0..GAMES).map(|number| Game::start(&host, number, size)).collect();
    // A stalled guest is dropped after 30 s, so one is stalled in each half of the run.
    let (mut times, mut memory) = (Vec::new(), 0f64);
    for round in 0..ROUNDS {
        if has_stall && round % (ROUNDS / 2) == 0 {
            games[1 + 2 * (round / (ROUNDS / 2))].stall();
        }
        times.extend(games.iter_mut().flat_map(Game::play));
        memory = memory.max((resident_mib(&host) - empty) / (GAMES * SEATS) as f64);
    }
    times.sort();
    let centile = |centile: usize| times[(times.len() - 1) * centile / 100].as_secs_f64() * 1e3;
    sleep(Duration::from_secs(2));
    // Only threads that live through the wait are counted, so a guest who is to be dropped goes first.
    if has_stall {
        games[3].guests[0].wait_for("(away)");
        games[5].stall();
    }
    let before = cpu_milliseconds(&host);
    sleep(IDLE_TIME);
    let idle = (cpu_milliseconds(&host) - before) / IDLE_TIME.as_secs_f64();
    println!(
        "| {}x{} | {} | {:.1} | {:.1} | {:.1} | {memory:.2} | {idle:.2} |",
        size.0,
        size.1,
        if has_stall { "yes" } else { "no" },
        centile(50),
        centile(99),
        centile(100),
    );
}

pub fn print_table() {
    println!(
        "| Window | One stalled | Median ms | 99th centile ms | Most ms | MiB a guest | Idle CPU, ms/s |"
    );
    println!("|---|---|---|---|---|---|---|");
    for size in [(80, 24), (160, 48)] {
        for has_stall in [false, true] {
            print_row(size, has_stall);
        }
    }
}
