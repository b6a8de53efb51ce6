//! The pause menu. It fills the window, so the board is hidden while the clock stands.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::widgets::Widget;

use crate::ui::dialogs::Reader;
use crate::ui::layout::centered;
use crate::ui::widgets::{Banner, Form, FormAction, FormRow, FormState, Label, panel};
use crate::ui::{Command, Context, DynScreen, Help, Ink, Key, Place, RenderContext, Request, Screen};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PauseRow {
    Resume,
    /// One of the game's own commands, by its place in the game's list.
    Command(usize),
    Rules,
    Home,
}

pub struct PauseMenu {
    title: String,
    remark: Option<String>,
    /// How far the game is, if it is being saved.
    progress: Option<String>,
    /// The game goes on for other people, and leaving it leads to their lobby.
    is_shared: bool,
    /// The game's commands that are listed here.
    commands: Vec<Command<usize>>,
    help: Help,
    rules: Reader,
    rows: Vec<FormRow<PauseRow>>,
    form: FormState<PauseRow>,
}

impl PauseMenu {
    pub fn new(game: &dyn DynScreen) -> Self {
        let mut commands = game.commands();
        commands.retain(|command| command.place == Place::Menu);
        let mut rows = vec![FormRow::item(PauseRow::Resume, "Resume", "Esc")];
        rows.extend(commands.iter().map(|command| {
            FormRow::item(PauseRow::Command(command.action), &*command.label, command.legend())
        }));
        rows.extend([
            FormRow::item(PauseRow::Rules, "Rules", "?"),
            FormRow::item(PauseRow::Home, way_out(game.is_shared()), "Q"),
        ]);
        Self {
            title: game.title(),
            remark: game.remark(),
            progress: game.snapshot().map(|save| save.info.caption.progress),
            is_shared: game.is_shared(),
            commands,
            help: game.help(),
            rules: super::help(game),
            rows,
            form: FormState::default(),
        }
    }
}

fn way_out(is_shared: bool) -> &'static str {
    if is_shared { "Lobby" } else { "Menu" }
}

impl Screen for PauseMenu {
    type Action = FormAction<PauseRow>;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn remark(&self) -> Option<String> {
        self.remark.clone()
    }

    fn is_shared(&self) -> bool {
        self.is_shared
    }

    fn help(&self) -> Help {
        self.help
    }

    fn commands(&self) -> Vec<Command<Self::Action>> {
        use FormAction::Choose;
        let mut commands = Vec::from_iter(
            self.form.choice(&self.rows).map(|choice| Command::new(Key::Enter, "Choose", choice)),
        );
        commands.push(Command::new(Key::Esc, "Resume", Choose(PauseRow::Resume)));
        commands.extend(
            self.commands
                .iter()
                .map(|command| command.clone().with(Choose(PauseRow::Command(command.action))).help_only()),
        );
        commands.push(Command::new(Key::Char('?'), "Rules", Choose(PauseRow::Rules)).or(Key::Function(1)));
        commands.push(Command::new(Key::Char('q'), way_out(self.is_shared), Choose(PauseRow::Home)));
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.form.key(key, &self.rows) {
            self.act(action, context);
        }
    }

    fn act(&mut self, action: Self::Action, context: &mut Context<Self>) {
        self.form.select(*action.id());
        let FormAction::Choose(row) = action else { return };
        match row {
            PauseRow::Resume => context.close(),
            PauseRow::Command(index) => context.request(Request::CommandBeneath(index)),
            PauseRow::Rules => context.open(self.rules.clone()),
            PauseRow::Home if self.is_shared => context.request(Request::CloseBeneath),
            PauseRow::Home => context.request(Request::Home),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Self::Action>) {
        let theme = context.theme;
        let list_height = (self.rows.len() as u16 + 2).min(area.height - 2);
        let banner_height =
            [5, 3].into_iter().find(|rows| area.height >= list_height + 3 * rows).unwrap_or(0);
        let gap = u16::from(area.height > list_height + 2);
        let [banner, _, note, _, list] =
            Layout::vertical([banner_height, gap, 1, 1, list_height]).flex(Flex::Center).areas(area);
        let (heading, text) = match &self.progress {
            _ if self.is_shared => ("Menu", "The game goes on, and your seat is kept".to_owned()),
            Some(progress) => ("Paused", format!("Paused · {progress}")),
            None => ("Paused", "Paused".to_owned()),
        };
        Banner::new(theme, heading, Ink::Accent).render(banner, buf);
        Label::new(theme.line(text, Ink::Muted).centered()).render(note, buf);
        let form = Form::new(theme, &self.rows).block(panel(theme, ""));
        context.render_clickable(form, centered(list, 42, list_height), buf, &mut self.form, |action| action);
    }
}
