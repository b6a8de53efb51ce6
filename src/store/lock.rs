//! Locks between copies of the program. The system drops them when a process dies.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::files::about;
use crate::disk::{Fault, FileError};

/// How long to wait for a copy that may have been suspended while it holds a lock.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
const RETRY_INTERVAL: Duration = Duration::from_millis(1);

/// The sole right to some file, held on a separate file that is never replaced.
#[derive(Debug)]
pub struct FileLock(File);

impl FileLock {
    /// Waits for a lock that others hold only briefly.
    pub fn wait(path: &Path) -> Result<Self, FileError> {
        let lock = Self::acquire(path, |_| true)?;
        lock.ok_or_else(|| Fault::new("another copy of tui-games does not let go of this lock").in_file(path))
    }

    /// Takes a lock unless it has an owner. Those who only look, with [`FileLock::is_held`], are waited for.
    pub fn take(path: &Path) -> Result<Option<Self>, FileError> {
        Self::acquire(path, |file| !has_owner(file))
    }

    pub fn is_held(path: &Path) -> bool {
        options().open(path).is_ok_and(|file| has_owner(&file))
    }

    fn acquire(path: &Path, is_worth_waiting: fn(&File) -> bool) -> Result<Option<Self>, FileError> {
        let file = open(path).map_err(about(path))?;
        let start = Instant::now();
        // Any other error is from a file system without locks, where play must go on regardless.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if !is_worth_waiting(&file) || start.elapsed() > LONGEST_WAIT {
                return Ok(None);
            }
            thread::sleep(RETRY_INTERVAL);
        }
        Ok(Some(Self(file)))
    }
}

impl Drop for FileLock {
    /// Closing is not enough: a child process shares the open file between its fork and its exec.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

/// An owner's lock is exclusive and a checker's is shared, which is how they are told apart.
fn has_owner(file: &File) -> bool {
    let attempt = file.try_lock_shared();
    if attempt.is_ok() {
        let _ = file.unlock();
    }
    matches!(attempt, Err(TryLockError::WouldBlock))
}

/// Nothing is read from a lock or written to it, so even a pipe serves, if opening it does not wait.
fn options() -> OpenOptions {
    let mut options = File::options();
    options.read(true);
    #[cfg(unix)]
    {
        use std::os::unix::fs::OpenOptionsExt;

        use rustix::fs::OFlags;
        options.custom_flags((OFlags::NONBLOCK | OFlags::NOCTTY).bits().cast_signed());
    }
    options
}

fn open(path: &Path) -> io::Result<File> {
    let create = || options().write(true).create(true).truncate(false).open(path);
    match (create(), path.parent()) {
        (Err(error), Some(folder)) if error.kind() == ErrorKind::NotFound => {
            crate::disk::create_private_folder(folder)?;
            create()
        }
        // In a read-only folder, a lock file that is already there still serves.
        (Err(error), _) => options().open(path).map_err(|_| error),
        (opened, _) => opened,
    }
}
