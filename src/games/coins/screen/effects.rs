//! The short animations that follow what happens.
//!
//! They move in a few steps, since each one may repaint the whole board and a terminal must keep up.

use crate::games::coins::art::Flash;
use crate::games::coins::rules::{Cell, Cells, Event};
use crate::ui::{Canvas, Effect, Hue, Services};

/// How long a flash takes to spread by one cell, in milliseconds.
const RIPPLE: u64 = 28;
/// The pictures that a tile's flash goes through, and the strengths that the earth's glow fades by.
const FLASH_STEPS: f32 = 5.0;
const GLOW_STEPS: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
struct TileEffect {
    flash: Flash,
    effect: Effect,
    /// The share of the effect that passes before the ripple reaches this tile.
    delay: f32,
}

pub struct Effects {
    tiles: [Option<TileEffect>; Cell::COUNT],
    /// Lights the earth between the tiles.
    glow: (Hue, Effect),
    /// A life was won or lost.
    pub lives: (Hue, Effect),
    /// One beat of the last seconds.
    pub beat: Effect,
}

impl Default for Effects {
    fn default() -> Self {
        let over = (Hue::Red, Effect::default());
        Self { tiles: [None; Cell::COUNT], glow: over, lives: over, beat: Effect::default() }
    }
}

impl Effects {
    pub fn follow(&mut self, event: Event, services: &Services) {
        match event {
            Event::Opened { from, cells } => {
                for cell in cells.iter() {
                    let steps = cell.row().abs_diff(from.row()).max(cell.column().abs_diff(from.column()));
                    self.start(cell, Flash::Turned, steps, 320, services);
                }
            }
            Event::Coin(cell) => self.start(cell, Flash::Picked, 0, 260, services),
            Event::Pit(cell) => {
                self.start(cell, Flash::Hurt, 0, 600, services);
                self.glow = (Hue::Red, services.effect(300));
                self.lives = (Hue::Red, services.effect(700));
            }
            Event::ExtraLife => {
                self.glow = (Hue::Green, services.effect(300));
                self.lives = (Hue::Green, services.effect(900));
            }
            Event::NewBoard => {
                for cell in Cells::ALL.iter() {
                    self.start(cell, Flash::Dealt, cell.row() + cell.column(), 110, services);
                }
            }
            Event::Flagged(_) | Event::Unflagged(_) | Event::Over(_) => {}
        }
    }

    /// A beat is brief, so that the screen rests for most of each second.
    pub fn beat(&mut self, services: &Services) {
        self.beat = services.effect(200);
    }

    fn start(&mut self, cell: Cell, flash: Flash, steps: usize, milliseconds: u64, services: &Services) {
        let wait = steps as u64 * RIPPLE;
        let (effect, delay) =
            (services.effect(wait + milliseconds), wait as f32 / (wait + milliseconds) as f32);
        self.tiles[cell.index()] = Some(TileEffect { flash, effect, delay });
    }

    /// What flashes on a tile now, and how far that has run.
    pub fn flash(&self, canvas: &mut Canvas, cell: Cell) -> Option<(Flash, f32)> {
        let TileEffect { flash, effect, delay } = self.tiles[cell.index()]?;
        let progress = (canvas.progress(effect)? - delay) / (1.0 - delay);
        (progress >= 0.0).then_some((flash, stepped(progress, FLASH_STEPS)))
    }

    /// The light in the earth now, and its strength.
    pub fn glow(&self, canvas: &mut Canvas) -> Option<(Hue, f32)> {
        let (hue, effect) = self.glow;
        let event =
            canvas.progress(effect).map(|progress| (hue, 0.7 * (1.0 - stepped(progress, GLOW_STEPS))));
        event.or_else(|| canvas.progress(self.beat).map(|_| (Hue::Red, 0.25)))
    }
}

fn stepped(progress: f32, steps: f32) -> f32 {
    (progress * steps).floor() / steps
}
