use std::collections::BTreeSet;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Fill, StatefulWidget, Widget};

use super::*;
use crate::arcade::{GameResult, Outcome, Seed, TableKey};
use crate::testing::{self, Home, styled_text_of, text_of};
use crate::ui::theme::{Capabilities, Depth};
use crate::ui::{ClickMap, Ink, Surface, Theme};

type TestPanel<'a> = GameOverPanel<'a, GameOverAction>;

const NO_COLOUR: Capabilities = Capabilities { depth: Depth::NoColour, ..Capabilities::FULL };
const ASCII: Capabilities = Capabilities { unicode: false, ..NO_COLOUR };

/// The end of a game that came last of this many.
fn placed(place: u32) -> GameOver {
    let home = Home::new();
    let mut services = home.services();
    let table = TableKey::new("game", "mode", "table");
    let games: Vec<GameMeta> = (0..place).map(|_| services.new_meta(None)).collect();
    for (meta, score) in games.iter().zip((0..=120).rev().step_by(7)) {
        let result = GameResult::new(table.clone(), &(), Outcome::Won, score);
        services.archive.record(result.into_record(meta, Duration::ZERO, &BTreeSet::new()));
    }
    let game = FinishedGame {
        id: games.last().unwrap().id,
        high_scores: services.archive.summary().entries(&table).to_vec(),
        table,
        seed: Some(Seed(1234)),
        rank: Rank::Placed(place as usize),
        day: None,
    };
    GameOver { game, daily: None, calendar: home.calendar, may_name: true, name: None }
}

fn typing_a_name(game_over: GameOver) -> GameOver {
    GameOver { name: Some(TextField::new("Ada", Name::WIDTH)), ..game_over }
}

fn with_every_part<'a>(theme: &'a Theme, game_over: &'a GameOver) -> TestPanel<'a> {
    GameOverPanel::new(theme, game_over)
        .title("Game over")
        .banner("Win!", Ink::Good)
        .summary([theme.line("The computer broke your code", Ink::Good), theme.line("Score 12", Ink::Text)])
        .details(2..=6)
        .high_scores("Top 10")
}

/// The panel with its details filled with colons, and its click targets.
fn render(theme: &Theme, panel: TestPanel, width: u16, height: u16) -> (Buffer, Vec<(Rect, GameOverAction)>) {
    let mut clicks = ClickMap::default();
    let buf = testing::render(theme, width, height, |area, buf| {
        let details = panel.details_area(area);
        panel.render(area, buf, &mut clicks);
        Fill::new(":").render(details, buf);
    });
    (buf, clicks.iter().copied().collect())
}

#[test]
fn a_larger_panel_shows_more_of_its_parts() {
    let (theme, game_over) = (testing::theme(NO_COLOUR), placed(7));
    let shown = [(30, 14), (35, 18), (35, 22), (44, 30), (70, 44)].map(|(width, height)| {
        text_of(&render(&theme, with_every_part(&theme, &game_over), width, height).0)
    });
    insta::assert_snapshot!(shown.join("\n"));
}

#[test]
fn the_name_field_and_this_games_score_stand_out() {
    let theme = testing::theme(Capabilities { depth: Depth::Indexed, ..Capabilities::FULL });
    let game_over = typing_a_name(placed(2));
    let (buf, _) = render(&theme, with_every_part(&theme, &game_over), 42, 22);
    insta::assert_snapshot!(styled_text_of(&buf));
}

#[test]
fn ascii_has_taller_letters() {
    let (theme, game_over) = (testing::theme(ASCII), placed(1));
    let (buf, _) = render(&theme, with_every_part(&theme, &game_over), 40, 36);
    insta::assert_snapshot!(styled_text_of(&buf));
}

#[test]
fn parts_that_a_game_lacks_take_no_room() {
    let (theme, mut game_over) = (testing::theme(NO_COLOUR), placed(1));
    (game_over.game.seed, game_over.game.rank, game_over.may_name) = (None, Rank::Unranked, false);
    let (buf, _) = render(&theme, GameOverPanel::new(&theme, &game_over), 28, 4);
    let expected = [
        "╭──────────────────────────╮",
        "│    Play again? (Y/N)     │",
        "│    [ 1 Yes ] [ 2 No ]    │",
        "╰──────────────────────────╯",
    ];
    assert_eq!(text_of(&buf), expected.join("\n"));
}

