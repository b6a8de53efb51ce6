//! Signals, hang-ups and job control on Unix.

use std::time::Duration;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::{process, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::queue::{EventSender, LoopEvent};
use crate::ui::Event;

/// Starts the threads that report signals and the loss of the terminal. Nobody waits for their end.
pub fn watch(sender: &EventSender) -> io::Result<()> {
    let signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGTSTP, SIGCONT])?;
    let (for_signals, for_hang_up) = (sender.clone(), sender.clone());
    thread::spawn(move || report_signals(signals, &for_signals));
    thread::spawn(move || report_hang_up(&for_hang_up));
    Ok(())
}

fn report_signals(mut signals: Signals, sender: &EventSender) {
    for signal in &mut signals {
        match signal {
            // crossterm reports this too, but not while it waits for the rest of a sequence.
            SIGWINCH => sender.send(LoopEvent::Resized),
            SIGTSTP => sender.send(LoopEvent::StopRequested),
            SIGCONT if is_in_background() => report_continued_later(sender.clone()),
            SIGCONT => sender.send(LoopEvent::Continued),
            _ => sender.send(Event::Quit),
        }
    }
}

/// A shell ends a stopped job with SIGTERM and SIGCONT, which may be seen in either order. SIGTERM must
/// count first, because setting the terminal's modes from the background stops the job again.
fn report_continued_later(sender: EventSender) {
    thread::spawn(move || {
        thread::sleep(Duration::from_secs(1));
        sender.send(LoopEvent::Continued);
    });
}

/// No SIGHUP need come when the terminal goes, and crossterm's reader spins without reporting it.
fn report_hang_up(sender: &EventSender) {
    let stdin = io::stdin();
    // With no events asked for, input does not end the wait.
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    if retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
    {
        sender.send(Event::Quit);
    }
}

fn is_in_background() -> bool {
    termios::tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != process::getpgrp())
}

/// Whether a shell has given this process a group of its own. Without one, nothing could bring a stopped
/// game back.
pub fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|leader| leader != process::getpgrp())
}

/// Stops the whole job, as Ctrl-Z does outside raw mode.
pub fn stop_job() -> io::Result<()> {
    Ok(process::kill_current_process_group(process::Signal::STOP)?)
}
