//! The daily challenges: how far one day's are played, and the text that is shared of them.

use std::fmt;

use jiff::civil::Date;

use super::summary::{Attempt, AttemptKind, Merit, Summary};
use super::{Archive, FinishedGame, GameMeta, MarkRow, SaveInfo, Scorecard, Secret, SeenAnswers, text};

/// A game, as far as its daily challenge has to name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub game: &'static str,
    pub title: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChallengeState {
    New,
    /// With its save's caption, such as `guess 3 of 10`.
    Begun(String),
    /// With the result of the first attempt.
    Played(Scorecard),
    /// There is no first attempt to show, and can be none: it was cleared, or the answers were seen.
    Practice,
}

impl ChallengeState {
    pub fn is_open(&self) -> bool {
        matches!(self, Self::New | Self::Begun(_))
    }

    fn of_attempt(attempt: &Attempt) -> Self {
        let headline = match attempt.merit {
            Merit::Score(score) => format!("score {score}"),
            time @ Merit::TimeMs(_) => time.to_string(),
        };
        match attempt.kind {
            AttemptKind::Practice => Self::Practice,
            _ => Self::Played(attempt.scorecard.clone().unwrap_or(Scorecard { headline, rows: Vec::new() })),
        }
    }
}

/// One day's challenges, in the order of the menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyProgress {
    pub day: Date,
    pub challenges: Vec<(Challenge, ChallengeState)>,
    /// The days in a row on which any challenge was played, up to this one or else the one before.
    pub streak: usize,
}

impl DailyProgress {
    pub fn load(day: Date, challenges: &[Challenge], archive: &dyn Archive) -> Self {
        let (summary, saves, seen) = (archive.summary(), archive.all_saves(), SeenAnswers::load(archive));
        let state = |game: &str| {
            if let Some(attempt) = summary.attempt(game, day) {
                return ChallengeState::of_attempt(attempt);
            }
            match saves.iter().find(|save| save.is_daily(game, day)) {
                Some(SaveInfo { caption, .. }) => ChallengeState::Begun(caption.progress.clone()),
                None if seen.get(secret_of(game, day)).is_some() => ChallengeState::Practice,
                None => ChallengeState::New,
            }
        };
        let challenges = challenges.iter().map(|challenge| (*challenge, state(challenge.game))).collect();
        Self { day, challenges, streak: summary.daily_streak(day) }
    }

    pub fn state(&self, game: &str) -> Option<&ChallengeState> {
        self.challenges.iter().find(|(challenge, _)| challenge.game == game).map(|(_, state)| state)
    }

    /// The first that is still to be played.
    pub fn next(&self) -> Option<Challenge> {
        self.challenges.iter().find(|(_, state)| state.is_open()).map(|(challenge, _)| *challenge)
    }

    /// One game's result with all its squares, if it has been played.
    pub fn post_of_game(&self, game: &str, today: Date) -> Option<Post> {
        let (challenge, card) = self.played().find(|(challenge, _)| challenge.game == game)?;
        let squares = card.rows.iter().map(|row| PostLine { squares: row.clone(), text: String::new() });
        let heading = PostLine::plain(result_line(challenge, card));
        Some(self.post([heading].into_iter().chain(squares), today))
    }

    /// A line for each game that has been played, if any has.
    pub fn post_of_day(&self, today: Date) -> Option<Post> {
        let line = |(challenge, card): (Challenge, &Scorecard)| PostLine {
            squares: card.digest(),
            text: result_line(challenge, card),
        };
        self.played().next().map(|_| self.post(self.played().map(line), today))
    }

    fn played(&self) -> impl Iterator<Item = (Challenge, &Scorecard)> {
        self.challenges.iter().filter_map(|(challenge, state)| match state {
            ChallengeState::Played(card) => Some((*challenge, card)),
            _ => None,
        })
    }

