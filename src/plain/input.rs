//! Standard input as lines, and the signals that end it.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// In bytes, without its end. It has room for all the cells of a board, or the longest answer in any script.
pub const LONGEST_LINE: usize = 4000;

#[derive(Debug, PartialEq, Eq)]
pub enum Input {
    Line(String),
    LongLine,
    End,
}

/// Starts the threads that report lines and signals. Nobody waits for their end.
pub fn watch() -> io::Result<Receiver<Input>> {
    // With no room in the channel, endless input takes no memory and cannot hold a signal up.
    let (sender, receiver) = mpsc::sync_channel(0);
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let sender = sender.clone();
        thread::spawn(move || {
            signals.forever().next();
            thread::spawn(move || sender.send(Input::End));
            // The loop may be stuck in a write that nobody reads. Every answered move has been stored by then.
            thread::sleep(std::time::Duration::from_secs(5));
            std::process::exit(0);
        });
    }
    thread::spawn(move || {
        let mut stdin = io::stdin().lock();
        loop {
            // Input that cannot be read, as from a terminal that is gone, has ended.
            let input = next(&mut stdin).unwrap_or(Input::End);
            let is_last = input == Input::End;
            if sender.send(input).is_err() || is_last {
                return;
            }
        }
    });
    Ok(receiver)
}

fn next(reader: &mut impl BufRead) -> io::Result<Input> {
    let mut bytes = Vec::new();
    if reader.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(Input::End);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    if line.len() > LONGEST_LINE {
        reader.skip_until(b'\n')?;
        return Ok(Input::LongLine);
    }
    Ok(Input::Line(encoding_rs::UTF_8.decode(line).0.into_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_dropped_whole_and_the_last_needs_no_end() {
        let longest = "a".repeat(LONGEST_LINE);
        let bytes = [longest.as_bytes(), b"\n", longest.as_bytes(), b"bc\n\xff\nlast"].concat();
        let mut reader = &bytes[..];
        let line = |text: &str| Input::Line(text.to_owned());
        let expected = [line(&longest), Input::LongLine, line("\u{fffd}"), line("last"), Input::End];
        assert_eq!(std::array::from_fn(|_| next(&mut reader).unwrap()), expected);
    }
}
