//! The words that say how a game ended.

use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::arcade::Outcome;
use crate::games::mastermind::rules::{ComputerRound, MastermindGame, PegSet, PlayerRound};
use crate::ui::{Ink, Theme};

pub struct GameVerdict {
    /// One or two words for large letters.
    pub banner: &'static str,
    pub ink: Ink,
    headline: &'static str,
    pub last_clue: String,
    /// A broken code needs none: the board shows it all.
    detail: Option<String>,
    score: String,
}

impl GameVerdict {
    pub fn new(game: &MastermindGame, outcome: Outcome, peg_set: PegSet) -> Self {
        let (banner, headline, ink) = match (game, outcome) {
            (MastermindGame::Computer(_), Outcome::Lost) => {
                ("Got it", "The computer broke your code", Ink::Bad)
            }
            (_, Outcome::Won) => ("Win!", "You win! Well played.", Ink::Good),
            (_, Outcome::Drawn) => ("Draw", "The duel is a draw", Ink::Accent),
            (_, Outcome::Lost) => ("Lost", "You lose", Ink::Bad),
        };
        let last_clue = game.latest_turns().last().map(|&turn| peg_set.spell_turn(turn)).unwrap_or_default();
        let whose = if game.player_round().is_some() { "Score" } else { "Computer's score" };
        let score = format!("{whose} {}", game.score());
        Self { banner, ink, headline, last_clue, detail: detail(game, peg_set), score }
    }

    pub fn lines(&self, theme: &Theme) -> Vec<Line<'_>> {
        let mut lines = vec![theme.line(self.headline, self.ink).bold()];
        lines.extend(self.detail.as_ref().map(|detail| theme.line(detail, Ink::Text)));
        lines.push(theme.line(&self.score, Ink::Strong));
        lines.push(theme.line("guesses left + colours + pegs", Ink::Muted));
        lines
    }
}

fn detail(game: &MastermindGame, peg_set: PegSet) -> Option<String> {
    let by_player = game.player_round().and_then(PlayerRound::broken_in);
    let by_computer = game.computer_round().and_then(ComputerRound::broken_in);
    let count =
        |guesses: Option<usize>| guesses.map_or("failed".to_owned(), |guesses| format!("in {guesses}"));
    Some(match (game, by_player.or(by_computer)) {
        (MastermindGame::Duel(_), _) => format!("You {}, computer {}", count(by_player), count(by_computer)),
        (_, Some(_)) => return None,
        (MastermindGame::Classic(round), None) => format!("The code was {}", peg_set.spell(round.code())),
        (MastermindGame::Computer(_), None) => "Your code held".to_owned(),
    })
}
