//! How much a host lets its guests do. `docs/friends.md` lists the same figures.

use std::time::Duration;

use ratatui::layout::Size;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub guests: usize,
    /// Beyond this, the oldest that has not reached the lobby makes way.
    pub connections: usize,
    /// Connections from one address that have not reached the lobby.
    pub logins_from_one_address: usize,
    /// From connecting to asking for a shell.
    pub login_time: Duration,
    /// From one address. Wrong rejoin words count too.
    pub wrong_codes_a_minute: usize,
    /// A guest who is silent is asked for a sign of life this often, and dropped after missing two.
    pub keepalive: Duration,
    /// A larger window is used only in part.
    pub window: Size,
    /// Whatever a connection sends beyond this waits. Two seconds' worth may come at once.
    pub bytes_a_second: u32,
    /// The same for keys and mouse reports.
    pub events_a_second: u32,
    /// The rest of a longer paste is dropped.
    pub paste_bytes: usize,
    /// A guest who takes no output for this long is dropped. Until then, no further frames are drawn.
    pub output_wait: Duration,
    /// Unfinished games in all.
    pub games: usize,
    /// The unfinished games in which one guest has a seat.
    pub games_a_guest: usize,
    /// The unfinished games opened from one address, whatever names its guests take.
    pub games_from_one_address: usize,
    /// The games that one guest may set up in a minute, each of which may generate a board.
    pub boards_a_minute: usize,
    /// The same for all guests together, whatever names they take.
    pub all_boards_a_minute: usize,
    /// What the games that one guest has started may take of the disk, until the host restarts.
    pub stored_bytes: usize,
    /// The same for all guests together.
    pub all_stored_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            guests: 40,
            connections: 200,
            logins_from_one_address: 40,
            login_time: Duration::from_secs(120),
            wrong_codes_a_minute: 10,
            keepalive: Duration::from_secs(20),
            window: Size::new(320, 100),
            bytes_a_second: 32 << 10,
            events_a_second: 200,
            paste_bytes: 4 << 10,
            output_wait: Duration::from_secs(30),
            games: 24,
            games_a_guest: 3,
            games_from_one_address: 12,
            boards_a_minute: 6,
            all_boards_a_minute: 60,
            stored_bytes: 1 << 20,
            all_stored_bytes: 64 << 20,
        }
    }
}
