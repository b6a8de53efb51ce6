//! A page's way to the player and to the rest of the program.

use std::fmt::Display;
use std::ops::{Deref, DerefMut};

use jiff::civil::Date;

use super::BoxedPage;
use crate::arcade::{Exclusion, Rank, text};
use crate::ui::Services;

/// Where a page asks to go once it has answered.
pub enum PlainRequest {
    Open(BoxedPage),
    /// Save and close this page, and open another in its place.
    Replace(BoxedPage),
    /// Close this page; and the program, if it was started for this page.
    Leave,
    /// Close this page, and go on to the first of a day's challenges that is still to be played.
    NextChallenge(Date),
}

/// The [`Services`], and what a page has said and asked for.
pub struct PlainContext {
    pub services: Services,
    lines: Vec<String>,
    request: Option<PlainRequest>,
}

impl PlainContext {
    pub fn new(services: Services) -> Self {
        Self { services, lines: Vec::new(), request: None }
    }

    /// Adds a line to the output, unless it is empty. Text from files and players stays text.
    pub fn say(&mut self, line: impl Display) {
        // The dot that parts the words of a title would be read out by its name.
        let line = text::clean(&line.to_string()).trim().replace(" · ", ", ");
        if !line.is_empty() {
            self.lines.push(line);
        }
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) {
        lines.into_iter().for_each(|line| self.say(line));
    }

    /// Says why a game in play will not be ranked, if it will not.
    pub fn say_exclusion(&mut self, exclusion: Option<Exclusion>) {
        self.say_all(exclusion.map(|cause| format!("{}.", Rank::Excluded(cause))));
    }

    pub fn request(&mut self, request: PlainRequest) {
        self.request = Some(request);
    }

    pub fn open(&mut self, page: impl Into<BoxedPage>) {
        self.request(PlainRequest::Open(page.into()));
    }

    pub fn replace(&mut self, page: impl Into<BoxedPage>) {
        self.request(PlainRequest::Replace(page.into()));
    }

    pub(super) fn has_request(&self) -> bool {
        self.request.is_some()
    }

    pub fn take_request(&mut self) -> Option<PlainRequest> {
        self.request.take()
    }

    pub fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.lines)
    }
}

impl Deref for PlainContext {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.services
    }
}

impl DerefMut for PlainContext {
    fn deref_mut(&mut self) -> &mut Services {
        &mut self.services
    }
}
