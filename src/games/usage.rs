//! What the games' subcommands share.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Opening;
use crate::arcade::{Choice, Seed};
use crate::disk::FileError;

/// `--seed` and `--daily`. A game's flags for rules declare `conflicts_with = "daily"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Deal {
    /// Deal the game from this seed; it then stays out of the high scores
    #[arg(long, value_name = "N", conflicts_with = "daily")]
    pub seed: Option<Seed>,
    /// Play today's challenge, whose rules are fixed
    #[arg(long)]
    pub daily: bool,
}

/// Reads a [`Choice`] by name. Add `ignore_case = true` to its flag.
pub fn choice<T: Choice>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::NAMES).try_map(|name| T::named(&name).ok_or("not one of the choices"))
}

/// Reads a number, or says which are allowed.
pub fn number<T: FromStr + PartialOrd + Display>(
    text: &str,
    allowed: &RangeInclusive<T>,
) -> Result<T, String> {
    let number = text.trim().parse().ok().filter(|number| allowed.contains(number));
    number.ok_or_else(|| format!("it must be a number from {} to {}", allowed.start(), allowed.end()))
}

/// What a subcommand comes to.
pub enum Launch {
    Play(Opening),
    Print(Printout),
}

/// Text for standard output, and remarks for standard error.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Printout {
    pub output: String,
    pub remarks: Vec<String>,
}

impl Printout {
    pub fn text(output: impl Into<String>) -> Self {
        Self { output: output.into(), remarks: Vec::new() }
    }

    /// One line of JSON.
    pub fn json(value: &impl serde::Serialize) -> Self {
        Self::text(serde_json::to_string(value).expect("what is printed is plain data") + "\n")
    }

    pub fn with_remarks(mut self, remarks: impl IntoIterator<Item = impl ToString>) -> Self {
        self.remarks.extend(remarks.into_iter().map(|remark| remark.to_string()));
        self
    }
}

/// Why a subcommand could not be carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// The flags are wrong: exit status 2.
    #[error("{0}")]
    Usage(String),
    /// Exit status 1.
    #[error("{0}")]
    Failed(String),
}

impl Failure {
    pub fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Failed(error.to_string())
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::usage(error)
    }
}
