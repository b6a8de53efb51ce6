//! One game on the screen: its session, the editors that make its moves, and the search for a guess.

use std::time::Duration;

use super::action::PlayAction;
use super::clue_editor::{ClueEdit, ClueEditor};
use super::coach::CoachWarning;
use super::guess_editor::GuessEditor;
use super::phase::InputPhase;
use super::row_edit::{RowEdit, RowEditError};
use super::{Action, ScreenContext};
use crate::arcade::{Aid, Archive, FinishedGame, GameMeta, Save, Session};
use crate::games::mastermind::rules::{Awaiting, Event, MastermindGame, Move, PegSet, WinTally};
use crate::games::mastermind::session::view::MastermindView;
use crate::games::mastermind::settings::MastermindOptions;
use crate::games::mastermind::start::GameStart;
use crate::games::mastermind::{session, solver, wording};
use crate::ui::widgets::Notice;
use crate::ui::{Effect, Gesture, Job};

/// How long each of the computer's guesses waits for its clue while the player watches.
const WATCHING_PACE: Duration = Duration::from_millis(700);
/// How long a clue's key pegs take to appear, in milliseconds.
const CLUE_EFFECT: u64 = 240;

pub struct GameInPlay {
    session: Session<MastermindGame>,
    guess_editor: GuessEditor,
    clue_editor: ClueEditor,
    /// The tally of the games before this one.
    earlier: WinTally,
    has_coach: bool,
    /// The codes that fit the clues, if the coach is on or the computer is guessing.
    codes_left: Option<usize>,
    /// The answer to the last input.
    notice: Notice,
    clue_effect: Effect,
    is_entering_code: bool,
    /// While watching, how long until the next clue.
    until_clue: Option<Duration>,
    /// The search for a hint or the computer's guess.
    search: Option<Job>,
    /// Whether the player has done anything, so that the game is worth saving.
    is_touched: bool,
}

impl GameInPlay {
    pub fn new(GameStart { session, view, is_touched, .. }: GameStart) -> Self {
        let mut play = Self {
            guess_editor: GuessEditor::new(session.game().rules(), view.peg_set).with(view.draft, view.notes),
            session,
            clue_editor: ClueEditor::default(),
            earlier: view.earlier,
            has_coach: view.coach,
            codes_left: None,
            notice: Notice::default(),
            clue_effect: Effect::default(),
            is_entering_code: false,
            until_clue: None,
            search: None,
            is_touched,
        };
        play.count_codes();
        play.prepare_clue();
        play
    }

    /// The game after this one, in the same mode and with the tally carried on.
    pub fn next_game(&self, meta: GameMeta, options: MastermindOptions) -> Self {
        Self::new(GameStart::new(meta, self.game().mode(), options).after(self.tally()))
    }

    /// Leaves this game, and returns the next. It is lost if it was at stake, and otherwise forgotten.
    pub fn give_up(&mut self, next_options: MastermindOptions, context: &mut ScreenContext) -> Self {
        let code = session::give_up(&mut self.session, &mut self.earlier, &mut *context.archive);
        let mut next = self.next_game(context.new_meta(None), next_options);
        next.notice =
            code.map(|code| Notice::plain(wording::given_up(code, self.peg_set()))).unwrap_or_default();
        next
    }

    /// Records the game if it is over, and returns its standing that one time.
    pub fn finish(&mut self, archive: &mut dyn Archive) -> Option<FinishedGame> {
        self.session.finish(archive)
    }

    pub fn to_save(&self) -> Option<Save> {
        let (draft, notes) = (self.guess_editor.draft().clone(), self.guess_editor.notes().notes().clone());
        let view = MastermindView {
            draft,
            notes,
            earlier: self.earlier,
            peg_set: self.peg_set(),
            coach: self.has_coach,
        };
        self.is_touched.then(|| self.session.to_save(&view))?
    }

    pub fn look_up_answers(&mut self, archive: &dyn Archive) {
        self.session.look_up_answers(archive);
    }

