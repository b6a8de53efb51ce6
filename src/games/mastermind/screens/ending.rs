//! The end of a game, and the start of the next.

use std::sync::Arc;

use super::review::ReviewPage;
use super::{Action, MastermindScreen};
use crate::arcade::summary::{HighScore, Totals};
use crate::arcade::{GameMeta, Outcome};
use crate::games::mastermind::GAME;
use crate::games::mastermind::play::{self, Contest, Options, Sitting};
use crate::games::mastermind::solver::{self, Review};
use crate::ui::dialogs::Dialog;
use crate::ui::legacy::Finale;
use crate::ui::legacy::finale::Naming;
use crate::ui::widgets::Notice;
use crate::ui::{Calendar, Context, Effect, Screen, Services};

/// What the records say, for the column beside the board.
pub struct Standing {
    pub lifetime: Totals,
    pub best: Vec<HighScore>,
    pub calendar: Calendar,
}

impl Standing {
    pub fn of(contest: &Contest, services: &Services) -> Self {
        let summary = services.archive.summary();
        Self {
            lifetime: summary.game(GAME).map(|game| game.totals.clone()).unwrap_or_default(),
            best: summary.entries(&play::table(contest.mode(), contest.rules())).to_vec(),
            calendar: services.calendar,
        }
    }
}

pub struct Ending {
    pub outcome: Outcome,
    pub finale: Finale,
    pub review: Option<Arc<Review>>,
    /// The player asked for the review before it was ready.
    is_review_wanted: bool,
    /// After a duel, the player's board is shown in place of the computer's.
    pub is_turned: bool,
    pub uncovering: Effect,
    pub confetti: Effect,
}

impl MastermindScreen {
    /// Records a game that has ended, and has it reviewed.
    pub(super) fn finish(&mut self, context: &mut Context<Self>) {
        let record = self.sitting.record();
        let outcome = record.outcome;
        let mut finale = Finale::new(record, Naming::Offered, &self.brief(), context);
        if self.contest().round().is_none() {
            finale.hide_seed();
        }
        self.ending = Some(Ending {
            outcome,
            finale,
            review: None,
            is_review_wanted: false,
            is_turned: false,
            uncovering: context.effect(320),
            confetti: if outcome == Outcome::Won { context.effect(1600) } else { Effect::default() },
        });
        self.standing = Some(Standing::of(self.contest(), context));
        let (rules, turns) = (self.sitting.rules(), self.turns());
        let reviewed = match self.contest() {
            Contest::Computer(pursuit) => {
                pursuit.code().map(|code| (code, turns.iter().map(|turn| turn.guess).collect()))
            }
            contest => contest.round().map(|round| (round.code(), round.guesses())),
        };
        self.job = reviewed.map(|(code, guesses)| {
            context.spawn(move |progress| {
                Action::Reviewed(solver::review(rules, code, &guesses, progress).ok().map(Arc::new))
            })
        });
    }

    /// The result and the clues, which tell nothing of the code without their guesses.
    fn brief(&self) -> String {
        let (rules, turns) = (self.sitting.rules(), self.turns());
        let is_broken = turns.last().is_some_and(|turn| turn.wins());
        let used = if is_broken { turns.len().to_string() } else { "X".to_owned() };
        let clues: Vec<String> =
            turns.iter().map(|turn| format!("{:.<1$}", String::from(turn.clue), rules.length())).collect();
        format!("Mastermind {used}/{}\n{}", rules.guesses(), clues.join(" "))
    }

    pub(super) fn after_the_end(&mut self, action: Action, context: &mut Context<Self>) {
        let Some(ending) = &mut self.ending else { return };
        match action {
            Action::Review => ending.is_review_wanted = true,
            Action::Reviewed(review) => (ending.review, self.job) = (review, None),
            Action::TurnBoard => ending.is_turned = !ending.is_turned,
            Action::Finale(action) => {
                if let Some(ticket) = ending.finale.act(action, context) {
                    // A seed deals the same code only under the same rules.
                    let is_replay = ticket.seed == self.sitting.ticket.seed;
                    let rules = if is_replay { self.sitting.rules() } else { self.options.rules };
                    return self.begin(ticket, Options { rules, ..self.options }, context);
                }
            }
            _ => {}
        }
        if let Some(review) = &ending.review
            && std::mem::take(&mut ending.is_review_wanted)
        {
            context.open(ReviewPage::new(Arc::clone(review), self.sitting.peg_set));
        }
    }

    pub(super) fn offer_restart(&mut self, options: Options, context: &mut Context<Self>) {
        if !self.contest().is_at_stake() {
            return self.restart(options, context);
        }
        let question = match self.sitting.ticket.day() {
            Some(_) => "Give up this game? It will count as a loss, and as your attempt at this challenge.",
            None => "Give up this game? It will count as a loss.",
        };
        let dialog = Dialog::confirm("Start again", question, Action::Restart(options));
        context.choose(if self.sitting.ticket.day().is_some() { dialog.cautious() } else { dialog });
    }

    /// Leaves this game for a new one. It is lost if it was at stake, and otherwise forgotten.
    pub(super) fn restart(&mut self, options: Options, context: &mut Context<Self>) {
        let (ticket, is_lost) = (self.sitting.ticket, self.contest().is_at_stake());
        let code = self.contest().round().map(|round| self.sitting.peg_set.spell(round.code()));
        if is_lost {
            context.archive.record(self.sitting.record());
            self.sitting.earlier = self.sitting.earlier.after(Outcome::Lost);
        } else if self.ending.is_none() && self.is_begun {
            context.archive.discard(ticket.id);
        }
        self.options = options;
        self.begin(context.new_meta(None), options, context);
        if let Some(code) = code.filter(|_| is_lost) {
            self.notice = Notice::plain(format!("Given up. The code was {code}."));
        }
    }

    fn begin(&mut self, ticket: GameMeta, options: Options, context: &mut Context<Self>) {
        let sitting = Sitting::new(ticket, self.contest().mode(), options, self.sitting.tally());
        *self =
            Self { typed_ahead: std::mem::take(&mut self.typed_ahead), ..Self::of(sitting, self.options) };
        self.shown(context);
        context.save();
    }
}
