//! What an Expedition offers after each board. [`Pack`](super::Pack) puts the finds to work.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

/// Their order decides what a seed offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Find {
    Rations,
    Chest,
    Idol,
    Hourglass,
    MidnightOil,
    Lantern,
    Pickaxe,
    Chalk,
    Mole,
    Dynamite,
    Helmet,
    Timber,
    RichVein,
    Magnet,
    GoldPan,
    Watch,
    Medal,
    Ledger,
    Canary,
}

/// What a find gives, or takes, once and at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gift {
    pub lives: i32,
    pub coins: u32,
    pub seconds: u32,
}

/// What a find adds to every later board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ground {
    pub pits: i32,
    pub coins: i32,
}

impl Find {
    pub(super) const LANTERN_PITS: usize = 4;
    pub(super) const PICKAXE_STONES: usize = 5;
    pub(super) const GOLD_PAN_COINS: u32 = 3;
    pub(super) const WATCH_COINS: u32 = 5;
    pub(super) const MEDAL_COINS: u32 = 16;
    pub(super) const HELMET_COINS: u32 = 8;
    /// The coins that earn one of interest.
    pub(super) const LEDGER_COINS: u32 = 20;
    /// The most that the ledger, or the canary, pays for a board.
    pub(super) const MOST_PAY: u32 = 30;

    /// What it does, in a sentence or two.
    pub fn about(self) -> String {
        let (Gift { lives, coins, seconds }, ground) = (self.gift(), self.ground());
        match self {
            Self::Rations => format!("Gain {lives} lives and {coins} coins."),
            Self::Chest => format!("Gain {coins} coins."),
            Self::Idol => format!("Gain {coins} coins, and pay {} lives.", -lives),
            Self::Hourglass => format!("Gain {seconds} seconds."),
            Self::MidnightOil => format!("Gain {seconds} seconds, and pay {} lives.", -lives),
            Self::Lantern => {
                format!("The first stone of each board flags the {} nearest pits.", Self::LANTERN_PITS)
            }
            Self::Pickaxe => {
                format!("The first stone of each board turns {} more safe ones.", Self::PICKAXE_STONES)
            }
            Self::Chalk => "A 1 that touches a single stone flags it for you.".to_owned(),
            Self::Mole => format!(
                "Your flags turn the stones around the numbers they satisfy. Eats {} coins a board.",
                -ground.coins
            ),
            Self::Dynamite => "A pit that you hit turns every safe stone within two steps.".to_owned(),
            Self::Helmet => {
                format!("The first pit of each board costs no life, and holds {} coins.", Self::HELMET_COINS)
            }
            Self::Timber => format!("Each board has {} fewer pits.", -ground.pits),
            Self::RichVein => {
                format!("Each board has {} more coins, and {} more pits.", ground.coins, ground.pits)
            }
            Self::Magnet => format!("Coins pick themselves up, and each board has {} more.", ground.coins),
            Self::GoldPan => {
                format!("Every {} coins that you pick up yourself earn one more.", Self::GOLD_PAN_COINS)
            }
            Self::Watch => format!(
                "Every {} coins that you pick up yourself add a second, until board 10.",
                Self::WATCH_COINS
            ),
            Self::Medal => format!("A board cleared without a pit pays {} coins.", Self::MEDAL_COINS),
            Self::Ledger => format!(
                "A cleared board pays a coin for every {} that you have, up to {}.",
                Self::LEDGER_COINS,
                Self::MOST_PAY
            ),
            Self::Canary => {
                format!("A cleared board pays a coin for each of your lives, up to {}.", Self::MOST_PAY)
            }
        }
    }

    /// Whether it works for the rest of the run, and not just once.
    pub fn lasts(self) -> bool {
        self.gift() == Gift::default()
    }

    /// Whether it can be offered to a player who has taken it before.
    pub(super) fn is_repeatable(self) -> bool {
        !self.lasts() || matches!(self, Self::Lantern | Self::Pickaxe)
    }

    pub fn adds_time(self) -> bool {
        self.gift().seconds > 0 || self == Self::Watch
    }

    pub(super) fn gift(self) -> Gift {
        let (lives, coins, seconds) = match self {
            Self::Rations => (3, 15, 0),
            Self::Chest => (0, 30, 0),
            Self::Idol => (-4, 40, 0),
            Self::Hourglass => (0, 0, 22),
            Self::MidnightOil => (-3, 0, 35),
            _ => (0, 0, 0),
        };
        Gift { lives, coins, seconds }
    }

    pub(super) fn ground(self) -> Ground {
        let (pits, coins) = match self {
            Self::Timber => (-2, 0),
            Self::RichVein => (2, 22),
            Self::Mole => (0, -10),
            Self::Magnet => (0, 2),
            _ => (0, 0),
        };
        Ground { pits, coins }
    }
}
