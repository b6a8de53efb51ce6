//! The deepest board that an Expedition has reached, by each set of rules.

use std::collections::BTreeMap;

use crate::arcade::{Archive, Origin, Session};
use crate::games::coins::rules::{CoinGame, CoinMode, RuleSet};

/// The memo that holds a depth for each table.
const MEMO: &str = "coins-deepest";

/// It goes when the statistics are cleared.
pub fn deepest_board(rules: RuleSet, archive: &dyn Archive) -> Option<u32> {
    if rules.mode() != CoinMode::Expedition {
        return None;
    }
    let deepest = depths(archive).remove(&rules.label())?;
    archive.summary().table(&rules.table()).map(|_| deepest).filter(|deepest| *deepest > 0)
}

/// Notes a run that is about to be recorded. One from a chosen seed sets no record.
pub(super) fn note(session: &Session<CoinGame>, archive: &mut dyn Archive) {
    let rules = session.game().rules();
    if rules.mode() == CoinMode::Expedition {
        let reached = (session.meta().origin == Origin::Random).then(|| session.game().depth());
        let mut depths = depths(archive);
        depths.insert(rules.label(), deepest_board(rules, archive).max(reached).unwrap_or(0));
        archive.remember(MEMO, &depths);
    }
}

fn depths(archive: &dyn Archive) -> BTreeMap<String, u32> {
    archive.recall(MEMO).unwrap_or_default()
}
