//! The choice of a game, and the game after it.

use super::TablePage;
use crate::arcade::{Choice, Difficulty, Progress};
use crate::games;
use crate::games::crosswords::chooser::{BoardSource, WordSource};
use crate::games::crosswords::settings::DIFFICULTY;
use crate::games::crosswords::table::preset::Preset;
use crate::games::crosswords::table::rules::{SEATS, TableGame, TablePlayer, TableSetup};
use crate::games::crosswords::table::session::{self, NextBoard, SAVE, TableOptions};
use crate::games::crosswords::table::start::TableStart;
use crate::games::crosswords::words::Pack;
use crate::ui::Services;
use crate::ui::plain::{BoxedPage, MenuItem, PlainMenu};

pub fn setup_menu() -> BoxedPage {
    PlainMenu::new("Table game", |services| {
        let difficulty = services.settings().get(&DIFFICULTY);
        let against_computer = Preset::ALL.iter().map(|&preset| {
            let letters = if preset == Preset::ClueBattle { ", with hidden letters" } else { "" };
            let label =
                format!("{}: against the computer on {}{letters}", preset.label(), preset.size(difficulty));
            MenuItem::page(label, move |services| deal_preset(preset, difficulty, services))
        });
        let among_people = SEATS.map(|seats| {
            MenuItem::page(format!("For {seats} people"), move |services| {
                let setup = TableSetup::new(vec![TablePlayer::Person(None); seats]);
                let options = TableOptions { preset: None, ..Preset::Classic.options(difficulty) };
                deal(Preset::Classic, setup, options, services)
            })
        });
        against_computer
            .chain(among_people)
            .chain(games::saved_game_items(services, |save| save.is(SAVE)))
            .collect()
    })
    .into()
}

pub fn rematch(
    game: &TableGame,
    options: TableOptions,
    services: &mut Services,
) -> Result<BoxedPage, String> {
    match NextBoard::after(game, options) {
        NextBoard::Preset(preset) => deal(preset, game.setup().clone(), options, services),
        NextBoard::Unseen => {
            let setup = TableSetup { hand: None, ..game.setup().clone() };
            deal(Preset::ClueBattle, setup, TableOptions { is_generated: true, ..options }, services)
        }
        NextBoard::Same => {
            let session = session::rematch(game, services.new_meta(None));
            Ok(TablePage::new(TableStart { session, options, warning: None }).into())
        }
    }
}

fn deal_preset(preset: Preset, difficulty: Difficulty, services: &mut Services) -> Result<BoxedPage, String> {
    deal(preset, preset.setup(None, difficulty), preset.options(difficulty), services)
}

/// A game on a new board of a preset's kind.
fn deal(
    board: Preset,
    setup: TableSetup,
    options: TableOptions,
    services: &mut Services,
) -> Result<BoxedPage, String> {
    let (seed, size) = (services.seed(), board.size(services.settings().get(&DIFFICULTY)));
    let source = BoardSource::from(WordSource::Pack(Pack::of_seed(seed)));
    let loaded = source.load(Some(size), seed, &Progress::default()).map_err(|error| error.to_string())?;
    let session = session::deal(&loaded, setup, services.new_meta(None), &mut *services.archive);
    Ok(TablePage::new(TableStart {
        session: session.map_err(|error| error.to_string())?,
        options,
        warning: None,
    })
    .into())
}
