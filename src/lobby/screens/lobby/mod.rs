//! The lobby itself: the games that are open, who is here, and the evening's standings.

mod games;
mod help;
mod hosting;
mod layout;

use std::any::Any;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::games::{GameList, GameRow};
use self::hosting::{HostAction, HostControls};
use self::layout::LobbyLayout;
use super::Invitation;
use super::people::PeopleDialog;
use super::route::RoomRoute;
use crate::arcade::{Choice, options};
use crate::lobby::Visit;
use crate::lobby::overview::{Entry, Overview};
use crate::lobby::room::RoomId;
use crate::lobby::widgets::{PeoplePanel, StandingsPanel, render_picture};
use crate::ui::widgets::{Banner, FormAction, Label, Notice};
use crate::ui::{Command, Context, Help, Ink, Key, RenderContext, Request, Screen};

#[derive(Clone)]
pub enum Action {
    List(FormAction<GameRow>),
    Watch(RoomId),
    ListPeople,
    NextTheme,
    Host(HostAction),
    Leave,
}

pub struct LobbyScreen {
    visit: Visit,
    overview: Overview,
    games: GameList,
    controls: Option<HostControls>,
    /// The answer to the last action, which stands in for the news until there is more.
    notice: Notice,
}

impl LobbyScreen {
    pub fn for_guest(visit: Visit) -> Self {
        let (overview, games) = (visit.overview(), GameList::new(visit.catalogue().kinds.clone()));
        Self { visit, overview, games, controls: None, notice: Notice::default() }
    }

    pub fn for_host(visit: Visit, invitation: Invitation, server: Box<dyn Any>) -> Self {
        Self { controls: Some(HostControls::new(invitation, server)), ..Self::for_guest(visit) }
    }

    fn refresh(&mut self) {
        let before = std::mem::replace(&mut self.overview, self.visit.overview());
        if before.news != self.overview.news {
            self.notice = Notice::default();
        }
        self.games.follow(&self.overview.rooms);
        if let Some(controls) = &mut self.controls {
            controls.note_warnings(&self.visit);
        }
    }

    fn choose(&self, row: GameRow, context: &mut Context<Self>) {
        let visit = &self.visit;
        context.go_to(match (row, self.games.room(row).map(|room| room.entry)) {
            (GameRow::New(kind), _) => RoomRoute::Setup(visit.catalogue().kinds[kind], visit.clone()),
            (GameRow::Room(id), Some(Entry::Watch)) => RoomRoute::Room(visit.watch(id)),
            (GameRow::Room(id), _) => RoomRoute::Room(visit.join(id)),
        });
    }

    fn message(&self) -> Notice {
        match self.controls.as_ref().and_then(|controls| controls.urgent_notice(&self.overview)) {
            Some(notice) => notice,
            None if self.notice.is_empty() => Notice::plain(self.overview.news.clone()),
            None => self.notice.clone(),
        }
    }
}

impl Screen for LobbyScreen {
    type Action = Action;

    fn title(&self) -> String {
        "Lobby".to_owned()
    }

    fn remark(&self) -> Option<String> {
        Some(self.overview.remark.clone())
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn help(&self) -> Help {
        if self.controls.is_some() { help::FOR_HOST } else { help::FOR_GUEST }
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let row = self.games.selected();
        let room = self.games.room(row);
        let mut commands =
            vec![Command::new(Key::Enter, self.games.verb(row), Action::List(FormAction::Choose(row)))];
        let watched = room.filter(|room| room.entry == Entry::Join);
        commands.extend(watched.map(|room| Command::new(Key::Char('w'), "Watch", Action::Watch(room.id))));
        match &self.controls {
            Some(controls) => commands.extend(controls.commands(&self.overview, room)),
            None => commands.extend([
                Command::new(Key::Char('p'), "People", Action::ListPeople),
                Command::new(Key::Char('t'), "Theme", Action::NextTheme),
                Command::new(Key::Char('q'), "Leave", Action::Leave),
            ]),
        }
        commands
    }

    fn shown(&mut self, _: &mut Context<Self>) {
        self.games.release();
        self.refresh();
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if let Some(action) = self.games.key(key) {
            self.act(Action::List(action), context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::List(action) => {
                self.games.select(*action.id());
                if let FormAction::Choose(row) = action {
                    self.choose(row, context);
                }
            }
            Action::Watch(room) => context.go_to(RoomRoute::Room(self.visit.watch(room))),
            Action::ListPeople => context.open(PeopleDialog::new(self.overview.people.clone(), false)),
            Action::NextTheme => {
                let field = &options::THEME.field;
                let next = field.stepped(context.settings().value(field), 1);
                context.archive.set_for_run(field, next);
                self.notice =
                    Notice::plain(format!("Theme: {}", context.settings().get(&options::THEME).label()));
            }
            Action::Host(action) => {
                if let Some(controls) = &mut self.controls {
                    self.notice = controls.act(action, &self.visit, &self.overview, context);
                }
                self.refresh();
            }
            Action::Leave => context.request(Request::Leave),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        // Here and not on a tick, which does not come while a dialog lies over the lobby.
        self.refresh();
        let (theme, overview) = (context.theme, &self.overview);
        let invitation = self.controls.as_ref().and_then(|controls| controls.panel(theme, overview));
        let people = PeoplePanel { theme, people: &overview.people };
        let standings = StandingsPanel { theme, lines: &overview.standings };
        let layout = LobbyLayout::new(
            area,
            invitation.as_ref().map_or(0, |panel| panel.height()),
            self.games.height(),
            &people,
            &standings,
        );
        if !layout.banner.is_empty() {
            Banner::new(theme, "Lobby", Ink::Accent).render(layout.banner, buf);
        }
        if let Some(panel) = invitation {
            panel.render(layout.invitation, buf);
        }
        people.render(layout.people, buf);
        standings.render(layout.standings, buf);
        self.games.render(layout.games, buf, context);
        if !layout.picture.is_empty() {
            render_picture(self.games.selected_kind(), layout.picture, buf, theme);
        }
        Label::new(theme.line(self.games.caption(), Ink::Muted).centered()).render(layout.caption, buf);
        self.message().widget(theme).render(layout.message, buf);
    }
}
