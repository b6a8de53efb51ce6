//! The evening's standings.

use std::cmp::Reverse;

use jiff::{SignedDuration, Timestamp};

use crate::arcade::{Archive, Name, Placing, Record};

/// How long a result counts.
const EVENING: SignedDuration = SignedDuration::from_hours(12);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EveningLine {
    pub name: Name,
    pub won: usize,
    pub played: usize,
}

/// For each person's seat in a recent game: when it ended, who had it and whether they won.
pub struct Evening(Vec<(Timestamp, Name, bool)>);

impl Evening {
    /// A record has no time of its end, so its start and its time in play stand for that.
    pub fn load(archive: &dyn Archive) -> Self {
        let mut evening = Self(Vec::new());
        for record in archive.records() {
            let played = SignedDuration::from_millis(record.duration_ms.try_into().unwrap_or_default());
            evening.add_at(&record, record.date.checked_add(played).unwrap_or(record.date));
        }
        evening
    }

    pub fn add(&mut self, record: &Record) {
        self.add_at(record, Timestamp::now());
    }

    /// Most wins first, and then fewest games.
    pub fn standings(&self) -> Vec<EveningLine> {
        let mut lines: Vec<EveningLine> = Vec::new();
        for (_, name, has_won) in self.0.iter().filter(|(ended, ..)| is_recent(*ended)) {
            let index = lines.iter().position(|line| line.name.matches(name)).unwrap_or_else(|| {
                lines.push(EveningLine { name: name.clone(), won: 0, played: 0 });
                lines.len() - 1
            });
            lines[index].won += usize::from(*has_won);
            lines[index].played += 1;
        }
        lines.sort_by_key(|line| (Reverse(line.won), line.played));
        lines
    }

    /// A game that someone played all alone does not count, nor one that nobody played to its end.
    fn add_at(&mut self, record: &Record, ended: Timestamp) {
        let was_finished = record.seats.iter().any(|seat| !seat.computer && seat.placing != Placing::Forfeit);
        for seat in record.seats.iter().filter(|_| record.seats.len() > 1 && was_finished) {
            let has_won = matches!(seat.placing, Placing::Won | Placing::Shared);
            self.0.extend(seat.name.clone().map(|name| (ended, name, has_won)));
        }
        self.0.retain(|(ended, ..)| is_recent(*ended));
    }
}

fn is_recent(ended: Timestamp) -> bool {
    Timestamp::now().duration_since(ended) < EVENING
}
