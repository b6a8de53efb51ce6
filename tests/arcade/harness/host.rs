//! A headless host, and what its guests do in every test.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use super::ssh::{Connection, Guest};
use super::{ENTER, Home, click_report};

pub const CODE: &str = "sesame";

/// It is killed when it is dropped.
pub struct Host {
    pub child: Child,
    pub port: u16,
    /// The lines that it printed at its start.
    pub announcement: Vec<String>,
}

impl Host {
    /// With [`CODE`] as its code.
    pub fn start(home: &Home, arguments: &str) -> Self {
        Self::start_with(home, &format!("--code {CODE} {arguments}"))
    }

    pub fn start_with(home: &Home, arguments: &str) -> Self {
        let mut command = home.command(&format!("host --headless --listen 127.0.0.1:0 {arguments}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let announcement: Vec<String> = lines.take(4).collect();
        let port = announcement[0].strip_prefix("Listening on 127.0.0.1:").unwrap().parse().unwrap();
        Self { child, port, announcement }
    }

    pub fn join(&self, name: &str) -> Guest {
        join(self.port, name)
    }

    /// Comes back with a rejoin word after the code, and goes to the game.
    pub fn rejoin(&self, name: &str, word: &str) -> Guest {
        let mut guest = Connection::logged_in(self.port, name, &format!("{CODE} {word}")).shell(80, 24);
        guest.wait_for("Enter Return").types(ENTER);
        guest
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub fn join(port: u16, name: &str) -> Guest {
    let mut guest = Connection::logged_in(port, name, CODE).shell(80, 24);
    guest.wait_for("Lobby");
    guest
}

impl Guest {
    /// Clicks the first place that shows a text.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.wait_for(text).screen();
        let place = |(line, y): (&str, u16)| Some((line[..line.find(text)?].chars().count() as u16 + 1, y));
        self.types(&click_report(screen.lines().zip(0..).find_map(place).unwrap()))
    }

    pub fn rejoin_word(&mut self) -> String {
        self.wait_for("Rejoin word: ").screen().split_once("Rejoin word: ").unwrap().1[..8].to_owned()
    }

    /// Sets up the kind of game that is so many rows below the first, with some keys, and opens it.
    pub fn open_game(&mut self, rows_down: usize, keys: &str) -> &mut Self {
        self.wait_for("Enter Set up").types(&"j".repeat(rows_down)).types(ENTER).wait_for("Open the game");
        self.types(keys).types(ENTER).wait_for("Players")
    }
}

/// Waits until the host's one saved game on the disk passes a test.
pub fn wait_until_saved(home: &Home, test: impl Fn(&serde_json::Value) -> bool) {
    wait_for_file("a save", || {
        let files = std::fs::read_dir(home.data().join("host/saves")).into_iter().flatten().flatten();
        let saves = files.filter(|file| file.path().extension().is_some_and(|extension| extension == "json"));
        let mut states =
            saves.filter_map(|file| serde_json::from_slice(&std::fs::read(file.path()).ok()?).ok());
        states.any(|save: serde_json::Value| test(&save["state"]))
    });
}

/// Waits for the one hosted result, and gives each seat as its name and its placing.
pub fn hosted_result(home: &Home) -> Vec<String> {
    let results =
        || serde_json::from_str::<Vec<serde_json::Value>>(&home.output("scores --hosted --json")).unwrap();
    wait_for_file("a result", || !results().is_empty());
    let [result] = &results()[..] else { panic!("there is more than one result") };
    let seat = |seat: &serde_json::Value| format!("{} {}", seat["name"], seat["placing"]).replace('"', "");
    result["seats"].as_array().unwrap().iter().map(seat).collect()
}

fn wait_for_file(what: &str, is_there: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(300);
    while !is_there() {
        assert!(Instant::now() < deadline, "{what} never reached the disk");
        std::thread::sleep(Duration::from_millis(5));
    }
}
