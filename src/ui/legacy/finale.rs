//! The end of any game: its record, its rank, a name for it, and `Play again? (Y/N)`.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::draw_scores;
use crate::arcade::summary::HighScore;
use crate::arcade::{Archive, GameMeta, Name, Origin, PlayId, Ranking, Record, Seed, TableKey, text};
use crate::ui::legacy::Cut;
use crate::ui::widgets::TextField;
use crate::ui::{Calendar, Canvas, Command, Context, Ink, Key, Painter, Request, Screen};

/// The memo that holds the name last given to a score.
const LAST_NAME: &str = "name";

/// When a game that earns a place asks for a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// Before it asks about playing again.
    First,
    /// Only if the player wants to.
    Offered,
    /// The seats have their names already.
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Again,
    /// Again, from the same seed.
    Replay,
    Leave,
    Share,
    AskName,
    AcceptName,
    SkipName,
}

/// A game keeps one of these once it is over, and passes it commands, keys and a place to draw.
#[derive(Debug)]
pub struct Finale {
    id: PlayId,
    /// `None` where nothing was dealt from it.
    seed: Option<Seed>,
    key: TableKey,
    rank: Option<usize>,
    /// The rank in words, or why there is none.
    verdict: String,
    entries: Vec<HighScore>,
    calendar: Calendar,
    may_name: bool,
    name: Option<TextField>,
    /// A daily challenge's result, in a form to pass on.
    share: Option<String>,
}

impl Finale {
    /// The rows that [`Finale::draw`] needs.
    pub const HEIGHT: u16 = 4;

    /// Stores the record, and ignores input for a moment. `brief` tells the result in a line or a few
    /// without spoiling the game, for sharing a daily challenge.
    pub fn new<S: Screen>(mut record: Record, naming: Naming, brief: &str, context: &mut Context<S>) -> Self {
        let (id, seed, key, origin) = (record.id, record.seed, record.key(), record.origin);
        let mut unranked = unranked_because(&record);
        if has_rival(&record, &*context.archive) {
            (record.ranking, unranked) = (Ranking::Unranked, "Not ranked: two attempts");
        }
        let rank = context.archive.record(record);
        let summary = context.archive.summary();
        let daily = match origin {
            Origin::Daily(date) => summary.game(&key.game).map(|game| (date, game)),
            Origin::Random | Origin::Chosen => None,
        };
        let is_repeat =
            daily.is_some_and(|(date, game)| game.dailies.get(&date).is_some_and(|first| first.id != id));
        let share = daily.filter(|_| !is_repeat).map(|(date, game)| {
            format!(
                "tui-games daily {date}\n{brief}\nStreak: {}",
                text::count(game.daily_streak(date), "day")
            )
        });
        let verdict = match rank {
            Some(1) => "New high score!".to_owned(),
            Some(rank) => format!("Rank {rank} in the top 10"),
            None if is_repeat => "Not ranked: second attempt".to_owned(),
            None => unranked.to_owned(),
        };
        let entries = summary.entries(&key).to_vec();
        if let Some(share) = &share {
            context.archive.remember(&result_memo(&key.game), &(id, share));
        }
        let may_name = rank.is_some() && naming != Naming::Never;
        let mut finale = Self {
            id,
            seed: Some(seed),
            key,
            rank,
            verdict,
            entries,
            calendar: context.calendar,
            may_name,
            name: None,
            share,
        };
        if may_name && naming == Naming::First {
            finale.act(Action::AskName, context);
        }
        context.guard();
        finale
    }

    /// Says why the game's own rules keep it out of the tables.
    pub fn explain_unranked(&mut self, cause: &str) {
        self.verdict = format!("Not ranked: {cause}");
    }

    /// For a game in which the seed decides nothing: it is not shown, and cannot be replayed.
    pub fn hide_seed(&mut self) {
        self.seed = None;
    }

    /// The place in the high-score table, from 1.
    pub fn rank(&self) -> Option<usize> {
        self.rank
    }

    pub fn is_typing(&self) -> bool {
        self.name.is_some()
    }

