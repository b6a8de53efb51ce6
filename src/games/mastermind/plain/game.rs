//! A game of any of the three modes.

use std::time::Duration;

use super::{computer, rows};
use crate::arcade::{FinishedGame, Outcome, Progress, Save, Session, text};
use crate::games::mastermind::rules::{
    Awaiting, Code, DraftRow, Event, MastermindGame, Move, PlayerRound, RepeatGuard, first_contradicted,
};
use crate::games::mastermind::session::advice::Advice;
use crate::games::mastermind::session::view::MastermindView;
use crate::games::mastermind::settings::MastermindOptions;
use crate::games::mastermind::start::GameStart;
use crate::games::mastermind::{help, session, solver, wording};
use crate::ui::Help;
use crate::ui::plain::{NotUnderstood, PlainContext, PlainEnding, PlainPage, Refused, TypedLine};

const GUESSING_COMMANDS: [&str; 2] = [
    "RGBY: guess, with a letter, a digit or a name for each colour.",
    "hint: explain a step that follows from the clues. A second hint plays a guess. The game is then not ranked.",
];

pub enum Action {
    Guess(Code),
    Hint,
    /// A move in the computer's round.
    Answer(Move),
    NewGame,
}

pub struct GamePage {
    session: Session<MastermindGame>,
    view: MastermindView,
    next_options: MastermindOptions,
    is_touched: bool,
    repeats: RepeatGuard,
    advice: Option<Advice>,
}

impl GamePage {
    pub fn new(GameStart { session, view, next_options, is_touched }: GameStart) -> Self {
        Self { session, view, next_options, is_touched, repeats: RepeatGuard::default(), advice: None }
    }

    fn game(&self) -> &MastermindGame {
        self.session.game()
    }

    fn play(&mut self, play: Move, context: &mut PlainContext) -> Result<(), Refused> {
        let event = self.session.play(play)?;
        self.is_touched = true;
        (self.repeats, self.advice) = Default::default();
        self.view.draft = DraftRow::new(self.game().rules());
        if let Event::Guessed(turn) | Event::Hinted(turn) | Event::Answered(turn) = event {
            context.say(self.view.peg_set.spell_turn(turn));
        }
        if let (Event::Guessed(turn) | Event::Hinted(turn), Some(round)) = (event, self.game().player_round())
        {
            let left = text::count(round.rules().guesses() - round.turns().len(), "guess");
            context
                .say_all((!round.is_over()).then(|| format!("{} {left} left.", rows::in_words(turn.clue))));

            context.say_all(self.coaching(round));
        }
        self.go_on(context);
        Ok(())
    }

    /// The codes that are left, and the clue that had ruled the last guess out.
    fn coaching(&self, round: &PlayerRound) -> Option<String> {
        let (last, earlier) = round.turns().split_last().filter(|_| self.view.coach && !round.is_over())?;
        let waste = first_contradicted(earlier, last.guess)
            .map(|row| format!(" That guess contradicted clue {}.", row + 1))
            .unwrap_or_default();
        let codes = Advice::CodesLeft(solver::codes_left(round.rules(), round.turns()));
        Some(codes.sentence(self.view.peg_set) + &waste)
    }

    /// Makes the moves that need nobody, and then asks for the next or gives way to the ending.
    fn go_on(&mut self, context: &mut PlainContext) {
        if self.session.play(Move::ChangeSides).is_ok() {
            context.say_all(self.game().player_round().map(wording::round_result));
            context.say("Now think of a code for the computer to break.");
        }
        loop {
            if let Some(found) =
                self.session.computer_turn().and_then(|turn| turn.decide(&Progress::default()))
            {
                self.session.play_computer(found);
            }
            let Ok(Event::AnsweredFromCode(turn)) = self.session.play(Move::ClueFromCode) else { break };
            context.say(self.view.peg_set.spell_turn(turn));
            context.say(rows::in_words(turn.clue));
        }
        if let Some(finished) = self.session.finish(&mut *context.archive) {
            let ending = self.ending(finished, context);
            context.replace(ending);
        } else if let Some(round) = self.game().computer_round() {
            context.say(computer::question(round, self.view.peg_set));
            let is_first = round.turns().is_empty() && matches!(round.awaiting(), Awaiting::Clue(_));
            context.say_all(is_first.then(|| self.example()));
        }
    }

    fn ending(&self, finished: FinishedGame, context: &PlainContext) -> PlainEnding {
        let (game, peg_set, options) = (self.game(), self.view.peg_set, self.next_options);
        let outcome = game.outcome().unwrap_or(Outcome::Lost);
        let (mode, tally) = (game.mode(), self.view.earlier.after(outcome));
        let summary = [
            Some(wording::headline(game, outcome).to_owned()),
            wording::detail(game, peg_set),
            Some(format!("{}, for {}", wording::score(game), wording::SCORE_PARTS)),
            Some(format!("You against the computer: {tally}")),
        ];
        let summary = summary.into_iter().flatten().map(|line| text::sentence(&line)).collect();
        PlainEnding::new(summary, rows::turns(game.latest_turns(), peg_set), move |services| {
            Ok(Self::new(GameStart::new(services.new_meta(None), mode, options).after(tally)).into())
        })
        .with_record(finished, context)
    }

