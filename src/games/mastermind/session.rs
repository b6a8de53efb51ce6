//! Mastermind in a [`Session`]: its caption, its result, the computer's search and its earlier saves.

pub mod advice;
pub mod puzzle;
mod race;
#[cfg(test)]
mod tests;
pub mod view;

use std::collections::BTreeSet;
use std::time::Duration;

use serde::Deserialize;

use super::rules::{
    Awaiting, Code, CodebreakerScore, Event, MastermindGame, MastermindMode, Move, PlayerRound, Refusal,
    RuleSet, RulesLevel, WinTally,
};
use super::{GAME, solver};
use crate::arcade::summary::SPREAD_FIGURE;
use crate::arcade::{
    Aid, Archive, Caption, Choice, GameMeta, GameResult, Mark, MoveSearch, Outcome, Placing, Ranking, Rules,
    SaveError, SaveKind, SavedSession, Scorecard, Seat, Session, TableKey, text,
};

impl Rules for MastermindGame {
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    const SAVE: SaveKind = SaveKind { game: GAME, name: "game", version: 3 };

    fn play(&mut self, play: Move) -> Result<Event, Refusal> {
        self.apply(play)
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// From the player's first guess, giving up is a loss.
    fn is_at_stake(&self) -> bool {
        !self.is_over() && self.player_round().is_some_and(|round| !round.turns().is_empty())
    }

    fn aid_in(event: &Event) -> Option<Aid> {
        matches!(event, Event::Hinted(_)).then_some(Aid::Hint)
    }

    /// There is none while no code fits the clues.
    fn computer_search(&self) -> Option<MoveSearch<Move>> {
        let round = self.computer_round().filter(|round| round.awaiting() == Awaiting::Guess)?;
        let (rules, disguise) = (round.rules(), self.computer_disguise());
        let inverse = disguise.inverse();
        let history: Vec<_> = round.turns().iter().map(|&turn| inverse.turn(turn)).collect();
        if solver::codes_left(rules, &history) == 0 {
            return None;
        }
        Some(Box::new(move |progress| {
            let guess = solver::next_guess(rules, &history, progress).ok()??;
            Some(Move::ComputerGuess(disguise.code(guess)))
        }))
    }

    fn caption(session: &Session<Self>) -> Caption {
        let (game, guesses) = (session.game(), session.game().rules().guesses());
        let row = (game.latest_turns().len() + 1).min(guesses);
        let progress = if game.computer_round().is_some() {
            format!("clue {row}")
        } else if game.player_round().is_some_and(PlayerRound::is_over) {
            "computer's turn".to_owned()
        } else {
            format!("guess {row} of {guesses}")
        };
        Caption { title: title(session), progress, tag: None }
    }

    fn result(session: &Session<Self>) -> GameResult {
        let game = session.game();
        let (rules, outcome) = (game.rules(), game.outcome().unwrap_or(Outcome::Lost));
        let mut result =
            GameResult::new(table_key(game.mode(), rules), &rules, outcome, game.score().total());
        result.scorecard = scorecard(game);
        match game.player_round() {
            Some(round) => result = result.with_figure(SPREAD_FIGURE, round.turns().len() as u32),
            None => {
                // With no person's seat, the game counts in nobody's statistics.
                result.seats.clear();
                result.is_seeded = false;
            }
        }
        if let Some(round) = game.computer_round() {
            result.seats.push(computer_seat(round.score(), outcome));
            result = result.with_figure("computer_guesses", round.turns().len() as u32);
        }
        if outcome != Outcome::Won || game.player_round().and_then(PlayerRound::broken_in).is_none() {
            result.ranking = Ranking::Unranked;
        }
        result
    }

    fn upgrade(version: u32, json: &str) -> Result<SavedSession<Self>, SaveError> {
        if version == 2 {
            // It lacks only what has a default: the notes, the held pegs and a duel's disguise.
            return Ok(serde_json::from_str(json)?);
        }
        let MastermindSaveV1 { meta, game, aids, time_ms, view } = serde_json::from_str(json)?;
        Ok(SavedSession { meta, elapsed: Duration::from_millis(time_ms), aids, game, view: Some(view) })
    }
}

/// Version 1 of the save.
#[derive(Deserialize)]
struct MastermindSaveV1 {
    #[serde(rename = "ticket")]
    meta: GameMeta,
    #[serde(rename = "contest")]
    game: MastermindGame,
    aids: BTreeSet<Aid>,
    time_ms: u64,
    /// The other keys, which are those of version 2's view.
    #[serde(flatten)]
    view: serde_json::Value,
}

/// Leaves a game for another. One at stake is lost: that goes into the tally, and its code is returned.
pub fn give_up(
    session: &mut Session<MastermindGame>,
    tally: &mut WinTally,
    archive: &mut dyn Archive,
) -> Option<Code> {
    session.abandon(archive)?;
    let code = session.game().player_round()?.code();
    *tally = tally.after(Outcome::Lost);
    Some(code)
}

/// `Normal`, `Daily 2026-03-14` or `Duel, Hard`.
pub fn title(session: &Session<MastermindGame>) -> String {
    let level = session.game().rules().level().label();
    match (session.game().mode(), session.meta().day()) {
        (_, Some(day)) => format!("Daily {day}"),
        (MastermindMode::Classic, None) => level,
        (MastermindMode::Computer, None) => format!("Your code, {level}"),
        (MastermindMode::Duel, None) => format!("Duel, {level}"),
    }
}

/// The high-score table of some rules: `Normal`, or `5x7, repeats, blanks, 9 guesses`.
pub fn table_key(mode: MastermindMode, rules: RuleSet) -> TableKey {
    let name = match rules.level() {
        RulesLevel::Custom => format!(
            "{}x{}, {}{}{}",
            rules.length(),
            rules.colours(),
            if rules.repeats() { "repeats, " } else { "" },
            if rules.blanks() { "blanks, " } else { "" },
            text::count(rules.guesses(), "guess"),
        ),
        level => level.label(),
    };
    TableKey::new(GAME, mode.name(), name)
}

/// The guesses used and their clues, which tell nothing of the code without the guesses themselves.
fn scorecard(game: &MastermindGame) -> Scorecard {
    let (rules, turns) = (game.rules(), game.latest_turns());
    let is_broken = turns.last().is_some_and(|turn| turn.wins());
    let used = if is_broken { turns.len().to_string() } else { "X".to_owned() };
    let mark = |sign| match sign {
        '+' => Mark::Green,
        '-' => Mark::Yellow,
        _ => Mark::White,
    };
    let signs = turns.iter().map(|turn| format!("{:1$}", String::from(turn.clue), rules.length()));
    let rows = signs.map(|signs| signs.chars().map(mark).collect::<Vec<_>>());
    Scorecard::new(format!("{used}/{}", rules.guesses()), rows)
}

fn computer_seat(score: CodebreakerScore, players_outcome: Outcome) -> Seat {
    let placing = match players_outcome {
        Outcome::Won => Placing::Lost,
        Outcome::Drawn => Placing::Shared,
        Outcome::Lost => Placing::Won,
    };
    Seat { name: None, computer: true, score: score.total(), placing }
}
