//! The named players' games against each other.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::arcade::{Name, Placing, Seat};

/// How two named players have fared against each other, from the first one's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivalry {
    pub ahead: u32,
    pub level: u32,
    pub behind: u32,
}

/// A named player's games against others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Career {
    pub played: u32,
    pub won: u32,
    pub forfeits: u32,
    pub points: u64,
    pub rivals: BTreeMap<Name, Rivalry>,
}

/// Counts one game. A player keeps the spelling under which they first played.
pub(super) fn add(careers: &mut BTreeMap<Name, Career>, seats: &[Seat]) {
    let standing = |seat: &Seat| (seat.placing != Placing::Forfeit).then_some(seat.score);
    // Two seats under one name are one player, and the better seat counts.
    let mut named: BTreeMap<Name, &Seat> = BTreeMap::new();
    for (name, seat) in seats.iter().filter_map(|seat| Some((seat.name.as_ref()?, seat))) {
        let respelt = || careers.keys().chain(named.keys()).find(|known| known.matches(name));
        let name = if careers.contains_key(name) { name } else { respelt().unwrap_or(name) };
        let best = named.entry(name.clone()).or_insert(seat);
        *best = std::cmp::max_by_key(*best, seat, |seat| standing(seat));
    }
    for (name, &seat) in &named {
        let career = careers.entry(name.clone()).or_default();
        career.played += 1;
        career.won += u32::from(matches!(seat.placing, Placing::Won | Placing::Shared));
        career.forfeits += u32::from(seat.placing == Placing::Forfeit);
        career.points += u64::from(seat.score);
        for (rival, &other) in named.iter().filter(|(rival, _)| *rival != name) {
            let rivalry = career.rivals.entry(rival.clone()).or_default();
            match standing(seat).cmp(&standing(other)) {
                Ordering::Greater => rivalry.ahead += 1,
                Ordering::Equal => rivalry.level += 1,
                Ordering::Less => rivalry.behind += 1,
            }
        }
    }
}
