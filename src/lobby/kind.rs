//! The kinds of game that a lobby offers, and how one is set up.

use std::any::Any;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::attendance::Attendance;
use super::live::{AnyGame, LiveGame};
use super::room::SavedRoom;
use super::screens::{game_screen, setup_screen};
use super::{GameView, SharedRules, Visit};
use crate::arcade::{Choice, GameMeta, Name, Progress, Rules, Save, SaveError, SaveKind, Seed, Session};
use crate::disk::FileError;
use crate::ui::{BoxedScreen, Theme};

/// The choices that are made before one kind of game, which also stand for that kind.
pub trait SharedSetup: Clone + Send + Sync + 'static {
    type View: GameView;
    /// The rows of its form.
    type Row: Choice;

    const TITLE: &'static str;
    /// One sentence, of at most 76 characters.
    const ABOUT: &'static str;

    fn new(offers: &[Offer]) -> Self;

    fn value(&self, row: Self::Row) -> String;

    fn step(&mut self, row: Self::Row, steps: isize);

    /// Does the slow part of the deal, such as generating a board. It runs on a worker.
    fn prepare(&self, seed: Seed, progress: &Progress) -> Result<Plan, String>;

    /// A picture for any area from 21x8 up.
    fn render_picture(area: Rect, buf: &mut Buffer, theme: &Theme);
}

type Deal = dyn Fn(&[Name], GameMeta) -> Result<Box<dyn AnyGame>, String> + Send + Sync;

/// A game that lacks only its players.
#[derive(Clone)]
pub struct Plan {
    /// Its board or its rules, in a few words.
    pub(super) title: String,
    pub(super) people: RangeInclusive<usize>,
    pub(super) deal: Arc<Deal>,
}

impl Plan {
    /// `deal` gets a number of names within `people`.
    pub fn new<G: SharedRules>(
        title: String,
        people: RangeInclusive<usize>,
        deal: impl Fn(&[Name], Seed) -> Result<G, String> + Send + Sync + 'static,
    ) -> Self {
        let deal = move |names: &[Name], meta: GameMeta| {
            Ok(LiveGame::boxed(Session::new(meta, deal(names, meta.seed)?)))
        };
        Self { title, people, deal: Arc::new(deal) }
    }
}

type Prepare = dyn Fn(&Progress) -> Result<Plan, String> + Send + Sync;

/// Makes any number of plans from the same choices.
#[derive(Clone)]
pub struct Recipe(Arc<Prepare>);

impl Recipe {
    pub fn of(setup: impl SharedSetup) -> Self {
        Self(Arc::new(move |progress| setup.prepare(secret_seed(), progress)))
    }

    pub fn prepare(&self, progress: &Progress) -> Result<Plan, String> {
        (self.0)(progress)
    }
}

/// The short seeds of local play could be found by trying them all.
pub(super) fn secret_seed() -> Seed {
    Seed(rand::random())
}

type RulesOf<S> = <<S as SharedSetup>::View as GameView>::Rules;
type Restored = (Box<dyn AnyGame>, Option<SavedRoom>);

/// A [`SharedSetup`] with its types hidden.
#[derive(Clone, Copy)]
pub struct SharedKind {
    pub title: &'static str,
    pub about: &'static str,
    pub render_picture: fn(Rect, &mut Buffer, &Theme),
    pub(super) save: SaveKind,
    pub(super) usual_recipe: fn(&[Offer]) -> Recipe,
    pub(super) restore: fn(&Save) -> Result<Restored, SaveError>,
    pub(super) setup_screen: fn(Visit) -> BoxedScreen,
    pub(super) game_screen: fn(Attendance) -> Option<BoxedScreen>,
}

impl SharedKind {
    pub fn of<S: SharedSetup>() -> Self {
        Self {
            title: S::TITLE,
            about: S::ABOUT,
            render_picture: S::render_picture,
            save: RulesOf::<S>::SAVE,
            usual_recipe: |offers| Recipe::of(S::new(offers)),
            restore: |save| {
                let (session, room) = Session::<RulesOf<S>>::from_save(save)?;
                Ok((LiveGame::boxed(session), room))
            },
            setup_screen: setup_screen::<S>,
            game_screen: game_screen::<S::View>,
        }
    }
}

/// A file of the host's that guests may play. Only the game that read it understands its content.
#[derive(Clone)]
pub struct Offer {
    pub title: String,
    pub content: Arc<dyn Any + Send + Sync>,
}

/// All that can be played in a lobby.
#[derive(Clone)]
pub struct Catalogue {
    pub kinds: Vec<SharedKind>,
    pub read_offer: fn(&Path) -> Result<Offer, FileError>,
    /// Those of the files that can be offered.
    pub extensions: &'static [&'static str],
}