    pub fn session(&self) -> &Session<MastermindGame> {
        &self.session
    }

    pub fn game(&self) -> &MastermindGame {
        self.session.game()
    }

    pub fn guess_editor(&self) -> &GuessEditor {
        &self.guess_editor
    }

    pub fn clue_editor(&self) -> &ClueEditor {
        &self.clue_editor
    }

    pub fn peg_set(&self) -> PegSet {
        self.guess_editor.peg_set()
    }

    pub fn has_coach(&self) -> bool {
        self.has_coach
    }

    pub fn codes_left(&self) -> Option<usize> {
        self.codes_left
    }

    pub fn notice(&self) -> &Notice {
        &self.notice
    }

    pub fn clue_effect(&self) -> Effect {
        self.clue_effect
    }

    pub fn phase(&self) -> InputPhase {
        InputPhase::of(self.game(), self.is_entering_code)
    }

    /// With this game, once it has ended.
    pub fn tally(&self) -> WinTally {
        self.game().outcome().map_or(self.earlier, |outcome| self.earlier.after(outcome))
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Whether no code fits the clues.
    pub fn has_contradiction(&self) -> bool {
        self.codes_left == Some(0)
    }

    pub fn coach_warning(&self) -> Option<CoachWarning> {
        let round = self.game().player_round().filter(|round| self.has_coach && !round.is_over())?;
        CoachWarning::find(round, self.guess_editor.draft())
    }

    /// While the player watches, how long until the next clue is due.
    pub fn until_clue(&self) -> Option<Duration> {
        self.until_clue.filter(|_| !self.is_entering_code)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.session.advance(elapsed);
        self.until_clue = self.until_clue.map(|left| left.saturating_sub(elapsed));
    }

    /// Handles a character that is no command.
    pub fn type_character(&mut self, typed: char, context: &mut ScreenContext) {
        match (self.phase(), typed) {
            (InputPhase::Answering, _) => {
                self.notice = Notice::bad("A clue is typed as + and -. Tab lets you give the code.");
            }
            (phase, _) if phase.edits_row() => self.edit_row(RowEdit::Type(typed), context),
            _ => {}
        }
    }

    /// The change to the row that a gesture stands for, while a row is being edited.
    pub fn row_edit_for(&mut self, gesture: &Gesture<Action>) -> Option<RowEdit> {
        self.phase().edits_row().then(|| self.guess_editor.edit_for(gesture))?
    }

    pub fn edit_row(&mut self, edit: RowEdit, context: &mut ScreenContext) {
        if matches!(edit, RowEdit::Note(_)) && self.phase() != InputPhase::Guessing {
            return;
        }
        let result = self.guess_editor.edit(edit, self.session.game().latest_turns());
        if let Ok(true) = result {
            self.mark_changed(context);
        }
        self.notice = result.err().map(Notice::bad).unwrap_or_default();
    }

    pub fn edit_clue(&mut self, edit: ClueEdit) {
        if let Some(round) = self.session.game().computer_round() {
            self.notice = self.clue_editor.edit(edit, round).err().map(Notice::bad).unwrap_or_default();
        }
    }

    /// A coach that was once on counts as help to the end.
    pub fn switch_coach(&mut self, context: &mut ScreenContext) {
        self.has_coach = !self.has_coach;
        self.session.use_aid(Aid::Coach);
        let state = if self.has_coach { "on" } else { "off" };
        self.notice = Notice::plain(format!("The coach is {state}. This game is not ranked."));
        self.count_codes();
        self.mark_changed(context);
    }

    pub fn act(&mut self, action: PlayAction, context: &mut ScreenContext) {
        self.notice = Notice::default();
        match self.try_action(action, context) {
            Ok(Some(event)) => self.after_move(event, context),
            Ok(None) => {}
            Err(refusal) => self.notice = Notice::bad(refusal),
        }
    }

    /// Starts the search for the computer's guess, if one is due and none is running.
    pub fn start_computer_turn(&mut self, context: &mut ScreenContext) {
        if self.search.is_none()
            && let Some(turn) = self.session.computer_turn()
        {
            let work = move |progress: &_| Action::Play(PlayAction::ComputerMoveFound(turn.decide(progress)));
            self.search = Some(context.spawn(work));
        }
    }

    fn hint(&mut self, context: &mut ScreenContext) {
        let (rules, history) = (self.game().rules(), self.game().latest_turns().to_vec());
        if self.guess_editor.notes_mut().take_advice(&mut self.session) {
            return self.mark_changed(context);
        }
        self.notice = Notice::plain("Looking for the best guess…");
        self.search = Some(context.spawn(move |progress| {
            PlayAction::HintFound(solver::next_guess(rules, &history, progress).ok().flatten()).into()
        }));
    }

    /// Returns the event, if the action was a move.
    fn try_action(
        &mut self,
        action: PlayAction,
        context: &mut ScreenContext,
    ) -> Result<Option<Event>, RowEditError> {
        let play = match action {
            PlayAction::Guess => {
                Some(Move::Guess(self.guess_editor.submit(self.session.game().latest_turns())?))
            }
            PlayAction::ChangeSides => Some(Move::ChangeSides),
            PlayAction::GiveClue => Some(self.clue_editor.to_move(self.game().rules().length())?),
            PlayAction::GiveCode => Some(Move::GiveCode(self.guess_editor.code()?)),
            PlayAction::NextClue => Some(Move::ClueFromCode),
            PlayAction::OpenCodeEntry | PlayAction::CloseCodeEntry => {
                self.is_entering_code = matches!(action, PlayAction::OpenCodeEntry);
                None
            }
            PlayAction::Hint => {
                self.hint(context);
                None
            }
            PlayAction::HintFound(guess) => {
                self.search = None;
                guess.map(Move::HintedGuess)
            }
            PlayAction::ComputerMoveFound(found) => {
                self.search = None;
                return Ok(found.and_then(|found| self.session.play_computer(found)).transpose()?);
            }
        };
        Ok(play.map(|play| self.session.play(play)).transpose()?)
    }

    fn after_move(&mut self, event: Event, context: &mut ScreenContext) {
        if let Event::Guessed(_) | Event::Hinted(_) = event {
            self.guess_editor.next_guess();
        }
        if self.phase() == InputPhase::BetweenRounds {
            self.guess_editor = GuessEditor::new(self.game().rules(), self.peg_set());
            context.ignore_input_briefly();
        }
        if let Event::Guessed(_) | Event::Hinted(_) | Event::AnsweredFromCode(_) = event {
            self.clue_effect = context.effect(CLUE_EFFECT);
        }
        if let Event::Hinted(_) = event {
            self.notice = Notice::plain(wording::HINT_TAKEN);
        }
        if !matches!(event, Event::ComputerGuessed(_)) {
            self.count_codes();
            self.mark_changed(context);
        }
        self.prepare_clue();
        self.start_computer_turn(context);
    }

    /// Sets up the input that the computer's round needs next, if it has begun.
    fn prepare_clue(&mut self) {
        let Some(round) = self.session.game().computer_round() else { return };
        let (awaiting, has_contradiction) = (round.awaiting(), self.has_contradiction());
        self.clue_editor = ClueEditor::for_round(round, has_contradiction);
        self.is_entering_code = awaiting == Awaiting::Code && !has_contradiction;
        let is_watching = matches!(awaiting, Awaiting::Clue(_)) && round.code().is_some();
        self.until_clue = is_watching.then_some(WATCHING_PACE);
    }

    fn count_codes(&mut self) {
        let game = self.session.game();
        let is_counted = self.has_coach || game.computer_round().is_some();
        self.codes_left = is_counted.then(|| solver::codes_left(game.rules(), game.latest_turns()));
    }

    fn mark_changed(&mut self, context: &mut ScreenContext) {
        self.is_touched = true;
        context.save();
    }
}
