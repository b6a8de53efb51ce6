//! Warnings and losses as they are gathered.

use std::fmt::Display;

use crate::arcade::text;

/// Sentences that are safe to print. Past a screenful they are only counted.
#[derive(Debug, Default)]
pub struct Remarks {
    kept: Vec<String>,
    further: usize,
}

impl Remarks {
    const MOST: usize = 20;

    pub fn add(&mut self, remark: impl Display) {
        if self.kept.len() < Self::MOST {
            self.kept.push(text::clean(&remark.to_string()).into_owned());
        } else {
            self.further += 1;
        }
    }

    pub fn finish(mut self) -> Vec<String> {
        if self.further > 0 {
            self.kept.push(format!("and {} more", text::grouped(self.further as u64)));
        }
        self.kept
    }
}