    pub fn commands<A: From<Action>>(&self) -> Vec<Command<A>> {
        if self.is_typing() {
            return vec![
                Command::new(Key::Enter, "Accept", Action::AcceptName),
                Command::new(Key::Esc, "Skip", Action::SkipName),
            ];
        }
        let mut commands = vec![
            Command::new(Key::Char('y'), "Play again", Action::Again).or(Key::Enter),
            Command::new(Key::Char('n'), "Leave", Action::Leave).or(Key::Char('q')),
        ];
        commands.extend(self.share.is_some().then(|| Command::new(Key::Char('s'), "Share", Action::Share)));
        commands.extend(self.may_name.then(|| Command::new(Key::Char('a'), "Add name", Action::AskName)));
        commands
            .extend(self.seed.map(|_| Command::new(Key::Char('r'), "Replay seed", Action::Replay).in_menu()));
        commands
    }

    pub fn key(&mut self, key: Key) {
        if let Some(field) = &mut self.name {
            field.key(key);
        }
    }

    /// Returns the next game's ticket if the player wants another.
    pub fn act<S: Screen>(&mut self, action: Action, context: &mut Context<S>) -> Option<GameMeta> {
        match action {
            Action::Again => return Some(context.new_meta(None)),
            Action::Replay => return Some(context.new_meta(self.seed)),
            Action::Leave => context.request(Request::Leave),
            Action::Share => context.request(Request::Share(self.share.clone()?)),
            Action::AskName => {
                let last: Option<Name> = context.archive.recall(LAST_NAME);
                self.name = Some(TextField::suggesting(last.as_ref().map_or("", Name::as_str), Name::WIDTH));
            }
            Action::AcceptName => {
                let name = Name::new(self.name.take()?.text())?;
                context.archive.remember(LAST_NAME, &name);
                context.archive.name(self.id, name);
                self.entries = context.archive.summary().entries(&self.key).to_vec();
                self.may_name = false;
            }
            Action::SkipName => self.name = None,
        }
        None
    }

    /// The rank, the name field or the question with its buttons, and the seed. It needs 28 columns,
    /// and spreads out if it has two rows more than [`Finale::HEIGHT`].
    pub fn draw<A: From<Action>>(&self, painter: &mut Painter<A>, mut area: Rect) {
        let spaced = 1 + u16::from(area.height >= Self::HEIGHT + 2);
        painter.centred(
            area.cut_top(spaced),
            &self.verdict,
            if self.rank.is_some() { Ink::Accent } else { Ink::Muted },
        );
        let (question, buttons) = (area.cut_top(1), area.cut_top(spaced).line(0));
        if let Some(field) = &self.name {
            let mut row = question.middle(Name::WIDTH as u16 + 7, 1);
            painter.text(row.cut_left(6), "Name", Ink::Strong);
            field.draw(painter, row);
            painter.buttons(buttons, [("OK", Action::AcceptName), ("Skip", Action::SkipName)], Some(0));
        } else {
            painter.centred(question, "Play again? (Y/N)", Ink::Strong);
            let naming = self.may_name.then_some(("Add name", Action::AskName));
            painter.buttons(
                buttons,
                [("Yes", Action::Again), ("No", Action::Leave)].into_iter().chain(naming),
                Some(0),
            );
        }
        if let Some(seed) = self.seed {
            let spans =
                [painter.theme.span("Seed ", Ink::Muted), painter.theme.span(seed.to_string(), Ink::Text)];
            painter.line(area, Line::from_iter(spans).centered());
        }
    }

    /// The high-score table of these rules, with this game marked.
    pub fn draw_scores(&self, canvas: &mut Canvas, area: Rect) {
        draw_scores(canvas, area, &self.entries, Some(self.id), self.calendar);
    }
}

/// Whether another attempt at the same daily challenge is under way, and so may have given its deal away.
fn has_rival(record: &Record, archive: &dyn Archive) -> bool {
    let Origin::Daily(date) = record.origin else { return false };
    archive.all_saves().iter().any(|save| save.id != record.id && save.is_daily(&record.game, date))
}

/// The memo that holds the id and the result of a game's latest challenge.
fn result_memo(game: &str) -> String {
    format!("daily-{game}")
}

/// What to say of a game that gets no place.
fn unranked_because(record: &Record) -> &'static str {
    if record.origin == Origin::Chosen {
        "Not ranked: chosen seed"
    } else if !record.help.is_empty() {
        "Not ranked: played with help"
    } else if record.ranking == Ranking::Unranked || !record.counts() || record.score == 0 {
        ""
    } else {
        "Outside the top 10"
    }
}
