//! The lobby's list: the games that are open, and the kinds that can be opened.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Action;
use crate::arcade::{Name, text};
use crate::lobby::SharedKind;
use crate::lobby::overview::{Entry, RoomLine};
use crate::lobby::room::RoomId;
use crate::ui::widgets::{Form, FormAction, FormRow, FormState, panel};
use crate::ui::{Key, RenderContext};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameRow {
    Room(RoomId),
    /// A kind, by its place in the catalogue.
    New(usize),
}

pub struct GameList {
    kinds: Vec<SharedKind>,
    rooms: Vec<RoomLine>,
    rows: Vec<FormRow<GameRow>>,
    form: FormState<GameRow>,
    /// Until a row is picked, the cursor goes to the game that the person is most likely to want.
    is_picked: bool,
}

impl GameList {
    pub fn new(kinds: Vec<SharedKind>) -> Self {
        let mut list =
            Self { kinds, rooms: Vec::new(), rows: Vec::new(), form: FormState::default(), is_picked: false };
        list.follow(&[]);
        list
    }

    pub fn follow(&mut self, rooms: &[RoomLine]) {
        self.rooms = rooms.to_vec();
        let (finished, open): (Vec<_>, Vec<_>) = rooms.iter().partition(|room| room.entry == Entry::Result);
        let new = self.kinds.iter().enumerate().map(|(index, kind)| {
            FormRow::item(GameRow::New(index), kind.title, format!("{} players", kind.players))
        });
        let sections = [
            ("Open games", open.into_iter().map(row_of).collect::<Vec<_>>()),
            ("New game", new.collect()),
            ("Finished", finished.into_iter().map(row_of).collect()),
        ];
        self.rows.clear();
        for (heading, rows) in sections.into_iter().filter(|(_, rows)| !rows.is_empty()) {
            self.rows.extend((!self.rows.is_empty()).then(|| FormRow::heading("")));
            self.rows.extend([FormRow::heading(heading)].into_iter().chain(rows));
        }
        if !self.is_picked {
            let wanted = rooms.first().filter(|room| room.entry <= Entry::Join);
            self.form.select(wanted.map_or(GameRow::New(0), |room| GameRow::Room(room.id)));
        }
    }

    pub fn select(&mut self, row: GameRow) {
        self.form.select(row);
        self.is_picked = true;
    }

    /// Lets the cursor go where it is wanted again.
    pub fn release(&mut self) {
        self.is_picked = false;
    }

    pub fn selected(&self) -> GameRow {
        self.form.selected(&self.rows).unwrap_or(GameRow::New(0))
    }

    pub fn key(&self, key: Key) -> Option<FormAction<GameRow>> {
        self.form.key(key, &self.rows)
    }

    pub fn room(&self, row: GameRow) -> Option<&RoomLine> {
        self.rooms.iter().find(|room| GameRow::Room(room.id) == row)
    }

    /// What choosing a row does.
    pub fn verb(&self, row: GameRow) -> &'static str {
        match self.room(row).map(|room| room.entry) {
            None => "Set up",
            Some(Entry::Move | Entry::Return) => "Return",
            Some(Entry::Join) => "Join",
            Some(Entry::Watch) => "Watch",
            Some(Entry::Result) => "See result",
        }
    }

    pub fn selected_kind(&self) -> &SharedKind {
        match self.selected() {
            GameRow::New(index) => &self.kinds[index],
            row => self.room(row).map_or(&self.kinds[0], |room| &room.kind),
        }
    }

    /// More about the selected row.
    pub fn caption(&self) -> String {
        let Some(room) = self.room(self.selected()) else { return self.selected_kind().about.to_owned() };
        let players: Vec<&str> = room.players.iter().map(Name::as_str).collect();
        format!("{} · {} · {}", room.status, room.title, text::list(&players, "and"))
    }

    /// With its frame and margins.
    pub fn height(&self) -> u16 {
        self.rows.len() as u16 + 4
    }

    pub fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let form = Form::new(context.theme, &self.rows).block(panel(context.theme, "Games"));
        context.render_clickable(form, area, buf, &mut self.form, Action::List);
    }
}

fn row_of(room: &RoomLine) -> FormRow<GameRow> {
    let remark = match room.entry {
        Entry::Move => "your move",
        Entry::Return => "your seat",
        Entry::Join => "join",
        Entry::Watch => "watch",
        Entry::Result => return FormRow::item(GameRow::Room(room.id), room.kind.title, &room.status),
    };
    let players: Vec<&str> = room.players.iter().map(Name::as_str).collect();
    FormRow::item(GameRow::Room(room.id), format!("{} · {}", room.kind.title, players.join(", ")), remark)
}
