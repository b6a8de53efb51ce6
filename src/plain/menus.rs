//! The menus that belong to no single game.

use jiff::civil::Date;

use super::settings;
use crate::arcade::daily::{Challenge, ChallengeState, streak_text};
use crate::games::{self, Game, MenuEntry, scores};
use crate::ui::Services;
use crate::ui::plain::{BoxedPage, MenuItem, PlainMenu};

/// The saved games that the main menu offers. A game's own menu has all of its own.
const LATEST_SAVES: usize = 3;

/// Saved games come last in any menu, so that the other items keep their numbers.
pub fn main_menu() -> BoxedPage {
    PlainMenu::new("Main menu", |services| {
        let game = |game: &&'static dyn Game| {
            let game = *game;
            MenuItem::page(game.title(), move |_| Ok(game_menu(game)))
        };
        let mut items: Vec<MenuItem> = games::ALL.iter().map(game).collect();
        items.extend([
            MenuItem::page("Today's challenges", |services| Ok(challenges(services.calendar.today()))),
            MenuItem::new("Statistics", |context| {
                let text = scores::of(context.archive.summary());
                context.say_all(text.lines());
                Ok(())
            }),
            MenuItem::page("Settings", |_| Ok(settings::menu())),
        ]);
        items.extend(games::saved_game_items(services, |_| true).into_iter().take(LATEST_SAVES));
        items
    })
    .into()
}

fn game_menu(game: &'static dyn Game) -> BoxedPage {
    PlainMenu::new(game.title(), move |services| {
        let item = |&MenuEntry { label, about, open, .. }: &MenuEntry| {
            MenuItem::page(format!("{label}. {about}"), move |services| open(services)?.page(services))
        };
        let entries = game.menu_entries().iter().filter(|entry| entry.has_plain_mode).map(item);
        entries.chain(games::saved_game_items(services, |save| save.game == game.id())).collect()
    })
    .into()
}

/// A day's challenges, with the way to those of the day before.
pub fn challenges(day: Date) -> BoxedPage {
    PlainMenu::new(format!("The challenges of {}", day.strftime("%A %-d %B %Y")), move |services| {
        let progress = services.daily_progress(day);
        let mut items: Vec<MenuItem> = progress
            .challenges
            .iter()
            .filter_map(|(challenge, state)| challenge_item(*challenge, state, day))
            .collect();
        items.push(MenuItem::new("The day before", move |context| {
            context.replace(challenges(day.yesterday()?));
            Ok(())
        }));
        items.push(MenuItem::new(streak_label(services), move |context| {
            let post = context.daily_progress(day).post_of_day(context.calendar.today());
            context.say_all(post.ok_or("none of this day's challenges has been played")?.to_string().lines());
            Ok(())
        }));
        items
    })
    .into()
}

fn streak_label(services: &Services) -> String {
    let streak = services.archive.summary().daily_streak(services.calendar.today());
    format!("Share the results, with emoji squares. {}", streak_text(streak))
}

fn challenge_item(challenge: Challenge, state: &ChallengeState, day: Date) -> Option<MenuItem> {
    let game = games::find(challenge.game)?;
    let state = match state {
        ChallengeState::New => "Not played yet".to_owned(),
        ChallengeState::Begun(progress) => format!("Begun: {progress}"),
        ChallengeState::Played(card) => format!("Played: {}", card.headline),
        ChallengeState::Practice => "For practice only".to_owned(),
    };
    let label = format!("{}. {}. {state}", challenge.title, game.daily_rules());
    Some(MenuItem::page(label, move |services| games::start_challenge(game, day, services).page(services)))
}
