//! The game's screen: what it holds, and where each event goes.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::Rect;

use super::Action;
use super::action::Clueing;
use super::answering::Desk;
use super::ending::{Ending, Standing};
use super::rules_form::RulesForm;
use super::type_ahead::Input;
use crate::arcade::{Caption, Choice, GameMeta, Save, SaveError, SaveKind};
use crate::games::mastermind::play::{Contest, Draft, Mode, Need, Options, Round, Sitting, Tally};
use crate::games::mastermind::rules::{RuleSet, Turn};
use crate::games::mastermind::{GAME, help, solver};
use crate::ui::widgets::Notice;
use crate::ui::{Command, Context, Effect, Gesture, Help, Job, Key, Painter, Role, Screen};

const SAVE: SaveKind = SaveKind { game: GAME, name: "game", version: 1 };
/// A longer silence is not counted as play: the player has gone away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(600);

/// What the game wants of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Guessing,
    /// Between the two turns of a duel.
    Interval,
    Answering,
    /// Entering the code that the computer is after.
    Giving,
    Watching,
    Over,
}

pub struct MastermindScreen {
    pub(super) sitting: Sitting,
    /// For the next game.
    pub(super) options: Options,
    /// Whether there is anything to lose, and so to save.
    pub(super) is_begun: bool,
    /// `None` until the screen is first shown.
    pub(super) standing: Option<Standing>,
    pub(super) notice: Notice,
    /// The codes that fit the clues, where they are counted.
    pub(super) codes_left: Option<usize>,
    /// The draft as it was before the mouse was pressed, since the press may begin a drag.
    pub(super) before_press: Option<Draft>,
    /// The earlier guess that the draft is a copy of.
    pub(super) reused: Option<usize>,
    pub(super) desk: Desk,
    /// The search for a hint, the computer's guess or the review.
    pub(super) job: Option<Job>,
    pub(super) typed_ahead: VecDeque<Input>,
    /// The newest key pegs drop in.
    pub(super) drop_in: Effect,
    pub(super) ending: Option<Ending>,
}

impl MastermindScreen {
    pub fn new(ticket: GameMeta, mode: Mode, options: Options) -> Self {
        Self::of(Sitting::new(ticket, mode, options, Tally::default()), options)
    }

    /// The day's challenge. Of the options, only the peg set applies before the next game.
    pub fn daily(ticket: GameMeta, options: Options) -> Self {
        let fixed = Options { rules: RuleSet::HARD, coach: false, ..options };
        Self::of(Sitting::new(ticket, Mode::Classic, fixed, Tally::default()), options)
    }

    /// A saved game, and the options for the one after it.
    pub fn resume(save: &Save, options: Options) -> Result<Self, SaveError> {
        let sitting: Sitting = save.state(SAVE)?;
        if sitting.ticket.id != save.info.id {
            return Err(SaveError::Damaged("it holds another game than it names".to_owned()));
        }
        Ok(Self { is_begun: true, ..Self::of(sitting, options) })
    }

    pub(super) fn of(sitting: Sitting, options: Options) -> Self {
        Self {
            is_begun: false,
            sitting,
            options,
            standing: None,
            notice: Notice::default(),
            codes_left: None,
            before_press: None,
            reused: None,
            desk: Desk::default(),
            job: None,
            typed_ahead: VecDeque::new(),
            drop_in: Effect::default(),
            ending: None,
        }
    }

    pub(super) fn contest(&self) -> &Contest {
        &self.sitting.contest
    }

    pub(super) fn phase(&self) -> Phase {
        match self.contest().pursuit() {
            _ if self.ending.is_some() => Phase::Over,
            None if self.contest().round().is_some_and(Round::is_over) => Phase::Interval,
            None => Phase::Guessing,
            Some(_) if self.desk.is_giving => Phase::Giving,
            Some(pursuit) if pursuit.code().is_none() => Phase::Answering,
            Some(pursuit) if matches!(pursuit.need(), Need::Correction(..)) => Phase::Answering,
            Some(_) => Phase::Watching,
        }
    }

    /// The rows of whoever is, or last was, the codebreaker.
    pub(super) fn turns(&self) -> &[Turn] {
        match self.contest().pursuit() {
            Some(pursuit) => pursuit.turns(),
            None => self.contest().round().map_or(&[], Round::turns),
        }
    }

    /// `GPBY: ++-`.
    pub(super) fn spell(&self, turn: Turn) -> String {
        format!("{}: {}", self.sitting.peg_set.spell(turn.guess), turn.clue)
    }

    /// `Normal`, `Daily` or `Duel, Hard`.
    pub(super) fn name(&self) -> String {
        let level = self.sitting.rules().level().label();
        match (self.contest().mode(), self.sitting.ticket.day()) {
            (_, Some(day)) => format!("Daily {day}"),
            (Mode::Classic, None) => level,
            (Mode::Computer, None) => format!("Your code, {level}"),
            (Mode::Duel, None) => format!("Duel, {level}"),
        }
    }

    /// The number of the row in play.
    pub(super) fn row_number(&self) -> usize {
        (self.clue_row() + 1).min(self.sitting.rules().guesses())
    }

