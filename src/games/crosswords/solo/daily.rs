//! The day's three puzzles. The mini is the daily challenge, and the midi and the full are offered beside it.

use jiff::civil::Date;

use super::session::SoloGame;
use super::spec::PuzzleSpec;
use super::start::SoloStart;
use super::{source, start};
use crate::arcade::{GameMeta, Origin, Session};
use crate::games::crosswords::newspaper::{NewspaperSpec, Style};
use crate::games::crosswords::{Crosswords, GAME};
use crate::games::{Opening, start_daily};
use crate::ui::Services;

pub const CHALLENGE: Style = Style::Mini;

/// A new attempt at the challenge that `meta` names.
pub fn challenge(meta: GameMeta, services: &Services) -> Opening {
    let day = meta.day().unwrap_or_else(|| services.calendar.today());
    SoloStart::new(deal(CHALLENGE, day, meta)).into()
}

/// One of today's puzzles as it was left, finished too.
pub fn open(style: Style, services: &mut Services) -> Opening {
    let today = services.calendar.today();
    if style == CHALLENGE && services.archive.all_saves().iter().any(|save| save.is_daily(GAME, today)) {
        return start_daily(&Crosswords, services);
    }
    start::open(deal(style, today, GameMeta::daily(GAME, today, services.calendar.now())), services)
}

/// `meta` is that of the day's challenge.
pub fn deal(style: Style, day: Date, meta: GameMeta) -> Session<SoloGame> {
    let meta = if style == CHALLENGE { meta } else { GameMeta { origin: Origin::BesideDaily(day), ..meta } };
    let spec = PuzzleSpec::Newspaper(NewspaperSpec::daily(style, day));
    source::generate(spec, meta).expect("a newspaper puzzle has words")
}
