//! Config, results and saved games on disk.
