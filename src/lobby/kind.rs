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
    /// How many can play, such as `2-4`.
    const PLAYERS: &'static str;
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

/// That any row has, besides the offers.
const MOST_VALUES: usize = 20;

type Prepare = dyn Fn(Seed, &Progress) -> Result<Plan, String> + Send + Sync;

/// A [`SharedSetup`] with its type hidden.
#[derive(Clone)]
pub struct AnySetup {
    /// The value of each of its rows.
    pub choices: Vec<String>,
    prepare: Arc<Prepare>,
}

impl AnySetup {
    pub fn of<S: SharedSetup>(setup: S) -> Self {
        let choices = S::Row::ALL.iter().map(|row| setup.value(*row)).collect();
        Self { choices, prepare: Arc::new(move |seed, progress| setup.prepare(seed, progress)) }
    }

    /// The setup that has earlier choices. A row that no longer offers its value has the usual one.
    fn with_choices<S: SharedSetup>(offers: &[Offer], choices: &[String]) -> Self {
        let mut setup = S::new(offers);
        for (&row, wanted) in S::Row::ALL.iter().zip(choices) {
            let mut stepped = setup.clone();
            for _ in 0..MOST_VALUES + offers.len() {
                if stepped.value(row) == *wanted {
                    setup = stepped;
                    break;
                }
                stepped.step(row, 1);
            }
        }
        Self::of(setup)
    }

    pub fn prepare(&self, seed: Seed, progress: &Progress) -> Result<Plan, String> {
        (self.prepare)(seed, progress)
    }
}

type RulesOf<S> = <<S as SharedSetup>::View as GameView>::Rules;
type Restored = (Box<dyn AnyGame>, Option<SavedRoom>);

/// One kind of game, as the lobby lists, sets up, restores and shows it.
#[derive(Clone, Copy)]
pub struct SharedKind {
    pub title: &'static str,
    pub players: &'static str,
    pub about: &'static str,
    pub render_picture: fn(Rect, &mut Buffer, &Theme),
    pub(super) save: SaveKind,
    pub(super) setup_with: fn(&[Offer], &[String]) -> AnySetup,
    pub(super) restore: fn(&Save) -> Result<Restored, SaveError>,
    pub(super) setup_screen: fn(Visit) -> BoxedScreen,
    pub(super) game_screen: fn(Attendance) -> Option<BoxedScreen>,
}

impl SharedKind {
    pub fn of<S: SharedSetup>() -> Self {
        Self {
            title: S::TITLE,
            players: S::PLAYERS,
            about: S::ABOUT,
            render_picture: S::render_picture,
            save: RulesOf::<S>::SAVE,
            setup_with: AnySetup::with_choices::<S>,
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
