//! The page on which a puzzle is chosen: a level, or a random one of some difficulty.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::arcade::{Archive, Choice};
use crate::games::mastermind::help;
use crate::games::mastermind::puzzle_route::{PuzzleChoice, PuzzleRoute};
use crate::games::mastermind::rules::{Level, LevelStars, PegSet, RuleSet, Stars};
use crate::games::mastermind::session::puzzle;
use crate::games::mastermind::solver::deduction::Technique;
use crate::games::mastermind::widgets::LevelGrid;
use crate::ui::layout::centered;
use crate::ui::widgets::{ButtonRow, panel};
use crate::ui::{ClickMap, Command, Context, Help, Ink, Key, RenderContext, Screen};

const DIFFICULTIES: [RuleSet; 4] = [RuleSet::EASY, RuleSet::NORMAL, RuleSet::HARD, RuleSet::EXPERT];
/// The rows and columns of the page that the grid does not get.
const AROUND_GRID: Size = Size::new(6, 8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Level(Level),
    /// By its place in [`DIFFICULTIES`].
    Random(usize),
}

#[derive(Clone, Copy)]
pub enum Action {
    Play(Entry),
    Move { rows: isize, columns: isize },
}

pub struct LevelsScreen {
    stars: LevelStars,
    peg_set: PegSet,
    cursor: Entry,
}

impl LevelsScreen {
    pub fn new(peg_set: PegSet, archive: &dyn Archive) -> Self {
        let stars = puzzle::level_stars(archive);
        Self { cursor: stars.first_unsolved().map_or(Entry::Random(1), Entry::Level), stars, peg_set }
    }
}

impl Entry {
    /// The random puzzles are a row below the levels.
    fn moved(self, rows: isize, columns: isize) -> Self {
        let width = usize::from(LevelGrid::COLUMNS);
        let per_button = width / DIFFICULTIES.len();
        let moved = match self {
            Self::Level(level) => level
                .plus(rows * width as isize + columns)
                .map(Self::Level)
                .or_else(|| (rows > 0).then(|| Self::Random((level.number() - 1) % width / per_button))),
            Self::Random(index) if rows < 0 => {
                Level::try_from(Level::COUNT - width + index * per_button + 2).ok().map(Self::Level)
            }
            Self::Random(index) => index
                .checked_add_signed(columns)
                .filter(|index| *index < DIFFICULTIES.len())
                .map(Self::Random),
        };
        moved.unwrap_or(self)
    }

    /// Its rules, and what it asks of the player.
    fn description(self) -> [String; 2] {
        match self {
            Self::Level(level) => {
                let puzzle = level.puzzle();
                let rules = format!("{level}: {}", puzzle.rules().describe_code());
                [rules, advice(puzzle.technique()).to_owned()]
            }
            Self::Random(index) => [
                format!("Random: {}", DIFFICULTIES[index].describe_code()),
                "A new puzzle every time. Its stars are not kept.".to_owned(),
            ],
        }
    }
}

fn advice(technique: Technique) -> &'static str {
    match technique {
        Technique::Reading => "Read what each clue says outright.",
        Technique::Counting => "Count a clue's marks against what you know.",
        Technique::Comparing => "Compare two clues, and see what makes the difference.",
        Technique::Supposing => "Suppose something, and see which clue it breaks.",
        Technique::Chaining => "Follow a supposition from clue to clue until one breaks.",
    }
}

impl Screen for LevelsScreen {
    type Action = Action;

    fn title(&self) -> String {
        "Mastermind · Puzzles".to_owned()
    }

    fn help(&self) -> Help {
        help::PUZZLES
    }

    fn commands(&self) -> Vec<Command<Action>> {
        vec![
            Command::new(Key::Enter, "Play", Action::Play(self.cursor)).or(Key::SPACE),
            Command::new(Key::Right, "Choose", Action::Move { rows: 0, columns: 1 })
                .or(Key::Tab)
                .shown_as("←↑↓→"),
        ]
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        let arrow = match key {
            Key::Char('q') => return context.close(),
            Key::Char('j') => Key::Down,
            Key::Char('k') => Key::Up,
            Key::BackTab => Key::Left,
            key => key,
        };
        if let Some((rows, columns)) = arrow.arrow() {
            self.act(Action::Move { rows, columns }, context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        let choice = match action {
            Action::Move { rows, columns } => return self.cursor = self.cursor.moved(rows, columns),
            Action::Play(Entry::Level(level)) => PuzzleChoice::Level(level),
            Action::Play(Entry::Random(index)) => PuzzleChoice::Random(DIFFICULTIES[index]),
        };
        context.switch_to(PuzzleRoute::new(choice, self.peg_set));
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let theme = context.theme;
        let room = Size::new(area.width - AROUND_GRID.width, area.height - AROUND_GRID.height);
        let size = LevelGrid::size(room);
        let page = centered(area, size.width + AROUND_GRID.width, size.height + AROUND_GRID.height);
        let (solved, stars) = (self.stars.solved(), self.stars.total());
        let totals =
            format!(" {solved} of {} solved, {stars} of {} stars ", Level::COUNT, Level::COUNT * Stars::MOST);
        let block = panel(theme, "Puzzles").title(theme.line(totals, Ink::Accent).right_aligned());
        let inside = centered(block.inner(page), size.width, page.height);
        block.render(page, buf);
        let [_, grid, _, random, _, rules, advice] =
            Layout::vertical([Length(1), Fill(1), Length(1), Length(1), Length(1), Length(1), Length(1)])
                .areas(inside);

        let (cursor, focus) = match self.cursor {
            Entry::Level(level) => (Some(level), None),
            Entry::Random(index) => (None, Some(index)),
        };
        let play_level = |level| Action::Play(Entry::Level(level));
        let levels = LevelGrid { theme, stars: &self.stars, cursor };
        context.render_clickable(levels, grid, buf, &mut ClickMap::default(), play_level);
        let button = |(index, rules): (usize, &RuleSet)| {
            (format!("Random {}", rules.level().label()), Action::Play(Entry::Random(index)))
        };
        ButtonRow::new(theme, DIFFICULTIES.iter().enumerate().map(button)).focus(focus).render(
            random,
            buf,
            context.clicks,
        );

        let described = if let Some(Action::Play(hovered)) = context.hovered { hovered } else { self.cursor };
        for ((text, ink), area) in
            described.description().into_iter().zip([Ink::Strong, Ink::Muted]).zip([rules, advice])
        {
            theme.line(text, ink).centered().render(area, buf);
        }
    }
}
