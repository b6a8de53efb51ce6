//! The whole program as one widget that takes events. It knows no terminal.

mod active_theme;
mod bars;
mod commands;
mod frame;
mod navigator;
mod output;
mod pointer;
mod screens;
mod stack;
#[cfg(test)]
mod tests;
mod too_small;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use self::active_theme::ActiveTheme;
use self::bars::Bars;
use self::commands::{AppCommand, app_commands};
use self::frame::FrameState;
use self::navigator::{Navigator, ViewChange};
pub use self::output::{ExitReport, TerminalCommand};
use self::pointer::{Pointer, Press};
use self::too_small::TooSmallNote;
use crate::arcade::{Field, Warning, options, text};
use crate::games;
use crate::ui::dialogs::Reader;
use crate::ui::theme::{self, Capabilities};
use crate::ui::{
    self, BoxedScreen, Button, ClickMap, EffectClock, Event, Key, Message, Mouse, MouseKind, Services,
    Surface,
};

const EFFECT_FRAME: Duration = Duration::from_millis(33);

/// Every setting, in the order of the config file.
pub fn fields() -> Vec<Field> {
    let games = games::ALL.iter().flat_map(|game| game.fields());
    games.chain(options::FIELDS).copied().chain(theme::colour_fields()).collect()
}

pub struct App {
    services: Services,
    navigator: Navigator,
    theme: ActiveTheme,
    frame: FrameState,
    pointer: Pointer,
    unread_warnings: Vec<Warning>,
    has_started_cleanup: bool,
}

impl App {
    /// The menu, with the screen that a subcommand asked for above it.
    pub fn new(
        services: Services,
        capabilities: Capabilities,
        size: Size,
        first: Option<BoxedScreen>,
    ) -> Self {
        Self::with_root(screens::HomeScreen::default().into(), services, capabilities, size, first)
    }

    /// An app that has `root` in place of the menu, so that only what that leads to can be reached.
    pub fn with_root(
        root: BoxedScreen,
        mut services: Services,
        capabilities: Capabilities,
        size: Size,
        first: Option<BoxedScreen>,
    ) -> Self {
        let frame = FrameState::new(size);
        let mut app = Self {
            theme: ActiveTheme::new(capabilities, &*services.archive),
            navigator: Navigator::new(root, first, frame.fits(), &mut services),
            services,
            frame,
            pointer: Pointer::default(),
            unread_warnings: Vec::new(),
            has_started_cleanup: false,
        };
        app.check_screens();
        app.check_store();
        app
    }

    /// Handles an event that came at `now`, in monotonic time since the start.
    pub fn handle(&mut self, event: Event, now: Duration) {
        if self.is_over() {
            return;
        }
        self.advance(now);
        if event.is_deliberate() {
            self.navigator.note_input(now);
        }
        match event {
            Event::Key(key) => {
                self.pointer.key_pressed();
                self.key(key);
            }
            Event::Mouse(_) if !self.wants_mouse() => {}
            Event::Mouse(Mouse { kind: MouseKind::Move, at }) => self.mouse_move(at),
            Event::Mouse(mouse) => self.mouse_button(mouse),
            Event::Paste(text) => self.paste(&text),
            Event::Resize(size) => self.resize(size),
            Event::Background { light } => {
                if self.theme.follow_background(light, &mut *self.services.archive) {
                    self.frame.invalidate();
                }
            }
            Event::Away => self.navigator.pause_clock(&mut self.services),
            Event::Wake => self.navigator.poll_jobs(&mut self.services),
            Event::Quit => self.navigator.close_all(&mut self.services),
        }
        self.check_screens();
        self.check_store();
    }

    /// Whether the last screen has closed.
    pub fn is_over(&self) -> bool {
        self.navigator.stack.is_empty()
    }

    /// Whether anything may have changed since it was last rendered.
    pub fn needs_render(&self) -> bool {
        !self.frame.is_shown() && !self.is_over()
    }

