//! The short animations that follow what happens. Their lengths are in milliseconds.
//!
//! They move in a few steps, since each one may repaint the whole board and a terminal must keep up.

use crate::games::coins::rules::{Event, Square, SquareSet};
use crate::games::coins::widgets::{EarthGlow, FlashKind, LifeChange, SquareFlashes, TileFlash};
use crate::ui::{Effect, EffectClock, Hue, Services};

/// How long a flash takes to spread by one square.
const SPREAD_TIME: u64 = 28;
/// The pictures that a tile's flash goes through.
const FLASH_STEPS: f32 = 5.0;
/// The strengths that the earth's glow fades by.
const GLOW_STEPS: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
struct DelayedFlash {
    kind: FlashKind,
    effect: Effect,
    /// The share of the effect that passes before the flash has spread to this square.
    delay: f32,
}

#[derive(Clone, Copy, Debug)]
struct LifeEffect {
    change: LifeChange,
    glow: Effect,
    blink: Effect,
}

pub struct CoinEffects {
    flashes: [Option<DelayedFlash>; Square::COUNT],
    life: Option<LifeEffect>,
    /// Marks one of the last seconds.
    pulse: Effect,
}

impl Default for CoinEffects {
    fn default() -> Self {
        Self { flashes: [None; Square::COUNT], life: None, pulse: Effect::default() }
    }
}

impl CoinEffects {
    pub fn start(&mut self, event: Event, services: &Services) {
        let mut flash = |square: Square, kind, distance: usize, length: u64| {
            let wait = distance as u64 * SPREAD_TIME;
            let (effect, delay) = (services.effect(wait + length), wait as f32 / (wait + length) as f32);
            self.flashes[square.index()] = Some(DelayedFlash { kind, effect, delay });
        };
        let life = |change, length| LifeEffect {
            change,
            glow: services.effect(300),
            blink: services.effect(length),
        };
        match event {
            Event::Opened { from, squares } => {
                for square in squares.iter() {
                    flash(square, FlashKind::Turned, square.distance(from), 320);
                }
            }
            Event::Coin(square) => flash(square, FlashKind::CoinPicked, 0, 260),
            Event::Pit(square) => {
                flash(square, FlashKind::PitHit, 0, 600);
                self.life = Some(life(LifeChange::Lost, 700));
            }
            Event::Spared(square) => flash(square, FlashKind::PitHit, 0, 600),
            Event::ExtraLife => self.life = Some(life(LifeChange::Gained, 900)),
            Event::NewBoard => {
                for square in SquareSet::ALL.iter() {
                    flash(square, FlashKind::Dealt, square.row() + square.column(), 110);
                }
            }
            _ => {}
        }
    }

    /// A pulse is brief, so that the screen is still for most of each second.
    pub fn start_pulse(&mut self, services: &Services) {
        self.pulse = services.effect(200);
    }

    pub fn is_pulsing(&self, clock: &EffectClock) -> bool {
        clock.progress(self.pulse).is_some()
    }

    pub fn flashes(&self, clock: &EffectClock) -> SquareFlashes {
        self.flashes.map(|flash| {
            let DelayedFlash { kind, effect, delay } = flash?;
            let progress = (clock.progress(effect)? - delay) / (1.0 - delay);
            (progress >= 0.0).then(|| TileFlash { kind, progress: stepped(progress, FLASH_STEPS) })
        })
    }

    /// The earth glows when a life is gained or lost, and faintly with each pulse.
    pub fn glow(&self, clock: &EffectClock) -> Option<EarthGlow> {
        let for_life = self.life.and_then(|life| {
            let faded = stepped(clock.progress(life.glow)?, GLOW_STEPS);
            Some(EarthGlow { hue: life.change.hue(), strength: 0.7 * (1.0 - faded) })
        });
        for_life.or_else(|| self.is_pulsing(clock).then_some(EarthGlow { hue: Hue::Red, strength: 0.25 }))
    }

    /// The change that the lives are blinking for, with the progress of that.
    pub fn life_change(&self, clock: &EffectClock) -> Option<(LifeChange, f32)> {
        self.life.and_then(|life| Some((life.change, clock.progress(life.blink)?)))
    }
}

fn stepped(progress: f32, steps: f32) -> f32 {
    (progress * steps).floor() / steps
}
