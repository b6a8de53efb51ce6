//! A puzzle in a [`Session`]: how it starts, its caption, its result and the stars that are kept.

use crate::arcade::{
    Aid, Answers, Archive, Caption, Choice, GameMeta, GameResult, Outcome, Ranking, Rules, SaveKind, Secret,
    SeenAnswers, Session, TableKey,
};
use crate::games::mastermind::GAME;
use crate::games::mastermind::rules::{
    Level, LevelStars, Puzzle, PuzzleEvent, PuzzleMove, PuzzleRefusal, PuzzleRound, RuleSet,
};

/// The memo that holds the [`LevelStars`].
const STARS_MEMO: &str = "mastermind-stars";

impl Rules for PuzzleRound {
    type Move = PuzzleMove;
    type Event = PuzzleEvent;
    type Refusal = PuzzleRefusal;

    const SAVE: SaveKind = SaveKind { game: GAME, name: "puzzle", version: 1 };

    fn play(&mut self, play: PuzzleMove) -> Result<PuzzleEvent, PuzzleRefusal> {
        self.apply(play)
    }

    fn is_over(&self) -> bool {
        self.is_finished()
    }

    fn is_at_stake(&self) -> bool {
        self.tries().len() + self.hints() > 0
    }

    fn aid_in(event: &PuzzleEvent) -> Option<Aid> {
        matches!(event, PuzzleEvent::Hinted(_)).then_some(Aid::Hint)
    }

    fn answers(&self) -> Option<Answers> {
        self.level().map(|level| Answers::Hidden(secret(level, self.puzzle())))
    }

    fn caption(session: &Session<Self>) -> Caption {
        let round = session.game();
        let progress = format!("try {} of {}", round.tries().len() + 1, Self::TRIES);
        Caption { title: title(round), progress, tag: round.level().map(tag) }
    }

    /// With no seat it counts in nobody's statistics, which are those of the ordinary game.
    fn result(session: &Session<Self>) -> GameResult {
        let (round, rules) = (session.game(), session.game().puzzle().rules());
        let outcome = if round.is_solved() { Outcome::Won } else { Outcome::Lost };
        let stars = round.stars().count() as u32;
        let result = GameResult::new(TableKey::new(GAME, "puzzle", name(round)), &rules, outcome, stars)
            .with_figure("tries", round.tries().len() as u32)
            .with_figure("hints", round.hints() as u32);
        GameResult {
            ranking: Ranking::Unranked,
            seats: Vec::new(),
            is_seeded: round.level().is_none(),
            ..result
        }
    }

    fn add_to_history(session: &Session<Self>, archive: &mut dyn Archive) {
        if let Some(level) = session.game().level().filter(|_| !was_met_elsewhere(session, archive)) {
            let mut stars = level_stars(archive);
            stars.add(level, session.game().stars());
            archive.remember(STARS_MEMO, &stars);
        }
    }
}

/// A level that has been begun before comes in disguise, so that its answer cannot be remembered.
pub fn start_level(level: Level, meta: GameMeta, archive: &dyn Archive) -> Session<PuzzleRound> {
    let (mut puzzle, seen) = (level.puzzle(), SeenAnswers::load(archive));
    let is_seen = |puzzle: &Puzzle| seen.get(secret(level, puzzle)).is_some();
    if is_seen(&puzzle) || level_stars(archive).is_played(level) {
        let (plain, mut dice) = (puzzle.clone(), meta.dice());
        // A chosen seed would deal the same disguise again. Every level has thousands.
        let mut disguises = std::iter::repeat_with(|| plain.disguised(&mut dice)).take(1000);
        puzzle = disguises.find(|disguised| !is_seen(disguised)).unwrap_or(puzzle);
    }
    Session::new(meta, PuzzleRound::new(puzzle, Some(level)))
}

pub fn start_random(rules: RuleSet, meta: GameMeta) -> Session<PuzzleRound> {
    Session::new(meta, PuzzleRound::new(Puzzle::random(rules, &mut meta.dice()), None))
}

/// Whether another window has had this level in the very same colours, so that its stars are not kept.
pub fn was_met_elsewhere(session: &Session<PuzzleRound>, archive: &dyn Archive) -> bool {
    session.game().level().is_some() && session.foreknowledge(archive).is_some()
}

pub fn level_stars(archive: &dyn Archive) -> LevelStars {
    archive.recall(STARS_MEMO).unwrap_or_default()
}

/// `Puzzle, Level 7`, or `Puzzle, Hard` for a random one.
pub fn title(round: &PuzzleRound) -> String {
    format!("Puzzle, {}", name(round))
}

fn name(round: &PuzzleRound) -> String {
    round.level().map_or_else(|| round.puzzle().rules().level().label(), |level| level.to_string())
}

/// What finds a level's save again.
pub fn tag(level: Level) -> String {
    format!("level {}", level.number())
}

fn secret(level: Level, puzzle: &Puzzle) -> Secret {
    let guesses: String = puzzle.clues().iter().map(|turn| String::from(turn.guess)).collect();
    Secret::of(&format!("{GAME} {} {guesses}", tag(level)))
}
