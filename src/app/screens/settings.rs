//! The settings screen. A change is stored at once, and a theme shows as it is chosen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use crate::arcade::{Field, Settings, options};
use crate::games;
use crate::ui::layout::{centered, row};
use crate::ui::widgets::{Banner, Form, FormAction, FormRow, FormState, Tile, WrappedText, panel};
use crate::ui::{Command, Context, Help, Hue, Ink, Key, RenderContext, Screen, Surface, Theme};

const HELP: Help = &[
    (
        "Settings",
        "Left and Right change a setting, and it is stored at once. A game's settings apply from its next new game.",
    ),
    (
        "The config file",
        "Settings live in config.toml, which you can also edit; there you can give any of the theme's colours a value of your own. `tui-games paths` says where it is.",
    ),
];

#[derive(Clone, Copy)]
pub enum Action {
    Form(FormAction<Field>),
    Reset,
    Back,
}

#[derive(Default)]
pub struct SettingsScreen {
    rows: Vec<FormRow<Field>>,
    form: FormState<Field>,
}

impl SettingsScreen {
    fn refresh(&mut self, settings: &Settings) {
        let games = games::ALL.iter().map(|game| (game.title(), game.fields()));
        self.rows.clear();
        for (title, fields) in games.chain([("Display", options::FIELDS)]) {
            self.rows.push(FormRow::heading(title));
            let fields =
                fields.iter().filter(|field| (field.applies)(settings) || field.is_set_in_vain(settings));
            self.rows.extend(fields.map(|field| FormRow::setting(*field, field, settings)));
        }
    }
}

impl Screen for SettingsScreen {
    type Action = Action;

    fn title(&self) -> String {
        "Settings".to_owned()
    }

    fn help(&self) -> Help {
        HELP
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.refresh(context.settings());
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let change = |field| {
            Command::new(Key::Right, "Change", Action::Form(FormAction::Step(field, 1))).shown_as("←→")
        };
        let mut commands = Vec::from_iter(self.form.selected(&self.rows).map(change));
        commands.push(Command::new(Key::Char('d'), "Default", Action::Reset));
        commands.push(Command::new(Key::Char('q'), "Back", Action::Back).help_only());
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.form.key(key, &self.rows) {
            self.act(Action::Form(action), context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        if let Action::Form(action) = action {
            self.form.select(*action.id());
        }
        let Some(field) = self.form.selected(&self.rows) else { return };
        let value = match action {
            Action::Back => return context.close(),
            Action::Reset => Some(field.default),
            Action::Form(action) => {
                action.steps().map(|steps| field.stepped(context.settings().value(&field), steps))
            }
        };
        if let Some(value) = value {
            context.archive.set(&field, value);
            self.refresh(context.settings());
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        use Constraint::{Fill, Length};
        let (theme, page) = (context.theme, centered(area, 120, 38).inner(Margin::new(1, 0)));
        let banner_height = if page.height >= 32 { 7 } else { 0 };
        let [banner, body, about] = Layout::vertical([Length(banner_height), Fill(1), Length(2)]).areas(page);
        let [list, side] =
            Layout::horizontal([Length((page.width * 3 / 5).min(58)), Fill(1)]).spacing(1).areas(body);
        let [picture, swatches] = Layout::vertical([Fill(1), Length(8)]).areas(side);
        let selected = self.form.selected(&self.rows);

        Banner::new(theme, "Settings", Ink::Accent).render(banner, buf);
        let form = Form::new(theme, &self.rows).block(panel(theme, ""));
        context.render_clickable(form, list, buf, &mut self.form, Action::Form);
        let owner =
            games::ALL.iter().find(|game| selected.is_some_and(|field| game.fields().contains(&field)));
        let game = owner.unwrap_or(&games::ALL[0]);
        let block = panel(theme, game.title());
        (&block).render(picture, buf);
        game.render_preview(block.inner(picture), buf, theme, 1.0);
        Swatches(theme).render(swatches, buf);
        WrappedText::new(theme.text(selected.map_or("", |field| field.help), Ink::Text))
            .centered()
            .render(about, buf);
    }
}

/// The theme's inks and hues, side by side.
struct Swatches<'a>(&'a Theme);

impl Widget for Swatches<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, block) = (self.0, panel(self.0, "Colours"));
        let inside = centered(block.inner(area), 26, 5);
        block.render(area, buf);
        let inks = [("Text", Ink::Text), ("Key", Ink::Accent), ("Good", Ink::Good), ("Bad", Ink::Bad)];
        let places: [Rect; 4] =
            Layout::horizontal([5; 4]).spacing(1).flex(Flex::Center).areas(row(inside, 0));
        for (place, (word, ink)) in places.into_iter().zip(inks) {
            theme.line(word, ink).centered().render(place, buf);
        }
        let pegs = [
            [("R", Hue::Red), ("G", Hue::Green), ("B", Hue::Blue), ("Y", Hue::Yellow), ("O", Hue::Orange)],
            [("P", Hue::Pink), ("C", Hue::Cyan), ("W", Hue::White), ("K", Hue::Black), ("T", Hue::Tan)],
        ];
        for (line, pegs) in [row(inside, 2), row(inside, 4)].into_iter().zip(pegs) {
            let places: [Rect; 5] = Layout::horizontal([3; 5]).spacing(2).flex(Flex::Center).areas(line);
            for (place, (letter, hue)) in places.into_iter().zip(pegs) {
                Tile::new(letter, theme.surface(Surface::Solid(hue)))
                    .fill(theme.solid_fill(hue))
                    .render(place, buf);
            }
        }
    }
}
