//! Running an app in a terminal at the other end of a connection.

use std::io::Write;
use std::sync::{Arc, Mutex};

use crossterm::event::EnableMouseCapture;
use crossterm::execute;
use crossterm::style::{Print, force_color_output};
use crossterm::terminal::EndSynchronizedUpdate;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;

use super::backend::{CompatibleBackend, RemoteSize};
use super::event_loop::EventLoop;
use super::queue::{EventQueue, EventSender, LoopEvent};
use super::{contain_panics, modes};
use crate::app::App;
use crate::ui::Event;
use crate::ui::theme::{Capabilities, Depth};

/// Asks for the background's colour. The answer comes among the input.
const BACKGROUND_QUERY: Print<&str> = Print("\x1b]11;?\x07");

/// How the threads that read the connection reach the terminal's event loop.
#[derive(Clone)]
pub struct RemoteControl {
    sender: EventSender,
    size: RemoteSize,
}

impl RemoteControl {
    /// While the terminal is far behind, as when its output is stuck, only the order to quit is passed on.
    pub fn send(&self, event: Event) {
        if event == Event::Quit || !self.sender.is_behind() {
            self.sender.send(event);
        }
    }

    pub fn resize(&self, size: Size) {
        if let Ok(mut current) = self.size.lock() {
            *current = size;
        }
        if !self.sender.is_behind() {
            self.sender.send(LoopEvent::Resized);
        }
    }
}

pub struct RemoteTerminal {
    queue: EventQueue,
    size: RemoteSize,
    capabilities: Capabilities,
}

impl RemoteTerminal {
    pub fn new(size: Size, capabilities: Capabilities) -> Self {
        Self { queue: EventQueue::default(), size: Arc::new(Mutex::new(size)), capabilities }
    }

    pub fn control(&self) -> RemoteControl {
        RemoteControl { sender: self.queue.sender(), size: Arc::clone(&self.size) }
    }

    /// Runs an app until it ends, and gives the screen back. Returns whether it ended without a panic.
    ///
    /// `output` must never fail, as ratatui would print that on this process's own terminal.
    pub fn run(self, output: &mut impl Write, app: impl FnOnce(Capabilities, Size) -> App) -> bool {
        let Self { queue, size, capabilities } = self;
        // crossterm would otherwise follow the host's `NO_COLOR`.
        force_color_output(true);
        _ = modes::take_screen(output).and_then(|()| execute!(output, EnableMouseCapture));
        // The Linux console would show the question.
        if capabilities.depth >= Depth::Sixteen {
            _ = execute!(output, BACKGROUND_QUERY);
        }
        let end = contain_panics(|| {
            let backend = CompatibleBackend::new(CrosstermBackend::new(&mut *output), capabilities.depth);
            let mut terminal = Terminal::new(backend.with_size(size))?;
            let mut app = app(capabilities, terminal.size()?);
            EventLoop::new(&mut app, &mut terminal, None, queue).run()
        });
        // A panic may have come in the middle of a frame.
        _ = execute!(output, EndSynchronizedUpdate);
        modes::give_screen_back(output);
        end.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_that_handles_nothing_queues_one_batch_and_can_still_be_ended() {
        let terminal = RemoteTerminal::new(Size::new(80, 24), Capabilities::FULL);
        let control = terminal.control();
        (0..100_000).for_each(|_| control.send(Event::Wake));
        control.send(Event::Quit);
        terminal.queue.wait(None);
        let rest: Vec<LoopEvent> = terminal.queue.wait(None).into_iter().map(|(event, _)| event).collect();
        assert_eq!(rest, [Event::Quit.into()]);
    }
}
