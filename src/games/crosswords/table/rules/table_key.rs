//! The high-score table in which a game competes.

use super::TableSetup;
use crate::arcade::{Choice, Difficulty, TableKey, text};
use crate::games::crosswords::GAME;
use crate::games::crosswords::model::Size;

impl TableSetup {
    /// The high-score table for a size of board, such as `12x12, 1 person and 1 normal computer`.
    pub fn table_key(&self, size: Size) -> TableKey {
        let group = |level: Option<Difficulty>| {
            let count = self.players.iter().filter(|player| player.level() == level).count();
            match (count, level) {
                (0, _) => None,
                (1, None) => Some("1 person".to_owned()),
                (_, None) => Some(format!("{count} people")),
                (1, Some(level)) => Some(format!("1 {} computer", level.name())),
                (_, Some(level)) => Some(format!("{count} {} computers", level.name())),
            }
        };
        let levels = [None].into_iter().chain(Difficulty::ALL.iter().copied().map(Some));
        let groups: Vec<String> = levels.filter_map(group).collect();
        TableKey::new(GAME, self.mode.name(), format!("{size}, {}", text::list(&groups, "and")))
    }
}