    fn hint(&mut self, context: &mut PlainContext) -> Result<(), Refused> {
        let was_ranked = self.session.exclusion().is_none();
        if let Some(advice) = Advice::take(&mut self.session, &mut self.view.notes, self.advice.as_ref()) {
            context.say(format!("{} Another hint plays a guess.", advice.sentence(self.view.peg_set)));
            context.say_all(was_ranked.then_some(wording::HINT_TAKEN));
            self.advice = Some(advice);
            return Ok(());
        }
        let guess = solver::next_guess(self.game().rules(), self.game().latest_turns(), &Progress::default());
        context.say_all(was_ranked.then_some(wording::HINT_TAKEN));
        self.play(Move::HintedGuess(guess.ok().flatten().ok_or("no guess was found")?), context)
    }

    fn new_game(&mut self, context: &mut PlainContext) {
        let code = session::give_up(&mut self.session, &mut self.view.earlier, &mut *context.archive);
        context.say_all(code.map(|code| wording::given_up(code, self.view.peg_set)));
        let next = GameStart::new(context.new_meta(None), self.game().mode(), self.next_options);
        *self = Self::new(next.after(self.view.earlier));
        self.opened(context);
    }

    fn say_position(&self, context: &mut PlainContext) {
        let (game, peg_set) = (self.game(), self.view.peg_set);
        context.say(format!("Mastermind, {}: {}.", session::title(&self.session), game.rules()));
        context.say_exclusion(self.session.exclusion());
        context.say(rows::palette(game.rules(), peg_set));
        context.say_all(rows::turns(game.latest_turns(), peg_set));
        if let Some(round) = game.player_round().filter(|round| !round.is_over()) {
            let (number, guesses) = (round.turns().len() + 1, game.rules().guesses());
            context.say(format!("Guess {number} of {guesses}. {}", self.example()));
        }
    }
}

impl PlainPage for GamePage {
    type Action = Action;

    fn opened(&mut self, context: &mut PlainContext) {
        self.session.look_up_answers(&*context.archive);
        self.say_position(context);
        if self.game().player_round().is_none() && self.game().latest_turns().is_empty() {
            context.say("Think of a code.");
        }
        self.go_on(context);
    }

    fn describe(&mut self, context: &mut PlainContext) {
        self.say_position(context);
        context
            .say_all(self.game().computer_round().map(|round| computer::question(round, self.view.peg_set)));
    }

    fn commands(&self) -> Vec<String> {
        let own: &[&str] =
            if self.game().computer_round().is_some() { &computer::COMMANDS } else { &GUESSING_COMMANDS };
        own.iter().chain(&["new: start another game."]).map(|command| (*command).to_owned()).collect()
    }

    fn rules(&self) -> Help {
        help::IN_PLAIN_MODE
    }

    fn read(&self, line: &TypedLine) -> Result<Action, NotUnderstood> {
        let peg_set = self.view.peg_set;
        match self.game().computer_round() {
            _ if line.is("new") || line.is("new game") || line.is("give up") => Ok(Action::NewGame),
            Some(round) => computer::read(line, round, peg_set).map(Action::Answer),
            None if line.is("hint") => Ok(Action::Hint),
            None => rows::read_guess(line, self.game().rules(), peg_set, self.repeats).map(Action::Guess),
        }
    }

    fn example(&self) -> String {
        match self.game().computer_round() {
            Some(round) => computer::example(round, self.view.peg_set),
            None => rows::example(self.game().rules(), self.view.peg_set),
        }
    }

    fn confirmation(&self, action: &Action) -> Option<String> {
        wording::new_game_question(&self.session)
            .filter(|_| matches!(action, Action::NewGame))
            .map(str::to_owned)
    }

    fn act(&mut self, action: Action, context: &mut PlainContext) -> Result<(), Refused> {
        match action {
            Action::Guess(guess) => {
                let guess = self.repeats.check(guess, self.session.game().latest_turns())?;
                self.play(Move::Guess(guess), context)?;
            }
            Action::Hint => self.hint(context)?,
            Action::Answer(play) => self.play(play, context)?,
            Action::NewGame => self.new_game(context),
        }
        Ok(())
    }

    fn tick(&mut self, elapsed: Duration, _: &mut PlainContext) {
        self.session.advance(elapsed);
    }

    fn snapshot(&self) -> Option<Save> {
        self.is_touched.then(|| self.session.to_save(&self.view))?
    }
}
