//! The review of a finished game: what each guess did, and what the best one would have done.

use std::ops::Range;
use std::sync::Arc;

use ratatui::layout::{Position, Rect};

use crate::arcade::text;
use crate::games::mastermind::look::{Face, Girth};
use crate::games::mastermind::rules::{Code, PegSet};
use crate::games::mastermind::solver::{Review, Step};
use crate::ui::legacy::Cut;
use crate::ui::legacy::Scroll;
use crate::ui::{Canvas, Command, Context, Ink, Key, Painter, Screen, Surface, columns};

/// The rows of the headings, and of the computer's game beneath the table.
const HEAD: u16 = 2;
const FOOT: u16 = 4;

/// The table, measured for some room.
pub struct Table<'a> {
    review: &'a Review,
    peg_set: PegSet,
    girth: Girth,
    /// From one row to the next.
    pitch: u16,
}

impl<'a> Table<'a> {
    /// With the largest pegs that fit, or else the smallest.
    pub fn new(review: &'a Review, peg_set: PegSet, room: Rect) -> Self {
        let table = |(girth, pitch)| Self { review, peg_set, girth: Girth(girth), pitch };
        let mut sizes = [(4, 5), (3, 4), (2, 3), (2, 2), (1, 2), (1, 1), (0, 2)].into_iter().map(table);
        sizes.find(|table| table.fits(room)).unwrap_or_else(|| table((0, 1)))
    }

    pub fn fits(&self, room: Rect) -> bool {
        self.width() <= room.width && self.height() <= room.height
    }

    fn holes(&self) -> u16 {
        self.review.steps.first().map_or(0, |step| step.turn.guess.pegs().len() as u16)
    }

    fn stride(&self) -> u16 {
        if self.girth >= Girth::ROUND { self.girth.stride() } else { self.girth.width() }
    }

    fn code_width(&self) -> u16 {
        (self.holes() * self.stride()).max(6)
    }

    fn number_width(&self) -> u16 {
        let most = self.review.steps.first().map_or(0, |step| step.before);
        columns(&text::grouped(most as u64)).max(7) + 2
    }

    fn width(&self) -> u16 {
        3 + 2 * self.code_width() + self.holes() + 4 * self.number_width() + 4
    }

    fn height(&self) -> u16 {
        HEAD + self.review.steps.len() as u16 * self.pitch + u16::from(self.pitch > 1) + FOOT
    }

    /// Number, guess, clue, before, after, average, best guess and its average.
    fn columns(&self, mut line: Rect) -> [Rect; 8] {
        let (code, number) = (self.code_width(), self.number_width());
        [(2, 1), (code, 1), (self.holes(), 0), (number, 0), (number, 0), (number, 3), (code, 0), (number, 0)]
            .map(|(width, gap)| line.cut_left(width + gap).cut_left(width))
    }

    /// Draws some of the steps, on a panel.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, shown: Range<usize>) {
        let mut area = area.middle(self.width(), self.height());
        let headings = [
            ["", "", "", "Codes", "Codes", "Average", "Best", "Average"],
            ["", "Guess", "", "before", "after", "after", "guess", "after"],
        ];
        for words in headings {
            for (index, (place, word)) in self.columns(area.cut_top(1)).into_iter().zip(words).enumerate() {
                let write = if index == 1 || index == 6 { Canvas::text } else { Canvas::right };
                write(canvas, place, word, Ink::Muted);
            }
        }
        self.draw_computer(canvas, area.cut_bottom(FOOT));
        for (place, index) in (0..).zip(shown) {
            let line = area.line(place * self.pitch + u16::from(self.pitch > 1) + (self.pitch - 1) / 2);
            self.draw_step(canvas, line, index + 1, &self.review.steps[index]);
        }
    }

    fn draw_step(&self, canvas: &mut Canvas, line: Rect, number: usize, step: &Step) {
        let [label, guess, clue, before, after, average, best, best_average] = self.columns(line);
        let is_best = step.best == step.turn.guess;
        canvas.right(label, &number.to_string(), Ink::Muted);
        self.draw_code(canvas, guess, step.turn.guess);
        canvas.text(clue, &String::from(step.turn.clue), Ink::Strong);
        canvas.right(before, &text::grouped(step.before as u64), Ink::Text);
        let left = if step.turn.wins() { "broken".to_owned() } else { text::grouped(step.after as u64) };
        canvas.right(after, &left, Ink::Strong);
        canvas.right(average, &rounded(step.average), if is_best { Ink::Good } else { Ink::Text });
        if is_best {
            canvas.text(best, "✓ same", Ink::Good);
        } else {
            self.draw_code(canvas, best, step.best);
        }
        canvas.right(best_average, &rounded(step.best_average), Ink::Good);
    }

    fn draw_code(&self, canvas: &mut Canvas, place: Rect, code: Code) {
        for (hole, &peg) in (0..).zip(code.pegs()) {
            let centre = Position::new(place.x + hole * self.stride() + self.girth.0, place.y);
            Face::of(peg, self.peg_set).draw(canvas, centre, self.girth, Surface::Panel);
        }
    }

    fn draw_computer(&self, canvas: &mut Canvas, mut area: Rect) {
        let game = &self.review.computer;
        let guesses: Vec<String> = game.iter().map(|turn| self.peg_set.spell(turn.guess)).collect();
        area.cut_top(1);
        let verdict = format!("The computer needs {} for this code:", text::count(game.len(), "guess"));
        canvas.text(area.cut_top(1), &verdict, Ink::Accent);
        canvas.paragraph(area, &guesses.join(" → "), Ink::Text);
    }
}

/// Decimals only where they tell something.
fn rounded(average: f64) -> String {
    if average < 100.0 { format!("{average:.1}") } else { text::grouped(average.round() as u64) }
}

pub struct ReviewPage {
    review: Arc<Review>,
    peg_set: PegSet,
    scroll: Scroll,
}

#[derive(Clone, Copy)]
pub enum Action {
    Scroll(isize),
    Close,
}

impl ReviewPage {
    pub fn new(review: Arc<Review>, peg_set: PegSet) -> Self {
        Self { review, peg_set, scroll: Scroll::default() }
    }
}

impl Screen for ReviewPage {
    type Action = Action;

    fn title(&self) -> String {
        "Mastermind · Review".to_owned()
    }

    fn commands(&self) -> Vec<Command<Action>> {
        vec![
            Command::new(Key::Enter, "Back to the board", Action::Close).or(Key::Char('v')),
            Command::new(Key::Down, "Scroll", Action::Scroll(1)).shown_as("↑↓"),
        ]
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        match key {
            Key::Up | Key::Char('k') => self.scroll.move_by(-1),
            Key::Down | Key::Char('j') => self.scroll.move_by(1),
            Key::Char('q') => context.close(),
            _ => {}
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Scroll(rows) => self.scroll.move_by(rows),
            Action::Close => context.close(),
        }
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        let table = Table::new(&self.review, self.peg_set, area.inset(3, 1));
        let inside = painter.panel(area.middle(table.width() + 8, table.height() + 4), "Review");
        let steps = self.review.steps.len();
        let shown = self.scroll.view((inside.height.saturating_sub(HEAD + FOOT) / table.pitch).into(), steps);
        Scroll::draw_bar(painter, inside, &shown, steps);
        table.draw(painter, inside, shown);
    }
}
