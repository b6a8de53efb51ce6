//! The page behind `?`.

use crate::ui::dialogs::Reader;
use crate::ui::{DynScreen, Key, Role};

/// A screen's rules, beside the keys that it takes now.
pub fn help(screen: &dyn DynScreen) -> Reader {
    let commands = screen.commands();
    let mut keys: Vec<(String, String)> =
        commands.iter().map(|command| (command.legend(), command.label.to_string())).collect();
    let suspend = (!screen.is_shared()).then_some((Key::Ctrl('z'), "Suspend"));
    let quit = (Key::Ctrl('c'), if screen.is_shared() { "Quit" } else { "Save and quit" });
    for (key, label) in [(Key::Esc, "Menu, or back")].into_iter().chain(suspend).chain([quit]) {
        if !commands.iter().any(|command| command.takes(key)) {
            keys.push((key.to_string(), label.to_owned()));
        }
    }
    keys.push(("^".to_owned(), "means Ctrl".to_owned()));
    Reader::new(if screen.role() == Role::Page { "Help" } else { "Rules" }, screen.help().iter().copied())
        .with_keys(keys)
}
