//! Hosting without a screen.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;

use crate::lobby::Lobby;

/// Calls `started`, and then passes on the lobby's news and warnings until SIGINT or SIGTERM. Where there
/// are no signals, only the end of the process stops it.
///
/// Whoever else has news wakes it by unparking this thread.
pub fn report_until_stopped(
    lobby: &Lobby,
    started: impl FnOnce(),
    report: impl Fn(String),
) -> io::Result<()> {
    let (is_stopped, reader) = (Arc::new(AtomicBool::new(false)), thread::current());
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGINT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
        let (is_stopped, reader) = (Arc::clone(&is_stopped), reader.clone());
        thread::spawn(move || {
            signals.forever().next();
            is_stopped.store(true, SeqCst);
            reader.unpark();
        });
    }
    lobby.report_to(Arc::new(move || reader.unpark()));
    started();
    while !is_stopped.load(SeqCst) {
        let warnings = lobby.take_warnings().into_iter().map(|warning| warning.to_string());
        warnings.chain(lobby.take_news()).for_each(&report);
        thread::park();
    }
    Ok(())
}
