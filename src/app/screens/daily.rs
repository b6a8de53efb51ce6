//! Today's challenge from a menu: the game, or its result if it has been played.

use ratatui::layout::Rect;

use crate::games::{self, Game};
use crate::ui::layout::Cut;
use crate::ui::widgets::{finale, popup};
use crate::ui::{BoxedScreen, Command, Context, Ink, Key, Painter, Request, Role, Screen, Services};

pub fn open(game: &'static dyn Game, services: &mut Services) -> BoxedScreen {
    match finale::todays_result(game.id(), services) {
        Some(result) => Played { game, result }.into(),
        None => games::start_daily(game, services),
    }
}

struct Played {
    game: &'static dyn Game,
    result: String,
}

#[derive(Clone, Copy)]
enum Action {
    Share,
    Practise,
}

impl Screen for Played {
    type Action = Action;

    fn title(&self) -> String {
        "Today's challenge is played".to_owned()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn commands(&self) -> Vec<Command<Action>> {
        vec![
            Command::new(Key::Char('s'), "Share", Action::Share).or(Key::Enter),
            Command::new(Key::Char('p'), "Practise", Action::Practise),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Share => context.request(Request::Share(self.result.clone())),
            Action::Practise => {
                let game = games::start_daily(self.game, context);
                context.replace(game);
            }
        }
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let mut inside =
            popup(painter, area, &self.title(), 56, self.result.lines().count().min(99) as u16 + 4);
        painter.buttons(
            inside.cut_bottom(1),
            [("Share", Action::Share), ("Practise", Action::Practise)],
            Some(0),
        );
        painter.text(inside.cut_bottom(2), "Another comes tomorrow. Practice is not ranked.", Ink::Muted);
        painter.paragraph(inside, &self.result, Ink::Text);
    }
}