    /// Has the game saved, after a move.
    pub(super) fn keep(&mut self, context: &mut Context<Self>) {
        self.is_begun = true;
        context.save();
    }

    /// Does what follows from the board as it now stands.
    pub(super) fn settle(&mut self, context: &mut Context<Self>) {
        (self.job, self.before_press, self.reused) = (None, None, None);
        (self.notice, self.desk) = Default::default();
        if self.contest().outcome().is_some() {
            return self.finish(context);
        }
        self.count_codes();
        self.attend(context);
    }

    pub(super) fn count_codes(&mut self) {
        let is_counted = self.sitting.has_coach() || self.contest().pursuit().is_some();
        self.codes_left = is_counted.then(|| solver::codes_left(self.sitting.rules(), self.turns()));
    }
}

impl Screen for MastermindScreen {
    type Action = Action;

    fn title(&self) -> String {
        format!("Mastermind · {}", self.name())
    }

    fn role(&self) -> Role {
        Role::Game
    }

    fn help(&self) -> Help {
        if self.contest().pursuit().is_some() { help::ANSWERING } else { help::GUESSING }
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let commands = self.commands_now();
        if !self.is_thinking() {
            return commands;
        }
        commands
            .into_iter()
            .map(|command| {
                let key = command.key;
                command.with(Action::Ahead(key))
            })
            .collect()
    }

    fn draw(&self, painter: &mut Painter<Action>, area: Rect) {
        self.draw_all(painter, area);
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        if self.standing.is_none() {
            self.standing = Some(Standing::of(self.contest(), context));
            self.settle(context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Edit(edit) => self.edit(edit, context),
            Action::Guess => self.guess(context),
            Action::Hint => self.seek_hint(context),
            Action::Hinted(guess) => {
                self.play_hint(guess, context);
                self.catch_up(context);
            }
            Action::Clue(step @ Clueing::Thought(_)) => {
                self.clue(step, context);
                self.catch_up(context);
            }
            Action::Ahead(key) => self.typed_ahead.push_back(Input::Key(key)),
            Action::SwitchCoach => self.switch_coach(context),
            Action::ChangeSides => self.change_sides(context),
            Action::Clue(step) => self.clue(step, context),
            Action::ChangeRules => context.ask(RulesForm::new(self.options), Action::NewGame),
            Action::NewGame(options) => self.offer_restart(options, context),
            Action::Restart(options) => self.restart(options, context),
            Action::Review | Action::Reviewed(_) | Action::TurnBoard | Action::Finale(_) => {
                self.after_the_end(action, context);
            }
        }
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        if self.is_thinking() {
            return self.typed_ahead.push_back(Input::Key(key));
        }
        match (self.phase(), key, &mut self.ending) {
            (_, key, Some(ending)) => ending.finale.key(key),
            (Phase::Guessing | Phase::Giving, Key::Char(typed), _) => self.type_peg(typed, context),
            (Phase::Answering, Key::Char(_), _) => {
                self.notice = Notice::bad("A clue is typed as + and -. Tab lets you give the code.");
            }
            _ => {}
        }
    }

    fn is_typing(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.finale.is_typing())
    }

    fn paste(&mut self, text: &str, context: &mut Context<Self>) {
        if self.is_thinking() {
            return self.typed_ahead.push_back(Input::Paste(text.to_owned()));
        }
        match self.phase() {
            Phase::Guessing | Phase::Giving => self.paste_row(text, context),
            _ => self.paste_as_keys(text, context),
        }
    }

    fn gesture(&mut self, gesture: Gesture<Action>, context: &mut Context<Self>) {
        match (self.phase(), gesture) {
            (_, gesture) if self.is_thinking() => self.typed_ahead.push_back(Input::Gesture(gesture)),
            (Phase::Guessing | Phase::Giving, gesture) => self.handle_pegs(gesture, context),
            (Phase::Answering, Gesture::Wheel { steps, .. }) => {
                self.act(self.select_by(steps).into(), context);
            }
            (_, gesture) => self.click(gesture, context),
        }
    }

    fn tick(&mut self, elapsed: Duration, context: &mut Context<Self>) {
        self.sitting.spend(elapsed.min(LONGEST_THOUGHT));
        self.watch(elapsed, context);
    }

    fn wake_in(&self) -> Option<Duration> {
        self.desk.pause.filter(|_| !self.desk.is_giving)
    }

    fn snapshot(&self) -> Option<Save> {
        let (ticket, guesses) = (self.sitting.ticket, self.sitting.rules().guesses());
        let progress = match self.phase() {
            Phase::Over => return None,
            Phase::Guessing => format!("guess {} of {guesses}", self.row_number()),
            Phase::Interval => "computer's turn".to_owned(),
            Phase::Answering | Phase::Giving | Phase::Watching => format!("clue {}", self.row_number()),
        };
        let caption = Caption { title: self.name(), progress, tag: ticket.tag() };
        self.is_begun.then(|| Save::new(SAVE, ticket.id, caption, &self.sitting))
    }
}
