//! The new puzzle on offer: its choices, and its generation in the background.

use super::{LibraryRow, PACK};
use crate::arcade::{Choice, GameMeta, Session, cycled};
use crate::games::crosswords::boards::NoWordFits;
use crate::games::crosswords::chooser::{
    Chooser, ChooserRow, FileQuestion, Offer, Selection, SizeSteps, SourceKind,
};
use crate::games::crosswords::lexicon::ClueLevel;
use crate::games::crosswords::newspaper::{NewspaperSpec, Style};
use crate::games::crosswords::solo::session::SoloGame;
use crate::games::crosswords::solo::source::{self, PuzzleSource};
use crate::games::crosswords::solo::spec::PuzzleSpec;
use crate::ui::widgets::FormRow;
use crate::ui::{Context, Job, Screen, Services};

/// The memo of the last new puzzle's [`PuzzleSpec`].
const MEMO: &str = "solo-recipe";

const OFFER: Offer = Offer {
    kinds: &[SourceKind::Pack, SourceKind::BoardFile],
    all_packs: Some(PuzzleSpec::ALL_PACKS),
    sizes: SizeSteps::Listed(&[5, 7, 9, 11, 13, 15, 21]),
    board_files: FileQuestion {
        title: "Open a puzzle",
        remark: Some(".puz .ipuz .jpz .xd"),
        ..FileQuestion::BOARD
    },
    list_files: FileQuestion::LIST,
};

pub struct NewPuzzle {
    /// `None` is a criss-cross, whose words and size are the chooser's.
    style: Option<Style>,
    clues: ClueLevel,
    pub chooser: Chooser,
    /// Fixed from the start, so that the puzzle in the picture is the one that is played.
    meta: GameMeta,
    /// The last puzzle to be generated. It stays in the picture until the next one comes.
    pub generated: Option<Session<SoloGame>>,
    /// The latest job, and what it generates.
    job: Option<(PuzzleSpec, Job)>,
}

impl NewPuzzle {
    pub fn new(services: &Services) -> Self {
        let (style, clues, pack, size) = match services.archive.recall(MEMO).unwrap_or_default() {
            PuzzleSpec::CrissCross { pack, size } => (None, None, pack, size),
            PuzzleSpec::Newspaper(spec) => (Some(spec.style), spec.clues, None, PuzzleSpec::USUAL_SIZE),
        };
        let selection = Selection { pack, size: Some(size), ..Selection::default() };
        let chooser = Chooser::new(&OFFER, selection, services.files(), &services.archive.boards_folder());
        Self {
            style,
            clues: clues.unwrap_or_default(),
            chooser,
            meta: services.new_meta(None),
            generated: None,
            job: None,
        }
    }

    fn spec(&self) -> PuzzleSpec {
        match self.style {
            Some(style) => PuzzleSpec::Newspaper(NewspaperSpec::new(style, self.clues)),
            None => PuzzleSpec::CrissCross {
                pack: self.chooser.selection.pack,
                size: self.chooser.size().unwrap_or(PuzzleSpec::USUAL_SIZE),
            },
        }
    }

    /// The style, and below it the choices of that style only.
    pub fn rows(&self) -> Vec<FormRow<LibraryRow>> {
        let style = self.style.map_or_else(|| "Criss-cross".to_owned(), |style| style.to_string());
        let mut rows = vec![FormRow::stepper(LibraryRow::Style, "  Style", style)];
        match self.style {
            Some(_) => rows.push(FormRow::stepper(LibraryRow::Clues, "  Clues", self.clues.label())),
            None => rows.extend(
                [(PACK, "  Words"), (ChooserRow::Size, "  Size")]
                    .map(|(row, label)| self.chooser.row(row, label).map(LibraryRow::Chooser)),
            ),
        }
        rows
    }

    pub fn step_style(&mut self, steps: isize) {
        let styles: Vec<Option<Style>> = Style::ALL.iter().copied().map(Some).chain([None]).collect();
        self.style = cycled(&styles, &self.style, steps);
    }

    pub fn step_clues(&mut self, steps: isize) {
        self.clues = self.clues.cycled(steps);
    }

    /// Starts to generate the chosen puzzle, unless that has been started. Any earlier job is cancelled.
    pub fn generate<S: Screen>(
        &mut self,
        context: &mut Context<S>,
        action: fn(Option<Box<Session<SoloGame>>>) -> S::Action,
    ) {
        let (spec, meta) = (self.spec(), self.meta);
        if self.job.as_ref().is_none_or(|(started, _)| *started != spec) {
            let job = context.spawn(move |_| action(source::generate(spec, meta).ok().map(Box::new)));
            self.job = Some((spec, job));
        }
    }

    /// Starts the chosen puzzle, and remembers the choices. It is generated now if its job is late.
    pub fn start(&self, services: &mut Services) -> Result<Session<SoloGame>, NoWordFits> {
        let (spec, meta) = (self.spec(), GameMeta { started: services.calendar.now(), ..self.meta });
        services.archive.remember(MEMO, &spec);
        match self.generated.as_ref().map(Session::game) {
            Some(game) if game.source == PuzzleSource::Generated(spec) => {
                Ok(Session::new(meta, game.clone()))
            }
            _ => source::generate(spec, meta),
        }
    }
}