    /// The streak is news only on its own day.
    fn post(&self, results: impl Iterator<Item = PostLine>, today: Date) -> Post {
        let heading = PostLine::plain(format!("tui-games daily {}", self.day));
        let streak = (self.day == today).then(|| PostLine::plain(streak_text(self.streak)));
        Post([heading].into_iter().chain(results).chain(streak).collect())
    }
}

/// What a finished challenge has done for its day.
#[derive(Clone, Debug)]
pub struct DailyOutcome {
    pub day: Date,
    /// `None` for an earlier day, which adds nothing to it.
    pub streak: Option<usize>,
    pub next: Option<Challenge>,
    /// Only a first attempt is shared.
    pub post: Option<Post>,
}

impl DailyOutcome {
    /// `progress` is that of the game's day.
    pub fn new(game: &FinishedGame, progress: &DailyProgress, today: Date, summary: &Summary) -> Self {
        let day = progress.day;
        let first = summary.attempt(&game.table.game, day).filter(|first| first.id == game.id);
        let counts = day == today || first.is_some_and(|first| first.kind == AttemptKind::OnTheDay);
        Self {
            day,
            streak: counts.then(|| summary.daily_streak(today)),
            next: progress.next(),
            post: first.and_then(|_| progress.post_of_game(&game.table.game, today)),
        }
    }
}

/// `Streak: 3 days`.
pub fn streak_text(days: usize) -> String {
    format!("Streak: {}", text::count(days, "day"))
}

fn result_line(challenge: Challenge, card: &Scorecard) -> String {
    format!("{} {}", challenge.title, text::clean(&card.headline))
}

/// Names all that a game's challenge of one day deals.
pub(super) fn secret_of(game: &str, day: Date) -> Secret {
    Secret::of_seed(game, GameMeta::daily_seed(game, day))
}

/// A few lines to pass on, which spoil nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post(pub Vec<PostLine>);

/// Squares, and words after them. Either may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PostLine {
    pub squares: MarkRow,
    pub text: String,
}

impl PostLine {
    fn plain(text: String) -> Self {
        Self { squares: MarkRow::default(), text }
    }
}

impl fmt::Display for Post {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |line: &PostLine| format!("{} {}", line.squares.emoji(), line.text).trim().to_owned();
        formatter.write_str(&self.0.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::arcade::Mark::*;

    const DAY: Date = date(2026, 3, 14);

    fn progress() -> DailyProgress {
        let dice = Scorecard::new("3/10", [[White, White], [Green, Yellow], [Green, Green]]);
        let cards = Scorecard::new("lost\x1b[2J", [[Green, Red]]);
        let challenges = [
            ("dice", "Dice", ChallengeState::Played(dice)),
            ("darts", "Darts", ChallengeState::Practice),
            ("cards", "Cards", ChallengeState::Played(cards)),
            ("chess", "Chess", ChallengeState::New),
        ];
        let challenges = challenges.map(|(game, title, state)| (Challenge { game, title }, state)).into();
        DailyProgress { day: DAY, challenges, streak: 2 }
    }

    #[test]
    fn one_game_is_shared_with_all_its_squares() {
        let post = progress().post_of_game("dice", DAY).unwrap().to_string();
        assert_eq!(post, "tui-games daily 2026-03-14\nDice 3/10\n⬜⬜\n🟩🟨\n🟩🟩\nStreak: 2 days");
        assert_eq!(["darts", "chess"].map(|game| progress().post_of_game(game, DAY)), [None, None]);
    }

    #[test]
    fn a_day_is_shared_as_a_line_for_each_result_and_an_earlier_one_has_no_streak() {
        let post = progress().post_of_day(DAY.tomorrow().unwrap()).unwrap().to_string();
        assert_eq!(post, "tui-games daily 2026-03-14\n⬜🟨🟩 Dice 3/10\n🟩🟥 Cards lost");
        assert_eq!(progress().next().map(|challenge| challenge.game), Some("chess"));
    }
}