#[test]
fn a_long_reason_for_no_rank_is_wrapped() {
    let (theme, mut game_over) = (testing::theme(NO_COLOUR), placed(1));
    game_over.game.rank = Rank::Excluded(crate::arcade::Exclusion::Help);
    let shown = text_of(&render(&theme, GameOverPanel::new(&theme, &game_over), 28, 8).0);
    assert!(shown.contains("Not ranked: played with") && shown.contains(" help "), "{shown}");
}

#[test]
fn the_prompt_and_its_buttons_are_whole_at_every_size() {
    use GameOverAction::*;
    let theme = testing::theme(NO_COLOUR);
    let cases = [
        (placed(10), "Play again? (Y/N)", vec![("Yes", Again), ("No", Leave), ("Add name", AskName)]),
        (typing_a_name(placed(1)), "Name  Ada", vec![("OK", AcceptName), ("Skip", SkipName)]),
    ];
    for (game_over, prompt, buttons) in cases {
        for (width, height) in [28, 70].into_iter().flat_map(|width| (4..=44).map(move |rows| (width, rows)))
        {
            let (buf, targets) = render(&theme, with_every_part(&theme, &game_over), width, height);
            let shown = text_of(&buf);
            assert!(shown.contains(prompt) && targets.len() == buttons.len(), "{shown}");
            for ((area, action), (label, expected)) in targets.iter().zip(&buttons) {
                let text: String = area.positions().map(|position| buf[position].symbol()).collect();
                assert!(text.contains(label) && action == expected, "{shown}");
            }
        }
    }
}

#[test]
fn a_panel_with_no_room_stays_inside_its_area() {
    let (theme, game_over) = (testing::theme(NO_COLOUR), typing_a_name(placed(1)));
    for (width, height) in [(0, 0), (1, 1), (3, 30), (30, 3)] {
        let area = Rect::new(2, 2, width, height);
        let buf = testing::render(&theme, 34, 34, |_, buf| {
            with_every_part(&theme, &game_over).render(area, buf, &mut ClickMap::default());
        });
        let mut outside = buf.area.positions().filter(|position| !area.contains(*position));
        assert!(outside.all(|position| buf[position].symbol() == " "), "{}", text_of(&buf));
    }
}

#[test]
fn a_banner_too_wide_for_pixels_is_plain_unless_there_is_a_title() {
    let (theme, game_over) = (testing::theme(ASCII), placed(1));
    let shows_banner = |title| {
        let panel = GameOverPanel::new(&theme, &game_over).title(title).banner("Solved", Ink::Good);
        text_of(&render(&theme, panel, 32, 22).0).contains("Solved")
    };
    assert_eq!(["", "Game over"].map(shows_banner), [true, false]);
}

#[test]
fn the_banner_grows_only_once_every_place_is_shown() {
    let (theme, game_over) = (testing::theme(NO_COLOUR), placed(1));
    let shown = |height| {
        let panel = GameOverPanel::new(&theme, &game_over).banner("Over", Ink::Muted).high_scores("Best");
        let text = text_of(&render(&theme, panel.without_frame(), 52, height).0);
        (text.lines().filter(|line| line.contains(['█', '▀'])).count(), text.contains("10 ·"))
    };
    assert_eq!([20, 21, 25].map(shown), [(3, false), (3, true), (5, true)]);
}

#[test]
fn the_marked_score_is_lit_from_edge_to_edge_and_a_long_name_ends_in_an_ellipsis() {
    let (theme, mut game_over) = (testing::theme(Capabilities::FULL), placed(1));
    game_over.game.high_scores[0].name = Name::new("Wolfgang Amadeus");
    let buf = testing::render(&theme, 24, 1, |area, buf| game_over.high_scores(&theme).render(area, buf));
    assert_eq!(text_of(&buf), "▸ 1 Wolfgang Amade… 120");
    assert!(buf.content.iter().all(|cell| Some(cell.bg) == theme.surface(Surface::Lit).bg));
}