    /// When the app next needs an event, as of the last frame.
    pub fn deadline(&self) -> Option<Duration> {
        self.frame.due()
    }

    pub fn wants_mouse(&self) -> bool {
        self.services.settings().get(&options::MOUSE)
    }

    pub fn take_terminal_commands(&mut self) -> Vec<TerminalCommand> {
        self.navigator.outbox.take_commands()
    }

    /// Does what can wait until the player has seen the frame.
    pub fn after_frame(&mut self) {
        self.navigator.stack.save_changed(&mut *self.services.archive);
        if !std::mem::replace(&mut self.has_started_cleanup, true) {
            self.services.archive.start_cleanup();
        }
    }

    /// Saves what is open and waits for the disk.
    pub fn close(mut self) -> ExitReport {
        self.navigator.close_all(&mut self.services);
        let warnings = self.services.archive.close(self.unread_warnings);
        ExitReport { shared: self.navigator.outbox.take_shared(), warnings }
    }

    /// Waits for the disk, before the process is stopped.
    pub fn flush(&mut self) {
        self.after_frame();
        self.services.archive.flush();
    }

    /// The snapshots of the open games, bottom first.
    #[cfg(test)]
    pub fn snapshots(&self) -> Vec<crate::arcade::Save> {
        let stack = &self.navigator.stack;
        (0..stack.len()).filter_map(|index| stack.screen(index).snapshot()).collect()
    }

    fn advance(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(self.services.now);
        self.services.now += elapsed;
        self.services.calendar.advance(elapsed);
        self.frame.invalidate_if_due(now);
        self.navigator.advance(elapsed, &mut self.services);
        self.check_screens();
    }

    fn resize(&mut self, size: Size) {
        self.frame.resize(size);
        self.navigator.set_room(self.frame.fits(), &mut self.services);
        self.check_screens();
    }

    /// A key, whether it was pressed or clicked in a bar.
    fn key(&mut self, key: Key) {
        let Self { navigator, services, unread_warnings, frame, .. } = self;
        let Some(top) = navigator.stack.top() else { return };
        let own = top.commands().into_iter().find(|command| command.takes(key));
        let shared = app_commands(&navigator.stack, !unread_warnings.is_empty())
            .into_iter()
            .find(|command| command.takes(key));
        frame.invalidate();
        match (key, own, shared.map(|command| command.action)) {
            (Key::Ctrl('c'), ..) => navigator.close_all(services),
            (Key::Ctrl('z'), None, _) if navigator.stack.is_shared() => {}
            (Key::Ctrl('z'), None, _) => {
                navigator.pause_clock(services);
                navigator.outbox.suspend();
            }
            _ if !navigator.takes_input(services.now) => {}
            (_, Some(command), _) => navigator.send_to_top(Message::Command(command.action), services),
            (_, None, Some(AppCommand::Back)) => navigator.close_top(services),
            (_, None, Some(AppCommand::Pause)) => navigator.open_pause_menu(services),
            (_, None, Some(AppCommand::Home)) => navigator.go_home(services),
            (_, None, Some(AppCommand::More)) => navigator.open_command_list(services),
            (_, None, Some(AppCommand::Help)) => navigator.open_help(services),
            (_, None, Some(AppCommand::Warnings)) => {
                navigator.open(Reader::of_warnings(std::mem::take(unread_warnings)).into(), services);
            }
            (_, None, None) => navigator.send_to_top(Message::Key(key), services),
        }
    }

    fn paste(&mut self, pasted: &str) {
        if self.navigator.takes_input(self.services.now) {
            let line = |line: &str| line.split('\t').map(text::clean).collect::<Vec<_>>().join("\t");
            let lines: Vec<String> = pasted.replace("\r\n", "\n").split(['\r', '\n']).map(line).collect();
            self.navigator.send_to_top(Message::Paste(lines.join("\n")), &mut self.services);
        }
    }

