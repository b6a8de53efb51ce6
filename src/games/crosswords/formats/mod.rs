//! Board and puzzle files.
