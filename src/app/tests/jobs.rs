//! Work on other threads, stepped by hand.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::testing::{Home, Player};
use crate::ui::dialogs::{Reader, Working};
use crate::ui::{Command, Context, Job, Key, RenderContext, Screen};

/// Shows the results of its jobs, which are numbered from 1.
#[derive(Default)]
struct JobScreen {
    started: usize,
    jobs: Vec<Job>,
    results: Vec<usize>,
}

impl Screen for JobScreen {
    type Action = usize;

    fn title(&self) -> String {
        String::new()
    }

    fn commands(&self) -> Vec<Command<usize>> {
        Vec::new()
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        let number = self.started + 1;
        match key {
            Key::Char('s') => self.jobs.push(context.spawn(move |_| number)),
            Key::Char('w') => context.choose(Working::new("Busy", move |_| number)),
            Key::Char('c') => return self.jobs.clear(),
            _ => return context.open(Reader::new("Cover", [("", "")])),
        }
        self.started = number;
    }

    fn act(&mut self, result: usize, _: &mut Context<Self>) {
        self.results.push(result);
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, _: &mut RenderContext<usize>) {
        format!("Results {:?}", self.results).render(area, buf);
    }
}

fn player() -> Player {
    Home::new().start(|_| Some(JobScreen::default().into()))
}

#[test]
fn a_finished_job_wakes_the_loop_with_no_key_or_deadline() {
    let mut player = player();
    player
        .types("ss")
        .sees("Results []")
        .finish_job()
        .sees("Results [1]")
        .finish_job()
        .sees("Results [1, 2]");
}

#[test]
fn the_loop_wakes_for_progress_only_while_a_job_is_wanted() {
    let mut player = player();
    assert_eq!(player.types("s").app.deadline(), Some(Duration::from_millis(100)));
    assert_eq!(player.finish_job().app.deadline(), None);
    assert_eq!(player.types("sc").app.deadline(), None);
}

#[test]
fn the_result_of_a_cancelled_job_is_dropped() {
    player().types("scs").finish_job().sees("Results []").finish_job().sees("Results [2]");
}

#[test]
fn a_result_that_comes_while_its_screen_is_covered_waits_and_needs_no_second_wake_up() {
    player().types("ssx").finish_job().finish_job().sees("Cover").key(Key::Esc).sees("Results [1, 2]");
}

#[test]
fn dismissed_work_does_not_answer_the_next_question() {
    let mut player = player();
    player.types("w").key(Key::Esc).types("w").finish_job().sees("Busy").sees("Results []");
    player.finish_job().misses("Busy").sees("Results [2]");
}

#[test]
fn a_job_may_outlive_its_screen() {
    player().types("s").key(Key::Esc).finish_job().sees("Statistics");
}