    fn mouse_move(&mut self, to: Position) {
        let hovered = self.pointer.at().and_then(|at| self.target_at(at));
        self.pointer.move_to(to);
        let is_dragging = self.navigator.stack.top().is_some_and(|top| top.is_dragging());
        if is_dragging && hovered != self.target_at(to) && self.navigator.takes_input(self.services.now) {
            let mouse = Mouse { kind: MouseKind::Move, at: to };
            self.navigator.send_to_top(Message::Mouse { mouse, double: false }, &mut self.services);
        }
        if is_dragging || hovered != self.target_at(to) {
            self.frame.invalidate();
        }
    }

    /// A press, a release or a turn of the wheel.
    fn mouse_button(&mut self, mouse: Mouse) {
        self.pointer.place_at(mouse.at);
        if !self.navigator.takes_input(self.services.now) {
            return self.navigator.send_to_top(Message::CancelDrag, &mut self.services);
        }
        if self.frame.is_stale() {
            // Earlier events of a burst may have moved the click targets.
            self.render_window(self.frame.area(), &mut Buffer::empty(self.frame.area()));
        }
        let mut double = false;
        if mouse.kind == MouseKind::Press(Button::Left) {
            match self.pointer.press(mouse.at, self.target_at(mouse.at), self.services.now) {
                Press::Stray => return,
                press => double = press == Press::Double,
            }
            if let Some((_, key)) = self.frame.bar_key_at(mouse.at) {
                return self.key(key);
            }
        }
        self.navigator.send_to_top(Message::Mouse { mouse, double }, &mut self.services);
    }

    fn target_at(&self, position: Position) -> Option<Rect> {
        let in_bar = self.frame.bar_key_at(position).map(|(area, _)| area);
        in_bar.or_else(|| self.navigator.stack.top()?.target_at(position))
    }

    /// Tells the frame and the pointer what has happened to the screens.
    fn check_screens(&mut self) {
        let change = self.navigator.take_change();
        if change >= ViewChange::Content {
            self.frame.invalidate();
        }
        if change == ViewChange::Screen {
            self.pointer.screen_changed();
        }
    }

    /// Notices changed settings and new warnings.
    fn check_store(&mut self) {
        let warnings = self.services.archive.take_warnings();
        if self.theme.follow_settings(self.services.settings()) || !warnings.is_empty() {
            self.frame.invalidate();
        }
        self.unread_warnings.extend(warnings);
    }

    fn render_window(&mut self, area: Rect, buf: &mut Buffer) {
        let (theme, now, pointer) = (self.theme.get(), self.services.now, self.pointer.at());
        let input_resumes = self.navigator.ignores_input_until(now);
        let (stack, mut bar_keys) = (&mut self.navigator.stack, ClickMap::default());
        buf.set_style(area, theme.surface(Surface::Background));
        if !self.frame.fits() || stack.is_empty() {
            TooSmallNote(theme).render(area, buf);
            return self.frame.mark_rendered(bar_keys, input_resumes);
        }
        let effects = EffectClock::new(now);
        stack.render(Bars::inner(area), buf, theme, &effects, pointer);
        // The bars come last, as what a screen offers may depend on how much of it fitted.
        bar_keys.reset(pointer);
        let (warning, is_failing) = (self.unread_warnings.first(), self.services.archive.is_failing());
        Bars { theme, stack, warning, is_failing, offers_keys: input_resumes.is_none() }.render(
            area,
            buf,
            &mut bar_keys,
        );
        let waits = stack.wake_in().into_iter().chain(effects.is_animating().then_some(EFFECT_FRAME));
        self.frame.mark_rendered(bar_keys, waits.map(|wait| now + wait).chain(input_resumes).min());
    }
}

/// The title bar, the screens in view and the key bar, for the whole window.
impl Widget for &mut App {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.as_size() != self.frame.area().as_size() {
            self.resize(area.as_size());
        }
        self.render_window(area, buf);
        ui::sanitize(buf, self.theme.get());
        self.frame.mark_shown();
    }
}
